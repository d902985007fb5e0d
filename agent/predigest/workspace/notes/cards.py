"""A paper card's title, id, category, form and filing date."""

from predigest.models.errors import SourceError
from predigest.models.notes import Card
from predigest.text.markdown.inline import plain
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.stamps import stated_stamp
from predigest.workspace.notes.asides import CARD_NAME
from predigest.workspace.notes.blocks import blocks_of, front_matter
from predigest.workspace.notes.fields import fields_of
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.sources import read_note, read_source


def read_card(workspace: Workspace, path: str) -> Card:
    """A card that cannot be read keeps what its name says; `read_source` tells why."""
    try:
        text = read_note(workspace, path)
    except SourceError:
        text = ""
    lines = text.split("\n")
    front, start = front_matter(lines)
    values: dict[Field | None, str] = {}
    for field in (*front, *fields_of(blocks_of(lines, start))):
        values.setdefault(field_of(field.label), plain(field.text))
    stem = path.rpartition("/")[2].rpartition(".")[0]
    name = CARD_NAME.match(stem)
    item = next(iter(read_source(workspace, path).items), None)
    stamp = stated_stamp(text, is_card=True)
    return Card(
        path=path,
        title=item.title if item else stem,
        arxiv_id=item.arxiv_id if item else name and f"{name['month']}.{name['number']}",
        category=values.get(Field.CATEGORY),
        form=values.get(Field.FORM),
        filed=stamp.date if stamp else None,
    )
