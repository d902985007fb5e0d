"""Where a paper gives the figures of a claim, and how well each such place fits the claim's words."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from predigest.models.papers import PaperQuote
from predigest.papers.pieces import Piece
from predigest.papers.search import PaperIndex, number_term, search_terms
from predigest.text.prose import read_prose
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.labels import parts_of
from predigest.verifier.exact.agreement import agrees
from predigest.verifier.findings import excerpt

_LIKELIEST = 12
"""A figure that is rounded or converted has other digits, so it is looked for in this many pieces only."""
_NAMING = 5
_MOST_WITH_ITS_DIGITS = 60
_MOST_FIGURES = 40
_TELLING_DIGITS = 3
"""A number with so many significant digits does not stand in a paper by chance."""


class Holder(NamedTuple):
    """A piece of the paper that gives a value of the claim."""

    piece: Piece
    figure: Figure | None
    """None where its digits stand in something that is not read as a figure, such as a formula or a name."""
    fit: float
    """How like the rest of the claim it is, where 1 is the likest piece of the paper."""


@dataclass(frozen=True, eq=False)
class Search:
    """A claim, looked for in a paper."""

    text: str
    index: PaperIndex
    _rankings: dict[tuple[Figure, ...], dict[Piece, float]] = field(default_factory=dict, init=False)

    @cached_property
    def figures(self) -> list[Figure]:
        """Those worth looking for. A count in words or a lone 1 stands in any paper, and often counts a list."""
        figures = read_prose(self.text).figures[:_MOST_FIGURES]
        return [f for f in figures if f.quantity.unit or not (f.quantity.spelled or f.quantity.values in ((0,), (1,)))]

    @property
    def ranked(self) -> dict[Piece, float]:
        return self.without()

    @cached_property
    def holders(self) -> dict[Figure, list[Holder]]:
        """For each figure, the pieces that give it, the best first. There are none unless all its values are given."""
        return {said: self._holders_of(said) for said in self.figures}

    @cached_property
    def stated(self) -> set[Figure | None]:
        """The paper's figures that the claim gives."""
        return {holder.figure for holders in self.holders.values() for holder in holders}

    def without(self, *figures: Figure) -> dict[Piece, float]:
        """The pieces by the rest of the claim, since a wrong figure leads away from the right one."""
        if figures not in self._rankings:
            digits = {term for figure in figures for term in _digits(figure)}
            self._rankings[figures] = self.index.ranked(term for term in search_terms(self.text) if term not in digits)
        return self._rankings[figures]

    def is_given(self, said: Figure, pieces: Sequence[Piece]) -> bool:
        """Whether these pieces give all the figure's values."""
        return all(any(list(_giving(said, value, piece)) for piece in pieces) for value in said.quantity.values)

    def _holders_of(self, said: Figure) -> list[Holder]:
        rest, digits = self.without(said), _digits(said)
        best = max(rest.values(), default=0)
        with_digits = (piece for piece in self.ranked if not digits.isdisjoint(search_terms(piece.text)))
        pieces = dict.fromkeys([*islice(with_digits, _MOST_WITH_ITS_DIGITS), *islice(rest, _LIKELIEST)])
        # A size or a rank may be part of a name there: "the 70B model" for Foo-70B, "the top 20" for Recall@20.
        naming = [piece for piece in islice(rest, _NAMING) if _has_in_a_name(piece, said)]
        by_value = [_places(said, value, pieces, naming) for value in said.quantity.values]
        places = dict.fromkeys(chain(*by_value) if all(by_value) else ())
        holders = (Holder(piece, given, rest.get(piece, 0) / best if best else 1) for piece, given in places)
        return sorted(holders, key=lambda holder: -holder.fit)


def _places(
    said: Figure, value: float, pieces: Iterable[Piece], naming: Sequence[Piece]
) -> list[tuple[Piece, Figure | None]]:
    """Where the value is given. A figure that only rounds to it counts if none is the very same."""
    found = [(piece, given) for piece in pieces for given in _giving(said, value, piece)]
    found += [(piece, None) for piece in naming]
    return [(piece, given) for piece, given in found if not given or _has(given, value)] or found


def is_result(said: Figure) -> bool:
    """Whether it was measured, and is neither a count nor a condition."""
    return said.quantity.is_measured and not said.is_condition


def is_telling(said: Figure) -> bool:
    """Whether its digits alone make it unlikely that a paper has it for something else."""
    value, step = abs(said.quantity.values[0]), said.quantity.step
    digits = str(round(value / step)) if 0 < step < 1 else f"{value:.0f}".rstrip("0")
    return len(digits) >= _TELLING_DIGITS


def on_a_line(piece: Piece, said: Figure | None) -> str:
    """A row whole, since any cell may matter, and of a sentence the part around its first figure of that kind."""
    if piece.is_row:
        return PaperQuote(quote=f"{piece.passage.header}\n{piece.text}".strip("\n")).on_one_line
    like = (given for given in piece.figures if said and given.quantity.dimension == said.quantity.dimension)
    return excerpt(piece.text, next((given.quantity.start for given in like), 0))


def _digits(figure: Figure) -> set[str]:
    own = (term for term in search_terms(figure.quantity.text) if term.startswith("#"))
    return {*own, *map(number_term, figure.quantity.values)}


def _has(given: Figure, value: float) -> bool:
    return any(math.isclose(abs(other), abs(value)) for other in given.quantity.values)


def _giving(said: Figure, value: float, piece: Piece) -> Iterator[Figure | None]:
    """The piece's figures that agree with the value. Telling digits count too, unless they have another unit."""
    figures = piece.figures
    agreeing = [given for given in figures if agrees(said, value, given) and not _is_a_mere_number(given, said, piece)]
    yield from agreeing
    has_other_unit = said.quantity.unit and any(given.quantity.unit and _has(given, value) for given in figures)
    if not agreeing and not has_other_unit and is_telling(said) and number_term(value) in search_terms(piece.text):
        yield None


def _has_in_a_name(piece: Piece, said: Figure) -> bool:
    if said.quantity.unit:
        return False
    labels = read_prose(f"{piece.passage.header or ''}\n{piece.text}").labels
    return any(set(parts_of(said.quantity.text)) <= set(parts_of(one.text)) for one in labels if one.kind == "name")


def _is_a_mere_number(given: Figure, said: Figure, piece: Piece) -> bool:
    """Whether a whole number in running text, such as the mark of a citation, has nothing to take the unit from."""
    if piece.is_row or given.quantity.is_measured or not said.quantity.unit or said.quantity.dimension == "rate":
        return False
    return not any(other.quantity.dimension == said.quantity.dimension for other in piece.figures)
