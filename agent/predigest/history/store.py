"""Run records and dismissals on disk: `<state>/runs/<topic>/<date>.json` and `dismissed.json`."""

import datetime as dt
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from predigest.models.errors import PredigestError
from predigest.models.increments import Increment
from predigest.models.records import Dismissals, RunRecord
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.layout import Workspace

Stored = TypeVar("Stored", RunRecord, Dismissals)

_FORMAT = 1
_LOCK_WAIT_SECONDS = 3


class Store:
    """One topic's durable state."""

    def __init__(self, workspace: Workspace, topic: str) -> None:
        self.topic = topic
        self.folder = workspace.state_dir / "runs" / topic
        self._loaded: dict[dt.date, RunRecord] = {}

    def path(self, date: dt.date) -> Path:
        return self.folder / f"{date}.json"

    def dates(self, suffix: str = ".json") -> list[dt.date]:
        dates = []
        for path in self.folder.glob(f"????-??-??{suffix}"):
            with suppress(ValueError):
                dates.append(dt.date.fromisoformat(path.stem))
        return sorted(dates)

    def increments_since(self, first: dt.date) -> list[Increment]:
        """Those of that day's brief and all later ones, oldest first."""
        return [increment for date in self.dates() if date >= first for increment in self.load(date).brief.increments]

    def load(self, date: dt.date) -> RunRecord:
        if date not in self._loaded:
            self._loaded[date] = _read(self.path(date), RunRecord)
        return self._loaded[date]

    def choose(self, date: dt.date | None) -> RunRecord:
        """The record of that day, or the latest."""
        dates = self.dates()
        if not dates:
            raise PredigestError(f"topic {self.topic} has no brief yet; write one with `predigest run`")
        if date and date not in dates:
            raise PredigestError(f"topic {self.topic} has no brief for {date}; its latest is of {dates[-1]}")
        return self.load(date or dates[-1])

    def save(self, record: RunRecord) -> None:
        """The record counts as unpublished until `mark_published`, so a crash in between cannot lose its brief."""
        date = record.brief.date
        write_atomically(self.path(date).with_suffix(".unpublished"), "")
        write_atomically(self.path(date), record.model_dump_json() + "\n")
        self._loaded[date] = record

    def unpublished(self) -> list[dt.date]:
        return self.dates(".unpublished")

    def mark_published(self, date: dt.date) -> None:
        self.path(date).with_suffix(".unpublished").unlink(missing_ok=True)

    def dismissals(self) -> Dismissals:
        path = self.folder / "dismissed.json"
        return _read(path, Dismissals) if path.exists() else Dismissals()

    def save_dismissals(self, dismissals: Dismissals) -> None:
        write_atomically(self.folder / "dismissed.json", dismissals.model_dump_json(indent=1) + "\n")


def _read(path: Path, shape: type[Stored]) -> Stored:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise PredigestError(f"cannot read {path}: {error.strerror}") from error
    try:
        return shape.model_validate_json(data)
    except ValidationError as error:
        raise PredigestError(f"{path} {_diagnose(data, error)}") from error


def _diagnose(data: bytes, error: ValidationError) -> str:
    first = error.errors()[0]
    if first["loc"] == ("format",) and isinstance(stored := json.loads(data)["format"], int) and stored > _FORMAT:
        return f"has format {stored}, and this predigest reads format {_FORMAT}; upgrade predigest"
    place = ".".join(map(str, first["loc"]))
    cause = f"{place}: {first['msg']}" if place else first["msg"]
    return f"is damaged ({cause}); restore it from version control, or delete it to forget what it held"


def lock_path(workspace: Workspace) -> Path:
    return workspace.cache_dir / "run.lock"


@contextmanager
def exclusively(workspace: Workspace) -> Iterator[None]:
    """Holds the workspace against other writers. The system frees the lock when its process dies."""
    from filelock import FileLock, Timeout

    lock = FileLock(lock_path(workspace), timeout=_LOCK_WAIT_SECONDS)
    try:
        workspace.cache_dir.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise PredigestError(f"another run is working in {workspace.root}; try again when it has ended") from error
    except OSError as error:
        raise PredigestError(f"cannot write in {workspace.state_dir}: {error.strerror}") from error
    try:
        if not (ignore := workspace.cache_dir / ".gitignore").exists():
            write_atomically(ignore, "*\n")
        yield
    finally:
        lock.release()
