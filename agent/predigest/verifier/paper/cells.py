"""A figure that a table gives, but in another row or column than the claim names."""

from collections.abc import Iterator
from typing import NamedTuple

from predigest.papers.pieces import Piece
from predigest.text.glossary import gist
from predigest.text.quantities.figures import Figure
from predigest.verifier.paper.figures import Holder, Search, figures_in


class Cell(NamedTuple):
    piece: Piece
    figure: Figure


def cell_named_instead(search: Search, holder: Holder) -> Cell | None:
    """The neighbour whose row or column the claim names, while it has no word of the holder's own."""
    if not (own := holder.figure) or own.column is None:
        return None
    claimed = set(gist(search.text))
    stated = {holder.figure.quantity.base for holders in search.holders.values() for holder in holders if holder.figure}
    best, most = None, 0.0
    for cell, mine, theirs in _neighbours(search, Cell(holder.piece, own)):
        marks, other_marks = set(gist(mine)) - set(gist(theirs)), set(gist(theirs)) - set(gist(mine))
        if marks and marks.isdisjoint(claimed) and cell.figure.quantity.base not in stated:
            share = len(other_marks & claimed) / len(other_marks) if other_marks else 0
            best, most = (cell, share) if share > most else (best, most)
    return best if most >= 0.5 else None


def _neighbours(search: Search, own: Cell) -> Iterator[tuple[Cell, str, str]]:
    """The other cells of its row and of its column, each with the two headings that tell it from the cell."""
    table = own.piece.passage.header, own.piece.passage.caption
    for piece in search.index.pieces:
        if (piece.passage.header, piece.passage.caption) == table:
            for figure in figures_in(piece):
                if piece is own.piece and figure.column not in (None, own.figure.column):
                    yield Cell(piece, figure), own.figure.column or "", figure.column or ""
                elif piece is not own.piece and figure.column == own.figure.column:
                    yield Cell(piece, figure), own.figure.subject or "", figure.subject or ""
