"""One file of the inbox or one paper card, read into items."""

import re

from predigest.cache import Cache
from predigest.models.errors import SourceError
from predigest.models.notes import Item, Passage, Source
from predigest.text.markdown.links import without_addresses
from predigest.workspace.files.decoding import BRIEF_MARK, is_prose, read_bytes
from predigest.workspace.files.discovery import LEADS_OUT, is_card, leads_out
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.papers import MAX_MEGABYTES, is_pdf
from predigest.workspace.notes.identity import card_id
from predigest.workspace.notes.items import RawItem, item_of, own_id
from predigest.workspace.notes.labels import Field, under
from predigest.workspace.notes.note import Note
from predigest.workspace.notes.readers import SUFFIXES, reader_for

_BETWEEN_NAMES = r"\s`(（\[;；,，、:：+→"
_SUFFIX = "|".join(map(re.escape, SUFFIXES))
_NOTE_NAME = re.compile(
    r"\[\[(?P<link>[^\[\]|#\n]{1,200})"
    rf"|(?<![^{_BETWEEN_NAMES}])(?P<path>[^{_BETWEEN_NAMES})）\]]{{1,240}}(?:{_SUFFIX}))(?![A-Za-z])",
    re.IGNORECASE,
)


def read_source(workspace: Workspace, path: str, cache: Cache | None = None) -> Source:
    """Whatever is wrong with the file is among the source's problems."""
    try:
        return source_of(open_note(workspace, path, cache))
    except SourceError as error:
        return Source(path=path, problems=(str(error),))


def items_in(path: str, text: str) -> Source:
    """The source that a file of this name and text would be."""
    return source_of(Note(path, text))


def read_note(workspace: Workspace, path: str) -> str:
    """The text of a file that the workspace lists. Raises SourceError."""
    return open_note(workspace, path).text


def quotable_texts(workspace: Workspace, path: str) -> list[Passage]:
    """What a quote from the file is a slice of: all of its text, or the passages that its reader decoded."""
    note = open_note(workspace, path)
    items = () if is_prose(path) else source_of(note).items
    passages = [passage for item in items for passage in (item.heading, *item.passages, *item.remarks)]
    return passages if any(passage.is_unescaped for passage in passages) else [Passage(line=1, text=note.text)]


def open_note(workspace: Workspace, path: str, cache: Cache | None = None) -> Note:
    """Opens only what a run may read: a file of a known format, inside the workspace. Raises SourceError.

    With no cache given, the workspace's is read and nothing is written.
    """
    if leads_out(workspace, path):
        raise SourceError(LEADS_OUT)
    reader_for(path)
    file = workspace.root / path
    content = read_bytes(file, MAX_MEGABYTES) if is_pdf(path) else read_bytes(file)
    return Note(path, content, is_card(workspace, path), cache or Cache(workspace.cache_dir))


def source_of(note: Note) -> Source:
    """All that the note's reader finds. What it found before it gave up is kept."""
    items: list[Item] = []
    problems: list[str] = []
    is_our_brief = False
    try:
        is_our_brief = is_prose(note.path) and f"\n{BRIEF_MARK}" in f"\n{note.text}"
        for found in reader_for(note.path)(note):
            if isinstance(found, SourceError):
                problems.append(str(found))
            else:
                item = item_of(note.path, found, own_id(found)) if isinstance(found, RawItem) else found
                items.append(_with_notes_named(item))
    except SourceError as error:
        problems.append(str(error))
    if note.is_card and len(items) == 1:
        items = [_with_id_of_name(items[0])]
    return Source(path=note.path, items=tuple(items), problems=tuple(problems), is_our_brief=is_our_brief)


def _with_notes_named(item: Item) -> Item:
    """It cites the [[links]] in its source fields, and the names there of files in any format that is read."""
    sources = " ".join(without_addresses(remark.text) for remark in under(item.remarks, Field.SOURCE))
    names = tuple(dict.fromkeys(name["link"] or name["path"] for name in _NOTE_NAME.finditer(sources)))
    return item.model_copy(update={"cites": names}) if names else item


def _with_id_of_name(card: Item) -> Item:
    """A card that states no id has one in its file's name."""
    id = card.arxiv_id or card_id(card.path)
    return card.model_copy(update={"arxiv_id": id, "cited_ids": tuple(c for c in card.cited_ids if c != id)})
