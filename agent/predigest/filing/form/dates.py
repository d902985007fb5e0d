"""The dates and venues in an entry, each with the pattern that would write another paper's in the same way."""

import datetime as dt
import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.filing.form.parts import Field, literal
from predigest.text import lang
from predigest.text.dates import MONTH, MONTHS
from predigest.text.venues import Venue

_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
_YY = r"(?P<yy>[0-9]{2})"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_NAMED = rf"(?P<named>{MONTH}\.?)"
_DAY = r"(?P<day>[12][0-9]|3[01]|0?[1-9])"
_ORDINAL = "(?P<ordinal>st|nd|rd|th)?"
_MARK = r"(?:--?|[./_]|%2[EF])"
_BLANK = r"(?:,? |--?|[/_]|%20)"
_VENUE = r"(?P<venue>[A-Z][A-Za-z&]{1,20}(?:[ -](?:[A-Z][A-Za-z&]{0,20}|of|on)){0,4}?|3D[A-Z]{1,4})"
_BEFORE_YEAR = r"(?:,? ?['’] ?|,? |--?|[_.]|%20|%27)?"
_LATEST = 3
"""How many years after its id's a paper may appear at a venue, and how many months after it a list may date it."""


class Found(NamedTuple):
    start: int
    end: int
    field: Field
    patterns: tuple[str, ...]
    value: object


@functools.cache
def _dates() -> list[re.Pattern[str]]:
    """From the most telling to the least."""
    year, month, day = (lang.pattern(f"dates.{unit}") for unit in ("year", "month", "day"))
    shapes = [
        rf"{_YEAR}{_MARK}{_MONTH}(?:{_MARK}{_DAY})?",
        rf"{_YEAR} ?{year}(?: ?{_MONTH} ?{month}(?: ?{_DAY} ?{day})?)?",
        rf"(?:{_DAY}{_ORDINAL}{_BLANK})?{_NAMED}(?:{_BLANK}| ?['’])?{_YEAR}",
        rf"{_NAMED}{_BLANK}{_DAY}{_ORDINAL}{_BLANK}{_YEAR}",
        rf"{_YEAR}{_BLANK}{_NAMED}(?:{_BLANK}{_DAY})?",
        rf"{_MONTH}{_MARK}(?:{_DAY}{_MARK})?{_YEAR}",
        rf"{_DAY}{_MARK}{_MONTH}{_MARK}{_YEAR}",
        rf"{_YEAR}(?=[01][0-9]){_MONTH}(?:(?=[0-3][0-9]){_DAY})?",
        rf"{_YY}{_MARK}{_MONTH}(?:{_MARK}{_DAY})?",
        rf"{_MONTH}{_MARK}(?:{_DAY}{_MARK})?{_YY}",
        rf"{_NAMED} ?['’]?{_YY}",
        rf"{_YY}(?=[01][0-9]){_MONTH}",
        rf"{_DAY}{_ORDINAL} {_NAMED}",
        rf"{_NAMED} {_DAY}{_ORDINAL}",
        _YEAR,
    ]
    return [
        re.compile(rf"(?:(?<=%20)|(?<![0-9A-Za-z%])(?<![0-9]\.)){shape}(?![0-9A-Za-z]|\.[0-9])") for shape in shapes
    ]


def find_date(text: str, own: tuple[int, ...], start: int = 0) -> Found | None:
    """The first date. `own` is the year and month of the entry's id, and settles what digits alone leave open."""
    found = [
        (match, date) for shape in _dates() for match in shape.finditer(text, start) if (date := _date(match, own))
    ]
    if not found:
        return None
    match, date = min(found, key=lambda pair: (pair[0].start(), pair[1][:2] != own, -len(pair[0][0])))
    return Found(*match.span(), "date", tuple(dict.fromkeys(_patterns(match))), date)


def _date(match: re.Match[str], own: tuple[int, ...]) -> tuple[int, ...]:
    parts = {name: value for name, value in match.groupdict().items() if value}
    year = int(parts.get("year") or f"20{parts.get('yy', '00')}")
    if "yy" in parts and not (own and 0 <= year - own[0] <= 1):
        return ()
    month = MONTHS.get(parts["named"].rstrip(".")) if "named" in parts else int(parts.get("month", 0))
    if "year" not in parts and "yy" not in parts:
        year = own[0] if own else dt.MINYEAR
    return tuple(filter(None, (year, month, int(parts.get("day", 0)))))


def is_near(date: object, own: tuple[int, ...]) -> bool:
    """Whether a date could be that of a paper whose id has this year and month."""
    if not own or not isinstance(date, tuple):
        return True
    years = date[0] - own[0]
    return bool(0 <= years < _LATEST if len(date) == 1 else -1 <= 12 * years + date[1] - own[1] <= _LATEST)


