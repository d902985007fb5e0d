"""outside-window: a cited note is stamped after the window that the brief states."""

from collections.abc import Iterable, Iterator

from predigest.audit.context import Context
from predigest.audit.parsing import Line, ParsedBrief
from predigest.audit.parsing.citations import Citation
from predigest.audit.parsing.header import StatedWindow, clock_time
from predigest.models.findings import Finding
from predigest.text import lang
from predigest.text.dates import Stamp


def late_notes(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """The late notes that the brief does not say it left out."""
    if window := brief.header.window:
        used = [citation for citation in brief.citations if not _is_left_out(citation.line)]
        yield from stamped_after(window, used, brief, context)


def _is_left_out(line: Line) -> bool:
    return any(lang.cue("audit.left_out").search(part.text[:300]) for part in (line, *line.headings[-1:]))


def stamped_after(
    window: StatedWindow, citations: Iterable[Citation], brief: ParsedBrief, context: Context
) -> Iterator[Finding]:
    """A finding for each late note, where it is first cited."""
    seen = {context.file.name}
    for citation in citations:
        name, stamp = citation.file_name, citation.stamp
        if name not in seen and stamp and _is_late(stamp, window):
            seen.add(name)
            stamped = f"{clock_time(stamp):%F %H:%M}" if stamp.time else str(stamp.date)
            until = f"{window.until:%F %H:%M}"
            yield brief.finding("outside-window", "late-note", citation.line, name=name, words=stamped, expected=until)


def _is_late(stamp: Stamp, window: StatedWindow) -> bool:
    """A stamp with a zone of its own is not in the brief's clock time, and is never held against it."""
    if stamp.time is None and not window.has_times:
        return clock_time(stamp) >= window.until
    return clock_time(stamp) > window.until and not (stamp.time and stamp.time.tzinfo)
