"""The items in JSON of any nesting."""

import datetime as dt
from collections.abc import Iterator

from predigest.models.notes import Item, Passage
from predigest.text.dates import parse_date
from predigest.text.ids import find_ids
from predigest.workspace.notes.fields import labelled, part_of
from predigest.workspace.notes.items import Sketch, item_of, own_id
from predigest.workspace.notes.json_values import Pairs, Text, Value
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.sketches import row_sketch
from predigest.workspace.notes.tables import Row, cells_of, row_fields
from predigest.workspace.notes.titles import has_words, lead_of, title_of

_NOT_ENTRIES = (Field.METADATA, Field.REMARK, Field.CATEGORY)
_NAMING_KEYS = ("name", "paper", "名称", "论文")


def record_items(path: str, values: list[Value]) -> list[Item]:
    loose: list[Passage] = []
    items = list(_items(path, values, "", None, loose))
    if loose:
        items.append(item_of(path, Sketch(loose[0], "", loose), None, "aside"))
    return items


def _items(path: str, value: Value, key: str, dated: dt.date | None, loose: list[Passage]) -> Iterator[Item]:
    """`key` is what the value stands under; it may be the paper's id. Stray prose is gathered in `loose`."""
    if isinstance(value, Text):
        yield from _string_item(path, value, key, dated, loose)
    elif isinstance(value, Pairs):
        sketch = None if _holds_entries(value) else _sketch(list(_fields(value, "")), key)
        if sketch:
            yield item_of(path, sketch._replace(dated=dated), own_id(sketch))
            return
        for name, inner in value.pairs:
            yield from _items(path, inner, name, (parse_date(name) if len(name) < 24 else None) or dated, loose)
    elif value:
        for inner in value:
            yield from _items(path, inner, key if find_ids(key) else "", dated, loose)


def _string_item(path: str, value: Text, key: str, dated: dt.date | None, loose: list[Passage]) -> Iterator[Item]:
    whole = Passage(line=value.line, text=value.text.strip(), in_json=True)
    keyed = _key_as_id(key, value.line)
    if whole.text.startswith("|") and whole.text.count("|") > 2:
        cell, fields = row_fields(Row(value.line, whole.text, cells_of(whole.text)), [])
        in_json = [field.model_copy(update={"in_json": True}) for field in (cell or whole, *fields)]
        if sketch := row_sketch(in_json[0], [*keyed, *in_json[1:]]):
            yield item_of(path, sketch._replace(dated=dated), own_id(sketch))
    elif whole.text and (keyed or (not key and (find_ids(whole.text) or _is_prose(whole.text)))):
        lead = lead_of(whole.text)
        fields = [*keyed, *labelled(part_of(whole, lead.text_start))] if lead.text_start < len(whole.text) else keyed
        sketch = Sketch(part_of(whole, 0, lead.title_end), lead.title, fields, dated=dated)
        yield item_of(path, sketch, own_id(sketch))
    elif _is_prose(whole.text):
        loose.append(whole.model_copy(update={"label": key.lower()}))


def _fields(value: Value, label: str) -> Iterator[Passage]:
    """Every string below, under the nearest key that says what it is: {"title": {"en": …}} is a title."""
    if isinstance(value, Text):
        text = value.text.strip()
        if text and (field_of(label) or label in _NAMING_KEYS or _is_prose(text)):
            yield Passage(line=value.line, text=text, label=label, in_json=True)
    elif isinstance(value, Pairs):
        for key, inner in value.pairs:
            keeps = field_of(label) in (*_NOT_ENTRIES, Field.SOURCE, Field.TITLE) or (
                field_of(label) is Field.CONTENT and not field_of(key)
            )
            yield from _fields(inner, label if keeps else key.lower())
    elif value:
        for inner in value:
            yield from _fields(inner, label)


def _sketch(fields: list[Passage], key: str) -> Sketch | None:
    """A record needs a title, or else an id, a link or a name with something said of it."""
    fields = [*_key_as_id(key, fields[0].line), *fields] if fields else []
    kinds = {field_of(field.label) for field in fields}
    heading = next((field for field in fields if field_of(field.label) is Field.TITLE), None)
    if heading is None and kinds & {Field.CONTENT, Field.LINK, Field.ID}:
        heading = next((field for field in fields if field.label in _NAMING_KEYS and has_words(field.text)), None)
    if heading:
        return Sketch(heading, title_of(heading.text), [field for field in fields if field is not heading])
    told = next((field for field in fields if field_of(field.label) is Field.CONTENT and _is_prose(field.text)), None)
    if told:
        lead = lead_of(told.text)
        return Sketch(part_of(told, 0, lead.title_end), lead.title, fields)
    identified = (f for f in fields if field_of(f.label) in (Field.ID, Field.LINK) and find_ids(f.text))
    return Sketch(first, "", fields) if (first := next(identified, None)) else None


def _holds_entries(value: Pairs) -> bool:
    """Whether the object is a wrapper, a feed or a map, whatever title it may have."""
    own = [(key, inner) for key, inner in value.pairs if field_of(key) not in _NOT_ENTRIES]
    if any(find_ids(key) for key, _ in own):
        return True
    if any(isinstance(inner, Text) and field_of(key) is Field.ID and find_ids(inner.text) for key, inner in own):
        return False
    objects = [inner for key, inner in own if isinstance(inner, Pairs) and field_of(key) is not Field.SOURCE]
    if sum(map(_is_titled, objects)) > 1 or any(map(_holds_entries, objects)):
        return True
    return any(_lists_entries(inner) for key, inner in own if field_of(key) not in (Field.LINK, Field.SOURCE))


def _lists_entries(value: Value) -> bool:
    if not isinstance(value, list):
        return False
    return any(
        (_is_titled(inner) or _holds_entries(inner) or any(_is_titled(v) for _, v in inner.pairs))
        if isinstance(inner, Pairs)
        else _lists_entries(inner)
        for inner in value
    )


def _is_titled(value: Value) -> bool:
    if not isinstance(value, Pairs):
        return False
    kinds = {field_of(key) for key, inner in value.pairs if inner}
    return Field.TITLE in kinds or (Field.CONTENT in kinds and bool(kinds & {Field.ID, Field.LINK}))


def _key_as_id(key: str, line: int) -> list[Passage]:
    return [Passage(line=line, text=key, label="id", in_json=True)] if find_ids(key) else []


def _is_prose(text: str) -> bool:
    return (text.count(" ") >= 3 or (len(text) >= 8 and not text.isascii())) and has_words(text)
