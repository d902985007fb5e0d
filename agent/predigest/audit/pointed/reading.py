"""Asks the model for a brief's outline, and runs the checks that use it."""

from typing import NamedTuple

from predigest.audit.against_notes import findings_on
from predigest.audit.pointed.claims import claims_of
from predigest.audit.pointed.counts import clashes, wrong_counts, wrong_sums
from predigest.audit.pointed.papers import conflicting_ids, invalid_ids, known_papers, late_notes, stated_window
from predigest.audit.pointed.pieces import Pieces
from predigest.audit.subject import Subject
from predigest.llm.connect import Models
from predigest.llm.messages import Message
from predigest.llm.prompts import render
from predigest.models.findings import Finding
from predigest.models.outline import Outline
from predigest.verifier.meaning.judge import Verifier

CHECKS = (invalid_ids, conflicting_ids, known_papers, wrong_counts, wrong_sums, clashes, late_notes)


class Pointed(NamedTuple):
    findings: list[Finding]
    has_window: bool
    unjudged: int
    """How many claims the model's reply left out."""
    without_notes: int
    """How many increments cite no note that could be read."""


def check_with(models: Models, brief: Subject) -> Pointed:
    """Raises ModelError if a request fails, or the model fails the control claims."""
    pieces, verifier = Pieces(brief), Verifier(models)
    messages = [Message("system", render("outline")), Message("user", pieces.numbered)]
    outline = models.verifier.ask(messages, Outline, stage="outline")
    by_increment = [claims_of(brief, pieces, increment) for increment in outline.increments]
    claims = [claim for own in by_increment for claim in own or ()]
    outcomes = verifier.rule([statement.claim for statement in claims])
    if failure := next((outcome.failure for outcome in outcomes if outcome.failure), None):
        raise failure
    verifier.test()

    findings = [found for check in CHECKS for found in check(brief, pieces, outline)]
    for statement, outcome in zip(claims, outcomes, strict=True):
        findings += findings_on(brief, statement, outcome.ruling)
    unjudged = sum(outcome.ruling.verdict == "unconfirmed" for outcome in outcomes)
    return Pointed(findings, stated_window(pieces, outline) is not None, unjudged, by_increment.count(None))
