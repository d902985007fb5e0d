"""Writes the run records as static pages: an index by topic and day, and one page a brief."""

import datetime as dt
import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from predigest.brief.showing.chart import Chart, chart_of
from predigest.brief.showing.html import PAGE_MARK, render_brief, render_page
from predigest.brief.showing.source_panel import Excerpts
from predigest.brief.view import BriefView, view_of
from predigest.brief.view.status import StatusView
from predigest.history.store import Store
from predigest.messages import DEFAULT_LANGUAGE, Words
from predigest.models.brief import Brief
from predigest.models.document import Section
from predigest.models.errors import PredigestError
from predigest.models.increments import Placement
from predigest.models.report import Report
from predigest.workspace.document import read_document
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.layout import Topic, Workspace

_MARK_WITHIN = 400


class Day(NamedTuple):
    """What the index keeps of a brief."""

    date: dt.date
    month: str
    status: StatusView
    is_notable: bool
    titles: dict[int, str]
    """Of its main increments that are not dismissed, by number."""
    filings: dict[str, Placement | None]


class Overview(NamedTuple):
    """A topic in the index. Its days go from the newest back."""

    topic: str
    words: Words
    days: list[Day]
    chart: Chart | None


def write_report(workspace: Workspace, out: Path | None = None) -> Report:
    """Writes the pages into `out`, or into a folder of `.predigest/` that git ignores."""
    folder, topics = out or workspace.state_dir / "report", workspace.topics()
    index = folder / "index.html"
    pages = [_page(folder, topic.name, date) for topic in topics for date in Store(workspace, topic.name).dates()]
    if not pages:
        raise PredigestError("there is no brief yet; write one with `predigest run`")
    for path in (index, *pages):
        _refuse_if_not_ours(path)
    if out is None and not (folder / ".gitignore").exists():
        write_atomically(folder / ".gitignore", "*\n")

    problems: list[str] = []
    overviews = [_write_topic(workspace, topic, folder, problems) for topic in topics]
    _write(index, _index_page(overviews))
    return Report(index=index, briefs=sum(len(overview.days) for overview in overviews), problems=tuple(problems))


def _index_page(overviews: list[Overview]) -> str:
    words = next((overview.words for overview in overviews if overview.days), Words(DEFAULT_LANGUAGE))
    return render_page("index", words, overviews=overviews)


def _write_topic(workspace: Workspace, topic: Topic, folder: Path, problems: list[str]) -> Overview:
    dismissals = Store(workspace, topic.name).dismissals().dismissals
    excerpts = Excerpts(workspace)
    days: list[Day] = []
    for brief, following in itertools.pairwise(itertools.chain(_briefs(workspace, topic, problems), [None])):
        assert brief, "only the last of the chain is None"
        view = view_of(brief, dismissals)
        earlier, later = days[-1].date if days else None, following.date if following else None
        _write(_page(folder, topic.name, brief.date), render_brief(view, excerpts, earlier, later))
        days.append(_day(brief, view))
    if not days:
        return Overview(topic.name, Words(workspace.settings.language or DEFAULT_LANGUAGE), [], None)
    filings, dismissed = {day.date: day.filings for day in days}, {entry.increment for entry in dismissals}
    chart = chart_of(filings, _sections(workspace, topic, problems), dismissed, workspace.settings.brief.follow_days)
    return Overview(topic.name, view.words, days[::-1], chart)


def _briefs(workspace: Workspace, topic: Topic, problems: list[str]) -> Iterator[Brief]:
    for date in Store(workspace, topic.name).dates():
        try:
            # A store keeps all that it loads, and a year of records is large.
            yield Store(workspace, topic.name).load(date).brief
        except PredigestError as error:
            problems.append(str(error))


def _sections(workspace: Workspace, topic: Topic, problems: list[str]) -> tuple[Section, ...]:
    try:
        return read_document(workspace, topic).sections
    except PredigestError as error:
        problems.append(str(error))
        return ()


def _day(brief: Brief, view: BriefView) -> Day:
    main = view.tiers["main"].shown if "main" in view.tiers else ()
    return Day(
        date=brief.date,
        month=f"{brief.date:%Y-%m}",
        status=view.status,
        is_notable=any(increment.action == "file" for increment in (*brief.increments, *brief.lifted)),
        titles={increment.number: increment.title for increment in main if not increment.dismissal},
        filings={increment.id: next(iter(increment.sections), None) for increment in brief.increments},
    )


def _page(folder: Path, topic: str, date: dt.date) -> Path:
    return folder / topic / f"{date}.html"


def _refuse_if_not_ours(path: Path) -> None:
    if path.is_file():
        with path.open("rb") as file:
            if PAGE_MARK.encode() in file.read(_MARK_WITHIN):
                return
    if os.path.lexists(path):
        raise PredigestError(f"{path} is not a page that predigest wrote; move it, or name another folder with --out")


def _write(path: Path, html: str) -> None:
    if not path.exists() or path.read_bytes() != html.encode(errors="replace"):
        write_atomically(path, html)
