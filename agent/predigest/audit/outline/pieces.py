"""A brief in numbered pieces, which a model points at. Words that are not the brief's own point at nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.audit.parsing import Line, ParsedBrief
from predigest.audit.parsing.citations import Citation, citations_in
from predigest.audit.parsing.lines import readable
from predigest.models.outline import Spot
from predigest.text.markdown.tables import cells_of
from predigest.text.sentences import split_sentences
from predigest.verifier.exact.quotes import holds

_FOOTNOTE = re.compile(r"\[\^[\w-]{1,20}\]")


class Piece(NamedTuple):
    """A sentence of one line, or a cell; or the words that a model picked out of such pieces."""

    line: Line
    text: str


class Pieces:
    def __init__(self, brief: ParsedBrief) -> None:
        self._pieces: list[Piece] = []
        self._brief = brief
        self.numbered = "\n".join(self._number(n, raw) for n, raw in enumerate(brief.text.split("\n"), 1))
        """The brief as the model sees it."""

    def _number(self, number: int, raw: str) -> str:
        if not (line := self._brief.line_at.get(number)):
            return readable(raw) if raw.lstrip().startswith("|") else ""
        parts = []
        for text in _split(line):
            self._pieces.append(Piece(line, text))
            parts.append(f"[{len(self._pieces)}] {text}")
        marks = {"heading": "#" * min(line.depth, 6) + " ", "bullet": " " * line.depth + "- ", "row": "| ", "text": ""}
        # A footnote may be all that ties a passage to its note.
        return marks[line.kind] + (" | " if line.kind == "row" else " ").join([*parts, *_FOOTNOTE.findall(raw)])

    def at(self, numbers: Sequence[int]) -> list[Piece]:
        return [self._pieces[number - 1] for number in sorted(set(numbers)) if 1 <= number <= len(self._pieces)]

    def text_at(self, numbers: Sequence[int]) -> str:
        return " ".join(piece.text for piece in self.at(numbers))

    def citations_at(self, numbers: Sequence[int]) -> list[Citation]:
        lines = dict.fromkeys(piece.line for piece in self.at(numbers))
        return [citation for line in lines for citation in citations_in(line)]

    def find(self, spot: Spot) -> Piece | None:
        """The spot's words at the line where they start, or None if its pieces do not hold them."""
        pieces, whole = self.at(spot.at), self.text_at(spot.at)
        words = readable(spot.words) or whole
        if not pieces or not any(map(str.isalnum, words)) or not holds(whole, words):
            return None
        return Piece(next((piece for piece in pieces if holds(piece.text, words)), pieces[0]).line, words)

    def own(self, words: str) -> str:
        """The words if they stand anywhere in the brief, and otherwise nothing."""
        words = readable(words)
        return words if any(words in line.text for line in self._brief.lines) else ""


def _split(line: Line) -> Iterator[str]:
    if line.kind == "row":
        yield from filter(None, map(readable, cells_of(line.body)))
    else:
        yield from [line.text[start:end] for start, end in split_sentences(line.text)]
