"""Dates as people write them. Forms whose day and month could be swapped, such as 01/02/2026, are not read."""

import contextlib
import datetime as dt
import re
from collections.abc import Mapping
from typing import NamedTuple

from predigest.text.lang import pattern
from predigest.text.markdown.inline import narrow
from predigest.text.matching import one_of, spellings

MONTHS = {name: int(number) for name, number in spellings("dates.months")}
"""Each name and abbreviation of a month, as running text has it, with the month's number."""
MONTH = f"{one_of(MONTHS)}(?![a-z])"
"""A pattern for one of those."""
_MONTHS_IN_ANY_CASE = {name.casefold(): number for name, number in MONTHS.items()}

_YEAR = r"(?:19|20)[0-9]{2}"
_TWO = "[0-9]{1,2}"
_MONTH = rf"(?<![a-z]){MONTH}\.?"
_DAY = rf"{_TWO}{pattern('pointers.ordinal')}?"
_MARKED = rf" ?{pattern('dates.year')} ?{_TWO} ?{pattern('dates.month')} ?{_TWO}(?: ?{pattern('dates.day')})?"
_YEAR_FIRST = rf"{_YEAR}(?:[-_./]{_TWO}[-_./]{_TWO}|{_MARKED}|[0-9]{{4}})"
_WORDED = rf"(?:{_MONTH}[ -]{_DAY}|{_DAY}[ -]{_MONTH}),?[ -]{_YEAR}"
_YEAR_LAST = rf"(?<![./-]){_TWO}[./-]{_TWO}[./-]{_YEAR}"

_BEFORE_TIME = r"(?:[T_ -]|(?<=[^ -~])|(?<=[0-9]{8}))"
_CLOCK = rf"(?P<hour>[01][0-9]|2[0-3]|[0-9](?=:))(?:[-:_.h]|{pattern('dates.hour')})?(?P<minute>[0-5][0-9])"
_SECONDS = r"(?:[-:_]?[0-5][0-9](?:\.[0-9]{1,9}(?=[Z+-]))?)?(?![0-9]|\.[0-9]{4})"
_ZONE = r"(?:Z| ?UTC| ?GMT)(?![a-z+])|(?<=:..) ?[+-][01][0-9]:?[0-5][0-9](?![0-9])"
_TIME = rf"{_BEFORE_TIME}{_CLOCK}{_SECONDS}(?: ?(?P<half>[ap]m)\b)?(?P<offset>{_ZONE})?"
DATE = re.compile(rf"(?<![0-9])(?P<date>{_YEAR_FIRST}|{_WORDED}|{_YEAR_LAST})(?:{_TIME}|(?![0-9]))", re.IGNORECASE)
_PART = re.compile(f"[0-9]+|{_MONTH}", re.IGNORECASE)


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
    return dt.date(int(parts[2]), _MONTHS_IN_ANY_CASE.get(month.casefold().rstrip("."), 0), int(day))


def _time(match: re.Match[str]) -> dt.time:
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + (12 if match["half"].lower() == "pm" else 0)
    zone = None
    if offset := match["offset"]:
        digits = "".join(filter(str.isdigit, offset)) or "0000"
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
