"""Tells the notes that merely repeat another, and so are no source of their own."""

import posixpath
import re

from predigest.models.notes import Item
from predigest.text.terms import terms
from predigest.workspace.notes.labels import Field, field_of

_ECHO_SHARE = 0.6
"""A note repeats another when this share of its word triples is in it."""
_PASSED_ON = re.compile(
    r"(?:\b(?:via|h/t|(?:forwarded|copied|reposted|taken) from)\b|转载?自|转发自?|[摘引抄]自|转述)"
    r"(?P<whose>[^。;；)）\n]{1,40})",
    re.IGNORECASE | re.ASCII,
)
_HINTS = ("via", "h/t", "d from", "n from", "自", "转")
"""Far quicker to seek than the pattern, each of whose matches holds one."""


def echoes_in(group: list[Item]) -> dict[str, str]:
    """A note that cites another repeats it. Of two with the same words, the one whose name sorts later does."""
    paths = sorted({item.path for item in group}, key=lambda path: (posixpath.basename(path), path))
    echoes: dict[str, str] = {}
    for item in group:
        credit = _credit_in(item) if paths[1:] else ""
        for path in paths:
            if path != item.path and _credits(item, credit, path) and echoes.get(path) != item.path:
                echoes.setdefault(item.path, path)
    paths = [path for path in paths if any(item.passages for item in group if item.path == path)]
    if len(paths) < 2:
        return echoes
    triples = {path: {t for item in group if item.path == path for t in _triples(item)} for path in paths}
    for index, path in enumerate(paths):
        for earlier in paths[:index]:
            shared = len(triples[path] & triples[earlier])
            if shared and shared >= _ECHO_SHARE * len(triples[path]) and echoes.get(earlier) != path:
                echoes.setdefault(path, earlier)
    return echoes


def _credit_in(item: Item) -> str:
    """What it says of where it is from."""
    said = [remark.text for remark in item.remarks if field_of(remark.label) is Field.SOURCE]
    for passage in (item.heading, *item.passages, *item.remarks):
        if any(hint in passage.text.lower() for hint in _HINTS):
            said += [found["whose"] for found in _PASSED_ON.finditer(passage.text)]
    return "\n".join(said)


def _credits(item: Item, credit: str, path: str) -> bool:
    """Whether it names that note as its source, or the note's author: "via lin's digest"."""
    folder, name = posixpath.split(path)
    if name in map(posixpath.basename, item.cites):
        return True
    author = posixpath.basename(folder)
    if not credit or len(author) < 2 or folder == posixpath.dirname(item.path):
        return False
    return bool(re.search(rf"(?<![\w/.-]){re.escape(author)}(?![\w/-]|\.\w)", credit, re.IGNORECASE | re.ASCII))


def _triples(item: Item) -> set[tuple[str, ...]]:
    words = terms(" ".join(passage.text for passage in item.passages))
    return set(zip(words, words[1:], words[2:], strict=False))
