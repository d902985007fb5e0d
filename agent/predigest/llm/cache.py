"""What each request came to, one file apiece, so that a rerun asks nothing and a killed run resumes."""

import contextlib
import hashlib
import json
import logging
import os
import threading
from pathlib import Path

from predigest.llm.errors import BadReply, Refused, TooLong

log = logging.getLogger(__name__)

Outcome = str | BadReply | TooLong
"""The reply's JSON, or a failure that the same request would meet again."""
_FAILURES: dict[str, type[BadReply | TooLong]] = {"BadReply": BadReply, "Refused": Refused, "TooLong": TooLong}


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
            case {"failure": str(kind), "reason": str(reason)} if kind in _FAILURES:
                return _FAILURES[kind](reason)
        return None

    def put(self, key: str, outcome: Outcome) -> None:
        """Not synced to disk: an entry that a power cut damages is merely asked for again."""
        if not self._folder or not self._writable:
            return
        failed = isinstance(outcome, Exception)
        entry = {"failure": type(outcome).__name__, "reason": str(outcome)} if failed else {"reply": str(outcome)}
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
