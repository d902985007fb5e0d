"""What the fetched notes hold. The notes are the truth; the index only spares reading them all again."""

import codecs
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError

from predigest.fetcher.entries import Entry
from predigest.fetcher.notes import NoteFile, fetched_dir, list_notes
from predigest.models.notes import Paper
from predigest.workspace.files.layout import Workspace

log = logging.getLogger(__name__)

_FILE = "fetched-1.sqlite"
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY, name TEXT, size INTEGER, mtime_ns INTEGER, source TEXT);
    CREATE TABLE IF NOT EXISTS entries (
        key TEXT, note INTEGER, offset INTEGER, version INTEGER, PRIMARY KEY (key, note, offset)
    ) WITHOUT ROWID;
"""


class Index:
    def __init__(self, workspace: Workspace, database: sqlite3.Connection) -> None:
        self._workspace = workspace
        self._folder = fetched_dir(workspace)
        self._database = database

    def version_of(self, key: str) -> int:
        """Returns the latest version that a note holds: 1 for an entry that names none, and 0 if no note has it."""
        query = "SELECT max(coalesce(version, 1)) FROM entries WHERE key = ?"
        return int(self._database.execute(query, [key]).fetchone()[0] or 0)

    def last_note(self, source: str) -> str | None:
        names = [name for (name,) in self._database.execute("SELECT name FROM notes WHERE source = ?", [source])]
        return max((name.rpartition("/")[2] for name in names), default=None)

    def paper(self, arxiv_id: str) -> Paper | None:
        query = "SELECT name, offset FROM entries JOIN notes ON note = id WHERE key = ? ORDER BY version DESC, name"
        for name, offset in self._database.execute(query, [arxiv_id]).fetchall():
            path = self._folder / name
            _, entry = next(_entries_in(path, offset), (0, None))
            if entry and entry.paper_id == arxiv_id and (paper := entry.as_paper(self._workspace.relative(path))):
                return paper
        return None

    def refresh(self) -> None:
        """Forgets the notes that were changed or removed, and reads those that are new."""
        notes = list_notes(self._folder)
        self._database.executescript(_SCHEMA)
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            rows = self._database.execute("SELECT id, name, size, mtime_ns FROM notes")
            indexed = {NoteFile(*file): id for id, *file in rows}
            if stale := [(indexed[file],) for file in indexed.keys() - notes]:
                self._database.executemany("DELETE FROM notes WHERE id = ?", stale)
                self._database.execute("DELETE FROM entries WHERE note NOT IN (SELECT id FROM notes)")
            for file in sorted(notes - indexed.keys()):
                self._add(file)

    def _add(self, file: NoteFile) -> None:
        entries = list(_entries_in(self._folder / file.name))
        source = entries[0][1].fetched_from if entries else None
        note = self._database.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?)", [*file, source]).lastrowid
        rows = ((key, note, offset, entry.version) for offset, entry in entries for key in entry.keys)
        self._database.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?)", rows)


@contextmanager
def open_index(workspace: Workspace, *, write_cache: bool) -> Iterator[Index]:
    """An index that is damaged, busy or not to be written is replaced by one in memory."""
    path = workspace.cache_dir / _FILE
    try:
        database = _refreshed(workspace, _on_disk(path) if write_cache else _copy_of(path))
    except (sqlite3.Error, OSError) as error:
        log.debug("cannot use %s: %s", path, error)
        if write_cache and not isinstance(error, sqlite3.OperationalError):
            with suppress(OSError):
                path.unlink()
        database = _refreshed(workspace, sqlite3.connect(":memory:"))
    with closing(database):
        yield Index(workspace, database)


def _refreshed(workspace: Workspace, database: sqlite3.Connection) -> sqlite3.Connection:
    try:
        Index(workspace, database).refresh()
    except BaseException:
        database.close()
        raise
    return database


def _on_disk(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    return sqlite3.connect(path)


def _copy_of(path: Path) -> sqlite3.Connection:
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as original:
        copy = sqlite3.connect(":memory:")
        original.backup(copy)
    return copy


def _entries_in(path: Path, offset: int = 0) -> Iterator[tuple[int, Entry]]:
    """Yields each entry with its offset in the file. Lines that `fetch` did not write are passed over."""
    try:
        with path.open("rb") as file:
            file.seek(offset)
            for line in file:
                with suppress(ValidationError):
                    if (entry := Entry.model_validate_json(line.removeprefix(codecs.BOM_UTF8))).fetched_from:
                        yield offset, entry
                offset += len(line)
    except OSError as error:
        log.warning("cannot read %s: %s", path, error.strerror)
