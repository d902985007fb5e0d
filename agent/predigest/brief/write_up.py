"""Makes an increment of a draft: checks it across its sources, the document and the paper, then rates it."""

import datetime as dt
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from predigest.brief.rank import score_for, star_reasons, stars_for
from predigest.history.age import is_old
from predigest.history.anchors import Anchors
from predigest.history.facts import EVENTS, event_fact, facts_of, tells_of_change
from predigest.history.inbox import Inbox
from predigest.history.novelty import ComparedCandidate
from predigest.models.document import LivingDocument
from predigest.models.drafts import Appraisal, Draft
from predigest.models.findings import Finding
from predigest.models.increments import BUILT_IN, Increment, Placement, Question, Sighting
from predigest.models.notes import Candidate, PaperLookUp, Passage, Source
from predigest.models.replies import Fit
from predigest.rank.thresholds import KEPT, WRITTEN_OUT
from predigest.verifier.findings import distinct, finding, in_language
from predigest.verifier.risk import gravest_first, risk_of
from predigest.verifier.sources.across import check_candidate
from predigest.verifier.sources.paper import check_against_paper
from predigest.workspace.notes.sources import title_sentence

_TRACKER_PAPERS = 15


def draft_to_use(compared: ComparedCandidate, appraisal: Appraisal) -> Draft | None:
    """A model's write-up gives way to the built-in reader's only when the notes have outdated it.

    An increment of this day never goes away.
    """
    draft, before = appraisal.draft, compared.replaces
    if before is None or (draft and draft.reader != BUILT_IN):
        return draft
    if compared.novelty != "new":
        return None if before.statements else draft
    return draft if draft and (before.reader == BUILT_IN or compared.outdates) else _draft_of(before)


def _draft_of(increment: Increment) -> Draft:
    reasons = increment.star_reasons
    fit: Fit = "central" if "central" in reasons else "adjacent" if "adjacent" in reasons else "on-topic"
    kept = ("reader", "statements", "numbers", "relation", "sections", "new_section", "changes", "findings")
    question = increment.question.text if increment.question else None
    return Draft(
        fit=fit,
        is_borderline="borderline" in reasons,
        question=question,
        **{name: getattr(increment, name) for name in kept},
    )


