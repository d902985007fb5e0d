"""How a brief points at a note, a line of the living document, or one of its entries."""

import re
import string
from collections.abc import Sequence
from typing import NamedTuple

from predigest.messages import Words
from predigest.models.brief import Brief
from predigest.models.findings import Evidence
from predigest.text.markdown.inline import plain
from predigest.text.markdown.tables import cells_of
from predigest.text.names import short_name

LISTED_ROWS = 12
"""Of a list that can grow long. The rest is counted."""

_ENTRY_CHARACTERS = 90
_TAG_IN_FRONT = re.compile(r"^[^\w\[]*(?:\[[^\]]{1,40}\]\s*(?=\w))?")
_ASCII_WORD = string.ascii_letters + string.digits + string.punctuation


class Placed(NamedTuple):
    """What is said of a folder, a file or one of its lines."""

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


def entry_text(entry: Evidence, words: Words) -> str:
    """Enough of a document's entry to recognise it, cut at a word. Of a table row, its name and fullest cell."""
    cells = [cell for cell in map(plain, cells_of(entry.quote)) if any(map(str.isalpha, cell))] or [""]
    first, fullest = cells[0], max(cells, key=len)
    name = first if short_name(first) == first and first not in fullest else None
    text = words.labelled(name, _TAG_IN_FRONT.sub("", fullest))
    if len(text) > _ENTRY_CHARACTERS:
        text = text[:_ENTRY_CHARACTERS].rstrip(_ASCII_WORD).rstrip() + "…"
    return words.quoted(text)
