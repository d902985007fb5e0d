"""The notes that an increment of a brief cites, and their items about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from predigest.audit.context import Context
from predigest.audit.parsing import ParsedIncrement
from predigest.audit.parsing.citations import Citation
from predigest.models.notes import Item, Source
from predigest.text.mentions import is_abbreviation
from predigest.text.names import is_coined, name_key, names_in, names_it, opening_name, same_title, short_name


@dataclass(frozen=True)
class CitedNote:
    source: Source
    items: Sequence[Item]
    """Those about the increment; all of them where that cannot be told."""
    is_exact: bool = False
    """They were told by their line, id or title."""

    @property
    def neighbours(self) -> list[Item]:
        return [item for item in self.source.items if item.role == "entry" and item not in self.items]


def cited_notes(increment: ParsedIncrement, context: Context) -> list[CitedNote]:
    return notes_about(increment.item.title, increment.item.arxiv_id, increment.citations, context)


def notes_about(title: str, arxiv_id: str | None, citations: Sequence[Citation], context: Context) -> list[CitedNote]:
    """The cited notes, or none unless all can be read, since any statement may come from the one that cannot."""
    if (inbox := context.inbox) is None:
        return []
    by_path: dict[str, list[Citation]] = {}
    for citation in citations:
        if path := context.note_at(citation.name):
            by_path.setdefault(path, []).append(citation)
        # In a chain of notes ("a → b"), the brief need not have read the missing one.
        elif citation.name.startswith(f"{inbox.workspace.settings.paths.inbox}/") and "→" not in citation.line.text:
            return []
    sources = [inbox.source(path) for path in by_path if inbox.workspace.root / path != context.file]
    if not all(source.items for source in sources):
        return []
    return [_about(title, arxiv_id, source, by_path[source.path]) for source in sources]


def name_in(title: str) -> str:
    """The name that a title opens with, else the only coined word in it, else ""."""
    coined = [name for name in names_in(title) if is_coined(name) and not is_abbreviation(name)]
    return short_name(title) or opening_name(title) or (coined[0] if len(coined) == 1 else "")


def _about(title: str, arxiv_id: str | None, source: Source, citations: Sequence[Citation]) -> CitedNote:
    """The note with its items about the increment, told in the surest way that tells any."""
    if same := _by_place(title, arxiv_id, source.items, citations):
        return CitedNote(source, same, is_exact=True)
    return CitedNote(source, _by_name(title, source.items) or _by_number(source.items, citations) or source.items)


def _by_place(title: str, arxiv_id: str | None, items: Sequence[Item], citations: Sequence[Citation]) -> list[Item]:
    """Those at a cited line, or with the increment's id or title."""
    lines = {citation.target_line for citation in citations}
    name = name_key(short_name(title) or "")

    def is_same(item: Item) -> bool:
        if item.line in lines or (arxiv_id and item.arxiv_id == arxiv_id):
            return True
        return same_title(item.title, title) or bool(name and name in name_key(item.title))

    return list(filter(is_same, items))


def _by_name(title: str, items: Sequence[Item]) -> list[Item]:
    """A project's name in a looser title rules out only the items that go by another name and never speak of it."""
    name = name_in(title)
    if not name or all(name_key(name_in(item.title)) != name_key(name) for item in items):
        return []
    return [item for item in items if not name_in(item.title) or _speaks_of(item, name)]


def _speaks_of(item: Item, name: str) -> bool:
    return any(names_it(text, name) for text in (item.title, *(passage.text for passage in item.passages)))


def _by_number(items: Sequence[Item], citations: Sequence[Citation]) -> list[Item]:
    numbers = {citation.entry_number for citation in citations}
    return [] if None in numbers else [item for item in items if item.label.rpartition(" ")[2] in numbers]
