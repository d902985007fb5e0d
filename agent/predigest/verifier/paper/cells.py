"""A figure's cell in a table, and whether the claim names another row or column than that cell's."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from predigest.models.papers import BETWEEN_CELLS
from predigest.papers.pieces import Piece
from predigest.text.glossary import gist
from predigest.text.lang import cue
from predigest.text.quantities.figures import Figure
from predigest.verifier.paper.figures import Holder, Search

_LIKELIEST = 100


class Cell(NamedTuple):
    piece: Piece
    figure: Figure

    @property
    def place(self) -> int:
        return self.figure.before.count(BETWEEN_CELLS)

    @property
    def row(self) -> str:
        """Its label, which may fill several cells."""
        first, *others = self.piece.text.split(BETWEEN_CELLS)
        return " ".join([first, *takewhile(lambda cell: cell[:1].isalpha(), others[: self.place - 1])])

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.row, self.figure.column)))

    def headings_against(self, other: "Cell") -> tuple[str, str] | None:
        """The two headings that tell it from another cell of its row or its column. None for any other cell."""
        if not self.piece.shares_table(other.piece):
            return None
        if self.piece is other.piece:
            return (self.figure.column or "", other.figure.column or "") if self.place != other.place else None
        return (self.row, other.row) if self.place == other.place else None


def cell_of(holder: Holder) -> Cell | None:
    cell = Cell(holder.piece, holder.figure) if holder.figure and holder.piece.is_row else None
    return cell if cell and cell.place else None


def cell_named_instead(search: Search, own: Cell) -> Cell | None:
    """The neighbour that the claim calls by all that sets it apart, while it has no word for the figure's own cell."""
    claimed, explained = set(gist(search.text)), set(gist(f"{own.row} {own.figure.column or ''}"))
    named: dict[Cell, int] = {}
    for cell, mine, theirs in _neighbours(search, own):
        marks, other_marks = set(gist(mine)) - set(gist(theirs)), _own_terms(theirs) - explained
        if other_marks and other_marks <= claimed:
            if cell.figure in search.stated:
                return None  # It gives that cell's figure too, and sets this one beside it.
            if marks and marks.isdisjoint(claimed) and not cue("grammar.we").search(mine):
                named[cell] = len(other_marks)
    return max(named, key=lambda cell: named[cell], default=None)


def _own_terms(heading: str) -> set[str]:
    """Nobody repeats a heading's group, year, unit or "(ours)"."""
    return set(gist(heading.rpartition(": ")[2].partition("(")[0].partition("[")[0]))


def _neighbours(search: Search, own: Cell) -> Iterator[tuple[Cell, str, str]]:
    for piece in dict.fromkeys([own.piece, *islice(search.ranked, _LIKELIEST)]):
        if piece.shares_table(own.piece):
            cells = (Cell(piece, figure) for figure in piece.figures)
            yield from ((cell, *headings) for cell in cells if cell.place and (headings := own.headings_against(cell)))
