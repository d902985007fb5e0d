"""A table's rows, cell for cell.

Columns come from where the cells stand. Rows come from the order in which they were drawn: a new one begins where
that goes back to an earlier column, so a cell of several lines stays whole.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from predigest.papers.pdf.blocks import is_ruled_off
from predigest.papers.pdf.columns import FIGURE, MOST_COLUMNS, cells_of, columns_of, columns_under, levels_of, text_of
from predigest.papers.pdf.headers import header_of
from predigest.papers.pdf.shapes import Box, Line, Page
from predigest.papers.pdf.tables import Table

_VALUE = re.compile(r"\W{0,3}\d[\d.,]*(?![\d.,]*-?[^\W\d]{3})")
_DECIMAL = re.compile(r"\W{0,3}\d+\.\d+(?!\w)")
_MOST_WORDS = 2500


class Row(NamedTuple):
    header: list[str]
    cells: list[str]


def rows_of(table: Table, page: Page) -> list[Row]:
    """None at all if it has no columns."""
    if sum(len(line.words) for line in table.lines) > _MOST_WORDS:
        return []
    rules, uprights = (list(filter(table.box.meets, found))[:_MOST_WORDS] for found in (page.rules, page.uprights))
    cells = cells_of(table.lines, uprights)
    levels = levels_of(cells)
    wide = [rule.middle for rule in rules if rule.width > 0.8 * table.box.width]
    depth = _header_depth(levels, wide)
    columns = columns_of(levels[depth:], levels[:depth])
    if not 1 < len(columns) <= MOST_COLUMNS:
        return []
    heads = set(chain(*levels[:depth]))
    rows = _labelled(_rows([cell for cell in cells if cell not in heads], columns, rules), columns, wide)
    header = header_of(levels[:depth], cells, columns, rules, uprights) if depth else []
    return list(_under_headers(header, rows))


def _under_headers(header: list[str], rows: list[list[str]]) -> Iterator[Row]:
    """A table in two parts has a second header, which begins as the first does and has figures under it."""
    for row, below in zip(rows, [*rows[1:], []], strict=True):
        has_names = all(any(map(str.isalpha, cell)) and not _VALUE.match(cell) for cell in row[1:])
        if header[:1] == row[:1] and has_names and any(map(_VALUE.match, below[1:])):
            header = row
        else:
            yield Row(header, row)


def _header_depth(levels: list[list[Line]], rules: list[float]) -> int:
    """How many baselines head the table: those above a rule, or else those above the first figures."""
    valued = (n for n, level in enumerate(levels) if any(_VALUE.match(cell.text) for cell in level[1:]))
    first = next(valued, 0)
    if depth := _ruled_depth(levels, rules, first):
        return depth
    while first > 1 and len(levels[first - 1]) == 1:
        first -= 1
    return first if 0 < first < 5 else int(len(levels) > 1 and not _decimals(levels[0]))


def _ruled_depth(levels: list[list[Line]], rules: list[float], first_valued: int) -> int:
    bands = [bisect(rules, level[0].y) for level in levels[:9]]
    ruled = [n for n, (upper, lower) in enumerate(pairwise(bands), 1) if upper < lower]
    for depth, end in pairwise([*ruled, 0]):
        if sum(_decimals(level) > 1 for level in levels[:depth]) > 1:
            break
        # Headings of groups may have a rule under them too, and then finer headings follow.
        is_finer = max(map(len, levels[:depth])) < max(map(len, levels[depth:end]), default=0)
        if not (is_finer and end <= first_valued):
            return depth
    return 0


def _decimals(level: list[Line]) -> int:
    return sum(bool(_DECIMAL.match(cell.text)) for cell in level)


def _rows(cells: list[Line], columns: list[Box], rules: list[Box]) -> list[list[Line]]:
    rows = [[cells[0]]]
    for last, cell in pairwise(cells):
        step = columns_under(cell.box, columns)[0] - columns_under(last.box, columns)[0]
        is_lower = cell.y - last.y > 0.5 * cell.size
        if step < 0 or (is_lower and (step > 0 or is_ruled_off(last.box, cell.box, rules)) and _ends(rows[-1], cell)):
            rows.append([])
        rows[-1].append(cell)
    return [part for row in rows for part in _untangled(row, columns)] if len(rows) > 1 else levels_of(cells)


def _ends(row: list[Line], cell: Line) -> bool:
    """Whether the cell stands under the row. A tall cell to its left, or a label above its rows' middle, says no."""
    return (len(row) == 1 and cell.y - row[0].y > 0.9 * cell.size) or cell.box.shared_width(row[-1].box) > 0


