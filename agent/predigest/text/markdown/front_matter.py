"""The YAML or TOML fields at the top of a file.

A YAML library would give values without their places and reject a careless file, whereas evidence needs a slice.
"""

import re
from collections.abc import Sequence

from predigest.models.notes import Passage

_KEY = re.compile(r"([\w-][\w -]{0,40}?) ?[:：=][ \t]*")
_MOST_LINES = 200


def front_matter(lines: Sequence[str]) -> tuple[list[Passage], int]:
    """The fields, each labelled with its key, and how many lines they take with their fences."""
    first, last = _fences(lines)
    keys = {n: key for n in range(first + 1, last) if (key := _KEY.match(lines[n]))}
    if not keys or min(keys) > first + 2:
        return [], 0
    fields = []
    for (n, key), following in zip(keys.items(), [*list(keys)[1:], last], strict=True):
        value = "\n".join([lines[n][key.end() :], *lines[n + 1 : following]])
        if text := _unquoted(value):
            line = n + 1 + value.count("\n", 0, value.index(text))
            fields.append(Passage(line=line, text=text, label=key[1].lower()))
    return fields, last + 1


def _fences(lines: Sequence[str]) -> tuple[int, int]:
    """The indexes of the opening and the closing fence. The second is 0 if the file has no such pair."""
    first, fence = next(((n, line.strip()) for n, line in enumerate(lines[:5]) if line.strip()), (0, ""))
    below = range(first + 1, min(len(lines), _MOST_LINES)) if fence in ("---", "+++") else ()
    return first, next((n for n in below if lines[n].rstrip() in (fence, "...")), 0)


def _unquoted(value: str) -> str:
    text = value.lstrip("|>-").strip() if value.startswith(("|", ">")) else value.strip()
    return text[1:-1] if text.startswith(("'", '"')) and text[0] == text[-1] else text
