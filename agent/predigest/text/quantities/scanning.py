"""The quantities of a text: numbers with their units, in a form that can be compared."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, cast

from predigest.text.cues import DIRECTION, Direction
from predigest.text.language import HAN
from predigest.text.quantities.changes import direction_of
from predigest.text.quantities.idioms import IDIOM, read_idiom
from predigest.text.quantities.labels import LABEL, Label, LabelKind
from predigest.text.quantities.numerals import GAP, NUMERAL, fold, read_numeral
from predigest.text.quantities.units import (
    CURRENCY_SIGNS,
    FACTOR,
    MEASURE_WORDS,
    PERCENT,
    POINTS,
    Dimension,
    Unit,
    unit_at,
)
from predigest.text.terms import STOP_WORDS

Shape = Literal["single", "range", "spread"]

_SIGN = (
    r"(?<![A-Za-z0-9%×)./-])(?:(?!(?<=[^ -~])-[0-9.]{1,5}[BM](?![A-Za-z]))[-+](?=[0-9.$])|–(?=[0-9.]{1,6}[ ]?[°℃]))"
    rf"|(?:负|零下[ ]?)(?=[0-9一二三四五六七八九十])|(?i:minus|negative)[ ](?={NUMERAL})"
)
_AMOUNT = rf"(?P<sign>{_SIGN})?(?:(?P<currency>[$€¥])[ ]?|(?P<percent>百分之))?(?P<numeral>{NUMERAL}|(?<=百分之)百)"
_MAY_START = r"(?![ ,，。:;]|(?<=[A-Za-z])[A-Za-z])"
_TOKEN = re.compile(rf"{_MAY_START}(?:{LABEL}|(?P<idiom>{IDIOM})|{_AMOUNT})")
_NEXT_AMOUNT = re.compile(_AMOUNT)
_JOINT = re.compile(rf"{GAP}(?:(?P<spread>±|\+/-)|(?P<to>to[ ]|[到至]|-?>|→)|--?|[–—~]|(?P<and>and[ ])){GAP}")
_OPENS_CHANGE = re.compile(r"(?:\b[Ff]rom|从|由)[^0-9,，。;]{0,16}$")
_MILLIONS = re.compile(r"[ ]?(?:m|MM)\b")
_FACTOR_OF = re.compile(r"\bfactor[ ]of[ ](?:about[ ]|up[ ]to[ ])?$")
_POINTS_OF_A_METRIC = re.compile(r"[ ][a-z]?[A-Z][\w@-]{1,12}[ ]points?\b")
_TENTHS = re.compile("[ ]?成(?![本为功员果熟长不])")
_SO_MANY_OF = re.compile(rf"{GAP}(?:[0-9]{{2}}|[A-Z]{{1,3}}[ ]?[0-9]{{2}}|(?:NVIDIA|[A-Z]PU)s?\b(?![ ][a-z]))")
_TIMES_WHAT = re.compile(r"[ ](?:as|the|that|those|of|over|its|compared|[A-Za-z]*[A-Z]|[a-z]+er\b|more|less)")
_NOUN = re.compile(rf"[多余]?[ -]?(?:(?P<measure>[{MEASURE_WORDS}])|(?P<word>[A-Za-z]{{2,24}}))")
_RATE_FIRST = re.compile("[QRTF]PS[ ]")
"""Unlike "RTX 4090", "QPS 8400" is no name."""
_STOP = re.compile("[.,;][ ]")
_HAN = re.compile(f"[{HAN}]")
_PART_OF_WORD = re.compile(
    "(?<=第).|(?<=[同统唯每上下这那另任前后])一|十分(?!钟)|[一二三四]元|[零一二两三四五六七八九]{2}"
)


@dataclass(frozen=True, slots=True)
class Quantity:
    start: int
    end: int
    text: str
    values: tuple[float, ...]
    """As written: 7.6 亿 is 7.6e8, 25% is 25 and 1,200 ms is 1200. Two for a range or a ±."""
    unit: str | None = None
    dimension: Dimension = "count"
    size: float = 1
    """Of its unit, in the dimension's base unit."""
    step: float = 1
    """The place of its last digit; 0 for an idiom such as "a third", which has none."""
    shape: Shape = "single"
    noun: str = ""
    """What a count counts: the next English word, or the Chinese measure word."""
    direction: Direction | None = None
    """Set when it is the size of a change ("40% less", "2× faster"), not a level ("falls to 40%")."""

    @property
    def base(self) -> tuple[float, ...]:
        """The values in the dimension's base unit (seconds, bytes), for comparing."""
        return tuple(float(f"{value * self.size:.15g}") for value in self.values)

    @property
    def relative(self) -> bool:
        """A gain or loss that means nothing without a comparator."""
        return self.direction is not None and self.is_ratio

    @property
    def is_ratio(self) -> bool:
        return self.dimension in ("factor", "percent", "points")

    @property
    def is_measured(self) -> bool:
        """Rather than counted."""
        return bool(self.unit) or self.is_score

    @property
    def is_score(self) -> bool:
        """A decimal with no unit, such as an F1 of 71.3: nothing is counted in tenths."""
        return self.dimension == "count" and not self.unit and 0 < self.step < 1

    @property
    def spelled(self) -> bool:
        return not any(character.isdigit() for character in self.text)


