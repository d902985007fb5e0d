"""A table's rows, cell for cell.

Columns come from where the cells stand. Rows come from the order in which they were drawn: a new one begins where
that goes back to an earlier column, so a cell of several lines stays whole.
"""

import re
from bisect import bisect
from collections import Counter
from itertools import groupby, pairwise
from typing import NamedTuple

from predigest.papers.pdf.blocks import is_ruled_off
from predigest.papers.pdf.headers import columns_under, header_of
from predigest.papers.pdf.shapes import Box, Line, Page, Word, around
from predigest.papers.pdf.spelling import run_together
from predigest.papers.pdf.tables import Table

_FIGURE = re.compile(r"[-+−–~∼≈<>$]?\d[\d,]*(?:\.\d+)?[%×x*∗†‡]*|[-–—]")
_VALUE = re.compile(r"\W{0,3}\d[\d.,]*(?![\d.,]*-?[^\W\d]{3})")
_DECIMAL = re.compile(r"\W{0,3}\d+\.\d+(?!\w)")
_MOST_COLUMNS = 60
_MOST_CELLS = 3000


class Grid(NamedTuple):
    header: list[str]
    rows: list[list[str]]


def grid_of(table: Table, page: Page) -> Grid | None:
    """None if it has no columns after all."""
    rules = [rule for rule in page.rules if rule.meets(table.box)]
    uprights = [rule for rule in page.uprights if rule.meets(table.box)][:_MOST_CELLS]
    cells = [cell for line in table.lines for cell in _cells(line, uprights)]
    if len(cells) > _MOST_CELLS:
        return None
    levels = _levels(cells)
    wide = [rule.middle for rule in rules if rule.width > 0.8 * table.box.width]
    depth = _header_depth(levels, wide)
    columns = _columns(levels[depth:], levels[:depth])
    if not 1 < len(columns) <= _MOST_COLUMNS:
        return None
    heads = {cell for level in levels[:depth] for cell in level}
    rows = _rows([part for cell in cells if cell not in heads for part in _parted(cell, columns)], columns, rules)
    header = header_of(levels[:depth], cells, columns, rules, uprights)
    return Grid(header if depth else [], _labelled(rows, columns, wide))


def _cells(line: Line, uprights: list[Box]) -> list[Line]:
    """Each line of each cell."""
    if line.style.is_turned:
        return [line]
    walls = sorted(rule.centre for rule in uprights if rule.top < line.box.middle < rule.bottom)
    pairs = enumerate(pairwise(line.words), 1)
    cuts = [n for n, (a, b) in pairs if _are_apart(a, b, line.size) or bisect(walls, a.left) < bisect(walls, b.left)]
    return [Line(line.words[start:end]) for start, end in pairwise([0, *cuts, None])]


def _are_apart(left: Word, right: Word, size: float) -> bool:
    gap = (right.left - left.right) / size
    if _FIGURE.fullmatch(left.text) and _FIGURE.fullmatch(right.text):
        return gap > 0.4 or ("." in left.text and "." in right.text and left.style.size == right.style.size)
    return gap > 0.62 and not (gap < 1 and "±" in (left.text[-1], right.text[0]))


def _parted(cell: Line, columns: list[Box]) -> list[Line]:
    """The longest label may come as near to the figure beside it as a word to the next."""
    last = Line(cell.words[-1:])
    if len(cell.words) < 2 or not _FIGURE.fullmatch(last.text):
        return [cell]
    rest = Line(cell.words[:-1])
    is_beyond = columns_under(rest.box, columns)[-1] < columns_under(last.box, columns)[0]
    is_inside = any(column.left - 1 < last.box.left and last.box.right < column.right + 1 for column in columns)
    return [rest, last] if is_beyond and is_inside else [cell]


def _levels(cells: list[Line]) -> list[list[Line]]:
    """The cells on each baseline, from the top and from the left."""
    levels: list[list[Line]] = []
    for cell in sorted(cells, key=lambda cell: cell.y):
        if levels and cell.y - levels[-1][0].y < 0.35 * cell.size:
            levels[-1].append(cell)
        else:
            levels.append([cell])
    return [sorted(level, key=lambda cell: cell.box.left) for level in levels]


def _header_depth(levels: list[list[Line]], rules: list[float]) -> int:
    """How many baselines head the table: those above a rule, or else above the first figures."""
    has_values = [any(_VALUE.match(cell.text) for cell in level[1:]) for level in levels]
    first = has_values.index(True) if any(has_values) else 0
    ruled = [
        n for n in range(1, min(len(levels), 9)) if bisect(rules, levels[n - 1][0].y) < bisect(rules, levels[n][0].y)
    ]
    for n, depth in enumerate(ruled):
        is_data = sum(sum(bool(_DECIMAL.match(cell.text)) for cell in level) > 1 for level in levels[:depth]) > 1
        if is_data:
            break
        # Headings of groups may have a rule under them too, and then finer headings follow.
        is_finer = max(map(len, levels[:depth])) < len(levels[depth]) and not has_values[depth]
        if not (is_finer and depth < first and n + 1 < len(ruled)):
            return depth
    if first > 4 or not any(has_values):
        return int(len(levels) > 1)
    while first > 1 and len(levels[first - 1]) == 1:
        first -= 1
    return first or int(len(levels) > 1 and not any(_DECIMAL.match(cell.text) for cell in levels[0]))


