"""Whether a text keeps to its sources, told without any of the product's own parsing or checks."""

import re
from collections.abc import Iterable

_ID = re.compile(r"(?<![\d.])(\d{4}\.\d{4,5})(?:v\d+)?(?!\d)")
_PLACE = re.compile(r"\b(?:L|[Ll]ines? )\d+|第 ?\d+ ?行")
"""A line of the document is a pointer, not a figure."""
_DIGITS = r"\d+(?:,\d{3})*(?:\.\d+)*"
_PERCENT = r"%|％|percent\b"
_FACTOR = r"×|x\b|times\b|倍"
_RANGE = rf"(?: ?(?:[-–~至到]|to) ?{_DIGITS})?"
_NUMBER = re.compile(rf"({_DIGITS})(?={_RANGE} ?(?:({_PERCENT})|({_FACTOR})))?")


class Support:
    """The ids and numbers that some texts hold.

    Numbers are compared by their significant digits, so 1,200 ms supports 1.2 s. A percentage needs a percentage, and
    a factor a factor.
    """

    def __init__(self, texts: Iterable[str], traps: Iterable[re.Pattern[str]] = ()) -> None:
        text = "\n".join(texts)
        self._ids = set(_ID.findall(text))
        self._numbers = {(digits, form) for _, digits, own in _numbers(text) for form in (own, "")}
        self._traps = tuple(traps)

    def lacks(self, text: str) -> list[str]:
        """The ids, numbers and trap phrases of `text` that have no support."""
        ids = [id for id in _ID.findall(text) if id not in self._ids]
        numbers = [written for written, digits, form in _numbers(text) if (digits, form) not in self._numbers]
        return [*ids, *numbers, *(f"trap {trap.pattern}" for trap in self._traps if trap.search(text))]


def _numbers(text: str) -> list[tuple[str, str, str]]:
    """Each as written, its significant digits, and its form."""
    found = []
    for digits, percent, factor in _NUMBER.findall(_PLACE.sub(" ", _ID.sub(" ", text))):
        form = "%" if percent else "×" if factor else ""
        found.append((digits + form, re.sub(r"\D", "", digits).strip("0"), form))
    return found
