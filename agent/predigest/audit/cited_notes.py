"""The notes that an increment of a brief cites, and their items about it."""

from typing import NamedTuple

from predigest.audit.citations import citations_in
from predigest.audit.entries import Entry
from predigest.audit.subject import Subject
from predigest.models.notes import Item, Source
from predigest.text.names import name_key, same_title, short_name


class CitedNote(NamedTuple):
    source: Source
    items: list[Item]
    """Those about the increment; all of them where that cannot be told."""


def cited_notes(brief: Subject, entry: Entry) -> list[CitedNote]:
    """None unless all can be read, since any statement may come from the one that cannot."""
    inbox = brief.around.inbox
    if inbox is None:
        return []
    lines: dict[str, set[int | None]] = {}
    for citation in (c for line in entry.lines if not line.is_attributed for c in citations_in(line)):
        path = brief.around.note_at(citation.name)
        if path and path != brief.path:
            lines.setdefault(path, set()).add(citation.target_line)
        elif (
            not path
            and citation.name.startswith(f"{inbox.workspace.settings.paths.inbox}/")
            and "→" not in citation.line.text
        ):
            return []
    sources = [inbox.source(path) for path in lines]
    if any(not source.items for source in sources):
        return []
    return [CitedNote(source, _about(entry.item, source, lines[source.path])) for source in sources]


def _about(subject: Item, source: Source, lines: set[int | None]) -> list[Item]:
    name = name_key(short_name(subject.title) or "")

    def is_about(item: Item) -> bool:
        if item.line in lines or (subject.arxiv_id and item.arxiv_id == subject.arxiv_id):
            return True
        return same_title(item.title, subject.title) or bool(name and name in name_key(item.title))

    return list(filter(is_about, source.items)) or list(source.items)
