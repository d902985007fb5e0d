"""One file of the living document, with its listed papers as they stand in it. Lines here are the file's own."""

import functools
import re
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from predigest.filing.diff import Splice
from predigest.filing.form.citations import title_of_citation
from predigest.models.document import Entry, LivingDocument, Section
from predigest.text.markdown import Parsed, parse
from predigest.text.markdown.blocks import indent_of
from predigest.text.markdown.comments import without_comments
from predigest.text.markdown.elements import elements_of
from predigest.text.markdown.marks import marks_of
from predigest.workspace.document.tables import Row, rows_of

_CONTAINER = re.compile(r"<(/?)(details|table|tbody|thead|ul|ol|li|div|p|blockquote)\b[^<>]*>", re.IGNORECASE)
_CITATION = re.compile(r"(?<![\]\[])\[[0-9]{1,3}(?:[,–-] ?[0-9]{1,3})*\](?![(\[:\]])")
_DEFINITION = re.compile(r" {0,3}\[[^\[\]]+\]:\s*\S+")


@dataclass(frozen=True, eq=False)
class Listed:
    """A listed paper, with all its lines."""

    entry: Entry
    first: int
    last: int

    @property
    def arxiv_id(self) -> str | None:
        ids = self.entry.ids
        return next((id_ for id_, title in ids.items() if title == self.entry.title), next(iter(ids), None))


Run = list[Listed]
"""Entries that follow one another with nothing between them: one list, or one table."""


