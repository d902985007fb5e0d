"""Looks a recorded quote up in its file as it is today, since files are edited and deleted after a run."""

import functools
from typing import NamedTuple

from predigest.models.errors import SourceError
from predigest.models.findings import Evidence
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.sources import quotable_texts

_FILES_KEPT = 256


class Body(NamedTuple):
    """A whole file, or one string of a JSON file, which lies on one line."""

    line: int
    text: str
    is_unescaped: bool = False

    def line_at(self, position: int) -> int:
        return self.line if self.is_unescaped else self.line + self.text.count("\n", 0, position)


class Spot(NamedTuple):
    """Where a quote begins."""

    body: Body
    start: int

    @property
    def line(self) -> int:
        return self.body.line_at(self.start)


class QuotedFiles:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._bodies = functools.lru_cache(_FILES_KEPT)(self._read)

    def has(self, path: str) -> bool:
        return self._bodies(path) is not None

    def find(self, evidence: Evidence) -> Spot | None:
        """Of the places that hold the quote, the nearest to its recorded line."""
        holders = (body for body in self._bodies(evidence.path) or () if evidence.quote and evidence.quote in body.text)
        spots = (Spot(body, start) for body in holders for start in _starts(evidence, body.text))
        return min(spots, key=lambda spot: abs(spot.line - evidence.line), default=None)

    def _read(self, path: str) -> list[Body] | None:
        """The file's texts, or None. A record may come from elsewhere, so only what a run could read is opened."""
        workspace = self._workspace
        try:
            if path in workspace.document_paths:
                return [Body(1, read_text(workspace.root / path))]
            return [Body(text.line, text.text, text.is_unescaped) for text in quotable_texts(workspace, path)]
        except SourceError:
            return None


def _starts(evidence: Evidence, text: str) -> list[int]:
    """Where the quote first stands from its recorded line on, and where it last stands before that."""
    line_start = len(text) - len(text.split("\n", evidence.line - 1)[-1])
    starts = text.find(evidence.quote, line_start), text.rfind(evidence.quote, 0, line_start + len(evidence.quote))
    return [start for start in starts if start >= 0]
