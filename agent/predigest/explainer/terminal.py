"""Lines of text for a terminal. Everything passes through here, so that no note can steer it."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from predigest.text.language import UNSPACED
from predigest.text.markdown.inline import printable

Style = Literal["", "bold", "dim", "red", "green", "yellow", "cyan"]
Span = tuple[str, Style]

_CODES: dict[Style, int] = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_WIDEST = 110
_CLOSING = "，。；：、！？）”»"
_UNBREAKABLE = re.compile(rf" +|[{UNSPACED}][{_CLOSING}]*|[^ {UNSPACED}{_CLOSING}]+[{_CLOSING}]*|.")


class Line(NamedTuple):
    margin: str
    """Repeated when the line is wrapped."""
    spans: tuple[Span, ...]


def line(margin: str = "", *parts: str | Span) -> Line:
    return Line(margin, tuple((part, "") if isinstance(part, str) else part for part in parts))


def show(lines: Iterable[Line]) -> None:
    """Prints the lines, wrapped and coloured. Into a pipe, each stays one line and has no colour."""
    is_terminal = sys.stdout.isatty()
    width = min(shutil.get_terminal_size().columns - 1, _WIDEST) if is_terminal else sys.maxsize
    coloured = is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    for margin, spans in lines:
        later_margin = "".join(mark if mark == "│" else " " for mark in margin)
        for number, row in enumerate(_rows(spans, width - len(margin))):
            texts = (f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style and coloured else text for text, style in row)
            print(f"{later_margin if number else margin}{''.join(texts)}".rstrip())
    sys.stdout.flush()


def _rows(spans: Iterable[Span], width: int) -> Iterator[list[Span]]:
    """The spans in rows, broken at spaces and inside text that has none, and never inside a path or a figure."""
    row: list[Span] = []
    used = 0
    for text, style in spans:
        for word in _UNBREAKABLE.findall(printable(text)):
            size = sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in word)
            if row and used + size > width:
                yield row
                row, used = [], 0
            if row and row[-1][1] == style:
                row[-1] = row[-1][0] + word, style
            elif row or not word.isspace():
                row.append((word, style))
            used += size if row else 0
    yield row
