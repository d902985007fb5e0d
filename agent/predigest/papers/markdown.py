"""A paper in Markdown or plain text."""

from collections.abc import Iterator, Sequence

from predigest.models.papers import FullText
from predigest.papers.grid import Cell, Row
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
    blocks = [_as_heading(block) or block for block in blocks]
    return with_unmarked_headings(blocks, lambda line: _named_level(line) or _numbered_level(line))


def _named_level(line: str) -> int:
    """A word in lower case, alone on its line, ends a wrapped sentence."""
    name = line.strip("*_ ") if len(line) <= _LONGEST_HEADING and not line.islower() else ""
    return CHAPTER if is_named(name, "markup.abstract") or is_named(name, "markup.references") else 0


def _numbered_level(line: str) -> int:
    return heading_level(line) if len(line) <= _LONGEST_HEADING else 0


def _as_heading(block: Block) -> Block | None:
    """A short numbered line that stands alone: "2 Method", or "2. Method", which Markdown takes for a list."""
    text = f"{block.marker} {block.text}".strip()
    if block.kind not in ("text", "bullet") or "\n" in text or len(text) > _LONGEST_HEADING:
        return None
    is_heading = NUMBER.match(text) and text[-1].isalpha() and not any(map(str.isdigit, text.partition(" ")[2]))
    return Block("heading", block.line, text, CHAPTER) if is_heading else None


def _parts(block: Block) -> Iterator[Part]:
    if block.kind == "heading":
        yield Heading(plain(block.text))
    elif block.kind == "table":
        header, rows = block.table
        head = [Row(_cells(header), is_head=True, line=block.line)] if header else []
        yield Table(head + [Row(_cells(row.cells), line=row.line) for row in rows])
    elif block.kind != "code" and not (block.text.startswith("$$") and block.text.endswith("$$")):
        yield Paragraph(plain(block.text), block.line)


def _cells(texts: Sequence[str]) -> list[Cell]:
    return [Cell(plain(text)) for text in texts]


def _title(parts: Sequence[Part]) -> str:
    """The heading or short paragraph that it opens with."""
    first = parts[0] if parts else None
    if first is None or isinstance(first, Table) or len(first.text) > _LONGEST_TITLE:
        return ""
    is_other = first.text.endswith((".", "。")) or NUMBER.match(first.text) or is_named(first.text, "markup.abstract")
    return "" if is_other else first.text


def _own_id(lines: Sequence[str]) -> ArxivId | None:
    """One that opens a line is the paper's stamp; one inside a sentence is only cited."""
    return next((id for line in lines for id in find_ids(line.strip("*_> ")) if id.start == 0), None)
