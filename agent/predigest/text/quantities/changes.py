"""Telling the size of a change ("falls by 40%") from a level ("falls to 40%"), and which way the change went."""

import re
from typing import TYPE_CHECKING, cast

from predigest.text.cues import ABOUT, ABOVE, BELOW, CEILING, CLAUSE_BREAK, DIRECTION, Direction

if TYPE_CHECKING:
    from predigest.text.quantities.scanning import Quantity

_REACH = 120
_FILLER = "|".join(
    [cue.pattern for cue in (CEILING, ABOUT, ABOVE, BELOW)] + [r"\b(?:an?|average|factor[ ]of|on)\b|平均|[了可达 ]"]
)
_FILLERS_AT_END = re.compile(rf"(?:{_FILLER})++$", re.IGNORECASE)
_LEVEL = re.compile(
    r"(?:\b(?:to|from|than|at|with|only|reach[a-z]*|achiev[a-z]*)|(?<!幅)[为是]|[到至从由的=→>])$", re.IGNORECASE
)
_BY = re.compile(r"\bby(?:[ ]+an[ ]average[ ]of)?$")
_SHORT_WAY_BACK = re.compile(r"[ ]*(?:[A-Za-z-]+[ ]*){0,2}+|[^A-Za-z]{0,6}")
_SHORT_WAY_ON = re.compile(
    r"[ ]*(?!of\b|in\b|on\b|with\b|to\b|by\b)(?:[A-Za-z-]+[ ]+){0,2}|[ ]*(?:以上|左右)?的[^0-9]{0,8}"
)
_GOES_TO = re.compile(r"了?[到至为]|[ ]to[ ][0-9]")
_LISTED = re.compile(r"[ ,，、/]{0,20}+(?:and|or|和|与|及|to)?[ ]{0,20}")
_ONCE_MORE = re.compile(r";[^;,]{1,40},[ ]by[ ]")
"""A second gain that leaves out its verb: "it falls by 9%; against Foo, by 4%"."""
_ABOVE_OR_BELOW = re.compile(r"[ ](?:above|(?P<below>below))\b(?![ ][0-9])")
FORMERLY = re.compile(
    r"[^,;()0-9]{0,50}?(?:(?:,[ ]|[ ]\()(?:(?:up|down)[ ]from|was|previously)|[ ]instead[ ]of)[ ](?=[$~0-9])"
)
"""What leads from a level to the one before it: "15 sites, up from 10"."""
_SENTENCE_END = re.compile(r"[.!?][ ]|[。;\n]")


def direction_of(folded: str, quantity: "Quantity", previous: "Quantity | None" = None) -> Direction | None:
    """None when the quantity is a level, or when its wording does not say."""
    start, end = quantity.start, quantity.end
    if own := DIRECTION.search(folded, start, end):
        return _named(own)
    if folded[start] in "+-":
        return "up" if folded[start] == "+" else "down"
    if FORMERLY.match(folded, end):
        return None
    if beside := _ABOVE_OR_BELOW.match(folded, end):
        return "down" if beside["below"] else "up"
    if after := _direction_after(folded, end):
        return after
    if previous and previous.dimension == quantity.dimension and _LISTED.fullmatch(folded, previous.end, start):
        return previous.direction
    if previous and previous.direction and _ONCE_MORE.fullmatch(folded, previous.end, start):
        return previous.direction
    return _direction_before(folded, quantity)


def _direction_after(folded: str, end: int) -> Direction | None:
    """As in "40% less", "a 40% latency reduction" and 40% 的延迟降低."""
    cue = DIRECTION.search(folded, end, end + 60)
    if not cue or not _SHORT_WAY_ON.fullmatch(folded, end, cue.start()):
        return None
    is_verb = (cue[0].endswith(("ing", "ed")) and cue[0] != "saving") or _GOES_TO.match(folded, cue.end())
    return None if is_verb or len(cue[0]) == 1 or CLAUSE_BREAK.search(folded, end, cue.start()) else _named(cue)


def _direction_before(folded: str, quantity: "Quantity") -> Direction | None:
    """As in "cuts the latency by 40%", "a gain of 40%" and 延迟降低了 40%."""
    start = quantity.start
    reach = max(start - _REACH, 0)
    cues = [cue for cue in DIRECTION.finditer(folded, reach, start + 1) if cue.end() <= start]
    if not cues or _SENTENCE_END.search(folded, cues[-1].end(), start):
        return None
    between = _FILLERS_AT_END.sub("", folded[cues[-1].end() : start])
    if _BY.search(between):
        return _named(cues[-1])
    if CLAUSE_BREAK.search(between) or (not between and cues[-1][0].endswith("于")):
        return None
    is_near = _SHORT_WAY_BACK.fullmatch(between) and not _LEVEL.search(between)
    return _named(cues[-1]) if is_near or quantity.dimension == "factor" else None


def _named(cue: re.Match[str]) -> Direction:
    return cast(Direction, cue.lastgroup)
