"""A document's Markdown and HTML as one flat run of blocks, each with its lines, its words and its links."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token

Kind = Literal["heading", "summary", "item", "paragraph", "row"]

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_KINDS: dict[str, Kind] = {"summary": "summary", "li": "item", "dt": "item", **dict.fromkeys(_HEADINGS, "heading")}
_BLOCK_TAGS = {*_KINDS, "p", "div", "dd", "ul", "ol", "dl", "details", "blockquote", "center", "hr", "section"}
_DEEPEST = 20
_WIDEST_SPAN = 10_000


class Run(NamedTuple):
    """A stretch of text with one markup. A picture is an empty one, and a line break is "\\n"."""

    text: str
    line: int
    link: str = ""
    bold: bool = False


@dataclass(slots=True)
class Cell:
    runs: list[Run] = field(default_factory=list)
    rows: int = 1
    columns: int = 1
    is_header: bool = False
    line: int = 0


@dataclass(slots=True, eq=False)
class Block:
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


def blocks_in(lines: Sequence[str], marked: Sequence[str]) -> list[Block]:
    """`marked` is `lines` with the marks that Markdown needs, line for line. Code is left out."""
    reader = _Reader(lines)
    for token in _markdown().parse("\n".join(marked)):
        reader.take(token)
    reader.end_block()
    return reader.blocks


class _Markdown(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Nothing is rendered, so an address stays as it was written."""
        return url


@functools.cache
def _markdown() -> MarkdownIt:
    # Indented text in a list of papers is never code: it is HTML after an empty line, or a careless bullet.
    parser = _Markdown("commonmark").enable("table").disable("code")
    parser.block.ruler.at("html_block", _html_up_to_markdown, {"alt": ["paragraph", "reference", "blockquote"]})
    return parser


def _html_up_to_markdown(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Keepers often leave out the empty line that CommonMark wants between a tag and a heading, list or table."""
    if not html_block(state, start, end, True):
        return html_block(state, start, end, silent)
    openings = ((n, state.src[state.bMarks[n] + state.tShift[n] : state.eMarks[n]]) for n in range(start + 1, end))
    stop = next((n for n, text in openings if not text or text.startswith(("#", "- ", "* ", "+ ", "|", "1. "))), end)
    return html_block(state, start, stop, silent)


class _Reader(HTMLParser):
    """Takes Markdown's tokens as the tags that they stand for, so both notations meet one set of rules."""

    def __init__(self, lines: Sequence[str]) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._lines = lines
        self._open: Block | None = None
        self._line = 1
        self._lists = self._count = self._table = 0
        self._folds: tuple[int, ...] = ()
        self._link, self._bold, self._in_code = "", False, False

    def take(self, token: Token) -> None:
        if token.map:
            self._line = token.map[0] + 1
        if token.type == "html_block":
            self._html(token.content)
        elif token.type == "inline":
            self._inline(token)
        elif token.nesting > 0:
            if token.tag in _HEADINGS:  # It ends a table or code that was never closed.
                self._in_code = False
                self.end_block()
            self.handle_starttag(token.tag, [])
        elif token.nesting < 0:
            self.handle_endtag(token.tag)

    def _inline(self, token: Token) -> None:
        # The parser strips lines of wide blanks from a paragraph's start.
        while token.map and self._line < token.map[1] and not self._lines[self._line - 1].strip():
            self._line += 1
            if self._open and not self._open.runs:
                self._open.line = self._line
        first = self._line
        for child in token.children or ():
            if child.type == "html_inline":
                self._html(child.content)
            elif child.type in ("softbreak", "hardbreak"):
                self._add(" " if self._link or self._bold else "\n")
                self._line += 1
            elif child.nesting < 0:
                self.handle_endtag(child.tag)
            elif child.nesting > 0 or child.type == "image":
                self.handle_starttag(child.tag, [("href", str(child.attrs.get("href", "")))])
            else:
                self._add(child.content)
        if (block := self._open) and block.kind != "row" and token.map:
            block.end_line = max(block.end_line, token.map[1])
            if block.line == first and not block.source:
                opening = token.content.partition("\n")[0].strip()
                rest = self._lines[first : first + token.content.count("\n")]
                head = self._lines[first - 1]
                block.source = "\n".join([head[max(0, head.find(opening)) :], *rest]).strip() if rest else opening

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
        elif tag in ("img", "br"):
            self._add("" if tag == "img" else "\n")
        elif tag in ("table", "tr", "td", "th"):
            self._start_in_table(tag, dict(attrs))
        elif tag in _BLOCK_TAGS and self._is_in_row():
            self._add("\n")
        elif tag in _BLOCK_TAGS:
            self._start_block(tag)

    def _start_in_table(self, tag: str, attrs: dict[str, str | None]) -> None:
        if tag == "table":
            self.end_block()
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
        self.end_block()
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
        elif tag == "tr" and self._open:
            self._open.end_line = self._here
            self.end_block()
        elif tag == "table" or (tag in _BLOCK_TAGS and not self._is_in_row()):
            self.end_block()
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

    def _add(self, text: str, line: int | None = None) -> None:
        if text == "\n" and not self._open:
            return
        block, line = self._open or self._begin("paragraph", line), line or self._here
        if block.cells:
            block.cells[-1].runs.append(Run(text, line, self._link, self._bold))
            block.end_line = max(block.end_line, line)

    def _is_in_row(self) -> bool:
        return bool(self._open and self._open.kind == "row")

    def _begin(self, kind: Kind, line: int | None = None) -> Block:
        if self._open:
            self.end_block()
        line = line or self._here
        self._open = Block(kind, line, line, self._lists, self._folds, self._table if kind == "row" else 0)
        return self._open

    def end_block(self) -> None:
        block, self._open, self._link, self._bold = self._open, None, "", False
        if block and (block.kind == "row" or block.cells[0].runs):
            last = self.blocks[-1] if self.blocks else None
            # A whole table may stand on one line.
            if last and not block.source and last.line == last.end_line == block.line == block.end_line:
                block.source = last.source
            block.source = block.source or "\n".join(self._lines[block.line - 1 : block.end_line]).strip()
            self.blocks.append(block)


def _span(value: str | None) -> int:
    return min(int(value), _WIDEST_SPAN) or 1 if value and value.isdecimal() and len(value) < 9 else 1


def lines_of(runs: Sequence[Run]) -> Iterator[list[Run]]:
    """The runs between the line breaks."""
    line: list[Run] = []
    for run in (*runs, Run("\n", 0)):
        if run.text != "\n":
            line.append(run)
        elif line:
            yield line
            line = []
