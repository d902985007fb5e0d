"""Digits that are not quantities: those of names, versions, dates, ids, links and pointers."""

import re
from typing import Literal, NamedTuple

from predigest.text.dates import MONTH
from predigest.text.lang import pattern, words
from predigest.text.language import UNSPACED
from predigest.text.matching import any_case, one_of
from predigest.text.quantities.units import KNOWN_UNIT, MEASURE_WORD
from predigest.text.terms import STOP_WORDS

_LINK = rf"(?i:[a-z]{{3,5}}://|www\.)[^\s<>\"'()\[\]|，\u2018-\u201f\u3000-\u303f{UNSPACED}]++"

_NO_MORE_DIGITS = r"(?![0-9]|[.,][0-9]|\.x\b)"
_COUNTED = f"[-–~±]|{MEASURE_WORD}|{KNOWN_UNIT}|[a-z]{{1,12}}/|{any_case('grammar.plural', 'numerals.large')}"
_COUNTS_NOTHING = rf"(?![ ]{{0,16}}(?:{_COUNTED}))"

_YEAR = rf"(?:19|20)[0-9]{{2}}{_NO_MORE_DIGITS}"
_YEAR_MARK, _MONTH_MARK, _DAY_MARK = (f"[ ]?{pattern(f'dates.{part}')}" for part in ("year", "month", "day"))
_DATES = (
    rf"{_YEAR}(?:[-/][0-9]{{1,2}}){{1,2}}(?:T[0-9:]{{4,8}})?(?![0-9])",
    rf"{_YEAR}[ ]?(?:[-–~]|{pattern('dates.until')})[ ]?{_YEAR}(?:{_YEAR_MARK}|{_COUNTS_NOTHING})",
    rf"{_YEAR}{_YEAR_MARK}",
    rf"[0-9]{{1,2}}{_MONTH_MARK}(?:[ ]?[0-9]{{1,2}}{_DAY_MARK})?",
    rf"{MONTH}\.?[ ][0-9]{{1,2}}{_NO_MORE_DIGITS}{_COUNTS_NOTHING}",
    rf"[0-9]{{1,2}}[ ]{MONTH}",
    r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?![0-9])",
    rf"(?<![$=])(?<![$=][ ])(?:19[5-9][0-9]|20[0-3][0-9])(?![A-Za-z]){_NO_MORE_DIGITS}{_COUNTS_NOTHING}",
)

_PLACE = rf"(?:(?:{any_case('pointers.place')}|[§#])[ ]?|[vV])[0-9]++(?:\.[0-9]++)*+(?![%×A-Za-z])"
_VERSION = r"[0-9]++(?:(?:\.[0-9]++){2,}+|(?:\.[0-9]++)?\.x\b)"
_ARXIV_ID = r"[0-9]{2}(?:0[1-9]|1[0-2])\.[0-9]{4,5}(?:v[0-9]++)?(?![0-9])"
_ORDINAL = rf"[0-9]++[ ]?{pattern('pointers.ordinal')}"
_POINTERS = (_PLACE, _VERSION, _ARXIV_ID, _ORDINAL, "[0-9]{31,}+")

_MORE_OF_NAME = r"[A-Za-z0-9]*+(?:(?:[-_@]|(?<=[0-9])\.(?=[0-9]))[A-Za-z0-9]++)*+"
_NO_NAME = one_of(sorted(STOP_WORDS.union(words("names.never_numbered"))))
_LETTERS_FIRST = rf"(?!{any_case('bounds.prefix')}-)(?=[A-Za-z][A-Za-z_@-]{{0,40}}[0-9]){_MORE_OF_NAME}"
_DIGITS_FIRST = rf"(?:[1-4]D(?![a-z])|[0-9]{{1,2}}(?:x[0-9]{{1,3}}B|[A-Z][0-9])){_MORE_OF_NAME}"
_WORD_AND_NUMBER = (
    rf"(?=[a-z]?[A-Z])(?!(?i:{_NO_NAME})\b)[a-z]?[A-Z][A-Za-z]{{1,20}}[ ](?:[0-9]{{4}}|1?[0-9](?:\.[0-9])?)"
    rf"(?![A-Za-z]){_NO_MORE_DIGITS}{_COUNTS_NOTHING}"
)

_AFTER_AND = "|".join(f"(?<={word}[ ])" for word in words("grammar.and"))
_OPENS_ENTRY = rf"(?=[(1-9])(?:(?<![^\n，。:;,])|(?<=[.:;,][ ])|{_AFTER_AND})"
_MARKERS = (r"(?<!\S)\([1-9]\)", rf"{_OPENS_ENTRY}\(?[1-9]\)", r"(?<![^\n。;])[1-9][0-9]?(?:\.(?!\S)|、)")

LabelKind = Literal["link", "marker", "date", "pointer", "name"]
"""A pointer is a version, an id, an ordinal, or a place in a text. A marker numbers the entries of a list."""
_FORMS: dict[LabelKind, tuple[str, ...]] = {
    "link": (_LINK,),
    "marker": _MARKERS,
    "date": _DATES,
    "pointer": _POINTERS,
    "name": (_LETTERS_FIRST, _DIGITS_FIRST, _WORD_AND_NUMBER),
}
LABEL = "(?<![A-Za-z0-9])(?:{})".format("|".join(f"(?P<{kind}>{'|'.join(forms)})" for kind, forms in _FORMS.items()))
"""A pattern for one label, in folded text. The group that matches is its kind."""

_PART = re.compile(r"(?:0(?=[0-9]))*+([a-z]+|[0-9]+(?:\.[0-9]+)*)")


class Label(NamedTuple):
    start: int
    end: int
    text: str
    kind: LabelKind


def parts_of(text: str) -> list[str]:
    """Runs of letters and of digits, so that "LLaMA3-8B" and "Llama 3 8b" have the same parts."""
    return _PART.findall(text.lower())
