"""Telling Chinese from English, and saying a thing in either."""

import re
from typing import NamedTuple

from predigest.models.base import Language
from predigest.text.lang import tables

UNSPACED = "".join(table["language"]["letters"] for table in tables().values() if not table["language"]["spaced"])
"""The letters of the languages that put no blank between words, for use inside a character class."""
HAN = UNSPACED  # BRIDGE: use UNSPACED

_HAN_CHARACTER = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile("[A-Za-z]{2,}")


def language_of(text: str) -> Language:
    """Chinese technical prose is thick with English terms, so one character per two Latin words is enough."""
    characters = len(_HAN_CHARACTER.findall(text))
    return "zh" if characters and characters * 2 >= len(_LATIN_WORD.findall(text)) else "en"


class Phrase(NamedTuple):  # BRIDGE: use predigest.messages.say
    """Our own wording in both languages, with `{named}` fields."""

    en: str
    zh: str

    def say(self, language: Language, **fields: object) -> str:
        return (self.zh if language == "zh" else self.en).format(**fields)
