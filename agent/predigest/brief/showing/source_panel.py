"""The report's source panel: evidence as it stands in its file today, among the lines around it."""

import itertools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from predigest.models.findings import Evidence
from predigest.text.markdown.inline import without_terminal_codes
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.quoted import Body, QuotedFiles

State = Literal["found", "changed", "gone"]
Span = tuple[int, int]

_REACH = 280
"""Characters of context on either side."""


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


class Excerpts:
    def __init__(self, workspace: Workspace) -> None:
        self._files = QuotedFiles(workspace)

    def of(self, evidence: Sequence[Evidence]) -> list[Excerpt]:
        """An excerpt for each quote, or for each group of quotes that stand close together."""
        found: dict[tuple[str, Body], list[Span]] = {}
        lost = []
        for piece in evidence:
            if spot := self._files.find(piece):
                found.setdefault((piece.path, spot.body), []).append((spot.start, spot.start + len(piece.quote)))
            else:
                recorded = Body(piece.line, piece.quote, is_unescaped=True)
                state: State = "changed" if self._files.has(piece.path) else "gone"
                lost.append(_excerpt(piece.path, recorded, [(0, len(piece.quote))], state))
        grouped = ((path, text, group) for (path, text), spans in found.items() for group in _close_together(spans))
        return [_excerpt(path, text, group, "found") for path, text, group in grouped] + lost


def _close_together(spans: list[Span]) -> list[list[Span]]:
    groups: list[list[Span]] = []
    for start, end in sorted(spans):
        if not groups or start > groups[-1][-1][1] + 2 * _REACH:
            groups.append([(start, end)])
        elif end > groups[-1][-1][1]:
            groups[-1].append((max(start, groups[-1][-1][1]), end))
    return groups


def _excerpt(path: str, source: Body, spans: list[Span], state: State) -> Excerpt:
    text = source.text
    start, end = _widened(text, spans[0][0], spans[-1][1])
    number = source.line_at(start)
    lines = [Line(number, [Part("…", False)] * (start > 0 and text[start - 1] != "\n"))]
    for n, (left, right) in enumerate(itertools.pairwise([start, *itertools.chain(*spans), end])):
        for breaks, piece in enumerate(without_terminal_codes(text[left:right]).split("\n")):
            if breaks:
                number += 1
                lines.append(Line(None if source.is_unescaped else number, []))
            if piece:
                lines[-1].parts.append(Part(piece, is_evidence=n % 2 == 1))
    if end < len(text) and text[end] != "\n":
        lines[-1].parts.append(Part("…", False))
    return Excerpt(path, source.line_at(spans[0][0]), state, list(filter(_says_something, lines)))


def _says_something(line: Line) -> bool:
    """Blank lines and images are no context."""
    return any(part.is_evidence or not part.text.startswith("![") for part in line.parts if part.text != "…")


def _widened(text: str, start: int, end: int) -> Span:
    """The span with its context, which ends at a line's end if it can, or else at a word's."""
    left, right = max(start - _REACH, 0), min(end + _REACH, len(text))
    if left:
        left = next((cut + 1 for mark in "\n " if (cut := text.find(mark, left, start)) >= 0), left)
    if right < len(text):
        right = next((cut for mark in "\n " if (cut := text.rfind(mark, end, right)) >= 0), right)
    return left, right
