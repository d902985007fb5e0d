"""Whether the notes still say what an increment quoted."""

from collections.abc import Iterable

from predigest.models.findings import Evidence
from predigest.models.notes import Item


def is_rewritten(evidence: Iterable[Evidence], items: Iterable[Item]) -> bool:
    """True when a quoted note is among the items and none of them holds the quote. A note that is gone says nothing."""
    texts: dict[str, list[str]] = {}
    for item in items:
        texts.setdefault(item.path, []).extend(part.text for part in (item.heading, *item.passages, *item.remarks))
    return any(piece.path in texts and not any(piece.quote in text for text in texts[piece.path]) for piece in evidence)
