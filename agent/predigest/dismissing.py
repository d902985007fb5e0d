"""Records the editor's "no" to an increment, and takes it back."""

import datetime as dt
from collections.abc import Sequence

from predigest.history.record_bytes import holds_key, split_record
from predigest.history.references import Found, find_increment
from predigest.history.store import Store, exclusively
from predigest.models.base import Record
from predigest.models.records import Dismissal, Dismissals
from predigest.workspace.files.layout import Workspace


class Decision(Record):
    """Where an increment stands afterwards."""

    topic: str
    increment: str
    title: str
    dismissed: bool
    why: str | None = None
    changed: bool
    """False when it stood so already."""


def dismiss(
    workspace: Workspace,
    refs: Sequence[str],
    *,
    topic: str | None = None,
    date: dt.date | None = None,
    why: str | None = None,
    undo: bool = False,
) -> list[Decision]:
    """One decision per increment. Raises `PredigestError`, with nothing written, unless every REF resolves."""
    resolved = [find_increment(workspace, ref, topic=topic, date=date) for ref in refs]
    chosen = {(found.topic.name, found.increment.id): found for found in resolved}.values()
    why = " ".join((why or "").encode(errors="replace").decode().split()) or None
    decisions = []
    with exclusively(workspace):
        stores = {found.topic.name: Store(workspace, found.topic.name) for found in chosen}
        before = {name: {d.increment: d for d in store.dismissals().dismissals} for name, store in stores.items()}
        after = dict(before)
        for found in chosen:
            name, increment = found.topic.name, found.increment
            if undo:
                after[name] = {id_: d for id_, d in after[name].items() if d.key != increment.key}
            else:
                after[name] = _with(after[name], stores[name], found, workspace.now().date(), why)
            standing = after[name].get(increment.id)
            decisions.append(
                Decision(
                    topic=name,
                    increment=increment.id,
                    title=increment.title,
                    dismissed=not undo,
                    why=standing.why if standing else None,
                    changed=_about(before[name], increment.key) != _about(after[name], increment.key),
                )
            )
        for name in (name for name in stores if after[name] != before[name]):
            stores[name].save_dismissals(Dismissals(dismissals=tuple(after[name].values())))
    return decisions


def _with(
    dismissals: dict[str, Dismissal], store: Store, found: Found, today: dt.date, why: str | None
) -> dict[str, Dismissal]:
    """A "no" to an update covers the earlier reports too, which would otherwise stay in the follow-up."""
    increment = found.increment
    days = (
        day
        for day in store.dates()
        if day <= found.date and holds_key(split_record(store.path(day).read_bytes())[0], increment.key)
    )
    reports = [report for day in days for report in store.load(day).brief.increments if report.key == increment.key]
    fresh = {r.id: Dismissal(increment=r.id, key=r.key, title=r.title, date=today, why=why) for r in reports}
    result = dismissals | {id_: dismissal for id_, dismissal in fresh.items() if id_ not in dismissals}
    if why:
        result[increment.id] = result[increment.id].model_copy(update={"why": why})
    return result


def _about(dismissals: dict[str, Dismissal], key: str) -> list[Dismissal]:
    return [dismissal for dismissal in dismissals.values() if dismissal.key == key]
