"""Step 1 of a run: collect the files and items that are still to be read."""

import datetime as dt
from dataclasses import dataclass, field

from predigest.history.evidence import with_earlier_reports
from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.history.period import LOOK_BACK, Period
from predigest.history.read_before import ReadBefore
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
    """The items of the sources that this reader has not read."""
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
    """The files of the period, or without a window all that changed, and their items that this reader has not read."""
    intake, read = Intake(), history.read
    briefs = set(inbox.briefs_of(history.store.topic))
    files = [file for file in inbox.files if file not in briefs]
    if not history.dates:
        span = period.span(history)
        files = _leave_older(inbox, files, Window(since=min(span.since, period.now), until=span.until), intake)
    settled = read.settled(reader, by_anyone=period.window is None)
    if period.window:
        files = _within(inbox, files, period.window, period)
    else:
        settled |= read.left - {item.digest for item in read.unsettled}
        files = _changed_or_due(inbox, files, read, settled)
    for file in files:
        _take(inbox, file, intake)
    intake.latest = max((inbox.time(file).since for file in files), default=None)
    for source in intake.sources:
        intake.items += _unread(source, intake.files[source.path], history, settled)
    if intake.items and period.date in history.dates:
        intake.siblings = _siblings(inbox, history.store.load(period.date), intake.items)
    return intake


def _within(inbox: Inbox, files: list[NoteFile], window: Window, period: Period) -> list[NoteFile]:
    files = [file for file in files if inbox.time(file).overlaps(_window_for(file, window))]
    if period.date > period.now.date() + dt.timedelta(days=1) and not files:
        raise PredigestError(f"{period.date} has not come yet, and no note is dated so; is the year right?")
    return files


def _changed_or_due(inbox: Inbox, files: list[NoteFile], read: ReadBefore, settled: set[str]) -> list[NoteFile]:
    """The files that no run has seen as they are, and those that still hold an item that the model did not reach."""
    paths = {item.path for item in read.unsettled if item.digest not in settled}

    def is_due(file: NoteFile) -> bool:
        items = inbox.source(file.path).items if file.path in paths and not file.problem else ()
        return any(item.digest not in settled for item in items)

    known = read.files.keys() | read.left
    return [file for file in files if inbox.digest(file) not in known or is_due(file)]


def _unread(source: Source, digest: str, history: History, settled: set[str]) -> list[Item]:
    read = history.read
    unread = {item.digest for item in source.items} - settled
    # In a file that was read as it is, an item that no run has met only shows that an upgrade splits the file anew.
    if digest in read.files and unread - read.items and read.is_file_settled(source.path, digest, settled):
        unread &= read.items
    items = with_earlier_reports(source.items, history.quoted.get(source.path, ())) if unread else ()
    return [item for item in items if item.digest in unread]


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
            intake.left += [item.digest for item in read_source(inbox.workspace, file.path, inbox.cache).items]
    return kept


def _window_for(file: NoteFile, window: Window) -> Window:
    if file.kind != "card":
        return window
    return Window(since=min(window.since, window.until - LOOK_BACK), until=window.until)
