"""A block of a parsed file: a slice of its text, with its place."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal

from predigest.models.notes import Passage
from predigest.text.markdown.tables import Table, table_of

Kind = Literal["heading", "bullet", "text", "table", "code"]


@dataclass(eq=False)
class Block:
    kind: Kind
    line: int
    text: str
    """Without the marker, and exactly as the file has it."""
    depth: int = 0
    """A heading's level; for the others, the indent."""
    marker: str = ""
    """"-", "2.", "3、", "(a)" or "[^1]:"; ">" for a quotation or a chat message; "[!note]" for a callout's title."""
    children: list["Block"] = field(default_factory=list)
    """Empty as parsed. A reader that nests the blocks fills it."""
    is_task: bool = False
    start: int = 0
    """The offset of `text` in the parsed text."""
    lists: int = 0
    """How many list entries it stands in. A bullet stands in its own."""

    @property
    def end_line(self) -> int:
        return self.line + self.text.count("\n")

    @cached_property
    def table(self) -> Table:
        """The header and the rows of a block whose kind is "table"."""
        return table_of(self.text, self.line)

    def passage(self, start: int = 0, end: int | None = None, label: str = "") -> Passage:
        return Passage(line=self.line + self.text.count("\n", 0, start), text=self.text[start:end], label=label)

    def part(self, start: int, end: int | None = None) -> "Block":
        """A stretch of its text as a paragraph, without the blanks around it."""
        stretch = self.text[start:end]
        start += len(stretch) - len(stretch.lstrip())
        line = self.line + self.text.count("\n", 0, start)
        return Block("text", line, stretch.strip(), self.depth, start=self.start + start, lists=self.lists)

    def cut(self, numbers: list[int]) -> list["Block"]:
        """The block in pieces, a new one at each of these lines of it (0 is its first). The first keeps the marker."""
        if not numbers:
            return [self]
        lines, offset, pieces = self.text.split("\n"), self.start, []
        for first, following in pairwise([0, *numbers, len(lines)]):
            raw = "\n".join(lines[first:following])
            is_quoted = first > 0 and raw.lstrip().startswith("> ")
            text = raw.lstrip().removeprefix("> " * is_quoted).lstrip()
            piece = Block("text", self.line + first, text.rstrip(), indent_of(raw), ">" * is_quoted, lists=self.lists)
            piece.start, offset = offset + len(raw) - len(text), offset + len(raw) + 1
            pieces.append(piece)
        head = pieces[0]
        head.kind, head.depth, head.marker, head.is_task = self.kind, self.depth, self.marker, self.is_task
        return pieces

    def lines(self) -> list["Block"]:
        """One block for each of its lines."""
        return self.cut(list(range(1, self.text.count("\n") + 1)))

    def walk(self) -> list["Block"]:
        """Itself and all below it, in the file's order."""
        return [self, *(block for child in self.children for block in child.walk())]


def indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))
