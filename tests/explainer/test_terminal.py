import sys

import pytest

from predigest.explainer.terminal import line, show


@pytest.fixture
def narrow_terminal(capsys, monkeypatch):
    def shown(*lines, **environment):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        for name, value in {"COLUMNS": "21", "TERM": "xterm", "NO_COLOR": "", **environment}.items():
            monkeypatch.setenv(name, value)
        show(lines)
        return capsys.readouterr().out.splitlines()

    return shown


def test_lines_wrap_under_their_margin_and_paths_stay_whole(narrow_terminal):
    shown = narrow_terminal(line("│ ", "one two three four five"), line("1. ", "see inbox/radar/a-long-name.md:7"))
    assert shown == ["│ one two three four", "│ five", "1. see", "   inbox/radar/a-long-name.md:7"]


def test_chinese_is_twice_as_wide_and_no_line_starts_with_its_punctuation(narrow_terminal):
    assert narrow_terminal(line("", "一二三四五六七八九十，完。")) == ["一二三四五六七八九", "十，完。"]


def test_colour_can_be_turned_off(narrow_terminal):
    assert narrow_terminal(line("", ("hi", "bold"))) == ["\x1b[1mhi\x1b[0m"]
    assert narrow_terminal(line("", ("hi", "bold")), NO_COLOR="1") == ["hi"]
