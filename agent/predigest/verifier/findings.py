"""Making a finding, quoting in it, and keeping a list of them."""

from collections.abc import Iterable, Sequence
from typing import Any

from predigest.messages import has_message
from predigest.models.base import Language
from predigest.models.findings import Evidence, Facts, Finding, Kind, Side, severity_of

_WIDTH = 72
"""Of a side in a table."""
_LONGEST_QUOTE = 160


def finding(kind: Kind, reason: str, *quotes: Evidence, **facts: Any) -> Finding:
    """A finding with its kind's severity, at the first of its quotes.

    `reason` names its message, under `[finding]` in each catalogue of `messages/`, and `facts` are fields of `Facts`.
    """
    if not has_message(key := f"finding.{reason}"):
        raise KeyError(f"the catalogue has no message {key!r}")
    return located(Finding(kind=kind, severity=severity_of(kind), reason=reason, facts=Facts(**facts)), quotes)


def located(found: Finding, quotes: Sequence[Evidence]) -> Finding:
    if not quotes:
        return found
    return found.model_copy(update={"path": quotes[0].path, "line": quotes[0].line, "quotes": tuple(quotes)})


def as_caution(found: Finding) -> Finding:
    """The finding as a caution, for what code suspects and cannot prove."""
    return found.model_copy(update={"severity": "caution"})


def in_language(findings: Iterable[Finding], language: Language) -> tuple[Finding, ...]:
    return tuple(found.model_copy(update={"language": language}) for found in findings)


def distinct(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding once. One that the first release recorded has no facts to compare, and yields to a new one."""
    findings = list(findings)
    renewed = {(found.kind, found.path, found.line) for found in findings if found.reason}
    kept: dict[object, Finding] = {}
    for found in findings:
        if found.reason:
            kept.setdefault((found.kind, found.reason, found.facts), found)
        elif (found.kind, found.path, found.line) not in renewed:
            kept.setdefault(found, found)
    return list(kept.values())


def excerpt(text: str, around: int = 0) -> str:
    """The text on one line; of a long one, the part around a position."""
    start = max(min(around - _LONGEST_QUOTE // 2, len(text) - _LONGEST_QUOTE), 0)
    end = start + _LONGEST_QUOTE
    words = text[start:end].split()
    if len(words) > 12:
        words = words[bool(start) : -1 if end < len(text) else None]
    return ("…" if start else "") + " ".join(words) + ("…" if end < len(text) else "")


def side(text: str, place: Evidence | None = None, start: int = 0, end: int = 0) -> Side:
    """The text, cut down for a table to what surrounds `text[start:end]`."""
    width = _WIDTH if text.isascii() else _WIDTH * 2 // 3
    room = max(width - (end - start), 0)
    first = max(min(start - room * 2 // 3, len(text) - room - (end - start)), 0)
    last = min(first + room + end - start, len(text))
    while 0 < first < start and _splits_a_word(text, first):
        first += 1
    while end < last < len(text) and last > first + room // 2 and _splits_a_word(text, last):
        last -= 1
    words = f"{'…' * (first > 0)}{' '.join(text[first:last].split())}{'…' * (last < len(text))}"
    return Side(text=words, path=place.path, line=place.line) if place else Side(text=words)


def _splits_a_word(text: str, position: int) -> bool:
    pair = text[position - 1 : position + 1]
    return pair.isascii() and " " not in pair
