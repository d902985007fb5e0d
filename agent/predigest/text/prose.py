"""A text, read once for everything that the checks ask of it."""

import bisect
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from predigest.text.lang import cue, pattern
from predigest.text.markdown.tables import ROW, Cell, cells_in
from predigest.text.matching import captured, cue_after
from predigest.text.mentions import Mention, mentions_in
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.folding import fold
from predigest.text.quantities.labels import Label
from predigest.text.quantities.numerals import read_numeral
from predigest.text.quantities.quantity import Quantity
from predigest.text.quantities.scanning import find_quantities, scan
from predigest.text.quantities.units import unit_at
from predigest.text.sentences import split_sentences
from predigest.text.subjects import Subjects

Span = tuple[int, int]

_LONGEST_SENTENCE = 1500
_ENDS_CLAUSE = re.compile(rf"[,，;。]|\.(?![0-9])|$|[ ]{pattern('units.left_out_before')}")
_FAR = 20
"""A bare number so many times larger or smaller than the amount before it is of another kind."""


@dataclass(frozen=True, eq=False)
class Prose:
    text: str

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def labels(self) -> list[Label]:
        return list(scan(self.text)[1])

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.folded)

    @cached_property
    def sentences(self) -> list[Span]:
        """A table's row is one sentence."""
        spans: list[Span] = []
        done = 0
        for start, end in [*(row.span() for row in ROW.finditer(self.text)), (len(self.text), len(self.text))]:
            spans += [(done + left, done + right) for left, right in split_sentences(self.text[done:start])]
            spans += [(start, end)] if any(map(str.isalnum, self.text[start:end])) else []
            done = end
        return spans

    @cached_property
    def figures(self) -> list[Figure]:
        if not (quantities := find_quantities(self.text)):
            return []
        cells, subjects = list(cells_in(self.folded)), Subjects(self.folded, self.mentions)
        figures = []
        span, quote, sentence = (0, 0), "", ""
        previous: Quantity | None = None
        for quantity in quantities:
            if quantity.end > span[1]:
                previous = None
                span = self._sentence_at(quantity.start, quantity.end)
                quote, sentence = self.text[slice(*span)], self.folded[slice(*span)]
            if cell := _cell_at(quantity.start, cells):
                in_cell = _with_unit_of(cell.column, quantity)
                figures.append(Figure(in_cell, quote, sentence, span[0], cell.row, cell.column))
            else:
                inherits = previous and _shares_unit(previous, quantity, self.folded)
                previous = quantity.in_unit_of(previous) if previous and inherits else quantity
                figures.append(Figure(previous, quote, sentence, span[0], subjects.of(quantity, span)))
        return figures

    def _sentence_at(self, start: int, end: int) -> Span:
        """The sentence around a span, or as much of an endless one as is worth reading."""
        place = bisect.bisect_right(self.sentences, start, key=lambda span: span[0]) - 1
        left, right = self.sentences[place] if place >= 0 else (start, end)
        if right - left > _LONGEST_SENTENCE:
            return max(left, start - 200), max(min(right, end + 200), end)
        return (left, max(right, end)) if start < right else (start, end)


def _cell_at(position: int, cells: list[Cell]) -> Cell | None:
    place = bisect.bisect_right(cells, position, key=lambda cell: cell.start) - 1
    return cells[place] if place >= 0 and position < cells[place].end else None


def _with_unit_of(heading: str, quantity: Quantity) -> Quantity:
    """A bare cell takes the unit or the scale of a heading such as "Latency (ms)"."""
    if quantity.unit or "(" not in heading:
        return quantity
    bracket = heading.rindex("(") + 1
    if scale := cue_after("numerals.in_heading", heading, bracket):
        return quantity.times(read_numeral(captured(scale)).value)
    found = unit_at(heading, bracket)
    return quantity.in_unit(found[0]) if found else quantity


def _shares_unit(previous: Quantity, quantity: Quantity, folded: str) -> bool:
    """Whether a bare number is in the unit of the amount before it: "Foo takes 90 ms and Bar 70."."""
    if quantity.unit or quantity.spelled or previous.dimension in ("count", "percent", "factor", "bits"):
        return False
    between = folded[previous.end : quantity.start]
    if "(" in between or cue("grammar.setting").search(between) or not _ENDS_CLAUSE.match(folded, quantity.end):
        return False
    return previous.values[0] / _FAR < quantity.values[0] < previous.values[0] * _FAR


@lru_cache(maxsize=64)
def read_prose(text: str) -> Prose:
    """The reading of a text. It is kept, since the claims about one item share its text."""
    return Prose(text)
