"""Step 5 of a run: is a candidate new, and if it is known, has anything changed?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from predigest.history.anchors import Anchor, Anchors
from predigest.history.evidence import is_rewritten
from predigest.history.facts import changes_between, facts_in, facts_of, tells_of_change
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.history.told_before import in_document, in_earlier_notes
from predigest.models.increments import BUILT_IN, Change, Increment
from predigest.models.notes import Candidate
from predigest.text.names import short_name
from predigest.workspace.notes.titles import is_plain_label, is_statement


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
        """The title and name to report it under. A paper keeps its own, whatever a later note is headed."""
        candidate = self.candidate
        if candidate.arxiv_id and self.earlier:
            name = short_name(self.earlier.title) or (self.latest.name if self.latest else None)
            if _keeps_title(candidate, self.earlier, name):
                return self.earlier.title, name or candidate.name
        return candidate.title, _name_in_document(candidate, self.anchor) or candidate.name


def _keeps_title(candidate: Candidate, earlier: Reported, name: str | None) -> bool:
    """Whether the note is headed as a remark on the paper, such as "Correction on Kestrel", or as it was before."""
    if name and name != candidate.name and name in candidate.title:
        return True
    return candidate.title == earlier.title or (bool(earlier.id) and not _is_a_title(candidate.title))


def _name_in_document(candidate: Candidate, anchor: Anchor | None) -> str | None:
    labels = [entry.ids.get(candidate.arxiv_id or "") for entry in anchor.entries] if anchor else []
    return next(filter(None, (short_name(f"{label}:") for label in labels if label and label in candidate.title)), None)


def _is_a_title(title: str) -> bool:
    """False for a sentence or a label: "Its code is out", "Correction"."""
    return not is_plain_label(title) and bool(short_name(title) or not is_statement(title))


def compare(candidate: Candidate, anchors: Anchors, history: History) -> ComparedCandidate:
    """Where the document and the earlier briefs have the candidate, and what the notes add to that."""
    reports = history.about(candidate)
    known = [fact for report in reports for fact in report.facts]
    if today := [report for report in reports if report.id and report.date == str(history.today)]:
        return _again(candidate, history.increment(today[-1]), _news(candidate, known, reports, history))
    if anchor := _anchor_of(candidate, reports, anchors):
        known += facts_in(anchors.passage(anchor), candidate.arxiv_id) + in_document(candidate, anchor, anchors)
        return _with_news(ComparedCandidate(candidate, "known", anchor, known=tuple(known)), reports, history)
    if not reports:
        return ComparedCandidate(candidate)
    last = reports[-1]
    if last.id in history.dismissed:
        return _with_news(ComparedCandidate(candidate, "dismissed", known=tuple(known)), reports, history)
    compared = _with_news(ComparedCandidate(candidate, "pending", known=tuple(known)), reports, history)
    if not compared.is_update and _may_be_bettered(last, candidate, history):
        return replace(compared, changes=(Change(kind="reread", now=last.date),), replaces=history.increment(last))
    return compared


def _anchor_of(candidate: Candidate, reports: list[Reported], anchors: Anchors) -> Anchor | None:
    """Its place in the document. News may also be filed under an earlier title, or by its link."""
    anchor = anchors.find(candidate.arxiv_id, candidate.titles, candidate.name)
    if anchor or candidate.arxiv_id:
        return anchor
    by_link = (anchors.linking(item.url, item.title) for item in candidate.items)
    return anchors.find(None, tuple(report.title for report in reports), None) or next(filter(None, by_link), None)


def _with_news(compared: ComparedCandidate, reports: list[Reported], history: History) -> ComparedCandidate:
    """Adds what the notes say beyond the known facts. A run for a day before the last report has no news."""
    first, last = (reports[0], reports[-1]) if reports else (None, None)
    is_backfill = last and last.date > str(history.today)
    changes = () if is_backfill else _news(compared.candidate, compared.known, reports, history)
    if not changes:
        return replace(compared, earlier=first)
    return replace(
        compared,
        earlier=first,
        changes=changes,
        is_update=_is_surely_news(changes, compared.known, reports) or tells_of_change(compared.candidate),
        latest=history.increment(last) if last and last.id else None,
    )


def _news(candidate: Candidate, known: Sequence[str], reports: list[Reported], history: History) -> tuple[Change, ...]:
    """The earlier notes are opened again only if a venue or a release seems to be news."""
    facts = facts_of(candidate)
    changes = changes_between(known, facts)
    if not any(change.kind in ("venue", "release") for change in changes):
        return changes
    return changes_between([*known, *in_earlier_notes(candidate, reports, history)], facts)


def _is_surely_news(changes: tuple[Change, ...], known: tuple[str, ...], reports: list[Reported]) -> bool:
    """A document's one-line entry lacks most of a paper's figures, so a repeat of the abstract is no news."""
    if any(report.id for report in reports) or any(fact.startswith("figure") for fact in known):
        return True
    return any(change.kind not in ("figure", "version") or change.before for change in changes)


def _again(candidate: Candidate, increment: Increment, news: tuple[Change, ...]) -> ComparedCandidate:
    """A candidate that is in this day's brief already, and so takes that increment's place."""
    outdates = bool(news) or is_rewritten(increment.evidence, candidate.items)
    is_update = increment.novelty == "update"
    return ComparedCandidate(
        candidate, changes=increment.changes + news, is_update=is_update, replaces=increment, outdates=outdates
    )


def _may_be_bettered(report: Reported, candidate: Candidate, history: History) -> bool:
    """Whether the built-in reader wrote the report in a model's stead, or had only a title and now has a text."""
    if report.reader != BUILT_IN or not any(item.passages for item in candidate.items):
        return False
    return report.key in history.read.unsettled_keys or (
        report.tier == "more" and not history.increment(report).statements
    )
