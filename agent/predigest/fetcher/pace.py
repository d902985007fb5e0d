"""arXiv's terms: one request at a time, three seconds apart."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from predigest.models.errors import SourceError


class Pace:
    """The last request's time is a file's, so it holds across the processes of a workspace."""

    def __init__(self, cache_dir: Path, *, write_cache: bool) -> None:
        self._mark = cache_dir / "arxiv-last-request"
        self._write_cache = write_cache
        self._last = 0.0

    @contextmanager
    def turn(self, pause: float, *, patience: float) -> Iterator[None]:
        with ExitStack() as stack:
            if self._write_cache:
                self._queue(stack, patience)
            with suppress(OSError):
                self._last = max(self._last, self._mark.stat().st_mtime)
            # A clock that was set back must not stretch the pause.
            time.sleep(min(pause, max(0, self._last + pause - time.time())))
            try:
                yield
            finally:
                self._last = time.time()
                if self._write_cache:
                    with suppress(OSError):
                        self._mark.touch()

    def _queue(self, stack: ExitStack, patience: float) -> None:
        try:
            stack.enter_context(FileLock(self._mark.with_suffix(".lock"), timeout=patience))
        except Timeout:
            raise SourceError("another predigest is using the one connection to arXiv; try again later") from None
        except OSError:
            pass  # With a cache that cannot be written, this process still paces itself.
