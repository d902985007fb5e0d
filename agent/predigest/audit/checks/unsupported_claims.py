"""Each statement of an increment against the notes that it cites.

This check is not in `CHECKS`: it guesses the claims from the layout, and runs only when no model points them out.
"""

from collections.abc import Iterator

from predigest.audit.cited_notes import cited_notes
from predigest.audit.claims import cited_claim, evidence_of, findings_on, is_verified, statement_in
from predigest.audit.context import Context
from predigest.audit.parsing import Line, ParsedBrief, ParsedIncrement
from predigest.audit.parsing.lines import QUOTATION, is_about_document
from predigest.models.findings import Finding
from predigest.text import lang
from predigest.text.markdown.inline import plain
from predigest.text.prose import read_prose
from predigest.verifier.claims import check_claim
from predigest.verifier.findings import as_caution
from predigest.workspace.notes.quotes import sentences_of

_EXACT = ("figure-differs", "figure-of-another-entry", "label-differs", "quotation-absent")
"""The reasons that set the words of the brief against those of the note."""


def unsupported_claims(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    for increment in brief.increments:
        notes = cited_notes(increment, context)
        if not evidence_of(notes):
            continue
        # Only under its own heading is a sentence surely about the increment.
        is_sure = increment.lines[0].kind == "heading" and all(note.is_exact for note in notes)
        for line, text in _statements(increment, brief, context):
            cited = cited_claim(line, text, notes, context)
            for found in filter(_should_be_in_the_note, findings_on(brief, cited, check_claim(cited.claim))):
                yield found if is_sure and found.reason in _EXACT else as_caution(found)


def _statements(increment: ParsedIncrement, brief: ParsedBrief, context: Context) -> Iterator[tuple[Line, str]]:
    """Each quotation whole, and each other sentence that is not about the living document or a file."""
    for passage in increment.item.passages:
        line, whole = brief.line_at.get(passage.line), plain(passage.text)
        if line is None or not _may_be_a_claim(line) or is_verified(whole, context):
            continue
        if QUOTATION.fullmatch(statement_in(whole)):
            yield line, whole
            continue
        for sentence in sentences_of(increment.item.model_copy(update={"passages": (passage,)})):
            if not is_about_document(sentence.text) and ".md" not in sentence.text:
                yield brief.line_at.get(sentence.line, line), sentence.text


def _may_be_a_claim(line: Line) -> bool:
    """A heading is none, and nor is a line whose label makes it the author's judgement or bookkeeping."""
    label, colon, _ = line.text.partition(":")
    is_remark = len(label) < (48 if colon else 12) and lang.cue("audit.remark").match(label)
    return line.kind != "heading" and not line.is_attributed and not is_remark


def _should_be_in_the_note(found: Finding) -> bool:
    """A brief has its own ids, section numbers, dates and small counts, which no note need hold."""
    if found.reason in ("figure-differs", "figure-absent"):
        quantities = [figure.quantity for figure in read_prose(found.facts.words).figures]
        return any((not q.spelled and (q.is_measured or q.values[0] > 10)) or q.is_ratio for q in quantities)
    return found.kind != "id-invalid" and found.reason not in ("label-absent", "too-long")
