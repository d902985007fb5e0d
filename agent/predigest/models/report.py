"""What `report` returns."""

from pathlib import Path

from predigest.models.base import Record


class Report(Record):
    index: Path
    """The page to open first."""
    briefs: int
    """How many briefs got a page."""
    problems: tuple[str, ...] = ()
    """The records and documents that could not be read. The other pages were written."""
