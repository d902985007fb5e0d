"""A paper's full text, from the shelf or else from arXiv. The libraries for the network load only if it is asked."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING

from predigest.cache import Cache
from predigest.models.errors import SourceError
from predigest.models.papers import FullText
from predigest.text.ids import id_month
from predigest.workspace.files.layout import Workspace
from predigest.workspace.files.papers import MAX_MEGABYTES, parse_paper
from predigest.workspace.shelf import Shelf, fetched_name

if TYPE_CHECKING:
    from predigest.fetcher.web import Web

_PAUSE_SECONDS = 15
"""What arXiv's robots.txt asks for."""
_TIMEOUTS = 4
"""A PDF is far larger than a feed, so it gets this many times `fetch.timeout_seconds`."""


class _Lacking(SourceError):
    """arXiv answered, and has nothing that can be read. It changes once a day."""


class FullTexts:
    """The full texts of one run, within its cap. It may be used from several threads."""

    def __init__(self, workspace: Workspace, *, write_cache: bool) -> None:
        self._workspace = workspace
        self._settings = workspace.settings.fetch
        self._write_cache = write_cache
        self._cache = Cache(workspace.cache_dir, writable=write_cache)
        self._shelf = Shelf(workspace, self._cache)
        self._lock = threading.Lock()
        self._asked = 0
        self._failures: dict[str, str] = {}
        self._stopped_by: str | None = None

    def get(self, arxiv_id: str | None, version: int | None = None, notes: Iterable[str] = ()) -> FullText | None:
        """None if the paper is not at hand and may not be fetched. A SourceError says why else there is none."""
        if not (self._settings.full_text and arxiv_id and id_month(arxiv_id)):
            return self._shelf.find(arxiv_id, version, notes)
        problems = []
        try:
            if paper := self._shelf.find(arxiv_id, version, notes):
                return paper
        except SourceError as error:
            problems.append(str(error))
        try:
            with self._lock:
                return self._shelf.fetched(arxiv_id, version) or self._fetch(arxiv_id, version)
        except SourceError as error:
            raise SourceError("; ".join([*problems, str(error)])) from error

    def _fetch(self, arxiv_id: str, version: int | None) -> FullText:
        name = f"{fetched_name(arxiv_id, version)}.lacking"
        today = self._workspace.now().date().isoformat().encode()
        if reason := self._failures.get(name) or self._cache.get(name, today):
            raise SourceError(reason)
        self._take_turn()
        try:
            paper = self._download(f"{arxiv_id}v{version}" if version else arxiv_id)
        except SourceError as error:
            self._failures[name] = str(error)
            if isinstance(error, _Lacking):
                self._cache.put(name, str(error), today)
            raise
        self._keep_from_git()
        paper = paper.model_copy(update={"arxiv_id": arxiv_id, "version": paper.version or version})
        self._shelf.keep(arxiv_id, version, paper)
        return paper

    def _take_turn(self) -> None:
        if self._stopped_by:
            raise SourceError(f"arXiv was not asked again in this run, after: {self._stopped_by}")
        if self._asked >= (limit := self._settings.full_text_limit):
            raise SourceError(f"not fetched: this run reached its cap of {limit} (fetch.full_text_limit)")
        self._asked += 1

    def _download(self, name: str) -> FullText:
        with suppress(_Lacking):
            if _is_converted(paper := self._read("html", name)):
                return paper
        return self._read("pdf", name)

    def _read(self, form: str, name: str) -> FullText:
        url = f"{self._settings.arxiv_url.rstrip('/')}/{form}/{name}"
        body = self._body(url)
        if form == "html" and b"ltx_document" not in body:
            raise _Lacking("arXiv sent a page that is not the paper")
        try:
            paper = parse_paper(f".{form}", body)
        except SourceError as error:
            raise _Lacking(f"arXiv's {form.upper()}: {error}") from error
        # The origin is shown in briefs, and a mirror's address may hold a login.
        scheme, _, rest = url.partition("://")
        return paper.model_copy(update={"origin": f"{scheme}://{rest.rpartition('@')[2]}"})

    def _body(self, url: str) -> bytes:
        from predigest.fetcher.web import ErrorStatus, NoReply, TooLarge

        try:
            return self._web.get(url).body
        except TooLarge as error:
            raise _Lacking(f"arXiv's copy is larger than {MAX_MEGABYTES} MB") from error
        except NoReply as error:
            self._stopped_by = str(error)
            raise
        except ErrorStatus as error:
            if error.reply.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
                raise _Lacking("arXiv has no full text of it") from error
            if error.reply.status in (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS):
                self._stopped_by = str(error)
            raise SourceError(f"arXiv answered {error}") from error

    @cached_property
    def _web(self) -> "Web":
        """A run waits for it, so each address gets one attempt."""
        from predigest.fetcher.web import Web

        patient = self._settings.model_copy(update={"timeout_seconds": self._settings.timeout_seconds * _TIMEOUTS})
        return Web(
            patient,
            self._workspace.cache_dir,
            write_cache=self._write_cache,
            attempts=1,
            megabytes=MAX_MEGABYTES,
            arxiv_pause=_PAUSE_SECONDS,
        )

    def _keep_from_git(self) -> None:
        """arXiv's terms allow storing a paper but not passing it on, and no run may have set the cache up yet."""
        if self._write_cache:
            with suppress(OSError):
                self._workspace.cache_dir.mkdir(parents=True, exist_ok=True)
                with (self._workspace.cache_dir / ".gitignore").open("x", encoding="utf-8") as file:
                    file.write("*\n")


def _is_converted(paper: FullText) -> bool:
    """Where LaTeXML fails, it leaves a page with only an abstract, or only a line that points to the PDF."""
    has_sections = any(passage.section for passage in paper.passages)
    return has_sections and any(passage.text not in paper.abstract for passage in paper.passages)
