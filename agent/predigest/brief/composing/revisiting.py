"""Which earlier increments are tried against their papers, and what today's record keeps of that."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from predigest.brief.composing.rank import lists_titles, ranked_again
from predigest.history.anchors import Anchors
from predigest.history.past import History
from predigest.history.withdrawals import withdrawn_keys
from predigest.models.brief import Revisited
from predigest.models.increments import Increment

Dated = tuple[dt.date, Increment]


@dataclass(frozen=True)
class Revisits:
    followed: Sequence[Dated]
    today: Sequence[Increment]
    history: History
    anchors: Anchors

    @cached_property
    def withdrawn(self) -> set[str]:
        """The keys of the withdrawn papers among the day's and those followed, which nothing may lift to "file now"."""
        since = min((date for date, _ in self.followed), default=self.history.today)
        return withdrawn_keys([*self.history.store.increments_since(since), *self.today])

    def to_try(self) -> list[Increment]:
        """None once a later day has been run, which has told what there was to tell."""
        is_latest = all(date <= self.history.today for date in self.history.dates)
        return [increment for _, increment in self._standing] if is_latest else []

    def rows(
        self, before: Sequence[Revisited], settled: Mapping[str, Increment], last_question: int
    ) -> list[Revisited]:
        """Those of the day's earlier runs, and one for each increment that this run changed."""
        rows = {row.increment.id: row for row in before}
        changed = self._ranked([settled[i.id] for _, i in self._standing if i.id in settled], last_question)
        kept = []
        for date, increment in self._standing:
            if row := _row(date, increment, changed.get(increment.id), rows.get(increment.id)):
                kept.append(row.model_copy(update={"is_filed": self.anchors.of(row.increment) is not None}))
        return kept

    def after(self, rows: Sequence[Revisited]) -> list[Dated]:
        """The followed increments as these rows leave them."""
        latest = {row.increment.id: row.increment for row in rows}
        return [(date, latest.get(increment.id, increment)) for date, increment in self.followed]

    @cached_property
    def _standing(self) -> list[Dated]:
        """Those that are not withdrawn, and that no later increment has written up again, revised or contradicted."""
        later: dict[str, list[Dated]] = {}
        for date, increment in (*self.followed, *((dt.date.max, increment) for increment in self.today)):
            later.setdefault(increment.key, []).append((date, increment))
        return [
            (date, one)
            for date, one in self.followed
            if one.key not in self.withdrawn and not any(_overtakes(i, one) for day, i in later[one.key] if day > date)
        ]

    def _ranked(self, changed: Sequence[Increment], last_question: int) -> dict[str, Increment]:
        last_question = max((last_question, *(increment.question_number for increment in self.today)))
        for_titles = bool(changed) and lists_titles(self.anchors.document)
        return {increment.id: increment for increment in ranked_again(changed, last_question, for_titles=for_titles)}


def _overtakes(later: Increment, increment: Increment) -> bool:
    is_revision = any(change.kind == "version" for change in later.changes)
    return later.id == increment.id or later.risk == "high" or is_revision


def _row(date: dt.date, before: Increment, now: Increment | None, earlier_row: Revisited | None) -> Revisited | None:
    if now is None or not _has_changed(before, now):
        return earlier_row
    was_to_file = before.action == "file" and not (earlier_row and earlier_row.is_lifted)
    return Revisited(reported=date, increment=now, is_lifted=now.action == "file" and not was_to_file)


def _has_changed(before: Increment, now: Increment) -> bool:
    """A failure is told once, and only where a question waits for the paper."""
    if now.model_copy(update={"full_text": None}) != before.model_copy(update={"full_text": None}):
        return True
    return bool(now.question) and before.full_text is None
