"""Which findings a paper can close, and which statements they are about."""

from predigest.models.findings import Finding
from predigest.models.increments import Statement
from predigest.verifier.claims import numbers_in

_BETWEEN_FIGURES = ("notes-differ", "changed-in-passing", "abstract-differs", None)
"""A record of the first release has no reasons."""
_UNPROVEN = ("judged-to-confirm", "marked-unverified")
_LEFT_OUT = ("baseline-missing", "conditions-missing")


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
    return found.facts.words in statement.text if found.facts.words else _shares_evidence(found, statement)


def _shares_evidence(found: Finding, statement: Statement) -> bool:
    return not set(found.quotes).isdisjoint(statement.evidence)
