"""JSON, JSON Lines and lines of Python literals, as values whose strings know their lines."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple, TypeAlias

from predigest.models.errors import SourceError
from predigest.text.markdown.comments import without_comments
from predigest.workspace.notes.labels import Field, field_of

_DEEPEST = 100


class Text(NamedTuple):
    line: int
    text: str


class Pairs(NamedTuple):
    """An object, in the file's order and with any repeated keys."""

    pairs: list[tuple[str, "Value"]]


Value: TypeAlias = "Text | Pairs | list[Value] | None"

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"', re.DOTALL)
_FENCE = re.compile(r"^```\w{0,8} ?$", re.MULTILINE)
_TOO_DEEP = f"nested deeper than the limit of {_DEEPEST}"
_MOST_PROBLEMS = 10
_LONGEST_LITERAL = 1_000_000


class _Number(str):
    """As written, since the id 2608.01230 is not the number 2608.0123."""


class _Object(list[tuple[object, object]]):
    """An object's pairs, told apart from a list."""


_DECODER = json.JSONDecoder(object_pairs_hook=_Object, parse_float=_Number, parse_int=_Number, strict=False)


def values_in(text: str) -> tuple[list[Value], list[str]]:
    """The file as one value or as one a line, whatever its suffix says, and what could not be read."""
    text = _FENCE.sub("", text) if "```" in text[:80] else text
    if not text.strip():
        return [], []
    try:
        return [_located(_DECODER.decode(text), _string_lines(text), 0)], []
    except (RecursionError, SourceError):
        problem = _TOO_DEEP
    except json.JSONDecodeError as error:
        problem = f"{_invalid(error)} at line {error.lineno}, column {error.colno}"
    lines = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    # A third of the lines being whole values tells a file of lines from one broken value that is laid out over many.
    if 3 * sum(_looks_whole(line) for _, line in lines) < len(lines):
        return [], [problem]
    return _by_line(lines)


def _looks_whole(line: str) -> bool:
    return line[0] + line.rstrip(",")[-1:] in ("{}", "[]")


def _invalid(error: json.JSONDecodeError) -> str:
    return f"not valid JSON: {error.msg.removesuffix(' at').lower()}"


def _by_line(lines: list[tuple[int, str]]) -> tuple[list[Value], list[str]]:
    values: list[Value] = []
    problems = []
    for n, line in lines:
        if line in "[]" or line.startswith(("#", "//")):
            continue
        try:
            values.append(_located(_parsed(line.rstrip(",")), repeat(n), 0))
        except SourceError as error:
            problems.append(f"line {n}: {error}")
    if len(problems) > _MOST_PROBLEMS:
        problems[_MOST_PROBLEMS:] = [f"{len(problems) - _MOST_PROBLEMS} more lines cannot be read"]
    return values, problems


def _parsed(line: str) -> object:
    """The line as JSON, or else as a Python literal, which is what `print(record)` writes."""
    try:
        return _DECODER.decode(line)
    except RecursionError as error:
        raise SourceError(_TOO_DEEP) from error
    except json.JSONDecodeError as error:
        problem = f"{_invalid(error)} at column {error.colno}"
    if line[:1] not in "{[" or len(line) > _LONGEST_LITERAL:
        raise SourceError(problem)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.literal_eval(line)
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError) as error:
        raise SourceError(problem) from error


def _string_lines(text: str) -> Iterator[int]:
    """The line of each string, keys included, in the order in which `_located` meets them."""
    line, seen = 1, 0
    for string in _STRING.finditer(text):
        line += text.count("\n", seen, string.start())
        seen = string.start()
        yield line


def _located(value: object, lines: Iterator[int], depth: int) -> Value:
    if isinstance(value, str) and not isinstance(value, _Number):
        return Text(next(lines), without_comments(_encodable(value)).strip())
    if not isinstance(value, list | tuple | dict):
        return None
    if depth >= _DEEPEST:
        raise SourceError(_TOO_DEEP)
    if not isinstance(value, _Object | dict):
        return [_located(inner, lines, depth + 1) for inner in value]
    pairs: list[tuple[str, Value]] = []
    for key, inner in value.items() if isinstance(value, dict) else value:
        line, name = next(lines), _encodable(str(key))
        is_id = isinstance(inner, _Number) and field_of(name) in (Field.ID, Field.LINK)
        pairs.append((name, Text(line, str(inner)) if is_id else _located(inner, lines, depth + 1)))
    return Pairs(pairs)


def _encodable(text: str) -> str:
    """JSON may escape half a surrogate pair, which no file can hold."""
    return text.encode(errors="replace").decode()
