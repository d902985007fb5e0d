"""The living document of a topic, parsed.

Its files are read as one text, so a line's number counts on from file to file. `locate` gives the file's own.
"""

import datetime as dt

from predigest.models.base import Language, Record
from predigest.models.findings import Evidence
from predigest.models.increments import Placement


class Section(Record):
    """A place where something can be filed; never Contents, News, License or the like."""

    ref: str
    """"§1.(3)", "§2.7", or the plain heading when it has no number."""
    heading: str
    """Plain text, without its number, emoji, badges or back links."""
    line: int
    end_line: int
    """The last line of its own part, year sub-headings included."""
    parent: str = ""
    """The plain heading of the section that holds it."""
    years: tuple[tuple[int, int], ...] = ()
    """Each year that has a sub-heading in it, with that line, in the document's order."""
    is_closed: bool = False
    """It takes no new paper: it is a past year's, only repeats other sections' papers, or holds only open questions."""


def label_of(place: Placement | Section) -> str:
    return place.ref if place.heading in place.ref else f"{place.ref} {place.heading}"


class Entry(Record):
    """One thing that the document says: a paper of a list or table, a bullet, or a clause of a paragraph."""

    line: int
    end_line: int
    section_line: int | None
    """None outside every section, where it says nothing of the topic."""
    quote: str
    text: str
    """Plain text, without links, badges, dates, authors or affiliations."""
    title: str = ""
    """Of the paper or project that it lists; empty in prose."""
    url: str | None = None
    names: tuple[str, ...] = ()
    """The systems that it names, as written: "AMPD", "Prefix Sliding"."""
    ids: dict[str, str] = {}
    """Each versionless arXiv id, with the name or title that the entry gives it ("" if none)."""

    @property
    def subject(self) -> str:
        """Its title, or all its text where that is a mere name."""
        return self.title if len(self.title.split()) > 2 else self.text


class LivingDocument(Record):
    files: dict[str, int]
    """The path of each file, with the number of lines before it."""
    language: Language
    """That of its briefs: its own, unless a setting says otherwise."""
    title: str
    lines: tuple[str, ...]
    sections: tuple[Section, ...]
    entries: tuple[Entry, ...]
    ids: dict[str, int]
    """Every arXiv id anywhere in it, with its first line."""
    version: str | None = None
    """The document's own version line, as plain text."""
    updated: dt.date | None = None
    """The date in that line."""
    questions: dict[int, int] = {}
    """Open-question numbers (249 for O249), with their lines."""

    @property
    def path(self) -> str:
        """Of its first file."""
        return next(iter(self.files))

    def section_at(self, line: int) -> Section | None:
        return next((section for section in reversed(self.sections) if section.line <= line <= section.end_line), None)

    def locate(self, line: int) -> tuple[str, int]:
        """The file that holds the line, and the line's number there."""
        return next((path, line - before) for path, before in reversed(self.files.items()) if before < line)

    def evidence(self, line: int, quote: str) -> Evidence:
        path, line = self.locate(line)
        return Evidence(path=path, line=line, quote=quote)

    def cite(self, entry: Entry) -> Evidence:
        """Its title where the file spells that without markup, and else all of it."""
        start = entry.quote.find(entry.title) if entry.title else -1
        if start < 0:
            return self.evidence(entry.line, entry.quote)
        return self.evidence(entry.line + entry.quote.count("\n", 0, start), entry.title)

    def placement(self, section: Section, terms: tuple[str, ...] = ()) -> Placement:
        path, line = self.locate(section.line)
        return Placement(ref=section.ref, heading=section.heading, path=path, line=line, terms=terms)
