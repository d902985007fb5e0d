"""Finds the sentences and rows of a paper that are most like a text, by BM25 over words and numbers."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache

from predigest.models.papers import FullText, PaperQuote
from predigest.papers.pieces import Piece, pieces_of
from predigest.text.glossary import gist
from predigest.text.quantities.scanning import find_quantities

_NUMBER = re.compile(r"[0-9]++(?:,[0-9]{3}(?![0-9]))*+(?:\.[0-9]++)?")
_SATURATION, _BY_LENGTH = 1.2, 0.5
_BESIDE = 0.4
"""What a term counts that stands only beside a piece: in the next sentence, the heading or the caption."""


class PaperIndex:
    def __init__(self, paper: FullText) -> None:
        self.paper = paper
        self.pieces = list(pieces_of(paper))

    def search(self, query: str, most: int) -> list[PaperQuote]:
        """The best quotes, none of which repeats another."""
        return [piece.quote() for piece in widened(self.ranked(search_terms(query)), most)]

    def ranked(self, terms: Iterable[str]) -> dict[Piece, float]:
        """The pieces that have one of the terms, with their scores, the best first."""
        wanted = {term: self.rarity(term) for term in terms}
        scores = {piece: self._score(piece, wanted) for piece in self.pieces}
        return {piece: scores[piece] for piece in sorted(scores, key=lambda p: -scores[p]) if scores[piece]}

    def rarity(self, term: str) -> float:
        holders = self._holders[term]
        return math.log(1 + (len(self.pieces) - holders + 0.5) / (holders + 0.5))

    def _score(self, piece: Piece, wanted: dict[str, float]) -> float:
        own, beside = self._terms[piece], self._beside[piece]
        damping = _SATURATION * (1 - _BY_LENGTH + _BY_LENGTH * own.total() / self._usual_length)
        counts = ((rarity, own[term] or _BESIDE * (term in beside)) for term, rarity in wanted.items())
        return sum(rarity * count / (count + damping) for rarity, count in counts)

    @cached_property
    def _terms(self) -> dict[Piece, Counter[str]]:
        return {p: Counter([*search_terms(p.text), *search_terms(p.passage.header or "")]) for p in self.pieces}

    @cached_property
    def _beside(self) -> dict[Piece, set[str]]:
        beside = {p: {*search_terms(p.passage.caption), *search_terms(p.passage.section or "")} for p in self.pieces}
        for one, following in zip(self.pieces, self.pieces[1:], strict=False):
            if one.passage is following.passage:
                beside[one].update(self._terms[following])
                beside[following].update(self._terms[one])
        return beside

    @cached_property
    def _holders(self) -> Counter[str]:
        return Counter(term for terms in self._terms.values() for term in terms)

    @cached_property
    def _usual_length(self) -> float:
        return sum(terms.total() for terms in self._terms.values()) / len(self.pieces) or 1


def widened(pieces: Iterable[Piece], most: int) -> list[Piece]:
    """The first pieces with the sentences around them. One that an earlier one has taken in is left out."""
    chosen: list[Piece] = []
    for piece in pieces:
        if len(chosen) == most:
            break
        if not any(wide.holds(piece) for wide in chosen):
            chosen.append(piece.widened())
    return chosen


@lru_cache(maxsize=4096)
def search_terms(text: str) -> tuple[str, ...]:
    """Its words, and its numbers both by their digits and by their values, so that 300 thousand finds 300K."""
    numbers = [float(digits.replace(",", "")) for digits in _NUMBER.findall(text)]
    numbers += [value for quantity in (find_quantities(text) if numbers else ()) for value in quantity.values]
    return (*gist(text), *dict.fromkeys(map(number_term, numbers)))


def number_term(value: float) -> str:
    return f"#{abs(value):.12g}"
