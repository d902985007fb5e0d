"""Writes a patch to the living document: all of it, or nothing."""

import os
import stat
from contextlib import ExitStack
from pathlib import Path

from predigest.history.store import exclusively
from predigest.models.errors import PredigestError
from predigest.models.patch import FileChange, Patch
from predigest.workspace.files.atomic import drafted
from predigest.workspace.files.decoding import read_bytes
from predigest.workspace.files.layout import Workspace


def apply_patch(workspace: Workspace, patch: Patch) -> Patch:
    """Returns the patch, marked as applied. Refuses if a file is no longer as it was when the patch was made."""
    if not patch.changes:
        if patch.diff:
            raise PredigestError("a patch that was read from JSON cannot be applied; give its diff to `git apply`")
        return patch
    files = {(workspace.root / change.path).resolve(): change for change in patch.changes}
    _need_writable(workspace, patch.topic, files)
    with exclusively(workspace), ExitStack() as stack:
        drafts = {file: stack.enter_context(drafted(file, change.content)) for file, change in files.items()}
        # An editor takes no lock, so the files are compared as late as can be.
        for file, change in files.items():
            if read_bytes(file) != change.before:
                raise PredigestError(
                    f"{change.path} has changed since the diff was made, so nothing was written; try again"
                )
        _put_in_place(drafts, files)
    return patch.model_copy(update={"applied": True})


def _need_writable(workspace: Workspace, topic: str, files: dict[Path, FileChange]) -> None:
    own = {(workspace.root / path).resolve() for path in workspace.topic(topic).paths}
    for file, change in files.items():
        if file not in own:
            raise PredigestError(f"{change.path} is no file of the topic {topic}, so nothing was written")
        if not os.access(file, os.W_OK) or not file.stat().st_mode & stat.S_IWUSR:
            raise PredigestError(f"{change.path} is read-only, so nothing was written")


def _put_in_place(drafts: dict[Path, Path], changes: dict[Path, FileChange]) -> None:
    """If one file cannot be replaced, those before it are put back."""
    with ExitStack() as undo:
        for file, draft in drafts.items():
            draft.replace(file)
            undo.callback(_restore, file, changes[file].before)
        undo.pop_all()


def _restore(file: Path, content: bytes) -> None:
    with drafted(file, content) as draft:
        draft.replace(file)
