"""A disposable cache of what was worked out from files, so that a year of them need not be opened again."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from predigest.models.errors import PredigestError
from predigest.workspace.files.atomic import write_atomically

_FORMAT = 3


class FileMemo:
    """One JSON value per file, valid while the file keeps its size and modification time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._changed = False
        self._entries: dict[str, list[Any]] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads(path.read_bytes())
            if stored["format"] == _FORMAT:
                self._entries = dict(stored["entries"])

    def get(self, name: str, size: int, mtime_ns: int, compute: Callable[[], Any]) -> Any:
        entry = self._entries.get(name)
        if entry is None or entry[0] != size or entry[1] != mtime_ns:
            entry = self._entries[name] = [size, mtime_ns, compute()]
            self._changed = True
        return entry[2]

    def save(self) -> None:
        if self._changed:
            with suppress(PredigestError):  # A cache that cannot be written only costs time.
                write_atomically(self._path, json.dumps({"format": _FORMAT, "entries": self._entries}))
            self._changed = False
