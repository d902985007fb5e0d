"""The versions that a text gives to systems: "Kestrel 0.10.2", "Kestrel is now at v0.28"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.text.lang import cue, pattern
from predigest.text.markdown.inline import narrow
from predigest.text.names import name_key
from predigest.text.terms import STOP_WORDS

_SYSTEM = r"(?<![\w.-])(?P<system>[A-Za-z][\w.+-]{0,30}?[\w+])(?![\w+])"
_BETWEEN = rf"(?P<between>(?:[ (:,=@'-]|{pattern('versions.between')}){{1,12}})"
_NUMBER = r"(?P<version>[vV]?[0-9]{1,3}(?:\.[0-9]{1,3}){1,3})"
_UNIT = rf"×| ?(?:%|(?:x|[mµ]?s|[KMGT]?B)\b|{pattern('units.after_decimals')})"
_VERSION = re.compile(rf"{_SYSTEM}{_BETWEEN}{_NUMBER}(?![0-9]|\.[0-9]|{_UNIT})", re.ASCII)
_FAR = 5
"""Minor versions."""


class Version(NamedTuple):
    system: str
    text: str
    parts: tuple[int, ...]
    start: int
    end: int
    certain: bool
    """Whether it is written as only software's are. "Heron 3.5" may be a generation, which does not go stale."""

    @property
    def key(self) -> str:
        return name_key(self.system)

    def is_far_behind(self, other: "Version") -> bool:
        """By five minor versions or more. A major version counts as five, unless it has only just come out."""
        majors, minors = other.parts[0] - self.parts[0], other.parts[1] - self.parts[1]
        return minors >= _FAR if majors == 0 else majors > 1 or (majors == 1 and other.parts[1] > 0)


def versions_in(text: str) -> Iterator[Version]:
    """Each version with its system. A bare "2.1" must stand right after the system's name."""
    for match in _VERSION.finditer(narrow(text)):
        written = match["version"]
        parts = tuple(map(int, written.lstrip("vV").split(".")))
        is_marked = written[0] in "vV" or len(parts) > 2 or bool(cue("versions.word").search(match["between"]))
        if match["system"].lower() not in STOP_WORDS and (is_marked or match["between"] == " "):
            yield Version(match["system"], written, parts, *match.span(), certain=is_marked or parts[0] == 0)
