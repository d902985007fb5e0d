"""Finds the notes that mention a REF, and the items in them."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.history.inbox import Inbox
from predigest.history.references import Ref
from predigest.models.errors import SourceError
from predigest.models.notes import Item
from predigest.workspace.files.decoding import LARGEST_FILE, read_text
from predigest.workspace.files.discovery import NoteFile
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.papers import is_pdf

_ESCAPED = re.compile(r"\\u([0-9a-cA-CeEfF][0-9a-fA-F]{3})")


class Mention(NamedTuple):
    file: NoteFile
    digest: str
    """The file's, as a run records it."""
    line: int
    title: str
    """Of the item that holds the line."""


class NoteSearch:
    """Searches each note at most once, however many topics ask."""

    def __init__(self, workspace: Workspace, ref: Ref) -> None:
        self._inbox, self._ref = Inbox(workspace), ref
        self._found: dict[str, Mention | None] = {}

    def mentions(self, since_ns: int) -> Iterator[Mention]:
        """One for each file saved after that time that mentions the REF, the newest first."""
        files = [file for file in self._inbox.files if file.mtime_ns >= since_ns and _is_readable(file)]
        for file in sorted(files, key=lambda file: -file.mtime_ns):
            if file.path not in self._found:
                self._found[file.path] = self._mention_in(file)
            if mention := self._found[file.path]:
                yield mention

    def _mention_in(self, file: NoteFile) -> Mention | None:
        """The first item of the file that is about the REF, or else the first that names it."""
        ref = self._ref
        try:
            if not is_pdf(file.path) and not ref.may_be_in(_as_utf8(self._inbox.workspace, file, ref)):
                return None
        except (OSError, SourceError):  # A run reports it; here it mentions nothing.
            return None
        source = self._inbox.source(file.path)
        items = () if source.is_our_brief else source.items
        places = [(item.line, item.title) for item in items if _is_about(item, ref)]
        places = places or [(line, item.title) for item in items if (line := _line_naming(item, ref))]
        return Mention(file, self._inbox.digest(file), *places[0]) if places else None


def _is_readable(file: NoteFile) -> bool:
    return file.kind != "unsupported" and not file.problem and (file.size <= LARGEST_FILE or is_pdf(file.path))


def _as_utf8(workspace: Workspace, file: NoteFile, ref: Ref) -> bytes:
    """The file's text as bytes to search.

    It is decoded only where it must be: a year of notes takes seconds, and ASCII is the same in every encoding that
    has no zero bytes. `os.read` takes less than half the time of `Path.read_bytes`.
    """
    descriptor = os.open(f"{workspace.root}/{file.path}", os.O_RDONLY)
    try:
        data = os.read(descriptor, file.size)
    finally:
        os.close(descriptor)
    if b"\0" not in data and (ref.value.isascii() or (b"\\u" not in data and _is_utf8(data))):
        return data
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), read_text(workspace.root / file.path)).encode()


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _is_about(item: Item, ref: Ref) -> bool:
    return any(ref.fit(title, item.arxiv_id) for title in (item.title, *item.other_titles))


def _line_naming(item: Item, ref: Ref) -> int | None:
    for passage in (item.heading, *item.passages, *item.remarks):
        for offset, line in enumerate(passage.text.split("\n")):
            if ref.is_in(line):
                return passage.line + (0 if passage.is_unescaped else offset)
    return item.line if ref.value in item.cited_ids else None
