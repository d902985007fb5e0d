import os
import subprocess
import sys

import pytest

from tests.bees import LIST, PATH
from tests.endpoint import endpoint  # noqa: F401
from tests.team import team  # noqa: F401
from tests.web_site import site  # noqa: F401


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    """Nothing from the developer's own set-up reaches a test."""
    for name in list(os.environ):
        if name.startswith(("PREDIGEST_", "OPENAI_")) or name.upper().endswith(("_API_KEY", "_PROXY")):
            monkeypatch.delenv(name)


@pytest.fixture
def write(tmp_path):
    """Writes a file of the workspace at `tmp_path`, and returns its path."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def predigest(tmp_path):
    """Runs the real command in `tmp_path`."""

    def call(*args, stdin=None):
        command = [sys.executable, "-m", "predigest", *map(str, args)]
        done = subprocess.run(command, cwd=tmp_path, input=stdin, capture_output=True, encoding="utf-8", timeout=120)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return call


@pytest.fixture
def bees(team):  # noqa: F811
    """The team, with a list on honey bees as its document."""
    team.write(PATH, LIST)
    return team
