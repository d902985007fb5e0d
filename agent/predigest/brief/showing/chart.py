"""The report's heat map: how many increments each section of the document got, by day or by week."""

import datetime as dt
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from predigest.brief.placing import find_again
from predigest.models.document import Section, label_of
from predigest.models.increments import Placement

_SHADES = 4
_MOST_DAYS = 42
_MOST_WEEKS = 53

Filings = Mapping[dt.date, Mapping[str, Placement | None]]
"""For each day with a brief, its increments' ids with their best sections."""


class Cell(NamedTuple):
    start: dt.date
    increments: int
    shade: int
    has_brief: bool


class Row(NamedTuple):
    label: str | None
    """None for the increments that have no section in the document as it is now."""
    cells: list[Cell]
    last: dt.date | None
    is_stale: bool

    @property
    def total(self) -> int:
        return sum(cell.increments for cell in self.cells)


class Chart(NamedTuple):
    by_week: bool
    columns: list[dt.date]
    rows: list[Row]
    most: int
    """The highest count of a cell."""
    shades: range
    has_gaps: bool
    """Some column has no brief."""
    stale_days: int


def chart_of(filings: Filings, sections: Sequence[Section], dismissed: Collection[str], stale_days: int) -> Chart:
    """A row for every section. An increment that was written up again counts once, on its first day."""
    first, last = min(filings), max(filings)
    by_week = (last - first).days >= _MOST_DAYS

    def column_of(day: dt.date) -> dt.date:
        return day - dt.timedelta(days=day.weekday() * by_week)

    step = dt.timedelta(days=7 if by_week else 1)
    columns = [column_of(first) + n * step for n in range((last - column_of(first)) // step + 1)][-_MOST_WEEKS:]
    days = _days_by_section(filings, sections, dismissed)
    counts = {section: Counter(map(column_of, dates)) for section, dates in days.items()}
    most = max((count[column] for count in counts.values() for column in columns), default=0)
    briefed = set(map(column_of, filings))

    def row(section: Section | None) -> Row:
        count, latest = counts.get(section, Counter()), max(days.get(section, ()), default=None)
        cells = [Cell(column, count[column], _shade(count[column], most), column in briefed) for column in columns]
        is_stale = section is not None and (last - (latest or first)).days >= stale_days
        return Row(label_of(section) if section else None, cells, latest, is_stale)

    rows = [row(section) for section in sections] + ([row(None)] if None in days else [])
    has_gaps = not briefed.issuperset(columns)
    return Chart(by_week, columns, rows, most, range(min(most, _SHADES) + 1), has_gaps, stale_days)


def _days_by_section(
    filings: Filings, sections: Sequence[Section], dismissed: Collection[str]
) -> dict[Section | None, list[dt.date]]:
    days, seen = defaultdict[Section | None, list[dt.date]](list), set(dismissed)
    for day in sorted(filings):
        for increment, place in filings[day].items():
            if increment not in seen:
                days[find_again(place, sections) if place else None].append(day)
        seen.update(filings[day])
    return days


def _shade(count: int, most: int) -> int:
    """By the square root, so that one crowded day does not blank out the others."""
    return math.ceil(_SHADES * math.sqrt(count / most)) if count and most > _SHADES else count
