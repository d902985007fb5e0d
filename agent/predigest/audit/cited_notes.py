"""The notes that an increment of a brief cites, and their items about it."""

from collections.abc import Sequence
from typing import NamedTuple

from predigest.audit.citations import Citation, citations_in
from predigest.audit.entries import Entry
from predigest.audit.subject import Subject
from predigest.models.notes import Item, Source
from predigest.text.mentions import is_abbreviation
from predigest.text.names import is_coined, name_key, names_in, names_it, opening_name, same_title, short_name


class CitedNote(NamedTuple):
    source: Source
    items: list[Item]
    """Those about the increment; all of them where that cannot be told."""
    is_exact: bool = False
    """They were told by their line, id or title."""

    @property
    def neighbours(self) -> list[Item]:
        return [item for item in self.source.items if item.role == "entry" and item not in self.items]


def cited_notes(brief: Subject, entry: Entry) -> list[CitedNote]:
    citations = [citation for line in entry.lines if not line.is_attributed for citation in citations_in(line)]
    return notes_about(brief, entry.item.title, entry.item.arxiv_id, citations)


def notes_about(brief: Subject, title: str, arxiv_id: str | None, citations: Sequence[Citation]) -> list[CitedNote]:
    """None unless all can be read, since any statement may come from the one that cannot."""
    inbox = brief.around.inbox
    if inbox is None:
        return []
    cited: dict[str, list[Citation]] = {}
    for citation in citations:
        path = brief.around.note_at(citation.name)
        if path and path != brief.path:
            cited.setdefault(path, []).append(citation)
        elif (
            not path
            and citation.name.startswith(f"{inbox.workspace.settings.paths.inbox}/")
            and "→" not in citation.line.text
        ):
            return []
    sources = [inbox.source(path) for path in cited]
    if any(not source.items for source in sources):
        return []
    return [_about(title, arxiv_id, source, cited[source.path]) for source in sources]


def name_of(item: Item) -> str:
    return _name_in(item.title)


def _name_in(title: str) -> str:
    """The name that a title opens with, else the only coined word in it, else ""."""
    coined = [name for name in names_in(title) if is_coined(name) and not is_abbreviation(name)]
    return short_name(title) or opening_name(title) or (coined[0] if len(coined) == 1 else "")


def _about(title: str, arxiv_id: str | None, source: Source, citations: list[Citation]) -> CitedNote:
    """By what is surest: the same line, id or title; else the increment's name; else the number that is cited."""
    lines = {citation.target_line for citation in citations}
    name = name_key(short_name(title) or "")

    def is_same(item: Item) -> bool:
        if item.line in lines or (arxiv_id and item.arxiv_id == arxiv_id):
            return True
        return same_title(item.title, title) or bool(name and name in name_key(item.title))

    if same := list(filter(is_same, source.items)):
        return CitedNote(source, same, is_exact=True)
    # A project's name in a looser title rules out only the entries that go by another name and never speak of it.
    loose = _name_in(title)
    if loose and any(name_key(name_of(item)) == name_key(loose) for item in source.items):
        return CitedNote(source, [item for item in source.items if not name_of(item) or _speaks_of(item, loose)])
    numbers = {citation.entry_number for citation in citations}
    numbered = [item for item in source.items if item.label.rpartition(" ")[2] in numbers]
    return CitedNote(source, numbered if numbered and None not in numbers else list(source.items))


def _speaks_of(item: Item, name: str) -> bool:
    return any(names_it(text, name) for text in (item.title, *(passage.text for passage in item.passages)))
