"""Taking running heads, page numbers, line numbers and the table of contents off the pages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from predigest.papers.pdf.shapes import Box, Line, Page, Word, around

_INTEGER = re.compile(r"(?<![\d.])\d+(?!\.?\d)")
_LEADERS = re.compile(r"(?:\. ?){6} ?[0-9]{1,3}$")
_LINE_NUMBER = re.compile(r"[0-9]{1,5}")
_FEWEST_LINE_NUMBERS = 6


def clear_margins(pages: list[Page]) -> None:
    """A running head is an outermost line that other pages have at the same height, but for its numbers."""
    for page in pages:
        page.lines = _without_line_numbers([line for line in page.lines if not _LEADERS.search(line.text[-30:])])
    outermost = [list(_outermost(page.level_lines)) for page in pages]
    seen = Counter(key for lines in outermost for key in set(map(_key, lines)))
    for page, lines in zip(pages, outermost, strict=True):
        _drop_repeated(page, lines, seen, 2 if len(pages) < 6 else 3)


def _drop_repeated(page: Page, outermost: list[Line], seen: Counter[tuple[str, int, float]], fewest: int) -> None:
    running = {line for line in outermost if seen[_key(line)] >= fewest or line.text == str(page.number)}
    page.lines = [line for line in page.lines if line not in running]


def _key(line: Line) -> tuple[str, int, float]:
    return _INTEGER.sub("0", line.text), round(line.y / 3), line.size


def _outermost(lines: list[Line]) -> Iterator[Line]:
    """The few lines at the top and at the bottom that a gap parts from the rest."""
    ordered = sorted(lines, key=lambda line: line.y)
    for edge in (ordered[:5], ordered[:-6:-1]):
        near = [n for n, line in enumerate(edge[:-1]) if abs(line.y - edge[0].y) < 2.5 * line.size]
        gaps = [n for n in near if abs(edge[n].y - edge[n + 1].y) > 1.7 * edge[n].size]
        yield from (line for line in edge[: gaps[-1] + 1 if gaps else 0] if len(line.parts) <= 3)


def _without_line_numbers(lines: list[Line]) -> list[Line]:
    text = _running_text(lines)
    numbers = _line_numbers(lines, text) if text else set()
    if not numbers:
        return lines
    return [Line(words) for line in lines if (words := [word for word in line.words if word not in numbers])]


def _running_text(lines: list[Line]) -> Box | None:
    """Where it stands, less any numbers beside it."""
    worded = (line for line in lines if line.word_count >= 5 and len(line.parts) <= 2 and not line.style.is_turned)
    boxes = [Line([word for word in line.words if not word.text.isdecimal()]).box for line in worded]
    return around(boxes) if boxes else None


def _line_numbers(lines: list[Line], text: Box) -> set[Word]:
    ends = {word for line in lines for word in (line.words[0], line.words[-1]) if _LINE_NUMBER.fullmatch(word.text)}
    left, right = [word for word in ends if word.right < text.left], [word for word in ends if word.left > text.right]
    return _counting(left, text) | _counting(right, text)


def _counting(numbers: list[Word], text: Box) -> set[Word]:
    """The numbers, if they count up evenly over much of the text's height."""
    numbers = sorted(numbers, key=lambda word: word.y)
    steps = Counter(int(lower.text) - int(upper.text) for upper, lower in pairwise(numbers))
    is_even = max(steps[1], steps[5]) >= max(_FEWEST_LINE_NUMBERS, len(numbers) / 2)
    if not is_even or numbers[-1].y - numbers[0].y < text.height / 4:
        return set()
    style = Counter(word.style for word in numbers).most_common(1)[0][0]
    return {word for word in numbers if word.style == style}
