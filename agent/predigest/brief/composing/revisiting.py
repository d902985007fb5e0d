"""Which earlier increments are tried against their papers, and what today's record keeps of that."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence

from predigest.history.anchors import Anchors
from predigest.models.brief import Revisited
from predigest.models.increments import Increment

Dated = tuple[dt.date, Increment]


def still_standing(earlier: Sequence[Dated], today: Iterable[Increment]) -> list[Dated]:
    """Those that no later increment has written up again, corrected or contradicted."""
    dated = [*earlier, *((dt.date.max, increment) for increment in today)]
    return [
        (date, increment)
        for date, increment in earlier
        if not any(day > date and other.key == increment.key and _overtakes(other, increment) for day, other in dated)
    ]


def _overtakes(later: Increment, increment: Increment) -> bool:
    is_revision = any(change.kind == "version" for change in later.changes)
    return later.id == increment.id or later.risk == "high" or is_revision


def revisited_rows(
    standing: Sequence[Dated], before: Sequence[Revisited], settled: Mapping[str, Increment], anchors: Anchors
) -> list[Revisited]:
    """The rows of the day's earlier runs, and one for each increment that this run changed."""
    rows = {row.increment.id: row for row in before}
    kept = []
    for date, increment in standing:
        row, now = rows.get(increment.id), settled.get(increment.id)
        if now and _has_changed(increment, now):
            was_to_file = increment.action == "file" and not (row and row.is_lifted)
            row = Revisited(reported=date, increment=now, is_lifted=now.action == "file" and not was_to_file)
        if row:
            is_filed = anchors.of(row.increment) is not None
            kept.append(row.model_copy(update={"is_filed": is_filed}))
    return kept


def _has_changed(before: Increment, now: Increment) -> bool:
    """A failure is told once, and only where a question waits for the paper."""
    if now.model_copy(update={"full_text": None}) != before.model_copy(update={"full_text": None}):
        return True
    return bool(now.question) and before.full_text is None
