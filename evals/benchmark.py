"""Whole-process time and peak memory on generated workspaces: `python -m evals.benchmark [NAME ...]`."""

import argparse
import compileall
import datetime as dt
import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from evals import synthetic
from tests import pdfs
from tests.endpoint import Endpoint
from tests.team import DOCUMENT, competent, name_of, paper

REPEATS = 3
TODAY = dt.datetime.now().astimezone().date()
_LOOPS, _ITEMS_PER_LOOP = 64, 6
_PDF_SECTIONS = 35

# A child inherits its parent's peak memory, so the command is started from a process that holds next to nothing.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:]).returncode
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
sys.exit(status)
"""
_READ_PAPER = """
import pathlib, sys, time
from predigest.cache import Cache
from predigest.workspace.shelf import read_paper
start = time.perf_counter()
paper = read_paper(pathlib.Path(sys.argv[1]), Cache(pathlib.Path(sys.argv[2]), writable=True))
print(time.perf_counter() - start, paper.passages[-1].page)
"""


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


class Row(NamedTuple):
    what: str
    figure: str
    target: str
    holds: bool


def measure(*args: object, before: Callable[[], None] = lambda: None, repeats: int = REPEATS) -> Measured:
    """The run with the median time."""
    runs = []
    for _ in range(repeats):
        before()
        command = [sys.executable, "-c", _LAUNCHER, sys.executable, "-m", "predigest", *map(str, args)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        if done.returncode not in (0, 1):
            sys.exit(f"predigest {args[0]} exited {done.returncode}: {done.stderr}")
        seconds, peak = map(float, done.stderr.split()[-2:])
        runs.append(Measured(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), done.stdout))
    return statistics.median_low(runs)


def workspace(root: Path, days: int) -> list[dt.date]:
    dates = [TODAY - dt.timedelta(back) for back in reversed(range(days))]
    synthetic.write_document(root)
    for date in dates:
        synthetic.write_day(root, date)
    return dates


def forget(root: Path) -> Callable[[], None]:
    def remove_state() -> None:
        for folder in ".predigest", "inbox/predigest":
            shutil.rmtree(root / folder, ignore_errors=True)

    return remove_state


def size_of(root: Path) -> str:
    sizes = [path.stat().st_size for path in root.glob("inbox/*/*") if path.parent.name != "predigest"]
    return f"{len(sizes):,} files, {sum(sizes) / 1e6:.1f} MB"


def start_up(scratch: Path) -> Iterator[Row]:
    took = measure("--help", repeats=9)
    yield Row("`--help`", str(took), "0.3 s", took.seconds <= 0.3)


def scale(scratch: Path) -> Iterator[Row]:
    def read_all(root: Path, days: int) -> Measured:
        return measure("run", "-w", root, "--since", workspace(root, days)[0], "--no-model", before=forget(root))

    week, tenfold = read_all(scratch / "week", 7), read_all(scratch / "tenfold", 70)
    holds = week.seconds <= 5 and week.megabytes <= 300
    yield Row(f"A week in one run ({size_of(scratch / 'week')})", str(week), "5 s, 300 MB", holds)
    ratio = tenfold.seconds / week.seconds
    yield Row(f"Ten times that ({size_of(scratch / 'tenfold')})", f"{tenfold}: {ratio:.1f}×", "12×", ratio <= 12)


def lists(scratch: Path) -> Iterator[Row]:
    root = scratch / "lists"
    synthetic.write_lists(root, TODAY, lists=7, entries=450, listed=576)

    def undo_the_run() -> None:
        for folder in ".predigest/runs", "inbox/predigest":
            shutil.rmtree(root / folder)

    first = measure("run", "-w", root, "--no-model", before=forget(root))
    yield Row("576 papers against seven lists of 450", str(first), "500 MB", first.megabytes <= 500)
    yield Row(
        "The same, with the parsed lists cached",
        str(measure("run", "-w", root, "--no-model", before=undo_the_run)),
        "",
        True,
    )


def year(scratch: Path) -> Iterator[Row]:
    import predigest

    alone, root = scratch / "alone", scratch / "year"
    workspace(alone, 1)
    synthetic.write_document(root)
    for back in range(365, 0, -1):
        synthetic.write_day(root, TODAY - dt.timedelta(back))
        predigest.run(root, date=TODAY - dt.timedelta(back), no_model=True)
    # Cron's runs have no window, and one of them leaves the caches as cron has them.
    predigest.run(root, no_model=True)
    synthetic.write_day(root, TODAY)

    def undo_today() -> None:
        for path in (*root.glob(f".predigest/runs/*/{TODAY}*"), *root.glob(f"inbox/predigest/{TODAY}*")):
            path.unlink()

    one = measure("run", "-w", alone, "--no-model", before=forget(alone), repeats=5)
    warm = measure("run", "-w", root, "--no-model", "--json", before=undo_today, repeats=5)
    ratio = warm.seconds / one.seconds
    yield Row("One day alone", str(one), "", True)
    yield Row(f"That day on top of a year ({size_of(root)})", f"{warm}: {ratio:.2f}×", "2×", ratio <= 2)
    refs = {"an increment": json.loads(warm.output)["increments"][0]["arxiv_id"], "an id in no note": "2301.00001"}
    for what, ref in refs.items():
        took = measure("explain", ref, "-w", root, "--no-model")
        yield Row(f"`explain` {what}, on that year", str(took), "1 s", took.seconds < 1)


def claims(scratch: Path) -> Iterator[Row]:
    rows = []
    for n in range(1000):
        source = f"{name_of(n)} pools the KV cache. On one GPU it cuts latency by up to {n % 90 + 5}% compared with "
        source += f"{name_of(n + 1)}, and serves {1000 + n:,} tokens/s. Accuracy falls from 91.2% to 90.{n % 10}%."
        claim = f"{name_of(n)} 的延迟比 {name_of(n + 1)} 最多低 {n % 91 + 5}%。"
        rows.append({"id": n, "source": source, "claim": claim})
    path = scratch / "claims.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    took = measure("verify", path, "--no-model", "--json")
    yield Row("`verify` 1,000 claims", str(took), "5 s", took.seconds < 5)


def workers(scratch: Path) -> Iterator[Row]:
    """Against a scripted server, so this measures waiting and not quality."""
    root = scratch / "loops"
    (root / "organized/knowledge").mkdir(parents=True)
    (root / "organized/knowledge/inference.md").write_text(DOCUMENT, encoding="utf-8")
    (root / "inbox/radar").mkdir(parents=True)
    for loop in range(_LOOPS):
        entries = map(paper, range(loop * _ITEMS_PER_LOOP, (loop + 1) * _ITEMS_PER_LOOP))
        (root / f"inbox/radar/{TODAY}-{loop:02}.md").write_text("".join(entries), encoding="utf-8")
    arrivals: list[float] = []

    def respond(body: dict[str, object]) -> object:
        if "## Item 1" in json.dumps(body) or arrivals:
            arrivals.append(time.perf_counter())
        return competent(body)

    whole, reading, briefs = {}, {}, []
    with Endpoint(respond, latency=0.2) as endpoint:
        for count in 1, 8:
            (root / "predigest.toml").write_text(f"[limits]\nworkers = {count}\n")
            arrivals.clear()
            took = measure("run", "-w", root, "--json", *endpoint.options, before=forget(root), repeats=1)
            whole[count], reading[count] = took.seconds, arrivals[-1] - arrivals[0] + endpoint.latency
            briefs.append(json.loads(took.output) | {"written_at": None, "window": None})
    same = briefs[0] == briefs[1] and briefs[0]["usage"]["stages"]["read"]["requests"] == _LOOPS
    ratio = reading[1] / reading[8]
    figure = f"{reading[1]:.1f} s → {reading[8]:.1f} s: {ratio:.1f}×, {'the same' if same else 'ANOTHER'} brief"
    yield Row("Reading in 64 loops at 200 ms, 1 → 8 workers", figure, "5×", same and ratio >= 5)
    yield Row("The whole of that run", f"{whole[1]:.1f} s → {whole[8]:.1f} s: {whole[1] / whole[8]:.1f}×", "", True)


def pdf(scratch: Path) -> Iterator[Row]:
    """Inside a fresh process, so that loading pdfium counts."""
    parts: list[object] = []
    for n in range(_PDF_SECTIONS):
        rows = [[name_of(n + row), *(f"{(n * 7 + row * cell) % 90}.{cell}" for cell in range(5))] for row in range(8)]
        parts += [pdfs.Heading(f"{n + 1} {name_of(n)}"), *(pdfs.filler(n * 10 + k) for k in range(10))]
        parts.append(pdfs.Table([["System", *"ABCDE"], *rows], f"Table {n + 1}: Scores."))
    path = scratch / "paper.pdf"
    path.write_bytes(pdfs.paper_pdf("Fenrow", *parts, abstract=pdfs.filler(0), columns=2, running_head="Preprint"))

    def read(cache: str) -> tuple[float, int]:
        seconds, pages = subprocess.check_output([sys.executable, "-c", _READ_PAPER, path, scratch / cache]).split()
        return float(seconds), int(pages)

    first, pages = statistics.median_low(read(f"cache-{n}") for n in range(REPEATS))
    again, _ = statistics.median_low(read("cache-0") for _ in range(REPEATS))
    yield Row(f"A PDF of {pages} two-column pages", f"{first:.2f} s", "2 s", first < 2 and pages >= 30)
    yield Row("The same, from the cache", f"{again:.2f} s", "", True)


BENCHMARKS = {run.__name__: run for run in (start_up, scale, lists, year, claims, workers, pdf)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    # An installed package has its bytecode, and a checkout may not.
    compileall.compile_dir(Path(__file__).parents[1] / "agent", quiet=1)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| What | Measured | Target |\n| --- | --- | --- |")
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for row in (row for name in names for row in BENCHMARKS[name](Path(scratch))):
            print(f"| {row.what} | {row.figure} | {row.target}{'' if row.holds else ', missed'} |", flush=True)
            missed |= not row.holds
    return missed


if __name__ == "__main__":
    sys.exit(main())
