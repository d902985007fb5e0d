"""Records the editor's "no" to an increment, and takes it back."""

import datetime as dt
from collections.abc import Iterator, Sequence

from predigest.history.record_bytes import holds_key, split_record
from predigest.history.references import Found, find_increment
from predigest.history.store import Store, exclusively
from predigest.models.decision import Decision
from predigest.models.increments import Increment
from predigest.models.records import Dismissal, Dismissals
from predigest.workspace.files.layout import Workspace


def dismiss(
    workspace: Workspace,
    refs: Sequence[str],
    *,
    topic: str | None = None,
    date: dt.date | None = None,
    why: str | None = None,
    undo: bool = False,
) -> list[Decision]:
    """Returns one decision per increment. Raises `PredigestError`, with nothing written, unless every REF is found."""
    resolved = [find_increment(workspace, ref, topic=topic, date=date) for ref in refs]
    chosen = {(found.topic.name, found.increment.id): found for found in resolved}.values()
    why = " ".join((why or "").encode(errors="replace").decode().split()) or None
    with exclusively(workspace):
        lists = {found.topic.name: _DismissalList(Store(workspace, found.topic.name)) for found in chosen}
        for found in chosen:
            if undo:
                lists[found.topic.name].remove(found.increment)
            else:
                lists[found.topic.name].add(found, workspace.now().date(), why)
        for dismissals in lists.values():
            dismissals.save()
    return [lists[found.topic.name].decision(found.increment) for found in chosen]


class _DismissalList:
    """One topic's dismissals, as they were read and as they are after the changes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._before = {dismissal.increment: dismissal for dismissal in store.dismissals().dismissals}
        self._after = dict(self._before)

    def add(self, found: Found, today: dt.date, why: str | None) -> None:
        """A "no" to an update covers the earlier reports too, which would otherwise stay in the follow-up."""
        for report in self._reports(found):
            dismissal = Dismissal(increment=report.id, key=report.key, title=report.title, date=today, why=why)
            self._after.setdefault(report.id, dismissal)
        if why:
            self._after[found.increment.id] = self._after[found.increment.id].model_copy(update={"why": why})

    def remove(self, increment: Increment) -> None:
        self._after = {id_: dismissal for id_, dismissal in self._after.items() if dismissal.key != increment.key}

    def save(self) -> None:
        if self._after != self._before:
            self._store.save_dismissals(Dismissals(dismissals=tuple(self._after.values())))

    def decision(self, increment: Increment) -> Decision:
        before, after = ([d for d in state.values() if d.key == increment.key] for state in (self._before, self._after))
        own = self._after.get(increment.id)
        return Decision(
            topic=self._store.topic,
            increment=increment.id,
            title=increment.title,
            dismissed=own is not None,
            why=own.why if own else None,
            changed=before != after,
        )

    def _reports(self, found: Found) -> Iterator[Increment]:
        """Yields the increments on the same paper or news, up to this one's day. Other records are not parsed."""
        store, key = self._store, found.increment.key
        for day in store.dates():
            if day <= found.date and holds_key(split_record(store.path(day).read_bytes())[0], key):
                yield from (report for report in store.load(day).brief.increments if report.key == key)
