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

    def first_line(self, origins: set[object]) -> int:
        return next(n for file in self.files.values() for n, line in enumerate(file.lines, 1) if line.origin in origins)

    def heading(self, entry: Entry) -> str | None:
        section = self.document.section_at(entry.section_line) if entry.section_line else None
        return section.heading if section else None


def new_entries(before: Reading, after: Reading, *, ids_may_change: bool = False) -> list[Entry]:
    """The entries on the new lines. Raises NoPlace if a section or an entry on the old lines now reads otherwise."""
    kept = before.origins() & after.origins()
    old, new = (_entries_by_line(reading, kept, with_ids=not ids_may_change) for reading in (before, after))
    if changed := {origin for origin in (*old, *new) if old[origin] != new[origin]}:
        raise NoPlace(f"the document would then read differently at line {before.first_line(changed)}; edit it by hand")
    if lost := _headings_to_keep(before.document) - {section.heading for section in after.document.sections}:
        raise NoPlace(f"the document would then lose its section “{min(lost)}”; edit it by hand")
    return [entry for entry in after.document.entries if after.origin(entry.line) not in kept]


def _headings_to_keep(document: LivingDocument) -> set[str]:
    """A part that holds only prose stops being a section once the document is mostly a list of papers."""
    citing = {entry.section_line for entry in document.entries if entry.ids or entry.url}
    prose = {entry.section_line for entry in document.entries} - citing
    return {section.heading for section in document.sections if section.line not in prose}


def _entries_by_line(reading: Reading, origins: set[object], *, with_ids: bool) -> defaultdict[object, set[object]]:
    """For each of these lines that an entry starts on, its papers and their section."""
    found = defaultdict[object, set[object]](set)
    for entry in reading.document.entries:
        if (origin := reading.origin(entry.line)) in origins:
            heading = reading.heading(entry) if entry.ids or entry.url else None
            found[origin] |= {"entry", heading, *(entry.ids if with_ids else ())} - {None}
    return found
