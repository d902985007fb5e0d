"""count-mismatch: a count against the ids, names, ranges or parts on its own line, and a window against its hours."""

import re
from collections.abc import Iterator

from predigest.audit import wording
from predigest.audit.counts import Count, counts_in
from predigest.audit.lines import REMARK, Line
from predigest.audit.lists import listing_at
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.ids import find_ids
from predigest.text.names import names_in
from predigest.verifier.findings import as_caution, side

_STATED_HOURS = re.compile(r"[^0-9]{0,24}([0-9]{1,4}(?:\.[0-9])?) ?(?:h\b|hours?|hrs?|个?小时)", re.ASCII)

_SEPARATOR = re.compile(r" ?([,、/+;]) ?(?:and )?| and | - ")
_RANGE = r"#?(?<![\d.:-])([0-9]{2,6}) ?(?:[-–~至到]|to|through) ?#?([0-9]{2,6})(?![\d:-]|\.\d)"
_RANGES = rf"(?:{_RANGE}(?: ?(?:[,、/+和与]|and) ?)?){{1,8}}"
_RANGES_BEFORE = re.compile(rf"{_RANGES} ?[(,:=]? ?(?:共计?|合计|are|is|makes)? ?$")
_RANGES_AFTER = re.compile(rf"[^0-9(:,;。]{{0,12}}[(:,] ?(?:[a-z. ]{{0,10}}|编号 ?){_RANGES}(?= ?(?:[);。.:]|, ?\D|$))")
_TIMES = re.compile(r"(?:[^\W\d][\w-]{0,24} ?(?:×| x) ?[0-9]{1,4}(?![\w.]\d)(?: ?[/,、+] ?)?){2,40}")
_COUNT_FIRST = r"(?P<first>[0-9]{1,4}) ?(?! |with(?! no)|ha[sv]|[含有带])[^\W\d][^0-9]{0,28}"
_COUNT_LAST = r"[^\W\d][^0-9]{0,24}?(?:[ :×]|(?<![A-Za-z-]))(?P<last>[0-9]{1,4}) ?[件条张篇个份项]?"
_PART = re.compile(f"{_COUNT_FIRST}|{_COUNT_LAST}")
_NEARLY_ALL = 0.6
"""A shorter list gives examples."""


def miscounted_parts(brief: Subject) -> Iterator[Finding]:
    for line in brief.lines:
        if line.number not in brief.entry_lines and not line.is_entry_heading:
            yield from _line(brief, line)
    window = brief.window
    if window and window.has_times and (stated := _STATED_HOURS.match(window.rest)):
        hours = round((window.until - window.since).total_seconds() / 3600, 1)
        # An hour allows for rounding, or for a change of the clocks.
        if abs(float(stated[1]) - hours) > 1:
            span = f"{window.since:%F %H:%M} → {window.until:%F %H:%M}"
            facts = {"words": stated[1], "expected": f"{hours:g}", "name": span}
            yield brief.fault("count-mismatch", "count-of-hours", window.line, **facts)


def _line(brief: Subject, line: Line) -> Iterator[Finding]:
    text = line.own_words
    counts = list(counts_in(text))
    for place, count in enumerate(counts):
        # "55 items in 3 files (…)" may break down either count, or their sum.
        near = [other.value for other in counts[max(place - 2, 0) : place + 1] if count.start - other.end < 16]
        following = text[count.end : count.end + 2000]
        sizes = {
            "count-of-range": _in_ranges(text[max(count.start - 120, 0) : count.start], following, count),
            "count-of-members": _listed(following, count),
            "count-of-parts": _parts(
                following, count, [other for other in counts[place + 1 : place + 20] if other.value]
            ),
        }
        for reason, size in sizes.items():
            if size and size not in (*near, sum(near)):
                said = side(text, None, count.start, count.end)
                found = brief.fault(
                    "count-mismatch", reason, line, said=said, words=str(count.value), expected=str(size)
                )
                # Serial numbers and ids can be counted; names and parts may be only some of them.
                is_exact = reason == "count-of-range" or len(find_ids(listing_at(following, 0))) == size
                yield found if is_exact else as_caution(found)


def _in_ranges(before: str, after: str, count: Count) -> int | None:
    """Serial numbers, such as those of cards. Two digits each way may be a date."""
    match = _RANGES_BEFORE.search(before) or _RANGES_AFTER.match(after)
    ranges = [(int(first), int(last)) for first, last in re.findall(_RANGE, match[0])] if match else []
    if not ranges or any(max(ends) < 32 or 1990 < min(ends) < 2040 or min(ends) < 13 for ends in ranges):
        return None
    size = sum(abs(last - first) + 1 for first, last in ranges)
    return size if _NEARLY_ALL * size <= count.value else None


def _elements(after: str) -> list[str]:
    """What is listed right after the count, if the list is whole and has one kind of separator."""
    listing = listing_at(after, 0)
    text = REMARK.sub("", listing)
    if (
        wording.PARTIAL.search(after.partition(listing)[0] + text if listing else "")
        or len(set(_SEPARATOR.findall(text)) - {""}) > 1
    ):
        return []
    return [element.strip(" -") for element in _SEPARATOR.split(text)[::2] if element.strip(" -")]


def _listed(after: str, count: Count) -> int | None:
    elements = _elements(after)
    ids = [find_ids(element) for element in elements]
    if elements and all(len(found) == 1 for found in ids):
        return len(elements)
    are_names = all(
        found or names_in(f"({element})") == [element] for element, found in zip(elements, ids, strict=True)
    )
    is_most = len(elements) > 1 and len(elements) >= _NEARLY_ALL * count.value
    return len(elements) if are_names and is_most and count.counted != "files" and count.value else None


def _parts(after: str, count: Count, later: list[Count]) -> int | None:
    """ "agent×4 / rag×3" belongs to the last count before it; other parts follow theirs directly."""
    times = _TIMES.search(after, 0, 200)
    if times and not any(other.start - count.end < times.start() for other in later):
        whole = _TIMES.match(after, times.start()) or times
        parts = [int(number) for number in re.findall(r"[×x] ?([0-9]+)", whole[0])]
        is_open = wording.PARTIAL.search(after, max(times.start() - 8, 0), whole.end() + 4)
    else:
        matches = [_PART.fullmatch(element) for element in _elements(after)]
        parts = [int(match["first"] or match["last"]) for match in matches if match] if all(matches) else []
        is_open = None
    is_most = len(parts) > 1 and max(parts) <= count.value and sum(parts) >= _NEARLY_ALL * count.value
    return sum(parts) if is_most and not is_open else None
