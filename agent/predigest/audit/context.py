"""What a brief is checked against: the living document, the notes, and what earlier briefs reported."""

import datetime as dt
import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from predigest.audit.parsing import ParsedBrief
from predigest.audit.parsing.header import Header
from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.history.store import Store
from predigest.history.summaries import Reported, summarize_markdown
from predigest.models.brief import Brief
from predigest.models.document import LivingDocument
from predigest.models.errors import SourceError
from predigest.text import lang
from predigest.text.dates import DATE, parse_date
from predigest.text.markdown.links import addresses_in
from predigest.verifier.sources.notes import DocumentIndex, index_of
from predigest.workspace.document import read_document
from predigest.workspace.files.decoding import BRIEF_MARK, read_text
from predigest.workspace.files.layout import Topic, Workspace
from predigest.workspace.notes.sources import read_note


@dataclass(frozen=True)
class Context:
    """A field is None where there is no workspace, or no topic. A check that needs it then finds nothing."""

    file: Path
    """The brief."""
    today: dt.date
    inbox: Inbox | None = None
    topic: Topic | None = None
    document: LivingDocument | None = None
    is_document_newer: bool = False
    """The document has changed since the brief was written."""
    record: Brief | None = None
    """What the run that wrote the brief recorded, if the brief is ours."""

    @property
    def index(self) -> DocumentIndex | None:
        return index_of(self.document) if self.document else None

    @cached_property
    def _paths_by_name(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for file in self.inbox.files if self.inbox else ():
            paths.setdefault(posixpath.basename(file.path), []).append(file.path)
        return paths

    def note_at(self, cited: str) -> str | None:
        """The note or card that a citation means. It may give only the end of the path, or run on from a word."""
        tail = cited.rpartition("../")[2]
        paths = self._paths_by_name.get(posixpath.basename(cited), [])
        fitting = [path for path in paths if f"/{path}".endswith(f"/{tail}") or tail.endswith(path)]
        return tail if tail in fitting else next(iter(fitting), None)

    def links_in(self, path: str) -> list[str]:
        """All of a note's addresses, since its items leave out the fields that hold only a link."""
        try:
            text = read_note(self.inbox.workspace, path) if self.inbox else ""
        except SourceError:
            return []
        return [address.target for address in addresses_in(text)]

    def reported_before(self, date: dt.date) -> Iterator[Reported]:
        """What the earlier briefs of the topic in this brief's folder reported, and then what ours did."""
        for path in sorted(self.file.parent.iterdir()):
            day = parse_date(path.name)
            if day and day < date and self._is_of_the_series(path.name):
                yield from self._reported_in(path, day)
        if self.inbox and self.topic:
            history = History(self.inbox.workspace, self.topic.name, date, self.inbox.briefs_of(self.topic.name))
            yield from (entry for entry in history.reported if entry.date < str(date))

    def _is_of_the_series(self, name: str) -> bool:
        if DATE.sub("", name) == DATE.sub("", self.file.name):
            return True
        return bool(self.topic and lang.cue("audit.file_name").search(name) and _mentions(name, self.topic.name))

    def _reported_in(self, path: Path, day: dt.date) -> Sequence[Reported]:
        """Nothing for a brief of ours that has a run record, since the history tells it exactly."""
        try:
            text = read_text(path)
        except SourceError:
            return []
        if BRIEF_MARK in text and self.inbox and _record(self.inbox.workspace, self.topic, day):
            return []
        return summarize_markdown(path.name, str(day), text)["reported"]


def context_of(brief: ParsedBrief, file: Path, workspace: Workspace | None, topic_name: str | None) -> Context:
    if workspace is None:
        return Context(file, dt.datetime.now().astimezone().date())
    topic = workspace.topic(topic_name) if topic_name else _topic(file.name, brief.header, workspace.all_topics)
    document = read_document(workspace, topic) if topic else None
    record = _record(workspace, topic, brief.header.date) if brief.is_ours else None
    return Context(
        file,
        workspace.now().date(),
        inbox=Inbox(workspace) if workspace.all_topics or workspace.inbox_dir.is_dir() else None,
        topic=topic,
        document=document,
        is_document_newer=document is not None and _is_newer(document, brief.header, record),
        record=record,
    )


def _topic(file_name: str, header: Header, topics: Sequence[Topic]) -> Topic | None:
    """The only topic, else the one in the file's name, in its title, or after "Topic:", else whose file it names."""
    if len(topics) == 1:
        return topics[0]
    longest_first = sorted(topics, key=lambda topic: -len(topic.name))
    top = " ".join(line.raw for line in header.lines)
    after_labels = lang.cue("audit.topic").split(top)[1:]
    labelled = [word for after in after_labels for word in after.lstrip(":：*` ").split()[:1]]
    texts = (file_name, *(line.text for line in header.lines[:1]), *labelled)
    named = (topic for text in texts for topic in longest_first if _mentions(text, topic.name))
    cited = (topic for topic in longest_first if _mentions(top, posixpath.basename(topic.paths[0])))
    return next(named, None) or next(cited, None)


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", text, re.IGNORECASE))


def _record(workspace: Workspace, topic: Topic | None, date: dt.date | None) -> Brief | None:
    if topic is None or date is None:
        return None
    store = Store(workspace, topic.name)
    return store.load(date).brief if store.path(date).is_file() else None


def _is_newer(document: LivingDocument, header: Header, record: Brief | None) -> bool:
    """Whether it is dated after the brief, or its date does not tell and it is not what the brief was made from."""
    if header.date is None:
        return False
    if document.updated and document.updated != header.date:
        return document.updated > header.date
    if record:
        return (record.document.version, record.document.id_count) != (document.version, len(document.ids))
    name = posixpath.basename(document.path)
    based_on = next(filter(None, (parse_date(line.text.partition(name)[2][:40]) for line in header.lines)), None)
    return bool(based_on and document.updated and based_on < document.updated)
