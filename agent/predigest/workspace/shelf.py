"""The full texts that are at hand: in the papers' folder, among the notes, and in the cache of those fetched."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from predigest.cache import Cache
from predigest.models.errors import SourceError
from predigest.models.papers import FullText
from predigest.text.ids import ArxivId
from predigest.workspace.files.decoding import PROSE, read_bytes
from predigest.workspace.files.discovery import leads_out
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.papers import KEPT, MAX_MEGABYTES, id_in_name, is_pdf, kept_id, remembered_paper

_SAVED_WITH_A_PAGE = "_files"
"""How a browser ends the name of the folder for a page's pictures and scripts."""


def read_paper(path: Path, cache: Cache) -> FullText:
    """Parses the file, or remembers having done so. The SourceError names the cause; the caller knows the file."""
    suffix = path.suffix.lower()
    if suffix not in (*KEPT, *PROSE):
        raise SourceError("not a PDF, HTML, Markdown or text file")
    return remembered_paper(suffix, read_bytes(path, MAX_MEGABYTES), cache)


class Shelf:
    """Finds papers without the network. It may be used from several threads."""

    def __init__(self, workspace: Workspace, cache: Cache) -> None:
        self._workspace = workspace
        self._cache = cache
        self._lock = threading.Lock()
        self._kept: dict[str, list[tuple[Path, int | None]]] | None = None

    def find(self, arxiv_id: str | None, version: int | None = None, notes: Iterable[str] = ()) -> FullText | None:
        """`notes` are paths in the workspace. Raises SourceError if the paper's only files cannot be read."""
        problems: list[str] = []
        with self._lock:
            for path, named in self._files(arxiv_id, version):
                if paper := self._read(path, problems):
                    return paper.model_copy(update={"version": paper.version or named})
            for path in self._pdfs(notes):
                if (paper := self._read(path, problems)) and _is_paper(paper, path, arxiv_id):
                    return paper
        if arxiv_id and (paper := self.fetched(arxiv_id, version)):
            return paper
        if problems:
            raise SourceError(problems[0])
        return None

    def keep(self, arxiv_id: str, version: int | None, paper: FullText) -> None:
        """Stores a fetched paper under the version that was asked for, and under the one that came."""
        for known_as in {version, paper.version or version}:
            self._cache.put(fetched_name(arxiv_id, known_as), paper.model_dump_json())
        if version and not self.fetched(arxiv_id, None):
            self._cache.put(fetched_name(arxiv_id, None), paper.model_dump_json())

    def fetched(self, arxiv_id: str, version: int | None) -> FullText | None:
        """What `keep` stored. With no version, that is the one that came when none was asked for, or else the first."""
        with suppress(ValueError):
            return FullText.model_validate_json(self._cache.get(fetched_name(arxiv_id, version)) or "")
        return None

    def _read(self, path: Path, problems: list[str]) -> FullText | None:
        origin = os.fsencode(self._workspace.relative(path)).decode(errors="replace")
        try:
            return read_paper(path, self._cache).model_copy(update={"origin": origin})
        except SourceError as error:
            problems.append(f"{origin}: {error}")
            return None

    def _files(self, arxiv_id: str | None, version: int | None) -> list[tuple[Path, int | None]]:
        """Each with the version in its name: the wanted one, then those that name none, then the latest."""
        if self._kept is None:
            self._kept = {}
            for path, id in papers_in(self._workspace):
                if id:
                    self._kept.setdefault(id.id, []).append((path, id.version))
        files = sorted(self._kept.get(arxiv_id or "", []), key=lambda file: KEPT.index(file[0].suffix.lower()))
        return sorted(files, key=lambda file: (file[1] != version, file[1] is not None, -(file[1] or 0)))

    def _pdfs(self, notes: Iterable[str]) -> Iterator[Path]:
        for note in dict.fromkeys(notes):
            path = self._workspace.root / note
            if is_pdf(note) and os.path.lexists(path) and not leads_out(self._workspace, note):
                yield path


def papers_in(workspace: Workspace) -> list[tuple[Path, ArxivId | None]]:
    """The files in the papers' folder, each with the paper that it holds. None marks one that is passed over."""
    paths: list[Path] = []
    for folder, inner, names in os.walk(workspace.papers_dir):
        inner[:] = [name for name in inner if not name.startswith(".") and not name.endswith(_SAVED_WITH_A_PAGE)]
        paths += (Path(folder, name) for name in names if not name.startswith("."))
    return [(path, None if leads_out(workspace, str(path)) else kept_id(path)) for path in sorted(paths)]


def fetched_name(arxiv_id: str, version: int | None) -> str:
    """Its name in the cache."""
    return f"fetched-papers/{arxiv_id.replace('/', '_')}{f'v{version}' if version else ''}"


def _is_paper(paper: FullText, path: Path, arxiv_id: str | None) -> bool:
    """A digest in PDF only tells of the paper: it has neither the paper's id as its own, nor an abstract."""
    named = id_in_name(path)
    own = paper.arxiv_id or (named.id if named else None)
    return own == arxiv_id if own else bool(paper.abstract)
