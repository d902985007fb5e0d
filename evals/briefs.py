"""Scores `check` on briefs with labelled faults: `python -m evals.briefs DIR`."""

import argparse
import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import predigest
from evals.figures import Mark, tally
from predigest.models.audit import Audit
from predigest.models.base import Record
from predigest.models.findings import severity_of


class Fault(Record):
    file: str
    """Its first folder is the workspace."""
    kind: str | None
    """None says that the brief is clean."""
    lines: tuple[int, ...] = ()


def marks(fault: Fault, audit: Audit) -> Iterator[Mark]:
    if fault.kind:
        there = [finding for finding in audit.findings if finding.line in fault.lines]
        yield Mark("faults found, by kind and line", any(f.kind == fault.kind for f in there), fault.file)
        yield Mark("faults with an error on their line", any(f.severity == "error" for f in there), fault.file)
        return
    yield Mark("clean briefs with an error", any(f.severity == "error" for f in audit.findings), fault.file)
    for found in (found for found in audit.findings if severity_of(found.kind) == "error"):
        measure = "errors in clean briefs" if found.severity == "error" else "guesses in clean briefs"
        yield Mark(measure, True, found.message, is_share=False)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="workspaces, and a faults.jsonl of {file, kind, lines}")
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    options = parser.parse_args(arguments)
    lines = (options.folder / "faults.jsonl").read_text(encoding="utf-8").strip().split("\n")
    faults = [Fault(**json.loads(line)) for line in lines]

    def check(file: str) -> Audit:
        model = {"model": options.model, "base_url": options.base_url, "no_model": not options.model}
        return predigest.check(options.folder / file, workspace=options.folder / file.partition("/")[0], **model)

    files = sorted({fault.file for fault in faults})
    # Only a model's replies are worth waiting for side by side.
    with ThreadPoolExecutor(len(files) if options.model else 1) as pool:
        audits = dict(zip(files, pool.map(check, files), strict=True))
    figures = tally(mark for fault in faults for mark in marks(fault, audits[fault.file]))
    print(*(f"{name}: {figure}" for name, figure in sorted(figures.items())), sep="\n")
    for file in (file for file in files if audits[file].partial):
        print(f"{file}: {audits[file].notices[-1]}")


if __name__ == "__main__":
    main()
