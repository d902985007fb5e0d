"""What a figure is said of, and whether a claim's words fit it or another figure of the evidence."""

import functools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from predigest.text import cues
from predigest.text.figures import Figure
from predigest.text.glossary import MEASURES, STATUSES, gist
from predigest.text.prose import Prose

_BETWEEN_TWO = re.compile(r"\b(?:against|versus|vs|compared|than|to|from)\b|[到至→]")
_MOST_FIGURES = 300
_MOST_ELIDED = 5


@dataclass(frozen=True)
class Place:
    start: int
    lead: tuple[str, ...]
    """The terms before the number, the nearest first. Those of a cell's row."""
    tail: tuple[str, ...]
    """The terms after it. Those of a cell's column."""
    measures: frozenset[str]
    is_cell: bool = False

    @property
    def terms(self) -> frozenset[str]:
        return self.measures.union(self.lead, self.tail)


@functools.lru_cache(maxsize=64)
def places_in(prose: Prose) -> dict[Figure, Place]:
    """A figure that names no measure has that of the like figure before it: "latency is 9 ms, and 4 ms when warm"."""
    places: dict[Figure, Place] = {}
    figures = prose.figures[:_MOST_FIGURES]
    for place, figure in enumerate(figures):
        if figure.column is not None:
            row, column = gist(figure.subject or ""), gist(figure.column)
            places[figure] = Place(
                figure.quantity.start, row, _plain(column), MEASURES.intersection(column), is_cell=True
            )
            continue
        peers = [other for other in figures[:place] if other.offset == figure.offset]
        previous = next((other for other in reversed(peers) if are_alike(figure, other)), None)
        following = next((other for other in figures[place + 1 :] if not other.is_condition), None)
        last = next((other for other in reversed(peers) if other is previous or not other.is_condition), None)
        lead, tail = map(_telling, _own_words(figure, last, following))
        measures = MEASURES.intersection(lead + tail) or (places[previous].measures if previous else frozenset())
        places[figure] = Place(figure.quantity.start, _plain(lead)[::-1], _plain(tail), measures)
    return places


def are_alike(a: Figure, b: Figure) -> bool:
    """Whether one could be mistaken for the other."""
    mine, theirs = a.quantity, b.quantity
    return mine.dimension == theirs.dimension and (mine.dimension == "factor" or mine.relative == theirs.relative)


def _own_words(figure: Figure, previous: Figure | None, following: Figure | None) -> tuple[str, str]:
    """Back to the clause of the result before it, and on to the end of its own."""
    lead, tail = figure.before, figure.tail
    if previous:
        lead = lead[previous.quantity.end - figure.offset :]
        shared = cues.CLAUSE_BREAK.search(lead) or _BETWEEN_TWO.search(lead)
        lead = lead[shared.end() :] if shared else lead if are_alike(figure, previous) else figure.lead
    if following and 0 <= (gap := following.quantity.start - figure.quantity.end) <= len(tail):
        tail = _BETWEEN_TWO.split(tail[:gap])[0]
    return lead, tail


@functools.lru_cache(maxsize=4096)
def _telling(text: str) -> tuple[str, ...]:
    """Without the words that only compare, though "faster" and "cheaper" name a measure too."""
    text = cues.DIRECTION.sub(lambda cue: f" {' '.join(MEASURES.intersection(gist(cue[0])))} ", text)
    return gist(cues.MARKER.sub(" ", text))


def telling(text: str) -> frozenset[str]:
    return frozenset(_telling(text))


def _plain(terms: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(term for term in terms if term not in MEASURES and term not in STATUSES)


def borrowed(said: frozenset[str], own: Place, rival: Place) -> frozenset[str]:
    """The rival's terms that a claim puts in place of the figure's own; none if it has those of the figure."""
    found: set[str] = set()
    for mine, theirs, is_elided in _contrasts(own, rival):
        distinct = set(mine) - rival.terms
        is_replaced = is_elided and said.issuperset(theirs) and not said.issuperset(own.lead[:_MOST_ELIDED])
        if distinct & said and not is_replaced:
            return frozenset()
        if distinct and 2 * len(said.intersection(theirs)) > own.is_cell * len(theirs):
            found |= said.intersection(theirs) - own.terms
    return frozenset(found)


def _contrasts(own: Place, rival: Place) -> Iterator[tuple[Collection[str], Collection[str], bool]]:
    """The terms that tell two figures apart, and whether the rival leaves out some that they share.

    Writers set two results side by side in the same order of words, so only the terms about as near to the one number
    as to the other count. The rest, as "on 8 GPUs" in "on 8 GPUs Foo takes 9 ms and Bar 4 ms", may hold for both.
    """
    sides = ((own.lead, rival.lead, own.start < rival.start), (own.tail, rival.tail, False))
    for mine, theirs, may_elide in sides:
        if theirs and own.is_cell:
            yield mine, theirs, False
        elif theirs:
            yield mine[: len(theirs) + 1], theirs[: len(mine)], may_elide and len(theirs) < len(mine)
    if rival.measures:
        yield own.measures, rival.measures, False