def _columns(levels: list[list[Line]], header: list[list[Line]]) -> list[Box]:
    """The fullest rows set the columns, and the others widen them or add one. A cell across several does neither."""
    columns: list[Box] = []
    rows = sorted((level for level in levels if len(level) > 1), key=len, reverse=True)
    alone = [level[0] for level in levels if len(level) == 1]
    for cell in (cell for row in rows for cell in row):
        under = [n for n, column in enumerate(columns) if column.shared_width(cell.box) > 0]
        if not under and len(columns) <= _MOST_COLUMNS:
            columns = sorted([*columns, cell.box])
        elif len(under) == 1:
            columns[under[0]] = around([columns[under[0]], cell.box])
    # A label that is centred on its rows may share a baseline with none of them.
    if outside := [cell.box for cell in alone if columns and cell.box.right < columns[0].left]:
        columns.insert(0, around(outside))
    merged = columns[:1]
    for column in columns[1:]:
        if _are_one(merged[-1], column, levels, header):
            merged[-1] = around([merged[-1], column])
        else:
            merged.append(column)
    return merged


def _are_one(left: Box, right: Box, levels: list[list[Line]], header: list[list[Line]]) -> bool:
    """Whether more cells run across the gap than rows have it, or it only parts cells that are aligned otherwise."""
    across = apart = 0
    for level in levels:
        sides = {(cell.box.shared_width(left) > 0, cell.box.shared_width(right) > 0) for cell in level}
        across += (True, True) in sides and (len(level) > 1 or left.left - 1 < level[0].box.left < left.left + 1)
        apart += {(True, False), (False, True)} <= sides
    heads = [{cell for level in header for cell in level if cell.box.shared_width(box) > 0} for box in (left, right)]
    if heads[0] - heads[1] and heads[1] - heads[0]:
        return False
    is_tight = right.left - left.right < levels[0][0].size
    return across > apart or (not apart and is_tight and right.top < left.bottom and not heads[0])


def _rows(cells: list[Line], columns: list[Box], rules: list[Box]) -> list[list[Line]]:
    rows = [[cells[0]]]
    for last, cell in pairwise(cells):
        step = columns_under(cell.box, columns)[0] - columns_under(last.box, columns)[0]
        is_lower = cell.y - last.y > 0.5 * cell.size
        if step < 0 or (is_lower and (step > 0 or is_ruled_off(last.box, cell.box, rules)) and _ends(rows[-1], cell)):
            rows.append([])
        rows[-1].append(cell)
    return [part for row in rows for part in _untangled(row, columns)] if len(rows) > 1 else _levels(cells)


def _ends(row: list[Line], cell: Line) -> bool:
    """Whether the cell stands under the row. A tall cell to its left, or a label above its rows' middle, says no."""
    return (len(row) == 1 and cell.y - row[0].y > 0.9 * cell.size) or cell.box.shared_width(row[-1].box) > 0


def _untangled(row: list[Line], columns: list[Box]) -> list[list[Line]]:
    """Without the lines that stand wholly above its other cells: they label a group."""
    places = [columns_under(cell.box, columns)[0] for cell in row]
    stacked = Counter(place for place, cell in zip(places, row, strict=True) if _FIGURE.fullmatch(cell.text))
    if max(stacked.values(), default=0) > 1:
        return _levels(row)
    lead = places.count(places[0])
    if lead in (1, len(row)) or row[lead - 1].y > max(cell.y for cell in row[lead:]) + 1:
        return [row]
    top = min(cell.y for cell in row[lead:])
    above = [cell for cell in row[:lead] if cell.y < top - 0.8 * cell.size]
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
            if sum(map(bool, texts)) > 1 or _FIGURE.fullmatch("".join(texts)):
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
    lines: list[list[str]] = [[] for _ in columns]
    for cell in row:
        lines[columns_under(cell.box, columns)[0]].append(cell.text.replace("|", "∣"))
    return list(map(run_together, lines))


def _share_labels(rows: list[list[str]]) -> None:
    """An empty first cell is the one above it, or the only one between the same rules."""
    labels = [row[0] for row in rows if row[0]]
    above = [labels[0] if len(labels) == 1 else "", ""]
    for row in rows:
        if not row[0] and not row[1] and len(row) > 3 and not _DECIMAL.match(above[1]):
            row[1] = above[1]
        row[0] = row[0] or above[0]
        above = row
