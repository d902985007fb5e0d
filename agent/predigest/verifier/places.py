"""What a figure is said of, and whether a claim's words fit it or another figure of the evidence."""

import functools
import re
from dataclasses import dataclass, replace

from predigest.text import cues
from predigest.text.figures import Figure
from predigest.text.glossary import MEASURES, NOTIONS, STATUSES, gist, telling, weight
from predigest.text.language import language_of
from predigest.text.prose import Prose
from predigest.verifier.directions import changes_in

_BETWEEN_TWO = re.compile(r"\b(?:against|versus|vs|compared|than|to(?![-])|from)\b|[到至→]")
_LABEL = re.compile(r"[^:,，;0-9]{1,24}(?:[0-9]{1,3}[^:,，;0-9]{0,4})?(?=:)")
_MOST_FIGURES = 300
_MOST_APART = 10_000
"""Two counts further apart than this, such as a score and a model's size, are not of one kind."""


@dataclass(frozen=True)
class Place:
    start: int
    lead: frozenset[str]
    """The terms before the number. Those of a cell's row."""
    tail: frozenset[str]
    """The terms after it. Those of a cell's column."""
    measures: frozenset[str]
    names: frozenset[str]
    """Those of its terms that are names, and so read the same in any language."""
    is_cell: bool = False

    @functools.cached_property
    def terms(self) -> frozenset[str]:
        return self.measures | self.lead | self.tail

    def seen(self, terms: frozenset[str], *, is_translated: bool) -> frozenset[str]:
        """Those of its terms that code can look for in a claim."""
        return terms & (NOTIONS | self.names) if is_translated else terms


@functools.lru_cache(maxsize=64)
def places_in(prose: Prose) -> dict[Figure, Place]:
    """A figure that names no measure has that of the like figure before it: "latency is 9 ms, and 4 ms when warm"."""
    places: dict[Figure, Place] = {}
    figures = prose.figures[:_MOST_FIGURES]
    for place, figure in enumerate(figures):
        previous = None
        if figure.column is not None:
            before, after = figure.subject or "", figure.column
            lead, tail = frozenset(gist(before)), frozenset(gist(after))
        else:
            peers = [other for other in figures[:place] if other.offset == figure.offset]
            previous = next((other for other in reversed(peers) if are_alike(figure, other)), None)
            following = next((other for other in figures[place + 1 :] if are_alike(figure, other)), None)
            last = next((other for other in reversed(peers) if other is previous or _is_apart(other, figure)), None)
            before, after = _own_words(figure, last, following)
            lead, tail = telling(before), telling(after)
        measures = MEASURES & (lead | tail) or (places[previous].measures if previous else frozenset())
        names = names_in(f"{before} {after}", prose, is_chinese=language_of(figure.sentence) == "zh")
        plain = (terms - MEASURES - STATUSES for terms in (lead, tail))
        places[figure] = Place(
            figure.quantity.start, next(plain), next(plain), measures, names, figure.column is not None
        )
    for old, new in changes_in(figures):
        # In "errors fall from 9% to 4% on prose" the opening words hold for both ends, and so do the closing ones.
        first, second = sorted((old, new), key=lambda figure: figure.quantity.start)
        a, b = places[first], places[second]
        opening = a.lead & telling(cues.FROM.split(first.before)[-2 if cues.FROM.search(first.lead) else 0])
        places[first] = replace(a, tail=a.tail or b.tail, names=a.names | b.names)
        places[second] = replace(b, lead=b.lead | opening, names=a.names | b.names)
    return places


def names_in(text: str, prose: Prose, *, is_chinese: bool) -> frozenset[str]:
    """The terms of its names. In Chinese, any Latin word is as good as a name."""
    found = re.findall(r"[!-~]+", text) if is_chinese else []
    return telling(" ".join([*found, *(m.name for m in prose.mentions[:_MOST_FIGURES] if m.name in text)]))


def are_alike(a: Figure, b: Figure) -> bool:
    """Whether one could be mistaken for the other."""
    mine, theirs = a.quantity, b.quantity
    if (
        mine.dimension == "count"
        and not 1 / _MOST_APART < abs((mine.base[0] or 1) / (theirs.base[0] or 1)) < _MOST_APART
    ):
        return False
    return mine.dimension == theirs.dimension and (mine.dimension != "percent" or mine.relative == theirs.relative)


