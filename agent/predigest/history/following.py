"""Which earlier increments are still being followed."""

import datetime as dt

from predigest.history.store import Store
from predigest.models.increments import Increment


def followed(store: Store, today: dt.date, days: int) -> list[tuple[dt.date, Increment]]:
    """The main and adjacent increments of the days before `today` that were not dismissed, newest first.

    One that was written up again comes once, in its latest form and with its first date.
    """
    dismissed = {dismissal.increment for dismissal in store.dismissals().dismissals}
    latest: dict[str, tuple[dt.date, Increment]] = {}
    for date in (date for date in store.dates() if 0 < (today - date).days <= days):
        for increment in store.load(date).brief.increments:
            first, _ = latest.get(increment.id, (date, None))
            latest[increment.id] = first, increment
    kept = [(date, i) for date, i in latest.values() if i.tier != "more" and i.id not in dismissed]
    return sorted(kept, key=lambda dated: dated[0], reverse=True)
