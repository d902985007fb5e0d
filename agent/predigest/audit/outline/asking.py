"""Asks the model for a brief's outline, and runs the checks that use it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from predigest.audit.checks.late_notes import stamped_after
from predigest.audit.cited_notes import CitedNote, notes_about
from predigest.audit.claims import CitedClaim, cited_claim, evidence_of, findings_on, is_verified
from predigest.audit.context import Context
from predigest.audit.outline.counts import clashes, wrong_counts, wrong_sums
from predigest.audit.outline.papers import bare_id, wrong_papers
from predigest.audit.outline.pieces import Pieces
from predigest.audit.parsing import ParsedBrief
from predigest.audit.parsing.from_paper import PAPER_LINE
from predigest.audit.parsing.header import StatedWindow
from predigest.llm.connect import Models
from predigest.llm.messages import Message
from predigest.llm.prompts import render
from predigest.models.findings import Finding
from predigest.models.outline import IncrementSpot, Outline
from predigest.text.names import names_it
from predigest.verifier.meaning.judge import Verifier

_SHORT_NOTE = 3000
"""In characters."""


@dataclass(frozen=True)
class ModelPass:
    findings: list[Finding]
    window: StatedWindow | None
    """The one that code read, else the one that the model pointed out."""
    unjudged: int
    """How many claims the model's reply left out."""
    without_notes: int
    """How many increments cite no note that could be read."""


def check_with_model(brief: ParsedBrief, context: Context, models: Models) -> ModelPass:
    """Raises ModelError if a request fails, or the model fails the control claims."""
    pieces = Pieces(brief)
    messages = [Message("system", render("outline")), Message("user", pieces.numbered)]
    outline = models.verifier.ask(messages, Outline, stage="outline")
    by_increment = [_claims(increment, pieces, context) for increment in outline.increments]
    on_claims, unjudged = _verified([claim for own in by_increment for claim in own or ()], brief, models)
    window = brief.header.window or _window(outline, pieces)
    citations = [citation for increment in outline.increments for citation in pieces.citations_at(increment.notes)]
    findings = [
        *wrong_papers(outline, pieces, brief, context),
        *wrong_counts(outline, pieces, brief),
        *wrong_sums(outline, pieces, brief),
        *clashes(outline, pieces, brief),
        *(stamped_after(window, citations, brief, context) if window else ()),
        *on_claims,
    ]
    return ModelPass(findings, window, unjudged, by_increment.count(None))


def _claims(increment: IncrementSpot, pieces: Pieces, context: Context) -> list[CitedClaim] | None:
    """The increment's claims with their evidence. None if it makes some, and cites no note that can be read."""
    name, arxiv_id = pieces.own(increment.name), bare_id(pieces.own(increment.id)) or None
    notes = list(map(_whole_if_short, notes_about(name, arxiv_id, pieces.citations_at(increment.notes), context)))
    found = (piece for piece in map(pieces.find, increment.claims) if piece and not PAPER_LINE.match(piece.line.text))
    said = [piece for piece in found if not is_verified(piece.text, context)]
    if said and not evidence_of(notes):
        return None
    return [cited_claim(line, text, notes, context, "" if names_it(text, name) else name) for line, text in said]


def _whole_if_short(note: CitedNote) -> CitedNote:
    """The model tells whose a sentence is better than the note's layout does."""
    whole = CitedNote(note.source, note.source.items)
    return whole if 0 < len(evidence_of([whole])) <= _SHORT_NOTE else note


def _verified(claims: Sequence[CitedClaim], brief: ParsedBrief, models: Models) -> tuple[list[Finding], int]:
    """The verifier's findings on the claims, and how many of them it left unjudged."""
    verifier = Verifier(models)
    outcomes = verifier.rule([cited.claim for cited in claims])
    if failure := next((outcome.failure for outcome in outcomes if outcome.failure), None):
        raise failure
    verifier.test()
    findings: list[Finding] = []
    for cited, outcome in zip(claims, outcomes, strict=True):
        findings += findings_on(brief, cited, outcome.ruling)
    return findings, sum(outcome.ruling.verdict == "unconfirmed" for outcome in outcomes)


def _window(outline: Outline, pieces: Pieces) -> StatedWindow | None:
    """Only its end is used. The model writes that out, so the hour must be one that the brief gives."""
    if not outline.window or not (place := pieces.at(outline.window.at)):
        return None
    try:
        until = dt.datetime.fromisoformat(outline.window.until).replace(tzinfo=None)
    except ValueError:
        return None
    text = pieces.text_at(outline.window.at)
    is_given = until.time() == dt.time(23, 59) or any(str(hour) in text for hour in (until.hour, until.hour % 12 or 12))
    return StatedWindow(place[0].line, until, until) if is_given else None
