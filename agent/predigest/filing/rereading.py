"""Parses an edited document again, to see that nothing but the meant change has happened to it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from predigest.filing.diff import EditedFile, NoPlace
from predigest.models.document import Entry, LivingDocument
from predigest.workspace.document import parse_files


class Reading(NamedTuple):
    """The files of a document at one stage of editing, and their parse."""

    files: Mapping[str, EditedFile]
    document: LivingDocument

    @classmethod
    def of(cls, files: Mapping[str, EditedFile]) -> "Reading":
        return cls(files, parse_files({path: file.text for path, file in files.items()}))

    def origin(self, line: int) -> object:
        path, own = self.document.locate(line)
        return self.files[path].lines[own - 1].origin

    def origins(self) -> set[object]:
        return {line.origin for file in self.files.values() for line in file.lines}

    def heading(self, entry: Entry) -> str | None:
        section = self.document.section_at(entry.section_line) if entry.section_line else None
        return section.heading if section else None


def new_entries(before: Reading, after: Reading, *, ids_may_change: bool = False) -> list[Entry]:
    """The entries on the new lines. Raises NoPlace if a section or an entry on the old lines now reads otherwise."""
    kept = before.origins() & after.origins()
    old, new = (_entries_by_line(reading, kept, with_ids=not ids_may_change) for reading in (before, after))
    for origin in (*old, *new):
        if old[origin] != new[origin]:
            line = next(
                n for file in before.files.values() for n, own in enumerate(file.lines, 1) if own.origin is origin
            )
            raise NoPlace(f"the document would then read differently at line {line}; edit it by hand")
    headings = {section.heading for section in after.document.sections}
    for section in before.document.sections:
        # In a list of papers, a part that holds only prose is no section.
        is_prose = {bool(e.ids or e.url) for e in before.document.entries if e.section_line == section.line} == {False}
        if section.heading not in headings and not is_prose:
            raise NoPlace(f"the document would then lose its section “{section.heading}”; edit it by hand")
    return [entry for entry in after.document.entries if after.origin(entry.line) not in kept]


def _entries_by_line(reading: Reading, origins: set[object], *, with_ids: bool) -> defaultdict[object, set[object]]:
    """For each of these lines that an entry starts on, its papers and their section."""
    found = defaultdict[object, set[object]](set)
    for entry in reading.document.entries:
        if (origin := reading.origin(entry.line)) in origins:
            heading = reading.heading(entry) if entry.ids or entry.url else None
            found[origin] |= {"entry", heading, *(entry.ids if with_ids else ())} - {None}
    return found
