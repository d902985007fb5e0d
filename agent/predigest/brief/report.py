"""Writes the run records as static pages: an index by topic and day, and one page a brief."""

import datetime as dt
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from predigest.brief.chart import Chart, chart_of
from predigest.brief.report_context import Contexts
from predigest.brief.report_html import PAGE_MARK, render_page
from predigest.brief.telling import Teller
from predigest.history.store import Store
from predigest.models.base import Language
from predigest.models.brief import Brief, Status
from predigest.models.document import Section
from predigest.models.errors import PredigestError
from predigest.models.increments import Placement
from predigest.models.records import Dismissal
from predigest.workspace.document import read_document
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.layout import Topic, Workspace

_MARK_WITHIN = 400


class Report(NamedTuple):
    index_page: Path
    briefs: int
    problems: list[str]
    """The records and documents that could not be read. The other pages were written."""


class Day(NamedTuple):
    """What the index keeps of a brief."""

    date: dt.date
    status: Status
    language: Language
    headline: str
    is_notable: bool
    increments: int
    titles: dict[int, str]
    filings: dict[str, Placement | None]

    @property
    def month(self) -> str:
        return f"{self.date:%Y-%m}"


class Overview(NamedTuple):
    topic: str
    language: Language
    days: list[Day]
    """Newest first."""
    chart: Chart | None


def write_report(workspace: Workspace, out: Path | None = None) -> Report:
    folder = out or workspace.state_dir / "report"
    topics = workspace.topics()
    dates = {topic.name: Store(workspace, topic.name).dates() for topic in topics}
    if not any(dates.values()):
        raise PredigestError("there is no brief yet; write one with `predigest run`")
    index = folder / "index.html"
    for path in (index, *(_page(folder, name, date) for name, days in dates.items() for date in days)):
        if os.path.lexists(path) and not _is_ours(path):
            raise PredigestError(
                f"{path} is not a page that predigest wrote; move it, or name another folder with --out"
            )
    if out is None and not (folder / ".gitignore").exists():
        write_atomically(folder / ".gitignore", "*\n")

    problems: list[str] = []
    overviews = [_write_topic(workspace, topic, folder, problems) for topic in topics]
    language: Language = next((overview.language for overview in overviews if overview.days), "en")
    stale_days = workspace.settings.brief.follow_days
    _write(index, render_page("index", language, overviews=overviews, stale_days=stale_days))
    return Report(index, sum(len(overview.days) for overview in overviews), problems)


def _write_topic(workspace: Workspace, topic: Topic, folder: Path, problems: list[str]) -> Overview:
    dismissed = {entry.increment: entry for entry in Store(workspace, topic.name).dismissals().dismissals}
    contexts = Contexts(workspace)
    days: list[Day] = []
    for brief, later in _with_next_date(_briefs(workspace, topic, problems)):
        neighbours = {"earlier": days[-1].date if days else None, "later": later}
        about = {"brief": brief, "tell": Teller(brief), "contexts": contexts, "dismissed": dismissed}
        _write(_page(folder, topic.name, brief.date), render_page("brief", brief.language, **about, **neighbours))
        days.append(_day(brief, dismissed))
    if not days:
        return Overview(topic.name, workspace.settings.language or "en", [], None)
    filings = {day.date: day.filings for day in days}
    chart = chart_of(filings, _sections(workspace, topic, problems), dismissed, workspace.settings.brief.follow_days)
    return Overview(topic.name, days[-1].language, days[::-1], chart)


def _briefs(workspace: Workspace, topic: Topic, problems: list[str]) -> Iterator[Brief]:
    for date in Store(workspace, topic.name).dates():
        try:
            # A store keeps all that it loads, and a year of records is large.
            yield Store(workspace, topic.name).load(date).brief
        except PredigestError as error:
            problems.append(str(error))


def _with_next_date(briefs: Iterator[Brief]) -> Iterator[tuple[Brief, dt.date | None]]:
    brief = next(briefs, None)
    while brief:
        following = next(briefs, None)
        yield brief, following.date if following else None
        brief = following


def _sections(workspace: Workspace, topic: Topic, problems: list[str]) -> tuple[Section, ...]:
    try:
        return read_document(workspace, topic).sections
    except PredigestError as error:
        problems.append(str(error))
        return ()


def _day(brief: Brief, dismissed: dict[str, Dismissal]) -> Day:
    main = [i for i in brief.increments if i.tier == "main" and i.id not in dismissed]
    return Day(
        date=brief.date,
        status=brief.status,
        language=brief.language,
        headline=Teller(brief).headline(),
        is_notable=any(increment.action == "file" for increment in brief.increments),
        increments=len(brief.increments),
        titles={increment.number: increment.title for increment in main},
        filings={increment.id: next(iter(increment.sections), None) for increment in brief.increments},
    )


def _page(folder: Path, topic: str, date: dt.date) -> Path:
    return folder / topic / f"{date}.html"


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return PAGE_MARK.encode() in file.read(_MARK_WITHIN)


def _write(path: Path, html: str) -> None:
    if not path.exists() or path.read_bytes() != html.encode(errors="replace"):
        write_atomically(path, html)
