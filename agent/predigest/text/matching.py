"""Finding the words of the language tables at a place in a text, and building longer patterns from them."""

import functools
import re
from collections.abc import Iterable, Iterator

from predigest.text.lang import pattern, tables

_LONGEST_CUE = 100


def cue_after(key: str, text: str, position: int = 0) -> re.Match[str] | None:
    """The entry of a list that starts at a position, or after the blanks there."""
    return _after_blanks(key).match(text, position)


def cue_before(key: str, text: str, position: int | None = None) -> re.Match[str] | None:
    """The entry of a list that ends at a position, or before the blanks there. By default, at the end of the text."""
    end = len(text) if position is None else position
    return _before_blanks(key).search(text, max(end - _LONGEST_CUE, 0), end)


def captured(match: re.Match[str]) -> str:
    """What the one group of the entry that matched holds."""
    return match[match.lastindex or 0].strip()


def any_case(*keys: str) -> str:
    """A pattern for the entries of these lists in either case, for use in a pattern where case matters."""
    return f"(?i:{pattern(*keys)})"


def one_of(words: Iterable[str]) -> str:
    """A pattern for any of these plain words, the longest first. It also matches inside a longer word."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


def spellings(key: str) -> Iterator[tuple[str, str]]:
    """Each word of a table such as `ms = ['msec', 'millisecond']`, with the name that it is listed under."""
    section, name = key.split(".")
    for table in tables().values():
        for meaning, words in table.get(section, {}).get(name, {}).items():
            yield from ((word, meaning) for word in words)


@functools.cache
def _after_blanks(key: str) -> re.Pattern[str]:
    return re.compile(f"[ ]*+{pattern(key)}", re.IGNORECASE)


@functools.cache
def _before_blanks(key: str) -> re.Pattern[str]:
    return re.compile(rf"{pattern(key)}[ ]*+\Z", re.IGNORECASE)
