"""What was worked out from a topic's document, kept until its inputs change. It is disposable, and never a pickle."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from predigest.models.errors import PredigestError
from predigest.workspace.files.atomic import write_atomically

_FORMAT = b"1"
"""Raise it when the same inputs give another result: a change to the document's parser, or to a model's settings."""


class Cache:
    """One text per name. Nothing is written before `save`, and nothing is read without a folder."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._fresh: dict[str, str] = {}

    def get(self, name: str, inputs: bytes, compute: Callable[[], str]) -> str:
        if (text := self.find(name, inputs)) is None:
            text = compute()
            self._fresh[name] = f"{_seal(inputs, text)}\n{text}"
        return text

    def find(self, name: str, inputs: bytes) -> str | None:
        seal, _, text = self._stored(name).partition("\n")
        return text if seal == _seal(inputs, text) else None

    def _stored(self, name: str) -> str:
        if name not in self._fresh and self._folder:
            with suppress(OSError, ValueError):
                return (self._folder / name).read_text(encoding="utf-8")
        return self._fresh.get(name, "")

    def save(self) -> None:
        for name, text in self._fresh.items() if self._folder else ():
            with suppress(PredigestError):  # A cache that cannot be written only costs time.
                write_atomically(Path(self._folder or "", name), text)


def _seal(inputs: bytes, text: str) -> str:
    """Of the result too, so a damaged file is just a miss."""
    return hashlib.sha256(_FORMAT + inputs + text.encode(errors="replace")).hexdigest()
