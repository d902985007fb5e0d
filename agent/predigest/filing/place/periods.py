"""The year, month or venue that a paper is filed under. A label that is missing is made."""

import re
from collections.abc import Sequence

from predigest.brief.showing.escaping import escape
from predigest.filing.diff import NoPlace
from predigest.filing.form.dates import find_date
from predigest.filing.form.filling import filled_pattern, values_of
from predigest.filing.form.habits import Habits
from predigest.filing.place.groups import Group, Place
from predigest.filing.place.labels import Label, labels_in
from predigest.filing.place.order import direction_of
from predigest.filing.place.page import Page
from predigest.filing.reference import Reference
from predigest.models.document import Section
from predigest.text import lang
from predigest.text.ids import id_month
from predigest.text.venues import names_venue

_NEAR_ITS_ENTRIES = 4
"""A venue's label stands at most so many lines above its first entry, with a table's header between them."""
_BY_VENUE = 0.2
"""If this share of the papers stand under a later year than their ids', the years are those of their venues."""


def place_in(page: Page, section: Section, paper: Reference) -> Place:
    own = Label(page, section.line)
    inside = labels_in(page, section.line + 1, section.end_line) if section.years else []
    if periods := _groups(page, [label for label in inside if label.year], section.end_line):
        return _by_venue(page, _by_period(page, periods, paper), paper)
    path = [*own.ancestors(), own]
    years = [n for n, label in enumerate(path) if label.year]
    return _under_years(page, path[years[0] :], paper) if years else Place(Group.of(section))


def _groups(page: Page, labels: Sequence[Label], end_line: int) -> list[Group]:
    ends = [*(page.with_its_fold(label.line) - 1 for label in labels[1:]), end_line]
    return [Group(label.line, end) for label, end in zip(labels, ends, strict=False)]


def _under_years(page: Page, path: list[Label], paper: Reference) -> Place:
    """For a section that is a year, or stands under one. `path` leads from the year to the section."""
    year, *subjects = path
    peers = [label for label in labels_in(page, 1, len(page.lines)) if label.year and label.level == year.level]
    periods = [Group.of(label) for label in peers if label.ancestors() == year.ancestors()]
    place = _by_period(page, periods or [Group.of(year)], paper)
    while subjects and not place.labels and (same := _namesake(subjects[0], place.group)):
        place, subjects = Place(Group.of(same)), subjects[1:]
    if not subjects:
        return place
    labels = (*place.labels, *map(Label.whole, subjects))
    return Place(Group.of(path[-1]), labels, place.beside or place.group, place.is_above)


def _namesake(label: Label, group: Group) -> Label | None:
    others = labels_in(label.page, group.line + 1, group.end_line)
    return next((other for other in others if other.words == label.words), None)


def _by_period(page: Page, periods: list[Group], paper: Reference) -> Place:
    labels = [Label(page, period.line) for period in periods]
    dates = list(map(_date_of, labels))
    date = _date_to_file_under(page, periods, paper) or max(dates)
    for period, label, own in zip(periods, labels, dates, strict=True):
        if own[: len(date)] == date[: len(own)] or _covers(label.words, date[0], is_oldest=own == min(dates)):
            return Place(period)
    is_rising = direction_of(dates) > 0
    following = [period for period, own in zip(periods, dates, strict=True) if (own > date) == is_rising]
    latest = dates.index(max(dates))
    return Place(periods[latest], (_for_date(labels[latest], date),), [*following, periods[-1]][0], bool(following))


def _date_to_file_under(page: Page, periods: list[Group], paper: Reference) -> tuple[int, ...]:
    if paper.venue and paper.venue.year and _are_years_of_venues(page, periods):
        return (paper.venue.year,)
    return (paper.date or (paper.filed.timetuple() if paper.filed else ()))[:2]


def _are_years_of_venues(page: Page, periods: list[Group]) -> bool:
    are_later = [
        month.year < (Label(page, period.line).year or 0)
        for period in periods
        for run in page.runs_in(*period)
        for listed in run
        if (month := id_month(listed.arxiv_id or "")) and not _is_range(Label(page, period.line).words)
    ]
    return sum(are_later) > _BY_VENUE * len(are_later) or any(_venues(page, period) for period in periods)


def _date_of(label: Label) -> tuple[int, ...]:
    found, year = find_date(label.words, ()), label.year or 0
    return found.value[:2] if found and isinstance(found.value, tuple) and found.value[0] == year else (year,)


def _for_date(model: Label, date: tuple[int, ...]) -> str:
    """A label like the model, also in a word after its year, such as "papers"."""
    if not (found := find_date(model.words, ())) or _is_range(model.words):
        return model.with_words(str(date[0]))
    text = filled_pattern(found.patterns, values_of(Reference("", published=date), Habits()), "markdown")
    return model.with_words(
        escape(model.words[: found.start]) + (text or str(date[0])) + escape(model.words[found.end :])
    )


def _years(words: str) -> list[int]:
    return [int(year) for year in re.findall(r"(?:19|20)[0-9]{2}", words)]


def _is_range(words: str) -> bool:
    """Whether it is a label such as "2019–2022" or "2022 and earlier"."""
    return len(_years(words)) > 1 or bool(lang.cue("filing.earlier").search(words))


def _covers(words: str, year: int, *, is_oldest: bool) -> bool:
    years = _years(words)
    return _is_range(words) and (min(years) if len(years) > 1 or not is_oldest else 0) <= year <= max(years)


def _venues(page: Page, period: Group) -> list[Group]:
    """Labels within a year name venues, if no entry stands above them."""
    firsts = [run[0].first for run in page.runs_in(*period)]
    labels = labels_in(page, period.line + 1, period.end_line)
    labels = [label for label in labels if any(0 < first - label.line <= _NEAR_ITS_ENTRIES for first in firsts)]
    return _groups(page, labels, period.end_line) if labels and labels[0].line < firsts[0] else []


def _by_venue(page: Page, place: Place, paper: Reference) -> Place:
    """A paper under another venue's label would seem to have appeared there."""
    if not (venues := _venues(page, place.group)):
        return place
    if not (paper.venue or paper.arxiv_id):
        raise NoPlace("its section is divided by venue, and it has none; add it by hand")
    own = next((group for group in venues if _is_its_venue(Label(page, group.line).words, paper)), None)
    if own and not place.labels:
        return Place(own)
    label = Label(page, venues[-1].line).with_words(escape(paper.venue.name) if paper.venue else "arXiv")
    return Place(venues[-1], (*place.labels, label), place.beside or venues[-1], place.is_above)


def _is_its_venue(words: str, paper: Reference) -> bool:
    if paper.venue:
        return names_venue(words, paper.venue.name)
    return bool(lang.cue("filing.preprint", "filing.rest").search(words))
