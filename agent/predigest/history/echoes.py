"""Tells the notes that merely repeat another, and so are no source of their own."""

import itertools
import posixpath
import re
from collections.abc import Iterator

from predigest.models.notes import Item
from predigest.text import lang
from predigest.text.terms import terms
from predigest.workspace.notes.labels import Field, field_of

_ECHO_SHARE = 0.6
"""A note repeats another when this share of its word triples is in it."""
_WHOSE = re.compile(r"[^。;；)）\n]{1,40}")


def echoes_in(group: list[Item]) -> dict[str, str]:
    """For each note that repeats another, the other's path. Of two with the same words, the later name repeats."""
    paths = sorted({item.path for item in group}, key=lambda path: (posixpath.basename(path), path))
    if len(paths) < 2:
        return {}
    echoes: dict[str, str] = {}
    for echo, original in (*_citing(group, paths), *_copying(group, paths)):
        if echoes.get(original) != echo:
            echoes.setdefault(echo, original)
    return echoes


def _citing(group: list[Item], paths: list[str]) -> Iterator[tuple[str, str]]:
    for item in group:
        credit = _credit_in(item)
        yield from ((item.path, path) for path in paths if path != item.path and _credits(item, credit, path))


def _copying(group: list[Item], paths: list[str]) -> Iterator[tuple[str, str]]:
    triples = {path: {triple for item in group if item.path == path for triple in _triples(item)} for path in paths}
    for earlier, later in itertools.combinations(paths, 2):
        shared = len(triples[later] & triples[earlier])
        if shared and shared >= _ECHO_SHARE * len(triples[later]):
            yield later, earlier


def _credit_in(item: Item) -> str:
    """The words in which an item says where it is from."""
    said = [remark.text for remark in item.remarks if field_of(remark.label) is Field.SOURCE]
    for passage in (item.heading, *item.passages, *item.remarks):
        named = (_WHOSE.match(passage.text, cue.end()) for cue in lang.cue("credits.passed_on").finditer(passage.text))
        said += [whose[0] for whose in named if whose]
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
