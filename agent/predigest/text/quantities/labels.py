"""Digits that are not quantities: those of names, versions, dates, ids, links and pointers."""

import re
from typing import Literal, NamedTuple

from predigest.text.quantities.units import KNOWN_UNIT, MEASURE_WORDS
from predigest.text.terms import STOP_WORDS

MONTHS = ("January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
          "November", "December")  # fmt: skip
MONTH = "(?:" + "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS) + r")(?![a-z])"
LINK = r"(?i:(?:[a-z]{3,5}://|www\.)[^\s<>\"'()\[\]|，\u2018-\u201f\u3000-\u9fff]++)"

_NO_MORE_DIGITS = r"(?![0-9]|[.,][0-9]|\.x\b)"
_RATE_OR_SCALE = "[a-z]{1,12}/|[a-z]{1,2}illion|thousand"
_PLURAL = r"(?!(?:is|was|has|as)\b)[A-Za-z]{1,20}s\b"
_COUNTED = f"[-–~±万亿千{MEASURE_WORDS}]|{KNOWN_UNIT}|{_PLURAL}|{_RATE_OR_SCALE}"
_COUNTS_NOTHING = rf"(?![ ]{{0,16}}(?:{_COUNTED}))"
_NOT_A_NAME = "|".join([*sorted(STOP_WORDS), "around|nearly|roughly|approximately|almost|just|every|less|top|version"])
_YEAR = rf"(?:19|20)[0-9]{{2}}{_NO_MORE_DIGITS}"
_DATE = "|".join(
    [
        rf"{_YEAR}(?:[-/][0-9]{{1,2}}){{1,2}}(?:T[0-9:]{{4,8}})?(?![0-9])",
        rf"{_YEAR}[ ]?[-–~至到][ ]?{_YEAR}(?:[ ]?年|{_COUNTS_NOTHING})",
        rf"{_YEAR}[ ]?年",
        r"[0-9]{1,2}[ ]?月(?:[ ]?[0-9]{1,2}[ ]?[日号])?",
        rf"{MONTH}\.?[ ][0-9]{{1,2}}{_NO_MORE_DIGITS}{_COUNTS_NOTHING}",
        rf"[0-9]{{1,2}}[ ]{MONTH}",
        r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?![0-9])",
        rf"(?<![$=])(?<![$=][ ])(?:19[5-9][0-9]|20[0-3][0-9])(?![A-Za-z]){_NO_MORE_DIGITS}{_COUNTS_NOTHING}",
    ]
)
_POINTER_WORD = r"(?i:tables?|figures?|fig\.|sections?|sec\.|appendix|eq\.|equation|chapter|version|no\.)[ ]?"
_POINTER_SIGN = "(?:[§#第]|(?<![代发列试视])[表图]|版本)[ ]?|[vV]"
_POINTER = "|".join(
    [
        rf"(?:{_POINTER_WORD}|{_POINTER_SIGN})[0-9]++(?:\.[0-9]++)*+(?![%×A-Za-z])",
        r"[0-9]++(?:(?:\.[0-9]++){2,}+|(?:\.[0-9]++)?\.x\b)",
        r"[0-9]{2}(?:0[1-9]|1[0-2])\.[0-9]{4,5}(?:v[0-9]++)?(?![0-9])",
        r"[0-9]++(?:(?:st|nd|rd|th)\b|[ ]?世纪)",
        r"[0-9]{31,}+",
    ]
)
_MORE_OF_NAME = r"[A-Za-z0-9]*+(?:(?:[-_@]|(?<=[0-9])\.(?=[0-9]))[A-Za-z0-9]++)*+"
_NAME = "|".join(
    [
        rf"(?!(?i:sub)-)(?=[A-Za-z][A-Za-z_@-]{{0,40}}[0-9]){_MORE_OF_NAME}",
        rf"(?:[1-4]D(?![a-z])|[0-9]{{1,2}}(?:x[0-9]{{1,3}}B|[A-Z][0-9])){_MORE_OF_NAME}",
        rf"(?!(?i:{_NOT_A_NAME})\b)[a-z]?[A-Z][A-Za-z]{{1,20}}[ ](?:[0-9]{{4}}|1?[0-9](?:\.[0-9])?)"
        rf"(?![A-Za-z]){_NO_MORE_DIGITS}{_COUNTS_NOTHING}",
    ]
)
_OPENS_ENTRY = r"(?:(?<![^\n，。:;,])|(?<=[.:;,][ ])|(?<=and[ ]))"
_MARKER = rf"(?<!\S)\([1-9]\)|{_OPENS_ENTRY}\(?[1-9]\)|(?<![^\n。;])[1-9][0-9]?(?:\.(?!\S)|、)"
_PART = re.compile(r"(?:0(?=[0-9]))*+([a-z]+|[0-9]+(?:\.[0-9]+)*)")

LABEL = (
    rf"(?<![A-Za-z0-9])(?:(?P<link>{LINK})|(?P<marker>{_MARKER})|(?P<date>{_DATE})|(?P<pointer>{_POINTER})"
    rf"|(?P<name>{_NAME}))"
)
"""One label, in folded text. The group that matches is its kind."""

LabelKind = Literal["link", "marker", "date", "pointer", "name"]
"""A pointer is a version, an id, an ordinal, or a place in a text. A marker numbers the entries of a list."""


class Label(NamedTuple):
    start: int
    end: int
    text: str
    kind: LabelKind


def parts_of(text: str) -> list[str]:
    """Runs of letters and of digits, so that "LLaMA3-8B" and "Llama 3 8b" have the same parts."""
    return _PART.findall(text.lower())
