"""The counts that a line states: "20 cards", "two main increments", "Net-new (4)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from predigest.text import lang
from predigest.text.matching import cue_before
from predigest.text.quantities.numerals import read_numeral

_COUNTED = ("papers", "files", "things")

_NOT_INSIDE = r"(?<![\w.§#/×~–-])(?<![0-9][:,])"
NUMBER = re.compile(
    rf"{_NOT_INSIDE}(?:[0-9]{{1,4}}|{lang.pattern('audit.count.spelled')})(?![\w%+]|[.,:-][0-9])", re.I | re.ASCII
)
_MEASURE = lang.pattern("audit.count.measure")
_NOUN = "|".join(f"(?P<{counted}>{lang.pattern(f'audit.count.{counted}')})" for counted in _COUNTED)
_BEFORE_NOUN = rf" ?{_MEASURE}[^0-9(),;:。·+/]{{0,8}}?|(?: {lang.pattern('audit.count.adjective')}){{0,3}} "
_TOTAL = lang.pattern("audit.count.total")
_UNIT = re.compile(rf"(?:{_BEFORE_NOUN})(?:{_NOUN})(?!_)| ?(?P<measure>{_MEASURE})", re.IGNORECASE)
_ENDS_THERE = re.compile(rf"(?: {_TOTAL})? ?(?:[(),;]|\.?$)")


@dataclass(frozen=True)
class Count:
    value: int
    counted: str
    """What it counts: "papers", "files" or "things"."""
    start: int
    end: int
    """The span holds the number and its noun."""


def value_of(number: str) -> int:
    return int(read_numeral(number).value)


def counts_in(text: str) -> Iterator[Count]:
    """Exact counts of the things that a brief counts. A number with no noun is one after a colon or in brackets."""
    for number in NUMBER.finditer(text):
        start, end = number.span()
        before = text[max(start - 12, 0) : start].rstrip()
        if before.endswith("~") or cue_before("audit.count.inexact", before):
            continue
        if unit := _UNIT.match(text, end):
            by_measure = lang.mapping("audit.count.measured").get(unit["measure"], "things")
            counted = next((counted for counted in _COUNTED if unit[counted]), by_measure)
            yield Count(value_of(number[0]), counted, start, unit.end())
        elif _stands_alone(number, before):
            yield Count(value_of(number[0]), "things", start, end)


def _stands_alone(number: re.Match[str], before: str) -> bool:
    """Whether it is a small number with nothing but a label or a bracket beside it. Four digits are a year."""
    is_labelled = before.endswith(("(", ":", "=")) or bool(cue_before("audit.count.total", before))
    is_small = number[0].isdigit() and len(number[0]) < 4
    return is_labelled and is_small and bool(_ENDS_THERE.match(number.string, number.end()))
