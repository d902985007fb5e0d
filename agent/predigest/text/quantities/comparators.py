"""What a sentence compares with."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.text import cues

_LONGEST = 80
_ENDS_PHRASE = re.compile(
    r"(?<![0-9]),|,(?![0-9])|[，;:。()|!?\n]|\.(?![A-Za-z0-9])"
    r"|[ ](?:on|in|at|with|without|for|by|when|while|under|across|using|but|is|are|we|which|that|to|from)\b"
    r"|(?<!who)[ ](?:was|were)\b"
    r"|[ ]and[ ]+(?=[a-z0-9~])|[在时]|[上下](?![下文])|可|能|最[高多]|平均|实现|相比|[ ]?[0-9.]+[ ]?(?:%|×|倍)",
)
_OF_WHICH = re.compile(
    r"(?:[是为到达有]|相当于|不足)(?P<phrase>[^是为到达，,;。()]{1,30}?)(?:\([^()]{0,30}\))?[ ]?的[ ]?[约近]?[ ]?$"
)
_COMPARED_WITH = re.compile(r"[与和跟同](?P<phrase>[^与，,;。]{1,40}?)(?:相比|相较|比较|对比)")
_OF_A_NAME = r"of[ ](?:the[ ])?(?=[\w.-]+['’]s)|the[ ](?:[\w-]+[ ]){1,3}of[ ]"
_A_NAME_ALONE = r"(?=[a-z]?[A-Z][\w.-]*(?:['’]s|[ ](?:on|at|in)\b|[,.;]|$))"
_RIGHT_AFTER = re.compile(rf"[ ]+(?:(?:above|below)[ ]|{_OF_A_NAME}|{_A_NAME_ALONE})")
_AN_AMOUNT = re.compile(
    r"(?:an?[ ]|the[ ])?[~0-9]+(?![0-9]*-bit)|(?:two|three|four|five|six|ten|time|all|long|multiple)\b"
    r"|(?:an?|the)[ ](?:[a-z]+[ ])?(?:year|month|week|day|period|course)s?\b"
)
_RIVALS_LEVEL = re.compile(
    r"\b(?:compared[ ](?:with|to)|versus|vs\.?|against)[ ](?:[a-z]{4,7}[ ])?[-~]?[0-9][0-9.,]*+[ ]?"
    r"(?P<unit>\S{1,12})[ ](?:for|with)[ ]"
)


class Comparator(NamedTuple):
    start: int
    phrase: str


def comparators_in(sentence: str) -> Iterator[Comparator]:
    """Those that a cue word brings in: "than X", "compared with X", 比 X, 与 X 相比."""
    for match in _COMPARED_WITH.finditer(sentence):
        yield Comparator(match.start(), match["phrase"].strip())
    for cue in cues.COMPARATOR_AFTER.finditer(sentence):
        phrase = _phrase_at(sentence, cue.end())
        if phrase and not (cue[0].lower() == "over" and _AN_AMOUNT.match(phrase)):
            yield Comparator(cue.start(), phrase)


def comparator_beside(sentence: str, start: int, end: int) -> str | None:
    """The one that a ratio names with no cue word: "2× Foo's", "twice the speed of Foo", 是 Foo 的 2 倍."""
    if before := _OF_WHICH.search(sentence, max(start - _LONGEST, 0), start):
        return before["phrase"].strip()
    after = _RIGHT_AFTER.match(sentence, end)
    return (_phrase_at(sentence, after.end()) or None) if after else None


def rival_after(rest: str, unit: str | None) -> str | None:
    """The one whose own level follows a level, in the `rest` of the sentence: "93%, compared with 71% for Foo"."""
    match = _RIVALS_LEVEL.search(rest, 0, 2 * _LONGEST) if unit else None
    if (
        not match
        or match["unit"] != unit
        or re.search(rf"[0-9][ ]?{re.escape(match['unit'])}|;", rest[: match.start()])
    ):
        return None
    return _phrase_at(rest, match.end()) or None


def _phrase_at(sentence: str, start: int) -> str:
    phrase = re.sub("^ +(?:that of|those of|with|on)? *", "", sentence[start : start + _LONGEST])
    if end := _ENDS_PHRASE.search(phrase):
        phrase = phrase[: end.start()]
    verb = next((cue for cue in cues.DIRECTION.finditer(phrase) if not cue[0].isascii()), None)
    return re.sub("['’]s$|[的只还要]$", "", phrase[: verb.start() if verb else None].strip()).strip()