@dataclass(frozen=True)
class Writer:
    topic: str
    anchors: Anchors
    inbox: Inbox
    papers: PaperLookUp
    conflicts: Sequence[Finding]
    """Of ids, among all that was read today."""

    def write_up(self, compared: ComparedCandidate, draft: Draft, appraisal: Appraisal, today: dt.date) -> Increment:
        candidate, before = compared.candidate, compared.replaces
        findings, relevance = self._findings(compared, draft), appraisal.relevance
        is_faint = draft.reader == BUILT_IN and draft.fit == "adjacent" and KEPT <= relevance.score < WRITTEN_OUT
        risk = risk_of(findings)
        listed = all(_is_tracker(self.inbox.source(item.path)) for item in candidate.items)
        independent = max(1, len({item.path for item in candidate.items if item.passages} - candidate.echoes.keys()))
        reasons = star_reasons(
            draft,
            sources=independent,
            risk=risk,
            faint=is_faint and not relevance.author,
            followed=bool(relevance.author),
            passed_over=bool(
                before and before.reader == BUILT_IN and not appraisal.draft and appraisal.state == "done"
            ),
            old=is_old(candidate, today) and listed and compared.novelty == "new",
        )
        check_first = next((found.settle for found in findings if found.settle), None)
        question = draft.question or check_first
        asked = before.question if before else None
        evidence = [piece for statement in draft.statements for piece in statement.evidence]
        events = [event_fact(change.kind, change.now) for change in draft.changes if change.kind in EVENTS]
        title, name = compared.title_and_name
        return Increment(
            id=before.id if before else self._id(compared, today),
            key=candidate.key,
            title=title,
            name=name,
            arxiv_id=candidate.arxiv_id,
            arxiv_version=candidate.arxiv_version,
            other_ids=tuple(dict.fromkeys(id_ for item in candidate.items for id_ in item.other_ids)),
            url=_url(candidate),
            claim=draft.statements[0].text if draft.statements else candidate.title,
            statements=draft.statements,
            numbers=tuple(dict.fromkeys(draft.numbers)),
            relation=draft.relation,
            relevance=relevance,
            sections=_sections(compared, draft, self.anchors.document),
            new_section=draft.new_section,
            stars=stars_for(reasons),
            star_reasons=reasons,
            risk=risk,
            check_first=check_first,
            question=Question(number=asked.number if asked else 0, text=question) if question else asked,
            evidence=tuple(dict.fromkeys(evidence)) or (title_sentence(candidate.items[0]).evidence(),),
            findings=findings,
            sightings=_sightings(candidate),
            independent_sources=independent,
            changes=draft.changes if compared.is_update or compared.novelty != "new" else (),
            paper_check=self._paper_check(candidate),
            reader=draft.reader,
            facts=tuple(dict.fromkeys((*(before.facts if before else ()), *facts_of(candidate), *events))),
            score=score_for(relevance.score, reasons),
            **self._lineage(compared),
        )

    def _findings(self, compared: ComparedCandidate, draft: Draft) -> tuple[Finding, ...]:
        candidate, document, today = compared.candidate, self.anchors.document, self.inbox.workspace.now().date()
        found = [*draft.findings, *check_candidate(candidate, document, today)]
        if recalled := _with_earlier_quotes(compared):
            # Once the earlier quote is filed, the clash with the document is the same clash.
            filed = {quote for f in found if f.kind == "document-conflict" for quote in f.quotes}
            clashes = (f for f in check_candidate(recalled, document, today) if f.kind == "source-conflict")
            found += [clash for clash in clashes if filed.isdisjoint(clash.quotes)]
        if candidate.arxiv_id:
            found += [conflict for conflict in self.conflicts if candidate.arxiv_id in conflict.facts.ids]
            if paper := self.papers.papers.get(candidate.arxiv_id):
                found += check_against_paper(candidate, paper)
            elif candidate.arxiv_id in self.papers.missing:
                place = title_sentence(candidate.items[0]).evidence()
                found.append(finding("id-invalid", "no-such-paper", place, ids=(candidate.arxiv_id,)))
        # A model's specific question says more than the doubt that code saw in the same sentence.
        asked = {quote for f in found if f.kind == "to-confirm" for quote in f.quotes}
        found = [f for f in found if f.kind != "source-doubt" or asked.isdisjoint(f.quotes)]
        # And two notes that code found at odds are not also one source that contradicts itself.
        at_odds = {quote for f in found if f.kind == "source-conflict" for quote in f.quotes}
        found = [f for f in found if f.kind != "self-contradiction" or len(at_odds.intersection(f.quotes)) < 2]
        return in_language(gravest_first(distinct(found)), document.language)

    def _paper_check(self, candidate: Candidate) -> Literal["paper", "note", "not-checked"]:
        if candidate.arxiv_id in self.papers.papers:
            return "paper"
        return "not-checked" if candidate.arxiv_id in self.papers.unreachable else "note"

    def _id(self, compared: ComparedCandidate, today: dt.date) -> str:
        """A paper has one first report, and at most one update a day."""
        identity = f"{self.topic} {compared.candidate.key} {today if compared.novelty != 'new' else ''}"
        return "inc-" + hashlib.sha256(identity.encode()).hexdigest()[:8]

    def _lineage(self, compared: ComparedCandidate) -> dict[str, Any]:
        if compared.novelty != "new":
            known_at = self.anchors.quote(compared.anchor) if compared.anchor else None
            first = dt.date.fromisoformat(compared.earlier.date) if compared.earlier else None
            return {"novelty": "update", "known_at": known_at, "first_reported": first}
        if before := compared.replaces:
            return {name: getattr(before, name) for name in ("novelty", "number", "known_at", "first_reported")}
        return {"novelty": "new"}


def _with_earlier_quotes(compared: ComparedCandidate) -> Candidate | None:
    """The candidate with what its last write-up quoted from other notes, unless it presents itself as a revision."""
    candidate, latest = compared.candidate, compared.latest
    if latest is None or any(change.kind == "version" for change in compared.changes) or tells_of_change(candidate):
        return None
    lead, paths = candidate.items[0], {item.path for item in candidate.items}
    quoted = [(e.path, Passage(line=e.line, text=e.quote)) for e in latest.evidence if e.path not in paths]
    items = [lead.model_copy(update={"path": path, "passages": (said,), "remarks": ()}) for path, said in quoted]
    return candidate.model_copy(update={"items": (*candidate.items, *items)})


def _is_tracker(source: Source) -> bool:
    """A file with so many papers is a list that someone keeps, not a choice of today's news."""
    return sum(item.role == "entry" and item.arxiv_id is not None for item in source.items) >= _TRACKER_PAPERS


def _sections(compared: ComparedCandidate, draft: Draft, document: LivingDocument) -> tuple[Placement, ...]:
    """An update belongs where its paper already stands."""
    if not (compared.anchor and compared.anchor.section):
        return draft.sections
    home = document.placement(compared.anchor.section)
    return (home, *[placement for placement in draft.sections if placement.ref != home.ref][:2])


def _url(candidate: Candidate) -> str | None:
    if candidate.arxiv_id:
        return f"https://arxiv.org/abs/{candidate.arxiv_id}"
    return next(
        (item.url for item in candidate.items if item.url and item.url.startswith(("https://", "http://"))), None
    )


def _sightings(candidate: Candidate) -> tuple[Sighting, ...]:
    return tuple(
        Sighting(path=i.path, line=i.line, label=i.label, repeats=candidate.echoes.get(i.path), cites=i.cites)
        for i in candidate.items
    )
