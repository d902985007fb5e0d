"""One topic's history as of the start of a run."""

import datetime as dt
import functools
import json
import logging
from collections.abc import Callable, Iterable, Iterator

from predigest.cache import Cache
from predigest.history.read_before import ReadBefore
from predigest.history.store import Store
from predigest.history.summaries import Reported, Summary, summarize_markdown, summarize_record
from predigest.models.errors import SourceError
from predigest.models.increments import Increment
from predigest.models.notes import Candidate, Item
from predigest.models.records import Reading
from predigest.text.names import name_key
from predigest.text.stories import page_of, release_of, share_a_word
from predigest.workspace.files.decoding import BRIEF_MARK, read_text
from predigest.workspace.files.discovery import NoteFile
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.stamps import file_time
from predigest.workspace.notes.sources import read_source

log = logging.getLogger(__name__)

_RECENT_RUNS, _RECENT_READINGS = 30, 2000


class History:
    """Run records are the state; briefs in our own folder that have no record count too."""

    def __init__(
        self,
        workspace: Workspace,
        topic: str,
        today: dt.date,
        briefs: Iterable[NoteFile] = (),
        cache: Cache | None = None,
    ) -> None:
        self.store = Store(workspace, topic)
        self.today = today
        self.dates = self.store.dates()
        self.dismissed = {dismissal.increment: dismissal for dismissal in self.store.dismissals().dismissals}
        self._workspace, self._cache = workspace, cache or Cache(workspace.cache_dir)
        self._source = functools.cache(functools.partial(read_source, workspace, cache=self._cache))
        summaries = [*map(self._summarize_record, self.dates), *map(self._summarize_markdown, briefs)]
        self._summaries = sorted((dated for dated in summaries if dated[1]), key=lambda dated: dated[0])
        self.read = ReadBefore(self.store, self._summaries)

    def _summarize_record(self, date: dt.date) -> tuple[dt.date, Summary]:
        stat = self.store.path(date).stat()
        stamp = f"{stat.st_size} {stat.st_mtime_ns}"
        return date, self._remember(str(date), stamp, lambda: summarize_record(self.store.load(date)))

    def _summarize_markdown(self, file: NoteFile) -> tuple[dt.date, Summary]:
        """The summary is empty for a brief of ours that its day's record stands for."""
        date = file_time(self._workspace, file).since.date()
        is_recorded = date == self.today or date in self.dates

        def summarize() -> Summary:
            try:
                text = read_text(self._workspace.root / file.path)
            except SourceError as error:
                log.warning("the earlier brief %s is left out of the history: %s", file.path, error)
                return {}
            return {} if is_recorded and BRIEF_MARK in text else summarize_markdown(file.path, str(date), text)

        stamp = f"{file.size} {file.mtime_ns} {file.path} {date} {is_recorded}"
        return date, self._remember(file.path.rpartition("/")[2], stamp, summarize)

    def _remember(self, name: str, stamp: str, summarize: Callable[[], Summary]) -> Summary:
        name, inputs = f"history/{self.store.topic}/{name}", stamp.encode(errors="replace")
        summary: Summary = json.loads(self._cache.remember(name, inputs, lambda: json.dumps(summarize())))
        return summary

    @functools.cached_property
    def reported(self) -> list[Reported]:
        """The increments of all briefs, oldest first."""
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
        """The reports with this arXiv id, title or name."""
        return self._by_handle.get(handle) or self._by_handle.get(name_key(handle), [])

    def about(self, candidate: Candidate) -> list[Reported]:
        """The earlier reports of the same paper or event, oldest first."""
        found = [entry for handle in (candidate.key, *candidate.titles) for entry in self.find(handle)]
        found += [entry for item in candidate.items for key in item.reported_as for entry in self.find(key)]
        if candidate.arxiv_id:
            found += self.find(candidate.name or "")
            found = [entry for entry in found if entry.arxiv_id in (None, candidate.arxiv_id)]
        else:
            found += self._same_news(candidate)
        return sorted({id(entry): entry for entry in found}.values(), key=lambda entry: entry.date)

    def _same_news(self, candidate: Candidate) -> Iterator[Reported]:
        """A name links news to a paper only: two notes that start with one project's name are usually other news."""
        yield from (entry for entry in self.find(candidate.name or "") if entry.arxiv_id)
        for item in candidate.items:
            yield from self._by_handle.get(release_of(item.title), [])
            yield from (e for e in self._by_handle.get(page_of(item.url), []) if share_a_word(e.title, item.title))

    @functools.cached_property
    def quoted(self) -> dict[str, list[tuple[Reported, str]]]:
        """For each note's path, the reports that quoted it, each with the start of its quote."""
        found: dict[str, list[tuple[Reported, str]]] = {}
        for entry in self.reported:
            for path, quote in entry.quotes:
                found.setdefault(path, []).append((entry, quote))
        return found

    def named_otherwise(self, candidate: Candidate) -> list[Increment]:
        """The first write-ups, on other days, of its id under another title and of its title under another id."""
        if not candidate.arxiv_id:
            return []
        titles = set(map(name_key, candidate.titles))
        by_id = [entry for entry in self.find(candidate.arxiv_id)[:1] if entry.title_key not in titles]
        by_title = [entry for entry in self.find(candidate.title)[:1] if entry.arxiv_id != candidate.arxiv_id]
        return [self.increment(entry) for entry in (*by_id, *by_title) if entry.id and entry.date != str(self.today)]

    def increment(self, entry: Reported) -> Increment:
        increments = self.store.load(dt.date.fromisoformat(entry.date)).brief.increments
        return next(increment for increment in increments if increment.id == entry.id)

    def items_behind(self, entry: Reported) -> list[Item]:
        """The items that it was written from, as far as their notes still hold them."""
        readings = self.store.load(dt.date.fromisoformat(entry.date)).readings
        read = {(reading.path, reading.digest) for reading in readings if reading.key == entry.key}
        items = (item for path in sorted({path for path, _ in read}) for item in self._source(path).items)
        return [item for item in items if (item.path, item.digest) in read]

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

    @property
    def settled(self) -> set[str]:
        """The increments whose question a paper has closed."""
        return {id_ for _, summary in self._summaries for id_ in summary.get("settled", ())}

    @functools.cached_property
    def recent_readings(self) -> list[Reading]:
        """The readings of the latest runs up to today, the latest first."""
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
