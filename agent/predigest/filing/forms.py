"""Where in a section an entry goes, and in which form: that of its neighbours."""

import re
from itertools import pairwise

from predigest.filing.diff import Insertion
from predigest.filing.html_rows import row_below
from predigest.filing.rows import Columns, mostly
from predigest.filing.wording import Wording
from predigest.models.document import Entry, LivingDocument, Section
from predigest.text.ids import id_month
from predigest.text.markdown import Block, parse
from predigest.text.markdown.comments import without_comments
from predigest.workspace.notes.titles import has_words

_COUNTER = re.compile(r"[0-9]+|[a-g①-⑲]")
_LEADING_LINK = re.compile(r"[^\w\[]{0,8}\[[^\n]{1,400}?\]\(http")
"""A link at the start of an entry, perhaps after a tag such as "[12 Aug]"."""


class Layout:
    """One file of the document, as blocks. `add` and `update` take the document's lines, and give the file's."""

    def __init__(self, lines: list[str], document: LivingDocument, path: str) -> None:
        self.lines, self._offset = lines, document.files[path]
        self._entries = [
            entry.model_copy(update={"line": entry.line - self._offset, "end_line": entry.end_line - self._offset})
            for entry in document.entries
            if document.locate(entry.line)[0] == path
        ]
        # A heading without marks must not pass for a list entry or a paragraph.
        labels = {section.line for section in document.sections} - {entry.line for entry in document.entries}
        unlabelled = ("" if n + self._offset in labels and "|" not in line else line for n, line in enumerate(lines, 1))
        parsed = parse("\n".join(unlabelled))
        self._text, self.blocks = parsed.text, parsed.blocks

    def add(self, wording: Wording, section: Section) -> Insertion | None:
        """Places a new entry, under the paper's year where the section has years. None in a table that takes no row."""
        starts = {year: line - self._offset for year, line in section.years}
        year = (id_month(wording.increment.arxiv_id or "") or wording.date).year
        first, last = section.line - self._offset, section.end_line - self._offset
        if starts:
            first, last = _nearest_year(year, starts, last)
        own = [entry for entry in self._entries if entry.section_line == section.line and first <= entry.line <= last]
        if own and self._is_html_row(own[-1]):
            return row_below(own[-1], self.lines, wording.increment)
        insertion = self._add_between(wording, first, last)
        return self._under_new_year(insertion, year, starts, last) if year > max(starts, default=year) else insertion

    def update(self, wording: Wording, line: int) -> Insertion | None:
        """Places an update directly below the entry on that line: a row below a row, a nested bullet below a bullet.

        None in an HTML table, which has no place for it.
        """
        line -= self._offset
        if any(entry.line == line and self._is_html_row(entry) for entry in self._entries):
            return None
        block = next((b for b in reversed(self.blocks) if b.line <= line <= b.end_line), None)
        if block is None:
            return self._spaced(line, ["", wording.update()])
        if columns := _columns(block):
            return Insertion(max(line, block.line + 1), [self._row(block, columns.row(wording, is_update=True))])
        if block.kind == "bullet":
            indent = re.sub(r"[^\s>]", " ", self._opening(block))
            marker = block.marker if block.marker in "-*+" else "-"
            return self._spaced(self._end_of_item(block), [f"{indent}{marker} {wording.update()}"])
        return self._spaced(_last_line(block), ["", wording.update()])

    def _is_html_row(self, entry: Entry) -> bool:
        return any("<td" in line.lower() for line in self.lines[entry.line - 1 : entry.end_line])

    def _under_new_year(self, insertion: Insertion, year: int, starts: dict[int, int], last: int) -> Insertion:
        """Moves the entry beside the latest year, under a heading like that one's and its table's header."""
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
        """Joins the longest table or list on these lines; else their paragraphs; an empty section gets a bullet."""
        blocks = [block for block in self.blocks if first <= block.end_line and block.line <= last]
        bullets = _outer_bullets(blocks)
        tables = [(block, columns) for block in blocks if (columns := _columns(block))]
        table = max(tables, key=lambda found: len(found[1].table.rows), default=None)
        if table and len(table[1].table.rows) >= len(bullets):
            return self._as_row(wording, *table, first, last)
        if bullets:
            return self._as_bullet(wording, bullets)
        if paragraphs := self._paragraphs(blocks):
            return self._spaced(paragraphs[-1].end_line, ["", _entry(wording, paragraphs)])
        return self._spaced(self._end_of_heading(first, last), ["", "- " + _entry(wording, [])])

    def _as_row(self, wording: Wording, table: Block, columns: Columns, first: int, last: int) -> Insertion:
        """A table may run through several sections. Only one that is this section's own can get a new first row."""
        is_own = first < table.line and table.end_line <= last
        after = columns.table.rows[0].line - 1 if is_own and columns.newest_first() else min(table.end_line, last)
        return Insertion(after, [self._row(table, columns.row(wording, is_update=False))])

    def _as_bullet(self, wording: Wording, bullets: list[Block]) -> Insertion:
        entry = self._marker_after(bullets) + _entry(wording, bullets)
        is_loose = len(bullets) > 1 and not self.lines[bullets[-1].line - 2].strip()
        return self._spaced(self._end_of_item(bullets[-1]), ["", entry] if is_loose else [entry])

    def _row(self, table: Block, cells: list[str]) -> str:
        """Joins cells with the indent, padding and outer bars of the table's header. An empty cell needs bars."""
        first = self.lines[table.line - 1]
        indent, pad = first[: len(first) - len(first.lstrip())], " " * (" |" in first)
        row = f"{pad}|{pad}".join(cells)
        is_barred = first.lstrip().startswith("|") or not (cells[0] and cells[-1])
        return indent + (f"|{pad}{row}{pad}|" if is_barred else row)

    def _opening(self, bullet: Block) -> str:
        """Returns a list entry's indent, its marker and the space after it, without a checkbox."""
        before = self._text[self._text.rfind("\n", 0, bullet.start) + 1 : bullet.start]
        from_marker = before.lstrip("> \t\u3000")
        if not from_marker:  # A number may stand alone on its line, above its text.
            return f"{bullet.marker} "
        return before.removesuffix(from_marker[len(bullet.marker) :].lstrip())

    def _marker_after(self, bullets: list[Block]) -> str:
        """Returns the last entry's opening with the next number, unless the list repeats one, as in "1. 1. 1."."""
        opening = self._opening(bullets[-1])
        if len(bullets) > 1 and bullets[-2].marker == bullets[-1].marker:
            return opening
        return _COUNTER.sub(lambda n: str(int(n[0]) + 1) if n[0].isdecimal() else chr(ord(n[0]) + 1), opening, count=1)

    def _end_of_item(self, bullet: Block) -> int:
        """Returns the last line of a list entry and of all that is indented below it."""
        last = bullet
        for block in self.blocks[self.blocks.index(bullet) + 1 :]:
            if not block.lists or block.depth <= bullet.depth:
                break
            last = block
        return _last_line(last)

    def _paragraphs(self, blocks: list[Block]) -> list[Block]:
        """Returns the paragraphs of prose above the first horizontal rule. What stands below one is a footer."""
        paragraphs = [block for block in blocks if block.kind == "text" and not block.marker and has_words(block.text)]
        for number, (above, below) in enumerate(pairwise(paragraphs), 1):
            if any(line.strip() in ("---", "***", "___") for line in self.lines[above.end_line : below.line - 1]):
                return paragraphs[:number]
        return paragraphs

    def _end_of_heading(self, line: int, last: int) -> int:
        """Returns its last line, counting an underline or an anchor that stands directly below it."""
        while line < last and self.lines[line].strip():
            line += 1
        return line

    def _past_comment(self, line: int) -> int:
        """Returns the line, or the last one of a comment that it leaves open, which would hide an entry."""
        # A tab marks the end of each line, and vanishes with the comment that covers it.
        shown = without_comments("\n".join(f"{text}\t" for text in self.lines)).split("\n")
        return next((n for n in range(line, len(shown) + 1) if shown[n - 1].endswith("\t")), line)

    def _spaced(self, after: int, lines: list[str]) -> Insertion:
        """A blank line keeps what follows from running into the entry, unless that is the rest of its list."""
        after = self._past_comment(after)
        following = self.lines[after] if after < len(self.lines) else ""
        goes_on = bool(lines[0]) and any(b.line == after + 1 and b.kind == "bullet" for b in self.blocks)
        return Insertion(after, lines + [""] * (bool(following.strip()) and not goes_on))


def _nearest_year(year: int, starts: dict[int, int], last: int) -> tuple[int, int]:
    """Returns the first and last line of that year's part of a section, or of the nearest year's."""
    first = starts[min(starts, key=lambda other: abs(other - year))]
    return first, next((line - 1 for line in starts.values() if line > first), last)


def _outer_bullets(blocks: list[Block]) -> list[Block]:
    """Returns the list entries that are neither nested nor footnotes."""
    bullets = [block for block in blocks if block.kind == "bullet" and not block.marker.startswith("[^")]
    return [block for block in bullets if block.depth <= bullets[0].depth]


def _columns(block: Block) -> Columns | None:
    columns = Columns(block.table) if block.kind == "table" else None
    return columns if columns and columns.lists_entries() else None


def _entry(wording: Wording, neighbours: list[Block]) -> str:
    texts = [block.text for block in neighbours]
    return wording.entry(
        bold=mostly(texts, lambda text: text.startswith("**")), linked=mostly(texts, _LEADING_LINK.match)
    )


def _last_line(block: Block) -> int:
    """A block of code ends a line below its text, at the fence."""
    return block.end_line + (block.kind == "code")
