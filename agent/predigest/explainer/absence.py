"""Why an item is in no brief: what the document, the run records and the notes say of it."""

import datetime as dt
import functools
from itertools import islice

from predigest.brief.view.status import window_text
from predigest.explainer.mentions import Mention, NoteSearch
from predigest.history.anchors import Anchors
from predigest.history.references import Ref, ambiguous
from predigest.history.store import Store
from predigest.models.brief import Brief
from predigest.models.explanation import Absence
from predigest.models.increments import BUILT_IN, Relevance
from predigest.models.records import Reading
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key
from predigest.workspace.document import read_document, read_files
from predigest.workspace.files.discovery import is_own_history
from predigest.workspace.files.layout import Topic, Workspace
from predigest.workspace.files.stamps import file_time

_MOST_PLACES = 8
"""Of each kind, the latest."""
_NEAREST = 2
_REASON_OF = {"increment": "superseded", "pending": "reported"}
"""Every other outcome is its own reason."""


class Absences:
    """Finds the places that tell of a REF in one topic, and why no increment came of each."""

    def __init__(self, workspace: Workspace, topic: Topic, ref: Ref, date: dt.date | None) -> None:
        self._workspace, self._topic, self._ref, self._date = workspace, topic, ref, date
        self._store = Store(workspace, topic.name)
        self._days = self._store.dates()[::-1]

    @functools.cached_property
    def _brief(self) -> Brief | None:
        """The brief that was asked about."""
        days = [day for day in self._days if self._date in (None, day)]
        return self._store.load(days[0]).brief if days else None

    def find(self, notes: NoteSearch) -> list[Absence]:
        """The document's entry, then the runs' verdicts, then the notes that have no verdict."""
        filed = self._in_document()
        read = self._verdicts(is_filed=bool(filed))
        # A run's verdict is the answer, and then only a note that came after it could add anything.
        since_ns = self._store.path(self._days[0]).stat().st_mtime_ns if read else 0
        told = {absence.path for absence in read}
        mentions = list(islice((m for m in notes.mentions(since_ns) if m.file.path not in told), _MOST_PLACES))
        met = self._days_met({mention.digest for mention in mentions})
        others = [self._in_note(mention, met.get(mention.digest)) for mention in mentions]
        return [*filed, *read, *sorted(others, key=lambda absence: absence.reason == "cited")]

    def _in_document(self) -> list[Absence]:
        ref = self._ref
        if not any(ref.may_be_in(text.encode()) for text in read_files(self._workspace, self._topic).values()):
            return []
        document = read_document(self._workspace, self._topic)
        naming = Anchors(document).named(ref.text) if ref.kind == "name" else []
        entries = naming or [entry for entry in document.entries if ref.value in entry.ids or ref.is_in(entry.text)]
        if entries:
            line, text = entries[0].line, entries[0].text
        elif line := document.ids.get(ref.value, 0):
            text = plain(document.lines[line - 1])
        else:
            return []
        section = document.section_at(line)
        return [self._absence("known", *document.locate(line), text, detail=section.ref if section else None)]

    def _verdicts(self, *, is_filed: bool) -> list[Absence]:
        """The latest verdict on each item. Raises an error if they are on several papers, and none is filed."""
        best = self._best_readings()
        candidates = {reading.key: reading for _, reading in best if reading.key}
        papers = {name_key(reading.title): reading for reading in candidates.values()}
        if len(papers) > 1 and not is_filed:
            listed = [" ".join(filter(None, (reading.arxiv_id, reading.title))) for reading in papers.values()]
            raise ambiguous(self._ref, listed, "none is an increment; give one's id or more of its title")
        return [self._verdict(day, reading) for day, reading in best[:_MOST_PLACES]]

    def _best_readings(self) -> list[tuple[dt.date, Reading]]:
        """The latest reading of each item that the REF fits best: a whole name or title goes before a part of one."""
        readings: dict[tuple[str, str], tuple[int, dt.date, Reading]] = {}
        for day in self._ref.records(self._store, self._days):
            for reading in self._store.load(day).readings:
                if fit := self._ref.fit(reading.title, reading.arxiv_id or reading.key):
                    readings.setdefault((reading.path, reading.digest), (fit, day, reading))
            if len(readings) >= _MOST_PLACES:
                break
        best_fit = max((fit for fit, _, _ in readings.values()), default=0)
        return [(day, reading) for fit, day, reading in readings.values() if fit == best_fit]

    def _verdict(self, day: dt.date, reading: Reading) -> Absence:
        place = reading.path, reading.line, reading.title
        if self._date and day != self._date and reading.outcome == "increment":
            return self._absence("reported", *place, date=day, detail=str(day))
        reason = _REASON_OF.get(reading.outcome, reading.outcome) if reading.state == "done" else reading.state
        reader = BUILT_IN if reading.is_ruled_out else reading.reader
        relevance = self._relevance(reading) if reason == "off-topic" and reader == BUILT_IN else None
        return self._absence(reason, *place, date=day, reader=reader, detail=reading.reason, relevance=relevance)

    def _relevance(self, reading: Reading) -> Relevance:
        from predigest.rank.learning.nearest import Neighbours

        document = read_document(self._workspace, self._topic)
        nearest = Neighbours(document).of(reading.title, " . ".join(reading.words), most=_NEAREST)
        return Relevance(score=reading.similarity, words=reading.words, nearest=tuple(map(document.cite, nearest)))

    def _days_met(self, digests: set[str]) -> dict[str, tuple[dt.date, bool]]:
        """For each file that a run met: the day, and whether it was read rather than left."""
        met: dict[str, tuple[dt.date, bool]] = {}
        for day in self._days:
            if not (open_ones := digests - met.keys()):
                break
            data = self._store.path(day).read_bytes()
            for digest in (digest for digest in open_ones if digest.encode() in data):
                met[digest] = day, digest in self._store.load(day).files.values()
        return met

    def _in_note(self, mention: Mention, met: tuple[dt.date, bool] | None) -> Absence:
        file = mention.file
        place = file.path, mention.line, mention.title
        if is_own_history(self._workspace, self._topic.name, file.path):
            return self._absence("reported", *place, detail=str(file_time(self._workspace, file).since.date()))
        if met:
            day, was_read = met
            return self._absence("cited" if was_read else "left", *place, date=day)
        if self._brief:
            time, window = file_time(self._workspace, file), self._brief.window
            if time.until <= window.since or (self._date and time.since >= window.until):
                return self._absence("outside-window", *place, date=self._brief.date, detail=window_text(window))
        return self._absence("unread", *place)

    def _absence(self, reason: str, path: str, line: int, title: str, **more: object) -> Absence:
        where = {"topic": self._topic.name, "path": path, "line": line}
        return Absence.model_validate({"reason": reason, "title": title, **where, **more})
