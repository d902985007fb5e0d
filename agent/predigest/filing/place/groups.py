"""The part of a section that takes a paper: its year's, its month's or its venue's. One that is missing is made."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from predigest.brief.showing.escaping import escape
from predigest.filing.diff import NoPlace
from predigest.filing.form.dates import find_date
from predigest.filing.form.filling import filled_pattern, values_of
from predigest.filing.form.habits import Habits
from predigest.filing.place.order import direction_of
from predigest.filing.place.page import Page
from predigest.filing.reference import Reference
from predigest.models.document import Section
from predigest.text import lang
from predigest.text.markdown.inline import plain
from predigest.text.markdown.marks import NUMBER, marks_of
from predigest.text.venues import names_venue
from predigest.workspace.document.parts import year_in
from predigest.workspace.notes.titles import undecorated

_FOLD_OR_STYLE = re.compile(r"</?(?:details|summary|b|strong|h[1-6]|tr|td|th)\b[^<>]*>|\*\*|\|", re.IGNORECASE)
_UNDERLINE = re.compile(r"-{3,}|={3,}")


class Group(NamedTuple):
    """A label, and the lines up to the next."""

    line: int
    end_line: int


class Place(NamedTuple):
    group: Group
    """The lines to file among, or those that a new group is modelled on."""
    labels: tuple[str, ...] = ()
    """The lines that head a new group, the outermost first."""
    beside: Group | None = None
    """What a new group goes directly above or below."""
    is_above: bool = False


def place_in(page: Page, section: Section, paper: Reference) -> Place:
    whole = Group(section.line, section.end_line)
    if section.years:
        periods = _periods(page, whole)
        place = _by_period(page, periods, paper) if periods else Place(whole)
        return place if place.labels or not periods else _by_venue(page, place.group, paper)
    if year_in(section.heading) or year_in(section.parent):
        return _among_years(page, section, paper)
    return Place(whole)


def new_section(page: Page, heading: str, near: Section, *, is_inside: bool) -> Place:
    """A section after the last one that `near` holds, or after the last of its peers."""
    parent = near.heading if is_inside else near.parent
    level = _level(page, near.line)
    family = [
        s
        for s in page.sections
        if s.parent == parent and s.line >= near.line and (is_inside or _level(page, s.line) == level)
    ]
    peers = [s for s in family if s.line <= _end_of_branch(page, near.line)] if is_inside else family
    model = next((s for s in reversed(peers) if page.runs_in(s.line, s.end_line)), near)
    group = Group(model.line, model.end_line)
    if peers:
        last = peers[-1]
        label = _relabelled(page, last.line, _next_number(page, last.line) + escape(heading))
        return Place(group, (label,), Group(last.line, max(last.end_line, _end_of_branch(page, last.line))))
    if not 0 < level < 6:
        raise NoPlace(
            f"a subsection of “{near.heading}” cannot be marked as the document's sections are; add it by hand"
        )
    number = f"{near.ref[1:]}.1 " if near.ref.startswith("§") else ""
    return Place(group, (f"{'#' * (level + 1)} {number}{escape(heading)}",), group)


def _among_years(page: Page, section: Section, paper: Reference) -> Place:
    """For a document whose sections are years, or stand under years."""
    labels = [line for line in _label_lines(page, Group(0, len(page.lines))) if year_in(_words(page, line))]
    own = max((line for line in labels if line <= section.line), default=0)
    lines = [line for line in labels if own and _level(page, line) == _level(page, own)]
    ends = {s.line: s.end_line for s in page.sections}
    periods = [Group(line, max(ends.get(line, line), _end_of_branch(page, line))) for line in lines]
    whole = Group(section.line, section.end_line)
    place = _by_period(page, periods, paper) if periods else Place(whole)
    if own == section.line or not periods:
        return place
    label = "\n".join(_label_of(page, section.line))
    if place.labels:
        return place._replace(group=whole, labels=(*place.labels, label))
    inside = (
        s for s in page.sections if s.heading == section.heading and place.group.line < s.line <= place.group.end_line
    )
    same = next(inside, None)
    return Place(Group(same.line, same.end_line)) if same else Place(whole, (label,), place.group)


def _periods(page: Page, section: Group) -> list[Group]:
    lines = [line for line in _label_lines(page, section) if year_in(_words(page, line))]
    return _groups(page, lines, section.end_line)


def _groups(page: Page, lines: Sequence[int], end_line: int) -> list[Group]:
    ends = [*(page.with_its_fold(line) - 1 for line in lines[1:]), end_line]
    return [Group(line, end) for line, end in zip(lines, ends, strict=False)]


def _by_period(page: Page, periods: list[Group], paper: Reference) -> Place:
    dates = [_date_of(_words(page, period.line)) for period in periods]
    filed = paper.filed.timetuple()[:2] if paper.filed else max(dates)
    date = (paper.date or filed)[:2]
    for period, own in zip(periods, dates, strict=True):
        if own[: len(date)] == date[: len(own)] or _covers(_words(page, period.line), date, min(dates) == own):
            return Place(period)
    is_rising = direction_of(dates) > 0
    following = (n for n, own in enumerate(dates) if (own > date) == is_rising)
    index = next(following, None)
    beside = periods[-1 if index is None else index]
    model = periods[max(range(len(dates)), key=dates.__getitem__)]
    words = _words(page, model.line)
    found = find_date(words, ())
    values = values_of(Reference("", published=date), Habits())
    text = (found and filled_pattern(found.patterns, values, "markdown")) or str(date[0])
    is_worded = found and lang.cue("document.time").fullmatch(words[found.end :].strip())
    return Place(
        model,
        (_relabelled(page, model.line, text + words[found.end :] if found and is_worded else text),),
        beside,
        index is not None,
    )


def _date_of(words: str) -> tuple[int, ...]:
    found = find_date(words, ())
    year = year_in(words) or 0
    return found.value[:2] if found and isinstance(found.value, tuple) and found.value[0] == year else (year,)


def _covers(words: str, date: tuple[int, ...], is_oldest: bool) -> bool:
    """Whether a label such as "2019–2022" or "2022 and earlier" takes in the date."""
    years = [int(year) for year in re.findall(r"(?:19|20)[0-9]{2}", words)]
    is_open = is_oldest and lang.cue("filing.earlier").search(words)
    return (0 if is_open else min(years)) <= date[0] <= max(years) and (len(years) > 1 or bool(is_open))


def _by_venue(page: Page, period: Group, paper: Reference) -> Place:
    """Labels within a year name venues. A paper under another's would seem to have appeared there."""
    runs = page.runs_in(*period)
    lines = [line for line in _label_lines(page, period) if any(0 < run[0].first - line <= 4 for run in runs)]
    venues = _groups(page, [line for line in lines if not year_in(_words(page, line))], period.end_line)
    if not venues or runs[0][0].first < venues[0].line:
        return Place(period._replace(end_line=venues[0].line - 1) if venues else period)
    for group in venues:
        words = _words(page, group.line)
        if (
            names_venue(words, paper.venue.name)
            if paper.venue
            else lang.cue("filing.preprint", "filing.rest").search(words)
        ):
            return Place(group)
    name = paper.venue.name if paper.venue else "arXiv"
    if not (paper.venue or paper.arxiv_id):
        raise NoPlace("its section is divided by venue, and it has none; add it by hand")
    return Place(venues[-1], (_relabelled(page, venues[-1].line, escape(name)),), venues[-1])


