"""Tables whose cells stand between "|" signs."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

_LINE = re.compile(r"[^\n]+")
ROW = re.compile(r"(?m)^(?:[ ]*+\||[^|\n]*+(?<=[ ])\|[ ]).*")
_CELL = re.compile(r"[^|]+")


class Cell(NamedTuple):
    start: int
    end: int
    row: str
    """The first cell of its row."""
    column: str
    """The heading of its column."""
    line: tuple[int, int]


def cells_in(text: str) -> Iterator[Cell]:
    """The cells under each table's first line, apart from the first of each row."""
    for is_table, lines in itertools.groupby(_LINE.finditer(text), key=lambda line: bool(ROW.match(line[0]))):
        if is_table:
            headings = [cell[0].strip() for cell in _cells_of(next(lines))]
            for line in lines:
                cells = _cells_of(line)
                for heading, cell in zip(headings[1:], cells[1:], strict=False):
                    yield Cell(*cell.span(), cells[0][0].strip(), heading, line.span())


def _cells_of(line: re.Match[str]) -> list[re.Match[str]]:
    indent = len(line[0]) - len(line[0].lstrip())
    return list(_CELL.finditer(line.string, line.start() + indent, line.end()))