class Page:
    def __init__(self, text: str, document: LivingDocument, path: str) -> None:
        self.text, self.path, self.offset = text, path, document.files[path]
        self.lines = text.split("\n")
        self.shown = without_comments(text).split("\n")
        """The same lines without their comments."""
        self._document_lines = document.lines
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.sections = [self.own(s) for s in document.sections if document.locate(s.line)[0] == path]
        self.entries = [
            entry.model_copy(update={"line": entry.line - self.offset, "end_line": entry.end_line - self.offset})
            for entry in document.entries
            if document.locate(entry.line)[0] == path
        ]

    def own(self, section: Section) -> Section:
        """The document's section, with this file's line numbers."""
        years = tuple((year, line - self.offset) for year, line in section.years)
        lines = {"line": section.line - self.offset, "end_line": section.end_line - self.offset}
        return section.model_copy(update=lines | {"years": years})

    @functools.cached_property
    def parsed(self) -> Parsed:
        return parse(self.text)

    @functools.cached_property
    def headings(self) -> dict[int, int]:
        """The level of each, by its line."""
        return {block.line: block.depth for block in self.parsed.blocks if block.kind == "heading"}

    @functools.cached_property
    def tables(self) -> dict[int, list[Row]]:
        """For the first line of each row, all the rows of its table."""
        rows = [element for element in elements_of(self.parsed) if element.kind == "row"]
        tables = (rows_of([row for row in rows if row.table == number]) for number in {row.table for row in rows})
        return {row.element.line: table for table in tables for row in table}

    @functools.cached_property
    def listed(self) -> list[Listed]:
        entries = [self._titled(list(on_line)) for _, on_line in groupby(self.entries, lambda entry: entry.line)]
        flat = [entry for on_line in entries for entry in on_line]
        following = [*(entry.line for entry in flat[1:]), len(self.lines) + 1]
        pairs = zip(flat, following, strict=False)
        return [self._whole(entry, end) for entry, end in pairs if entry.title and entry.section_line]

    def _titled(self, on_line: list[Entry]) -> list[Entry]:
        """A line of a bibliography is one listed paper, though the document's parse takes it for prose."""
        first = on_line[0]
        if first.title or first.line in self._continued or not (title := title_of_citation(self.shown[first.line - 1])):
            return on_line
        ids = {id_: title for entry in on_line for id_ in entry.ids}
        return [first.model_copy(update={"title": title, "ids": ids, "end_line": on_line[-1].end_line})]

    @functools.cached_property
    def _continued(self) -> set[int]:
        """The lines that an entry from above runs on into."""
        return {line for entry in self.entries for line in range(entry.line + 1, entry.end_line + 1)}

    @functools.cached_property
    def cites_by_number(self) -> bool:
        """Whether the text points at entries with a "[3]", so that their numbers must stay."""
        return any(_CITATION.search(line, marks_of(line).end + 1) for line in self._document_lines)

    @functools.cached_property
    def runs(self) -> list[Run]:
        runs = [[first] for first in self.listed[:1]]
        for above, below in pairwise(self.listed):
            if self._follows(above, below):
                runs[-1].append(below)
            else:
                runs.append([below])
        return runs

    def runs_in(self, first: int, last: int) -> list[Run]:
        return [own for run in self.runs if (own := [listed for listed in run if first <= listed.first <= last])]

    def listed_at(self, line: int) -> Listed | None:
        return next((listed for listed in self.listed if listed.first <= line <= listed.last), None)

    def start_of(self, line: int) -> int:
        return self._starts[line - 1]

    def end_of(self, line: int) -> int:
        return self._starts[line] - 1

    def source(self, listed: Listed) -> str:
        return self.text[self.start_of(listed.first) : self.end_of(listed.last)]

    def without_comments(self, listed: Listed) -> str:
        lines = zip(self.lines[listed.first - 1 : listed.last], self.shown[listed.first - 1 :], strict=False)
        return "\n".join(
            shown if shown == line else shown.rstrip() for line, shown in lines if shown.strip() or shown == line
        )

    def between(self, above: int, below: int) -> list[str]:
        return self.shown[above : below - 1]

    def before(self, line: int, lines: list[str]) -> Splice:
        return Splice(self.start_of(line), self.start_of(line), "".join(f"{text}\n" for text in lines))

    def after(self, line: int, lines: list[str]) -> Splice:
        end = self.end_of(self.past_comment(line))
        return Splice(end, end, "".join(f"\n{text}" for text in lines))

    def past_comment(self, line: int) -> int:
        """The line, or the last one of a comment that it leaves open, which would hide what is put after it."""
        ends = self._shown_with_ends
        return next((n for n in range(line, len(ends) + 1) if ends[n - 1].endswith("\t")), line)

    @functools.cached_property
    def _shown_with_ends(self) -> list[str]:
        """A tab marks the end of each line, and vanishes with the comment that covers it."""
        return without_comments("\n".join(f"{text}\t" for text in self.lines)).split("\n")

    def is_blank(self, line: int) -> bool:
        return not 0 < line <= len(self.lines) or not self.lines[line - 1].strip()

    def with_its_fold(self, line: int) -> int:
        """The line of the `<details>` or `<li>` that stands alone above this one, if one does."""
        above = self.shown[line - 2].strip() if line > 1 else ""
        is_opened_above = "<summary" in self.shown[line - 1] or above.lower().startswith("<li")
        return line - (is_opened_above and open_tags(above) in (["details"], ["li"]) and not _CONTAINER.sub("", above))

    def closed_at(self, first: int, last: int, limit: int) -> int:
        """The line, before `limit`, that closes the tags which these lines leave open."""
        waiting = open_tags("\n".join(self.shown[first - 1 : last]))
        for line in range(last + 1, limit if waiting else 0):
            if not (waiting := open_tags(self.shown[line - 1], waiting)):
                return line
        return last

    def _whole(self, entry: Entry, following: int) -> Listed:
        """With the tags around it, and the lines that are indented below it."""
        first, last = self.with_its_fold(entry.line), entry.end_line
        is_bullet = marks_of(self.shown[first - 1]).is_bullet
        for line in range(last + 1, following if is_bullet else 0):
            if self.shown[line - 1].strip():
                if indent_of(self.shown[line - 1]) <= indent_of(self.shown[first - 1]) + 1:
                    break
                last = line
        is_wrapped = set(open_tags("\n".join(self.shown[first - 1 : last]))) <= {"details", "li", "div"}
        return Listed(entry, first, self.closed_at(first, last, following) if is_wrapped else last)

    def _follows(self, above: Listed, below: Listed) -> bool:
        lines = self.between(above.last, below.first)
        is_parted = any(any(map(str.isalnum, line)) and not is_spacing(line) for line in lines)
        is_same_table = self.tables.get(above.entry.line) is self.tables.get(below.entry.line)
        return is_same_table and above.entry.section_line == below.entry.section_line and not is_parted


def is_spacing(line: str) -> bool:
    """Whether it only parts entries: an empty line, a rule, a break, a row's stray end or a link's definition."""
    return bool(re.fullmatch(r"(?:[\s*_-]|</?(?:br|hr|tr)\s?/?>)*", line, re.IGNORECASE) or _DEFINITION.fullmatch(line))


def open_tags(text: str, waiting: list[str] | None = None) -> list[str]:
    """The block tags that are still open after the text, the outermost first."""
    waiting = list(waiting or [])
    for slash, name in _CONTAINER.findall(text.lower()):
        if not slash:
            waiting.append(name)
        elif name in waiting:
            del waiting[len(waiting) - 1 - waiting[::-1].index(name) :]
    return [name for name in waiting if name != "p"]
