"""What happened to an increment's paper or event over the days."""

import datetime as dt
from collections.abc import Iterable, Iterator

from predigest.brief.telling import Teller
from predigest.history.record_bytes import holds_key, readings_with_key, split_record
from predigest.history.references import Found
from predigest.history.store import Store
from predigest.models.brief import Brief
from predigest.models.errors import PredigestError
from predigest.models.explanation import Event
from predigest.models.records import Reading
from predigest.text.names import name_key
from predigest.workspace.document import parse_files, read_files
from predigest.workspace.files.discovery import is_card
from predigest.workspace.files.layout import Workspace


def history_of(workspace: Workspace, store: Store, found: Found) -> tuple[Event, ...]:
    increment = found.increment
    events: list[Event] = []
    ids: set[str] = set()
    for day in store.dates():
        for event in _events_of(workspace, store, day, increment.key, ids):
            if event.kind not in ("card", "anchored") or not any(_is_same(event, other) for other in events):
                events.append(event)
    dismissals = {(d.date, d.why): d for d in store.dismissals().dismissals if d.key == increment.key}
    events += [Event(date=date, kind="dismissed", detail=why) for date, why in dismissals]
    events.sort(key=lambda event: event.date or dt.date.max)
    if not any(event.kind == "anchored" and (event.date or found.date) >= found.date for event in events):
        events += _filed_since(workspace, found)
    return tuple(events)


def _events_of(workspace: Workspace, store: Store, day: dt.date, key: str, ids: set[str]) -> Iterator[Event]:
    """A record is parsed only when its brief tells of the increment, not when a note merely did."""
    brief, rest = split_record(store.path(day).read_bytes())
    readings: Iterable[Reading] = readings_with_key(store, day, rest, key)
    if holds_key(brief, key) or any(id_.encode() in brief for id_ in ids):
        record = store.load(day)
        readings = (reading for reading in record.readings if reading.key == key)
        yield from _write_ups(record.brief, key, ids)
        yield from _follow_ups(record.brief, ids)
    for reading in readings:
        if is_card(workspace, reading.path):
            yield Event(date=day, kind="card", place=reading.path)
        elif reading.outcome != "increment":
            yield Event(date=day, kind="mentioned", place=f"{reading.path}:{reading.line}")


def _write_ups(brief: Brief, key: str, ids: set[str]) -> Iterator[Event]:
    """Adds their ids to `ids`."""
    for increment in (increment for increment in brief.increments if increment.key == key):
        if increment.id in ids:
            yield Event(date=brief.date, kind="rewritten", place=increment.id)
        elif increment.novelty == "update":
            yield Event(date=brief.date, kind="updated", place=increment.id, detail=Teller(brief).changes(increment))
        else:
            yield Event(date=brief.date, kind="reported", place=increment.id)
        ids.add(increment.id)


def _follow_ups(brief: Brief, ids: set[str]) -> Iterator[Event]:
    for row in (row for row in brief.follow_up if row.increment in ids):
        if row.card:
            yield Event(date=brief.date, kind="card", place=row.card)
        if row.anchored:
            place = f"{row.path or brief.document.path}:{row.line}"
            yield Event(date=brief.date, kind="anchored", place=place, detail=row.section)


def _is_same(a: Event, b: Event) -> bool:
    return (a.kind, a.place) == (b.kind, b.place)


def _filed_since(workspace: Workspace, found: Found) -> list[Event]:
    """The editor may have filed it after the last run."""
    increment = found.increment
    try:
        texts = read_files(workspace, found.topic)
    except PredigestError:  # The rest of the case stands without the document.
        return []
    # Parsing a long document takes longer than all the rest.
    whole, handles = (
        name_key(" ".join(texts.values())),
        (increment.arxiv_id, increment.name, increment.title, increment.url),
    )
    if not any(name_key(handle) in whole for handle in handles if handle):
        return []
    from predigest.history.anchors import Anchors

    anchor = Anchors(parse_files(texts)).of(increment)
    if anchor is None:
        return []
    section = anchor.section.ref if anchor.section else None
    return [Event(date=None, kind="anchored", place=f"{anchor.path}:{anchor.file_line}", detail=section)]
