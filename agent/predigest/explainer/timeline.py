"""What happened to an increment's paper or event over the days."""

import datetime as dt
from collections.abc import Iterator

from predigest.brief.telling import Teller
from predigest.history.references import Found
from predigest.history.store import Store
from predigest.models.errors import PredigestError
from predigest.models.explanation import Event
from predigest.models.increments import Increment
from predigest.models.records import RunRecord
from predigest.workspace.discovery import is_card
from predigest.workspace.layout import Workspace


def history_of(workspace: Workspace, store: Store, found: Found) -> tuple[Event, ...]:
    increment = found.increment
    events: list[Event] = []
    ids: set[str] = set()
    for day in _days(store, increment):
        record = store.load(day)
        for event in (*_write_ups(record, increment.key, ids), *_sequels(workspace, record, increment, ids)):
            if event.kind not in ("card", "anchored") or not any(_is_same(event, other) for other in events):
                events.append(event)
    dismissals = {(d.date, d.why): d for d in store.dismissals().dismissals if d.key == increment.key}
    events += [Event(date=date, kind="dismissed", detail=why) for date, why in dismissals]
    events.sort(key=lambda event: event.date or dt.date.max)
    if not any(event.kind == "anchored" and (event.date or found.date) >= found.date for event in events):
        events += _filed_since(workspace, found)
    return tuple(events)


def _days(store: Store, increment: Increment) -> Iterator[dt.date]:
    """News is followed under its id, which its key does not give away."""
    for day in store.dates():
        data = store.path(day).read_bytes()
        if increment.key.encode() in data or (not increment.arxiv_id and increment.id.encode() in data):
            yield day


def _write_ups(record: RunRecord, key: str, ids: set[str]) -> Iterator[Event]:
    """Adds their ids to `ids`."""
    brief = record.brief
    for increment in (increment for increment in brief.increments if increment.key == key):
        if increment.id in ids:
            yield Event(date=brief.date, kind="rewritten", place=increment.id)
        elif increment.novelty == "update":
            yield Event(date=brief.date, kind="updated", place=increment.id, detail=Teller(brief).changes(increment))
        else:
            yield Event(date=brief.date, kind="reported", place=increment.id)
        ids.add(increment.id)


def _sequels(workspace: Workspace, record: RunRecord, increment: Increment, ids: set[str]) -> Iterator[Event]:
    brief = record.brief
    for reading in (reading for reading in record.readings if reading.key == increment.key):
        if is_card(workspace, reading.path):
            yield Event(date=brief.date, kind="card", place=reading.path)
        elif reading.outcome != "increment":
            yield Event(date=brief.date, kind="mentioned", place=f"{reading.path}:{reading.line}")
    for row in (row for row in brief.follow_up if row.increment in ids):
        if row.card:
            yield Event(date=brief.date, kind="card", place=row.card)
        if row.anchored:
            yield Event(date=brief.date, kind="anchored", place=f"{brief.document.path}:{row.line}", detail=row.section)


def _is_same(a: Event, b: Event) -> bool:
    return (a.kind, a.place) == (b.kind, b.place)


def _filed_since(workspace: Workspace, found: Found) -> list[Event]:
    """The editor may have filed it after the last run."""
    from predigest.history.anchors import Anchors
    from predigest.workspace.document import read_document

    try:
        anchor = Anchors(read_document(workspace, found.topic)).of(found.increment)
    except PredigestError:  # The rest of the case stands without the document.
        return []
    if anchor is None:
        return []
    section = anchor.section.ref if anchor.section else None
    return [Event(date=None, kind="anchored", place=f"{found.topic.path}:{anchor.line}", detail=section)]
