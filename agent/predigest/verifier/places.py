"""What a figure is said of: the terms of its own part of the sentence."""

import functools
import re
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from predigest.text import cues
from predigest.text.figures import Figure
from predigest.text.glossary import MEASURES, STATUSES, gist, telling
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
            alike = (f for f in reversed(peers) if are_alike(figure, f) and (figure.is_condition or not _is_a_few(f)))
            previous = next(alike, None)
            following = next((other for other in figures[place + 1 :] if are_alike(figure, other)), None)
            last = next((other for other in reversed(peers) if other is previous or _is_apart(other, figure)), None)
            before, after = _own_words(figure, last, following)
            lead, tail = telling(before), telling(after)
        measures = MEASURES & (lead | tail) or (places[previous].measures if previous else frozenset())
        names = _name_terms(f"{before} {after}", prose, is_chinese=language_of(figure.sentence) == "zh")
        lead, tail = (terms - MEASURES - STATUSES for terms in (lead, tail))
        places[figure] = Place(figure.quantity.start, lead, tail, measures, names, figure.column is not None)
    for old, new in changes_in(figures):
        # In "errors fall from 9% to 4% on prose" the opening words hold for both ends, and so do the closing ones.
        first, second = sorted((old, new), key=lambda figure: figure.quantity.start)
        a, b = places[first], places[second]
        opening = a.lead & telling(cues.FROM.split(first.before)[-2 if cues.FROM.search(first.lead) else 0])
        places[first] = replace(a, tail=a.tail or b.tail, names=a.names | b.names)
        places[second] = replace(b, lead=b.lead | opening, names=a.names | b.names)
    for figure, model in _in_turn(prose).items():
        own, theirs = places[figure], places[model]
        lead = theirs.lead - telling(model.subject or "") | telling(figure.subject or "")
        places[figure] = replace(theirs, start=own.start, lead=lead, names=theirs.names | telling(figure.subject or ""))
    return places


def is_placed(figure: Figure, prose: Prose) -> bool:
    """Whether code can tell what it is said of."""
    return not figure.is_listed or figure in _in_turn(prose)


@functools.lru_cache(maxsize=64)
def _in_turn(prose: Prose) -> dict[Figure, Figure]:
    """Each listed figure with the one whose words it takes: "Foo gets 7 on A, 5 on B; Bar 6 and 4 respectively"."""
    results = (figure for figure in prose.figures[:_MOST_FIGURES] if not figure.is_condition)
    runs = [list(run) for _, run in groupby(results, lambda f: (f.offset, f.subject, f.quantity.dimension))]
    return {
        figure: model
        for models, run in pairwise(runs)
        if len(models) == len(run) > 1 and run[0].subject and models[0].subject not in (None, run[0].subject)
        for figure, model in zip(run, models, strict=True)
        if figure.is_listed and not model.is_listed and are_alike(figure, model)
    }


def _name_terms(text: str, prose: Prose, *, is_chinese: bool) -> frozenset[str]:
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


def _is_a_few(figure: Figure) -> bool:
    """A condition such as "on four GPUs", which is no result beside the next count."""
    return figure.is_condition and figure.quantity.dimension == "count"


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
