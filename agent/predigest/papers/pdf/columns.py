"""Cutting a table's lines into cells, and finding the columns in which those stand."""

import re
from bisect import bisect
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain, pairwise

from predigest.models.papers import as_cell
from predigest.papers.pdf.shapes import Box, Line, Word, around
from predigest.papers.pdf.spelling import run_together

FIGURE = re.compile(r"[-+−–~∼≈<>$]?\d[\d,]*(?:\.\d+)?[%×x*∗†‡]*|[-–—]")
MOST_COLUMNS = 60
_BLANK, _TYPEWRITER_BLANK = 0.36, 0.62
"""In ems, a little more than the room between two words."""


def cells_of(lines: list[Line], uprights: list[Box]) -> list[Line]:
    """Each line of each cell, in the order of drawing. A narrow gap parts two only where it runs down the table."""
    cells = [cell for line in lines for cell in _plain_cells(line, uprights)]
    phrases = [[part.box for cell in level for part in _cut(cell, _may_be_apart)] for level in levels_of(cells)]
    is_river = partial(_is_river, [level for level in phrases if len(level) > 1])
    return [part for cell in cells for part in _cut(cell, is_river)]


def _is_river(levels: list[list[Box]], left: Word, right: Word) -> bool:
    """Whether hardly a row's words run across the gap, and most rows begin something just after it."""
    if not _may_be_apart(left, right):
        return False
    x = (left.right + right.left) / 2
    across = sum(any(box.left < x < box.right for box in level) for level in levels)
    under = sum(any(x < box.left < right.right and right.left < box.right for box in level) for level in levels)
    return across <= 0.25 * len(levels) and under >= max(2, 0.5 * len(levels))


def levels_of(cells: list[Line]) -> list[list[Line]]:
    """The cells on each baseline, from the top and from the left."""
    levels: list[list[Line]] = []
    for cell in sorted(cells, key=lambda cell: cell.y):
        if levels and cell.y - levels[-1][0].y < 0.35 * cell.size:
            levels[-1].append(cell)
        else:
            levels.append([cell])
    return [sorted(level, key=lambda cell: cell.box.left) for level in levels]


def columns_of(body: list[list[Line]], header: list[list[Line]]) -> list[Box]:
    columns = _set_by(sorted((level for level in body if len(level) > 1), key=len, reverse=True))
    # A label that is centred on its rows may share a baseline with none of them.
    if outside := [level[0].box for level in body if columns and level[0].box.right < columns[0].left]:
        columns.insert(0, around(outside))
    merged = columns[:1]
    for column in columns[1:]:
        if _are_one(merged[-1], column, body, list(chain(*header))):
            merged[-1] = around([merged[-1], column])
        else:
            merged.append(column)
    return merged


def _set_by(rows: list[list[Line]]) -> list[Box]:
    """The fullest rows set the columns, and the others widen them or add one. A cell across several does neither."""
    columns: list[Box] = []
    for cell in chain(*rows):
        under = [n for n, column in enumerate(columns) if column.shared_width(cell.box) > 0]
        if not under and len(columns) <= MOST_COLUMNS:
            columns = sorted([*columns, cell.box])
        elif len(under) == 1:
            columns[under[0]] = around([columns[under[0]], cell.box])
    return columns


def columns_under(box: Box, columns: list[Box]) -> list[int]:
    """Those that it overlaps, or else the nearest."""
    shared = [column.shared_width(box) for column in columns]
    return [n for n, width in enumerate(shared) if width > 0] or [shared.index(max(shared))]


def text_of(lines: Iterable[Line]) -> str:
    return as_cell(run_together(line.text for line in lines))


def _plain_cells(line: Line, uprights: list[Box]) -> list[Line]:
    walls = sorted(rule.centre for rule in uprights if rule.top < line.box.middle < rule.bottom)

    def are_apart(left: Word, right: Word) -> bool:
        gap = (right.left - left.right) / line.size
        is_wide = gap > (1 if "±" in (left.text[-1], right.text[0]) else _TYPEWRITER_BLANK)
        return is_wide or bisect(walls, left.left) < bisect(walls, right.left)

    return _cut(line, are_apart)


def _may_be_apart(left: Word, right: Word) -> bool:
    """A decimal may stand as near to the longest cell beside it as a word to the next."""
    if "±" in (left.text[-1], right.text[0]) or right.style.size < 0.8 * left.style.size:
        return False
    is_decimal = "." in right.text and FIGURE.fullmatch(right.text)
    return right.left - left.right > _BLANK * left.style.size or bool(is_decimal and left.text[-1].isalnum())


def _cut(line: Line, are_apart: Callable[[Word, Word], bool]) -> list[Line]:
    pairs = () if line.style.is_turned else enumerate(pairwise(line.words), 1)
    cuts = [n for n, (left, right) in pairs if are_apart(left, right)]
    return [Line(line.words[start:end]) for start, end in pairwise([0, *cuts, None])] if cuts else [line]


def _are_one(left: Box, right: Box, body: list[list[Line]], header: list[Line]) -> bool:
    """Whether the gap is only a stretched blank: no heading marks it, and cells or sentences run across it."""
    first, second = ({cell for cell in header if cell.box.shared_width(box) > 0} for box in (left, right))
    if first - second and second - first:
        return False
    later = {cell.text[0].islower() for cell in chain(*body) if left.right < cell.box.left < right.right}
    return (bool(first) and first >= second and later == {True}) or _is_mostly_crossed(left, right, body)


def _is_mostly_crossed(left: Box, right: Box, body: list[list[Line]]) -> bool:
    across = apart = 0
    for level in body:
        sides = {(cell.box.shared_width(left) > 0, cell.box.shared_width(right) > 0) for cell in level}
        across += (True, True) in sides and (len(level) > 1 or abs(level[0].box.left - left.left) < 1)
        apart += {(True, False), (False, True)} <= sides
    return across > apart > 0
