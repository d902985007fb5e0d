"""Gathers what the verifier finds in the sources: for one increment, among the day's ids, and for the brief's table."""

import datetime as dt
from collections.abc import Mapping, Sequence

from predigest.history.facts import tells_of_change
from predigest.history.inbox import Inbox
from predigest.history.novelty import ComparedCandidate
from predigest.history.past import History
from predigest.models.brief import Contradiction
from predigest.models.document import LivingDocument
from predigest.models.drafts import ReaderDecision
from predigest.models.findings import Evidence, Finding, Kind
from predigest.models.increments import Increment
from predigest.models.notes import Candidate, Item, PaperLookUp, Passage
from predigest.verifier.findings import distinct, finding, in_language
from predigest.verifier.risk import gravest_first, risk_of
from predigest.verifier.sources.across import check_candidate
from predigest.verifier.sources.identity import id_conflicts
from predigest.verifier.sources.paper import check_against_paper
from predigest.workspace.notes.quotes import title_sentence


def conflicts_of_ids(
    items: Sequence[Item],
    comparisons: Sequence[ComparedCandidate],
    decisions: Mapping[str, ReaderDecision],
    inbox: Inbox,
    history: History,
    document: LivingDocument,
) -> tuple[Finding, ...]:
    """Where the items, cards, queue, document and earlier briefs disagree on the id of a known or drafted paper."""
    if not items:
        return ()
    relevant = [c.candidate for c in comparisons if c.novelty != "new" or decisions[c.candidate.key].draft]
    ids = {candidate.arxiv_id for candidate in relevant if candidate.arxiv_id}
    wanted = inbox.card_paths.keys() & {*ids, *(entry.arxiv_id for entry in inbox.queue)}
    paths = sorted(inbox.card_paths[id_] for id_ in wanted)
    cards = list(filter(None, map(inbox.card, paths)))
    earlier = [increment for candidate in relevant for increment in history.named_otherwise(candidate)]
    return in_language(id_conflicts(items, cards, inbox.queue, document, ids, earlier), document.language)


def findings_in_notes(compared: ComparedCandidate, document: LivingDocument, today: dt.date) -> list[Finding]:
    """The faults of a candidate's notes, and their clashes with what its last write-up quoted."""
    found = list(check_candidate(compared.candidate, document, today))
    if recalled := _with_earlier_quotes(compared):
        # Once the earlier quote is filed, the clash with the document is the same clash.
        filed = _quotes_of("document-conflict", found)
        clashes = (f for f in check_candidate(recalled, document, today) if f.kind == "source-conflict")
        found += [clash for clash in clashes if filed.isdisjoint(clash.quotes)]
    return found


def findings_on_paper(candidate: Candidate, papers: PaperLookUp, conflicts: Sequence[Finding]) -> list[Finding]:
    """Those of the day's id conflicts that concern it, and where arXiv disagrees with its notes."""
    if not (arxiv_id := candidate.arxiv_id):
        return []
    found = [conflict for conflict in conflicts if arxiv_id in conflict.facts.ids]
    if paper := papers.papers.get(arxiv_id):
        found += check_against_paper(candidate, paper)
    elif arxiv_id in papers.missing:
        place = title_sentence(candidate.items[0]).evidence()
        found.append(finding("id-invalid", "no-such-paper", place, ids=(arxiv_id,)))
    return found


def worth_telling(findings: Sequence[Finding], document: LivingDocument) -> tuple[Finding, ...]:
    """Each fault once, the gravest first, in the document's language."""
    asked, at_odds = _quotes_of("to-confirm", findings), _quotes_of("source-conflict", findings)

    def is_told_otherwise(found: Finding) -> bool:
        # A model's specific question says more than the doubt that code saw in the same sentence.
        if found.kind == "source-doubt":
            return not asked.isdisjoint(found.quotes)
        # Two notes that are at odds are not also one source that contradicts itself.
        return found.kind == "self-contradiction" and len(at_odds.intersection(found.quotes)) > 1

    kept = distinct(found for found in findings if not is_told_otherwise(found))
    return in_language(gravest_first(kept), document.language)


def contradictions_of(
    increments: Sequence[Increment], before: Sequence[Contradiction], conflicts: Sequence[Finding]
) -> tuple[Contradiction, ...]:
    """Every finding of an increment that is written out, the grave ones of the rest, and the day's id conflicts."""
    others = [*(row.finding for row in before if row.increment is None), *conflicts]
    owners: dict[Finding, str] = {}
    for increment in increments:
        for found in increment.findings:
            if risk_of([found]) == "high" or increment.tier != "more":
                owners.setdefault(found, increment.id)
    rows = (Contradiction(finding=f, risk=risk_of([f]), increment=owners.get(f)) for f in distinct([*owners, *others]))
    return tuple(sorted(rows, key=lambda row: ("high", "medium", "low").index(row.risk)))


def _quotes_of(kind: Kind, findings: Sequence[Finding]) -> set[Evidence]:
    return {quote for found in findings if found.kind == kind for quote in found.quotes}


def _with_earlier_quotes(compared: ComparedCandidate) -> Candidate | None:
    """The candidate with what its last write-up quoted from other notes, unless it presents itself as a revision."""
    candidate, latest = compared.candidate, compared.latest
    if latest is None or any(change.kind == "version" for change in compared.changes) or tells_of_change(candidate):
        return None
    lead, paths = candidate.items[0], {item.path for item in candidate.items}
    quoted = [(e.path, Passage(line=e.line, text=e.quote)) for e in latest.evidence if e.path not in paths]
    items = [lead.model_copy(update={"path": path, "passages": (said,), "remarks": ()}) for path, said in quoted]
    return candidate.model_copy(update={"items": (*candidate.items, *items)})
