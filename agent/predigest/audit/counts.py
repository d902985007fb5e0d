"""The counts that a line states: "20 cards", "净增 6 件", "Net-new (4)"."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from predigest.audit import wording
from predigest.text.quantities.numerals import read_numeral

Counted = Literal["papers", "files", "things"]

_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|twenty"
_WRITTEN = rf"(?<![\w.§#/×~–-])(?<![0-9][:,])(?:[0-9]{{1,4}}|{_WORDS})(?![\w%+]|[.,:-][0-9])"
NUMBER = re.compile(rf"{_WRITTEN}|(?<![这每同])[两二三四五六七八九十]{{1,3}}(?=[件条张篇个份项])", re.I | re.ASCII)

_NOUNS: dict[Counted, str] = {
    "papers": "papers?|preprints?|cards?|ids?|identifiers?|卡|论文|文献|编号|arxiv(?! ?:)",
    "files": "files?|notes?|sources?|briefs?|文件|笔记|来源|简报",
    "things": "items?|increments?|entries|entry|rows?|updates?|findings?|additions?|new|main|adjacent",
}
_NOUN = "|".join(f"(?P<{kind}>{words})" for kind, words in _NOUNS.items())
_MEASURE = re.compile(" ?([件条张篇个份项])(?![月套]|小时|百分|版本)")
_MEASURED: dict[str, Counted] = {"张": "papers", "篇": "papers", "份": "files"}
_CHINESE_NOUN = re.compile(rf"[^0-9(),;:。·+/]{{0,8}}?(?:{_NOUN})(?![a-z_])", re.IGNORECASE)
_ADJECTIVE = r" (?!(?:of|in|on|for|from|to|and|days?|hours?)\b)[a-z-]{2,16}"
_ENGLISH_NOUN = re.compile(rf"(?:{_ADJECTIVE}){{0,3}} (?:{_NOUN})\b", re.IGNORECASE)
_OPENS = r"(?<=[(:=共])|(?<=[:=共] )|(?<=total )"
_BARE = re.compile(rf"(?:{_OPENS})[0-9]{{1,3}}(?: in all| (?:in )?total| altogether| today)? ?(?:[(),;]|\.?$)")


class Count(NamedTuple):
    value: int
    start: int
    end: int
    counted: Counted


def value_of(number: str) -> int:
    return int(read_numeral(number).value)


def counts_in(text: str) -> Iterator[Count]:
    """Exact counts of a brief's own kinds of thing. A number with no noun is one after a colon or in brackets."""
    for number in NUMBER.finditer(text):
        start, end = number.span()
        last_word = text[max(start - 12, 0) : start].rstrip()
        if any(cue.end() == len(last_word) for cue in wording.INEXACT.finditer(last_word)):
            continue
        measure = _MEASURE.match(text, end)
        noun = _CHINESE_NOUN.match(text, measure.end()) if measure else _ENGLISH_NOUN.match(text, end)
        if noun:
            yield Count(value_of(number[0]), start, noun.end(), next(kind for kind in _NOUNS if noun[kind]))
        elif measure:
            yield Count(value_of(number[0]), start, measure.end(), _MEASURED.get(measure[1], "things"))
        elif _BARE.match(text, start):
            yield Count(value_of(number[0]), start, end, "things")
