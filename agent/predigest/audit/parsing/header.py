"""What a brief says of itself at its top: its date and its window."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass

from predigest.audit.parsing.lines import Line, is_about_document
from predigest.text import lang
from predigest.text.dates import DATE, Stamp, find_stamp, parse_date

_HEADER_LINES = 15
_CLOCK = "[0-9]{1,2}:[0-9]{2}"
_MONTH_AND_DAY = (
    rf"(?P<month>[0-9]{{1,2}})(?:[-/]| ?{lang.pattern('audit.window.month')} ?)"
    rf"(?P<day>[0-9]{{1,2}})(?: ?{lang.pattern('audit.window.day')})? ?"
)
_WITHOUT_YEAR = re.compile(rf"[^0-9]{{0,8}}?(?=[0-9])(?:{_MONTH_AND_DAY})?(?P<time>{_CLOCK})?")
_BEFORE_TIME = re.compile(rf"(?:,| {lang.pattern('audit.window.at')}) (?={_CLOCK})")
_ZONE = "[A-Z]{2,4}[+0-9:]{0,6} ?"
_TO = re.compile(rf"[ ,]*(?:{_ZONE})?(?:→|->|[–—~-]{{1,2}}|{lang.pattern('audit.window.to')}) ?")
_HOURS = re.compile(rf"[^0-9]{{0,24}}([0-9]{{1,4}}(?:\.[0-9])?) ?{lang.pattern('audit.window.hours')}")


@dataclass(frozen=True)
class StatedWindow:
    """In the brief's own clock time, which is also that of its notes' names."""

    line: Line
    since: dt.datetime
    until: dt.datetime
    has_times: bool = True
    hours: float | None = None
    """How long the brief says that it is."""


@dataclass(frozen=True)
class Header:
    lines: tuple[Line, ...]
    date: dt.date | None
    window: StatedWindow | None


def header_of(file_name: str, lines: Sequence[Line]) -> Header:
    """The date is that of the file's name, else of the title, else the window's last day, else the first one given."""
    top = tuple(lines[:_HEADER_LINES])
    dates = (parse_date(line.text) for line in top if not is_about_document(line.text))
    named, first = parse_date(file_name), next(filter(None, dates), None)
    window = _window(top, named or first)
    if window is None:
        return Header(top, named or first, None)
    titled = None if window.line is top[0] else parse_date(top[0].text)
    return Header(top, named or titled or (window.until - dt.timedelta(minutes=1)).date(), window)


def _window(lines: Sequence[Line], date: dt.date | None) -> StatedWindow | None:
    for line in lines:
        for label in lang.cue("audit.window.label").finditer(line.text[:2000]):
            if window := _window_in(_BEFORE_TIME.sub(" ", line.text[label.end() :][:160]), line, date):
                return window
    return None


def _window_in(text: str, line: Line, date: dt.date | None) -> StatedWindow | None:
    first = _start(text, date)
    if first is None or not (to := _TO.match(text, first.end)):
        return None
    rest = text[to.end() :]
    last = find_stamp(rest) if DATE.match(rest) else _without_year(rest, first.date, may_omit_day=bool(first.time))
    if last is None:
        return None
    since, until = clock_time(first), clock_time(last) + dt.timedelta(days=last.time is None)
    hours = _HOURS.match(rest, last.end)
    window = StatedWindow(line, since, until, bool(first.time and last.time), float(hours[1]) if hours else None)
    # One that does not end after its start was misread.
    return window if since < until else None


def _start(text: str, date: dt.date | None) -> Stamp | None:
    """It follows the label closely. With no year it needs a time, since "3-11" alone may be anything."""
    if (written := DATE.search(text)) and written.start() < 24:
        return find_stamp(text)
    stamp = _without_year(text, date, may_omit_day=False) if date else None
    return stamp if stamp and stamp.time else None


def _without_year(text: str, near: dt.date, *, may_omit_day: bool) -> Stamp | None:
    """Reads "03-12 18:00" in the year that brings it nearest to the date, and "18:00" on that date."""
    short = _WITHOUT_YEAR.match(text)
    if not short or not (short["day"] or (short["time"] and may_omit_day)):
        return None
    month, day = int(short["month"] or near.month), int(short["day"] or near.day)
    stamp = find_stamp(f"{near.year + round((near.month - month) / 12)}-{month}-{day} {short['time'] or ''}")
    return stamp._replace(end=short.end()) if stamp else None


def clock_time(stamp: Stamp) -> dt.datetime:
    """The stamp without its zone. A date alone gives the start of that day."""
    return dt.datetime.combine(stamp.date, stamp.time or dt.time()).replace(tzinfo=None)
