"""Dates as people write them. Forms whose day and month could be swapped, such as 01/02/2026, are not read."""

import contextlib
import datetime as dt
import re
from collections.abc import Mapping
from typing import NamedTuple

from predigest.text.markdown.inline import narrow

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = rf"(?<![a-z])(?:{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_YEAR = r"(?:19|20)[0-9]{2}"
_DAY_NUMBER = r"[0-9]{1,2}(?:st|nd|rd|th)?"
_TIME = (
    r"(?:(?:[T_ -]|(?<=日)|(?<=[0-9]{8}))(?P<hour>[01][0-9]|2[0-3]|[0-9](?=:))[-:_.h时]?(?P<minute>[0-5][0-9])"
    r"(?:[-:_]?[0-5][0-9](?:\.[0-9]{1,9}(?=[Z+-]))?)?(?![0-9]|\.[0-9]{4})"
    r"(?: ?(?P<half>[ap]m)\b)?(?P<offset>(?:Z| ?UTC| ?GMT)(?![a-z+])|(?<=:..) ?[+-][01][0-9]:?[0-5][0-9](?![0-9]))?)"
)
_NUMERIC = (
    rf"{_YEAR}(?:[-_./][0-9]{{1,2}}[-_./][0-9]{{1,2}}| ?年 ?[0-9]{{1,2}} ?月 ?[0-9]{{1,2}}(?: ?[日号])?|[0-9]{{4}})"
)
_WORDED = rf"{_MONTH_NAME}[ -]{_DAY_NUMBER},?[ -]{_YEAR}|{_DAY_NUMBER}[ -]{_MONTH_NAME},?[ -]{_YEAR}"
_YEAR_LAST = rf"(?<![./-])[0-9]{{1,2}}[./-][0-9]{{1,2}}[./-]{_YEAR}"
DATE = re.compile(rf"(?<![0-9])(?P<date>{_NUMERIC}|{_WORDED}|{_YEAR_LAST})(?:{_TIME}|(?![0-9]))", re.IGNORECASE)
_PART = re.compile("[0-9]+|[A-Za-z]{3,}")


class Stamp(NamedTuple):
    date: dt.date
    time: dt.time | None
    """With a time zone only if the text gives one."""
    end: int


def find_stamp(text: str) -> Stamp | None:
    """The first real date in the text, with the time of day that follows it."""
    for match in DATE.finditer(narrow(text)):
        try:
            return Stamp(_date(match["date"]), _time(match) if match["hour"] else None, match.end())
        except ValueError:
            continue
    return None


def parse_date(text: str) -> dt.date | None:
    stamp = find_stamp(text)
    return stamp.date if stamp else None


def _date(written: str) -> dt.date:
    parts = _PART.findall(written)
    if len(parts) == 1:
        return dt.date(int(written[:4]), int(written[4:6]), int(written[6:]))
    if len(parts[0]) == 4 and parts[0].isdigit():
        return dt.date(*map(int, parts))
    if parts[0].isdigit() and parts[1].isdigit():
        low, high = sorted(map(int, parts[:2]))
        if low != high <= 12:
            raise ValueError("the day and the month could be swapped")
        return dt.date(int(parts[2]), low, high)
    day, month = sorted(parts[:2])
    return dt.date(int(parts[2]), _MONTHS.index(month[:3].lower()) + 1, int(day))


def _time(match: re.Match[str]) -> dt.time:
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + (12 if match["half"].lower() == "pm" else 0)
    zone = None
    if offset := match["offset"]:
        digits = re.sub("[^0-9]", "", offset) or "0000"
        distance = dt.timedelta(hours=int(digits[:2]), minutes=int(digits[2:]))
        zone = dt.timezone(-distance if "-" in offset else distance)
    return dt.time(hour, int(match["minute"]), tzinfo=zone)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that an HTTP reply asks its client to wait, whether it gives a length of time or a date."""
    from email.utils import parsedate_to_datetime

    with contextlib.suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with contextlib.suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with contextlib.suppress(KeyError, ValueError, OverflowError):
        until = parsedate_to_datetime(headers["retry-after"])
        return max(0.0, (until.replace(tzinfo=until.tzinfo or dt.UTC) - dt.datetime.now(dt.UTC)).total_seconds())
    return None
