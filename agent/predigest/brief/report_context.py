"""Evidence as it stands in its file today: the lines around it, cut into plain, quoted and numeric parts."""

import functools
import itertools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from predigest.models.errors import SourceError
from predigest.models.findings import Evidence
from predigest.text.quantities import find_quantities
from predigest.workspace.decoding import read_text
from predigest.workspace.discovery import JSON
from predigest.workspace.json_values import strings_in, values_in
from predigest.workspace.layout import Workspace
from predigest.workspace.sources import read_note

State = Literal["found", "changed", "gone"]
Span = tuple[int, int]

_REACH = 280
"""Characters of context on either side."""
_FILES_KEPT = 256


class Part(NamedTuple):
    text: str
    is_evidence: bool


class Line(NamedTuple):
    number: int | None
    """None for the later lines of a JSON string, whose line breaks are not the file's."""
    parts: list[Part]


class Excerpt(NamedTuple):
    path: str
    line: int
    state: State
    lines: list[Line]


class _Text(NamedTuple):
    """A whole file, or one string of a JSON file."""

    line: int
    text: str
    in_json: bool = False

    def line_at(self, position: int) -> int:
        return self.line if self.in_json else self.line + self.text.count("\n", 0, position)


class Contexts:
    def __init__(self, workspace: Workspace, document: str) -> None:
        self._workspace, self._document = workspace, document
        self._texts = functools.lru_cache(_FILES_KEPT)(self._read)

    def of(self, evidence: Sequence[Evidence]) -> list[Excerpt]:
        """Quotes that stand close together share one excerpt."""
        found: dict[tuple[str, _Text], list[Span]] = {}
        lost = []
        for piece in evidence:
            texts = self._texts(piece.path)
            if place := _locate(piece, texts or []):
                text, start = place
                found.setdefault((piece.path, text), []).append((start, start + len(piece.quote)))
            else:
                recorded = _Text(piece.line, piece.quote, in_json=True)
                lost.append(_excerpt(piece.path, recorded, [(0, len(piece.quote))], "changed" if texts else "gone"))
        grouped = ((path, text, group) for (path, text), spans in found.items() for group in _close_together(spans))
        return [_excerpt(path, text, group, "found") for path, text, group in grouped] + lost

    def _read(self, path: str) -> list[_Text] | None:
        """Records may come from another machine, so a path in one opens only what a run could have read."""
        workspace = self._workspace
        try:
            if path == self._document:
                return [_Text(1, read_text(workspace.root / path))]
            if not self._is_note(path):
                return None
            text = read_note(workspace, path)
        except SourceError:
            return None
        if path.lower().endswith(JSON):
            return [_Text(*string, in_json=True) for string in strings_in(values_in(text)[0])] or [_Text(1, "")]
        return [_Text(1, text)]

    def _is_note(self, path: str) -> bool:
        workspace = self._workspace
        file = (workspace.root / path).resolve()
        folders = (workspace.root, workspace.inbox_dir, workspace.cards_dir, workspace.queue_file)
        return any(file.is_relative_to(folder.resolve()) for folder in folders)


@functools.lru_cache(4096)
def with_numbers(text: str) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is a quantity."""
    quantities = find_quantities(text) if any(map(str.isnumeric, text)) else []
    cuts = [0, *(edge for quantity in quantities for edge in (quantity.start, quantity.end)), len(text)]
    return [(text[start:end], n % 2 == 1) for n, (start, end) in enumerate(itertools.pairwise(cuts)) if start < end]


def _locate(piece: Evidence, texts: list[_Text]) -> tuple[_Text, int] | None:
    """Of the places that hold the quote, the nearest to its recorded line."""
    places = ((text, start) for text in texts if piece.quote in text.text for start in _starts(piece, text.text))
    return min(places, key=lambda place: abs(place[0].line_at(place[1]) - piece.line), default=None)


def _starts(piece: Evidence, text: str) -> list[int]:
    """The first from the recorded line on, and the last before it."""
    line_start = len(text) - len(text.split("\n", piece.line - 1)[-1])
    starts = text.find(piece.quote, line_start), text.rfind(piece.quote, 0, line_start + len(piece.quote))
    return [start for start in starts if start >= 0]


def _close_together(spans: list[Span]) -> list[list[Span]]:
    groups: list[list[Span]] = []
    for start, end in sorted(spans):
        if not groups or start > groups[-1][-1][1] + 2 * _REACH:
            groups.append([(start, end)])
        elif end > groups[-1][-1][1]:
            groups[-1].append((max(start, groups[-1][-1][1]), end))
    return groups


def _excerpt(path: str, source: _Text, spans: list[Span], state: State) -> Excerpt:
    text = source.text
    start, end = _widened(text, spans[0][0], spans[-1][1])
    number = source.line_at(start)
    lines = [Line(number, [Part("…", False)] * (start > 0 and text[start - 1] != "\n"))]
    for n, (left, right) in enumerate(itertools.pairwise([start, *itertools.chain(*spans), end])):
        for breaks, piece in enumerate(text[left:right].split("\n")):
            if breaks:
                number += 1
                lines.append(Line(None if source.in_json else number, []))
            if piece:
                lines[-1].parts.append(Part(piece, is_evidence=n % 2 == 1))
    if end < len(text) and text[end] != "\n":
        lines[-1].parts.append(Part("…", False))
    return Excerpt(path, source.line_at(spans[0][0]), state, list(filter(_says_something, lines)))


def _says_something(line: Line) -> bool:
    """Blank lines and images are no context."""
    return any(part.is_evidence or not part.text.startswith("![") for part in line.parts if part.text != "…")


def _widened(text: str, start: int, end: int) -> Span:
    """By the reach, less what would leave half a line, or else half a word."""
    left, right = max(start - _REACH, 0), min(end + _REACH, len(text))
    if left:
        left = next((cut + 1 for mark in "\n " if (cut := text.find(mark, left, start)) >= 0), left)
    if right < len(text):
        right = next((cut for mark in "\n " if (cut := text.rfind(mark, end, right)) >= 0), right)
    return left, right
