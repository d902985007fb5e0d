"""Telling the size of a change ("falls by 40%") from a level ("falls to 40%"), and which way the change went."""

import re
from typing import cast, get_args

from predigest.text.clauses import CLAUSE_BREAK
from predigest.text.lang import cue, pattern
from predigest.text.matching import cue_after, cue_before
from predigest.text.quantities.bounds import MARKS
from predigest.text.quantities.quantity import Direction, Quantity

OPPOSITE: dict[Direction, Direction] = {"up": "down", "down": "up", "better": "worse", "worse": "better"}
FORMERLY = re.compile(rf"[^,;()0-9]{{0,50}}?(?:,[ ]|[ ]\(?){pattern('direction.formerly')}[ ](?=[$~0-9])")
"""What leads from a level to the one before it: "15 sites, up from 10"."""

_DIRECTION = re.compile("|".join(f"(?P<{way}>{pattern(f'direction.{way}')})" for way in get_args(Direction)), re.I)
_FILLERS_AT_END = re.compile(
    f"(?:{'|'.join(MARKS.values())}|{pattern('bounds.ceiling', 'direction.filler')}| )++$", re.I
)
_SHORT_WAY_BACK = re.compile(r"[ ]*(?:[A-Za-z-]+[ ]*){0,2}+|[^A-Za-z]{0,6}")
_SHORT_WAY_ON = re.compile(
    rf"[ ]*(?:(?!{pattern('direction.breaks_off')})(?:[A-Za-z-]+[ ]+){{0,2}}|{pattern('direction.leads_on')})"
)
_LISTED = re.compile(rf"[ ,，、/]{{0,20}}+{pattern('grammar.and', 'direction.listed')}?[ ]{{0,20}}")
_SENTENCE_ENDS = (". ", "! ", "? ", "。", ";", "\n")
_REACH = 120


def direction_of(folded: str, quantity: Quantity, previous: Quantity | None = None) -> Direction | None:
    """Which way a change went. None when the quantity is a level, or when its wording does not say."""
    start, end = quantity.start, quantity.end
    if own := _DIRECTION.search(folded, start, end):
        return _named(own)
    if folded[start] in "+-":
        return "up" if folded[start] == "+" else "down"
    if FORMERLY.match(folded, end):
        return None
    if after := _direction_after(folded, end):
        return after
    if previous and previous.dimension == quantity.dimension and _LISTED.fullmatch(folded, previous.end, start):
        return previous.direction
    return _direction_before(folded, quantity)


def _direction_after(folded: str, end: int) -> Direction | None:
    """As in "40% less", "40% above Foo" and "a 40% latency reduction"."""
    if cue_after("direction.above", folded, end):
        return "up"
    if cue_after("direction.below", folded, end):
        return "down"
    word = _DIRECTION.search(folded, end, end + 60)
    if not word or not _SHORT_WAY_ON.fullmatch(folded, end, word.start()):
        return None
    is_verb = cue("direction.verb").fullmatch(word[0]) or cue_after("direction.goes_to", folded, word.end())
    return None if is_verb or CLAUSE_BREAK.search(folded, end, word.start()) else _named(word)


def _direction_before(folded: str, quantity: Quantity) -> Direction | None:
    """As in "cuts the latency by 40%" and "a gain of 40%"."""
    start = quantity.start
    found = [word for word in _DIRECTION.finditer(folded, max(start - _REACH, 0), start + 1) if word.end() <= start]
    if not found or any(stop in folded[found[-1].end() : start] for stop in _SENTENCE_ENDS):
        return None
    word = found[-1]
    between = _FILLERS_AT_END.sub("", folded[word.end() : start])
    return _named(word) if _gives_its_size(word[0], between, quantity) else None


def _gives_its_size(word: str, between: str, quantity: Quantity) -> bool:
    """Whether a quantity is the size of the change that a word before it names."""
    if cue_before("direction.by", between):
        return True
    if not between:
        return not cue_before("direction.threshold", word)
    if CLAUSE_BREAK.search(between):
        return False
    is_level = between.endswith(("=", "→", ">")) or cue_before("direction.level", between)
    return quantity.dimension == "factor" or bool(_SHORT_WAY_BACK.fullmatch(between) and not is_level)


def _named(word: re.Match[str]) -> Direction:
    return cast(Direction, word.lastgroup)
