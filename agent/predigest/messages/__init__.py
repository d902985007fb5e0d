"""All that predigest says in a brief's language, as one catalogue for each: `en.toml`, `zh.toml`.

A message has `{named}` fields. One that a catalogue lacks is said in English.
"""

import functools
import tomllib
from importlib.resources import files

_FILES = sorted((file for file in files(__name__).iterdir() if file.name.endswith(".toml")), key=lambda file: file.name)

LANGUAGES = tuple(sorted({file.name.split(".")[-2] for file in _FILES}))


@functools.cache
def catalogue(language: str) -> dict[str, str]:
    """A language's messages by key, such as "brief.title"."""
    return {
        f"{section}.{name}": message
        for file in _FILES
        if file.name.split(".")[-2] == language
        for section, messages in tomllib.loads(file.read_text("utf-8")).items()
        for name, message in messages.items()
    }


def say(key: str, language: str, /, **fields: object) -> str:
    """The message with its fields filled in. Their values stay text, whatever braces they hold."""
    messages = catalogue(language)
    return (messages[key] if key in messages else catalogue("en")[key]).format(**fields)
