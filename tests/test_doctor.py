import json

import pytest

from predigest import service
from predigest.history.store import exclusively
from predigest.workspace.files.layout import open_workspace
from tests.endpoint import error, prompt_of
from tests.team import approving, confirming

DOCUMENT = "organized/knowledge/serving.md"


@pytest.fixture(autouse=True)
def workspace(write):
    write(DOCUMENT, "# Serving\n\n## 1. Queues\n\nHeron is an invented scheduler.\n\n## 2. Caches\n\nNone yet.\n")
    write("inbox/radar/2026-03-02-radar.md", "# Egret\n\nEgret is an invented cache.\n")


def faults(root, model=None, base_url=None):
    checks = service.doctor(root, model=model, base_url=base_url)
    return [(check.check, check.status, check.message) for check in checks if check.status != "ok"]


def test_a_sound_set_up_passes_and_is_left_untouched(predigest, tmp_path, endpoint):
    before = set(tmp_path.rglob("*"))
    endpoint.script({"ready": True}, confirming)
    done = predigest("doctor", "--json", *endpoint.options)
    messages = {row["check"]: row["message"] for row in map(json.loads, done.stdout.splitlines())}
    assert done.returncode == 0
    assert "sections: 2" in messages["document"]
    assert "mode: json_schema" in messages["model"]
    assert ["Egret" in prompt_of(request) for request in endpoint.requests] == [False, False]
    assert "every control claim right" in messages["controls"]
    assert set(tmp_path.rglob("*")) == before


def test_the_exit_status_tells_a_lesser_fault_from_one_that_stops_a_run(predigest, tmp_path):
    (tmp_path / "inbox/radar/2026-03-02-radar.md").unlink()
    done = predigest("doctor")
    assert (done.returncode, "no notes in inbox" in done.stdout) == (3, True)
    (tmp_path / DOCUMENT).unlink()
    done = predigest("doctor")
    assert (done.returncode, "no living document" in done.stdout) == (2, True)


@pytest.mark.parametrize(
    ("path", "content", "check", "status", "advice"),
    [
        ("predigest.toml", 'timezone = "Mars/Olympus"', "workspace", "error", "IANA"),
        ("predigest.toml", '[model]\nname = "m"\n[limits]\ncost = 1', "model", "error", "input_price"),
        (DOCUMENT, "", "document", "warning", "headings"),
        ("inbox/predigest", "a file in the way", "briefs", "error", "paths.briefs"),
        (".predigest/runs", "a file in the way", "state", "error", "paths.state"),
        (".predigest/runs/serving/2026-03-01.json", "{", "records", "error", "restore it"),
    ],
)
def test_each_fault_says_how_to_mend_it(tmp_path, write, path, content, check, status, advice):
    write(path, content)
    [fault] = faults(tmp_path)
    assert fault[:2] == (check, status)
    assert advice in fault[2]


def test_a_topic_that_cannot_run_is_a_lesser_fault_beside_one_that_can(tmp_path, write):
    write("organized/knowledge/training.md", "# Training\n\n## Data\n")
    write(".predigest/runs/serving/2026-03-01.json", "{")
    assert [fault[:2] for fault in faults(tmp_path)] == [("records", "warning")]


def test_a_broken_link_in_the_inbox_is_named(tmp_path):
    (tmp_path / "inbox/gone.md").symlink_to(tmp_path / "nowhere.md")
    [(_, _, message)] = faults(tmp_path)
    assert "inbox/gone.md" in message


def test_a_run_in_progress_is_seen(tmp_path):
    with exclusively(open_workspace(tmp_path)):
        assert [fault[:2] for fault in faults(tmp_path)] == [("lock", "warning")]
    assert faults(tmp_path) == []


def test_the_verifier_is_tried_too(tmp_path, write, endpoint):
    write("predigest.toml", '[verifier]\nname = "judge"')
    endpoint.script({"ready": True}, error(404))
    [(check, status, message)] = faults(tmp_path, "reader", endpoint.url)
    assert (check, status) == ("verifier", "warning")
    assert "no model judge" in message


def test_a_verifier_that_approves_everything_is_pointed_out(tmp_path, endpoint):
    endpoint.script({"ready": True}, approving)
    [(check, status, message)] = faults(tmp_path, "m", endpoint.url)
    assert (check, status) == ("controls", "warning")
    assert "3 of 5 control claims wrong" in message


def test_a_small_context_is_pointed_out(tmp_path, write, endpoint):
    write("predigest.toml", '[model]\nprovider = "ollama"')
    endpoint.script({"ready": True}, confirming)
    [(_, _, message)] = faults(tmp_path, "m", endpoint.url)
    assert "model.context_tokens" in message


def test_notification_urls_are_checked_and_neither_used_nor_shown(tmp_path, endpoint, monkeypatch):
    monkeypatch.setenv("PREDIGEST_NOTIFY", f"{endpoint.url.replace('http:', 'json:')} nosuch://lantern")
    [(check, _, message)] = faults(tmp_path)
    assert (check, "lantern" in message, endpoint.requests) == ("notify", False, [])
