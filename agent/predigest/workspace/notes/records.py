"""A record, such as a JSON object, as a raw item: its fields have labels, and one of them gives the title."""

from collections.abc import Iterable

from predigest.models.notes import Passage
from predigest.text.ids import find_ids
from predigest.workspace.notes.fields import part_of
from predigest.workspace.notes.items import RawItem
from predigest.workspace.notes.labels import Field, is_listed, under
from predigest.workspace.notes.titles import has_words, lead_of, title_of


def raw_item(record: Iterable[Passage]) -> RawItem | None:
    """Titled by its title or name, else by its first sentence, else by its id. None if it has none of these."""
    fields = [field for field in record if field.text.strip()]
    if heading := next(iter(under(fields, Field.TITLE) or _names(fields)), None):
        return RawItem(heading, title_of(heading.text), [field for field in fields if field is not heading])
    for field in under(fields, Field.CONTENT):
        if is_prose(field.text):
            lead = lead_of(field.text)
            return RawItem(part_of(field, 0, lead.title_end), lead.title, fields)
    for field in under(fields, Field.ID, Field.LINK):
        if find_ids(field.text):
            return RawItem(field, "", fields)
    return None


def is_prose(value: str) -> bool:
    """Whether a value is a few words or more, rather than a code, a tag or an address."""
    return (value.count(" ") >= 3 or (len(value) >= 8 and not value.isascii())) and has_words(value)


def _names(fields: list[Passage]) -> list[Passage]:
    """A name alone may be a person's, so it needs an id, a link or something said of it."""
    if not under(fields, Field.CONTENT, Field.LINK, Field.ID):
        return []
    return [field for field in fields if is_listed(field.label, "fields.name") and has_words(field.text)]
