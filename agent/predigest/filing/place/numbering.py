"""The numbers of a list's entries, or of a table's first column."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from predigest.filing.diff import Splice
from predigest.filing.place.page import Listed, Page, Run

_MARKER = re.compile(r"[\s>]*+([0-9]{1,4})(?:[.)]\s|、)")
_NUMBER = re.compile(
    r"(?:[\s>|#*\[(\\-]|<(?:tr|td|li|b|strong)\b[^<>]*>)*+([0-9]{1,3})(?=[.)、\]\\][^0-9]|\s*(?:\||</))"
)


def number_in(text: str) -> re.Match[str] | None:
    return _MARKER.match(text) or _NUMBER.match(text)


def step_of(page: Page, run: Run) -> int | None:
    """By how much the run's numbers rise from entry to entry: 1, -1, or 0 as in "1. 1. 1.". None if it has none."""
    found = [match for listed in run if (match := number_in(page.source(listed)))]
    if 2 * len(found) <= len(run):
        return None
    steps = [int(below[1]) - int(above[1]) for above, below in pairwise(found)] or [1]
    step = max((1, -1, 0), key=steps.count)
    is_counting = step != 0 and 2 * steps.count(step) > len(steps)
    return step if is_counting or _MARKER.match(found[0].string) else None


def with_number(text: str, number: int) -> str:
    return text if not (match := number_in(text)) else _renumbered(match, number)


def numbered(page: Page, run: Run, index: int, text: str) -> tuple[str, list[Splice]]:
    """The text of an entry that goes in at `index` with its number, and the new numbers of those that move up."""
    step = step_of(page, run)
    if step is None:
        return text, []
    if page.cites_by_number and step:
        return with_number(text, _free_number(page, run)), []
    lower, higher = (run[:index][::-1], run[index:]) if step >= 0 else (run[index:], run[:index][::-1])
    below, above = (_numbers(page, side)[:1] for side in (lower, higher))
    number = below[0] + abs(step) if below else above[0]
    moved = _beyond(page, higher[0] if higher else lower[0], step, includes_it=bool(higher)) if step else []
    return with_number(text, number), list(_shifted(page, moved, number, 1))


def keeps_its_numbers(page: Page, run: Run) -> bool:
    return page.cites_by_number and bool(step_of(page, run))


def _free_number(page: Page, run: Run) -> int:
    """The next one after the run's own, or after the whole file's if another run counts on from there."""
    own, every = max(_numbers(page, run)), _numbers(page, page.listed)
    return max(every) + 1 if len(set(every)) == len(every) else own + 1


def closed_up(page: Page, run: Run, listed: Listed) -> list[Splice]:
    """The new numbers of the entries that move down when this one goes."""
    step, numbers = step_of(page, run), _numbers(page, [listed])
    return (
        list(_shifted(page, _beyond(page, listed, step, includes_it=False), numbers[0] + 1, -1))
        if step and numbers
        else []
    )


def _numbers(page: Page, entries: Sequence[Listed]) -> list[int]:
    return [int(match[1]) for listed in entries if (match := number_in(page.source(listed)))]


def _beyond(page: Page, listed: Listed, step: int, *, includes_it: bool) -> list[Listed]:
    """The file's entries from this one on, in the direction of the count. It may run on from section to section."""
    entries = page.listed[::step]
    return entries[entries.index(listed) + (not includes_it) :]


def _shifted(page: Page, entries: Sequence[Listed], number: int, by: int) -> Iterator[Splice]:
    """Moves the entries that count on from `number` without a break."""
    for expected, listed in enumerate(entries, number):
        match = number_in(page.source(listed))
        if not match or int(match[1]) != expected:
            return
        start, new = page.start_of(listed.first), _renumbered(match, expected + by)
        # Only a longer number changes more than itself.
        end = len(match.string) if len(new) > len(match.string) + 1 else match.end(1)
        yield Splice(start + match.start(1), start + end, new[match.start(1) : end + len(new) - len(match.string)])


def _renumbered(match: re.Match[str], number: int) -> str:
    """Lines below a list's number must be indented past it, to stay in its entry."""
    text, old = match.string, match[1]
    new = str(number).zfill(len(old) if old.startswith("0") else 0)
    rest = text[match.end(1) :]
    if match.re is _MARKER and len(new) > len(old):
        width = match.end() + len(new) - len(old)
        rest = re.sub(r"\n +(?=\S)", lambda indent: indent[0].ljust(width + 1), rest)
    return text[: match.start(1)] + new + rest
