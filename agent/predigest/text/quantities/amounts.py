"""Reading one amount: its sign, its number, and its unit or the noun that it counts."""

import re
from dataclasses import replace

from predigest.text.lang import cue, pattern, words
from predigest.text.language import UNSPACED_LETTER
from predigest.text.matching import any_case, cue_after, cue_before
from predigest.text.quantities.folding import GAP
from predigest.text.quantities.numerals import NUMERAL, read_numeral
from predigest.text.quantities.quantity import Quantity
from predigest.text.quantities.unit_table import CURRENCY_SIGNS, FACTOR, PERCENT, POINTS
from predigest.text.quantities.units import MEASURE_WORD, unit_at
from predigest.text.terms import STOP_WORDS

_SIZE_IN_A_NAME = r"(?<=[^ -~])-[0-9.]{1,5}[BM](?![A-Za-z])"
_PLUS_OR_MINUS = rf"(?<![A-Za-z0-9%×)./-])(?:(?!{_SIZE_IN_A_NAME})[-+](?=[0-9.$])|–(?=[0-9.]{{1,6}}[ ]?[°℃]))"
_SIGN = rf"{_PLUS_OR_MINUS}|{any_case('numerals.minus')}[ ]?"
_UNIT_FIRST = rf"(?P<currency>[{''.join(CURRENCY_SIGNS)}])[ ]?|(?P<percent>{pattern('units.percent_first')})"
AMOUNT = rf"(?P<amount>(?P<sign>{_SIGN})?(?:{_UNIT_FIRST})?(?P<numeral>{NUMERAL}))"
"""A pattern for an amount up to the end of its number, in folded text."""

_MILLIONS = re.compile(r"[ ]?(?:m|MM)\b")
_SO_MANY_OF = re.compile(rf"{GAP}(?:[0-9]{{2}}|[A-Z]{{1,3}}[ ]?[0-9]{{2}}|(?:NVIDIA|[A-Z]PU)s?\b(?![ ][a-z]))")
_NOUN = re.compile(rf"{pattern('bounds.inside')}?[ -]?({MEASURE_WORD}|[A-Za-z]{{2,24}})")
_STOP = re.compile("[.,;][ ]")


def read_amount(match: re.Match[str]) -> Quantity:
    """The quantity of a match of `AMOUNT`, with the unit that follows it. Its text is left empty."""
    value, step, _ = read_numeral(match["numeral"])
    number = Quantity(*match.span("amount"), "", (value if match["sign"] in (None, "+") else -value,), step=step)
    if match["percent"]:
        return number.in_unit(PERCENT)
    if match["currency"]:
        millions = _MILLIONS.match(match.string, number.end)
        number = number.times(1e6).ending_at(millions.end()) if millions else number
        return number.in_unit(CURRENCY_SIGNS[match["currency"]])
    return _with_unit(number, match.string) or _with_noun(number, match.string)


def is_number(match: re.Match[str], amount: Quantity) -> bool:
    """Whether an amount is meant as one. Small numerals are also articles and parts of words: "one of", "zero-shot"."""
    numeral, text = match["numeral"], match.string
    if match["sign"] or match["percent"] or any(map(str.isdigit, numeral)):
        return True
    if cue_after("numerals.part_of_a_word", text, amount.start):
        return False
    if amount.unit:
        return amount.unit != POINTS.symbol or amount.values[0] > 2
    if numeral.lower() in words("numerals.only_with_a_unit"):
        return False
    return len(numeral) > 1 or bool(amount.noun) or not UNSPACED_LETTER.match(text, match.end())


def _with_unit(number: Quantity, text: str) -> Quantity | None:
    if tenths := cue_after("units.tenths", text, number.end):
        return number.times(10).in_unit(PERCENT).ending_at(tenths.end())
    if found := unit_at(text, number.end):
        unit, end = found
        is_unit = unit != FACTOR or _multiplies(number, text, end)
        return (number.in_unit(unit) if is_unit else number).ending_at(end)
    if cue("units.factor_of").search(text, max(number.start - 24, 0), number.start):
        return number.in_unit(FACTOR)
    if points := cue_after("units.points_of_a_metric", text, number.end):
        return number.in_unit(POINTS).ending_at(points.end())
    return None


def _with_noun(number: Quantity, text: str) -> Quantity:
    noun = _NOUN.match(text, number.end)
    return replace(number, noun=noun[1].lower()) if noun and not _is_stop_word(noun[1]) else number


def _is_stop_word(word: str) -> bool:
    return word.lower() in STOP_WORDS and word not in words("units.measure_words")


def _multiplies(number: Quantity, text: str, end: int) -> bool:
    """Whether the "×" or "times" that ends here makes a factor. Not so in "8×H100", "224×224" or "ran 3 times"."""
    if not number.values[0].is_integer():
        return True
    if cue_before("units.repeats", text, end):
        before, after = _STOP.split(text[max(number.start - 60, 0) : number.start]), _STOP.split(text[end : end + 24])
        changes = cue("direction.any").search(f"{before[-1]} {after[0]}")
        return bool(changes or cue_after("comparison.after_times", text, end))
    return text[end - 1] not in "×xX" or not _SO_MANY_OF.match(text, end)