def _is_apart(earlier: Figure, figure: Figure) -> bool:
    """Whether it is the result of another clause."""
    between = figure.before[earlier.quantity.end - figure.offset :]
    return not earlier.is_condition and bool(cues.CLAUSE_BREAK.search(between.replace(":", " ")))


def _own_words(figure: Figure, previous: Figure | None, following: Figure | None) -> tuple[str, str]:
    """Back to the clause of the result before it, and on to the end of its own. A label holds for its whole line."""
    lead, tail = figure.before, figure.tail
    if previous:
        label = _LABEL.match(lead)
        lead = lead[previous.quantity.end - figure.offset :].removesuffix("(")
        shared = cues.CLAUSE_BREAK.search(lead) or _BETWEEN_TWO.search(lead)
        lead = f"{label[0] if label else ''}: {lead[shared.end() :] if shared else lead}"
    if following and 0 <= (gap := following.quantity.start - figure.quantity.end) <= len(tail):
        tail = _BETWEEN_TWO.split(tail[:gap])[0]
    return lead, tail


def borrowed(
    near: frozenset[str], whole: frozenset[str], own: Place, rival: Place, *, is_translated: bool
) -> frozenset[str]:
    """The rival's terms that a claim puts in place of the figure's own, given its terms `near` the number and in all.

    Only the terms that tell the two figures apart count. The later of two results often leaves out what it shares with
    the first, as in "on 8 GPUs Foo takes 9 ms and Bar 4 ms", so a few words of an earlier rival prove nothing.
    """
    mine = own.seen(own.terms - rival.terms, is_translated=is_translated)
    theirs = rival.seen(rival.terms - own.terms, is_translated=is_translated)
    taken, kept = theirs & near, mine & whole
    if rival.start > own.start and not own.is_cell and taken == theirs and taken & rival.lead and not kept & own.lead:
        return taken
    if not taken or (mine and kept == mine):
        return frozenset()
    if _swaps(mine & MEASURES, taken & MEASURES, kept) and not kept & own.names:
        return taken
    if _swaps(mine & own.names, taken & rival.names, kept) and not kept & MEASURES:
        if _are_parallel(own, rival, mine & own.names, taken & rival.names):
            return taken
    if rival.start > own.start and not own.is_cell and taken & rival.lead & rival.names and not kept & own.names:
        return taken
    if not theirs & rival.names and rival.start > own.start:
        mine, kept = mine - (own.names & own.lead), kept - (own.names & own.lead)
    share = weight(taken) / weight(theirs)
    own_share = weight(kept) / weight(mine) if mine else 0
    if own.is_cell:
        return taken if share > 1 / 2 and not kept else frozenset()
    if rival.start < own.start:
        sides = ((own.lead, rival.lead, 3 / 5), (own.tail, rival.tail, 1 / 2))
        covers = [weight(taken & b) >= least * weight(theirs & b) for a, b, least in sides if a & mine and b & theirs]
        is_whole = all(covers) if covers else share >= 2 / 3
        # With no word of its own, the claim cannot have paraphrased those of the figure.
        is_copied = not is_translated and weight(taken) >= 2 and weight(near - rival.terms - own.terms) < 1
        return taken if mine and not kept and (is_whole or is_copied) else frozenset()
    if any(b & theirs and not b & taken and a & kept for a, b in ((own.lead, rival.lead), (own.tail, rival.tail))):
        return frozenset()
    return taken if share >= 1 / 2 and share > own_share else frozenset()


def _swaps(mine: frozenset[str], taken: frozenset[str], kept: frozenset[str]) -> bool:
    return bool(mine and taken) and mine.isdisjoint(kept)


def _are_parallel(own: Place, rival: Place, mine: frozenset[str], taken: frozenset[str]) -> bool:
    """In "Foo scores 71 on maths and 58 on CodeSet", the two names are not of one kind."""
    return (
        rival.start > own.start
        or bool(mine & own.lead and taken & rival.lead)
        or bool(mine & own.tail and taken & rival.tail)
    )
