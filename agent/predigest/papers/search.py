"""Finds the sentences and rows of a paper that are most like a text, by BM25 over words and numbers."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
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
        """The pieces that have one of the terms or stand beside one, with their scores, the best first."""
        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(terms):
            for number, weight in self._weights.get(term, ()):
                scores[number] += weight
        return {self.pieces[number]: scores[number] for number in sorted(scores, key=lambda n: (-scores[n], n))}

    @cached_property
    def text(self) -> str:
        """All of the paper, with each heading, caption and header once."""
        paper = self.paper
        parts = (part for p in paper.passages for part in (p.section, p.caption, p.header, p.text))
        own_id = paper.arxiv_id and f"arXiv:{paper.arxiv_id}"
        return "\n\n".join(dict.fromkeys(filter(None, (paper.title, own_id, *parts))))

    @cached_property
    def _weights(self) -> dict[str, list[tuple[int, float]]]:
        """For each term, what it adds to the score of each piece, by the piece's place."""
        own = [Counter([*search_terms(p.text), *search_terms(p.passage.header or "")]) for p in self.pieces]
        holders = Counter(term for terms in own for term in terms)
        usual_length = sum(terms.total() for terms in own) / (len(own) or 1) or 1
        weights = defaultdict(list)
        for number, terms in enumerate(own):
            damping = _SATURATION * (1 - _BY_LENGTH + _BY_LENGTH * terms.total() / usual_length)
            for term, count in (dict.fromkeys(self._beside(number, own), _BESIDE) | terms).items():
                rarity = math.log(1 + (len(own) - holders[term] + 0.5) / (holders[term] + 0.5))
                weights[term].append((number, rarity * count / (count + damping)))
        return weights

    def _beside(self, number: int, own: list[Counter[str]]) -> Iterator[str]:
        passage = self.pieces[number].passage
        yield from (*search_terms(passage.caption), *search_terms(passage.section or ""))
        for other in (number - 1, number + 1):
            if 0 <= other < len(own) and self.pieces[other].passage is passage:
                yield from own[other]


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
