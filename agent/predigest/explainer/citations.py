"""A recorded quote with the words around it today, and whether it has moved, changed or gone."""

import functools
import posixpath
import re

from predigest.models.explanation import Citation
from predigest.models.findings import Evidence
from predigest.workspace.files.discovery import list_files
from predigest.workspace.files.layout import Workspace
from predigest.workspace.notes.quoted import QuotedFiles

_CONTEXT_BYTES = 110
"""On either side. In UTF-8, so that a Chinese context says about as much as an English one."""
_LONGEST_WORD = 30
_BLOCK_START = re.compile(r"\n(?=[ \t]{0,12}(?:\n|[-*+] |[#|]|[0-9]{1,3}[.)] ))")


class Citations:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._files = QuotedFiles(workspace)

    def of(self, evidence: Evidence) -> Citation:
        """The quote as its file has it now. If the file is gone, one of its name in another folder may have it."""
        recorded = {"path": evidence.path, "line": evidence.line, "quote": evidence.quote}
        is_there = self._files.has(evidence.path)
        for path in [evidence.path] if is_there else self._namesakes(evidence.path):
            if spot := self._files.find(evidence.model_copy(update={"path": path})):
                text, start = spot.body.text, spot.start
                moved_to = None if (path, spot.line) == (evidence.path, evidence.line) else f"{path}:{spot.line}"
                context = {"before": _before(text, start), "after": _after(text, start + len(evidence.quote))}
                state = "moved" if moved_to else "in-place"
                return Citation.model_validate({**recorded, **context, "state": state, "moved_to": moved_to})
        return Citation.model_validate({**recorded, "state": "changed" if is_there else "gone"})

    def _namesakes(self, path: str) -> list[str]:
        return [other for other in self._paths if other.endswith(f"/{posixpath.basename(path)}")]

    @functools.cached_property
    def _paths(self) -> list[str]:
        return [file.path for file in list_files(self._workspace)]


def _before(text: str, start: int) -> str:
    """What precedes the quote in its own paragraph, list entry or row."""
    reach = max(0, start - 4 * _CONTEXT_BYTES)
    starts = (match.end() for match in _BLOCK_START.finditer(text, reach, start + 16))
    whole = text[max((end for end in starts if end <= start), default=reach) : start].lstrip()
    kept = whole.encode()[-_CONTEXT_BYTES:].decode(errors="ignore")
    return whole if kept == whole else "…" + _without_half_a_word(kept)


def _after(text: str, end: int) -> str:
    whole = _BLOCK_START.split(text[end : end + 4 * _CONTEXT_BYTES], maxsplit=1)[0].rstrip()
    kept = whole.encode()[:_CONTEXT_BYTES].decode(errors="ignore")
    return whole if kept == whole else _without_half_a_word(kept[::-1])[::-1] + "…"


def _without_half_a_word(text: str) -> str:
    """The text from its first blank on, unless much comes before that: not every script puts blanks between words."""
    first, blank, rest = text.partition(" ")
    return rest if blank and first.isascii() and len(first) <= _LONGEST_WORD else text
