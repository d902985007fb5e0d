"""Findings and risks as a brief shows them."""

from typing import NamedTuple

from predigest.messages import Words
from predigest.models.brief import Brief
from predigest.models.findings import Evidence, Finding, Risk

_SIGNS: dict[Risk, str] = {"low": "🟢", "medium": "🟡", "high": "🔴"}


class RiskView(NamedTuple):
    level: Risk
    text: str
    signed: str
    """The text after a coloured sign, for where there is no other colour."""


class FindingView(NamedTuple):
    message: str
    places: tuple[str, ...]
    """One for each file that it quotes."""
    quotes: tuple[Evidence, ...]
    settle: str | None


class ContradictionView(NamedTuple):
    number: int | None
    """Of the increment that it is about."""
    finding: FindingView
    risk: RiskView
    question: str | None
    """The open question, such as "O19", that asks what would settle it."""


def risk_view(level: Risk, words: Words) -> RiskView:
    text = words.say(f"brief.risk-{level}")
    return RiskView(level, text, f"{_SIGNS[level]} {text}")


def finding_view(finding: Finding) -> FindingView:
    lines = {finding.path: finding.line}
    for quote in finding.quotes:
        lines.setdefault(quote.path, quote.line)
    places = tuple(f"{path}:{line}" if line else path for path, line in lines.items() if path)
    return FindingView(finding.worded(with_places=False), places, finding.quotes, finding.settle)


def contradictions_of(brief: Brief, words: Words) -> tuple[ContradictionView, ...]:
    numbers = {increment.id: increment.number for increment in brief.increments}
    asked = {(i.id, i.question.text): f"O{i.question.number}" for i in brief.increments if i.question}
    return tuple(
        ContradictionView(
            number=numbers.get(row.increment or ""),
            finding=finding_view(row.finding),
            risk=risk_view(row.risk, words),
            question=asked.get((row.increment or "", row.finding.settle or "")),
        )
        for row in brief.contradictions
    )
