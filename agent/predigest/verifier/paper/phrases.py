"""Cuts the comparator of a gain from its sentence, whole, or not at all: half a name is often another baseline's."""

import re
from collections.abc import Sequence

from predigest.text.lang import cue
from predigest.text.matching import cue_after, cue_before
from predigest.text.mentions import mentions_in
from predigest.text.prose import read_prose
from predigest.text.quantities.comparators import comparators_in, phrase_at
from predigest.text.quantities.figures import Figure
from predigest.text.terms import topic_of
from predigest.verifier.meaning.likeness import key_terms
from predigest.verifier.paper.neighbours import AND, run_up_to

_LONGEST = 100
_SHORTEST_NAME = 3
_GLOSS = re.compile(r"[ ]?\([^()]{1,60}\)")
_APPOSITION = re.compile(r",(?:[ ][^ ,]{1,30}){1,5}(?=,)")


def comparator_of(given: Figure, figures: Sequence[Figure], *, is_gain: bool) -> str:
    """`figures` are those of its sentence. Empty where there is none, or a doubt."""
    return _before_by(run_up_to(given, figures)) or _after_a_cue(given, is_gain=is_gain)


def says_which(phrase: str, claim: str) -> bool:
    """Whether a comparator says more than "the baseline" or "expected", and more than the claim does."""
    is_specific = has_a_name(phrase) or (bool(topic_of(phrase)) and not _is_vague(phrase))
    return is_specific and not key_terms(phrase) <= key_terms(claim)


def has_a_name(phrase: str) -> bool:
    return any(len(mention.name) >= _SHORTEST_NAME for mention in mentions_in(f", {phrase}"))


def _before_by(listed: Sequence[Figure]) -> str:
    """For the last of these, what stands between the comparing word and "by": "beats Foo by 3% and Bar by 5%"."""
    before = listed[0].before
    by = cue_before("direction.by", before)
    if not by or not (cues := list(cue("comparison.than").finditer(before, 0, by.start()))):
        return ""
    phrase = before[cues[-1].end() : by.start()].strip()
    names = AND.split(phrase)
    if cue("direction.by").search(phrase):
        phrase = names[-1] if has_a_name(names[-1].partition(" ")[0]) else ""
    elif listed[-1].is_listed and len(names) > 1:
        phrase = "".join(names[len(listed) - 1 : len(listed)])
    # A verb or a comma shows that the comparator ended earlier: "compared with Foo, it cuts the latency by 3%".
    runs_on = len(phrase) > _LONGEST or "," in _GLOSS.sub("", phrase) or cue("direction.any").search(phrase)
    return "" if runs_on else phrase


def _after_a_cue(given: Figure, *, is_gain: bool) -> str:
    starts = {found.phrase: found.start for found in comparators_in(given.sentence)}
    phrase = given.baseline or (next(iter(starts), "") if is_gain else "")
    # With several in the sentence, only one in the figure's own clause is surely its own.
    is_one_of_many = len(starts) > 1 and phrase.partition(" ")[0] not in given.tail
    if not phrase or is_one_of_many or (given.is_listed and AND.search(phrase)):
        return ""
    start = starts.get(phrase, 0)
    rest = given.sentence[start:].partition(phrase)[2]
    more = _going_on(phrase, rest)
    is_another_gains = start < len(given.before) and cue_after("direction.by", rest, len(more))
    return "" if is_another_gains else phrase + more


def _going_on(phrase: str, rest: str) -> str:
    """The words after a comparator that say which one it is: "Foo without a cache", "the best baseline (Foo)"."""
    if variant := cue_after("comparison.variant", phrase + rest, len(phrase)):
        more = phrase_at(phrase + rest, variant.end())
        return f"{variant[0]} {more}" if more and not _tells_a_result(more) else ""
    gloss = _GLOSS.match(rest) or _APPOSITION.match(rest)
    if not gloss or not has_a_name(gloss[0]) or _tells_a_result(gloss[0]):
        return ""
    return gloss[0] if _is_vague(phrase) or not has_a_name(phrase) else ""


def _tells_a_result(words: str) -> bool:
    return bool(cue("direction.any").search(words)) or any(f.quantity.is_ratio for f in read_prose(words).figures)


def _is_vague(phrase: str) -> bool:
    return bool(cue("comparison.baseline", "comparison.unnamed").search(phrase))
