"""What happened to an increment's paper or event over the days."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator

from predigest.brief.view.increments import changes_of
from predigest.history.record_bytes import holds_key, readings_with_key, split_record
from predigest.history.references import Found
from predigest.history.store import Store
from predigest.messages import Words
from predigest.models.brief import Brief
from predigest.models.errors import PredigestError
from predigest.models.explanation import Event
from predigest.models.increments import Increment
from predigest.models.records import Reading
from predigest.text.names import name_key
from predigest.workspace.document import parse_files, read_files
from predigest.workspace.files.discovery import is_card
from predigest.workspace.files.layout import Workspace


def history_of(workspace: Workspace, store: Store, found: Found) -> tuple[Event, ...]:
    """The events in order: those of the run records, the dismissals, and a filing that no run has seen yet."""
    key = found.increment.key
    dismissals = dict.fromkeys((entry.date, entry.why) for entry in store.dismissals().dismissals if entry.key == key)
    events = _recorded(workspace, store, key)
    events += [Event(date=date, kind="dismissed", detail=why) for date, why in dismissals]
    events.sort(key=lambda event: event.date or dt.date.max)
    if not any(event.kind == "anchored" and event.date and event.date >= found.date for event in events):
        events += _filed_since(workspace, found)
    return tuple(events)


def _recorded(workspace: Workspace, store: Store, key: str) -> list[Event]:
    """The events of every record. A card or an anchor is in each later record too, and is told once."""
    events: dict[object, Event] = {}
    ids: set[str] = set()
    for day in store.dates():
        for event in _events_of(workspace, store, day, key, frozenset(ids)):
            events.setdefault((event.kind, event.place) if event.kind in ("card", "anchored") else len(events), event)
            if event.kind in ("reported", "updated") and event.place:
                ids.add(event.place)
    return list(events.values())


def _events_of(workspace: Workspace, store: Store, day: dt.date, key: str, ids: frozenset[str]) -> Iterator[Event]:
    """The events of one record. `ids` are those of the earlier write-ups."""
    head, rest = split_record(store.path(day).read_bytes())
    readings: Iterable[Reading] = readings_with_key(store, day, rest, key)
    # Parsing is slow, so a record is parsed only when its brief tells of the increment, not when a note merely did.
    if holds_key(head, key) or any(id_.encode() in head for id_ in ids):
        record = store.load(day)
        readings = (reading for reading in record.readings if reading.key == key)
        written = {increment.id: increment for increment in record.brief.increments if increment.key == key}
        yield from (_write_up(record.brief, increment, ids) for increment in written.values())
        yield from _follow_ups(record.brief, ids.union(written))
    yield from _mentions(workspace, day, readings)


def _mentions(workspace: Workspace, day: dt.date, readings: Iterable[Reading]) -> Iterator[Event]:
    for reading in readings:
        if is_card(workspace, reading.path):
            yield Event(date=day, kind="card", place=reading.path)
        elif reading.outcome != "increment":
            yield Event(date=day, kind="mentioned", place=f"{reading.path}:{reading.line}")


def _write_up(brief: Brief, increment: Increment, earlier_ids: Collection[str]) -> Event:
    if increment.id in earlier_ids:
        return Event(date=brief.date, kind="rewritten", place=increment.id)
    if increment.novelty == "update":
        changes = changes_of(increment, Words(brief.language))
        return Event(date=brief.date, kind="updated", place=increment.id, detail=changes)
    return Event(date=brief.date, kind="reported", place=increment.id)


def _follow_ups(brief: Brief, ids: Collection[str]) -> Iterator[Event]:
    for row in (row for row in brief.follow_up if row.increment in ids):
        if row.card:
            yield Event(date=brief.date, kind="card", place=row.card)
        if row.anchored:
            place = f"{row.path or brief.document.path}:{row.line}"
            yield Event(date=brief.date, kind="anchored", place=place, detail=row.section)


def _filed_since(workspace: Workspace, found: Found) -> list[Event]:
    """Its place in the document as that is now: the editor may have filed it after the last run."""
    increment = found.increment
    try:
        texts = read_files(workspace, found.topic)
    except PredigestError:  # The rest of the case stands without the document.
        return []
    # Parsing a long document takes longer than all the rest.
    whole = name_key(" ".join(texts.values()))
    names = filter(None, (increment.arxiv_id, increment.name, increment.title, increment.url))
    if not any(name_key(name) in whole for name in names):
        return []
    from predigest.history.anchors import Anchors

    anchor = Anchors(parse_files(texts)).of(increment)
    if anchor is None:
        return []
    section = anchor.section.ref if anchor.section else None
    return [Event(date=None, kind="anchored", place=f"{anchor.path}:{anchor.file_line}", detail=section)]
