"""Where an entry's title stands among its characters."""

import re

from predigest.filing.form.dates import find_date, find_preprint, find_venue
from predigest.filing.form.markup import Span, without_markup
from predigest.filing.form.neighbours import Written
from predigest.filing.form.people import authors_in
from predigest.text import lang
from predigest.workspace.document.runs import TITLE_WORDS, word_count

_EDGE = 12
"""Where a title was tidied in the middle, this many letters at each end still find it."""
_PIECE_END = re.compile(r"(?<![A-Z])(?<!vs)[.。]\s|(?<=[?!])\s|[,，;|]\s?|\s[-–—]\s|\s?[(（\[]")
_YEAR_AFTER = re.compile(r",? \(?(?:19|20)[0-9]{2}[a-z]?(?:, \w+)?\)?[.:]? $")
_MARKUP = re.compile(r"\]\(|\*\*|</\w+>")


def title_spans(entry: Written) -> list[Span]:
    """One span, or two where markup parts the name from the rest of the title. None if it is not found."""
    shown = without_markup(entry.text)
    span = _find(_without_citation(entry), shown)
    if not span:
        return []
    start, end = span = span[0], _before_citation(entry, shown, *span)
    if not (mark := _MARKUP.search(entry.text, start, end)):
        return [span]
    head_end = len(entry.text[: mark.start()].rstrip(" :："))
    rest = re.compile(r"[^\W_]").search(shown, mark.start(), end)
    if not rest or _MARKUP.search(entry.text, rest.start(), end) or not set(shown[head_end : rest.start()]) - set("*"):
        return []
    return [(start, head_end), (rest.start(), end)]


def _before_citation(entry: Written, shown: str, start: int, end: int) -> int:
    """Where the title ends, if only the end of its italics or the start of code parts it from a venue."""
    marks = re.compile(r"[*_]+ +[*_`]*| +[*_`]+").finditer(shown, start, end)
    return next((mark.start() for mark in marks if _is_citation(shown[mark.end() : end], entry.month)), end)


def _without_citation(entry: Written) -> str:
    """The title without the authors before it, and the authors, venue and date after it, where no markup parts them."""
    title = entry.title
    for stop in reversed(list(re.finditer(r"(?:[.)]|(?<=al\.)[,:]) ", title))):
        if _are_authors(_YEAR_AFTER.sub("", title[: stop.end()])) and word_count(title[stop.end() :]) >= TITLE_WORDS:
            title = title[stop.end() :]
            break
    for stop in _PIECE_END.finditer(title):
        rest = title[stop.end() :]
        # After a comma, "Memory, Planning, and Tool Use" looks like names.
        is_title = stop[0].strip() == "," and _authors_end(rest) and not lang.cue("authors.others").search(rest)
        if word_count(title[: stop.start()]) >= 2 and _is_citation(rest, entry.month) and not is_title:
            return title[: stop.start()]
    return title


def _are_authors(text: str) -> bool:
    """Whether it is nothing but several names. A title in capitals looks like a single one."""
    return _authors_end(text) >= len(text.rstrip(" .:,")) > 0


def _authors_end(text: str) -> int:
    """Where the several names end that it opens with, or 0."""
    found = authors_in(text)
    return found.end if found and not found.start and (found.authors.is_cut or "," in text[: found.end]) else 0


def _is_citation(text: str, month: tuple[int, ...]) -> bool:
    """Whether it opens with a venue, a date or authors."""
    found = (find(text.removeprefix("In "), month) for find in (find_preprint, find_venue, find_date))
    if any(each and each.start == 0 for each in found) or lang.cue("venues.before").match(text):
        return True
    end = _authors_end(text)
    return end > 0 and not text[end:].strip()[:1].islower()


def _find(title: str, shown: str) -> Span | None:
    offsets = [n for n, character in enumerate(shown) if character.isalnum()]
    letters = "".join(shown[n].lower()[0] for n in offsets)
    key = "".join(character.lower()[0] for character in title if character.isalnum())
    first = letters.find(key)
    last = first + len(key)
    if first < 0 and len(key) > 2 * _EDGE and (first := letters.find(key[:_EDGE])) >= 0:
        last = letters.find(key[-_EDGE:], first) + _EDGE
    if not key or first < 0 or last < first + _EDGE * (len(key) > 2 * _EDGE):
        return None
    return _with_signs(title, shown, offsets[first], offsets[last - 1] + 1)


def _with_signs(title: str, shown: str, start: int, end: int) -> Span:
    """The signs at its ends, such as a question mark or a closing bracket, are the title's too."""
    before, after = ("".join(re.findall(signs, title)) for signs in (r"^\W+", r"\W+$"))
    if before + after in ("《》", "“”", '""'):
        return start, end
    return start - len(before) * shown.endswith(before, 0, start), end + len(after) * shown.startswith(after, end)
