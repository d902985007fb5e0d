"""Looks a recorded quote up again, since notes are edited, moved and deleted after a run."""

import functools
import posixpath
import re
from collections.abc import Iterator

from predigest.models.errors import SourceError
from predigest.models.explanation import Citation
from predigest.models.findings import Evidence
from predigest.workspace.decoding import read_text
from predigest.workspace.discovery import JSON, leads_out, list_files
from predigest.workspace.json_values import Text, strings_in, values_in
from predigest.workspace.layout import Workspace

_CONTEXT_BYTES = 110
"""On either side. In UTF-8, so that a Chinese context says about as much as an English one."""
_BLOCK_START = re.compile(r"\n(?=[ \t]{0,12}(?:\n|[-*+] |[#|]|[0-9]{1,3}[.)] ))")


class Citer:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._read = functools.cache(self._texts)

    def cite(self, evidence: Evidence) -> Citation:
        recorded = {"path": evidence.path, "line": evidence.line, "quote": evidence.quote}
        is_there = self._read(evidence.path) is not None
        for path in [evidence.path] if is_there else self._namesakes(evidence.path):
            if places := list(self._places(path, evidence.quote)):
                line, text, start = min(places, key=lambda place: abs(place[0] - evidence.line))
                moved_to = None if (path, line) == (evidence.path, evidence.line) else f"{path}:{line}"
                context = {"before": _before(text, start), "after": _after(text, start + len(evidence.quote))}
                state = "moved" if moved_to else "in-place"
                return Citation.model_validate({**recorded, **context, "state": state, "moved_to": moved_to})
        return Citation.model_validate({**recorded, "state": "changed" if is_there else "gone"})

    def _places(self, path: str, quote: str) -> Iterator[tuple[int, str, int]]:
        """The line of each occurrence, the text that holds it and where. A JSON string lies on one line."""
        in_json = path.lower().endswith(JSON)
        for line, text in self._read(path) or ():
            counted = 0
            for match in re.finditer(re.escape(quote), text) if quote else ():
                line += 0 if in_json else text.count("\n", counted, match.start())
                counted = match.start()
                yield line, text, counted

    def _texts(self, path: str) -> list[Text] | None:
        is_document = any(topic.path == path for topic in self._workspace.all_topics)
        if not is_document and leads_out(self._workspace, path):
            return None
        try:
            text = read_text(self._workspace.root / path)
        except SourceError:
            return None
        return list(strings_in(values_in(text)[0])) if path.lower().endswith(JSON) else [Text(1, text)]

    def _namesakes(self, path: str) -> list[str]:
        return [other for other in self._paths if other.endswith(f"/{posixpath.basename(path)}")]

    @functools.cached_property
    def _paths(self) -> list[str]:
        return [file.path for file in list_files(self._workspace)]


def _before(text: str, start: int) -> str:
    """The rest of the quote's own paragraph, list entry or row."""
    reach = max(0, start - 4 * _CONTEXT_BYTES)
    starts = (match.end() for match in _BLOCK_START.finditer(text, reach, start + 16))
    whole = text[max((end for end in starts if end <= start), default=reach) : start].lstrip()
    kept = whole.encode()[-_CONTEXT_BYTES:].decode(errors="ignore")
    return whole if kept == whole else "…" + re.sub(r"^[!-~]{0,30} ", "", kept)


def _after(text: str, end: int) -> str:
    whole = _BLOCK_START.split(text[end : end + 4 * _CONTEXT_BYTES], maxsplit=1)[0].rstrip()
    kept = whole.encode()[:_CONTEXT_BYTES].decode(errors="ignore")
    return whole if kept == whole else re.sub(r" [!-~]{0,30}$", "", kept) + "…"
