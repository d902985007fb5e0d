"""The reader of JSON, JSON Lines and lines of Python literals: which objects are records, and which hold them."""

import datetime as dt
from collections.abc import Iterator

from predigest.models.errors import SourceError
from predigest.models.notes import Item, Passage
from predigest.text.dates import parse_date
from predigest.text.ids import find_ids
from predigest.text.markdown.tables import Row, cells_of
from predigest.workspace.notes.fields import labelled, part_of
from predigest.workspace.notes.items import RawItem, item_of
from predigest.workspace.notes.labels import Field, field_of, is_listed
from predigest.workspace.notes.note import Note
from predigest.workspace.notes.readers.json.stated import stated_in
from predigest.workspace.notes.readers.json.values import Pairs, Text, Value, values_in
from predigest.workspace.notes.records import is_prose, raw_item
from predigest.workspace.notes.tables import row_fields, row_item
from predigest.workspace.notes.titles import lead_of

_ABOUT_THE_RECORD = (Field.METADATA, Field.REMARK, Field.CATEGORY, Field.SOURCE)
"""Objects under these keys are a record's authors or references, however like records they look."""
_LONGEST_DATE = 23


def read(note: Note) -> Iterator[RawItem | Item | SourceError]:
    """An item for each record, and one aside for the prose that stands in none."""
    values, problems = values_in(note.text)
    found = list(_entries_in(values))
    yield from (entry for entry in found if isinstance(entry, RawItem))
    if stray := [passage for passage in found if isinstance(passage, Passage)]:
        yield item_of(note.path, RawItem(stray[0], "", stray), None, "aside")
    yield from map(SourceError, problems)


def _entries_in(value: Value, key: str = "", dated: dt.date | None = None) -> Iterator[RawItem | Passage]:
    """The entries, and as passages the prose outside them. `key` is what the value stands under, and may be its id."""
    if isinstance(value, list):
        for inner in value:
            yield from _entries_in(inner, key if find_ids(key) else "", dated)
    elif entry := _entry(value, key):
        yield entry._replace(dated=dated)
    elif isinstance(value, Pairs):
        for name, inner in value.pairs:
            day = parse_date(name) if len(name) <= _LONGEST_DATE else None
            yield from _entries_in(inner, name, day or dated)
    elif value and is_prose(value.text):
        yield _passage(value, key.lower())


def _entry(value: Text | Pairs | None, key: str) -> RawItem | None:
    if isinstance(value, Text):
        return _string_entry(value, key)
    if value is None or _holds_entries(value):
        return None
    fields = list(_fields(value, ""))
    ids = _key_as_id(key, fields[0].line) if fields else []
    raw = raw_item([*ids, *fields])
    return raw._replace(stated=[*ids, *stated_in(value, raw.heading.text)]) if raw else None


def _string_entry(value: Text, key: str) -> RawItem | None:
    """A string is an entry if it is a table's row, stands under an id, or says something as a member of a list."""
    whole, ids = _passage(value), _key_as_id(key, value.line)
    if whole.text.startswith("|") and whole.text.count("|") > 2:
        return _row_entry(whole, ids)
    is_listed_entry = not key and (find_ids(whole.text) or is_prose(whole.text))
    if not whole.text or not (ids or is_listed_entry):
        return None
    lead = lead_of(whole.text)
    return RawItem(part_of(whole, 0, lead.title_end), lead.title, [*ids, *labelled(part_of(whole, lead.text_start))])


def _row_entry(row: Passage, ids: list[Passage]) -> RawItem | None:
    cell, others = row_fields(Row(row.line, row.text, cells_of(row.text)), [])
    title, *fields = (field.model_copy(update={"is_unescaped": True}) for field in (cell or row, *others))
    return row_item(title, [*ids, *fields])


def _fields(value: Value, label: str) -> Iterator[Passage]:
    """Every string below, under the nearest key that says what it is: {"title": {"en": …}} is a title."""
    if isinstance(value, list):
        for inner in value:
            yield from _fields(inner, label)
    elif isinstance(value, Pairs):
        for key, inner in value.pairs:
            yield from _fields(inner, _inner_label(label, key))
    elif value and value.text and (field_of(label) or is_listed(label, "fields.name") or is_prose(value.text)):
        yield _passage(value, label)


def _inner_label(outer: str, key: str) -> str:
    kind = field_of(outer)
    stays = kind in (*_ABOUT_THE_RECORD, Field.TITLE) or (kind is Field.CONTENT and not field_of(key))
    return outer if stays else key.lower()


def _holds_entries(value: Pairs) -> bool:
    """Whether the object is a wrapper, a feed or a map, whatever title it may have."""
    pairs = [(key, inner) for key, inner in value.pairs if field_of(key) not in _ABOUT_THE_RECORD]
    if any(find_ids(key) for key, _ in pairs):
        return True
    if any(_states_id(key, inner) for key, inner in pairs):
        return False
    if sum(_is_record(inner) for _, inner in pairs) > 1:
        return True
    return any(_has_entries_below(key, inner) for key, inner in pairs)


def _has_entries_below(key: str, value: Value) -> bool:
    if isinstance(value, Pairs):
        return _holds_entries(value)
    return isinstance(value, list) and field_of(key) is not Field.LINK and any(map(_is_listed_entry, value))


def _is_listed_entry(member: Value) -> bool:
    """A list's member may be the record, or wrap it: [{"paper": {"title": …}, "votes": 3}]."""
    wrapped = [inner for _, inner in member.pairs] if isinstance(member, Pairs) else []
    return any(map(_is_record, [member, *wrapped])) or _has_entries_below("", member)


def _is_record(value: Value) -> bool:
    if not isinstance(value, Pairs):
        return False
    kinds = {field_of(key) for key, inner in value.pairs if inner}
    return Field.TITLE in kinds or (Field.CONTENT in kinds and bool(kinds & {Field.ID, Field.LINK}))


def _states_id(key: str, value: Value) -> bool:
    return isinstance(value, Text) and field_of(key) is Field.ID and bool(find_ids(value.text))


def _key_as_id(key: str, line: int) -> list[Passage]:
    return [_passage(Text(line, key), "id")] if find_ids(key) else []


def _passage(value: Text, label: str = "") -> Passage:
    return Passage(line=value.line, text=value.text, label=label, is_unescaped=True)
