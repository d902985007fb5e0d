"""Makes an increment of a draft: checks it across its sources, the document and the paper, then rates it."""

import datetime as dt
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from predigest.brief.composing.findings import findings_in_notes, findings_on_paper, worth_telling
from predigest.brief.composing.rank import score_for, star_reasons, stars_for
from predigest.history.age import is_old
from predigest.history.anchors import Anchors
from predigest.history.details import best_details
from predigest.history.facts import EVENTS, detail_facts, event_fact, facts_of
from predigest.history.inbox import Inbox
from predigest.history.novelty import ComparedCandidate
from predigest.models.document import LivingDocument
from predigest.models.drafts import Draft, ReaderDecision
from predigest.models.findings import Evidence, Finding
from predigest.models.increments import BUILT_IN, Increment, PaperReading, Placement, Question, Sighting
from predigest.models.notes import Candidate, Details, PaperLookUp, Source
from predigest.models.replies import Fit
from predigest.verifier.risk import risk_of
from predigest.workspace.notes.quotes import title_sentence

_TRACKER_PAPERS = 15


def draft_to_use(compared: ComparedCandidate, decision: ReaderDecision) -> Draft | None:
    """The draft to write the candidate up from, or None if it gets no increment in this run.

    A model's write-up gives way to the built-in reader's only when the notes have outdated it, and an increment of
    this day never goes away.
    """
    draft, before = decision.draft, compared.replaces
    if before is None or (draft and draft.reader != BUILT_IN):
        return draft
    if compared.novelty != "new":
        return None if before.statements else draft
    return draft if draft and (before.reader == BUILT_IN or compared.outdates) else _draft_of(before)


def _draft_of(increment: Increment) -> Draft:
    reasons = increment.star_reasons
    fit: Fit = "central" if "central" in reasons else "adjacent" if "adjacent" in reasons else "on-topic"
    kept = ("reader", "statements", "numbers", "relation", "sections", "new_section", "changes", "findings")
    question = increment.question.text if increment.question and increment.paper_check != "full-text" else None
    return Draft(
        fit=fit,
        is_borderline="borderline" in reasons,
        question=question,
        **{name: getattr(increment, name) for name in kept},
    )


@dataclass(frozen=True)
class Writer:
    """Writes up the increments of one topic and run."""

    topic: str
    anchors: Anchors
    inbox: Inbox
    papers: PaperLookUp
    conflicts: Sequence[Finding]
    """The conflicts of ids among all that was read today."""

    def write_up(
        self, compared: ComparedCandidate, draft: Draft, decision: ReaderDecision, today: dt.date
    ) -> Increment:
        """The increment, still without the tier, number and action that `rank` gives it."""
        candidate, before, relevance = compared.candidate, compared.replaces, decision.relevance
        findings = self._findings(compared, draft)
        risk, sources = risk_of(findings), _independent_sources(candidate)
        old = self._is_old_paper_from_a_list(compared, today)
        reasons = star_reasons(compared, draft, decision, sources=sources, risk=risk, old=old)
        check_first = next((found.settle for found in findings if found.settle), None)
        title, name = compared.title_and_name
        details = best_details(candidate, self.papers.papers.get(candidate.key), (before, compared.latest))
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
            numbers=tuple(dict.fromkeys(draft.numbers)),
            relation=draft.relation,
            relevance=relevance,
            sections=_sections(compared, draft, self.anchors.document),
            new_section=draft.new_section,
            stars=stars_for(reasons),
            star_reasons=reasons,
            risk=risk,
            check_first=check_first,
            question=_question(draft.question or check_first, before),
            evidence=_evidence(candidate, draft),
            findings=findings,
            sightings=_sightings(candidate),
            independent_sources=sources,
            changes=draft.changes if compared.is_update or compared.novelty != "new" else (),
            paper_check=self._paper_check(candidate),
            reader=draft.reader,
            facts=_facts(compared, draft, details),
            score=score_for(relevance.score, reasons),
            **_from_the_paper(draft, before),
            **dict(details),
            **self._novelty(compared),
        )

    def _findings(self, compared: ComparedCandidate, draft: Draft) -> tuple[Finding, ...]:
        document = self.anchors.document
        in_notes = findings_in_notes(compared, document, self.inbox.workspace.now().date())
        on_paper = findings_on_paper(compared.candidate, self.papers, self.conflicts)
        return worth_telling([*draft.findings, *in_notes, *on_paper], document)

    def _is_old_paper_from_a_list(self, compared: ComparedCandidate, today: dt.date) -> bool:
        sources = (self.inbox.source(item.path) for item in compared.candidate.items)
        return compared.novelty == "new" and is_old(compared.candidate, today) and all(map(_is_tracker, sources))

    def _paper_check(self, candidate: Candidate) -> Literal["paper", "note", "not-checked"]:
        if candidate.arxiv_id in self.papers.papers:
            return "paper"
        return "not-checked" if candidate.arxiv_id in self.papers.unreachable else "note"

    def _id(self, compared: ComparedCandidate, today: dt.date) -> str:
        """A paper has one first report, and at most one update a day."""
        identity = f"{self.topic} {compared.candidate.key} {today if compared.novelty != 'new' else ''}"
        return "inc-" + hashlib.sha256(identity.encode()).hexdigest()[:8]

    def _novelty(self, compared: ComparedCandidate) -> dict[str, Any]:
        """The fields that say whether it is new, and where it was known from."""
        if compared.novelty != "new":
            known_at = self.anchors.quote(compared.anchor) if compared.anchor else None
            first = dt.date.fromisoformat(compared.earlier.date) if compared.earlier else None
            return {"novelty": "update", "known_at": known_at, "first_reported": first}
        if before := compared.replaces:
            return {name: getattr(before, name) for name in ("novelty", "number", "known_at", "first_reported")}
        return {"novelty": "new"}


