"""One file of the inbox or one paper card, read into items."""

from predigest.models.errors import SourceError
from predigest.models.notes import Item, Source
from predigest.text.ids import id_month
from predigest.workspace.files.decoding import BRIEF_MARK, read_text
from predigest.workspace.files.discovery import JSON, LEADS_OUT, READABLE, is_card, leads_out
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.asides import CARD_NAME
from predigest.workspace.notes.json_values import values_in
from predigest.workspace.notes.markdown import note_items
from predigest.workspace.notes.quotes import sentences_of, title_sentence
from predigest.workspace.notes.records import record_items

__all__ = ["BRIEF_MARK", "items_in", "read_note", "read_source", "sentences_of", "title_sentence"]


def read_source(workspace: Workspace, path: str) -> Source:
    """Whatever is wrong with the file is among the source's problems."""
    try:
        text = read_note(workspace, path)
    except SourceError as error:
        return Source(path=path, problems=(str(error),))
    if is_card(workspace, path) and not path.lower().endswith(JSON):
        return Source(path=path, items=tuple(_with_id_of_name(item) for item in note_items(path, text, is_card=True)))
    return items_in(path, text)


def items_in(path: str, text: str) -> Source:
    if path.lower().endswith(JSON):
        values, problems = values_in(text)
        return Source(path=path, items=tuple(record_items(path, values)), problems=tuple(problems))
    is_our_brief = text.startswith(BRIEF_MARK) or f"\n{BRIEF_MARK}" in text
    return Source(path=path, items=tuple(note_items(path, text)), is_our_brief=is_our_brief)


def read_note(workspace: Workspace, path: str) -> str:
    """The text of a file that the workspace lists. Raises SourceError."""
    if leads_out(workspace, path):
        raise SourceError(LEADS_OUT)
    if not path.lower().endswith(READABLE):
        raise SourceError(f"not a type that is read ({', '.join(READABLE)})")
    return read_text(workspace.root / path)


def _with_id_of_name(item: Item) -> Item:
    """A card that states no id has one in its name."""
    name = CARD_NAME.match(item.path.rpartition("/")[2])
    id = f"{name['month']}.{name['number']}" if name else ""
    if item.arxiv_id or not id_month(id):
        return item
    return item.model_copy(update={"arxiv_id": id, "cited_ids": tuple(c for c in item.cited_ids if c != id)})
