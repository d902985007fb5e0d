"""Taking running heads, page numbers, line numbers and the table of contents off the pages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from predigest.papers.pdf.shapes import Line, Page, Word

_INTEGER = re.compile(r"(?<![\d.])\d+(?!\.?\d)")
_LEADERS = re.compile(r"(?:\. ?){6} ?[0-9]{1,3}$")
_LINE_NUMBER = re.compile(r"[0-9]{1,5}")
_FEWEST_LINE_NUMBERS = 6


def clear_margins(pages: list[Page]) -> None:
    """A running head is an outermost line that other pages have at the same height, but for its numbers."""
    for page in pages:
        page.lines = _without_line_numbers([line for line in page.lines if not _LEADERS.search(line.text[-30:])])
    outermost = [list(_outermost(page.lines)) for page in pages]
    seen = Counter(key for lines in outermost for key in set(map(_key, lines)))
    fewest = 2 if len(pages) < 6 else 3
    for page, lines in zip(pages, outermost, strict=True):
        running = {line for line in lines if seen[_key(line)] >= fewest or line.text == str(page.number)}
        page.lines = [line for line in page.lines if line not in running]


def _key(line: Line) -> tuple[str, int, float]:
    return _INTEGER.sub("0", line.text), round(line.y / 3), line.size


def _outermost(lines: list[Line]) -> Iterator[Line]:
    """The few lines at the top and at the bottom that a gap parts from the rest."""
    ordered = sorted((line for line in lines if not line.style.is_turned), key=lambda line: line.y)
    for edge in (ordered[:5], ordered[:-6:-1]):
        near = [n for n, line in enumerate(edge[:-1]) if abs(line.y - edge[0].y) < 2.5 * line.size]
        gaps = [n for n in near if abs(edge[n].y - edge[n + 1].y) > 1.7 * edge[n].size]
        yield from (line for line in edge[: gaps[-1] + 1 if gaps else 0] if len(line.parts) <= 3)


def _without_line_numbers(lines: list[Line]) -> list[Line]:
    """They count up evenly beside the running text, over much of its height."""
    level = [line for line in lines if not line.style.is_turned]
    worded = [line for line in level if line.word_count >= 5 and len(line.parts) <= 2]
    others = [word for line in worded for word in line.words if not word.text.isdecimal()]
    if not others:
        return lines
    left, right = min(word.left for word in others), max(word.right for word in others)
    height = max(word.y for word in others) - min(word.y for word in others)
    ends = {word for line in level for word in (line.words[0], line.words[-1]) if _LINE_NUMBER.fullmatch(word.text)}
    numbers: set[Word] = set()
    for side in ([word for word in ends if word.right < left], [word for word in ends if word.left > right]):
        side.sort(key=lambda word: word.y)
        steps = Counter(int(lower.text) - int(upper.text) for upper, lower in pairwise(side))
        if max(steps[1], steps[5]) >= max(_FEWEST_LINE_NUMBERS, len(side) / 2) and side[-1].y - side[0].y > height / 4:
            style = Counter(word.style for word in side).most_common(1)[0][0]
            numbers.update(word for word in side if word.style == style)
    if not numbers:
        return lines
    return [Line(words) for line in lines if (words := [word for word in line.words if word not in numbers])]
