"""An item's sentences: each a verbatim slice of its file, with the text that an editor reads."""

import re
from collections.abc import Iterator

from predigest.models.notes import Item, Passage, Sentence
from predigest.text.markdown.inline import LINK, plain
from predigest.text.sentences import split_sentences
from predigest.workspace.notes.fields import TABLE
from predigest.workspace.notes.labels import Field, field_of, split_label
from predigest.workspace.notes.tables import cells_of, table_of
from predigest.workspace.notes.titles import has_words, is_pointer, without_ids

_ANNOUNCEMENT = re.compile(r"arXiv:\S{1,30}\s+Announce Type:\s*[\w-]+\s*", re.IGNORECASE)
_LAST_ADDRESS = re.compile(r"(?<!\b(?:at|in|on))(?<!see)(?<!from)(?<![:：见于在]) https?://[!-~]+$")
"""An address that is only appended. "Code is at https://…" needs its own."""
_SHORT_VALUE = 30


def sentences_of(item: Item, *, remarks: bool = False) -> list[Sentence]:
    """What the item says of its subject, and with `remarks` what its author adds too."""
    passages = (*item.passages, *item.remarks) if remarks else item.passages
    return [sentence for passage in passages for sentence in _sentences(item.path, passage)]


def title_sentence(item: Item) -> Sentence:
    return Sentence(path=item.path, line=item.heading.line, quote=item.heading.text, text=item.title, label="title")


def _sentences(path: str, passage: Passage) -> Iterator[Sentence]:
    if passage.label == TABLE and not passage.in_json:
        yield from _rows(path, passage)
        return
    text, label, line, seen = passage.text, passage.label, passage.line, 0
    announcement = _ANNOUNCEMENT.match(text)
    offset = announcement.end() if announcement else 0
    for start, end in split_sentences(text[offset:]):
        start, end = start + offset, end + offset
        lead_in, value = split_label(text[start:end])
        if field_of(lead_in) is Field.CONTENT:
            label, start = lead_in, start + value
        quote = text[start:end]
        line, seen = line + (0 if passage.in_json else text.count("\n", seen, start)), start
        if read := _as_read(quote, passage):
            yield Sentence(path=path, line=line, quote=quote, text=read, label=label)


def _as_read(quote: str, passage: Passage) -> str:
    if quote.startswith("|"):
        return " · ".join(filter(None, map(plain, cells_of(quote))))
    links = list(LINK.finditer(quote)) if quote.endswith(")") else []
    if links and links[-1].end() == len(quote) and is_pointer(links[-1]):
        quote = quote[: links[-1].start()].rstrip(" -—·|")
    if "://" in quote and (address := _LAST_ADDRESS.search(quote, max(0, len(quote) - 400))):
        quote = quote[: address.start()].rstrip(" -—·|")
    text = plain(quote).rstrip(" :：")
    if passage.label and _is_bare_value(passage.text) and field_of(passage.label) in (None, Field.DATE):
        # "2.1×" means nothing without its column.
        return f"{passage.label}: {text}" if text else ""
    return text if has_words(quote) or any(map(str.isdigit, without_ids(text))) else ""


def _is_bare_value(text: str) -> bool:
    return len(text.encode()) <= _SHORT_VALUE and len(text.split()) <= 3


def _rows(path: str, passage: Passage) -> Iterator[Sentence]:
    table = table_of(passage.text, passage.line)
    for row in table.rows:
        columns = table.header + [""] * (len(row.cells) - len(table.header))
        cells = zip(columns, map(plain, row.cells), strict=False)
        if text := "; ".join(f"{column}: {cell}" if column else cell for column, cell in cells if cell):
            yield Sentence(path=path, line=row.line, quote=row.text, text=text, label=TABLE)