def _question(text: str | None, before: Increment | None) -> Question | None:
    """The open question. One that the replaced write-up asked keeps its number, and stays if there is no other."""
    asked = before.question if before and before.paper_check != "full-text" else None
    return Question(number=before.question_number if before else 0, text=text) if text else asked


def _from_the_paper(draft: Draft, before: Increment | None) -> dict[str, Any]:
    """The statements, and what the paper said to the replaced write-up's, as far as that still holds."""
    if before is None:
        return {"statements": draft.statements}
    checks = {statement.text: statement.checked for statement in before.statements}
    statements = tuple(one.model_copy(update={"checked": checks.get(one.text)}) for one in draft.statements)
    reading = before.full_text if any(statement.checked for statement in statements) else None
    if reading and statements != before.statements:
        reading = PaperReading(origin=reading.origin)
    return {
        "statements": statements,
        "full_text": reading,
        "closed_number": before.question_number if before.full_text else 0,
    }


def _evidence(candidate: Candidate, draft: Draft) -> tuple[Evidence, ...]:
    cited = dict.fromkeys(piece for statement in draft.statements for piece in statement.evidence)
    return tuple(cited) or (title_sentence(candidate.items[0]).evidence(),)


def _facts(compared: ComparedCandidate, draft: Draft, details: Details) -> tuple[str, ...]:
    """What arXiv adds to an update is not among its changes, so a later note may still bring it as news."""
    candidate, before = compared.candidate, compared.replaces
    shown = detail_facts(details) if compared.novelty == "new" and candidate.arxiv_id else []
    events = (
        event_fact(change.kind, change.now) for change in draft.changes if change.kind in EVENTS and not change.is_link
    )
    return tuple(dict.fromkeys((*(before.facts if before else ()), *facts_of(candidate), *shown, *events)))


def _independent_sources(candidate: Candidate) -> int:
    return max(1, len({item.path for item in candidate.items if item.passages} - candidate.echoes.keys()))


def _is_tracker(source: Source) -> bool:
    """A file with so many papers is a list that someone keeps, not a choice of today's news."""
    return sum(item.role == "entry" and item.arxiv_id is not None for item in source.items) >= _TRACKER_PAPERS


def _sections(compared: ComparedCandidate, draft: Draft, document: LivingDocument) -> tuple[Placement, ...]:
    """The draft's sections, after the one where the document has the paper already."""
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
