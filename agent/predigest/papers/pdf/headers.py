"""A table's header, flattened to one heading for each column."""

from itertools import pairwise

from predigest.papers.pdf.columns import columns_under, text_of
from predigest.papers.pdf.shapes import Box, Line


def header_of(
    levels: list[list[Line]], drawn: list[Line], columns: list[Box], rules: list[Box], uprights: list[Box]
) -> list[str]:
    """Each column's headings from the top, as in "Retrieval MAP". `drawn` has the cells in their order of drawing."""
    # The first line of a heading that wraps is drawn just before the second.
    wrapping = {a for a, b in pairwise(drawn) if b.y > a.y + 1 and a.box.shared_width(b.box) > 0}
    spans: dict[Line, list[int]] = {}
    for depth, level in enumerate(levels[:-1]):
        marked = {cell: _marked(cell, level, columns, rules, uprights) for cell in level}
        spans |= _spans(marked, _open_columns(levels, depth, columns), columns, wrapping)
    for cell in levels[-1]:
        spans |= _lowest(cell, columns)
    return [text_of(cell for cell, span in spans.items() if n in span) for n in range(len(columns))]


def _open_columns(levels: list[list[Line]], depth: int, columns: list[Box]) -> set[int]:
    """Those with a heading lower down, but for the first, and for any whose heading is half a line from this level."""
    y = levels[depth][0].y
    beside = (cell for level in levels for cell in level if 0.3 < abs(cell.y - y) / cell.size < 0.8)
    below = (cell for level in levels[depth + 1 :] for cell in level)
    taken, headed = ({n for cell in cells for n in columns_under(cell.box, columns)} for cells in (beside, below))
    return headed - taken - {0}


def _spans(
    marked: dict[Line, list[int]], free: set[int], columns: list[Box], wrapping: set[Line]
) -> dict[Line, list[int]]:
    """Headings that no rule marks take turns to gain a free column on both sides, as long as they stay centred."""
    spans = {cell: span or _centred(cell, columns) for cell, span in marked.items()}
    growing = [cell for cell in marked if not marked[cell] and cell not in wrapping and free.issuperset(spans[cell])]
    free = free.difference(*spans.values())
    for cell in growing * (len(columns) // 2):
        wider = [spans[cell][0] - 1, *spans[cell], spans[cell][-1] + 1]
        if free >= {wider[0], wider[-1]} and _off_centre(cell, wider, columns) < 1.2 * cell.size:
            spans[cell] = wider
            free.difference_update(wider)
    return spans


def _lowest(cell: Line, columns: list[Box]) -> dict[Line, list[int]]:
    """Headings that are set tightly look like one. They are told apart if each column has words of its own."""
    span = columns_under(cell.box, columns)
    places = [columns_under(Line([word]).box, columns) for word in cell.words]
    if len(span) > 1 and all(len(place) == 1 for place in places) and {place[0] for place in places} == set(span):
        return {Line([word]): place for word, place in zip(cell.words, places, strict=True)}
    return {cell: span}


def _marked(cell: Line, level: list[Line], columns: list[Box], rules: list[Box], uprights: list[Box]) -> list[int]:
    """The columns that a rule under it, or those on either side, give to this heading alone."""
    under = [rule for rule in rules if 0 < rule.middle - cell.y < 1.2 * cell.size]
    for room in [*under, *_between_walls(cell.box, columns, uprights)]:
        is_alone = sum(room.left < other.box.centre < room.right for other in level) == 1
        span = [n for n, column in enumerate(columns) if room.left < column.centre < room.right]
        if is_alone and 0 < len(span) < len(columns) and abs(room.centre - cell.box.centre) < 0.2 * room.width:
            return span
    return []


def _between_walls(box: Box, columns: list[Box], uprights: list[Box]) -> list[Box]:
    walls = [rule.centre for rule in uprights if rule.top < box.middle < rule.bottom]
    left = max((wall for wall in walls if wall < box.centre), default=columns[0].left)
    right = min((wall for wall in walls if wall > box.centre), default=columns[-1].right)
    return [Box(left, box.top, right, box.bottom)] if walls else []


def _centred(cell: Line, columns: list[Box]) -> list[int]:
    """The fewest columns that it stands over the middle of."""
    span = columns_under(cell.box, columns)
    wider = [span, [span[0] - 1, *span], [*span, span[-1] + 1]]
    if span == [0] or (len(span) == 1 and abs(columns[span[0]].left - cell.box.left) < 1):
        return span
    choices = [choice for choice in wider if choice is span or (choice[0] > 0 and choice[-1] < len(columns))]
    return min(choices, key=lambda choice: _off_centre(cell, choice, columns))


def _off_centre(cell: Line, span: list[int], columns: list[Box]) -> float:
    return abs((columns[span[0]].left + columns[span[-1]].right) / 2 - cell.box.centre)
