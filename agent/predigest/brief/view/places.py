"""How a brief points at a note, or at a section, line or entry of the living document."""

import re
import string
from collections.abc import Sequence
from typing import NamedTuple

from predigest.messages import Words
from predigest.models.brief import Brief
from predigest.models.document import label_of
from predigest.models.findings import Evidence
from predigest.models.increments import BUILT_IN, Increment
from predigest.text.markdown.inline import plain
from predigest.text.markdown.tables import cells_of
from predigest.text.names import short_name

LISTED_ROWS = 12
"""Of a list that can grow long. The rest is counted."""
NO_SECTION = "—"

_ENTRY_CHARACTERS = 90
_TAG_IN_FRONT = re.compile(r"^[^\w\[]*(?:\[[^\]]{1,40}\]\s*(?=\w))?")
_ASCII_WORD = string.ascii_letters + string.digits + string.punctuation


class Placed(NamedTuple):
    """What is said of a folder, a file or a place in one."""

    place: str
    text: str


def document_paths(brief: Brief) -> tuple[str, ...]:
    return brief.document.path, *brief.document.other_paths


def in_document(brief: Brief, path: str | None, line: int | None, section: str | None = None) -> str:
    """A line of the document after its section, with its file where the document has several."""
    place = f"{path}:{line}" if path and brief.document.other_paths else f"L{line}"
    return f"{section} {place}" if section else place


def document_lines(brief: Brief, lines: Sequence[Evidence], words: Words) -> str:
    if not lines or brief.document.other_paths:
        return words.listed(f"{line.path}:{line.line}" for line in lines)
    return words.say("brief.document-lines", lines=", ".join(str(line.line) for line in lines))


def sections_of(brief: Brief, words: Words) -> tuple[str, ...]:
    """The increments' best sections in the document's order, then the new ones, then `NO_SECTION`."""

    def order(increment: Increment) -> tuple[int, int]:
        if increment.new_section:
            return 1, 0
        return (0, increment.sections[0].line) if increment.sections else (2, 0)

    return tuple(dict.fromkeys(best_section(increment, words) for increment in sorted(brief.increments, key=order)))


def best_section(increment: Increment, words: Words) -> str:
    if increment.new_section:
        return words.say("brief.new-section", heading=increment.new_section)
    return label_of(increment.sections[0]) if increment.sections else NO_SECTION


def likely_sections(brief: Brief, increment: Increment, words: Words) -> str:
    # A runner-up of the built-in reader's that shares one word with the item is chance.
    likely = [place for place in increment.sections[1:] if increment.reader != BUILT_IN or len(place.terms) > 1]
    sections = words.clauses(
        label_of(place) + words.aside(place.path if brief.document.other_paths else None)
        for place in (*increment.sections[:1], *likely)
    )
    if not increment.new_section:
        return sections or words.say("brief.no-section")
    others = sections and words.say("brief.new-section-or", sections=sections)
    return words.clauses([best_section(increment, words), others])


def entry_text(entry: Evidence, words: Words) -> str:
    """Enough of a document's entry to recognise it, cut at a word. Of a table row, its name and fullest cell."""
    cells = [cell for cell in map(plain, cells_of(entry.quote)) if any(map(str.isalpha, cell))] or [""]
    first, fullest = cells[0], max(cells, key=len)
    name = first if short_name(first) == first and first not in fullest else None
    text = words.labelled(name, _TAG_IN_FRONT.sub("", fullest))
    if len(text) > _ENTRY_CHARACTERS:
        text = text[:_ENTRY_CHARACTERS].rstrip(_ASCII_WORD).rstrip() + "…"
    return words.quoted(text)
