"""The formats of notes. To add one, write a module with a `read` function and give it a line in `READERS`.

`read` takes a `Note`, which has the file's `text` and, for a binary format, its `content`. It yields, in any mix:

- a `RawItem` for each paper or piece of news. `records.raw_item` makes one from labelled fields, and finds the title;
  the id, link, date, authors and what may be quoted follow from the labels (`fields.*` in `text/lang/`);
- a `SourceError` for a part that cannot be read. The brief names it, and reading goes on; raising one ends it;
- a finished `Item`, where the reader knows better than `items.own_id`, or that the item is an aside.

    def read(note: Note) -> Iterator[RawItem | SourceError]:
        for line, row in enumerate(note.text.splitlines(), 1):
            cells = zip(("title", "link", "abstract"), row.split(";"))
            fields = [Passage(line=line, label=label, text=cell) for label, cell in cells]
            yield raw_item(fields) or SourceError(f"line {line}: no title")

A passage's text is a slice of the file that starts on its line. One that had to be unescaped sets `is_unescaped=True`.
"""

from collections.abc import Callable, Iterable

from predigest.models.errors import SourceError
from predigest.models.notes import Item
from predigest.workspace.notes.items import RawItem
from predigest.workspace.notes.note import Note
from predigest.workspace.notes.readers import json, markdown, pdf

Reader = Callable[[Note], Iterable[RawItem | Item | SourceError]]

READERS: dict[tuple[str, ...], Reader] = {
    (".md", ".markdown", ".txt"): markdown.read,
    (".json", ".jsonl", ".ndjson"): json.read,
    (".pdf",): pdf.read,
}

SUFFIXES = tuple(suffix for suffixes in READERS for suffix in suffixes)


def reader_for(path: str) -> Reader:
    """The reader that the file's suffix names, in any letter case. Raises SourceError."""
    for suffixes, reader in READERS.items():
        if path.lower().endswith(suffixes):
            return reader
    raise SourceError(f"not a type that is read ({', '.join(SUFFIXES)})")
