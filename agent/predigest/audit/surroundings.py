"""The workspace as an audit sees it: the topic's document, the notes, and what earlier briefs reported."""

import datetime as dt
import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.history.store import Store
from predigest.history.summaries import Reported, summarize_markdown
from predigest.models.brief import Brief
from predigest.models.document import LivingDocument
from predigest.models.errors import SourceError
from predigest.text.dates import DATE, parse_date
from predigest.text.markdown.inline import URL
from predigest.verifier.sources.increment_sources import DocumentIndex, index_of
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.layout import Topic, Workspace
from predigest.workspace.notes.sources import BRIEF_MARK, read_note

_A_BRIEF = re.compile("e1prep|brief|简报", re.IGNORECASE)


@dataclass(frozen=True)
class Surroundings:
    file: Path
    """The brief."""
    workspace: Workspace | None = None
    topic: Topic | None = None
    document: LivingDocument | None = None

    @property
    def index(self) -> DocumentIndex | None:
        return index_of(self.document) if self.document else None

    @cached_property
    def inbox(self) -> Inbox | None:
        """None where there are no notes to look a citation up in."""
        workspace = self.workspace
        return Inbox(workspace) if workspace and (workspace.all_topics or workspace.inbox_dir.is_dir()) else None

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for file in self.inbox.files if self.inbox else ():
            paths.setdefault(posixpath.basename(file.path), []).append(file.path)
        return paths

    def note_at(self, cited: str) -> str | None:
        """The note or card that a citation means. It may give only the end of the path, or run on from a word."""
        tail = re.sub(r"^(?:\.\./)+", "", cited)
        paths = self._by_name.get(posixpath.basename(cited), [])
        fitting = [path for path in paths if f"/{path}".endswith(f"/{tail}") or tail.endswith(path)]
        return tail if tail in fitting else next(iter(fitting), None)

    @cached_property
    def links_in(self) -> Callable[[str], list[str]]:
        """All of a note's, since its items leave out the fields that hold only a link. Each note is read once."""
        return cache(self._links_in)

    def _links_in(self, path: str) -> list[str]:
        try:
            return [link[0] for link in URL.finditer(read_note(self.workspace, path))] if self.workspace else []
        except SourceError:
            return []

    def record(self, date: dt.date | None) -> Brief | None:
        """What our own run of that day recorded."""
        store = Store(self.workspace, self.topic.name) if self.workspace and self.topic else None
        return store.load(date).brief if store and date and store.path(date).is_file() else None

    def reported_before(self, date: dt.date) -> Iterator[Reported]:
        """By this author's earlier briefs of the topic, and by ours."""
        for path in sorted(self.file.parent.iterdir()):
            day = parse_date(path.name)
            if day and day < date and self._is_of_the_series(path.name):
                try:
                    text = read_text(path)
                except SourceError:
                    continue
                if not (BRIEF_MARK in text and self.record(day)):
                    yield from summarize_markdown(path.name, str(day), text)["reported"]
        if self.inbox and self.topic:
            history = History(self.inbox.workspace, self.topic.name, date, self.inbox.briefs_of(self.topic.name))
            yield from (entry for entry in history.reported if entry.date < str(date))

    def _is_of_the_series(self, name: str) -> bool:
        if DATE.sub("", name) == DATE.sub("", self.file.name):
            return True
        return bool(self.topic and _A_BRIEF.search(name) and f"-{self.topic.name}-" in re.sub("[_. ]", "-", f"-{name}"))
