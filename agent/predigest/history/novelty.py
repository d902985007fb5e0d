"""Step 5 of a run: is a candidate new, and if it is known, has anything changed?"""

from dataclasses import dataclass, replace
from typing import Literal

from predigest.history.anchors import Anchor, Anchors
from predigest.history.evidence import is_rewritten
from predigest.history.facts import changes_between, facts_in, facts_of, tells_of_change
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.models.increments import BUILT_IN, Change, Increment
from predigest.models.notes import Candidate
from predigest.text.names import short_name
from predigest.workspace.notes.titles import STATEMENT, is_plain_label


@dataclass(frozen=True)
class ComparedCandidate:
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
    outdates: bool = False
    """The notes have changed or have news since that write-up, so it cannot stay as it is."""
    known: tuple[str, ...] = ()
    """The facts that the document and the briefs have of it."""
    latest: Increment | None = None
    """Its last write-up, when there are changes."""

    @property
    def title_and_name(self) -> tuple[str, str | None]:
        """A paper keeps its name, whatever a later note is headed: "Correction on Kestrel"."""
        candidate, earlier = self.candidate, self.earlier
        if candidate.arxiv_id and earlier:
            name = short_name(earlier.title) or (self.latest.name if self.latest else None)
            is_about_it = bool(name) and name != candidate.name and (name or "") in candidate.title
            if is_about_it or candidate.title == earlier.title or (earlier.id and not _is_a_title(candidate.title)):
                return earlier.title, name or candidate.name
        labels = [entry.ids.get(candidate.arxiv_id or "") for entry in self.anchor.entries] if self.anchor else []
        filed = (short_name(f"{label}:") for label in labels if label and label in candidate.title)
        return candidate.title, next(filter(None, filed), candidate.name)


def _is_a_title(title: str) -> bool:
    """Rather than a sentence or a label: "Its code is out", "Correction"."""
    return not is_plain_label(title) and bool(short_name(title) or not STATEMENT.search(title))


def compare(candidate: Candidate, anchors: Anchors, history: History) -> ComparedCandidate:
    titles = tuple(dict.fromkeys(title for item in candidate.items for title in (item.title, *item.other_titles)))
    anchor = anchors.find(candidate.arxiv_id, titles, candidate.name)
    reports = history.about(candidate)
    if not anchor and not candidate.arxiv_id:  # News is filed under its first title, or by its link.
        anchor = anchors.find(None, tuple(report.title for report in reports), None)
        anchor = anchor or next(filter(None, (anchors.linking(item.url, item.title) for item in candidate.items)), None)
    if today := [report for report in reports if report.id and report.date == str(history.today)]:
        return _again(candidate, history.increment(today[-1]), [fact for report in reports for fact in report.facts])
    if not anchor and not reports:
        return ComparedCandidate(candidate)

    known = [fact for report in reports for fact in report.facts]
    if anchor:
        known += facts_in(anchors.passage(anchor), candidate.arxiv_id)
    last = reports[-1] if reports else None
    is_backfill = last is not None and last.date > str(history.today)
    changes = () if is_backfill else changes_between(known, facts_of(candidate))
    # A document's one-line entry lacks most of a paper's figures, so a repeat of the abstract is no news.
    has_figures = any(report.id for report in reports) or any(fact.startswith("figure") for fact in known)
    certain = [c for c in changes if c.kind not in ("figure", "version") or c.before or has_figures]
    compared = ComparedCandidate(
        candidate,
        novelty="known" if anchor else "dismissed" if last and last.id in history.dismissed else "pending",
        anchor=anchor,
        earlier=reports[0] if reports else None,
        changes=changes,
        is_update=bool(certain or (changes and tells_of_change(candidate))),
        known=tuple(known),
        latest=history.increment(last) if changes and last and last.id else None,
    )
    if last and compared.novelty == "pending" and not compared.is_update and _may_be_bettered(last, candidate, history):
        return replace(compared, changes=(Change(kind="reread", now=last.date),), replaces=history.increment(last))
    return compared


def _again(candidate: Candidate, increment: Increment, known: list[str]) -> ComparedCandidate:
    """It is in this day's brief already."""
    news = changes_between(known, facts_of(candidate))
    outdates = bool(news) or is_rewritten(increment.evidence, candidate.items)
    is_update = increment.novelty == "update"
    return ComparedCandidate(
        candidate, changes=increment.changes + news, is_update=is_update, replaces=increment, outdates=outdates
    )


def _may_be_bettered(report: Reported, candidate: Candidate, history: History) -> bool:
    """The built-in reader wrote it in a model's stead, or had only a title where there is now a text."""
    if report.reader != BUILT_IN or not any(item.passages for item in candidate.items):
        return False
    return report.key in history.unsettled_keys or (report.tier == "more" and not history.increment(report).statements)
