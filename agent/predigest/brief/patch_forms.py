"""Where in a section an entry goes, and in which form: that of its neighbours."""

import re
from typing import NamedTuple

from predigest.brief.patch_rows import Columns, mostly
from predigest.brief.patch_wording import Wording
from predigest.models.document import Section
from predigest.workspace.blocks import Block, blocks_of, front_matter
from predigest.workspace.sections import sections_of, with_headings
from predigest.workspace.tables import table_of
from predigest.workspace.titles import has_words

_COUNTER = re.compile(r"[0-9]+|[a-g①-⑲]")
_LEADING_LINK = re.compile(r"[^\w\[]{0,8}\[[^\n]{1,400}?\]\(http")


class Insertion(NamedTuple):
    after: int
    """The line that it follows."""
    lines: list[str]


class Layout:
    """The document's lines, as blocks."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.blocks = with_headings(blocks_of(lines, front_matter(lines)[1]))
        self.sections = sections_of(self.blocks, lines)

    def add(self, wording: Wording, section: Section) -> Insertion:
        """With the section's longest table or list; else as a paragraph; in an empty section, as a bullet."""
        blocks = [b for b in self.blocks if section.line <= b.line <= section.end_line and b.kind != "heading"]
        tables = [(block, columns) for block in blocks if (columns := _columns(block))]
        table = max(tables, key=lambda found: len(found[1].table.rows), default=None)
        bullets = [block for block in blocks if block.kind == "bullet" and not block.marker.startswith("[^")]
        bullets = [block for block in bullets if block.depth <= bullets[0].depth]
        if table and len(table[1].table.rows) >= len(bullets):
            block, columns = table
            after = columns.table.rows[0].line - 1 if columns.newest_first() else _last_line(block)
            return Insertion(after, [self._row(block, columns.row(wording, is_update=False))])
        if bullets:
            entry = self._marker_after(bullets) + _entry(wording, bullets)
            is_loose = len(bullets) > 1 and not self.lines[bullets[-1].line - 2].strip()
            return self._spaced(self._end_of_item(bullets[-1]), [""] * is_loose + [entry])
        if paragraphs := [b for b in blocks if b.kind == "text" and not b.marker and has_words(b.text)]:
            prose = self._before_rule(paragraphs)
            return self._spaced(_last_line(prose[-1]), ["", _entry(wording, prose)])
        return self._spaced(self._end_of_opening(section), ["", "- " + _entry(wording, [])])

    def update(self, wording: Wording, line: int) -> Insertion:
        """Directly below the entry on that line: a row below a row, a nested bullet below a list entry."""
        block = next((b for b in reversed(self.blocks) if b.line <= line <= _last_line(b)), None)
        if block and (columns := _columns(block)):
            return Insertion(max(line, block.line + 1), [self._row(block, columns.row(wording, is_update=True))])
        if block and block.kind == "bullet":
            indent = re.sub(r"[^\s>]", " ", self._opening(block))
            marker = block.marker if block.marker in "-*+" else "-"
            return self._spaced(self._end_of_item(block), [f"{indent}{marker} {wording.update()}"])
        end = _last_line(block) + (block.kind == "code") if block else line
        return self._spaced(end, ["", wording.update()])

    def _row(self, table: Block, cells: list[str]) -> str:
        """With the indent, the padding and the outer bars of the table's first line. An empty cell needs its bars."""
        first = self.lines[table.line - 1]
        indent, pad = first[: len(first) - len(first.lstrip())], " " * (" |" in first)
        row = f"{pad}|{pad}".join(cells)
        is_barred = first.lstrip().startswith("|") or not (cells[0] and cells[-1])
        return indent + (f"|{pad}{row}{pad}|" if is_barred else row)

    def _opening(self, bullet: Block) -> str:
        """A list entry's line up to its text: the indent, the marker and the space after it."""
        line = self.lines[bullet.line - 1]
        marker = re.match(rf"[\s>]*.{{{len(bullet.marker)}}}\s*", line)
        return marker[0] if marker and not line.lstrip().startswith(bullet.text[:8] or "\n") else f"{bullet.marker} "

    def _marker_after(self, bullets: list[Block]) -> str:
        """The next number, unless the list repeats one, as in "1. 1. 1."."""
        opening = self._opening(bullets[-1])
        if len(bullets) > 1 and bullets[-2].marker == bullets[-1].marker:
            return opening
        return _COUNTER.sub(lambda n: str(int(n[0]) + 1) if n[0].isdecimal() else chr(ord(n[0]) + 1), opening, count=1)

    def _end_of_item(self, bullet: Block) -> int:
        """The last line of a list entry and of all that is indented below it."""
        last = bullet
        for block in self.blocks[self.blocks.index(bullet) + 1 :]:
            line = self.lines[block.line - 1 - (block.kind == "code")].expandtabs(4)
            if block.kind == "heading" or len(line) - len(line.lstrip()) <= bullet.depth:
                break
            last = block
        return _last_line(last) + (last.kind == "code")

    def _before_rule(self, paragraphs: list[Block]) -> list[Block]:
        """What stands below a horizontal rule is a footer."""
        lines = range(paragraphs[0].line, paragraphs[-1].line)
        rule = next((n for n in lines if self.lines[n - 1].strip() in ("---", "***", "___")), paragraphs[-1].line + 1)
        return [paragraph for paragraph in paragraphs if paragraph.line < rule]

    def _end_of_opening(self, section: Section) -> int:
        """Of the heading, with the underline or the anchor that stands directly below it."""
        line = section.line
        while line < section.end_line and self.lines[line].strip():
            line += 1
        return line

    def _spaced(self, after: int, lines: list[str]) -> Insertion:
        """A blank line keeps what follows from running into the entry, unless that is the rest of its list."""
        following = self.lines[after] if after < len(self.lines) else ""
        goes_on = bool(lines[0]) and any(b.line == after + 1 and b.kind == "bullet" for b in self.blocks)
        return Insertion(after, lines + [""] * (bool(following.strip()) and not goes_on))


def _columns(block: Block) -> Columns | None:
    columns = Columns(table_of(block.text, block.line)) if block.kind == "table" else None
    return columns if columns and columns.lists_entries() else None


def _entry(wording: Wording, neighbours: list[Block]) -> str:
    texts = [block.text for block in neighbours]
    return wording.entry(
        bold=mostly(texts, lambda text: text.startswith("**")), linked=mostly(texts, _LEADING_LINK.match)
    )


def _last_line(block: Block) -> int:
    return block.line + block.text.count("\n")
