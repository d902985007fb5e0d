"""outside-window: a cited note is stamped after the window that the brief states."""

import datetime as dt
from collections.abc import Iterator

from predigest.audit import wording
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.dates import find_stamp
from predigest.text.language import Phrase

_LATE = Phrase(
    "{name} is stamped {stamp}, and the window ends at {until:%F %H:%M} (line {at})",
    "{name} 的时间戳是 {stamp}，而窗口止于 {until:%F %H:%M}（第 {at} 行）",
)


def late_notes(brief: Subject) -> Iterator[Finding]:
    """Each note once, where it is first cited."""
    window, seen = brief.window, {brief.around.file.name}
    for citation in brief.citations if window else ():
        stamp, line = find_stamp(citation.file_name), citation.line
        is_left_out = any(wording.LEFT_OUT.search(part.text[:300]) for part in (line, *line.headings[-1:]))
        # A stamp with a zone of its own is not in the brief's clock time.
        if not window or not stamp or citation.file_name in seen or is_left_out or (stamp.time and stamp.time.tzinfo):
            continue
        seen.add(citation.file_name)
        start = dt.datetime.combine(stamp.date, stamp.time or dt.time())
        if start > window.until or (start == window.until and stamp.time is None and not window.has_times):
            fields = {"stamp": f"{start:%F %H:%M}" if stamp.time else stamp.date, "until": window.until}
            yield brief.fault("outside-window", _LATE, line, name=citation.file_name, at=window.line.number, **fields)
