"""A parsed document as a browser shows it: one flat run of elements, whether Markdown or HTML made them.

A living document may keep its papers in HTML tables and `<details>`, and what is bold or linked tells its titles.
"""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import groupby
from typing import Any, Literal, NamedTuple

from predigest.text.markdown.blocks import Block
from predigest.text.markdown.front_matter import front_matter
from predigest.text.markdown.headings import with_bare_headings
from predigest.text.markdown.inline import struck_spans
from predigest.text.markdown.marks import HTML_BLOCK
from predigest.text.markdown.parsing import Markdown, Parsed
from predigest.text.markdown.spans import with_replaced
from predigest.text.markdown.tables import rows_in

Kind = Literal["heading", "summary", "item", "paragraph", "row"]

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_KINDS: dict[str, Kind] = {"summary": "summary", "li": "item", "dt": "item", **dict.fromkeys(_HEADINGS, "heading")}
_BLOCK_TAGS = {*_KINDS, "p", "div", "dd", "ul", "ol", "dl", "details", "blockquote", "center", "hr", "section"}
_QUOTED = re.compile(r"\n\s*+>[> ]*+(?<= )")
_MEANINGFUL_TAGS = ("del", "s", "strike", "sup", "sub")
"""These change what the words say, so they stay in the text for `plain` to read."""
_DEEPEST = 20
_WIDEST_SPAN = 10_000


class Run(NamedTuple):
    """A stretch of text with one markup. A picture is an empty one, and a line break is "\\n"."""

    text: str
    line: int
    link: str = ""
    bold: bool = False
    picture: str = ""
    """A picture's description and address. That of a badge spells what the badge shows."""


@dataclass(slots=True)
class Cell:
    runs: list[Run] = field(default_factory=list)
    rows: int = 1
    columns: int = 1
    is_header: bool = False
    line: int = 0


@dataclass(slots=True, eq=False)
class Element:
    kind: Kind
    line: int
    end_line: int
    level: int = 0
    """A heading's level; for the others, how many lists they stand in."""
    folds: tuple[int, ...] = ()
    """The `<details>` that it stands in, outermost first, each by a number of its own."""
    table: int = 0
    """For a row, the number of its table."""
    cells: list[Cell] = field(default_factory=lambda: [Cell()])
    """Only a row has several."""
    source: str = ""
    """As the file has it, without a list's or heading's mark."""

    @property
    def runs(self) -> list[Run]:
        return [run for cell in self.cells for run in cell.runs]

    def is_inside(self, level: int) -> bool:
        """Whether it stands within a list entry of that level."""
        return self.kind != "heading" and (self.level > level or (self.kind != "item" and 0 < level == self.level))


def elements_of(parsed: Parsed) -> list[Element]:
    """Its elements in order, without its code."""
    lines = parsed.text.split("\n")
    blocks = {block.line: block for block in with_bare_headings(parsed.blocks, lines)}
    reader = _Reader(lines, parsed.references)
    line = front_matter(lines)[1] + 1
    while line <= len(lines):
        block = blocks.get(line)
        if HTML_BLOCK.match(lines[line - 1]) and not (block and block.kind == "code"):
            last = next(n for n in range(line, len(lines) + 1) if _ends_html(n, lines, blocks))
            reader.take_html(line, last)
            line = last
        elif block:
            reader.take(block)
            line = block.end_line
        line += 1
    reader.end_element()
    return reader.elements


def _ends_html(line: int, lines: list[str], blocks: dict[int, Block]) -> bool:
    """Keepers often leave out the empty line that CommonMark wants between a tag and a heading, list or table."""
    following = lines[line].strip() if line < len(lines) else ""
    return not following or (line + 1 in blocks and blocks[line + 1].kind != "text" and following[0] != "<")


@functools.cache
def _markdown() -> Markdown:
    return Markdown("commonmark")


