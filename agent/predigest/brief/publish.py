"""Stores a record and writes its brief, without ever overwriting a person's edits."""

import hashlib
import itertools
import os
from pathlib import Path

from predigest.brief.showing.markdown import render_markdown
from predigest.history.store import Store
from predigest.models.brief import Brief
from predigest.models.errors import SourceError
from predigest.models.records import RunRecord
from predigest.models.usage import Usage
from predigest.workspace.files.atomic import write_atomically
from predigest.workspace.files.decoding import BRIEF_MARK, read_text
from predigest.workspace.files.layout import Workspace


def publish(record: RunRecord, usage: Usage, store: Store, workspace: Workspace) -> Brief:
    """Returns the brief with this run's usage. The stored one adds up the whole day's."""
    date = record.brief.date
    before = store.load(date) if store.path(date).exists() else None
    path = _free_path(workspace.brief_path(store.topic, date))
    spent = before.brief.usage.plus(usage) if before else usage
    relative = Path(os.path.relpath(path, workspace.root)).as_posix()
    record = record.model_copy(update={"brief": record.brief.model_copy(update={"path": relative, "usage": spent})})
    if before and _without_clock(record) == _without_clock(before):
        record = before
    else:
        store.save(record)
    _write(record.brief, path, store)
    return record.brief.model_copy(update={"usage": usage})


def finish_interrupted(store: Store, workspace: Workspace) -> None:
    """Clears away what a killed run had half written, and writes the brief of a record that it had stored."""
    for draft in (*store.folder.glob(".*.tmp"), *workspace.briefs_dir.glob(".*-e1prep.*.tmp")):
        draft.unlink(missing_ok=True)
    for date in store.unpublished():
        if store.path(date).exists():
            _write(store.load(date).brief, _free_path(workspace.brief_path(store.topic, date)), store)
        store.mark_published(date)


def _write(brief: Brief, path: Path, store: Store) -> None:
    write_atomically(path, _sealed(render_markdown(brief)))
    store.mark_published(brief.date)


def _without_clock(record: RunRecord) -> RunRecord:
    brief = record.brief.model_copy(update={"written_at": None, "window": record.brief.window.since})
    return record.model_copy(update={"brief": brief})


def _sealed(text: str) -> str:
    """The last line marks the brief as ours, and its digest shows whether anyone has edited it since."""
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
    return f"{text}\n{BRIEF_MARK} format=1 sha256={digest} -->\n"


def _free_path(first: Path) -> Path:
    paths = itertools.chain([first], (first.with_suffix(f".{n}.md") for n in itertools.count(2)))
    return next(path for path in paths if not os.path.lexists(path) or _is_as_written(path))


def _is_as_written(path: Path) -> bool:
    try:
        text = read_text(path)
    except SourceError:
        return False
    return text == _sealed(text.rpartition(f"\n{BRIEF_MARK}")[0])
