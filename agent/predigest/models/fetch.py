"""What `fetch` returns."""

from typing import Literal

from predigest.models.base import Record


class FetchResult(Record):
    """What one feed, arXiv category or query gave."""

    source: str
    status: Literal["ok", "unchanged", "empty", "incomplete", "failed"]
    fetched: int = 0
    """The sum of the next four."""
    new: int = 0
    duplicate: int = 0
    older: int = 0
    unreadable: int = 0
    note: str | None = None
    """The file that holds the new entries."""
    reason: str | None = None

    @property
    def is_done(self) -> bool:
        """Whether the source was read in full."""
        return self.status not in ("incomplete", "failed")
