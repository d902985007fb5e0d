"""What a paper measures a figure against, where one sentence or one table leaves no doubt."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from predigest.papers.pieces import Piece
from predigest.text.glossary import gist
from predigest.text.matching import cue_before
from predigest.text.mentions import mentions_in
from predigest.text.quantities.comparators import comparators_in
from predigest.text.quantities.figures import Figure
from predigest.verifier.meaning.likeness import key_terms
from predigest.verifier.paper.cells import cell_of
from predigest.verifier.paper.figures import Holder
from predigest.verifier.paper.phrases import comparator_of, has_a_name, says_which

_AS_LIKELY = 0.6
"""Of the best holder's fit. The same gain may stand in the abstract without its comparator, and later with it."""


class Compared(NamedTuple):
    said: Figure
    phrase: str
    piece: Piece
    """It holds the figure and the phrase."""


def comparators_of(sure: Mapping[Figure, Sequence[Holder]]) -> Iterator[Compared]:
    """For each figure that the claim gives without its comparator."""
    for said, holders in sure.items():
        yield from _best_in_prose(said, holders)
    for said, other in itertools.pairwise(sure):
        if cue_before("comparison.versus", other.before) and not said.baseline:
            yield from _in_a_table(said, sure[said], sure[other])


def compared_otherwise(said: Figure, claimed: Sequence[Figure], holders: Sequence[Holder]) -> Compared | None:
    """The paper's comparator, if the claim names another one, or has it for the winner."""
    theirs = {one: _names(one.phrase) for one in _in_prose(said, holders) if has_a_name(one.phrase)}
    own = comparator_of(said, claimed, is_gain=False) or said.baseline or ""
    if has_a_name(own):
        is_other = all(map(_names(own).isdisjoint, theirs.values()))
    else:
        is_other = set(theirs.values()) == {_names(said.subject or "")}
    return next(iter(theirs), None) if is_other else None


def _names(phrase: str) -> frozenset[str]:
    return key_terms(" ".join(mention.name for mention in mentions_in(f", {phrase}")))


def _best_in_prose(said: Figure, holders: Sequence[Holder]) -> list[Compared]:
    """Only a name is taken from a lesser holder."""
    likely = [holder for holder in holders if holder.fit >= _AS_LIKELY * holders[0].fit]
    found = [one for one in _in_prose(said, likely) if _is_news(one.phrase, said)]
    named = [one for one in found if has_a_name(one.phrase)]
    return (named or [one for one in found if one.piece.holds(holders[0].piece)])[:1]


def _is_news(phrase: str, said: Figure) -> bool:
    """Whether the claim has no comparator of its own. "Over ten data sets" is none."""
    own = said.baseline or ", ".join(found.phrase for found in comparators_in(said.sentence))
    return says_which(phrase, said.sentence) and (not own or (has_a_name(phrase) and not has_a_name(own)))


def _in_prose(said: Figure, holders: Sequence[Holder]) -> Iterator[Compared]:
    for piece, given, _ in holders:
        if given and not piece.is_row:
            is_gain = any(figure.quantity.is_gain or figure.quantity.direction for figure in (said, given))
            if phrase := comparator_of(given, piece.figures, is_gain=is_gain):
                yield Compared(said, phrase, piece)
            elif is_gain and piece.first:
                yield from _in_the_sentence_before(said, piece)


def _in_the_sentence_before(said: Figure, piece: Piece) -> Iterator[Compared]:
    """It counts if it opens with the comparison and has no result, and the figure's own sentence names none."""
    before = piece.between(piece.first - 1, piece.first - 1)
    if any(has_a_name(found.phrase) for found in comparators_in(piece.text)):
        return
    opening = [found.phrase for found in comparators_in(before.text) if not found.start]
    if opening and has_a_name(opening[0]) and not any(figure.quantity.is_measured for figure in before.figures):
        yield Compared(said, opening[0], piece.between(before.first, piece.last))


def _in_a_table(said: Figure, own: Sequence[Holder], others: Sequence[Holder]) -> Iterator[Compared]:
    """The heading of the other level's cell, if it shares a row or a column with the figure's and is news."""
    for mine, theirs in sorted(itertools.product(own, others), key=lambda pair: -pair[0].fit - pair[1].fit):
        cell, other = cell_of(mine), cell_of(theirs)
        if cell and other and (headings := cell.headings_against(other)):
            if gist(headings[1]) and not key_terms(headings[1]) <= key_terms(said.sentence):
                yield Compared(said, headings[1], theirs.piece)
            return
