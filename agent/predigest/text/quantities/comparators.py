"""What a sentence compares with."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.text.clauses import PUNCTUATION
from predigest.text.lang import cue, pattern, words
from predigest.text.language import UNSPACED_LETTER
from predigest.text.matching import captured, cue_after, cue_before, one_of

_LONGEST = 80
_ENDS_PHRASE = re.compile(rf"{PUNCTUATION}|\.(?![A-Za-z0-9])|[0-9.]+[ ]?[%×]|{pattern('comparison.ends_phrase')}")
_LEFT_OVER = re.compile(one_of((*words("grammar.possessive"), *words("comparison.left_over"))) + "$")
_RIVALS_LEVEL = re.compile(
    rf"{pattern('comparison.versus')}[ ](?:[a-z]{{4,7}}[ ])?[-~]?[0-9][0-9.,]*+[ ]?"
    rf"(?P<unit>\S{{1,12}})[ ]{pattern('comparison.for')}[ ]"
)


class Comparator(NamedTuple):
    start: int
    phrase: str


def comparators_in(sentence: str) -> Iterator[Comparator]:
    """Those that a cue word brings in: "than X", "compared with X"."""
    for match in cue("comparison.enclosed").finditer(sentence):
        yield Comparator(match.start(), captured(match))
    for match in cue("comparison.than").finditer(sentence):
        phrase = phrase_at(sentence, match.end())
        if phrase and not cue_after("comparison.no_comparison", f"{match[0]} {phrase}"):
            yield Comparator(match.start(), phrase)


def comparator_beside(sentence: str, start: int, end: int) -> str | None:
    """The one that a ratio names with no cue word: "2× Foo's", "twice the speed of Foo"."""
    if before := cue_before("comparison.before_a_ratio", sentence, start):
        return captured(before)
    if not sentence.startswith(" ", end):
        return None
    if after := cue_after("comparison.after_a_ratio", sentence, end):
        return phrase_at(sentence, after.end()) or None
    return (phrase_at(sentence, end) or None) if cue_after("comparison.name_alone", sentence, end) else None


def rival_after(rest: str, unit: str | None) -> str | None:
    """The one whose own level follows a level, in the `rest` of the sentence: "93%, compared with 71% for Foo"."""
    match = _RIVALS_LEVEL.search(rest, 0, 2 * _LONGEST) if unit else None
    if not match or match["unit"] != unit:
        return None
    is_a_later_figures = re.search(rf"[0-9][ ]?{re.escape(match['unit'])}|;", rest[: match.start()])
    return None if is_a_later_figures else phrase_at(rest, match.end()) or None


def phrase_at(sentence: str, start: int) -> str:
    """The noun phrase that starts at a position."""
    phrase = sentence[start : start + _LONGEST]
    opening = cue_after("comparison.opens_phrase", phrase)
    phrase = _ENDS_PHRASE.split(phrase[opening.end() if opening else 0 :].lstrip(" "), maxsplit=1)[0]
    # Where no blank ends the phrase, its verb does.
    verbs = (verb.start() for verb in cue("direction.any").finditer(phrase) if UNSPACED_LETTER.match(verb[0]))
    return _LEFT_OVER.sub("", phrase[: next(verbs, None)].strip()).strip()
