"""What each request came to, one file apiece, so that a rerun asks nothing and a killed run resumes."""

import contextlib
import hashlib
import json
import logging
import os
import threading
from pathlib import Path

from predigest.llm.errors import BadReply, TooLong

log = logging.getLogger(__name__)

Outcome = str | BadReply | TooLong
"""The reply's JSON, or a failure that the same request would meet again."""


def request_key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


class ReplyCache:
    def __init__(self, folder: Path | None, *, writable: bool) -> None:
        self._folder = folder and folder / "replies"
        self._writable = writable

    def get(self, key: str) -> Outcome | None:
        if not self._folder:
            return None
        try:
            entry = json.loads((self._folder / f"{key}.json").read_bytes())
        except (OSError, ValueError):
            return None
        match entry:
            case {"reply": str(reply)}:
                return reply
            case {"BadReply": str(reason)}:
                return BadReply(reason)
            case {"TooLong": str(reason)}:
                return TooLong(reason)
        return None

    def put(self, key: str, outcome: Outcome) -> None:
        """Not synced to disk: an entry that a power cut damages is merely asked for again."""
        if not self._folder or not self._writable:
            return
        entry = {"reply" if isinstance(outcome, str) else type(outcome).__name__: str(outcome)}
        draft = self._folder / f".{key}.{os.getpid()}-{threading.get_ident()}.tmp"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(entry, ensure_ascii=False), encoding="utf-8", errors="replace")
            draft.replace(self._folder / f"{key}.json")
        except OSError as error:
            self._writable = False
            log.warning("cannot write to %s (%s), so replies are not cached", self._folder, error.strerror)
            with contextlib.suppress(OSError):
                draft.unlink()
