"""Tables whose cells stand between "|" signs."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

ROW = re.compile(r"(?m)^(?:[ ]*+\||[^|\n]*+(?<=[ ])\|[ ]).*")
"""A line of running text that is set as a table's row."""

_RULE = re.compile(r"(?=.*[|｜])(?=.*[-－])[-:|\s>－：｜]{3,}")


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]


class Table(NamedTuple):
    header: list[str]
    """As it is written; empty when the rows stand alone."""
    rows: list[Row]


class Cell(NamedTuple):
    """A cell of a table in running text, with what says what it holds."""

    start: int
    end: int
    row: str
    """The first cell of its row."""
    column: str
    """The heading of its column."""


def is_row(line: str) -> bool:
    return "|" in line or "｜" in line


def opens_table(line: str, below: str) -> bool:
    """Whether this row is a header above its rule, or has several cells between bars."""
    return bool(_RULE.fullmatch(below)) or (line.startswith(("|", "｜")) and line.count(line[0]) > 2)


def table_of(text: str, line: int) -> Table:
    """The table that `text` is, if it begins on that line. A header that comes again is no row."""
    rows = list(rows_in(text, line))
    filled = {row.line for row in rows} | {line + text.count("\n") + 1}
    body = [row for row in rows if row.line + 1 in filled]
    return Table(rows[0].cells if rows and line + 1 not in filled else [], body)


def rows_in(text: str, line: int) -> Iterator[Row]:
    """Every line of a table but its rules."""
    for number, raw in enumerate(text.split("\n"), line):
        row = raw.lstrip().removeprefix("> ").strip()
        if not _RULE.fullmatch(row):
            yield Row(number, row, cells_of(row))


def cells_of(row: str) -> list[str]:
    return [row[start:end] for start, end in cell_spans(row)]


def cell_spans(row: str) -> list[tuple[int, int]]:
    """Where each cell's text begins and ends. A bar that is escaped, or folded away in `<details>`, ends no cell."""
    bar = "|" if "|" in row else "｜"
    spans = []
    start = end = len(row) - len(row.lstrip().removeprefix(bar))
    is_folded = False
    for piece in row[start:].rstrip().removesuffix(bar).split(bar):
        end += len(piece)
        is_folded = (is_folded or "<details" in piece) and "</details>" not in piece
        if not is_folded and not piece.endswith("\\"):
            spans.append(_stripped(row, start, end))
            start = end + 1
        end += 1
    return spans + ([_stripped(row, start, end - 1)] if start < end else [])


def _stripped(text: str, start: int, end: int) -> tuple[int, int]:
    cell = text[start:end].lstrip()
    return end - len(cell), end - len(cell) + len(cell.rstrip())


def cells_in(text: str) -> Iterator[Cell]:
    """The cells under each table's first line, apart from the first of each row."""
    header: list[str] = []
    start = 0
    for line in text.split("\n"):
        if line and not ROW.match(line):
            header = []
        elif line and not header:
            header = cells_of(line)
        elif line:
            spans = cell_spans(line)
            for column, (first, last) in itertools.islice(zip(header, spans, strict=False), 1, None):
                yield Cell(start + first, start + last, line[slice(*spans[0])], column)
        start += len(line) + 1
