"""Telling which language a text is in, from what each table says under `[language]`."""

import re
from typing import Any, NamedTuple

from predigest.models.base import Language
from predigest.text.lang import Table, tables


class Writing(NamedTuple):
    """How a language is written."""

    code: Any
    letters: str
    spaced: bool
    word: re.Pattern[str]
    """A word, or one character where words do not stand apart."""
    common: frozenset[str]
    stemmer: str | None
    modifiers_first: bool


def _writing(code: str, settings: Table) -> Writing:
    letters, spaced = settings["letters"], settings["spaced"]
    word = re.compile(f"(?i:[{letters}]{{2,}})" if spaced else f"[{letters}]")
    common = frozenset(settings.get("common", ()))
    return Writing(code, letters, spaced, word, common, settings.get("stemmer"), settings.get("modifiers_first", False))


WRITINGS = tuple(
    _writing(code, table["language"])
    for code, table in sorted(tables().items(), key=lambda pair: not pair[1]["language"].get("default"))
)
"""The default language is the first."""
UNSPACED = "".join(writing.letters for writing in WRITINGS if not writing.spaced)
"""The letters of the languages that put no blank between words, for use inside a character class."""
HAN = UNSPACED  # BRIDGE: use UNSPACED
UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")

_CHARACTER_WEIGHT = 2
"""Technical prose in Chinese is thick with English terms, so one of its characters outweighs two of those words."""


def language_of(text: str) -> Language:
    """The code of the language that a text is in, or of the default language if it has no words."""
    code: Language = writing_of(text).code
    return code


def is_spaced(text: str) -> bool:
    """Whether a text is in a language that puts blanks between its words."""
    return text.isascii() or writing_of(text).spaced


def writing_of(text: str) -> Writing:
    """The script decides. Between languages that share one, their common words do."""
    words = {writing: writing.word.findall(text) for writing in WRITINGS}
    spaced, unspaced = (max(len(found) for w, found in words.items() if w.spaced is kind) for kind in (True, False))
    has_blanks = not unspaced or _CHARACTER_WEIGHT * unspaced < spaced
    most = spaced if has_blanks else unspaced
    rivals = [writing for writing, found in words.items() if writing.spaced is has_blanks and 2 * len(found) >= most]
    if len(rivals) == 1:
        return rivals[0]

    def fit(writing: Writing) -> tuple[int, int, bool, int]:
        common = sum(word.lower() in writing.common for word in words[writing])
        return common, sum(map(len, words[writing])), writing is WRITINGS[0], -len(writing.letters)

    return max(rivals, key=fit)


class Phrase(NamedTuple):  # BRIDGE: use predigest.messages.say
    en: str
    zh: str

    def say(self, language: Language, **fields: object) -> str:
        return (self.zh if language == "zh" else self.en).format(**fields)
