import subprocess
import sys
from pathlib import Path

import pytest

from predigest.llm.errors import BadReply, Refused, TooLong, Unreachable
from predigest.models.base import Record
from tests.endpoint import completion, error
from tests.llm.asking import FINISH, FINISHED, ask


def test_a_rerun_is_free_and_needs_no_endpoint(models, endpoint, tmp_path):
    endpoint.script(error(400, "no json_schema here"), "oops", FINISH)
    ask(models(cache_dir=tmp_path))
    endpoint.close()
    again = models(cache_dir=tmp_path, limits={"tokens": 1})
    assert ask(again) == FINISHED
    usage = again.usage()
    assert (usage.requests, usage.cached, usage.input_tokens, usage.stages["read"].cached) == (0, 1, 0, 1)


def test_a_rerun_imports_no_model_library(models, endpoint, tmp_path):
    endpoint.script(FINISH)
    ask(models(cache_dir=tmp_path))
    program = """
import pathlib, sys
from predigest.llm.connect import connect
from predigest.models.settings import Settings
from tests.llm.asking import ask
print(ask(connect(Settings(), model="scripted", base_url=sys.argv[1], cache_dir=pathlib.Path(sys.argv[2]))).action.tool)
print(sys.modules.keys() & {"openai", "instructor", "tiktoken", "httpx2"})
"""
    command = [sys.executable, "-c", program, endpoint.url, tmp_path]
    assert subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split() == ["finish", "set()"]


def test_any_change_to_the_request_misses(models, endpoint, tmp_path):
    class Step(Record):
        action: FINISHED.action.__class__

    endpoint.respond = FINISH
    ask(models(cache_dir=tmp_path))
    ask(models(cache_dir=tmp_path), "Another question")
    ask(models(cache_dir=tmp_path), reply=Step)
    for change in ({"name": "other"}, {"temperature": 1}, {"mode": "text"}, {"base_url": f"{endpoint.url}/beta"}):
        ask(models(cache_dir=tmp_path, **change))
    assert len(endpoint.requests) == 7


@pytest.mark.parametrize(
    ("reply", "kind"),
    [("oops", BadReply), (completion(None, refusal="no"), Refused), (completion("{", finish_reason="length"), TooLong)],
)
def test_a_failure_that_would_recur_is_remembered(models, endpoint, tmp_path, reply, kind):
    endpoint.respond = reply
    with pytest.raises(kind) as first:
        ask(models(cache_dir=tmp_path))
    endpoint.close()
    with pytest.raises(kind) as second:
        ask(models(cache_dir=tmp_path))
    assert str(second.value) == str(first.value)


def test_an_outage_is_not_remembered(models, endpoint, tmp_path):
    endpoint.script(error(401), FINISH)
    with pytest.raises(Unreachable):
        ask(models(cache_dir=tmp_path))
    assert ask(models(cache_dir=tmp_path)) == FINISHED


@pytest.mark.parametrize("damage", [b"", b'{"reply": "{\\"act', b"\xff\x00", b"[]", b'{"reply": "{}"}'])
def test_a_damaged_entry_is_asked_for_again_and_mended(models, endpoint, tmp_path, damage):
    endpoint.respond = FINISH
    ask(models(cache_dir=tmp_path))
    [entry] = (tmp_path / "replies").iterdir()
    entry.write_bytes(damage)
    assert [ask(models(cache_dir=tmp_path)) for _ in range(2)] == [FINISHED, FINISHED]
    assert len(endpoint.requests) == 2


def test_a_read_only_cache_is_read_and_not_added_to(models, endpoint, tmp_path):
    endpoint.respond = FINISH
    ask(models(cache_dir=tmp_path), "old")
    for text in ("old", "new"):
        ask(models(cache_dir=tmp_path, write_cache=False), text)
    assert (len(endpoint.requests), len(list((tmp_path / "replies").iterdir()))) == (2, 1)


def test_a_cache_that_cannot_be_written_costs_one_warning(models, endpoint, write, caplog):
    endpoint.respond = FINISH
    both = models(cache_dir=write("cache", "a file in the way"))
    assert [ask(both, "one"), ask(both, "two")] == [FINISHED, FINISHED]
    assert caplog.text.count("cannot write") == 1
