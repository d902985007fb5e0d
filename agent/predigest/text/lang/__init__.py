"""The words by which notes are read, as one table for each language: `en.toml`, `zh.toml`.

A note may mix languages, so every function here answers from all the tables at once. A table may leave a key out.

An entry of a list is a word or a phrase, in lower case, and may use regular expression syntax. Besides:

- a space also matches a hyphen (inside square brackets, write `\\s` or `\\x20`);
- `…` is any ending of the word;
- `{other.key}` is any entry of that list, in the same language.

Where a language sets `language.spaced`, its entries match whole words only.
"""

import functools
import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

Table = dict[str, Any]

_REFERENCE = re.compile(r"\{([a-z_]+(?:\.[a-z_]+)+)\}")


@functools.cache
def tables() -> dict[str, Table]:
    """Each language's table, by the language's code."""
    found = sorted((file for file in files(__name__).iterdir() if file.name.endswith(".toml")), key=str)
    return {file.name.removesuffix(".toml"): tomllib.loads(file.read_text("utf-8")) for file in found}


@functools.cache
def words(key: str) -> tuple[str, ...]:
    """The entries of a list as they are written, for lists of plain words."""
    return tuple(entry for _, entries in _values(key) for entry in entries)


def mapping(key: str) -> dict[str, Any]:
    """A table of words and what each stands for, such as numerals and their values."""
    return {word: value for _, entries in _values(key) for word, value in entries.items()}


@functools.cache
def pattern(*keys: str) -> str:
    """A regular expression for any entry of these lists, to build a longer one from."""
    return f"(?:{'|'.join(_bounded(entries, table) for key in keys for table, entries in _values(key))})"


@functools.cache
def cue(*keys: str) -> re.Pattern[str]:
    """Finds any entry of these lists, in either case. It is compiled on first use."""
    return re.compile(pattern(*keys), re.IGNORECASE)


def _values(key: str) -> Iterator[tuple[Table, Any]]:
    found = [(table, value) for table in tables().values() if (value := _value(table, key))]
    if not found:
        raise KeyError(f"no language has {key!r}")
    return iter(found)


def _value(table: Table, key: str) -> Any:
    return functools.reduce(lambda part, name: part.get(name, {}), key.split("."), table)


def _bounded(entries: list[str], table: Table) -> str:
    letter = f"[{table['language']['letters']}]"
    if table["language"]["spaced"]:
        return f"(?<!{letter})(?={letter}){_any_of(entries, table)}(?!{letter})"
    # Most of a note is Latin letters and blanks, and skipping those first spares trying every entry there.
    return _any_of(entries, table) if _has_latin(entries) else f"(?![a-z ]){_any_of(entries, table)}"


def _has_latin(entries: list[str]) -> bool:
    return any(re.match(r"[(?:^]*[a-z{]", entry) for entry in entries)


def _any_of(entries: list[str], table: Table) -> str:
    joined = "|".join(entries).replace(" ", "[ -]").replace("…", f"[{table['language']['letters']}]{{0,8}}")
    return f"(?:{_REFERENCE.sub(lambda name: _any_of(_value(table, name[1]) or ['(?!)'], table), joined)})"
