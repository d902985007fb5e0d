"""What a paper measures a figure against, where one sentence or one table leaves no doubt."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from predigest.papers.pieces import Piece
from predigest.text.glossary import gist
from predigest.text.lang import cue
from predigest.text.matching import cue_after, cue_before
from predigest.text.mentions import mentions_in
from predigest.text.prose import read_prose
from predigest.text.quantities.comparators import comparators_in, phrase_at
from predigest.text.quantities.figures import Figure
from predigest.text.terms import topic_of
from predigest.verifier.meaning.likeness import key_terms
from predigest.verifier.paper.cells import cell_of
from predigest.verifier.paper.figures import Holder, figures_in
from predigest.verifier.paper.neighbours import AND, are_joined, like_figures

_LONGEST = 100
_SHORTEST_NAME = 3
_AS_LIKELY = 0.6
"""Of the best holder's fit. The same gain may stand in the abstract without its comparator, and later with it."""
_GLOSS = re.compile(r"[ ]?\([^()]{1,60}\)")
_APPOSITION = re.compile(r",(?:[ ][^ ,]{1,30}){1,5}(?=,)")


class Compared(NamedTuple):
    said: Figure
    phrase: str
    piece: Piece
    """It holds the figure and the phrase."""


def comparators_of(sure: Mapping[Figure, Sequence[Holder]]) -> Iterator[Compared]:
    """For each figure that the claim gives without its comparator. Only a name is taken from a lesser holder."""
    for said, holders in sure.items():
        likely = (holder for holder in holders if holder.fit >= _AS_LIKELY * holders[0].fit)
        found = [one for holder in likely for one in _in_prose(said, holder) if _is_news(one.phrase, said)]
        named = [one for one in found if _has_a_name(one.phrase)]
        yield from (named or [one for one in found if one.piece.holds(holders[0].piece)])[:1]
    for said, other in itertools.pairwise(sure):
        if cue_before("comparison.versus", other.before) and not said.baseline:
            yield from _in_a_table(said, sure[said], sure[other])


def compared_otherwise(said: Figure, claimed: Sequence[Figure], holders: Sequence[Holder]) -> Compared | None:
    """The paper's comparator, if the claim names another one, or has it for the winner."""
    theirs = [one for holder in holders for one in _in_prose(said, holder) if _has_a_name(one.phrase)]
    own = _in_its_sentence(said, [f for f in claimed if f.offset == said.offset], is_gain=False) or said.baseline or ""
    if _has_a_name(own):
        return theirs[0] if theirs and all(_names(own).isdisjoint(_names(one.phrase)) for one in theirs) else None
    subject = _names(said.subject or "")
    return theirs[0] if theirs and subject and all(_names(one.phrase) == subject for one in theirs) else None


def says_which(phrase: str, claim: str) -> bool:
    """Whether a comparator says more than "the baseline" or "expected", and more than the claim does."""
    is_specific = _has_a_name(phrase) or (bool(topic_of(phrase)) and not _is_vague(phrase))
    return is_specific and not key_terms(phrase) <= key_terms(claim)


def _is_news(phrase: str, said: Figure) -> bool:
    """Whether the claim has no comparator of its own. "Over ten data sets" is none."""
    own = said.baseline or ", ".join(found.phrase for found in comparators_in(said.sentence))
    return says_which(phrase, said.sentence) and (not own or (_has_a_name(phrase) and not _has_a_name(own)))


def _names(phrase: str) -> frozenset[str]:
    return key_terms(" ".join(mention.name for mention in mentions_in(f", {phrase}")))


def _has_a_name(phrase: str) -> bool:
    return any(len(mention.name) >= _SHORTEST_NAME for mention in mentions_in(f", {phrase}"))


