"""Asking arXiv about ids, and remembering its answers for a while."""

import time
from collections.abc import Sequence

from predigest.fetcher.cache import CacheFile
from predigest.models.base import Record
from predigest.models.errors import SourceError
from predigest.models.notes import Paper
from predigest.workspace.files.layout import Workspace

BATCH = 200
PATIENCE_SECONDS = 10
"""A run waits for the look-up, so it gets one attempt and a short deadline."""
HOUR = 3600


class Answer(Record):
    asked_at: float
    paper: Paper | None

    @property
    def is_fresh(self) -> bool:
        """arXiv changes once a day, and a paper that it lacks may be in the very next announcement."""
        return 0 <= time.time() - self.asked_at < (24 * HOUR if self.paper else HOUR)


def look_up(
    workspace: Workspace, ids: Sequence[str], *, write_cache: bool
) -> tuple[dict[str, Paper | None], str | None]:
    """The answer for each id that got one (None: arXiv has no such paper), and why the others got none."""
    cache = CacheFile(workspace.cache_dir / "arxiv-papers.json", dict[str, Answer])
    answers = {id: answer for id, answer in cache.read().items() if answer.is_fresh}
    problem = None
    if unknown := [id for id in ids if id not in answers]:
        papers, problem = _ask(workspace, unknown, write_cache)
        answers |= {id: Answer(asked_at=time.time(), paper=paper) for id, paper in papers.items()}
        if papers and write_cache:
            cache.write(answers)
    return {id: answers[id].paper for id in ids if id in answers}, problem


def _ask(workspace: Workspace, ids: Sequence[str], write_cache: bool) -> tuple[dict[str, Paper | None], str | None]:
    from predigest.fetcher.arxiv import papers_by_id
    from predigest.fetcher.web import Web

    settings = workspace.settings.fetch
    hurried = settings.model_copy(update={"timeout_seconds": min(settings.timeout_seconds, PATIENCE_SECONDS)})
    web = Web(hurried, workspace.cache_dir, write_cache=write_cache, attempts=1)
    papers: dict[str, Paper | None] = {}
    try:
        for start in range(0, len(ids), BATCH):
            papers |= papers_by_id(web, ids[start : start + BATCH])
    except SourceError as error:
        return papers, f"the look-up at arXiv failed: {error}"
    return papers, None if len(papers) == len(ids) else "arXiv's reply to the look-up was incomplete"
