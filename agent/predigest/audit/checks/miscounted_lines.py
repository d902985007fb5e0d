"""count-mismatch: a count against the serial numbers, members, parts or window on its own line."""

import re
from collections.abc import Iterator, Sequence

from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief
from predigest.audit.parsing.counts import Count
from predigest.audit.parsing.lists import inline_list, is_partial, members_of
from predigest.models.findings import Finding
from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.names import names_in
from predigest.verifier.findings import as_caution, side

_THROUGH = rf"(?:[-–~]|{lang.pattern('audit.count.through')})"
_RANGE = re.compile(rf"#?(?<![\d.:-])([0-9]{{2,6}}) ?{_THROUGH} ?#?([0-9]{{2,6}})(?![\d:-]|\.\d)")
_RANGES = rf"(?:{_RANGE.pattern}(?: ?(?:[,、/+]|{lang.pattern('audit.list.and')}) ?)?){{1,8}}"
_RANGES_BEFORE = re.compile(rf"{_RANGES} ?[(,:=]? ?{lang.pattern('audit.count.makes')}? ?$")
_RANGES_AFTER = re.compile(
    rf"[^0-9(:,;。]{{0,12}}[(:,] ?{lang.pattern('audit.count.serial')}?\.? ?{_RANGES}(?= ?(?:[);。.:]|, ?\D|$))"
)
_TIMES = re.compile(r"(?:[^\W\d][\w-]{0,24} ?(?:×| x) ?[0-9]{1,4}(?![\w.]\d)(?: ?[/,、+] ?)?){2,40}")
_COUNT_FIRST = rf"(?P<first>[0-9]{{1,4}}) ?(?!{lang.pattern('audit.count.overlapping')})[^\W\d][^0-9]{{0,28}}"
_COUNT_LAST = (
    rf"[^\W\d][^0-9]{{0,24}}?(?:[ :×]|(?<![A-Za-z-]))(?P<last>[0-9]{{1,4}}) ?{lang.pattern('audit.count.measure')}?"
)
_PART = re.compile(f"{_COUNT_FIRST}|{_COUNT_LAST}")
_NEARLY_ALL = 0.6
"""A list that is shorter than this share of its count gives examples."""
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


def miscounted_lines(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    for line, counts in brief.counts.items():
        for place, count in enumerate(counts):
            # "55 items in 3 files (…)" may break down either count, or their sum.
            near = [other.value for other in counts[max(place - 2, 0) : place + 1] if count.start - other.end < 16]
            for reason, size, is_exact in _sizes(line.own_words, count, counts[place + 1 : place + 20]):
                if size not in (*near, sum(near)):
                    said = side(line.own_words, None, count.start, count.end)
                    facts = {"said": said, "words": str(count.value), "expected": str(size)}
                    found = brief.finding("count-mismatch", reason, line, **facts)
                    yield found if is_exact else as_caution(found)


def _sizes(text: str, count: Count, later: Sequence[Count]) -> Iterator[tuple[str, int, bool]]:
    """Each way in which the line gives the count again: the reason, the size, and whether that is exact.

    Serial numbers and ids can be counted. Names and parts may be only some of them.
    """
    before, after = text[max(count.start - 120, 0) : count.start], text[count.end : count.end + 2000]
    members = members_of(after)
    if size := _in_ranges(before, after, count):
        yield "count-of-range", size, True
    if _are_all(members, count):
        yield "count-of-members", len(members), len(find_ids(inline_list(after))) == len(members)
    parts = _multiples(after, count, later) or _parts(members)
    if len(parts) > 1 and 0 < max(parts) <= count.value and sum(parts) >= _NEARLY_ALL * count.value:
        yield "count-of-parts", sum(parts), False


def _in_ranges(before: str, after: str, count: Count) -> int:
    """How many serial numbers the ranges beside the count hold, or 0."""
    match = _RANGES_BEFORE.search(before) or _RANGES_AFTER.match(after)
    ranges = [sorted(map(int, ends)) for ends in _RANGE.findall(match[0])] if match else []
    if any(_may_be_dates(*ends) for ends in ranges):
        return 0
    size = sum(last - first + 1 for first, last in ranges)
    return size if _NEARLY_ALL * size <= count.value else 0


def _may_be_dates(first: int, last: int) -> bool:
    return first <= 12 or last <= 31 or 1990 < first < 2040


def _are_all(members: Sequence[str], count: Count) -> bool:
    """Whether they are what is counted: an id each, or names and nearly as many as the count."""
    if members and all(len(find_ids(member)) == 1 for member in members):
        return True
    if count.counted == "files" or not count.value or len(members) < max(2, _NEARLY_ALL * count.value):
        return False
    return all(find_ids(member) or names_in(f"({member})") == [member] for member in members)


def _multiples(after: str, count: Count, later: Sequence[Count]) -> list[int]:
    """The numbers of "agent×4 / rag×3", which belongs to the last count before it that is not zero."""
    start = _TIMES.search(after, 0, 200)
    if start is None or any(other.value and other.start < count.end + start.start() for other in later):
        return []
    run = _TIMES.match(after, start.start()) or start
    if is_partial(after[max(run.start() - 8, 0) : run.end() + 4]):
        return []
    return _parts(members_of(f"({run[0]})"))


def _parts(members: Sequence[str]) -> list[int]:
    """The numbers of "radar 4, blogs 3" or "4 radars, 3 blogs", if every member has one."""
    matches = list(filter(None, map(_PART.fullmatch, members)))
    return [int(match["first"] or match["last"]) for match in matches] if len(matches) == len(members) else []