def _untangled(row: list[Line], columns: list[Box]) -> list[list[Line]]:
    """Figures under one another are several rows, as where a table is drawn column by column."""
    places = [columns_under(cell.box, columns)[0] for cell in row]
    stacked = Counter(place for place, cell in zip(places, row, strict=True) if FIGURE.fullmatch(cell.text))
    return levels_of(row) if max(stacked.values(), default=0) > 1 else _label_apart(row, places.count(places[0]))


def _label_apart(row: list[Line], lead: int) -> list[list[Line]]:
    """Of the first cell's `lead` lines, those that stand wholly above the other cells label a group."""
    heights = [cell.y for cell in row[lead:]]
    if lead == 1 or not heights or row[lead - 1].y > max(heights) + 1:
        return [row]
    above = [cell for cell in row[:lead] if cell.y < min(heights) - 0.8 * cell.size]
    return [above, [cell for cell in row if cell not in above]] if above else [row]


def _labelled(rows: list[list[Line]], columns: list[Box], rules: list[float]) -> list[list[str]]:
    """Each row's texts, with the labels that it shares with others: one on a line of its own, or in a first column."""
    found: list[list[str]] = []
    group, is_used = "", True
    for _, between_rules in groupby(rows, lambda row: bisect(rules, row[-1].y)):
        band = [_texts(row, columns) for row in _with_loose_lines(list(between_rules), columns)]
        group = "" if is_used else group
        _share_labels([texts for texts in band if sum(map(bool, texts)) > 1])
        for texts in band:
            if sum(map(bool, texts)) > 1 or FIGURE.fullmatch("".join(texts)):
                found.append([": ".join(filter(None, (group.rstrip(":"), texts[0]))), *texts[1:]])
                is_used = True
            else:
                group, is_used = " ".join(filter(None, ["" if is_used else group, *texts])), False
    return found if is_used else [*found, [group, *[""] * (len(columns) - 1)]]


def _with_loose_lines(rows: list[list[Line]], columns: list[Box]) -> list[list[Line]]:
    """Words alone on a line, flush with a later column, go on a cell of the row above, or else of the next."""
    joined: list[list[Line]] = []
    waiting: list[Line] = []
    for row in rows:
        is_flush = any(all(abs(cell.box.left - column.left) < 1 for cell in row) for column in columns[1:])
        if is_flush and row[0].word_count and len(rows) > 1:
            (joined[-1] if joined else waiting).extend(row)
        else:
            joined.append([*waiting, *row])
            waiting = []
    return joined or rows


def _texts(row: list[Line], columns: list[Box]) -> list[str]:
    lines: list[list[Line]] = [[] for _ in columns]
    for cell in row:
        lines[columns_under(cell.box, columns)[0]].append(cell)
    return list(map(text_of, lines))


def _share_labels(rows: list[list[str]]) -> None:
    """An empty first cell has the name above it, or the only one between the same rules. A tick is no name."""
    labels = [row[0] for row in rows if row[0]]
    above = [labels[0] if len(labels) == 1 else "", ""]
    for row in rows:
        if not row[0] and len(above[0]) > 1:
            row[0] = above[0]
            if not row[1] and len(row) > 3 and len(above[1]) > 1 and not _DECIMAL.match(above[1]):
                row[1] = above[1]
        above = row
