"""The one cache: texts by name, a file apiece. It is disposable, so a fault in it costs time and is never an error."""

import functools
import hashlib
import logging
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)


class Cache:
    """A name is a relative path, such as "replies/<digest>". Without `writable`, new texts are kept in memory only.

    A text that is stored with `inputs` was worked out by predigest, and holds only for those inputs and this very code.
    One without, such as a model's reply, outlives an upgrade.
    """

    def __init__(self, folder: Path | None = None, *, writable: bool = False) -> None:
        self._folder = folder
        self._writable = writable
        self._unwritten: dict[str, str] = {}

    def get(self, name: str, inputs: bytes | None = None) -> str | None:
        """The text, or None if it is missing, outdated or damaged."""
        seal, _, text = (self._unwritten.get(name) or self._read(name)).partition("\n")
        return text if seal == _seal(text, inputs) else None

    def put(self, name: str, text: str, inputs: bytes | None = None) -> None:
        """Stores the text at once, so that a run that is killed resumes from it."""
        entry = f"{_seal(text, inputs)}\n{text}"
        if not self._write(name, entry):
            self._unwritten[name] = entry

    def remember(self, name: str, inputs: bytes, compute: Callable[[], str]) -> str:
        """The stored text for these inputs, which `compute` gives the first time."""
        if (text := self.get(name, inputs)) is None:
            text = compute()
            self.put(name, text, inputs)
        return text

    def _read(self, name: str) -> str:
        try:
            return (self._folder / name).read_bytes().decode() if self._folder else ""
        except (OSError, ValueError):
            return ""

    def _write(self, name: str, entry: str) -> bool:
        if not (self._folder and self._writable):
            return False
        path = self._folder / name
        draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(entry.encode(errors="replace"))
            draft.replace(path)
        except OSError as error:
            self._writable = False
            log.warning("cannot write to %s (%s), so nothing is cached", self._folder, error.strerror)
            with suppress(OSError):
                draft.unlink()
        return self._writable


def _seal(text: str, inputs: bytes | None) -> str:
    """A digest of the text and of what it depends on, so that an outdated or damaged file is just a miss."""
    depends_on = b"" if inputs is None else _code_digest() + inputs
    return hashlib.sha256(depends_on + text.encode(errors="replace")).hexdigest()


@functools.cache
def _code_digest() -> bytes:
    """A digest of predigest's code and word tables, so that nobody has to raise a version after changing them."""
    package = Path(__file__).parent
    paths = sorted([*package.rglob("*.py"), *package.rglob("*.toml")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()