def _patterns(match: re.Match[str]) -> Iterator[str]:
    """The date's own pattern, and then the same without its day."""
    pieces, position = [], match.start()
    for name in sorted((name for name, value in match.groupdict().items() if value), key=match.start):
        pieces += [literal(match.string[position : match.start(name)]), _key(name, match[name])]
        position = match.end(name)
    pieces.append(literal(match.string[position : match.end()]))
    if "named" in match.re.groupindex:
        pieces = [piece.replace("{day}", "{worded_day}") for piece in pieces]
    if len(pieces) == 3:
        yield "".join(pieces).replace("{year}", "{cited_year}")
        return
    yield "".join(pieces)
    pieces = "\0".join(pieces).replace("\0\0{ordinal}", "").split("\0")
    if at := next((n for n, piece in enumerate(pieces) if piece.startswith(("{day", "{worded_day"))), 0):
        is_last = at == len(pieces) - 2 and not pieces[-1]
        yield "".join(pieces[: at - is_last] + pieces[at + 2 - is_last :])


def _key(name: str, written: str) -> str:
    if name == "named":
        is_whole = MONTHS.get(written) and written == next(name for name in MONTHS if MONTHS[name] == MONTHS[written])
        kind = "dotted" if written.endswith(".") else "short" if not is_whole else "long" if written[3:] else "named"
        return f"{{{kind}_month}}"
    if name in ("month", "day"):
        # From 10 on, a number does not show whether the list pads those below.
        return f"{{{name}{'_padded' if written[0] == '0' else '_bare' if len(written) == 1 else ''}}}"
    return f"{{{name}}}"


@functools.cache
def _venues() -> list[re.Pattern[str]]:
    start, end = r"(?<![0-9A-Za-z])", r"(?![0-9A-Za-z]|\.[0-9]{3})"
    return [
        re.compile(rf"{start}{_VENUE}{_BEFORE_YEAR}(?:{_YEAR}|{_YY}){end}"),
        re.compile(rf"{start}{_YEAR}(?: |--?|[_.]|%20)(?P<venue>[A-Z][A-Za-z]{{0,8}}[A-Z][A-Za-z]{{0,8}}){end}"),
    ]


def find_preprint(text: str, own: tuple[int, ...]) -> Found | None:
    """ "arXiv", with the date that follows it. A known venue takes its place."""
    word = re.search(rf"(?<![a-z]){lang.pattern('filing.preprint')}", text, re.IGNORECASE)
    if not word:
        return None
    gap = re.compile(_BEFORE_YEAR).match(text, word.end())
    at = gap.end() if gap else word.end()
    # A blank in front lets a date be found that clings to the word.
    date = find_date(f"{text[: at - 1]} {text[at:]}", own, at) or _short_year(text, at)
    if not date or date.start != at:
        return Found(*word.span(), "venue", ("{venue}", "{preprint}" + literal(word[0])), None)
    opening = "{preprint}" + literal(text[word.start() : at])
    dated = (opening + pattern.replace("{cited_year}", "{year}") for pattern in date.patterns)
    return Found(word.start(), date.end, "venue", ("{venue} {venue_year}", "{venue}", *dated), None)


def _short_year(text: str, at: int) -> Found | None:
    return Found(at, at + 2, "date", ("{yy}",), None) if re.compile(r"[0-9]{2}\b").match(text, at) else None


def find_venue(text: str, own: tuple[int, ...]) -> Found | None:
    """A name in capitals beside a year that the paper could have appeared in."""
    for match in (match for shape in _venues() for match in shape.finditer(text)):
        short = match.groupdict().get("yy")
        year = int(f"20{short}" if short else match["year"])
        is_in_time = -1 <= year - own[0] <= (_LATEST if short else year) if own else not short or 10 <= int(short) < 40
        if is_in_time and _may_be_venue(match["venue"], is_clear=not short and "," not in match[0]):
            return Found(*match.span(), "venue", (_venue_pattern(match), "{venue}"), Venue(match["venue"], year))
    return None


def _may_be_venue(name: str, *, is_clear: bool) -> bool:
    """A plain word before a comma and a year is as often an author's name."""
    is_acronym = any(sum(map(str.isupper, word)) > 1 for word in name.split())
    return name not in MONTHS and (is_acronym or is_clear)


def _venue_pattern(match: re.Match[str]) -> str:
    year = "yy" if match.groupdict().get("yy") else "year"
    first, second = sorted(("venue", year), key=match.start)
    keys = {"venue": "{venue}", year: f"{{venue_{year}}}"}
    return keys[first] + literal(match.string[match.end(first) : match.start(second)]) + keys[second]
