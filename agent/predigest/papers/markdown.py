"""A paper in Markdown or plain text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from predigest.models.papers import FullText
from predigest.papers.grid import Cell, Row
from predigest.papers.html.reading import parse_html
from predigest.papers.parts import Heading, Paragraph, Part, Table, full_text_of, is_named
from predigest.text.ids import ArxivId, find_ids
from predigest.text.markdown import Block, parse
from predigest.text.markdown.headings import CHAPTER, heading_level, with_unmarked_headings
from predigest.text.markdown.inline import plain
from predigest.text.markdown.marks import NUMBER

_LONGEST_HEADING = 60
_LONGEST_TITLE = 250
_OPENING_BLOCKS = 8


def read_markdown(text: str) -> FullText:
    """Raises SourceError if it holds no text."""
    parsed = parse(text)
    blocks = _with_headings(parsed.blocks)
    parts = [part for block in blocks for part in _parts(block)]
    front = {field.label.lower(): field.text for field in parsed.front}
    opening = [line for block in blocks[:_OPENING_BLOCKS] for line in block.text.split("\n")]
    return full_text_of(parts, plain(front.get("title", "")) or _title(parts), _own_id([*front.values(), *opening]))


def _with_headings(blocks: Sequence[Block]) -> list[Block]:
    """A text that marks its headings gets no others, but for those of the abstract and the references."""
    if sum(block.kind == "heading" for block in blocks) > 1:
        return with_unmarked_headings(blocks, _named_level)
    blocks = list(_without_lists_of_one(blocks))
    return with_unmarked_headings(blocks, lambda line: _named_level(line) or _numbered_level(line))


def _named_level(line: str) -> int:
    """A word in lower case, alone on its line, ends a wrapped sentence."""
    name = line.strip("*_ ") if len(line) <= _LONGEST_HEADING and not line.islower() else ""
    return CHAPTER if is_named(name, "paper.abstract") or is_named(name, "paper.references") else 0


def _numbered_level(line: str) -> int:
    """A line of a wrapped paragraph that happens to open with a number is longer, or ends a sentence."""
    if len(line) > _LONGEST_HEADING:
        return 0
    if not (number := NUMBER.match(line)):
        return heading_level(line)
    words = line[number.end() :]
    return CHAPTER if words[:1].isalpha() and not words[0].islower() and words[-1].isalnum() else 0


def _without_lists_of_one(blocks: Sequence[Block]) -> Iterator[Block]:
    """Markdown takes "2. Method" for a list's entry."""
    for n, block in enumerate(blocks):
        is_alone = sum(near.kind == "bullet" for near in blocks[max(0, n - 1) : n + 2]) == 1
        is_numbered = block.kind == "bullet" and block.marker[:1].isdigit()
        yield Block("text", block.line, f"{block.marker} {block.text}") if is_alone and is_numbered else block


def _parts(block: Block) -> Iterator[Part]:
    if block.kind == "heading":
        yield Heading(plain(block.text))
    elif block.kind == "table":
        header, rows = block.table
        head = [Row(_cells(header), is_head=True, line=block.line)] if header else []
        yield Table(head + [Row(_cells(row.cells), line=row.line) for row in rows])
    elif block.kind == "text" and block.text.startswith("<table"):
        # Tools that turn a PDF into Markdown leave its tables in HTML, for the sake of their spans.
        parts, _, _ = parse_html(block.text)
        yield from (_on_line(part, block.line) for part in parts)
    elif block.kind != "code" and not (block.text.startswith("$$") and block.text.endswith("$$")):
        yield Paragraph(plain(block.text), block.line)


def _on_line(part: Part, line: int) -> Part:
    if isinstance(part, Table):
        return part._replace(rows=[replace(row, line=line) for row in part.rows])
    return Paragraph(part.text, line)


def _cells(texts: Sequence[str]) -> list[Cell]:
    return [Cell(plain(text)) for text in texts]


def _title(parts: Sequence[Part]) -> str:
    """The heading or short paragraph that it opens with."""
    first = parts[0] if parts else None
    if first is None or isinstance(first, Table) or len(first.text) > _LONGEST_TITLE:
        return ""
    is_other = first.text.endswith((".", "。")) or NUMBER.match(first.text) or is_named(first.text, "paper.abstract")
    return "" if is_other else first.text


def _own_id(lines: Sequence[str]) -> ArxivId | None:
    """One that opens a line is the paper's stamp; one inside a sentence is only cited."""
    return next((id for line in lines for id in find_ids(line.strip("*_> ")) if id.start == 0), None)
