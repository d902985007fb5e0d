"""After reading: whatever a reader made of a withdrawn paper, its draft says so, and a known one is news once."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from predigest.extract import builtin
from predigest.extract.knowledge import TopicKnowledge
from predigest.history.anchors import Anchors
from predigest.history.novelty import ComparedCandidate
from predigest.history.withdrawals import STILL_LISTED, is_listed_withdrawal, is_withdrawal
from predigest.models.drafts import Draft, ReaderDecision
from predigest.models.findings import Evidence, Finding
from predigest.models.increments import Change, Statement
from predigest.models.notes import Paper, PaperLookUp
from predigest.text import lang
from predigest.verifier.findings import excerpt, finding, side
from predigest.workspace.notes.quotes import title_sentence
from predigest.workspace.notes.withdrawal import reinstates, withdrawal_in

_Outcome = tuple[ComparedCandidate, ReaderDecision]


class _Notice(NamedTuple):
    """The words that say that a paper is withdrawn."""

    text: str
    version: int | None
    place: Evidence | None = None
    """None for arXiv's record."""
    is_title: bool = False


def heed_withdrawals(
    comparisons: Sequence[ComparedCandidate],
    decisions: Mapping[str, ReaderDecision],
    papers: PaperLookUp,
    knowledge: TopicKnowledge,
) -> tuple[list[ComparedCandidate], dict[str, ReaderDecision]]:
    """The comparisons and decisions, with those on withdrawn papers amended."""
    outcomes = [
        _heeded(compared, decisions[compared.candidate.key], papers.papers.get(compared.candidate.key), knowledge)
        for compared in comparisons
    ]
    return [compared for compared, _ in outcomes], {compared.candidate.key: decided for compared, decided in outcomes}


def _heeded(
    compared: ComparedCandidate, decision: ReaderDecision, paper: Paper | None, knowledge: TopicKnowledge
) -> _Outcome:
    is_known = compared.novelty != "new" or compared.replaces
    if decision.passed_over == "excluded" or not (is_known or decision.draft):
        return compared, decision
    notices = (notice for notice in _notices(compared, paper) if _stands(notice.version, compared, paper))
    if not (notice := next(notices, None)):
        return compared, _with_earlier_finding(compared, decision, paper)
    if compared.novelty != "new":
        if not _is_news(compared, knowledge):
            return compared, decision.model_copy(update={"draft": None})
        compared = replace(compared, is_update=True, replaces=None)
    found = _finding(notice, compared, knowledge.anchors)
    read = decision.draft or builtin.quoted_draft(compared, knowledge.ranker, "on-topic")
    draft = _telling(notice, found, compared, read)
    kept = builtin.kept(draft, compared, knowledge.ranker, decision.relevance)
    return replace(compared, outdates=True), decision.model_copy(update={"draft": draft, "relevance": kept.relevance})


def _notices(compared: ComparedCandidate, paper: Paper | None) -> Iterator[_Notice]:
    """A note goes first, as it has a line to show. Where a note may be about software, it must speak of a paper."""
    candidate, name = compared.candidate, compared.title_and_name[1]
    is_paper = _id_of(compared) or any(item.other_ids for item in candidate.items)
    for item in candidate.items:
        said = withdrawal_in(item, name or "")
        if said and (is_paper or lang.cue("withdrawal.of_a_paper").search(said.text)):
            yield _Notice(said.text, item.arxiv_version, said.evidence(), said.label == "title")
    if paper and paper.withdrawal:
        yield _Notice(paper.withdrawal, paper.version)


def _id_of(compared: ComparedCandidate) -> str | None:
    """Its arXiv id, which a note may leave to the earlier brief or the document's entry."""
    listed = [id_ for entry in compared.anchor.entries for id_ in entry.ids] if compared.anchor else []
    return compared.candidate.arxiv_id or (compared.earlier and compared.earlier.arxiv_id) or next(iter(listed), None)


def _stands(version: int | None, compared: ComparedCandidate, paper: Paper | None) -> bool:
    """Whether nothing reinstates what was withdrawn in that version. On arXiv, a withdrawal is itself v2 or later."""
    candidate = compared.candidate
    latest = max(candidate.arxiv_version or 0, (paper and paper.version) or 0)
    if version and latest > max(version, 2):
        return False
    return not any(reinstates(item) for item in candidate.items if (item.arxiv_version or latest) >= (version or 0))


def _with_earlier_finding(compared: ComparedCandidate, decision: ReaderDecision, paper: Paper | None) -> ReaderDecision:
    """Other news of a paper does not undo its withdrawal."""
    before, draft = compared.replaces or compared.latest, decision.draft
    found = tuple(found for found in before.findings if found.kind == "withdrawn") if before else ()
    if not (before and draft and found and _stands(before.arxiv_version, compared, paper)):
        return decision
    return decision.model_copy(update={"draft": draft.model_copy(update={"findings": (*found, *draft.findings)})})


def _is_news(compared: ComparedCandidate, knowledge: TopicKnowledge) -> bool:
    """False if the editor dismissed the paper, or has marked its entry, or was told by the last write-up."""
    history, anchor = knowledge.history, compared.anchor
    if compared.novelty == "dismissed" or (anchor and knowledge.anchors.marks_withdrawal(anchor)):
        return False
    last = [history.increment(report) for report in history.about(compared.candidate)[-1:] if report.id]
    return not any(map(is_listed_withdrawal if anchor else is_withdrawal, last))


def _finding(notice: _Notice, compared: ComparedCandidate, anchors: Anchors) -> Finding:
    candidate = compared.candidate
    anchor = compared.anchor or anchors.find(candidate.arxiv_id, candidate.titles, candidate.name)
    place = notice.place or title_sentence(candidate.items[0]).evidence()
    facts = {
        "name": posixpath.basename(notice.place.path) if notice.place else "arXiv",
        "said": side(notice.text),
        "ids": tuple(filter(None, [_id_of(compared)])),
    }
    if anchor is None or anchors.marks_withdrawal(anchor):
        return finding("withdrawn", "withdrawn", place, **facts)
    entry = anchors.quote(anchor)
    return finding("withdrawn", STILL_LISTED, place, entry, words=f"{entry.path}:{entry.line}", **facts)


def _telling(notice: _Notice, found: Finding, compared: ComparedCandidate, draft: Draft) -> Draft:
    """The draft with the notice as its claim. Of a known paper, nothing else is news."""
    if compared.is_update:
        change = Change(kind="withdrawal", now=excerpt(notice.text))
        draft = Draft(reader=draft.reader, fit="on-topic", sections=draft.sections, changes=(change,))
    statements = draft.statements
    if not notice.is_title:
        evidence = (notice.place,) if notice.place else ()
        others = (one for one in statements if one.text not in notice.text)
        statements = (
            Statement(aspect="claim", text=excerpt(notice.text), evidence=evidence, quoted=True),
            *(one.model_copy(update={"aspect": "detail"}) if one.aspect == "claim" else one for one in others),
        )
    return draft.model_copy(update={"statements": statements, "findings": (found, *draft.findings), "question": None})
