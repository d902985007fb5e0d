"""Telling which language a text is in, from what each table says under `[language]`."""

import re
from typing import NamedTuple

from predigest.models.base import Language
from predigest.text.lang import Table, tables


class Writing(NamedTuple):
    """How a language is written."""

    code: Language
    letters: str
    spaced: bool
    word: re.Pattern[str]
    """A word in lower case, or one character where words do not stand apart."""
    common: frozenset[str]
    stemmer: str | None
    modifiers_first: bool


def _writing(code: str, settings: Table) -> Writing:
    letters, spaced = settings["letters"], settings["spaced"]
    word = re.compile(f"[{letters}]{{2,}}" if spaced else f"[{letters}]")
    common = frozenset(settings.get("common", ()))
    return Writing(code, letters, spaced, word, common, settings.get("stemmer"), settings.get("modifiers_first", False))


WRITINGS = tuple(
    _writing(code, table["language"])
    for code, table in sorted(tables().items(), key=lambda pair: not pair[1]["language"].get("default"))
)
"""The default language is the first."""
UNSPACED = "".join(writing.letters for writing in WRITINGS if not writing.spaced)
"""The letters of the languages that put no blank between words, for use inside a character class."""
UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")

_SPACED_WORD = re.compile(f"[{''.join(writing.letters for writing in WRITINGS if writing.spaced)}]{{2,}}")
_CHARACTER_WEIGHT = 2
"""Technical prose in Chinese is thick with English terms, so one of its characters outweighs two of those words."""


def language_of(text: str) -> Language:
    """The code of the language that a text is in, or of the default language if it has no words."""
    return writing_of(text).code


def is_spaced(text: str) -> bool:
    """Whether a text is in a language that puts blanks between its words."""
    return text.isascii() or writing_of(text).spaced


def writing_of(text: str) -> Writing:
    """The writing of a text. Its script decides, and between languages with like scripts their common words do."""
    characters = len(UNSPACED_LETTER.findall(text))
    has_blanks = not characters or _CHARACTER_WEIGHT * characters < len(_SPACED_WORD.findall(text.lower()))
    rivals = [writing for writing in WRITINGS if writing.spaced == has_blanks]
    return rivals[0] if len(rivals) == 1 else max(rivals, key=lambda writing: _fit(writing, text.lower()))


def _fit(writing: Writing, text: str) -> tuple[int, int, bool, int]:
    """Its common words, then its letters. A tie goes to the default language, or else to the fuller table."""
    words = writing.word.findall(text)
    common = sum(word in writing.common for word in words)
    return common, sum(map(len, words)), writing is WRITINGS[0], len(writing.common)
