"""Telling Chinese from English, and saying a thing in either."""

import re
from typing import NamedTuple

from predigest.models.base import Language

HAN = "\u3400-\u4dbf\u4e00-\u9fff"
"""For use inside a character class."""

_HAN_CHARACTER = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile("[A-Za-z]{2,}")


def language_of(text: str) -> Language:
    """Chinese technical prose is thick with English terms, so one character per two Latin words is enough."""
    characters = len(_HAN_CHARACTER.findall(text))
    return "zh" if characters and characters * 2 >= len(_LATIN_WORD.findall(text)) else "en"


class Phrase(NamedTuple):
    """Our own wording in both languages, with `{named}` fields."""

    en: str
    zh: str

    def say(self, language: Language, **fields: object) -> str:
        return (self.zh if language == "zh" else self.en).format(**fields)