def _label_lines(page: Page, group: Group) -> list[int]:
    """The lines below the group's own label that are marked as a heading is, and are no part of a listed paper."""
    listed = {line for entry in page.listed for line in range(entry.first, entry.last + 1)}
    return [line for line in range(group.line + 1, group.end_line + 1) if line not in listed and _is_label(page, line)]


def _is_label(page: Page, line: int) -> bool:
    text, words = page.shown[line - 1].strip(), _words(page, line)
    is_marked = text.startswith(("#", "**", "<summary", "<details", "<h", "<b>")) or marks_of(text).is_bullet
    is_in_contents = "](#" in text and not text.startswith("#")
    return 0 < len(words) <= 60 and (is_marked or year_in(words) is not None) and not is_in_contents


def _words(page: Page, line: int) -> str:
    text = page.shown[line - 1]
    return undecorated(plain(_FOLD_OR_STYLE.sub("", text[marks_of(text).end :]))).strip(" :：")


def _level(page: Page, line: int) -> int:
    """A heading's level, and 0 for any other label."""
    return next((block.depth for block in page.parsed.blocks if block.kind == "heading" and block.line == line), 0)


def _end_of_branch(page: Page, line: int) -> int:
    """The last line under a heading, those under its sub-headings included."""
    if not (level := _level(page, line)):
        return line
    later = (b.line - 1 for b in page.parsed.blocks if b.kind == "heading" and b.line > line and b.depth <= level)
    return next(later, len(page.lines))


def _label_of(page: Page, line: int) -> list[str]:
    """Its line, with the tag above it that opens its fold and the line that underlines it."""
    is_underlined = line < len(page.shown) and _UNDERLINE.fullmatch(page.shown[line].strip()) and _level(page, line)
    return page.shown[
        page.with_its_fold(line) - 1 : line + bool(is_underlined and not marks_of(page.shown[line - 1]).level)
    ]


def _relabelled(page: Page, line: int, words: str) -> str:
    """A label in the same marks with other words. Its pictures, links and anchors were the old label's own."""
    text = page.shown[line - 1].rstrip()
    if page.listed_at(line):
        raise NoPlace("its sections are cells of a table; add the new one by hand")
    start = marks_of(text).end
    marks = list(_FOLD_OR_STYLE.finditer(text, start))
    first = next(
        (n for n in range(start, len(text)) if text[n].isalnum() and not any(m.start() <= n < m.end() for m in marks)),
        start,
    )
    opening, closing = ("".join(m[0] for m in marks if (m.start() < first) == is_before) for is_before in (True, False))
    made = text[:start] + re.sub(r"""\s(?:id|name)=["'][^"']*["']""", "", opening) + words + closing
    return "\n".join(made if own.rstrip() == text else own for own in _label_of(page, line))


def _next_number(page: Page, line: int) -> str:
    number = NUMBER.match(_words(page, line))
    last = re.search(r"[0-9]+(?=[^0-9]*$)", number[0]) if number else None
    return f"{last.string[: last.start()]}{int(last[0]) + 1}{last.string[last.end() :]}" if last else ""
