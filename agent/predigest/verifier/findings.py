"""Making a finding, and quoting in it."""

from typing import Any

from predigest.models.findings import Finding, Kind, severity_of

_LONGEST_QUOTE = 160


def finding(kind: Kind, message: str, **fields: Any) -> Finding:
    """A finding with its kind's severity, unless `fields` gives another."""
    return Finding(**{"kind": kind, "severity": severity_of(kind), "message": " ".join(message.split()), **fields})


def excerpt(text: str, around: int = 0) -> str:
    """The text on one line; of a long one, the part around a position."""
    start = max(min(around - _LONGEST_QUOTE // 2, len(text) - _LONGEST_QUOTE), 0)
    end = start + _LONGEST_QUOTE
    words = text[start:end].split()
    if len(words) > 12:
        words = words[bool(start) : -1 if end < len(text) else None]
    return ("…" if start else "") + " ".join(words) + ("…" if end < len(text) else "")
