"""Step 1 of a run: collect the files and items that are still to be read."""

import datetime as dt
from dataclasses import dataclass, field

from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.history.period import LOOK_BACK, Period
from predigest.history.summaries import Unsettled
from predigest.models.errors import PredigestError
from predigest.models.notes import Item, Source, Window
from predigest.models.records import ReaderKey, RunRecord
from predigest.workspace.files.discovery import NoteFile
from predigest.workspace.notes.sources import read_source


@dataclass
class Intake:
    sources: list[Source] = field(default_factory=list)
    unsupported: list[Source] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    """Those of the sources' items that this reader has not read."""
    siblings: list[Item] = field(default_factory=list)
    """On a rerun, the items behind the day's increments: a new note may belong with one of them."""
    files: dict[str, str] = field(default_factory=dict)
    """The digest of each file."""
    left: list[str] = field(default_factory=list)
    """The digests of the older files and items that a first run passes over."""
    files_left: int = 0
    latest: dt.datetime | None = None
    """The time of the newest file, which another time zone may have put ahead of the clock."""


def collect(inbox: Inbox, history: History, period: Period, reader: ReaderKey) -> Intake:
    intake = Intake()
    briefs = set(inbox.briefs_of(history.store.topic))
    files = [file for file in inbox.files if file not in briefs] if briefs else inbox.files
    settled = history.settled(reader, by_anyone=period.window is None)
    if not history.dates:
        span = period.span(history)
        files = _leave_older(inbox, files, Window(since=min(span.since, period.now), until=span.until), intake)
    if period.window:
        files = [file for file in files if inbox.time(file).overlaps(_window_for(file, period.window))]
        if period.date > period.now.date() + dt.timedelta(days=1) and not files:
            raise PredigestError(f"{period.date} has not come yet, and no note is dated so; is the year right?")
    else:
        due = _holding(inbox, files, [item for item in history.unsettled if item.digest not in settled])
        known = history.seen_files | history.left
        files = [file for file in files if file.path in due or inbox.digest(file) not in known]
        settled |= history.left - {item.digest for item in history.unsettled}
    for file in files:
        _take(inbox, file, intake)
    intake.latest = max((inbox.time(file).since for file in files), default=None)
    intake.items = [item for source in intake.sources for item in source.items if item.digest not in settled]
    if intake.items and period.date in history.dates:
        intake.siblings = _siblings(inbox, history.store.load(period.date), intake.items)
    return intake


def _holding(inbox: Inbox, files: list[NoteFile], due: list[Unsettled]) -> set[str]:
    """The files that still hold one of the items; an item that was edited since is unread anyway."""
    digests, paths = {item.digest for item in due}, {item.path for item in due}
    readable = (file.path for file in files if file.path in paths and not file.problem)
    return {path for path in readable if any(item.digest in digests for item in inbox.source(path).items)}


def _siblings(inbox: Inbox, record: RunRecord, unread: list[Item]) -> list[Item]:
    used = {(r.path, r.digest) for r in record.readings if r.outcome == "increment"}
    used -= {(item.path, item.digest) for item in unread}
    paths = sorted({path for path, _ in used} & {file.path for file in inbox.files if not file.problem})
    return [item for path in paths for item in inbox.source(path).items if (path, item.digest) in used]


def _take(inbox: Inbox, file: NoteFile, intake: Intake) -> None:
    # The digest comes before the reading, so that an edit in between is seen by the next run.
    intake.files[file.path] = inbox.digest(file)
    if file.kind == "unsupported" or file.problem:
        unread = Source(path=file.path, problems=(file.problem,) if file.problem else ())
        (intake.unsupported if file.kind == "unsupported" else intake.sources).append(unread)
    elif not (source := inbox.source(file.path)).is_our_brief:
        intake.sources.append(source)


def _leave_older(inbox: Inbox, files: list[NoteFile], window: Window, intake: Intake) -> list[NoteFile]:
    """Notes what was there before the first run, so that later only its changes count as unread."""
    kept = []
    for file in files:
        if inbox.time(file).until > _window_for(file, window).since:
            kept.append(file)
            continue
        intake.files_left += 1
        intake.left.append(inbox.digest(file))
        if file.kind != "unsupported" and not file.problem:
            intake.left += [item.digest for item in read_source(inbox.workspace, file.path).items]
    return kept


def _window_for(file: NoteFile, window: Window) -> Window:
    if file.kind != "card":
        return window
    return Window(since=min(window.since, window.until - LOOK_BACK), until=window.until)
