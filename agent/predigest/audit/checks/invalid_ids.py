"""id-invalid: not an arXiv id, an impossible or future one, or one that the cited notes do not hold."""

from collections.abc import Iterator, Sequence

from predigest.audit.cited_notes import CitedNote, cited_notes
from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief
from predigest.models.findings import Finding
from predigest.text.ids import id_problem
from predigest.verifier.exact.identifiers import id_faults
from predigest.verifier.findings import as_caution


def invalid_ids(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    for given in brief.ids:
        faults = id_faults(given.id, context.today, brief.place(given.line))
        yield from faults if given.is_sure else map(as_caution, faults)


def ids_not_in_notes(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """An increment's id that is in none of its cited notes, the cards and the document."""
    for increment in brief.increments:
        arxiv_id = increment.item.arxiv_id
        if not arxiv_id or id_problem(arxiv_id, context.today):
            continue
        notes = cited_notes(increment, context)
        if notes and not _is_known(arxiv_id, notes, context):
            names = ", ".join(note.source.path for note in notes)
            line = increment.line_with(arxiv_id)
            found = brief.finding("id-invalid", "id-not-in-notes", line, ids=(arxiv_id,), name=names)
            yield found if all(note.is_exact for note in notes) else as_caution(found)


def _is_known(arxiv_id: str, notes: Sequence[CitedNote], context: Context) -> bool:
    if context.inbox and arxiv_id in context.inbox.card_paths:
        return True
    if context.document and arxiv_id in context.document.ids:
        return True
    return any(arxiv_id in (item.arxiv_id, *item.cited_ids) for note in notes for item in note.source.items)
