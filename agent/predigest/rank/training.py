"""What a topic is learned from: its document, its editor's dismissals and the items of earlier runs."""

import datetime as dt
import statistics
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from predigest.history.past import History
from predigest.models.document import Entry, LivingDocument
from predigest.models.settings import TopicSettings
from predigest.rank.thresholds import TO_FILE
from predigest.text.ids import id_month

_HALF_LIFE_DAYS = 210
_LEAST_WEIGHT = 0.2
_MOST_PAST_ITEMS = 2000


class Example(NamedTuple):
    """An entry of the document, with the line of its section."""

    text: str
    section: int | None
    weight: float = 1


class PastItem(NamedTuple):
    """An item of an earlier run."""

    key: str
    title: str
    path: str
    relevance: float = 0
    is_dismissed: bool = False


class TrainingSet(NamedTuple):
    examples: Sequence[Example]
    descriptions: Sequence[str] = ()
    """The document's title and headings, and what the settings say of the topic."""
    dismissed: Sequence[str] = ()
    """The titles of the items that the editor refused."""
    background: Sequence[PastItem] = ()
    """Earlier items that show what the rest of the inbox is like."""

    @property
    def main_texts(self) -> Sequence[str]:
        """The entries, or the descriptions while the document has none."""
        return [example.text for example in self.examples] or self.descriptions


def training_set(
    document: LivingDocument,
    settings: TopicSettings,
    dismissed: Iterable[tuple[str, str]],
    past: Sequence[PastItem],
    reported: Iterable[PastItem] = (),
) -> TrainingSet:
    """`dismissed` holds keys and titles. An item that the document has since taken in no longer counts as dismissed."""
    refused = {key: title for key, title in dismissed if key not in document.ids}
    titles = {item.key: item.title for item in (*reported, *past) if item.key in document.ids}
    headings = [section.heading for section in document.sections if not section.is_closed]
    return TrainingSet(
        examples=_examples(document, titles),
        descriptions=list(filter(None, (document.title, settings.description, *settings.include, *headings))),
        dismissed=list(refused.values()),
        background=_background(past, document, refused),
    )


def training_set_from_history(document: LivingDocument, settings: TopicSettings, history: History) -> TrainingSet:
    dismissed = [(dismissal.key, dismissal.title) for dismissal in history.dismissed.values()]
    reported = (PastItem(report.key, report.title, "") for report in history.reported if report.id)
    past = {}
    for reading in history.recent_readings:
        relevance = 0 if reading.outcome == "off-topic" else reading.similarity
        title = " . ".join((reading.title, *reading.other_titles))
        past[reading.key] = PastItem(reading.key, title, reading.path, relevance)
    return training_set(document, settings, dismissed, list(past.values()), reported)


def _background(past: Sequence[PastItem], document: LivingDocument, refused: Mapping[str, str]) -> list[PastItem]:
    """Past items, but none filed or put forward for filing: a run of papers on a theme must not harm the next."""
    items = (item._replace(is_dismissed=item.key in refused) for item in past if item.key not in document.ids)
    return [item for item in items if item.relevance < TO_FILE or item.is_dismissed][:_MOST_PAST_ITEMS]


def _examples(document: LivingDocument, titles: Mapping[str, str]) -> list[Example]:
    """An entry that only names its paper also gets the title that the notes gave it."""
    entries = [entry for entry in document.entries if entry.section_line]
    examples = []
    for entry, weight in zip(entries, _weights(entries), strict=True):
        from_notes = (titles[id_] for id_ in entry.ids if id_ in titles and entry.subject != entry.title)
        examples.append(Example(" . ".join([entry.subject, *from_notes]), entry.section_line, weight))
    return examples


def _weights(entries: Sequence[Entry]) -> list[float]:
    """A recent paper counts for more, since a list drifts. An entry with no id has the median weight."""
    months = [next(map(id_month, entry.ids), None) for entry in entries]
    latest = max(filter(None, months), default=dt.date.min)
    weights = [_LEAST_WEIGHT + 0.5 ** ((latest - month).days / _HALF_LIFE_DAYS) if month else 0 for month in months]
    usual = statistics.median([weight for weight in weights if weight] or [1])
    return [weight or usual for weight in weights]
