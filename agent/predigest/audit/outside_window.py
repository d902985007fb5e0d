"""outside-window: a cited note is stamped after the window that the brief states."""

import datetime as dt
from collections.abc import Iterator, Sequence

from predigest.audit import wording
from predigest.audit.citations import Citation
from predigest.audit.header import StatedWindow
from predigest.audit.lines import Line
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.dates import find_stamp


def late_notes(brief: Subject) -> Iterator[Finding]:
    """But for those that the brief says it left out."""

    def is_left_out(line: Line) -> bool:
        return any(wording.LEFT_OUT.search(part.text[:300]) for part in (line, *line.headings[-1:]))

    return stamped_after(brief, brief.window, [cited for cited in brief.citations if not is_left_out(cited.line)])


def stamped_after(brief: Subject, window: StatedWindow | None, citations: Sequence[Citation]) -> Iterator[Finding]:
    """Each note once, where it is first cited."""
    seen = {brief.around.file.name}
    for citation in citations:
        stamp, name = find_stamp(citation.file_name), citation.file_name
        # A stamp with a zone of its own is not in the brief's clock time.
        if not window or not stamp or name in seen or (stamp.time and stamp.time.tzinfo):
            continue
        seen.add(name)
        start = dt.datetime.combine(stamp.date, stamp.time or dt.time())
        if start > window.until or (start == window.until and stamp.time is None and not window.has_times):
            times = {
                "words": f"{start:%F %H:%M}" if stamp.time else f"{stamp.date}",
                "expected": f"{window.until:%F %H:%M}",
            }
            yield brief.fault("outside-window", "late-note", citation.line, name=name, **times)
