"""Where in a section an entry goes, and in which form: that of its neighbours."""

import re
from typing import NamedTuple

from predigest.filing.html_rows import row_below
from predigest.filing.rows import Columns, mostly
from predigest.filing.wording import Wording
from predigest.models.document import Entry, LivingDocument, Section
from predigest.text.ids import id_month
from predigest.workspace.notes.blocks import Block, blocks_of, front_matter
from predigest.workspace.notes.tables import table_of
from predigest.workspace.notes.titles import has_words

_COUNTER = re.compile(r"[0-9]+|[a-g①-⑲]")
_LEADING_LINK = re.compile(r"[^\w\[]{0,8}\[[^\n]{1,400}?\]\(http")


class Insertion(NamedTuple):
    after: int
    """The line that it follows."""
    lines: list[str]
    changed: tuple[tuple[int, str], ...] = ()
    """Lines that are replaced, with their numbers."""


class Layout:
    """The lines of one of the document's files, as blocks. Sections and lines are given as the document has them."""

    def __init__(self, lines: list[str], document: LivingDocument, path: str) -> None:
        self.lines, self._offset = lines, document.files[path]
        self._entries = [entry for entry in document.entries if document.locate(entry.line)[0] == path]
        # A heading without marks must not pass for a list entry or a paragraph.
        labels = {section.line for section in document.sections} - {entry.line for entry in document.entries}
        unlabelled = ("" if n + self._offset in labels and "|" not in line else line for n, line in enumerate(lines, 1))
        self.blocks = blocks_of(list(unlabelled), front_matter(lines)[1])

    def add(self, wording: Wording, section: Section) -> Insertion | None:
        """Under the paper's year, where the section has years. None if it is a table that takes no row."""
        starts = {year: line - self._offset for year, line in section.years}
        first, last = section.line - self._offset, section.end_line - self._offset
        year = (id_month(wording.increment.arxiv_id or "") or wording.tell.brief.date).year
        if starts:
            first = starts[min(starts, key=lambda other: abs(other - year))]
            last = next((line - 1 for line in starts.values() if line > first), last)
        own = [e for e in self._entries if e.section_line == section.line and first <= e.line - self._offset <= last]
        if own and self._is_html_row(own[-1]):
            return self._html_row(wording, own[-1])
        insertion = self._add_between(wording, first, last)
        return self._under_new_year(insertion, year, starts, last) if starts and year > max(starts) else insertion

    def _is_html_row(self, entry: Entry) -> bool:
        own = self.lines[entry.line - self._offset - 1 : entry.end_line - self._offset]
        return any("<td" in line.lower() for line in own)

    def _html_row(self, wording: Wording, entry: Entry) -> Insertion | None:
        like = entry.model_copy(update={"line": entry.line - self._offset, "end_line": entry.end_line - self._offset})
        row = row_below(like, self.lines, wording.increment)
        return Insertion(like.end_line, row.lines, tuple(row.changed.items())) if row else None

    def _under_new_year(self, insertion: Insertion, year: int, starts: dict[int, int], last: int) -> Insertion:
        """Beside the latest year, with a heading like that one's and its table's header."""
        latest = starts[max(starts)]
        heading = self.lines[latest - 1]
        if not heading.startswith(("#", "**")) or heading.count(str(max(starts))) != 1:
            return insertion
        table = next((b for b in self.blocks if b.kind == "table" and latest < b.line <= insertion.after), None)
        header = self.lines[table.line - 1 : table.line + 1] if table else []
        entry = [line for line in insertion.lines if line]
        part = [heading.replace(str(max(starts)), str(year)), "", *header, *entry, ""]
        is_oldest_first = len(starts) > 1 and latest == max(starts.values())
        if is_oldest_first:
            return Insertion(last, [""] * bool(self.lines[last - 1].strip()) + part)
        return Insertion(latest - 1, part)

    def _add_between(self, wording: Wording, first: int, last: int) -> Insertion:
        """With the longest table or list there; else as a paragraph; in an empty section, as a bullet."""
        blocks = [b for b in self.blocks if first <= _last_line(b) and b.line <= last and b.kind != "heading"]
        tables = [(block, columns) for block in blocks if (columns := _columns(block))]
        table = max(tables, key=lambda found: len(found[1].table.rows), default=None)
        bullets = [block for block in blocks if block.kind == "bullet" and not block.marker.startswith("[^")]
        bullets = [block for block in bullets if block.depth <= bullets[0].depth]
        if table and len(table[1].table.rows) >= len(bullets):
            block, columns = table
            is_whole = first < block.line and _last_line(block) <= last
            after = (
                columns.table.rows[0].line - 1 if is_whole and columns.newest_first() else min(_last_line(block), last)
            )
            return Insertion(after, [self._row(block, columns.row(wording, is_update=False))])
        if bullets:
            entry = self._marker_after(bullets) + _entry(wording, bullets)
            is_loose = len(bullets) > 1 and not self.lines[bullets[-1].line - 2].strip()
            return self._spaced(self._end_of_item(bullets[-1]), [""] * is_loose + [entry])
        if paragraphs := [b for b in blocks if b.kind == "text" and not b.marker and has_words(b.text)]:
            prose = self._before_rule(paragraphs)
            return self._spaced(_last_line(prose[-1]), ["", _entry(wording, prose)])
        return self._spaced(self._end_of_opening(first, last), ["", "- " + _entry(wording, [])])

    def update(self, wording: Wording, line: int) -> Insertion | None:
        """Directly below the entry on that line: a row below a row, a nested bullet below a list entry.

        None in an HTML table, which has no place for it.
        """
        if any(entry.line == line and self._is_html_row(entry) for entry in self._entries):
            return None
        line -= self._offset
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

    def _end_of_opening(self, line: int, last: int) -> int:
        """Of the heading, with the underline or the anchor that stands directly below it."""
        while line < last and self.lines[line].strip():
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
