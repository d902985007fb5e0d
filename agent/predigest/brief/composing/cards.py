"""The new cards and the entries of the work queue that bear on a topic."""

from collections import Counter
from collections.abc import Collection, Sequence

from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.models.notes import Card, QueueEntry
from predigest.models.records import Reading

_RELEVANT = ("increment", "known", "pending")


def new_cards(topic: str, inbox: Inbox, readings: Sequence[Reading]) -> tuple[tuple[Card, ...], dict[str, int]]:
    """The cards read today that bear on the topic, and how many of the others each category has."""
    card_files = {file.path for file in inbox.files if file.kind == "card"}
    outcomes = {reading.path: reading.outcome for reading in readings if reading.path in card_files}
    cards = list(filter(None, map(inbox.card, sorted(outcomes))))
    relevant = tuple(card for card in cards if outcomes[card.path] in _RELEVANT or card.category == topic)
    return relevant, dict(Counter(card.category or "" for card in cards if card not in relevant).most_common())


def queue_signals(topic: str, inbox: Inbox, anchors: Anchors, ids: Collection[str]) -> tuple[QueueEntry, ...]:
    """The entries that name the topic, one of today's `ids`, or a paper of the document."""
    return tuple(
        entry
        for entry in inbox.queue
        if entry.arxiv_id in ids
        or anchors.find(entry.arxiv_id, (entry.title,), None)
        or topic.casefold() in entry.quote.casefold()
    )
