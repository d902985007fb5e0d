"""A result that disagrees with what the living document says of the same paper."""

from collections.abc import Iterator, Sequence

from predigest.history.anchors import Anchor
from predigest.models.document import Entry, LivingDocument
from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text.names import name_key, short_name
from predigest.verifier.findings import finding
from predigest.verifier.sources.clashes import clashes, stated_in
from predigest.verifier.sources.notes import DocumentIndex, Notes


def document_conflicts(notes: Notes) -> Iterator[Finding]:
    candidate = notes.candidate
    return conflicts_with_document(candidate.arxiv_id, candidate.title, notes.sentences, notes.index)


def conflicts_with_document(
    arxiv_id: str | None, title: str, told: Sequence[Sentence], index: DocumentIndex
) -> Iterator[Finding]:
    """Each result in `told` for which the document's entries about the same paper give another figure."""
    document, name = index.document, short_name(title)
    anchor = index.anchors.find(arxiv_id, (title,), name)
    entries = _entries_about(anchor, arxiv_id, name, document) if anchor else []
    filed = stated_in(
        Sentence(**dict(document.evidence(entry.line, entry.quote)), text=_own_part(entry, arxiv_id))
        for entry in entries
    )
    for one, other in clashes(stated_in(told), filed, name) if filed else ():
        quotes = one.sentence.evidence(), other.sentence.evidence()
        yield finding("document-conflict", "document-differs", *quotes, **one.against(other))


def _entries_about(anchor: Anchor, arxiv_id: str | None, name: str | None, document: LivingDocument) -> list[Entry]:
    """The entries that hold a paper, and those that follow on the same line until another paper's id."""
    found = list(anchor.entries)
    is_open = False
    for entry in document.entries:
        if entry in anchor.entries:
            is_open = entry.line == anchor.line
        elif is_open and entry.line == anchor.line and entry.ids.keys() <= {arxiv_id}:
            found.append(entry)
        else:
            is_open = False
            if name and not entry.ids and name_key(entry.text).startswith(name_key(name)) and name in entry.names:
                found.append(entry)
    return found


def _own_part(entry: Entry, arxiv_id: str | None) -> str:
    """Of an entry that lists several papers, the stretch from this one's name to the next one's."""
    if len(entry.ids) < 2:
        return entry.text
    starts = sorted((entry.text.find(name), id_) for id_, name in entry.ids.items() if name and name in entry.text)
    ends = [*(start for start, _ in starts[1:]), len(entry.text)]
    return next((entry.text[start:end] for (start, id_), end in zip(starts, ends, strict=False) if id_ == arxiv_id), "")
