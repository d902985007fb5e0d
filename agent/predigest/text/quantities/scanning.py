"""Finding the quantities of a text, and the labels that hold its other digits."""

import functools
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from predigest.text.lang import pattern
from predigest.text.matching import any_case, cue_before
from predigest.text.quantities.amounts import AMOUNT, is_number, read_amount
from predigest.text.quantities.changes import direction_of
from predigest.text.quantities.folding import GAP, fold
from predigest.text.quantities.idioms import IDIOM, read_idiom
from predigest.text.quantities.labels import LABEL, Label, LabelKind
from predigest.text.quantities.numerals import read_numeral
from predigest.text.quantities.quantity import Quantity, Shape
from predigest.text.quantities.unit_table import SPELLINGS

_MAY_START = r"(?![ ,，。:;]|(?<=[A-Za-z])[A-Za-z])"
_TOKEN = re.compile(rf"{_MAY_START}(?:{LABEL}|(?P<idiom>{IDIOM})|{AMOUNT})")
_EXPONENT = re.compile(r"(?:(?<=[A-Za-z][-^])|(?<=.m))[123]")
_JOINT = (
    rf"(?P<spread>±|\+/-)|(?P<arrow>-?>|→)|(?P<to>{pattern('grammar.to')})|--?|[–—~]|(?P<and>{pattern('grammar.and')})"
)
_SECOND_AMOUNT = re.compile(rf"(?>{GAP}(?:{_JOINT}){GAP}){AMOUNT}")
_OPENS_CHANGE = re.compile(rf"{any_case('grammar.from')}[^0-9,，。;]{{0,16}}$")


def find_quantities(text: str) -> list[Quantity]:
    return list(scan(text)[0])


@functools.lru_cache(maxsize=1024)
def scan(text: str) -> tuple[Sequence[Quantity], Sequence[Label]]:
    """The quantities and the labels of a text. Every digit is in one of them.

    It is cached, since a sentence is weighed, checked and searched for facts in turn.
    """
    folded = fold(text)
    quantities: list[Quantity] = []
    labels: list[Label] = []
    position = 0
    while match := _TOKEN.search(folded, position):
        position = match.end()
        if match["name"] and _is_rate(word := match[0].partition(" ")[0]):
            position = match.start() + len(word)
        elif kind := _label_kind(match):
            labels.append(Label(*match.span(), match[0], kind))
        else:
            for quantity in _quantities_at(match):
                position = quantity.end
                previous = quantities[-1] if quantities else None
                direction = direction_of(folded, quantity, previous) if quantity.is_ratio else None
                quantities.append(replace(quantity, text=text[quantity.start : position], direction=direction))
    return quantities, labels


def _is_rate(word: str) -> bool:
    """Unlike "RTX 4090", "QPS 8400" is no name."""
    return word in SPELLINGS and SPELLINGS[word].dimension == "rate"


def _label_kind(match: re.Match[str]) -> LabelKind | None:
    if not (match["numeral"] or match["idiom"]):
        return cast(LabelKind, match.lastgroup)
    # The 1 of "s-1", or the 3 of "cm3".
    return "pointer" if _EXPONENT.fullmatch(match.string, *match.span()) else None


def _quantities_at(match: re.Match[str]) -> list[Quantity]:
    """One quantity, or the two of "from 24 to 27 ms", which share a unit."""
    if match["idiom"]:
        value, unit = read_idiom(match.string, match.start())
        return [Quantity(*match.span(), "", (value,), step=0).in_unit(unit)]
    first = read_amount(match)
    if following := _SECOND_AMOUNT.match(match.string, first.end):
        second = read_amount(following)
        if _are_joined(first, second, following):
            return _join(_with_scale(first, match, second, following), second, following)
    return [first] if is_number(match, first) else []


def _are_joined(first: Quantity, second: Quantity, joint: re.Match[str]) -> bool:
    """Whether two amounts make a range, a ± or a change, and do not only stand side by side."""
    if not is_number(joint, second) or first.unit not in (None, second.unit):
        return False
    return not joint["and"] or bool(cue_before("grammar.between", _lead(first, joint).rstrip(" ~")))


def _with_scale(first: Quantity, left: re.Match[str], second: Quantity, right: re.Match[str]) -> Quantity:
    """The first amount of "3 to 5 million" has the scale of the second."""
    scale = read_numeral(right["numeral"]).scale
    is_bare = read_numeral(left["numeral"]).scale == 1
    return first.times(scale) if is_bare and 0 < first.values[0] * scale < second.values[0] else first


def _join(first: Quantity, second: Quantity, joint: re.Match[str]) -> list[Quantity]:
    is_change = joint["arrow"] or (joint["to"] and _OPENS_CHANGE.search(_lead(first, joint)))
    if not joint["spread"] and (is_change or first.values > second.values):
        return [first.in_unit_of(second) if second.unit else first, second]
    shape: Shape = "spread" if joint["spread"] else "range"
    return [replace(second, start=first.start, values=first.values + second.values, shape=shape)]


def _lead(first: Quantity, joint: re.Match[str]) -> str:
    return joint.string[max(first.start - 24, 0) : first.start]
