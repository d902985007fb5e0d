"""Which increments told of a withdrawal."""

from collections.abc import Iterable

from predigest.models.increments import Increment
from predigest.text.withdrawal import says_withdrawn

STILL_LISTED = "withdrawn-still-listed"
"""The reason of the finding when the document holds the paper."""


def is_withdrawal(increment: Increment) -> bool:
    """Earlier releases had no finding for it, and recorded its words as a deprecation."""
    recorded = (change.now for change in increment.changes if change.kind == "deprecation" and increment.arxiv_id)
    is_found = any(found.kind == "withdrawn" for found in increment.findings)
    return is_found or any(says_withdrawn(words, increment.name or "") for words in recorded)


def is_listed_withdrawal(increment: Increment) -> bool:
    """Whether it told of the withdrawal of a paper that the document holds."""
    is_listed = increment.known_at or any(found.reason == STILL_LISTED for found in increment.findings)
    return bool(is_listed) and is_withdrawal(increment)


def withdrawn_keys(increments: Iterable[Increment]) -> set[str]:
    """The keys of the papers that these increments, oldest first, leave withdrawn."""
    latest: dict[str, Increment] = {}
    for increment in increments:
        # A note without an id has a key of its own, and its finding names the paper.
        ids = (id_ for found in increment.findings if found.kind == "withdrawn" for id_ in found.facts.ids)
        latest |= dict.fromkeys((increment.key, *ids), increment)
    return {key for key, increment in latest.items() if is_withdrawal(increment)}
