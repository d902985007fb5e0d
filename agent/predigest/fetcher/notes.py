"""The folder of fetched notes: writing one, and finding what they hold."""

import codecs
import itertools
import json
import logging
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from predigest.cache import Cache
from predigest.fetcher.entries import Entry
from predigest.models.notes import Paper
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.layout import Workspace

log = logging.getLogger(__name__)

_CACHED_AS = "fetched-notes"


class FetchedNote(NamedTuple):
    """What one note holds. The notes are the truth; this is cached only to spare reading them all again."""

    name: str
    """Relative to the folder."""
    source: str
    versions: dict[str, int]
    """The latest version under each entry's keys: 1 for an entry that names none."""


def fetched_dir(workspace: Workspace) -> Path:
    return workspace.inbox_dir / workspace.settings.fetch.folder


def write_note(workspace: Workspace, source: str, entries: Sequence[Entry]) -> Path:
    slug = "-".join(re.findall(r"[A-Za-z0-9]+(?:\.[A-Za-z0-9]+)*", source))[:60].rstrip("-.")
    stem = f"{workspace.now():%Y-%m-%dT%H%M}-{slug}"
    names = itertools.chain([f"{stem}.jsonl"], (f"{stem}-{number}.jsonl" for number in itertools.count(2)))
    path = next(path for name in names if not os.path.lexists(path := fetched_dir(workspace) / name))
    lines = (json.dumps(entry.model_dump(exclude_none=True), ensure_ascii=False, default=str) for entry in entries)
    write_atomically(path, "".join(f"{line}\n" for line in lines))
    return path


def fetched_notes(workspace: Workspace, cache: Cache) -> list[FetchedNote]:
    """All the notes, by name. Only those that are new or were changed are read."""
    folder = fetched_dir(workspace)
    if not (files := sorted(_files_in(folder))):
        return []
    known = json.loads(cache.get(_CACHED_AS, b"") or "{}")
    notes = {stamp: FetchedNote(*known[stamp]) if stamp in known else _read(folder, name) for name, stamp in files}
    if notes.keys() != known.keys():
        cache.put(_CACHED_AS, json.dumps(notes), b"")
    return list(notes.values())


def fetched_papers(workspace: Workspace, ids: Collection[str], cache: Cache) -> dict[str, Paper]:
    """The latest version of each of these papers that a note holds with its abstract."""
    papers: dict[str, Paper] = {}
    for note in fetched_notes(workspace, cache):
        if held := [id for id in ids if id in note.versions]:
            path = fetched_dir(workspace) / note.name
            entries = (entry for entry in _entries_in(path) if entry.paper_id in held)
            for paper in filter(None, (entry.as_paper(workspace.relative(path)) for entry in entries)):
                papers[paper.arxiv_id] = max(papers.get(paper.arxiv_id, paper), paper, key=lambda p: p.version or 0)
    return papers


def _files_in(folder: Path, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each note's name, and a stamp that changes with it. People sort old notes into folders. Links are left out."""
    with suppress(OSError), os.scandir(folder) as children:
        for child in children:
            name = prefix + child.name
            if child.is_dir(follow_symlinks=False):
                yield from _files_in(Path(child), f"{name}/")
            elif name.endswith(".jsonl") and name.isprintable() and child.is_file(follow_symlinks=False):
                with suppress(FileNotFoundError):
                    yield name, f"{child.stat().st_size} {child.stat().st_mtime_ns} {name}"


def _read(folder: Path, name: str) -> FetchedNote:
    entries = list(_entries_in(folder / name))
    versions = sorted((key, entry.version or 1) for entry in entries for key in entry.keys)
    return FetchedNote(name, entries[0].fetched_from if entries else "", dict(versions))


def _entries_in(path: Path) -> Iterator[Entry]:
    """Lines that `fetch` did not write are passed over."""
    try:
        with path.open("rb") as file:
            for line in file:
                with suppress(ValidationError):
                    if (entry := Entry.model_validate_json(line.removeprefix(codecs.BOM_UTF8))).fetched_from:
                        yield entry
    except OSError as error:
        log.warning("cannot read %s: %s", path, error.strerror)
