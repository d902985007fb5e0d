"""What a fetch did, as records and as text."""

from collections.abc import Sequence
from typing import Literal

from predigest.models.base import Record
from predigest.text.markdown.inline import printable


class FeedReport(Record):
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
        return self.status not in ("incomplete", "failed")


def describe(report: FeedReport) -> str:
    parts: list[str] = [report.status] if report.status != "ok" else []
    if report.fetched:
        parts.append(_counts([report]))
    lines = [f"{report.source}: {', '.join(parts)}", report.reason, report.note and f"wrote {report.note}"]
    return "\n  ".join(printable(line) for line in lines if line)


def summarise(reports: Sequence[FeedReport], *, dry_run: bool) -> str:
    done = sum(report.is_done for report in reports)
    summary = (
        f"{done} of {len(reports)} {'source' if len(reports) == 1 else 'sources'} read in full, {_counts(reports)}"
    )
    return f"{summary} (dry run: nothing written)" if dry_run else summary


def _counts(reports: Sequence[FeedReport]) -> str:
    def total(field: str) -> int:
        return sum(getattr(report, field) for report in reports)

    others = [f"{total(field)} {field}" for field in ("duplicate", "older", "unreadable") if total(field)]
    return f"{total('fetched')} fetched = " + " + ".join([f"{total('new')} new", *others])
