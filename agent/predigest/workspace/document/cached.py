"""The topics' parsed documents, from the cache where they have not changed."""

import json
import multiprocessing
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from predigest.cache import Cache
from predigest.models.document import LivingDocument
from predigest.models.errors import PredigestError
from predigest.workspace.document.reading import in_its_language, parse_files, read_files
from predigest.workspace.files.layout import Topic, Workspace

_WORTH_A_PROCESS = 300_000
"""In characters: about half a second of parsing."""


class Documents:
    def __init__(self, workspace: Workspace, cache: Cache | None = None) -> None:
        """With no `cache`, the workspace's is read and nothing is written."""
        self._workspace = workspace
        self._cache = cache or Cache(workspace.cache_dir)
        self._coming: list[bytes] = []
        self._pipe: Connection | None = None

    def read(self, topic: Topic) -> LivingDocument:
        texts = self._texts(topic)
        parsed = self._cache.remember(_name(topic), texts, lambda: self._received(texts) or _parsed(texts))
        return in_its_language(LivingDocument.model_validate_json(parsed), self._workspace, topic)

    @contextmanager
    def parsing_ahead(self, topics: Sequence[Topic]) -> Iterator[None]:
        """A second process parses the changed documents of a large workspace, while this one works on the first.

        Only where a fork is safe. It must start before the workspace is locked, or it would hold the lock too.
        """
        changed = self._changed(topics) if len(topics) > 1 else []
        if sum(map(len, changed)) < _WORTH_A_PROCESS or sys.platform != "linux" or threading.active_count() > 1:
            yield
            return
        self._pipe, far_end = multiprocessing.Pipe(duplex=False)
        process = multiprocessing.get_context("fork").Process(target=_send, args=(changed, self._pipe, far_end))
        with suppress(OSError, AssertionError):  # A daemon may have no children, and then the pipe is just empty.
            process.start()
        far_end.close()
        self._coming = changed
        try:
            yield
        finally:
            self._pipe.close()
            if process.pid:
                process.terminate()
                process.join()

    def _texts(self, topic: Topic) -> bytes:
        return json.dumps(read_files(self._workspace, topic), ensure_ascii=False).encode(errors="replace")

    def _changed(self, topics: Sequence[Topic]) -> list[bytes]:
        changed = []
        for topic in topics:
            with suppress(PredigestError):  # Its own turn reports that.
                texts = self._texts(topic)
                changed += [] if self._cache.get(_name(topic), texts) else [texts]
        return changed

    def _received(self, texts: bytes) -> str | None:
        with suppress(EOFError, OSError):
            while self._pipe and texts in self._coming:
                parsed = self._pipe.recv_bytes()
                if self._coming.pop(0) == texts:
                    return parsed.decode()
        return None


def _name(topic: Topic) -> str:
    return f"documents/{topic.name}"


def _parsed(texts: bytes) -> str:
    return parse_files(json.loads(texts)).model_dump_json()


def _send(documents: list[bytes], near_end: Connection, pipe: Connection) -> None:
    """A thread sends each result, since the pipe holds less than one. If anything fails, the run parses for itself."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    near_end.close()
    with suppress(Exception), ThreadPoolExecutor(1) as sender:
        for texts in documents:
            sender.submit(pipe.send_bytes, _parsed(texts).encode())
