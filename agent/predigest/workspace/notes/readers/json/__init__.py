"""JSON in any nesting, JSON Lines, and lines of Python literals."""

from collections.abc import Iterator

from predigest.models.errors import SourceError
from predigest.models.notes import Item, Passage
from predigest.workspace.notes.items import RawItem, item_of
from predigest.workspace.notes.note import Note
from predigest.workspace.notes.readers.json.nesting import entries_in
from predigest.workspace.notes.readers.json.values import values_in


def read(note: Note) -> Iterator[RawItem | Item | SourceError]:
    """An item for each record, and one aside for the prose that stands in none."""
    values, problems = values_in(note.text)
    found = list(entries_in(values))
    yield from (entry for entry in found if isinstance(entry, RawItem))
    if stray := [passage for passage in found if isinstance(passage, Passage)]:
        yield item_of(note.path, RawItem(stray[0], "", stray), None, "aside")
    yield from map(SourceError, problems)
