"""From a file's text to its blocks, by markdown-it."""

import functools
from itertools import accumulate, takewhile
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference

from predigest.models.notes import Passage
from predigest.text.markdown.blocks import Block, Kind
from predigest.text.markdown.comments import without_comments
from predigest.text.markdown.front_matter import front_matter
from predigest.text.markdown.marks import as_commonmark, marks_of
from predigest.text.markdown.tables import is_row, opens_table


class Parsed(NamedTuple):
    text: str
    """The file without its comments. Every block is a slice of it."""
    front: list[Passage]
    """The fields of its front matter."""
    blocks: list[Block]
    references: dict[str, Any]
    """The links that it defines, as markdown-it keeps them."""


def parse(text: str) -> Parsed:
    """The headings, list entries, paragraphs, tables and code, in the file's order. Inline markup is left as it is."""
    file = _File(without_comments(text))
    front, first = front_matter(file.lines)
    marked = as_commonmark(file.lines, file.marks, first)
    env: dict[str, Any] = {}
    blocks: list[Block] = []
    lists = 0
    for token in _markdown().parse("\n".join(line for _, line in marked), env):
        lists += token.nesting * (token.tag == "li")
        if token.map and token.type in ("heading_open", "paragraph_open", "table", "fence"):
            # markdown-it numbers the marked lines, and a block is cut from the file's own.
            block = file.block(token.tag, marked[token.map[0]][0], marked[token.map[1] - 1][0])
            block.lists = lists
            blocks.append(block)
    return Parsed(file.text, front, [b for b in blocks if b.text or b.kind != "text"], env.get("references", {}))


class _File:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.replace("\r", " ").split("\n")
        self.marks = [marks_of(line) for line in self.lines]
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    def block(self, tag: str, first: int, last: int) -> Block:
        """The block that markdown-it finds on the lines with these indexes. `tag` is its name in HTML."""
        marks = self.marks[first]
        if tag == "code":
            return self._slice("code", first + 1, 0, last - 1, marks.indent)
        if tag == "table":
            return self._slice("table", first, 0, last, marks.indent)
        if tag != "p":
            heading = self._slice("heading", first, marks.end, first, int(tag[1]))
            heading.text, heading.marker = _without_closing_marks(heading.text), "" if marks.level else "-"
            return heading
        start = 0 if marks.level else marks.end
        block = self._slice("bullet" if marks.is_bullet else "text", first, start, last, marks.indent)
        block.marker, block.is_task = marks.marker, marks.is_task
        return block

    def _slice(self, kind: Kind, first: int, column: int, last: int, depth: int) -> Block:
        start = self._starts[first] + column
        raw = self.text[start : self._starts[last + 1] - 1]
        # A number may stand alone on its line, above its text.
        text = raw if kind in ("code", "table") else raw.strip()
        skipped = raw.find(text)
        return Block(kind, first + 1 + raw.count("\n", 0, skipped), text, depth, start=start + skipped)


def _without_closing_marks(title: str) -> str:
    if title[-5:-2].lower() == "</h":
        return title[:-5].rstrip()
    return title.rstrip("#").rstrip() if title.rstrip("#").endswith(" ") else title


class Markdown(MarkdownIt):
    """markdown-it for reading, as opposed to rendering."""

    def normalizeLink(self, url: str) -> str:
        """Nothing is rendered, so an address stays as it was written."""
        return url


@functools.cache
def _markdown() -> MarkdownIt:
    # Indented text is never code in a note or a list of papers, and the text between HTML tags is read like any other.
    parser = Markdown("commonmark", {"maxNesting": 200}).disable(["code", "html_block", "inline", "text_join"])
    parser.block.ruler.at("reference", _reference)
    parser.block.ruler.before("lheading", "rows", _rows, {"alt": ["paragraph", "reference"]})
    return parser


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The rule for a link's definition. "[Result]: faster" is a sentence, and defines none."""
    target = _line(state, start).partition("]:")[2]
    return ("/" in target or "#" in target) and reference(state, start, end, silent)


def _rows(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The rule for tables. Unlike GitHub's it needs no header, and takes rows of any width."""
    below = (_line(state, n) for n in range(start + 1, end))
    if not is_row(first := _line(state, start)) or not opens_table(first, _line(state, start + 1)):
        return False
    if not silent:
        state.line = start + 1 + len(list(takewhile(is_row, below)))
        state.push("table", "table", 0).map = [start, state.line]
    return True


def _line(state: StateBlock, n: int) -> str:
    """Without its marks, or the backslash that was put after them."""
    return state.src[state.bMarks[n] + state.tShift[n] : state.eMarks[n]].lstrip("\\")