def find_quantities(text: str) -> list[Quantity]:
    return scan(text)[0]


def scan(text: str) -> tuple[list[Quantity], list[Label]]:
    """Every digit of the text is in one quantity or in one label."""
    quantities, labels = _scan(text)
    return list(quantities), list(labels)


@functools.lru_cache(maxsize=1024)
def _scan(text: str) -> tuple[list[Quantity], list[Label]]:
    """Kept for a moment, since a sentence is weighed, checked and searched for facts in turn."""
    folded = fold(text)
    quantities: list[Quantity] = []
    labels: list[Label] = []
    position = 0
    while match := _TOKEN.search(folded, position):
        position = match.end()
        if match["name"] and (rate := _RATE_FIRST.match(match[0])):
            position = match.start() + rate.end()
        elif not (match["numeral"] or match["idiom"]):
            labels.append(Label(*match.span(), match[0], cast(LabelKind, match.lastgroup)))
        elif _is_exponent(match):
            labels.append(Label(*match.span(), match[0], "pointer"))
        else:
            for quantity in _quantities_at(match):
                position = quantity.end
                previous = quantities[-1] if quantities else None
                direction = direction_of(folded, quantity, previous) if quantity.is_ratio else None
                quantities.append(replace(quantity, text=text[quantity.start : position], direction=direction))
    return quantities, labels


def _is_exponent(match: re.Match[str]) -> bool:
    """The 1 of "s-1", or the 3 of "cm3"."""
    before = match.string[max(match.start() - 2, 0) : match.start()]
    return match[0] in ("1", "2", "3") and bool(re.fullmatch("[A-Za-z][-^]|.m", before))


def _quantities_at(match: re.Match[str]) -> Iterator[Quantity]:
    """One quantity, or the two of "from 24 to 27 ms", which share a unit."""
    if match["idiom"]:
        value, unit = read_idiom(match.string, match.start())
        yield _with_unit(Quantity(*match.span(), "", (value,), step=0), unit)
        return
    text, first = match.string, _amount(match)
    joint = _JOINT.match(text, first.end)
    following = joint and _NEXT_AMOUNT.match(text, joint.end())
    if joint and following and (joined := _join(joint, match, following)):
        yield from joined
    elif _is_number(match, first):
        yield first


