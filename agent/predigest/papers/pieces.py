"""A paper's sentences and rows, and the quotes that are cut around them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from predigest.models.papers import FullText, PaperPassage, PaperQuote
from predigest.text.prose import Prose
from predigest.text.quantities.figures import Figure
from predigest.text.sentences import Span, split_sentences

LONGEST_QUOTE = 600
_SHORT_CAPTION = 100


@dataclass(frozen=True, eq=False)
class Piece:
    """One or more neighbouring sentences of a passage, or a table's row."""

    passage: PaperPassage
    sentences: tuple[Span, ...]
    """All those of its passage."""
    first: int
    last: int

    @cached_property
    def text(self) -> str:
        return self.passage.text[self.sentences[self.first][0] : self.sentences[self.last][1]]

    @cached_property
    def figures(self) -> list[Figure]:
        """A row is read under its header, which gives each cell its column and its unit."""
        if not self.passage.header:
            return Prose(self.text).figures
        header = f"| {self.passage.header}\n"
        return [figure for figure in Prose(f"{header}| {self.text}").figures if figure.quantity.start >= len(header)]

    @property
    def is_row(self) -> bool:
        return self.passage.header is not None

    def holds(self, other: "Piece") -> bool:
        return self.passage is other.passage and self.first <= other.first and other.last <= self.last

    def shares_table(self, other: "Piece") -> bool:
        tables = {(passage.header, passage.caption, passage.section) for passage in (self.passage, other.passage)}
        return self.is_row and len(tables) == 1

    def between(self, first: int, last: int) -> Self:
        return replace(self, first=first, last=last)

    def apart(self) -> list[Self]:
        return [self.between(number, number) for number in range(self.first, self.last + 1)]

    def widened(self) -> Self:
        """With as many of the sentences around it as a quote has room for. What it builds on comes first."""
        piece = self
        for before, after in ((1, 0), (0, 1), (1, 0), (1, 0), (0, 1)):
            first, last = max(piece.first - before, 0), min(piece.last + after, len(self.sentences) - 1)
            wider = self.between(first, last)
            piece = wider if len(wider.text) <= LONGEST_QUOTE else piece
        return piece

    def quote(self, *, short: bool = False) -> PaperQuote:
        """A row comes under its header, and under as much of its caption as there is room for, or its first words."""
        passage, text = self.passage, self.text
        if self.is_row:
            text = "\n".join(filter(None, (_cut(passage.header or "", LONGEST_QUOTE), text)))
            room = _SHORT_CAPTION if short else LONGEST_QUOTE - len(text) - 1
            text = "\n".join(filter(None, (_cut(passage.caption, room), text)))
        return PaperQuote(quote=text, section=passage.section, page=passage.page, line=passage.line)


def pieces_of(paper: FullText) -> Iterator[Piece]:
    for passage in paper.passages:
        whole = [(0, len(passage.text))] if passage.header is not None else split_sentences(passage.text)
        spans = tuple(part for span in whole for part in _parts(passage.text, *span))
        yield from (Piece(passage, spans, number, number) for number in range(len(spans)))


def _parts(text: str, start: int, end: int) -> Iterator[Span]:
    """A sentence that is too long to quote, in parts that end at a blank where there is one."""
    while end - start > LONGEST_QUOTE:
        cut = text.rfind(" ", start + LONGEST_QUOTE // 2, start + LONGEST_QUOTE)
        yield start, cut if cut > 0 else start + LONGEST_QUOTE
        start = cut + 1 if cut > 0 else start + LONGEST_QUOTE
    yield start, end


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[: max(room - 1, 0)].rpartition(" ")[0] + "…" * (room > 1)
