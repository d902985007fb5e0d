"""Which files and items the earlier runs of a topic have read."""

import datetime as dt
import functools
from collections.abc import Sequence

from predigest.history.store import Store
from predigest.history.summaries import Summary, Unsettled
from predigest.models.increments import BUILT_IN
from predigest.models.records import ReaderKey


class ReadBefore:
    """Files and items are known by their digests."""

    def __init__(self, store: Store, summaries: Sequence[tuple[dt.date, Summary]]) -> None:
        self._store = store
        self._summaries = summaries

    @functools.cached_property
    def files(self) -> dict[str, dt.date]:
        """Each file that was read to its end, with the day of the latest run that did."""
        return {digest: date for date, summary in self._summaries for digest in summary.get("files", "").split()}

    @functools.cached_property
    def left(self) -> set[str]:
        """The older files and items that the first run passed over."""
        return {digest for _, summary in self._summaries for digest in summary.get("left", "").split()}

    @functools.cached_property
    def unsettled(self) -> list[Unsettled]:
        return [Unsettled(*row) for _, summary in self._summaries for row in summary.get("unsettled", ())]

    @functools.cached_property
    def unsettled_keys(self) -> set[str]:
        return {item.key for item in self.unsettled}

    @functools.cached_property
    def items(self) -> set[str]:
        """Every item that a run has met, whatever became of it."""
        done = " ".join(digests for _, digests in self._done).split()
        return {*done, *self.left, *(item.digest for item in self.unsettled)}

    def settled(self, reader: ReaderKey, *, by_anyone: bool) -> set[str]:
        """The items that this reader need not read. The built-in reader never redoes another's work."""
        digests: set[str] = set()
        for key, joined in self._done:
            criteria, _, name = key.partition(" ")
            if by_anyone or (criteria == reader.criteria and reader.name in (name, BUILT_IN)):
                digests.update(joined.split())
        for item in self.unsettled:
            if reader.name == BUILT_IN or (item.state, item.reader, item.prompts) == ("failed", *reader[:2]):
                digests.add(item.digest)
        return digests

    def is_file_settled(self, path: str, digest: str, settled: set[str]) -> bool:
        """Whether a run read the file as it is now, and all the items that it found there are settled."""
        if digest not in self.files:
            return False
        readings = self._store.load(self.files[digest]).readings
        return all(reading.digest in settled for reading in readings if reading.path == path)

    @property
    def _done(self) -> list[tuple[str, str]]:
        return [row for _, summary in self._summaries for row in summary.get("done", {}).items()]
