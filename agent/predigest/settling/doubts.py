"""Which findings a paper can close, and which statements they are about."""

import re

from predigest.models.findings import Finding
from predigest.models.increments import PAPER_REASONS, Increment, Statement
from predigest.text.quantities.scanning import find_quantities
from predigest.verifier.claims import numbers_in
from predigest.verifier.findings import distinct

_BETWEEN_FIGURES = ("notes-differ", "changed-in-passing", "abstract-differs", None)
"""A record of the first release has no reasons."""
_UNPROVEN = ("judged-to-confirm", "marked-unverified")
_LEFT_OUT = ("baseline-missing", "conditions-missing")
_OUTSIDE_A_NUMBER = r"(?!(?<=\d)\.?\d|(?<=\d\.)\d)"


def findings_of_notes(increment: Increment) -> list[Finding]:
    """Its findings as they were before any paper was read."""
    closed = increment.full_text.closed if increment.full_text else ()
    return distinct(found for found in (*closed, *increment.findings) if found.reason not in PAPER_REASONS.values())


def statements_to_check(increment: Increment) -> list[tuple[int, Statement]]:
    """Those that give a note's result or are in doubt, with their places. One from the paper alone is verified."""
    doubts = list(filter(can_close, findings_of_notes(increment)))
    return [
        (place, statement)
        for place, statement in enumerate(increment.statements)
        if (statement.evidence and _has_a_result(statement)) or any(is_about(found, statement) for found in doubts)
    ]


def _has_a_result(statement: Statement) -> bool:
    """A bare count may be the note's own, of pages or of stars."""
    return any(found.is_measured for found in find_quantities(statement.text))


def can_close(found: Finding) -> bool:
    """Whether it ends once the paper bears its statement out, and gives what that leaves out."""
    return found.kind in _LEFT_OUT or found.reason in _UNPROVEN or is_between_figures(found)


def is_between_figures(found: Finding) -> bool:
    return found.kind == "source-conflict" and found.reason in _BETWEEN_FIGURES


def sides_of(found: Finding) -> set[str]:
    """The figures that it asks about, as they are written."""
    if found.reason:
        return {found.facts.words, found.facts.expected} - {""}
    return {number.text for number in numbers_in(found.settle or "")}


def is_about(found: Finding, statement: Statement) -> bool:
    if is_between_figures(found):
        return not sides_of(found).isdisjoint(number.text for number in numbers_in(statement.text))
    if found.reason == "baseline-missing":
        return found.facts.name in statement.text
    if said := found.facts.said:
        return said.text.strip("…") in statement.text or (statement.quoted and _shares_evidence(found, statement))
    return place_of(words, statement.text) >= 0 if (words := found.facts.words) else _shares_evidence(found, statement)


def place_of(words: str, text: str) -> int:
    """As `text.find`, but "3×" stands neither in "13×" nor in "1.3×"."""
    found = re.search(f"{_OUTSIDE_A_NUMBER}{re.escape(words)}{_OUTSIDE_A_NUMBER}", text)
    return found.start() if found else -1


def _shares_evidence(found: Finding, statement: Statement) -> bool:
    return not set(found.quotes).isdisjoint(statement.evidence)
