"""Step 5 of a run: is a candidate new, and if it is known, has anything changed?"""

from dataclasses import dataclass
from typing import Literal

from predigest.history.anchors import Anchor, Anchors
from predigest.history.facts import changes_between, facts_in, facts_of, tells_of_change
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.models.increments import BUILT_IN, Change, Increment
from predigest.models.notes import Candidate


@dataclass(frozen=True)
class Standing:
    """A candidate beside the document and the earlier briefs."""

    candidate: Candidate
    novelty: Literal["new", "known", "pending", "dismissed"] = "new"
    anchor: Anchor | None = None
    earlier: Reported | None = None
    """Its first report in a brief."""
    changes: tuple[Change, ...] = ()
    """What the notes say that neither the document nor a brief does."""
    is_update: bool = False
    """The changes are news beyond doubt. Without this, it takes a model to make an update of them."""
    replaces: Increment | None = None
    """The write-up that this one takes the place of, under the same id."""
    known: tuple[str, ...] = ()
    """The facts that the document and the briefs have of it."""


def compare(candidate: Candidate, anchors: Anchors, history: History) -> Standing:
    titles = tuple(dict.fromkeys(title for item in candidate.items for title in (item.title, *item.other_titles)))
    anchor = anchors.find(candidate.arxiv_id, titles, candidate.name)
    reports = history.about(candidate)
    if today := [report for report in reports if report.id and report.date == str(history.today)]:
        again = history.increment(today[-1])
        return Standing(candidate, "new", changes=again.changes, is_update=again.novelty == "update", replaces=again)
    if not anchor and not reports:
        return Standing(candidate)
    latest = reports[-1] if reports else None
    dismissed = latest is not None and latest.id in history.dismissed
    novelty: Literal["known", "pending", "dismissed"] = "known" if anchor else "dismissed" if dismissed else "pending"
    earlier = reports[0] if reports else None
    if novelty == "pending" and latest and latest.reader == BUILT_IN and _was_due(candidate, history):
        reread = (Change(kind="reread", now=latest.date),)
        return Standing(candidate, novelty, anchor, earlier, reread, replaces=history.increment(latest))

    known = [fact for report in reports for fact in report.facts]
    if anchor:
        known += facts_in(anchors.passage(anchor), candidate.arxiv_id)
    changes = changes_between(known, facts_of(candidate))
    # A document's one-line entry lacks most of a paper's figures, so a repeat of the abstract is no news.
    has_baseline = any(report.id for report in reports) or any(fact.startswith("figure") for fact in known)
    certain = [c for c in changes if c.kind not in ("figure", "version") or c.before or has_baseline]
    is_update = bool(certain or (changes and tells_of_change(candidate)))
    return Standing(candidate, novelty, anchor, earlier, changes, is_update, known=tuple(known))


def _was_due(candidate: Candidate, history: History) -> bool:
    digests = {item.digest for item in candidate.items}
    return any(item.digest in digests for item in history.unsettled)
