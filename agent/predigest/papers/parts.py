"""From the headings, paragraphs and tables of a paper in HTML or Markdown to its passages."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.models.errors import SourceError
from predigest.models.papers import FullText, PaperPassage
from predigest.papers.grid import Row, passages_of
from predigest.text import lang
from predigest.text.ids import ArxivId
from predigest.text.markdown.marks import NUMBER

_LONGEST_HEADING = 200
LONGEST_CAPTION = 2000
_MOST_CHARACTERS = 20_000_000
"""Each row repeats its header and caption, so a small file can make a great deal of text."""


class Heading(NamedTuple):
    text: str


class Paragraph(NamedTuple):
    text: str
    line: int | None = None


class Table(NamedTuple):
    rows: list[Row]
    caption: str = ""


Part = Heading | Paragraph | Table


def full_text_of(parts: Sequence[Part], title: str, own: ArxivId | None) -> FullText:
    """Raises SourceError if there is no text, or too much."""
    passages, size = [], 0
    for passage in _passages(list(_without_references(parts)), title):
        size += len(passage.text) + len(passage.caption) + len(passage.header or "") + len(passage.section or "")
        if size > _MOST_CHARACTERS:
            raise SourceError("holds far more text than a paper does")
        passages.append(passage)
    if not passages:
        raise SourceError("holds no text")
    return FullText(
        title=title,
        arxiv_id=own.id if own else None,
        version=own.version if own else None,
        abstract=_abstract(passages),
        passages=tuple(passages),
    )


def is_named(heading: str, key: str) -> bool:
    """Whether the heading, less its number, is an entry of that list of words."""
    number = NUMBER.match(heading)
    return bool(lang.cue(key).fullmatch(heading[number.end() if number else 0 :].strip(" .:：")))


def _without_references(parts: Sequence[Part]) -> Iterator[Part]:
    """The list ends at the next heading of any level, since appendices follow it at all levels."""
    is_listing = False
    for part in parts:
        if isinstance(part, Heading):
            is_listing = is_named(part.text, "paper.references")
        if not is_listing:
            yield part


def _passages(parts: Sequence[Part], title: str) -> Iterator[PaperPassage]:
    section = None
    captions = _captions_beside(parts)
    for n, part in enumerate(parts):
        if isinstance(part, Heading):
            section = part.text[:_LONGEST_HEADING] if part.text not in ("", title) else None
        elif isinstance(part, Table):
            yield from passages_of(part.rows, section, (part.caption or captions.get(n, ""))[:LONGEST_CAPTION])
        elif any(map(str.isalnum, part.text)):
            yield PaperPassage(text=part.text, section=section, line=part.line)


def _captions_beside(parts: Sequence[Part]) -> dict[int, str]:
    """For each table's index, the paragraph above or else below it that opens with "Table 3"."""
    opening = re.compile(rf"{lang.pattern('paper.table')} ?[A-Z]?\.?[0-9IVX]++(?! (?-i:[a-z]))", re.IGNORECASE)
    free = {n: part.text for n, part in enumerate(parts) if isinstance(part, Paragraph) and opening.match(part.text)}
    tables = (n for n, part in enumerate(parts) if isinstance(part, Table))
    return {n: free.pop(n - 1, "") or free.pop(n + 1, "") for n in tables}


def _abstract(passages: Sequence[PaperPassage]) -> str:
    """The section of that name, or else the paragraph that opens with the word."""
    prose = [passage for passage in passages if passage.header is None]
    sections = {name for name in {passage.section for passage in prose} if name and is_named(name, "paper.abstract")}
    opening = re.compile(rf"{lang.pattern('paper.abstract')} ?[:：.—–-] ?", re.IGNORECASE)
    labelled = (passage.text[label.end() :] for passage in prose if (label := opening.match(passage.text)))
    return " ".join(passage.text for passage in prose if passage.section in sections) or next(labelled, "")
