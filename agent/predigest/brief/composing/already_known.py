"""What today's notes mention that is not new: it is in the document, or in an earlier brief.

The brief lists these as "carried".
"""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from predigest.history.anchors import Anchor, Anchors
from predigest.history.novelty import ComparedCandidate
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.models.brief import Carried
from predigest.models.notes import Item


def already_known(
    comparisons: Sequence[ComparedCandidate],
    items: Sequence[Item],
    anchors: Anchors,
    history: History,
    before: Sequence[Carried],
    net_new: Collection[str],
) -> tuple[Carried, ...]:
    """Each once: those of the day's earlier runs, the known papers that have an item, then the ids merely cited."""
    own = {compared.candidate.arxiv_id for compared in comparisons}
    ids = dict.fromkeys(id_ for item in items for id_ in (item.arxiv_id, *item.cited_ids))
    cited = (_cited(arxiv_id, anchors, history) for arxiv_id in ids if arxiv_id and arxiv_id not in own)
    mentioned = (*before, *_known(comparisons), *filter(None, cited))
    latest = {entry.arxiv_id or entry.title: entry for entry in mentioned}
    return tuple(entry for entry in latest.values() if entry.arxiv_id not in net_new)


def place_of(anchor: Anchor | None) -> dict[str, Any]:
    """The fields by which a record says where the document has something."""
    if anchor is None:
        return {}
    return {"section": anchor.section.ref if anchor.section else None, "path": anchor.path, "line": anchor.file_line}


def _known(comparisons: Sequence[ComparedCandidate]) -> Iterator[Carried]:
    for compared in comparisons:
        if compared.novelty != "new":
            title, name = compared.title_and_name
            dismissed = compared.novelty == "dismissed"
            yield _carried(name or title, compared.candidate.arxiv_id, compared.anchor, compared.earlier, dismissed)


def _cited(arxiv_id: str, anchors: Anchors, history: History) -> Carried | None:
    """What is known of a cited id, or None if neither the document nor an earlier brief has it."""
    anchor = anchors.find(arxiv_id, (), None)
    reports = [report for report in history.find(arxiv_id) if report.date != str(history.today) or not report.id]
    if not (anchor or reports):
        return None
    labels = [entry.ids.get(arxiv_id) for entry in anchor.entries] if anchor else []
    title = next(filter(None, (*labels, *(report.title for report in reports))), arxiv_id)
    dismissed = bool(reports) and reports[-1].id in history.dismissed
    return _carried(title, arxiv_id, anchor, next(iter(reports), None), dismissed)


def _carried(
    title: str, arxiv_id: str | None, anchor: Anchor | None, first: Reported | None, dismissed: bool
) -> Carried:
    return Carried(
        title=title,
        arxiv_id=arxiv_id,
        novelty="known" if anchor else "dismissed" if dismissed else "pending",
        id_offered=bool(anchor and arxiv_id and not anchor.by_id),
        first_reported=dt.date.fromisoformat(first.date) if first else None,
        **place_of(anchor),
    )
