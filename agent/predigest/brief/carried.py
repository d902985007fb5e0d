"""What today's notes mention that is not new: it is in the document, or in an earlier brief."""

import datetime as dt
from collections.abc import Sequence

from predigest.history.anchors import Anchor, Anchors
from predigest.history.novelty import ComparedCandidate
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.models.brief import Carried
from predigest.models.notes import Item


def carried_of(
    comparisons: Sequence[ComparedCandidate], items: Sequence[Item], anchors: Anchors, history: History
) -> list[Carried]:
    """The known papers that are items of their own, then the ids that are merely cited."""
    carried = [
        _carried(_name_of(s), s.candidate.arxiv_id, s.anchor, s.earlier, s.novelty == "dismissed")
        for s in comparisons
        if s.novelty != "new"
    ]
    cited = dict.fromkeys(id_ for item in items for id_ in (item.arxiv_id, *item.cited_ids) if id_)
    own = {compared.candidate.arxiv_id for compared in comparisons}
    for arxiv_id in (id_ for id_ in cited if id_ not in own):
        anchor = anchors.find(arxiv_id, (), None)
        reports = [report for report in history.find(arxiv_id) if report.date != str(history.today) or not report.id]
        if anchor or reports:
            labels = [entry.ids.get(arxiv_id) for entry in anchor.entries] if anchor else []
            title = next(filter(None, (*labels, *(report.title for report in reports))), arxiv_id)
            dismissed = bool(reports) and reports[-1].id in history.dismissed
            carried.append(_carried(title, arxiv_id, anchor, next(iter(reports), None), dismissed))
    return carried


def _name_of(compared: ComparedCandidate) -> str:
    title, name = compared.title_and_name
    return name or title


def _carried(
    title: str, arxiv_id: str | None, anchor: Anchor | None, first: Reported | None, dismissed: bool
) -> Carried:
    return Carried(
        title=title,
        arxiv_id=arxiv_id,
        novelty="known" if anchor else "dismissed" if dismissed else "pending",
        section=anchor.section.ref if anchor and anchor.section else None,
        path=anchor.path if anchor else None,
        line=anchor.file_line if anchor else None,
        id_offered=bool(anchor and arxiv_id and not anchor.by_id),
        first_reported=dt.date.fromisoformat(first.date) if first else None,
    )
