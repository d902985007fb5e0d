"""Progress is the package's INFO log: a spinner on a terminal, and plain dated lines anywhere else."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.status import Status


class _Spinner(logging.Handler):
    def __init__(self, status: "Status") -> None:
        super().__init__()
        self._status = status

    def emit(self, record: logging.LogRecord) -> None:
        from rich.text import Text

        if record.levelno > logging.INFO:
            self._status.console.print(Text(f"predigest: {record.getMessage()}"))
        else:
            self._status.update(Text(record.getMessage()))


@contextmanager
def showing_progress(*, only_on_a_terminal: bool = False) -> Iterator[None]:
    if sys.stderr.isatty():
        from rich.console import Console

        with Console(stderr=True).status("starting") as status, _logging_to(_Spinner(status)):
            yield
    elif only_on_a_terminal:
        yield
    else:
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("%(asctime)s predigest: %(message)s", "%Y-%m-%d %H:%M:%S"))
        with _logging_to(handler):
            yield


@contextmanager
def _logging_to(handler: logging.Handler) -> Iterator[None]:
    logger = logging.getLogger("predigest")
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    logger.propagate = False
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)
        logger.propagate = True
