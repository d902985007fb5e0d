"""All that predigest says in a brief's language, as one catalogue for each: `en.toml`, `zh.toml`.

A message has `{named}` fields. One that a catalogue lacks is said in English, so a new language is one more file.
"""

import functools
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from typing import Final

_FILES = {file.name.removesuffix(".toml"): file for file in files(__name__).iterdir() if file.name.endswith(".toml")}

LANGUAGES = tuple(sorted(_FILES))
DEFAULT_LANGUAGE: Final = "en"


@functools.cache
def catalogue(language: str) -> dict[str, str]:
    """A language's own messages by key, such as "brief.title"."""
    sections = tomllib.loads(_FILES[language].read_text("utf-8")) if language in _FILES else {}
    return {
        f"{section}.{name}": message for section, messages in sections.items() for name, message in messages.items()
    }


def has_message(key: str) -> bool:
    return key in catalogue(DEFAULT_LANGUAGE)


def say(key: str, language: str, /, **fields: object) -> str:
    """The message with its fields filled in. Their values stay text, whatever braces they hold."""
    messages = catalogue(language)
    return (messages[key] if key in messages else catalogue(DEFAULT_LANGUAGE)[key]).format(**fields)


@dataclass(frozen=True)
class Words:
    """The messages and the punctuation of one language, for code that says many things in it."""

    language: str

    def say(self, key: str, /, **fields: object) -> str:
        return say(key, self.language, **fields)

    def listed(self, names: Iterable[str | None]) -> str:
        """Those that are not empty, as "a, b, c"."""
        return self.say("punctuation.comma").join(filter(None, names))

    def clauses(self, clauses: Iterable[str | None]) -> str:
        """Those that are not empty, as "a; b; c"."""
        return self.say("punctuation.semicolon").join(filter(None, clauses))

    def labelled(self, label: str | None, text: str | None) -> str:
        """The two as "label: text", or the one that is not empty."""
        return self.say("punctuation.colon").join(filter(None, (label, text)))

    def aside(self, text: str | None) -> str:
        """The text in brackets, to follow other text directly. Empty when the text is."""
        return self.say("punctuation.aside", text=text) if text else ""

    def quoted(self, text: str) -> str:
        return self.say("punctuation.quoted", text=text)
