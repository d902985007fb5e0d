"""A file's time: the stamp in its name, else a date that it states, else its folder's, else its mtime."""

import datetime as dt
import functools
import logging
import re

from predigest.models.errors import SourceError
from predigest.models.notes import Window
from predigest.text.dates import DATE, Stamp, find_stamp
from predigest.text.markdown.front_matter import front_matter
from predigest.workspace.files.decoding import is_prose, read_text
from predigest.workspace.files.discovery import NoteFile
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.labels import Field, field_of, split_label

log = logging.getLogger(__name__)

_OTHER_COLON = re.compile(r'\||":| =')
"""What parts a key from its value in a table's row, JSON and TOML."""
_TOP = 4096
_MINUTE, _DAY = dt.timedelta(minutes=1), dt.timedelta(days=1)


def file_time(workspace: Workspace, file: NoteFile) -> Window:
    """A minute, or a day for a date alone."""
    folder, _, name = file.path.rpartition("/")
    stamp = find_stamp(name) or _stamp_inside(workspace, file) or _stamp_of_folder(folder)
    if stamp:
        return _window(stamp.date, stamp.time, workspace.zone)
    # The instant itself: a file saved at 22:20:40 is not in a window that ends at 22:20:10.
    saved = dt.datetime.fromtimestamp(min(max(file.mtime_ns / 1e9, 0), 2**33), workspace.zone)
    return Window(since=saved, until=saved + dt.timedelta(microseconds=1))


def stated_stamp(text: str, *, is_card: bool) -> Stamp | None:
    """The date that a note's front matter or a card's fields give."""
    return next(filter(None, map(find_stamp, _stated(text, is_card))), None)


def _stated(text: str, is_card: bool) -> list[str]:
    """The values of the date fields in the front matter, or anywhere in a card. The day of filing comes first."""
    lines = text.split("\n")
    values: dict[Field | None, list[str]] = {Field.FILED: [], Field.DATE: []}
    for line in lines if is_card else lines[: front_matter(lines)[1]]:
        field = _OTHER_COLON.sub(":", line.lstrip(' \t-*+•>|{"'), count=1)
        label, start = split_label(field)
        values.get(field_of(label), []).append(field[start:])
    return values[Field.FILED] + values[Field.DATE]


def _stamp_inside(workspace: Workspace, file: NoteFile) -> Stamp | None:
    is_card = file.kind == "card"
    if file.problem or not (is_card or is_prose(file.path)):
        return None
    try:
        top = read_text(workspace.root / file.path)[:_TOP]
    except SourceError:
        return None
    stamp = stated_stamp(top, is_card=is_card)
    if not stamp and (unread := next(filter(DATE.search, _stated(top, is_card)), None)):
        log.warning(
            "%s: the date %r is ambiguous or impossible, so it is not used; write YYYY-MM-DD", file.path, unread
        )
    return stamp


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
