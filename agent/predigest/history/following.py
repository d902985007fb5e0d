"""Which earlier increments are still being followed, and what their papers have settled since."""

import datetime as dt

from predigest.history.record_bytes import may_revisit
from predigest.history.store import Store
from predigest.models.increments import Increment


def followed(store: Store, today: dt.date, days: int) -> list[tuple[dt.date, Increment]]:
    """The main and adjacent increments of the days before `today` that were not dismissed, newest first.

    One that was written up again, or checked against its paper, comes once: in its latest form, with its first date.
    """
    dismissed = {dismissal.increment for dismissal in store.dismissals().dismissals}
    latest: dict[str, tuple[dt.date, Increment]] = {}
    for date in (date for date in store.dates() if 0 <= (today - date).days <= days):
        brief = store.load(date).brief
        revisited = (row.increment for row in brief.revisited if row.increment.id in latest)
        for increment in (*revisited, *(brief.increments if date < today else ())):
            first, _ = latest.get(increment.id, (date, None))
            latest[increment.id] = first, increment
    kept = [(date, i) for date, i in latest.values() if i.tier != "more" and i.id not in dismissed]
    return sorted(kept, key=lambda dated: dated[0], reverse=True)


def as_revisited(store: Store, reported: dt.date, increment: Increment) -> Increment:
    """The increment of that day with what the runs that followed it got from its paper."""
    for date in (date for date in reversed(store.dates()) if date > reported):
        if may_revisit(store.path(date).read_bytes(), increment.id):
            for row in store.load(date).brief.revisited:
                if row.increment.id == increment.id:
                    return row.increment
    return increment
