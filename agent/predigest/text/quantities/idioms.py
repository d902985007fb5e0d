"""Amounts that are said without a plain numeral: "halves", "two thirds", 翻倍, 一个半小时."""

import re
from collections.abc import Callable

from predigest.text.quantities.numerals import read_numeral
from predigest.text.quantities.units import FACTOR, PERCENT, Unit, unit_at

_PARTS = {"third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "tenth": 10}
_PARTS |= {"twentieth": 20, "thirtieth": 30, "fortieth": 40, "fiftieth": 50, "hundredth": 100, "thousandth": 1000}
_PART = "|".join(_PARTS)
_FEW = "a|an|one|two|three|four|five|nine"
_COUNT = "one|two|three|four|five|six|seven|eight|nine|ten"
_PERIOD = "second|minute|hour|day|week|month|year"
_DIVIDED = f"{_PERIOD}|(?:percentage[ ])?point"
_HOUR = Unit("h", "time", 3600)
_HAN_NUMBER = "[一二两三四五六七八九十百千]{1,4}"
_AS_A_SHARE = r"(?=[ ](?:of|the|its|their|as|less|fewer|more|[a-z]+er)\b|[,.;]|$)"
_THE = r"(?=[ ](?:the|that|its|their)\b)"

Reading = tuple[float, Unit]


def _number(spelling: str | None) -> float:
    return 1 if not spelling or spelling.lower() in ("a", "an") else read_numeral(spelling).value


def _unit(word: str) -> Unit:
    found = unit_at("分钟" if word == "分" else word.lower(), 0)
    return found[0] if found else Unit("", "count")


def _and_a_half(whole: str | None, unit: str) -> Reading:
    return (_number(whole) if whole else 0) + 0.5, _unit(unit)


# Each pattern's groups are the arguments of its function.
_IDIOMS: dict[str, Callable[..., Reading]] = {
    rf"half[ ]an?[ ]({_DIVIDED})": lambda period: _and_a_half(None, period),
    rf"({_COUNT})[ ]and[ ]a[ ]half[ ]([a-z]+s)": _and_a_half,
    rf"(?:an?[ ])?({_PERIOD})[ ]and[ ]a[ ]half": lambda period: _and_a_half("a", period),
    rf"({_FEW})[ -]({_PART})s?[ ]of[ ]an?[ ]({_DIVIDED})": lambda n, part, period: (
        _number(n) / _PARTS[part.lower()],
        _unit(period),
    ),
    rf"({_FEW})[ ]hours?[ ]and[ ](a|three)[ ]quarters?": lambda whole, n: (_number(whole) + _number(n) / 4, _HOUR),
    rf"({_COUNT})[ ](?:in|out[ ]of)[ ](?:every[ ])?({_COUNT}|twenty|fifty)": lambda n, whole: (
        100 * _number(n) / _number(whole),
        PERCENT,
    ),
    rf"(?:({_HAN_NUMBER})个)?半个?(小时|分钟|秒|天|年)": _and_a_half,
    rf"({_HAN_NUMBER})(分|天|年|倍)半钟?": _and_a_half,
    r"([一二两三四五六七八九])成([一二三四五六七八九半])(?![十百千万个])": lambda tens, ones: (
        10 * _number(tens) + (5 if ones == "半" else _number(ones)),
        PERCENT,
    ),
    r"half[ ]a[ ](million|billion)": lambda scale: (_number(scale) / 2, Unit("", "count")),
    r"halv(?:es|ed|ing|e)|(?<!first[ -])(?<!second[ -])(?<!the[ ])half(?!-|[ ]precision)|减半|一半|半数": lambda: (
        50,
        PERCENT,
    ),
    rf"twice|doubl(?:es|ed|ing)|double{_THE}|(?<=than[ ])double|翻了?一?[倍番]|加倍|(?<![十点])一倍": lambda: (
        2,
        FACTOR,
    ),
    rf"tripl(?:ed|ing)|triples?{_THE}|(?<!of[ ])triples(?=[ ][a-z]{{5}})": lambda: (3, FACTOR),
    r"quadrupl(?:es|ed|ing)|翻了?两番": lambda: (4, FACTOR),
    rf"({_FEW})[ ]orders?[ ]of[ ]magnitude": lambda n: (10 ** _number(n), FACTOR),
    r"([一两二三四五1-5])[ ]?个数量级": lambda n: (10 ** _number(n), FACTOR),
    rf"({_FEW})[- ]({_PART})s?{_AS_A_SHARE}": lambda n, part: (100 * _number(n) / _PARTS[part.lower()], PERCENT),
    rf"(?!百分)({_HAN_NUMBER}万?|万)分之({_HAN_NUMBER})": lambda whole, n: (100 * _number(n) / _number(whole), PERCENT),
    r"(?<![0-9./])1/([2-9]|[1-9][0-9]{1,2})(?![0-9/]|\.[0-9])": lambda whole: (100 / _number(whole), PERCENT),
}

IDIOM = "(?<![A-Za-z](?=[A-Za-z]))(?i:" + "|".join(_IDIOMS) + ")(?!(?<=[A-Za-z])[A-Za-z])"
"""One idiom, in folded text."""


def read_idiom(text: str, start: int) -> Reading:
    """The value and unit of the match of `IDIOM` at a position."""
    matches = ((re.compile(pattern, re.IGNORECASE).match(text, start), read) for pattern, read in _IDIOMS.items())
    value, unit = next(read(*match.groups()) for match, read in matches if match)
    return float(value), unit
