"""After an upgrade from the first release, nothing is reported twice, and each command prints what it did."""

import functools
import json
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from predigest import run

FIRST = Path(__file__).parent / "first_release"
RECORDS = ".predigest/runs/irrigation"
SPLIT_OFF = "2610.90312"
"""The first release took this paper for a part of the one above it, and so never reported it."""


def rows(text):
    return [json.loads(line) for line in text.splitlines()]


def recorded(name):
    return rows((FIRST / "outputs" / name).read_text(encoding="utf-8"))


def increments(root):
    paths = sorted((root / RECORDS).glob("2*.json"))
    return [increment for path in paths for increment in json.loads(path.read_bytes())["brief"]["increments"]]


def notes(root):
    return [path for path in (root / "inbox").glob("*/*") if path.parent.name != "predigest"]


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(FIRST / "workspace", tmp_path, dirs_exist_ok=True)


def test_the_next_run_reads_nothing_again(root):
    (brief,) = run(root, no_model=True)
    assert (brief.status, brief.sources) == ("quiet", ())


@pytest.mark.parametrize("day", ["2026-11-02", "2026-11-03"])
def test_a_day_that_is_run_again_keeps_its_increments(root, day):
    kept = ("id", "number", "title", "claim")
    before = sorted([increment[name] for name in kept] for increment in increments(root))
    run(root, date=day, no_model=True)
    assert sorted([increment[name] for name in kept] for increment in increments(root)) == before


@pytest.mark.parametrize("edit", ["{}\n", "\n{}"], ids=["below", "above"])
def test_edited_notes_report_nothing_twice_though_they_are_read_differently_now(root, edit):
    for path in notes(root):
        path.write_text(edit.format(path.read_text(encoding="utf-8")), encoding="utf-8")
    quoted = {piece["quote"] for increment in increments(root) for piece in increment["evidence"]}
    (brief,) = run(root, no_model=True)
    assert len(brief.sources) == len(notes(root))
    assert brief.net_new_ids == (SPLIT_OFF,)
    others = [increment for increment in brief.increments if increment.arxiv_id != SPLIT_OFF]
    assert [i.title for i in others if i.novelty == "update" or quoted & {piece.quote for piece in i.evidence}] == []


def test_an_item_that_was_left_due_is_still_read_though_its_digest_changed(root, endpoint):
    path = root / RECORDS / "2026-11-03.json"
    record = json.loads(path.read_bytes())
    (pump,) = (reading for reading in record["readings"] if "pump" in reading["path"])
    pump.update(state="due", reader="reader")
    path.write_text(json.dumps(record))
    (brief,) = run(root, model="reader", base_url=endpoint.url)
    assert [source.path for source in brief.sources] == [pump["path"]]
    assert [increment for increment in brief.increments if increment.novelty == "new"] == []


def test_items_that_are_read_as_before_keep_their_digests_and_their_increments_ids(root):
    def papers():
        readings = [r for path in (root / RECORDS).glob("2*") for r in json.loads(path.read_bytes())["readings"]]
        ids = {increment["arxiv_id"]: increment["id"] for increment in increments(root)}
        return {(r["digest"], ids.get(r["arxiv_id"])) for r in readings if r["arxiv_id"] in unchanged}

    unchanged = ("2610.90313", "2610.90321", "2610.90332")
    before = papers()
    forget(root)
    for day in ("2026-11-02", "2026-11-03"):
        run(root, date=day, no_model=True)
    assert len(before) == len(unchanged)
    assert papers() == before


def forget(root):
    shutil.rmtree(root / ".predigest")
    shutil.rmtree(root / "inbox/predigest")


def fields(value, path=""):
    """Each field of a JSON value that holds something, with its type."""
    if isinstance(value, dict):
        return set().union(*(fields(inner, f"{path}.{key}") for key, inner in value.items()))
    if isinstance(value, list):
        return set().union({f"{path}: list"}, *(fields(inner, f"{path}[]") for inner in value))
    return set() if value is None else {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}


def test_each_command_prints_the_fields_and_exits_with_the_status_that_it_did(root, predigest):
    for command in recorded("commands.jsonl"):
        done = predigest(*command["arguments"].split())
        assert done.returncode == command["exit"], command
        assert fields(recorded(command["output"])) - fields(rows(done.stdout)) == set(), command


def test_fetch_prints_the_fields_that_it_did(root, predigest):
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=FIRST)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        (root / "predigest.toml").write_text(f'[fetch]\nfeeds = ["http://127.0.0.1:{server.server_port}/feed.xml"]\n')
        done = predigest("fetch", "--json")
        server.shutdown()
    assert fields(recorded("fetch.jsonl")) - fields(rows(done.stdout)) == set()
