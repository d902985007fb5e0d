"""The folder of fetched notes."""

import itertools
import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from predigest.fetcher.entries import Entry
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.layout import Workspace


class NoteFile(NamedTuple):
    """A note's name, and what tells that it was changed."""

    name: str
    """Relative to the folder."""
    size: int
    mtime_ns: int


def fetched_dir(workspace: Workspace) -> Path:
    return workspace.inbox_dir / workspace.settings.fetch.folder


def list_notes(folder: Path, prefix: str = "") -> set[NoteFile]:
    """Lists the notes at any depth, since people sort old notes into folders. Links are not followed."""
    notes = set()
    with suppress(OSError), os.scandir(folder) as children:
        for child in children:
            if child.is_dir(follow_symlinks=False):
                notes |= list_notes(Path(child), f"{prefix}{child.name}/")
            elif child.name.endswith(".jsonl") and child.name.isprintable() and child.is_file(follow_symlinks=False):
                with suppress(FileNotFoundError):
                    notes.add(NoteFile(prefix + child.name, child.stat().st_size, child.stat().st_mtime_ns))
    return notes


def write_note(workspace: Workspace, source: str, entries: Sequence[Entry]) -> Path:
    slug = "-".join(re.findall(r"[A-Za-z0-9]+(?:\.[A-Za-z0-9]+)*", source))[:60].rstrip("-.")
    stem = f"{workspace.now():%Y-%m-%dT%H%M}-{slug}"
    names = itertools.chain([f"{stem}.jsonl"], (f"{stem}-{number}.jsonl" for number in itertools.count(2)))
    path = next(path for name in names if not os.path.lexists(path := fetched_dir(workspace) / name))
    lines = (json.dumps(entry.model_dump(exclude_none=True), ensure_ascii=False, default=str) for entry in entries)
    write_atomically(path, "".join(f"{line}\n" for line in lines))
    return path
