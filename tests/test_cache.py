"""The cache keeps texts across runs, and whatever goes wrong with it is a miss."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import predigest
from predigest.cache import Cache


def test_a_text_is_worked_out_once_for_its_inputs(tmp_path):
    answers = iter(["第一\r\n", "second"])
    texts = [
        Cache(tmp_path, writable=True).remember("rank/bees", inputs, lambda: next(answers))
        for inputs in (b"a", b"a", b"b")
    ]
    assert texts == ["第一\r\n", "第一\r\n", "second"]


def test_a_cache_that_is_not_writable_keeps_new_texts_in_memory(tmp_path):
    cache = Cache(tmp_path)
    cache.put("reply", "text")
    assert cache.get("reply") == "text"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: b"", lambda data: b"\xff" + data])
def test_a_damaged_file_is_a_miss(tmp_path, damage):
    Cache(tmp_path, writable=True).put("reply", "text")
    (tmp_path / "reply").write_bytes(damage((tmp_path / "reply").read_bytes()))
    assert Cache(tmp_path).get("reply") is None


def test_a_folder_that_cannot_be_written_is_said_once(tmp_path, caplog):
    (tmp_path / "cache").write_text("a file in the folder's place")
    cache = Cache(tmp_path / "cache", writable=True)
    cache.put("one", "1")
    cache.put("two", "2")
    assert (cache.get("one"), cache.get("two"), len(caplog.records)) == ("1", "2", 1)


def test_other_code_works_things_out_again_and_keeps_the_replies(tmp_path):
    cache = Cache(tmp_path / "cache", writable=True)
    cache.put("parsed", "old", b"document")
    cache.put("reply", "paid for")
    upgraded = tmp_path / "upgraded"
    shutil.copytree(Path(predigest.__file__).parent, upgraded / "predigest", ignore=shutil.ignore_patterns("*.pyc"))
    code = (
        "from pathlib import Path; from predigest.cache import Cache; cache = Cache(Path('cache'));"
        "print(cache.get('parsed', b'document'), cache.get('reply'))"
    )

    def found():
        environment = {**os.environ, "PYTHONPATH": str(upgraded)}
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment, text=True).strip()

    assert found() == "old paid for"
    with (upgraded / "predigest/text/lang/en.toml").open("a") as table:
        table.write("# A change.\n")
    assert found() == "None paid for"
