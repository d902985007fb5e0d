"""What a brief says of itself: its date, its window and its topic."""

import datetime as dt
import re
from collections.abc import Sequence
from typing import NamedTuple

from predigest.audit import wording
from predigest.audit.lines import Line
from predigest.text.dates import DATE, Stamp, find_stamp, parse_date
from predigest.workspace.files.layout import Topic

HEAD = 15
"""Lines."""
_JOINT = re.compile(r"[ ,]*(?:[A-Z]{2,4}[+0-9:]{0,6} ?)?(?:→|->|[–—~-]{1,2}|to|until|through|and|至|到) ?")
_MONTH_AND_DAY = r"(?P<month>[0-9]{1,2})(?:[-/]| ?月 ?)(?P<day>[0-9]{1,2})(?: ?日)? ?"
_SHORT_END = re.compile(rf"(?:{_MONTH_AND_DAY})?(?P<time>[0-9]{{1,2}}:[0-9]{{2}})?")
_NO_YEAR = re.compile(rf"[^0-9]{{0,8}}{_MONTH_AND_DAY}(?=[0-9]{{1,2}}:[0-9]{{2}})")
_BEFORE_TIME = re.compile(r"(?:,| at) (?=[0-9]{1,2}:[0-9]{2})")


class StatedWindow(NamedTuple):
    """In the brief's own clock time, which is also that of its notes' names."""

    since: dt.datetime
    until: dt.datetime
    line: Line
    rest: str
    """What follows it on its line."""
    has_times: bool


def brief_date(name: str, lines: Sequence[Line]) -> dt.date | None:
    stated = (parse_date(line.text) for line in lines[:HEAD] if not wording.DOCUMENT.search(line.text))
    window = stated_window(lines)
    titled = parse_date(lines[0].text) if lines and not (window and window.line is lines[0]) else None
    last_day = (window.until - dt.timedelta(minutes=1)).date() if window else None
    return parse_date(name) or titled or last_day or next(filter(None, stated), None)


def stated_window(lines: Sequence[Line], date: dt.date | None = None) -> StatedWindow | None:
    """With the brief's date, it may leave out the year."""
    for line in lines[:HEAD]:
        for cue in wording.WINDOW.finditer(line.text[:2000]):
            text = _BEFORE_TIME.sub(" ", line.text[cue.end() : cue.end() + 160])
            if date and (short := _NO_YEAR.match(text)):
                year = date.year - (int(short["month"]) > date.month + 1)
                text = f"{year}-{short['month']}-{short['day']} {text[short.end() :]}"
            first, start = find_stamp(text), DATE.search(text)
            joint = _JOINT.match(text, first.end) if first and start and start.start() < 24 else None
            if first and joint and (last := _end(text[joint.end() :], first)):
                since = dt.datetime.combine(first.date, first.time or dt.time()).replace(tzinfo=None)
                until = dt.datetime.combine(last.date, last.time or dt.time()).replace(tzinfo=None)
                until += dt.timedelta(days=last.time is None)
                has_times = first.time is not None and last.time is not None
                # One that does not end after its start was misread.
                if since < until:
                    return StatedWindow(since, until, line, text[joint.end() + last.end :], has_times)
    return None


def _end(text: str, first: Stamp) -> Stamp | None:
    """It may leave out the year; or the whole date, if the start has a time too."""
    if DATE.match(text):
        return find_stamp(text)
    short = _SHORT_END.match(text)
    if not short or not short[0] or not (short["day"] or first.time):
        return None
    month, day = int(short["month"] or first.date.month), int(short["day"] or first.date.day)
    stamp = find_stamp(f"{first.date.year + (month < first.date.month)}-{month}-{day} {short['time'] or ''}")
    return stamp._replace(end=short.end()) if stamp else None


def topic_of(name: str, lines: Sequence[Line], topics: Sequence[Topic]) -> Topic | None:
    """The only topic, or the one in the file's name, else in its title, else whose document the header names."""
    if len(topics) == 1:
        return topics[0]
    longest_first = sorted(topics, key=lambda topic: -len(topic.name))
    for text in (name, *(line.text for line in lines[:1])):
        for topic in longest_first:
            if re.search(rf"(?<![a-z0-9]){re.escape(topic.name)}(?![a-z0-9])", text, re.IGNORECASE):
                return topic
    head = " ".join(line.raw for line in lines[:HEAD])
    labelled = (
        rf"(?:topic|主题)\W{{1,6}}{re.escape(t.name)}\b|\b{re.escape(t.paths[0].rpartition('/')[2])}"
        for t in longest_first
    )
    return next(
        (t for t, cue in zip(longest_first, labelled, strict=True) if re.search(cue, head, re.IGNORECASE)), None
    )
