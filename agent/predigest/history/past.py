"""One topic's history as of the start of a run."""

import datetime as dt
import functools
import logging
from collections.abc import Iterable

from predigest.history.memo import FileMemo
from predigest.history.store import Store
from predigest.history.summaries import Reported, Summary, Unsettled, summarize_markdown, summarize_record
from predigest.models.errors import SourceError
from predigest.models.increments import BUILT_IN, Increment
from predigest.models.notes import Candidate
from predigest.models.records import ReaderKey, Reading
from predigest.text.names import name_key
from predigest.text.stories import page_of, release_of, share_a_word
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.discovery import NoteFile
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.stamps import file_time
from predigest.workspace.notes.sources import BRIEF_MARK

log = logging.getLogger(__name__)

_RECENT_RUNS, _RECENT_READINGS = 30, 2000


class History:
    """Run records are the state; briefs in our own folder that have no record count too."""

    def __init__(self, workspace: Workspace, topic: str, today: dt.date, briefs: Iterable[NoteFile] = ()) -> None:
        self.store = Store(workspace, topic)
        self.today = today
        self.dates = self.store.dates()
        self.dismissed = {dismissal.increment: dismissal for dismissal in self.store.dismissals().dismissals}
        self._workspace = workspace
        self._memo = FileMemo(workspace.cache_dir / "history" / f"{topic}.json")
        self._summaries = [(date, self._summarize_record(date)) for date in self.dates]
        recorded = {*self.dates, today}
        for file in briefs:
            date = file_time(workspace, file).since.date()
            if date not in recorded or not self._is_ours(file):
                self._summaries.append((date, self._summarize_markdown(file, date)))
        self._summaries.sort(key=lambda dated: dated[0])

    def _summarize_record(self, date: dt.date) -> Summary:
        stat = self.store.path(date).stat()
        summary: Summary = self._memo.get(
            str(date), stat.st_size, stat.st_mtime_ns, lambda: summarize_record(self.store.load(date))
        )
        return summary

    def _text(self, file: NoteFile) -> str:
        try:
            return read_text(self._workspace.root / file.path)
        except SourceError as error:
            log.warning("the earlier brief %s is left out of the history: %s", file.path, error)
            return ""

    def _is_ours(self, file: NoteFile) -> bool:
        return bool(
            self._memo.get(f"ours:{file.path}", file.size, file.mtime_ns, lambda: BRIEF_MARK in self._text(file))
        )

    def _summarize_markdown(self, file: NoteFile, date: dt.date) -> Summary:
        summary: Summary = self._memo.get(
            file.path, file.size, file.mtime_ns, lambda: summarize_markdown(file.path, str(date), self._text(file))
        )
        return summary

    def save_cache(self) -> None:
        self._memo.save()

    # What was reported

    @functools.cached_property
    def reported(self) -> list[Reported]:
        """Oldest first."""
        return [Reported(*row) for _, summary in self._summaries for row in summary["reported"]]

    @functools.cached_property
    def _by_handle(self) -> dict[str, list[Reported]]:
        index: dict[str, list[Reported]] = {}
        for entry in self.reported:
            for handle in {entry.key, entry.title_key, entry.name_key, entry.release, entry.page}:
                index.setdefault(handle, []).append(entry)
        index.pop("", None)
        return index

    def find(self, handle: str) -> list[Reported]:
        """By arXiv id, title or name."""
        return self._by_handle.get(handle) or self._by_handle.get(name_key(handle), [])

    def about(self, candidate: Candidate) -> list[Reported]:
        """The earlier reports of the same paper or event, oldest first.

        A name alone links them only when one side is a paper with an id: two notes that start with one project's
        name are usually different news.
        """
        titles = [title for item in candidate.items for title in (item.title, *item.other_titles)]
        found = [entry for title in (candidate.key, *titles) for entry in self.find(title)]
        if candidate.name:
            found += [entry for entry in self.find(candidate.name) if candidate.arxiv_id or entry.arxiv_id]
        for item in () if candidate.arxiv_id else candidate.items:
            found += self._by_handle.get(release_of(item.title), [])
            found += [e for e in self._by_handle.get(page_of(item.url), []) if share_a_word(e.title, item.title)]
        same = [e for e in found if not (e.arxiv_id and candidate.arxiv_id) or e.arxiv_id == candidate.arxiv_id]
        return sorted({id(entry): entry for entry in same}.values(), key=lambda entry: entry.date)

    def named_otherwise(self, candidate: Candidate) -> list[Increment]:
        """The first write-ups, on other days, of its id under another title and of its title under another id."""
        if not candidate.arxiv_id:
            return []
        titles = {name_key(title) for item in candidate.items for title in (item.title, *item.other_titles)}
        by_id = [entry for entry in self.find(candidate.arxiv_id)[:1] if entry.title_key not in titles]
        by_title = [entry for entry in self.find(candidate.title)[:1] if entry.arxiv_id != candidate.arxiv_id]
        return [self.increment(entry) for entry in (*by_id, *by_title) if entry.id and entry.date != str(self.today)]

    def increment(self, entry: Reported) -> Increment:
        increments = self.store.load(dt.date.fromisoformat(entry.date)).brief.increments
        return next(increment for increment in increments if increment.id == entry.id)

    @property
    def previous_date(self) -> dt.date | None:
        return max((date for date, _ in self._summaries if date < self.today), default=None)

    @property
    def last_question(self) -> int:
        return max((summary["last_question"] for _, summary in self._summaries), default=0)

    @property
    def shown_anchored(self) -> set[str]:
        """The increments that an earlier day's brief already showed as filed."""
        return {id_ for date, summary in self._summaries if date < self.today for id_ in summary.get("anchored", ())}

    # What was read

    @functools.cached_property
    def seen_files(self) -> set[str]:
        return {digest for _, summary in self._summaries for digest in summary.get("files", "").split()}

    @functools.cached_property
    def left(self) -> set[str]:
        return {digest for _, summary in self._summaries for digest in summary.get("left", "").split()}

    @functools.cached_property
    def unsettled(self) -> list[Unsettled]:
        return [Unsettled(*row) for _, summary in self._summaries for row in summary.get("unsettled", ())]

    @functools.cached_property
    def unsettled_keys(self) -> set[str]:
        return {item.key for item in self.unsettled}

    @functools.cached_property
    def recent_readings(self) -> list[Reading]:
        """Those of the latest runs up to today, the latest first."""
        readings: list[Reading] = []
        for date in [date for date in self.dates if date <= self.today][: -_RECENT_RUNS - 1 : -1]:
            if len(readings) >= _RECENT_READINGS:
                break
            readings += (reading for reading in self.store.load(date).readings if reading.key)
        return readings

    def rejected_titles(self, model: str, criteria: str) -> set[str]:
        """The keys of the titles that this model lately found off topic."""
        own = (r for r in self.recent_readings if (r.reader, r.criteria, r.state) == (model, criteria, "done"))
        rejected = (reading for reading in own if reading.outcome == "off-topic" and not reading.is_ruled_out)
        return {name_key(title) for r in rejected for title in (r.title, *r.other_titles)}

    def settled(self, reader: ReaderKey, *, by_anyone: bool) -> set[str]:
        """The items that this reader need not read. The built-in reader never redoes another's work."""
        digests: set[str] = set()
        for _, summary in self._summaries:
            for key, joined in summary.get("done", {}).items():
                criteria, _, name = key.partition(" ")
                if by_anyone or (criteria == reader.criteria and reader.name in (name, BUILT_IN)):
                    digests.update(joined.split())
        for item in self.unsettled:
            if reader.name == BUILT_IN or (item.state, item.reader, item.prompts) == ("failed", *reader[:2]):
                digests.add(item.digest)
        return digests
