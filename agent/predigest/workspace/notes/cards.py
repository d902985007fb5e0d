"""A paper card's title, id, category, form and filing date."""

from pathlib import PurePosixPath

from predigest.models.errors import SourceError
from predigest.models.notes import Card
from predigest.text.markdown.inline import plain
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.stamps import stated_stamp
from predigest.workspace.notes.identity import card_id
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.readers.markdown import stated_fields
from predigest.workspace.notes.sources import open_note, source_of


def read_card(workspace: Workspace, path: str) -> Card:
    """A card that cannot be read keeps what its name says; `read_source` tells why."""
    try:
        note = open_note(workspace, path)
        text, items = note.text, source_of(note).items
    except SourceError:
        text, items = "", ()
    values = _values(text)
    stamp = stated_stamp(text, is_card=True)
    return Card(
        path=path,
        title=items[0].title if items else PurePosixPath(path).stem,
        arxiv_id=items[0].arxiv_id if items else card_id(path),
        category=values.get(Field.CATEGORY),
        form=values.get(Field.FORM),
        filed=stamp.date if stamp else None,
    )


def _values(text: str) -> dict[Field | None, str]:
    """The first value of each kind of field."""
    return {field_of(field.label): plain(field.text) for field in reversed(stated_fields(text))}
