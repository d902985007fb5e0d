"""The primary source: what arXiv itself says of a paper."""

import os
from collections.abc import Sequence

from predigest.fetcher.notes import fetched_dir
from predigest.models.notes import Paper, PaperLookUp
from predigest.text.ids import id_month
from predigest.workspace.files.layout import Workspace


def find_papers(workspace: Workspace, ids: Sequence[str], *, write_cache: bool = True) -> PaperLookUp:
    """From the fetched notes, else from arXiv if look-ups are on. Never raises.

    Ids have no version. One that arXiv cannot have given out is never sent, and is in no part of the result.
    """
    wanted = [id for id in dict.fromkeys(ids) if id_month(id)]
    papers: dict[str, Paper] = {}
    if wanted and os.path.isdir(fetched_dir(workspace)):  # noqa: PTH112 (Path.is_dir can raise)
        from predigest.fetcher.index import open_index

        with open_index(workspace, write_cache=write_cache) as index:
            papers = {id: paper for id in wanted if (paper := index.paper(id))}
    rest = [id for id in wanted if id not in papers]
    if not rest or not workspace.settings.fetch.look_up:
        return PaperLookUp(papers)

    from predigest.fetcher.look_up import look_up

    answers, problem = look_up(workspace, rest, write_cache=write_cache)
    return PaperLookUp(
        papers | {id: paper for id, paper in answers.items() if paper},
        unreachable=frozenset(rest) - answers.keys(),
        missing=frozenset(id for id, paper in answers.items() if not paper),
        problem=problem,
    )
