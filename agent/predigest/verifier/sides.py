"""One side of a disagreement, quoted briefly enough for a table."""

import posixpath

from predigest.models.findings import Evidence

_WIDTH = 72


def short_quote(text: str, start: int = 0, end: int = 0) -> str:
    """The text in quotation marks, cut down to what surrounds `text[start:end]`."""
    room = max(_WIDTH - (end - start), 0) if text.isascii() else max(_WIDTH * 2 // 3 - (end - start), 0)
    first = max(min(start - room * 2 // 3, len(text) - room - (end - start)), 0)
    last = min(first + room + end - start, len(text))
    while 0 < first < start and _splits_a_word(text, first):
        first += 1
    while end < last < len(text) and last > first + room // 2 and _splits_a_word(text, last):
        last -= 1
    return f"“{'…' * (first > 0)}{' '.join(text[first:last].split())}{'…' * (last < len(text))}”"


def side(text: str, place: Evidence, start: int = 0, end: int = 0) -> str:
    return f"{short_quote(text, start, end)} ({posixpath.basename(place.path)}:{place.line})"


def _splits_a_word(text: str, position: int) -> bool:
    pair = text[position - 1 : position + 1]
    return pair.isascii() and " " not in pair