class _Reader(HTMLParser):
    """Takes Markdown's blocks as the tags that they stand for, so both notations meet one set of rules."""

    def __init__(self, lines: Sequence[str], references: dict[str, Any]) -> None:
        super().__init__()
        self.elements: list[Element] = []
        self._lines, self._env = lines, {"references": references}
        self._open: Element | None = None
        self._line = 1
        self._markdown_lists = self._lists = self._count = self._table = 0
        self._folds: tuple[int, ...] = ()
        self._link, self._bold, self._in_code = "", False, False

    def take(self, block: Block) -> None:
        self._line, self._markdown_lists = block.line, block.lists
        if block.kind == "table":
            self._take_table(block)
        elif block.kind != "code":
            self._take_text(block)

    def take_html(self, first: int, last: int) -> None:
        self._line = first
        if not self._lines[first - 1][0].isspace():
            self._markdown_lists = 0
        self._html(_unstruck("\n".join(self._lines[first - 1 : last])) + "\n")

    def _take_text(self, block: Block) -> None:
        tag = {"heading": f"h{block.depth}", "bullet": "li"}.get(block.kind, "p")
        if block.kind == "heading":  # It ends a table or code that was never closed.
            self._in_code = False
            self.end_element()
        self.handle_starttag(tag, [])
        self._inline(_QUOTED.sub("\n", block.text))
        if (element := self._open) and element.kind != "row":
            element.end_line = max(element.end_line, block.end_line)
            if element.line == block.line:
                element.source = block.text
        self.handle_endtag(tag)

    def _take_table(self, block: Block) -> None:
        """Rows with no header go on with the table above them, which something came between."""
        if block.table.header or not self._table:
            self.handle_starttag("table", [])
        for row in rows_in(block.text, block.line):
            self._line = row.line
            self.handle_starttag("tr", [])
            for cell in row.cells:
                self.handle_starttag("th" if block.table.header and row.line == block.line else "td", [])
                self._inline(cell)
            self.handle_endtag("tr")

    def _inline(self, text: str) -> None:
        for token in _markdown().parseInline(_unstruck(text), self._env)[0].children or ():
            if token.type == "html_inline":
                self._html(token.content)
            elif token.type in ("softbreak", "hardbreak"):
                self._add(" " if self._link or self._bold else "\n")
                self._line += 1
            elif token.nesting < 0:
                self.handle_endtag(token.tag)
            elif token.type == "image":
                self.handle_starttag("img", [("alt", token.content), ("src", str(token.attrs.get("src", "")))])
            elif token.nesting > 0:
                self.handle_starttag(token.tag, [("href", str(token.attrs.get("href", "")))])
            else:
                self._add(token.content)

    def _html(self, markup: str) -> None:
        # "<![" opens a section that html.parser rejects, and in a document it is a picture after a stray "<".
        self.feed(markup.replace("<![", "&lt;!["))
        self.close()
        self.reset()
        self._line += markup.count("\n")

    @property
    def _here(self) -> int:
        return min(self._line + self.getpos()[0] - 1, len(self._lines))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            self._link = (dict(attrs).get("href") or "").strip()
        elif tag in ("b", "strong"):
            self._bold = True
        elif tag == "pre":
            self._in_code = True
        elif tag in _MEANINGFUL_TAGS:
            self._add(f"<{tag}>")
        elif tag in ("img", "br"):
            self._add("" if tag == "img" else "\n", picture=_picture(dict(attrs)))
        elif tag in ("table", "tr", "td", "th"):
            self._start_in_table(tag, dict(attrs))
        elif tag in _BLOCK_TAGS and self._is_in_row():
            self._add("\n")
        elif tag in _BLOCK_TAGS:
            self._start_block(tag)

    def _start_in_table(self, tag: str, attrs: dict[str, str | None]) -> None:
        if tag == "table":
            self.end_element()
            self._table += 1
            return
        if tag == "tr" or not self._is_in_row():
            self._begin("row").cells.clear()
        if tag != "tr" and self._open:
            rows, columns = _span(attrs.get("rowspan")), _span(attrs.get("colspan"))
            self._open.cells.append(Cell([], rows, columns, tag == "th", self._here))
            self._link, self._bold = "", False

    def _start_block(self, tag: str) -> None:
        awaits_text = self._open and self._open.kind != "paragraph" and not self._open.runs
        if tag in ("p", "div", "center") and awaits_text:
            return
        self.end_element()
        if tag in ("ul", "ol", "dl"):
            self._lists += 1
        elif tag == "details":
            self._count += 1
            self._folds = (*self._folds[:_DEEPEST], self._count)
        elif tag in _HEADINGS:
            self._begin("heading").level = int(tag[1])
        elif tag in _KINDS:
            self._begin(_KINDS[tag])

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._link = ""
        elif tag in ("b", "strong"):
            self._bold = False
        elif tag == "pre":
            self._in_code = False
        elif tag in _MEANINGFUL_TAGS:
            self._add(f"</{tag}>")
        elif tag == "tr" and self._open:
            self._open.end_line = self._here
            self.end_element()
        elif tag == "table" or (tag in _BLOCK_TAGS and not self._is_in_row()):
            self.end_element()
            if tag in ("ul", "ol", "dl"):
                self._lists = max(0, self._lists - 1)
            elif tag == "details":
                self._folds = self._folds[:-1]

    def handle_data(self, data: str) -> None:
        if data.strip() and not (self.cdata_elem or self._in_code):
            line = self._here + data.count("\n", 0, len(data) - len(data.lstrip()))
            self._add(data.replace("\n", " "), line)
            if self._open:
                self._open.end_line = line + data.strip().count("\n")
        elif self._open and self._open.cells and self._open.cells[-1].runs:
            self._open.cells[-1].runs.append(Run(" ", self._here, self._link, self._bold))

    def _add(self, text: str, line: int | None = None, picture: str = "") -> None:
        if text == "\n" and not self._open:
            return
        block, line = self._open or self._begin("paragraph", line), line or self._here
        if block.cells:
            block.cells[-1].runs.append(Run(text, line, self._link, self._bold, picture))
            block.end_line = max(block.end_line, line)

    def _is_in_row(self) -> bool:
        return bool(self._open and self._open.kind == "row")

    def _begin(self, kind: Kind, line: int | None = None) -> Element:
        if self._open:
            self.end_element()
        line = line or self._here
        level = self._lists + self._markdown_lists
        self._open = Element(kind, line, line, level, self._folds, self._table if kind == "row" else 0)
        return self._open

    def end_element(self) -> None:
        block, self._open, self._link, self._bold = self._open, None, "", False
        if block and (block.kind == "row" or block.cells[0].runs):
            last = self.elements[-1] if self.elements else None
            # A whole table may stand on one line.
            if last and not block.source and last.line == last.end_line == block.line == block.end_line:
                block.source = last.source
            block.source = block.source or "\n".join(self._lines[block.line - 1 : block.end_line]).strip()
            self.elements.append(block)


def _unstruck(text: str) -> str:
    """Without what is struck out, links included. Its line breaks stay, for the lines' numbers."""
    return with_replaced(text, ((a, b, " " + "\n" * text.count("\n", a, b)) for a, b in struck_spans(text)))


def _picture(attrs: dict[str, str | None]) -> str:
    return " ".join(filter(None, (attrs.get("alt"), attrs.get("src"))))


def _span(value: str | None) -> int:
    return min(int(value), _WIDEST_SPAN) or 1 if value and value.isdecimal() and len(value) < 9 else 1


def lines_of(runs: Iterable[Run]) -> Iterator[list[Run]]:
    """The runs between the line breaks."""
    return (list(line) for is_break, line in groupby(runs, lambda run: run.text == "\n") if not is_break)
