"""count-mismatch: a window against the hours that it is said to last."""

from collections.abc import Iterator

from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief
from predigest.models.findings import Finding

_LEEWAY = 1
"""In hours. It allows for rounding, or for a change of the clocks."""


def miscounted_hours(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    window = brief.header.window
    if window is None or window.hours is None or not window.has_times:
        return
    hours = round((window.until - window.since).total_seconds() / 3600, 1)
    if abs(window.hours - hours) > _LEEWAY:
        span = f"{window.since:%F %H:%M} → {window.until:%F %H:%M}"
        facts = {"words": f"{window.hours:g}", "expected": f"{hours:g}", "name": span}
        yield brief.finding("count-mismatch", "count-of-hours", window.line, **facts)
