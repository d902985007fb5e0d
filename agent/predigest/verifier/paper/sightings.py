"""What a paper has of one figure of a claim: the figure, the figure for something else, or another in its place."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from predigest.models.findings import Finding, Side
from predigest.papers.pieces import Piece
from predigest.text.glossary import MEASURES, gist
from predigest.text.lang import cue
from predigest.text.language import language_of
from predigest.text.matching import cue_after
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.quantity import Quantity
from predigest.verifier.case import quote
from predigest.verifier.exact.derivations import derivations
from predigest.verifier.findings import as_caution, excerpt, finding
from predigest.verifier.paper.cells import Cell, cell_named_instead, cell_of
from predigest.verifier.paper.comparators import compared_otherwise
from predigest.verifier.paper.figures import Holder, Search, is_result, is_telling, on_a_line
from predigest.verifier.paper.neighbours import result_named_instead

_MAY_FIT, _FITS = 0.15, 0.3
"""Below the first, a holder speaks of something else. From the second, code takes it for the claim's."""
_NEAR, _NEAREST = 30, 2
_MOST_SURE = 8
_ALIKE = 10
"""A count so many times larger or smaller than another counts something else."""


@dataclass(frozen=True, eq=False)
class Sighting:
    said: Figure
    search: Search

    @cached_property
    def holders(self) -> list[Holder]:
        """Those that may be about the same thing. Words say little of that across languages, or of a cell."""
        found, language = self.search.holders[self.said], language_of(self.search.text)
        is_rare = is_telling(self.said)
        return [h for h in found if h.fit >= _MAY_FIT or is_rare or language_of(h.piece.text) != language]

    @cached_property
    def other_cell(self) -> Cell | None:
        """The cell that the claim names, where all the likely holders are other cells."""
        cells = [cell_of(holder) for holder in _likely(self.holders)]
        named = [cell and cell_named_instead(self.search, cell) for cell in cells]
        return named[0] if named and all(named) else None

    @cached_property
    def other_result(self) -> Figure | None:
        """The figure that the claim's words go with, in the sentence that is likest to it."""
        return result_named_instead(self.search, self.holders[0]) if self.holders else None

    @cached_property
    def sure(self) -> list[Holder]:
        least = _MAY_FIT if is_telling(self.said) else _FITS
        fitting = (holder for holder in self.holders if holder.fit >= least and self._is_the_same_thing(holder))
        return [] if self.other_cell or self.other_result else [*islice(fitting, _MOST_SURE)]

    @cached_property
    def hint(self) -> Finding | None:
        """That the paper's sentence gives the figure for something else, or against something else."""
        words = self.said.quantity.text
        if other := self.other_result:
            facts = {"words": words, "expected": other.quantity.text, "given": quote(other)}
            return as_caution(finding("wrong-subject", "suspected-wrong-subject", **facts))
        if compared := compared_otherwise(self.said, self.search.figures, _likely(self.sure)):
            given = Side(text=excerpt(compared.piece.text, compared.piece.text.find(compared.phrase)))
            return as_caution(finding("baseline-mismatch", "suspected-baseline-mismatch", words=words, given=given))
        return None

    @property
    def is_found(self) -> bool:
        """A count or a condition only has to be there."""
        return bool(self.sure if is_result(self.said) else self.holders and not self.other_cell)

    @cached_property
    def error(self) -> Finding | None:
        words = self.said.quantity.text
        if cell := self.other_cell:
            name, expected = cell.name, cell.figure.quantity.text
            return finding("number-unsupported", "other-cell", words=words, name=name, expected=expected)
        if self.holders or self._is_worked_out():
            return None
        return finding(
            "number-unsupported", "not-for-this" if self.search.holders[self.said] else "not-in-paper", words=words
        )

    @cached_property
    def rivals(self) -> list[Piece]:
        """The pieces that may give the value that it should have had, the likeliest first."""
        if self.other_cell:
            return [self.other_cell.piece]
        near = dict(islice(self.search.without(self.said).items(), _NEAR))
        scores = {piece: score * self._likeness(piece) for piece, score in near.items()}
        return sorted(filter(scores.get, scores), key=lambda piece: -scores[piece])

    @property
    def contrary(self) -> Piece | None:
        """The rival that is also the likest to the claim's words, and so surely speaks of the same thing."""
        likest = [*islice(self.search.without(self.said), _NEAREST)]
        return next((piece for piece in self.rivals[:1] if self.other_cell or piece in likest), None)

    @property
    def instead(self) -> str:
        if cell := self.other_cell:
            return f"{cell.name}: {cell.figure.quantity.text}"
        return on_a_line(self.contrary, self.said) if self.contrary else ""

    def _is_the_same_thing(self, holder: Holder) -> bool:
        """Whether it has no other system, measure or result in the claim's place, and does not deny it."""
        if not (given := holder.figure):
            return False
        if holder.piece.is_row:
            return not ((cell := cell_of(holder)) and cell_named_instead(self.search, cell))
        mine, theirs = (MEASURES.intersection(gist(f"{figure.lead} {figure.tail}")) for figure in (self.said, given))
        is_denied = cue("grammar.negation").search(given.lead) and not cue("grammar.negation").search(self.search.text)
        is_another = self._is_a_strangers(given) or (mine and theirs and mine.isdisjoint(theirs))
        return not (is_denied or is_another or result_named_instead(self.search, holder))

    def _is_a_strangers(self, given: Figure) -> bool:
        """Whether its clause opens with a name that neither the claim nor the title has, and is no "and Foo by"."""
        before, name, after = given.lead.strip().partition(given.subject or "\0")
        known = gist(f"{self.search.text} {self.search.index.paper.title}")
        return bool(name) and not before and not cue_after("direction.by", after) and set(gist(name)).isdisjoint(known)

    def _likeness(self, piece: Piece) -> float:
        """2 if it has a figure with the same unit or noun, 1 for a bare one of about the same size, and else 0."""
        mine, theirs = self.said.quantity, [given.quantity for given in piece.figures]
        if any(_count_the_same(mine, other) for other in theirs):
            return 2
        return any(_may_stand_for(mine, other, is_cell=piece.is_row) for other in theirs)

    def _is_worked_out(self) -> bool:
        """Whether one plain step gives it from the claim's other figures, or from those of a likeliest sentence."""
        own = [figure for figure, holders in self.search.holders.items() if holders and figure is not self.said]
        likest = [piece.figures for piece in islice(self.search.without(self.said), _NEAREST) if not piece.is_row]
        return any(any(derivations(self.said, self.said.quantity.values[0], given)) for given in (own, *likest))


def _likely(holders: list[Holder]) -> list[Holder]:
    return [holder for holder in holders[:_MOST_SURE] if holder.fit >= holders[0].fit / 2]


def _count_the_same(mine: Quantity, other: Quantity) -> bool:
    return mine.dimension == other.dimension and bool(mine.unit or (mine.noun and mine.noun == other.noun))


def _may_stand_for(mine: Quantity, bare: Quantity, *, is_cell: bool) -> bool:
    is_of_its_kind = not bare.unit and (is_cell or (not mine.unit and bare.is_score == mine.is_score))
    return is_of_its_kind and abs(bare.values[0]) / _ALIKE < abs(mine.values[0]) < abs(bare.values[0]) * _ALIKE
