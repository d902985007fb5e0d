"""A table's header, flattened to one heading for each column."""

from itertools import pairwise

from predigest.papers.pdf.columns import columns_under
from predigest.papers.pdf.shapes import Box, Line
from predigest.papers.pdf.spelling import run_together


def header_of(
    levels: list[list[Line]], drawn: list[Line], columns: list[Box], rules: list[Box], uprights: list[Box]
) -> list[str]:
    """Each column's headings from the top, as in "Retrieval MAP". `drawn` has the cells in their order of drawing."""
    headings: list[list[str]] = [[] for _ in columns]
    # The first line of a heading that wraps is drawn just before the second.
    wrapping = {
        upper for upper, lower in pairwise(drawn) if lower.y > upper.y + 1 and upper.box.shared_width(lower.box) > 0
    }
    for depth, level in enumerate(levels):
        if depth + 1 == len(levels):
            spans = {part: span for cell in level for part, span in _lowest(cell, columns)}
        else:
            beside = [c for other in levels for c in other if 0.3 < abs(c.y - level[0].y) / c.size < 0.8]
            spans = {cell: _marked(cell, level, columns, rules, uprights) for cell in level}
            loose = [cell for cell in level if not spans[cell]]
            spans |= {cell: _centred(cell, columns) for cell in loose}
            taken = {0, *(n for cell in beside for n in columns_under(cell.box, columns))}
            below = {n for lower in levels[depth + 1 :] for cell in lower for n in columns_under(cell.box, columns)}
            growing = [cell for cell in loose if cell not in wrapping and below.issuperset(spans[cell])]
            _widen(spans, growing, columns, below - taken)
        for cell, span in spans.items():
            for n in span:
                headings[n].append(cell.text.replace("|", "∣"))
    return list(map(run_together, headings))


def _lowest(cell: Line, columns: list[Box]) -> list[tuple[Line, list[int]]]:
    """Headings that are set tightly look like one. They are told apart if each column has words of its own."""
    span = columns_under(cell.box, columns)
    places = [columns_under(Line([word]).box, columns) for word in cell.words]
    if len(span) > 1 and all(len(place) == 1 for place in places) and {place[0] for place in places} == set(span):
        return [(Line([word]), place) for word, place in zip(cell.words, places, strict=True)]
    return [(cell, span)]


def _marked(cell: Line, level: list[Line], columns: list[Box], rules: list[Box], uprights: list[Box]) -> list[int]:
    """The columns that a rule under it, or those on either side, give to this heading alone."""
    box = cell.box
    under = [
        rule for rule in rules if 0 < rule.middle - cell.y < 1.2 * cell.size and rule.left < box.centre < rule.right
    ]
    walls = [rule.centre for rule in uprights if rule.top < box.middle < rule.bottom]
    left = max((wall for wall in walls if wall < box.centre), default=columns[0].left)
    right = min((wall for wall in walls if wall > box.centre), default=columns[-1].right)
    for room in [*under, Box(left, 0, right, 0)] if walls else under:
        is_alone = sum(room.left < other.box.centre < room.right for other in level) == 1
        span = [n for n, column in enumerate(columns) if room.left < column.centre < room.right]
        if is_alone and span and len(span) < len(columns) and abs(room.centre - box.centre) < 0.2 * room.width:
            return span
    return []


def _centred(cell: Line, columns: list[Box]) -> list[int]:
    """The fewest columns that it stands over the middle of."""
    span = columns_under(cell.box, columns)
    wider = [span, [span[0] - 1, *span], [*span, span[-1] + 1]]
    if span == [0] or (len(span) == 1 and abs(columns[span[0]].left - cell.box.left) < 1):
        return span
    choices = [choice for choice in wider if choice is span or (choice[0] > 0 and choice[-1] < len(columns))]
    return min(choices, key=lambda choice: _off_centre(cell, choice, columns))


def _widen(spans: dict[Line, list[int]], cells: list[Line], columns: list[Box], free: set[int]) -> None:
    """The headings take turns to gain a free column on both sides, as long as they stay centred."""
    free = free.difference(*spans.values())
    for _ in columns:
        for cell in cells:
            wider = [spans[cell][0] - 1, *spans[cell], spans[cell][-1] + 1]
            if free >= {wider[0], wider[-1]} and _off_centre(cell, wider, columns) < 1.2 * cell.size:
                spans[cell] = wider
                free.difference_update(wider)


def _off_centre(cell: Line, span: list[int], columns: list[Box]) -> float:
    return abs((columns[span[0]].left + columns[span[-1]].right) / 2 - cell.box.centre)
