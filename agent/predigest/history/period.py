"""Which day a run is for, and which span of time it reads."""

import datetime as dt
from dataclasses import dataclass

from predigest.history.past import History
from predigest.models.errors import PredigestError
from predigest.models.notes import Window
from predigest.text.dates import parse_date
from predigest.workspace.files.layout import Workspace

LOOK_BACK = dt.timedelta(days=3)
"""How far back a topic's first run reads, and how far back cards are looked at."""

Day = dt.date | str
Moment = dt.datetime | dt.date | str


@dataclass(frozen=True)
class Period:
    date: dt.date
    now: dt.datetime
    window: Window | None
    """None reads all that is unread."""

    def span(self, history: History, latest: dt.datetime | None = None) -> Window:
        """The window that the brief states. Without a given one it starts where the last run ended."""
        until = latest + dt.timedelta(minutes=1) if latest and latest > self.now else self.now
        if self.window:
            window = self.window
        elif earlier := [date for date in history.dates if date < self.date]:
            window = Window(since=min(history.store.load(earlier[-1]).brief.window.until, self.now), until=until)
        else:
            window = Window(since=self.now - LOOK_BACK, until=until)
        if self.date not in history.dates:
            return window
        before = history.store.load(self.date).brief.window
        return Window(since=min(window.since, before.since), until=max(window.until, before.until))


def choose_period(workspace: Workspace, date: Day | None, since: Moment | None, until: Moment | None) -> Period:
    now = workspace.now().replace(microsecond=0)
    if date and (since or until):
        raise PredigestError("give either --date or --since and --until, not both")
    if until and not since:
        raise PredigestError("--until needs --since")
    if date:
        since = until = read_day(date)
    if not since:
        return Period(now.date(), now, None)
    start = _moment(since, workspace.zone, "--since")
    end = _moment(until, workspace.zone, "--until") if until else now
    if start >= end:
        raise PredigestError(f"the window is empty: it starts at {start:%F %H:%M} and ends at {end:%F %H:%M}")
    return Period((end - dt.timedelta(seconds=1)).date(), now, Window(since=start, until=end))


def read_day(day: Day, option: str = "--date") -> dt.date:
    if isinstance(day, dt.date):
        return day.date() if isinstance(day, dt.datetime) else day
    if (parsed := parse_date(day)) is None:
        raise PredigestError(f"{option} {day!r} is not a date; write it like 2026-08-09")
    return parsed


def _moment(moment: Moment, zone: dt.tzinfo, option: str) -> dt.datetime:
    """A date alone means its start for `--since` and its end for `--until`."""
    if isinstance(moment, str) and ("T" in moment or ":" in moment):
        try:
            moment = dt.datetime.fromisoformat(moment)
        except ValueError as error:
            raise PredigestError(f"{option} {moment!r} is not a time; write it like 2026-08-09T14:20") from error
    if isinstance(moment, dt.datetime):
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    day = read_day(moment, option) + dt.timedelta(days=option == "--until")
    return dt.datetime.combine(day, dt.time(), zone)
