"""A file's time: the stamp in its name, else a date that it states, else its folder's, else its mtime."""

import datetime as dt
import functools

from predigest.models.errors import SourceError
from predigest.models.notes import Window
from predigest.text.dates import Stamp, find_stamp, parse_date
from predigest.workspace.blocks import front_matter
from predigest.workspace.decoding import read_start
from predigest.workspace.discovery import NoteFile
from predigest.workspace.labels import Field, field_of, split_label
from predigest.workspace.layout import Workspace

__all__ = ["file_time", "parse_date", "stamp_in_name", "stated_stamp"]

_MINUTE, _DAY = dt.timedelta(minutes=1), dt.timedelta(days=1)


def file_time(workspace: Workspace, file: NoteFile) -> Window:
    folder, _, name = file.path.rpartition("/")
    stamp = find_stamp(name) or _stamp_inside(workspace, file) or _stamp_of_folder(folder)
    if stamp:
        return _window(stamp.date, stamp.time, workspace.zone)
    # The instant itself: a file saved at 22:20:40 is not in a window that ends at 22:20:10.
    saved = dt.datetime.fromtimestamp(min(max(file.mtime_ns / 1e9, 0), 2**33), workspace.zone)
    return Window(since=saved, until=saved + dt.timedelta(microseconds=1))


def stamp_in_name(name: str, zone: dt.tzinfo) -> Window | None:
    stamp = find_stamp(name.rpartition("/")[2])
    return _window(stamp.date, stamp.time, zone) if stamp else None


def stated_stamp(text: str, *, is_card: bool) -> Stamp | None:
    """The date in the front matter, or in a card's fields. The day it was filed counts before any other."""
    lines = text.split("\n")
    if not is_card:
        lines = lines[: front_matter(lines)[1]]
    stamps: dict[Field | None, Stamp] = {}
    for line in lines:
        label, start = split_label(line := line.lstrip(' \t-*+•>|{"').replace("|", ":", 1).replace('":', ":", 1))
        if field_of(label) in (Field.FILED, Field.DATE) and (stamp := find_stamp(line[start:])):
            stamps.setdefault(field_of(label), stamp)
    return stamps.get(Field.FILED) or stamps.get(Field.DATE)


def _stamp_inside(workspace: Workspace, file: NoteFile) -> Stamp | None:
    if file.problem or file.kind == "unsupported":
        return None
    try:
        return stated_stamp(read_start(workspace.root / file.path), is_card=file.kind == "card")
    except SourceError:
        return None


@functools.lru_cache(maxsize=4096)
def _stamp_of_folder(folder: str) -> Stamp | None:
    """The nearest stamped folder, or three that spell a date: 2026/08/09."""
    return next(filter(None, map(find_stamp, [*reversed(folder.split("/")), folder])), None)


@functools.lru_cache(maxsize=4096)
def _window(date: dt.date, time: dt.time | None, zone: dt.tzinfo) -> Window:
    if time is None:
        since = dt.datetime.combine(date, dt.time(), zone)
        return Window(since=since, until=since + _DAY)
    since = dt.datetime.combine(date, time, time.tzinfo or zone).astimezone(zone)
    return Window(since=since, until=since + _MINUTE)
