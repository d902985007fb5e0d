"""The workspace's notes and cards as one run sees them. Its topics share the listing and the parsing."""

import functools
import hashlib
import json
import logging
import re

from predigest.cache import Cache
from predigest.models.errors import SourceError
from predigest.models.notes import Card, QueueEntry, Source, Window
from predigest.workspace.files.discovery import NoteFile, is_own_history, list_files
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.stamps import file_time
from predigest.workspace.notes.cards import read_card
from predigest.workspace.notes.queue import read_queue
from predigest.workspace.notes.sources import read_source

log = logging.getLogger(__name__)

_ID_IN_CARD_NAME = re.compile(r"(\d{4})[-.](\d{4,5})(?:v\d+)?\.\w+$")


class Inbox:
    def __init__(self, workspace: Workspace, cache: Cache | None = None) -> None:
        """With no cache given, the workspace's is read and nothing is written."""
        self.workspace = workspace
        self.cache = cache or Cache(workspace.cache_dir)
        self.files = list_files(workspace)
        self._sources: dict[str, Source] = {}
        self._times: dict[str, Window] = {}

    def briefs_of(self, topic: str) -> list[NoteFile]:
        """The topic's briefs in our own folder. They are its history, and every other file is a source."""
        return [file for file in self.files if is_own_history(self.workspace, topic, file.path)]

    @functools.cached_property
    def queue(self) -> list[QueueEntry]:
        try:
            return read_queue(self.workspace)
        except SourceError as error:
            log.warning("the work queue is left out: %s", error)
            return []

    def source(self, path: str) -> Source:
        if path not in self._sources:
            self._sources[path] = read_source(self.workspace, path, self.cache)
        return self._sources[path]

    def time(self, file: NoteFile) -> Window:
        """Kept, since a file with no stamp in its name must be opened for it."""
        if file.path not in self._times:
            self._times[file.path] = file_time(self.workspace, file)
        return self._times[file.path]

    def digest(self, file: NoteFile) -> str:
        """A digest of the path and the content. An unreadable file is known by its fault, so it is reported once."""
        if file.problem or file.kind == "unsupported":
            return _hash(file.path, str(file.problem).encode(errors="replace"))
        if (stamp := _stamp(file)) not in self._digests:
            try:
                with (self.workspace.root / file.path).open("rb") as content:
                    self._digests[stamp] = _hash(file.path, hashlib.file_digest(content, "sha256").digest())
            except OSError as error:
                return _hash(file.path, str(error.errno).encode())
        return self._digests[stamp]

    @functools.cached_property
    def _digests(self) -> dict[str, str]:
        """The digests by each file's stamp, so that a year of unchanged notes need not be opened again."""
        return dict(json.loads(self.cache.get("digests") or "{}"))

    def save_digests(self) -> None:
        current = {stamp: self._digests[stamp] for stamp in map(_stamp, self.files) if stamp in self._digests}
        self.cache.put("digests", json.dumps(current))

    def card(self, path: str) -> Card | None:
        try:
            return read_card(self.workspace, path)
        except SourceError:  # The same fault is reported where the card is read as a source.
            return None

    @functools.cached_property
    def card_paths(self) -> dict[str, str]:
        """The card of each arXiv id, told from the names alone."""
        cards = ((_ID_IN_CARD_NAME.search(file.path), file.path) for file in self.files if file.kind == "card")
        return {f"{match[1]}.{match[2]}": path for match, path in cards if match}


def _stamp(file: NoteFile) -> str:
    return f"{file.size} {file.mtime_ns} {file.path}"


def _hash(path: str, content: bytes) -> str:
    return hashlib.sha256(path.encode(errors="replace") + b"\0" + content).hexdigest()[:16]
