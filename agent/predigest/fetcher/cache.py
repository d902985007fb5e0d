"""Small JSON files in the cache. Losing one costs a request, so no fault of theirs is an error."""

import logging
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from predigest.models.errors import PredigestError
from predigest.workspace.files.atomic import write_atomically

T = TypeVar("T")


class CacheFile(Generic[T]):
    def __init__(self, path: Path, shape: type[dict[str, T]]) -> None:
        self._path = path
        self._shape = TypeAdapter(shape)

    def read(self) -> dict[str, T]:
        try:
            return self._shape.validate_json(self._path.read_bytes())
        except (OSError, ValueError):
            return {}

    def write(self, values: dict[str, T]) -> None:
        try:
            write_atomically(self._path, self._shape.dump_json(values).decode())
        except (PredigestError, ValueError) as error:
            logging.getLogger(__name__).debug("%s", error)
