"""Each statement of an increment, against the notes that it cites."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.audit import wording
from predigest.audit.cited_notes import CitedNote, cited_notes, name_of
from predigest.audit.entries import Entry
from predigest.audit.lines import QUOTATION, Line
from predigest.audit.subject import Subject
from predigest.models.findings import Claim, Finding, Ruling
from predigest.models.notes import Item
from predigest.text.markdown.inline import narrow, plain
from predigest.text.names import names_it
from predigest.text.prose import read_prose
from predigest.verifier.case import quote
from predigest.verifier.claims import check_claim
from predigest.verifier.findings import as_caution, finding, located
from predigest.workspace.notes.sources import sentences_of, title_sentence

_POINTER = re.compile(r" ?[(（](?:[^()（）]{0,16}L[0-9]{1,7}(?:, [0-9]{1,7}){0,40}[;； ]{0,2}){1,12}[)）]")
_LABEL = re.compile(r"^[^:：“0-9]{1,24}[:：] ?(?=“)")
_LONGEST_EVIDENCE = 30_000
_EXACT = ("figure-differs", "figure-of-another-entry", "label-differs", "quotation-absent")
"""The reasons that set the words of the brief against those of the note."""
_CHECKED_APART = ("baseline-missing", "self-contradiction")
"""The brief's own comparators and arithmetic have checks of their own."""


class Placed(NamedTuple):
    claim: Claim
    line: Line
    notes: Sequence[CitedNote]


def placed(brief: Subject, line: Line, text: str, notes: Sequence[CitedNote], subject: str = "") -> Placed:
    """A statement may set the increment beside another entry of its note, if it says which."""
    text = _LABEL.sub("", _POINTER.sub("", f" {text}").strip())
    named = [item for note in notes for item in note.neighbours if names_it(text, name_of(item))]
    links = [link for note in notes for link in brief.around.links_in(note.source.path) if link in text]
    held = (item.arxiv_id for note in notes for item in note.source.items)
    ids = [f"arXiv:{arxiv_id}" for arxiv_id in held if arxiv_id and arxiv_id in text]
    evidence = evidence_of(notes, named)
    if QUOTATION.fullmatch(text) and check_claim(Claim(text=text[1:-1], evidence=evidence)).confirmed:
        text, subject = text[1:-1], ""
    claim = Claim(text=f"{subject}: {text}" if subject else text, evidence=evidence, title="\n\n".join(links + ids))
    return Placed(claim, line, notes)


def evidence_of(notes: Sequence[CitedNote], others: Sequence[Item] = ()) -> str:
    """Nothing where the notes are too long to tell what a statement rests on."""
    items = [*(item for note in notes for item in note.items), *others]
    sentences = (s.text for item in items for s in (title_sentence(item), *sentences_of(item, remarks=True)))
    text = "\n\n".join(dict.fromkeys(sentences))
    return text if len(text) <= _LONGEST_EVIDENCE else ""


def is_verified(brief: Subject, text: str) -> bool:
    """Our own run verified a model's wording against the very sentences that it cites, with its working."""
    increments = brief.record.increments if brief.record else ()
    worded = [s for increment in increments for s in increment.statements if not s.quoted]
    text = narrow(text)
    for working in (working for s in worded for working in s.working):
        text = re.sub(f"; ?{re.escape(narrow(working))}", "", text)
    text = _POINTER.sub("", text)
    said = (narrow(plain(s.text)) for s in worded)
    return any(text.endswith(words) or text in words for words in said)


def findings_on(brief: Subject, statement: Placed, ruling: Ruling) -> Iterator[Finding]:
    for found in (*ruling.findings, *ruling.hints):
        if found.kind not in _CHECKED_APART:
            yield located(_traced(found, statement), [brief.place(statement.line)])


def _traced(found: Finding, statement: Placed) -> Finding:
    """An unsupported figure that another entry of the note states is that entry's. Bare counts agree by chance."""
    figures = read_prose(found.facts.words).figures if found.kind == "number-unsupported" else []
    neighbours = (item for note in statement.notes for item in note.neighbours)
    for said in (figure.quantity for figure in figures if figure.quantity.is_measured):
        for sentence in (sentence for item in neighbours for sentence in sentences_of(item)):
            for given in read_prose(sentence.text).figures:
                if (given.quantity.dimension, given.quantity.base) == (said.dimension, said.base):
                    side = quote(given).model_copy(update={"path": sentence.path, "line": sentence.line})
                    return finding("wrong-subject", "figure-of-another-entry", words=said.text, given=side)
    return found


def unsupported_claims(brief: Subject) -> Iterator[Finding]:
    """With no model to say which sentences are claims, code guesses from the layout."""
    for entry in brief.entries:
        for statement in _statements(brief, entry):
            # Only under its own heading is a sentence surely about the increment.
            is_sure = entry.lines[0].kind == "heading" and all(note.is_exact for note in statement.notes)
            for found in filter(_may_be_of_the_note, findings_on(brief, statement, check_claim(statement.claim))):
                yield found if is_sure and found.reason in _EXACT else as_caution(found)


def _may_be_of_the_note(found: Finding) -> bool:
    """A brief has its own ids, section numbers, dates and small counts, which no note need hold."""
    if found.reason in ("figure-differs", "figure-absent"):
        quantities = [figure.quantity for figure in read_prose(found.facts.words).figures]
        return any((not q.spelled and (q.is_measured or q.values[0] > 10)) or q.is_ratio for q in quantities)
    return found.kind != "id-invalid" and found.reason not in ("label-absent", "too-long")


def _statements(brief: Subject, entry: Entry) -> Iterator[Placed]:
    notes = cited_notes(brief, entry)
    for passage in entry.item.passages if evidence_of(notes) else ():
        line, whole = brief.line_at.get(passage.line), plain(passage.text)
        if not line or line.kind == "heading" or line.is_attributed or line.is_remark or is_verified(brief, whole):
            continue
        if QUOTATION.fullmatch(_LABEL.sub("", _POINTER.sub("", whole))):
            yield placed(brief, line, whole, notes)
            continue
        for sentence in sentences_of(entry.item.model_copy(update={"passages": (passage,)})):
            if not wording.DOCUMENT.search(sentence.text) and ".md" not in sentence.text:
                yield placed(brief, brief.line_at.get(sentence.line, line), sentence.text, notes)
