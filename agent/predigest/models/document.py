"""The living document of a topic, parsed."""

import datetime as dt

from predigest.models.base import Language, Record


class Section(Record):
    """A place where something can be filed; never Contents, License or the like."""

    ref: str
    """"§1.(3)", "§2.7", or the plain heading when it has no number."""
    heading: str
    """Plain text, without its number, emoji or back links."""
    line: int
    end_line: int
    """The last line before the next heading of any level."""
    parent: str = ""
    """The plain heading of the section that holds it."""


class Entry(Record):
    """One thing that the document says: a table row, a list entry, or a sentence or clause of a paragraph."""

    line: int
    section_line: int | None
    quote: str
    text: str
    """Plain text, without links, badges, dates or affiliations."""
    names: tuple[str, ...] = ()
    """The systems that it names, as written: "AMPD", "Prefix Sliding"."""
    ids: dict[str, str] = {}
    """Each versionless arXiv id, with the name or title that the entry gives it ("" if none)."""


class LivingDocument(Record):
    path: str
    language: Language
    """That of its briefs: its own, unless a setting says otherwise."""
    title: str
    lines: tuple[str, ...]
    sections: tuple[Section, ...]
    entries: tuple[Entry, ...]
    ids: dict[str, int]
    """Every arXiv id anywhere in the file, with its first line."""
    version: str | None = None
    """The document's own version line, as plain text."""
    updated: dt.date | None = None
    """The date in that line."""
    questions: dict[int, int] = {}
    """Open-question numbers (249 for O249), with their lines."""

    def section_at(self, line: int) -> Section | None:
        return next((section for section in self.sections if section.line <= line <= section.end_line), None)
