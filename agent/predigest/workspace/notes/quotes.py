"""An item's sentences: each a verbatim slice of its file, with the text that an editor reads."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from predigest.models.notes import Item, Passage, Sentence
from predigest.text import lang
from predigest.text.markdown.inline import plain
from predigest.text.markdown.links import links_in
from predigest.text.markdown.tables import cells_of, table_of
from predigest.text.sentences import split_sentences
from predigest.workspace.notes.fields import TABLE
from predigest.workspace.notes.labels import Field, field_of, split_label
from predigest.workspace.notes.titles import has_words, only_points, without_ids

SUBHEADING = "sub-heading"
"""The label of a passage that only heads a part of a write-up."""

_ANNOUNCEMENT = re.compile(r"arXiv:\S{1,30}\s+Announce Type:\s*[\w-]+\s*", re.IGNORECASE)
_SEPARATORS = " -—·|"
_SHORT_VALUE = 30


def sentences_of(item: Item, *, remarks: bool = False) -> list[Sentence]:
    """What the item says of the paper or news. With `remarks`, also its author's sub-headings and comments."""
    said = tuple(passage for passage in item.passages if passage.label != SUBHEADING)
    passages = (*item.passages, *item.remarks) if remarks else said
    return [sentence for passage in passages for sentence in _sentences(item.path, passage)]


def title_sentence(item: Item) -> Sentence:
    return Sentence(path=item.path, line=item.heading.line, quote=item.heading.text, text=item.title, label="title")


def _sentences(path: str, passage: Passage) -> Iterator[Sentence]:
    if passage.label == TABLE and not passage.is_unescaped:
        yield from _rows(path, passage)
        return
    text, label, line, seen = passage.text, passage.label, passage.line, 0
    announcement = _ANNOUNCEMENT.match(text)
    offset = announcement.end() if announcement else 0
    for start, end in split_sentences(text[offset:]):
        start, end = start + offset, end + offset
        lead_in, value = split_label(text[start:end])
        if field_of(lead_in) is Field.CONTENT:
            label, start = lead_in, end - len(text[start + value : end].lstrip())
        quote = text[start:end]
        line, seen = line + (0 if passage.is_unescaped else text.count("\n", seen, start)), start
        if read := _as_read(quote, passage):
            yield Sentence(path=path, line=line, quote=quote, text=read, label=label)


def _as_read(quote: str, passage: Passage) -> str:
    """The quote as plain text, or nothing if it only holds links and ids."""
    if quote.startswith("|"):
        return " · ".join(filter(None, map(plain, cells_of(quote))))
    quote = _without_last_address(_without_last_pointer(quote))
    text = plain(quote).rstrip(" :：")
    if _is_bare_value(passage):
        # "2.1×" means nothing without its column.
        return f"{passage.label}: {text}" if text else ""
    return text if has_words(quote) or any(map(str.isdigit, without_ids(text))) else ""


def _without_last_pointer(quote: str) -> str:
    """Without a closing link that only points, such as "[PDF](…)"."""
    for link in links_in(quote)[-1:] if quote.endswith(")") else ():
        if link.end == len(quote) and (link.target.startswith("#") or only_points(link.text)):
            return quote[: link.start].rstrip(_SEPARATORS)
    return quote


def _without_last_address(quote: str) -> str:
    """Without an address that is only appended. "Code is at https://…" needs its own."""
    before, _, last = quote.rpartition(" ")
    if not before or not last.isascii() or not last.startswith(("http://", "https://")):
        return quote
    is_needed = before.endswith((":", "：")) or lang.cue("sentences.before_address").search(before[-20:])
    return quote if is_needed else before.rstrip(_SEPARATORS)


def _is_bare_value(passage: Passage) -> bool:
    if passage.label in ("", SUBHEADING) or field_of(passage.label) not in (None, Field.DATE):
        return False
    return len(passage.text.encode()) <= _SHORT_VALUE and len(passage.text.split()) <= 3


def _rows(path: str, passage: Passage) -> Iterator[Sentence]:
    """Each row as one sentence, with every cell after its column's name."""
    table = table_of(passage.text, passage.line)
    header = list(map(plain, table.header))
    for row in table.rows:
        cells = zip_longest(header, map(plain, row.cells), fillvalue="")
        if text := "; ".join(f"{column}: {cell}" if column else cell for column, cell in cells if cell):
            yield Sentence(path=path, line=row.line, quote=row.text, text=text, label=TABLE)
