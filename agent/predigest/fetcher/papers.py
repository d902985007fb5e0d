"""The primary source: what arXiv itself says of a paper, in a fetched note or when it is asked.

Every run comes here, so the libraries for the network are loaded only where they are needed.
"""

import time
from collections.abc import Sequence
from contextlib import suppress

from predigest.cache import Cache
from predigest.fetcher.notes import fetched_papers
from predigest.models.base import Record
from predigest.models.errors import SourceError
from predigest.models.notes import Paper, PaperLookUp
from predigest.text.ids import id_month
from predigest.workspace.files.layout import Workspace

_IDS_PER_REQUEST = 200
_PATIENCE_SECONDS = 10
"""A run waits for the look-up, so it gets one attempt and a short deadline."""
_HOUR = 3600
_CACHED_AS = "arxiv-papers"


class _Answer(Record):
    asked_at: float
    paper: Paper | None
    """None when arXiv has no such paper."""

    @property
    def is_fresh(self) -> bool:
        """arXiv changes once a day, and a paper that it lacks may be in the very next announcement."""
        return 0 <= time.time() - self.asked_at < (24 * _HOUR if self.paper else _HOUR)


class _Answers(Record):
    by_id: dict[str, _Answer]


def find_papers(workspace: Workspace, ids: Sequence[str], *, write_cache: bool = True) -> PaperLookUp:
    """Returns the papers from the fetched notes, else from arXiv if look-ups are on. Never raises.

    Ids have no version. One that arXiv cannot have given out is never sent, and is in no part of the result.
    """
    wanted = list(filter(id_month, dict.fromkeys(ids)))
    cache = Cache(workspace.cache_dir, writable=write_cache)
    papers = fetched_papers(workspace, wanted, cache) if wanted else {}
    rest = [id for id in wanted if id not in papers or _may_hide_a_withdrawal(papers[id])]
    if not rest or not workspace.settings.fetch.look_up:
        return PaperLookUp(papers)
    answers, problem = _look_up(workspace, rest, write_cache)
    found = {id: paper for id, paper in answers.items() if paper and not _is_behind(paper, papers.get(id))}
    return PaperLookUp(
        papers | found,
        unreachable=frozenset(rest).difference(answers, papers),
        missing=frozenset(answers).difference(found, papers),
        problem=problem,
    )


def _may_hide_a_withdrawal(paper: Paper) -> bool:
    """Whether it is a later version as arXiv announces it: with no first day, and without the authors' comment."""
    return (paper.version or 1) > 1 and not paper.published and not paper.is_withdrawn


def _is_behind(answer: Paper, fetched: Paper | None) -> bool:
    return fetched is not None and (answer.version or 1) < (fetched.version or 1)


def _look_up(workspace: Workspace, ids: Sequence[str], write_cache: bool) -> tuple[dict[str, Paper | None], str | None]:
    """Returns the answer for each id that has one, from the cache or from arXiv, and why the others have none."""
    cache = Cache(workspace.cache_dir, writable=write_cache)
    answers: dict[str, _Answer] = {}
    with suppress(ValueError):
        answers = _Answers.model_validate_json(cache.get(_CACHED_AS) or "").by_id
    answers = {id: answer for id, answer in answers.items() if answer.is_fresh}
    papers, problem = _ask(workspace, [id for id in ids if id not in answers], write_cache)
    if papers:
        answers |= {id: _Answer(asked_at=time.time(), paper=paper) for id, paper in papers.items()}
        with suppress(ValueError):  # An abstract may hold half a surrogate pair.
            cache.put(_CACHED_AS, _Answers(by_id=answers).model_dump_json())
    return {id: answers[id].paper for id in ids if id in answers}, problem


def _ask(workspace: Workspace, ids: Sequence[str], write_cache: bool) -> tuple[dict[str, Paper | None], str | None]:
    if not ids:
        return {}, None
    from predigest.fetcher.arxiv import papers_by_id
    from predigest.fetcher.web import Web

    settings = workspace.settings.fetch
    hurried = settings.model_copy(update={"timeout_seconds": min(settings.timeout_seconds, _PATIENCE_SECONDS)})
    web = Web(hurried, workspace.cache_dir, write_cache=write_cache, attempts=1)
    papers: dict[str, Paper | None] = {}
    try:
        for start in range(0, len(ids), _IDS_PER_REQUEST):
            papers |= papers_by_id(web, ids[start : start + _IDS_PER_REQUEST])
    except SourceError as error:
        return papers, f"the look-up at arXiv failed: {error}"
    return papers, None if len(papers) == len(ids) else "arXiv's reply to the look-up was incomplete"