def _in_prose(said: Figure, holder: Holder) -> Iterator[Compared]:
    """From the figure's sentence, or from the one before if that opens with the comparison and has no result."""
    piece, given = holder.piece, holder.figure
    if given is None or piece.is_row:
        return
    is_gain = any(figure.quantity.is_gain or figure.quantity.direction for figure in (said, given))
    if phrase := _in_its_sentence(given, figures_in(piece), is_gain=is_gain):
        yield Compared(said, phrase, piece)
    elif is_gain and piece.first and not any(_has_a_name(found.phrase) for found in comparators_in(given.sentence)):
        before = piece.between(piece.first - 1, piece.first - 1)
        opening = [found.phrase for found in comparators_in(before.text) if not found.start]
        if opening and _has_a_name(opening[0]) and not any(f.quantity.is_measured for f in figures_in(before)):
            yield Compared(said, opening[0], piece.between(before.first, piece.last))


def _in_its_sentence(given: Figure, figures: Sequence[Figure], *, is_gain: bool) -> str | None:
    if phrase := _before_by(given, like_figures(given, figures)):
        return phrase
    named = list({found.phrase: found for found in comparators_in(given.sentence)}.values())
    phrase = given.baseline or (named[0].phrase if is_gain and named else "")
    # With several in the sentence, only one in the figure's own clause is surely its own.
    if not phrase or (len(named) > 1 and phrase.split()[0] not in given.tail):
        return None
    if given.is_listed and AND.search(phrase):
        return None
    start = next((found.start for found in named if found.phrase == phrase), 0)
    rest = given.sentence[start:].partition(phrase)[2]
    more = _going_on(phrase, rest)
    is_another_gains = start < len(given.before) and cue_after("direction.by", rest, len(more))
    return None if is_another_gains else phrase + more


def _going_on(phrase: str, rest: str) -> str:
    """The words after a comparator that say which one it is: "Foo without a cache", "the best baseline (Foo)"."""
    if variant := cue_after("comparison.variant", phrase + rest, len(phrase)):
        more = phrase_at(phrase + rest, variant.end())
        return f"{variant[0]} {more}" if more and not _tells_a_result(more) else ""
    gloss = _GLOSS.match(rest) or _APPOSITION.match(rest)
    is_its_name = gloss and _has_a_name(gloss[0]) and not _tells_a_result(gloss[0])
    return gloss[0] if gloss and is_its_name and (_is_vague(phrase) or not _has_a_name(phrase)) else ""


def _tells_a_result(words: str) -> bool:
    return bool(cue("direction.any").search(words)) or any(f.quantity.is_ratio for f in read_prose(words).figures)


def _is_vague(phrase: str) -> bool:
    return bool(cue("comparison.baseline", "comparison.unnamed").search(phrase))


def _before_by(given: Figure, like: Sequence[Figure]) -> str | None:
    """All that stands between the comparing word and "by", as in "beats Foo with Bar by 3% and Baz by 5%"."""
    listed = [given]
    for earlier in reversed(like[: like.index(given)]):
        if are_joined(earlier, listed[0]):
            listed.insert(0, earlier)
    before = listed[0].before
    if not (by := cue_before("direction.by", before)):
        return None
    if not (cues := list(cue("comparison.than").finditer(before, 0, by.start()))):
        return None
    phrase = before[cues[-1].end() : by.start()].strip()
    if cue("direction.by").search(phrase):
        phrase = AND.split(phrase)[-1]
        phrase = phrase if _has_a_name(phrase.partition(" ")[0]) else ""
    names = AND.split(phrase)
    if given.is_listed and len(names) > 1:
        phrase = names[len(listed) - 1] if len(listed) <= len(names) else ""
    # A verb or a comma shows that the comparator ended earlier: "compared with Foo, it cuts the latency by 3%".
    is_a_phrase = (
        len(phrase) <= _LONGEST and "," not in _GLOSS.sub("", phrase) and not cue("direction.any").search(phrase)
    )
    return phrase if is_a_phrase else None


def _in_a_table(said: Figure, own: Sequence[Holder], others: Sequence[Holder]) -> Iterator[Compared]:
    """The heading of the other level's cell, if it shares a row or a column with the figure's and is news."""
    for mine, theirs in sorted(itertools.product(own, others), key=lambda pair: -pair[0].fit - pair[1].fit):
        cell, other = cell_of(mine), cell_of(theirs)
        if cell and other and (headings := cell.headings_against(other)):
            if gist(headings[1]) and not key_terms(headings[1]) <= key_terms(said.sentence):
                yield Compared(said, headings[1], theirs.piece)
            return
