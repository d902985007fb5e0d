"""Writes that a crash cannot leave half done."""

import os
import threading
from pathlib import Path

from predigest.models.errors import PredigestError


def write_atomically(path: Path, text: str) -> None:
    """Readers see the old file or the new one. The draft is a dotfile, so it is never taken for a note."""
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(text.encode(errors="replace"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PredigestError(f"cannot write {path}: {error.strerror}") from error
