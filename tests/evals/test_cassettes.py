import shlex
import socket

import pytest
import yaml

from evals.__main__ import main
from evals.cassette import short_request
from evals.deck import offline
from tests.endpoint import error
from tests.team import competent, paper


@pytest.fixture
def recorded(lab, endpoint):
    endpoint.respond = competent
    assert lab("--record", *endpoint.options, "--answered-by", "a script", "--set", "limits.workers=1") == 0, lab.err
    return lab


def test_a_recording_replays_with_the_endpoint_gone(recorded, endpoint):
    endpoint.close()
    counts = recorded.counts("scripted")
    assert counts["increments: written by the model"] == (1, 1)
    assert counts["verify: sound claims confirmed"] == (1, 1)
    assert counts["cost: requests"] == (len(endpoint.requests), None)
    sent = sum(len(message["content"].encode()) for body in endpoint.requests for message in body["messages"])
    assert counts["cost: prompt bytes"] == (sent, None)
    assert not (recorded.root / "small/workspace/.predigest").exists()


def test_a_cassette_is_readable_and_says_what_answered(recorded):
    text = recorded.cassette.read_text(encoding="utf-8")
    assert "answered_by: a script" in text
    assert "延迟" in text
    assert "content: |" in text
    assert "additionalProperties" not in text


def test_a_cassette_holds_no_key_address_or_path(lab, endpoint, monkeypatch):
    key = "an-invented-key-0123456789"
    monkeypatch.setenv("MY_KEY", key)
    endpoint.script(error(400, f"response_format is not supported for {key}"))
    endpoint.respond = competent
    url = f"{endpoint.url}/gateway-token"
    assert lab("--record", "--model", "scripted", "--base-url", url, "--set", "model.api_key_env=MY_KEY") == 0, lab.err
    assert endpoint.headers[0]["authorization"] == f"Bearer {key}"
    text = lab.cassette.read_text(encoding="utf-8")
    assert "status: 400" in text
    assert not [secret for secret in (key, "gateway-token", "127.0.0.1", str(lab.root)) if secret in text]
    monkeypatch.delenv("MY_KEY")
    assert lab.counts("scripted")["increments: written by the model"] == (1, 1)


def test_a_changed_prompt_names_the_cassette_and_a_command_that_mends_it(recorded, endpoint):
    recorded.note.write_text("# Notes\n\n" + paper(1, "1.7×") + paper(3), encoding="utf-8")
    asked = len(endpoint.requests)
    assert recorded() == 1
    assert len(endpoint.requests) == asked
    assert f"{recorded.cassette} is stale" in recorded.err
    command = recorded.err.partition("Record it again: python -m evals ")[2]
    assert "limits.workers=1" in command
    assert main(shlex.split(command.replace("$BASE_URL", endpoint.url))) == 0
    assert recorded() == 0


def test_a_changed_schema_changes_the_stored_request():
    def asking(schema):
        return short_request({"response_format": {"json_schema": {"name": "Skim", "schema": schema}}})

    assert asking({"maxItems": 3}) == asking({"maxItems": 3}) != asking({"maxItems": 4})


def test_an_unused_recording_fails(recorded):
    del recorded.labels["claims"]
    assert recorded() == 1
    assert "recordings went unused" in recorded.err


def test_a_cassette_of_no_case_fails(recorded):
    recorded.cassette.with_name("gone.yaml").write_bytes(recorded.cassette.read_bytes())
    assert recorded() == 1
    assert "gone.yaml is unused" in recorded.err


def test_a_case_that_a_column_lacks_fails(recorded):
    (recorded.root / "other").mkdir()
    (recorded.root / "other/case.yaml").write_text(yaml.safe_dump({"about": "Empty."}))
    assert recorded() == 1
    assert "--name scripted --case other" in recorded.err


def test_an_outage_is_not_recorded_and_the_old_cassette_stays(recorded, endpoint):
    before = recorded.cassette.read_bytes()
    endpoint.respond = error(401, "wrong key")
    assert recorded("--record", *endpoint.options) == 2
    assert "was not written" in recorded.err
    assert recorded.cassette.read_bytes() == before


def test_a_passing_failure_leaves_no_trace(lab, endpoint):
    endpoint.script(error(503))
    endpoint.respond = competent
    assert lab("--record", *endpoint.options) == 0, lab.err
    assert lab.counts("scripted")["cost: requests"] == (len(endpoint.requests) - 1, None)


def test_a_spent_budget_replays(lab, endpoint):
    endpoint.respond = competent
    assert lab("--record", *endpoint.options, "--set", "limits.tokens=900") == 0, lab.err
    assert lab.counts("scripted")["increments: written by the model"] == (0, 1)


def test_a_replay_opens_no_socket(endpoint):
    with offline(), socket.socket() as client, pytest.raises(OSError, match="blocked"):
        client.connect(("127.0.0.1", int(endpoint.url.split(":")[2].partition("/")[0])))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--case", "nope"], "there is no case 'nope'"),
        (["--name", "nope"], "there is no column 'nope'"),
        (["--set", "limits.workers=0"], "go with --record"),
        (["--record"], "needs --model and --base-url"),
        (["--update", "--case", "small"], "takes every case"),
    ],
)
def test_a_wrong_option_gets_one_line(lab, arguments, message):
    assert lab(*arguments) == 2
    assert message in lab.err
    assert lab.err.count("\n") == 1


@pytest.mark.parametrize("option", [("--set", "limits.workers=0"), ("--set", "paths.inbox=x"), ("--name", "../up")])
def test_a_wrong_column_sends_nothing(lab, endpoint, option):
    assert lab("--record", *endpoint.options, *option) == 2
    assert not endpoint.requests
