"""How much an editor risks by filing something as it stands."""

from collections.abc import Iterable
from typing import get_args

from predigest.models.findings import Finding, Kind, Risk

_DISPUTES: frozenset[Kind] = frozenset({"source-conflict", "document-conflict"})
"""Cautions, since we cannot tell which side is wrong; but one of them is."""
_GRAVE = _DISPUTES | {"withdrawn"}


def risk_of(findings: Iterable[Finding]) -> Risk:
    """High for an error, a dispute or a withdrawal, medium for any other caution, low for no finding."""
    return max(map(_risk, findings), key=get_args(Risk).index, default="low")


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    """A withdrawal, then errors, then disputes, then the other cautions, each in the order given."""
    return sorted(findings, key=lambda f: (f.kind != "withdrawn", f.severity != "error", _risk(f) != "high"))


def _risk(finding: Finding) -> Risk:
    return "high" if finding.severity == "error" or finding.kind in _GRAVE else "medium"
