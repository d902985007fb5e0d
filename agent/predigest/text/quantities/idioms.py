"""Amounts that are said without a plain numeral: "halves", "two thirds", "an hour and a half"."""

import re
from collections.abc import Callable

from predigest.text.lang import mapping, pattern
from predigest.text.quantities.numerals import read_numeral
from predigest.text.quantities.unit_table import COUNT, FACTOR, PERCENT, Unit
from predigest.text.quantities.units import unit_at

Reading = tuple[float, Unit]

_VALUES: dict[str, int] = {"": 0, **mapping("idioms.parts"), **mapping("idioms.values")}


def _number(word: str) -> float:
    return _VALUES[word] if word in _VALUES else read_numeral(word).value


def _unit(word: str) -> Unit:
    found = unit_at(mapping("idioms.units").get(word, word), 0)
    return found[0] if found else COUNT


def _share(count: str, parts: str) -> Reading:
    return 100 * _number(count) / _number(parts), PERCENT


# The groups of the entry that matches are the arguments of the function. The first list that matches counts.
_READERS: dict[str, Callable[..., Reading]] = {
    pattern("idioms.and_a_half"): lambda whole, unit: (_number(whole) + 0.5, _unit(unit)),
    pattern("idioms.one_and_a_half"): lambda unit: (1.5, _unit(unit)),
    pattern("idioms.part_of_a_unit"): lambda count, parts, unit: (_number(count) / _number(parts), _unit(unit)),
    pattern("idioms.tenths"): lambda tens, ones: (10 * _number(tens) + _number(ones), PERCENT),
    pattern("idioms.half_of"): lambda scale: (_number(scale) / 2, COUNT),
    pattern("idioms.half"): lambda: (50, PERCENT),
    pattern("idioms.double"): lambda: (2, FACTOR),
    pattern("idioms.triple"): lambda: (3, FACTOR),
    pattern("idioms.quadruple"): lambda: (4, FACTOR),
    pattern("idioms.magnitude"): lambda orders: (10 ** _number(orders), FACTOR),
    pattern("idioms.fraction"): _share,
    pattern("idioms.fraction_parts_first"): lambda parts, count: _share(count, parts),
    r"(?<![0-9./])(1)/([2-9]|[1-9][0-9]{1,2})(?![0-9/]|\.[0-9])": _share,
}

IDIOM = f"(?i:{'|'.join(_READERS)})"
"""A pattern for one idiom, in folded text."""


def read_idiom(text: str, start: int) -> Reading:
    """The value and unit of the match of `IDIOM` at a position."""
    matches = ((re.compile(idiom, re.IGNORECASE).match(text, start), read) for idiom, read in _READERS.items())
    match, read = next((match, read) for match, read in matches if match)
    value, unit = read(*(group.lower() for group in match.groups() if group is not None))
    return float(value), unit