def _amount(match: re.Match[str]) -> Quantity:
    text, end = match.string, match.end()
    value, step, _ = read_numeral(match["numeral"])
    value = -value if match["sign"] and match["sign"] != "+" else value
    quantity = Quantity(match.start(), end, "", (value,), step=step)
    if match["currency"] and (millions := _MILLIONS.match(text, end)):
        quantity = replace(quantity, end=millions.end(), values=(value * 1e6,), step=step * 1e6)
    if match["currency"] or match["percent"]:
        return _with_unit(quantity, CURRENCY_SIGNS.get(match["currency"], PERCENT))
    if tenths := _TENTHS.match(text, end):
        return _with_unit(replace(quantity, end=tenths.end(), values=(value * 10,), step=step * 10), PERCENT)
    if found := unit_at(text, end):
        unit, unit_end = found
        if unit != FACTOR or _multiplies(text, quantity, unit_end):
            return Quantity(match.start(), unit_end, "", quantity.values, *unit, quantity.step)
        return replace(quantity, end=unit_end)
    if _FACTOR_OF.search(text, max(match.start() - 24, 0), match.start()):
        return _with_unit(quantity, FACTOR)
    if points := _POINTS_OF_A_METRIC.match(text, end):
        return _with_unit(replace(quantity, end=points.end()), POINTS)
    noun = _NOUN.match(text, end)
    word = (noun["measure"] or noun["word"].lower()) if noun else ""
    return replace(quantity, noun=word) if word and word not in STOP_WORDS else quantity


def _with_unit(quantity: Quantity, unit: Unit) -> Quantity:
    return replace(quantity, unit=unit.symbol or None, dimension=unit.dimension, size=unit.size, noun="")


def _multiplies(text: str, number: Quantity, end: int) -> bool:
    """Not so in "8×H100", "224×224" or "ran 3 times"."""
    if not number.values[0].is_integer():
        return True
    if text.endswith("times", 0, end):
        return bool(_TIMES_WHAT.match(text, end) or DIRECTION.search(_clause_around(text, number.start, end)))
    return text.endswith(("倍", "fold"), 0, end) or not _SO_MANY_OF.match(text, end)


def _clause_around(text: str, start: int, end: int) -> str:
    before, after = text[max(start - 60, 0) : start], text[end : end + 24]
    return f"{_STOP.split(before)[-1]} {_STOP.split(after)[0]}"


def _is_number(match: re.Match[str], quantity: Quantity) -> bool:
    """Small numerals are also articles and parts of words: "one of", "zero-shot", 一种, 四川."""
    numeral, text = match["numeral"], match.string
    if match["sign"] or match["percent"] or any(character.isdigit() for character in numeral):
        return True
    if _PART_OF_WORD.match(text, match.start()):
        return False
    if quantity.unit:
        return quantity.unit != "points" or quantity.values[0] > 2
    if numeral.lower() in ("one", "一", "零") or text.startswith(("zero-", "Zero-"), match.start()):
        return False
    return len(numeral) > 1 or bool(quantity.noun) or not _HAN.match(text, match.end())


def _join(joint: re.Match[str], left: re.Match[str], right: re.Match[str]) -> list[Quantity]:
    """A range, a ±, or the two ends of a change. Nothing when the amounts only stand side by side."""
    first, second = _amount(left), _amount(right)
    lead = joint.string[max(first.start - 24, 0) : first.start]
    if not _is_number(right, second) or (first.unit and first.unit != second.unit):
        return []
    if joint["and"] and not lead.lower().rstrip(" ~").endswith("between"):
        return []
    scale = read_numeral(right["numeral"]).scale
    if read_numeral(left["numeral"]).scale == 1 and 0 < first.values[0] * scale < second.values[0]:
        first = replace(first, values=(first.values[0] * scale,), step=first.step * scale)
    if second.unit:
        first = _with_unit(first, Unit(second.unit, second.dimension, second.size))
    is_change = joint["to"] in ("->", ">", "→") or (joint["to"] and _OPENS_CHANGE.search(lead))
    if not joint["spread"] and (is_change or first.values > second.values):
        return [first, second]
    shape: Shape = "spread" if joint["spread"] else "range"
    return [replace(second, start=first.start, values=first.values + second.values, shape=shape)]
