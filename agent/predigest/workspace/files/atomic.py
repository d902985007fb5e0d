"""Writes that a crash cannot leave half done."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from predigest.models.errors import PredigestError


def write_atomically(path: Path, text: str) -> None:
    """Readers see the old file or the new one."""
    with drafted(path, text.encode(errors="replace")) as draft:
        draft.replace(path)


@contextmanager
def drafted(path: Path, content: bytes) -> Iterator[Path]:
    """A file beside `path` with its permissions, ready to replace it. As a dotfile, it is never taken for a note."""
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                with suppress(OSError):  # It is new, or its file system has no permissions.
                    shutil.copymode(path, draft)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            yield draft
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PredigestError(f"cannot write {path}: {error.strerror}") from error
