"""The reading order of a page's lines.

Typesetters draw text in the order in which it is read, which no geometry can tell as well around floats. So that
order stands, unless it goes back and forth between two columns, or begins with the right one.
"""

from bisect import bisect
from collections import Counter
from itertools import pairwise

from predigest.papers.pdf.shapes import Line, around

_FEWEST_LINES = 4


def in_reading_order(lines: list[Line]) -> list[Line]:
    prose = [part for line in lines for part in line.parts if part.is_prose and not part.style.is_in_picture]
    gutter = _gutter(prose)
    if gutter is None or _is_in_order(prose, gutter):
        return lines
    halves = [half for line in lines for half in _halves(line, gutter)]
    wide = sorted(line.y for line in halves if _crosses(line, gutter))
    return sorted(halves, key=lambda line: (bisect(wide, line.y), line.box.left > gutter, round(line.y), line.box.left))


def _is_in_order(prose: list[Line], gutter: float) -> bool:
    is_right = [line.box.left > gutter for line in prose if not _crosses(line, gutter)]
    returns = sum(before > after for before, after in pairwise(is_right))
    return returns < 0.2 * len(is_right) and not (is_right[0] and returns)


def _gutter(prose: list[Line]) -> float | None:
    """Just left of where the right column's lines begin, if the page has two columns of like width."""
    if len(prose) < 2 * _FEWEST_LINES:
        return None
    text = around(line.box for line in prose)
    least, most = text.left + 0.47 * text.width, text.left + 0.65 * text.width
    starts = Counter(round(line.box.left) for line in prose if least < line.box.left < most)
    for start, count in starts.most_common(1):
        on_the_left = sum(line.box.right < start - 3 for line in prose)
        if min(count, on_the_left) >= _FEWEST_LINES and count + on_the_left > 0.5 * len(prose):
            return start - 3
    return None


def _crosses(line: Line, gutter: float) -> bool:
    return line.box.left <= gutter < line.box.right


def _halves(line: Line, gutter: float) -> list[Line]:
    """A line of each column, where they were drawn as one. A wide table's row stays whole."""
    if len(line.parts) > 3 or any(_crosses(part, gutter) for part in line.parts):
        return [line]
    left = [word for word in line.words if word.left <= gutter]
    return [Line(words) for words in (left, [word for word in line.words if word.left > gutter]) if words]
