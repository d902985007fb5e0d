"""Who reads each candidate, and what is decided about it in the end.

The built-in reader takes what no model needs to read, and stands in for a model that failed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from predigest.extract import builtin
from predigest.extract.knowledge import TopicKnowledge
from predigest.extract.reader import Result
from predigest.extract.skim import Mark, skim
from predigest.history.age import is_old
from predigest.history.novelty import ComparedCandidate
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError, Unreachable
from predigest.models.drafts import ReaderDecision
from predigest.models.increments import BUILT_IN, Relevance
from predigest.models.notes import Candidate
from predigest.rank.ranker import Ranker
from predigest.rank.terms import mentions


@dataclass
class Selection:
    """What ranking and skimming made of the candidates. The mappings are by candidate key."""

    relevance: dict[str, Relevance]
    decided: dict[str, ReaderDecision] = field(default_factory=dict)
    """The candidates that no model needs to read."""
    to_read: list[ComparedCandidate] = field(default_factory=list)
    marks: dict[str, Mark | ModelError] = field(default_factory=dict)
    """The skim's, for the candidates that it saw."""


def select(comparisons: Sequence[ComparedCandidate], knowledge: TopicKnowledge, models: Models | None) -> Selection:
    """Ranks every candidate, and has the model skim those with a chance. `to_read` is in source order."""
    ranker, settings = knowledge.ranker, knowledge.topic.settings
    selection = Selection({c.candidate.key: builtin.relevance_of(c.candidate, ranker, settings) for c in comparisons})
    to_skim = []
    for compared in comparisons:
        relevance = selection.relevance[compared.candidate.key]
        if decision := _without_model(compared, relevance, knowledge, has_model=models is not None):
            selection.decided[compared.candidate.key] = decision
        elif _is_wanted(compared, relevance):
            selection.to_read.append(compared)
        else:
            to_skim.append(compared)
    if models:
        _skim_into(selection, to_skim, knowledge, models)
    selection.to_read.sort(key=lambda compared: (compared.candidate.items[0].path, compared.candidate.items[0].line))
    return selection


def decide(selection: Selection, results: Mapping[str, Result], ranker: Ranker) -> dict[str, ReaderDecision]:
    """For each candidate's key, its draft or the reason that it has none. `results` are those of `verify`."""
    decisions = dict(selection.decided)
    for compared in selection.to_read:
        key = compared.candidate.key
        result, relevance = results[key], selection.relevance[key]
        if isinstance(result, ModelError):
            wanted = selection.marks.get(key) == "on-topic" or _is_known(compared)
            decisions[key] = _stand_in(compared, ranker, relevance, result, wanted=wanted)
        elif result:
            decisions[key] = builtin.kept(result, compared, ranker, relevance)
        elif _is_bare(compared.candidate):
            decisions[key] = _as_a_title(compared, ranker, relevance, selection.marks.get(key))
        elif _must_be_reported(compared, relevance):
            decisions[key] = builtin.decide(compared, ranker, relevance)
        else:
            decisions[key] = ReaderDecision(relevance=relevance)
    return decisions


def _without_model(
    compared: ComparedCandidate, relevance: Relevance, knowledge: TopicKnowledge, *, has_model: bool
) -> ReaderDecision | None:
    """The decision on a candidate that no model needs to see, and None for any other."""
    candidate, ranker = compared.candidate, knowledge.ranker
    if mentions(candidate, knowledge.topic.settings.exclude):
        return ReaderDecision(passed_over="excluded")
    is_wanted = _is_wanted(compared, relevance)
    is_backlog = _is_bare(candidate) and is_old(candidate, knowledge.history.today)
    if not has_model or is_backlog or (is_wanted and _has_nothing_to_read(compared, knowledge)):
        return builtin.decide(compared, ranker, relevance)
    if not is_wanted and ranker.rules_out(candidate):
        return ReaderDecision(passed_over="off-topic", relevance=relevance, is_ruled_out=True)
    return None


def _skim_into(
    selection: Selection, to_skim: list[ComparedCandidate], knowledge: TopicKnowledge, models: Models
) -> None:
    """Adds each candidate to those decided or those to read. The likeliest go first, in case the budget ends."""
    to_skim = sorted(to_skim, key=lambda compared: -selection.relevance[compared.candidate.key].score)
    selection.marks = skim([compared.candidate for compared in to_skim], knowledge, models)
    for compared in to_skim:
        key, ranker = compared.candidate.key, knowledge.ranker
        mark, relevance = selection.marks[key], selection.relevance[key]
        if isinstance(mark, ModelError):
            selection.decided[key] = _stand_in(compared, ranker, relevance, mark, wanted=False)
        elif mark == "off":
            selection.decided[key] = ReaderDecision(passed_over="off-topic", relevance=relevance)
        elif _has_nothing_to_read(compared, knowledge):
            selection.decided[key] = _as_a_title(compared, ranker, relevance, mark)
        else:
            selection.to_read.append(compared)


def _as_a_title(
    compared: ComparedCandidate, ranker: Ranker, relevance: Relevance, mark: Mark | ModelError | None
) -> ReaderDecision:
    """The decision on a bare title. It stands if the model wrote nothing from the paper, as its steps may run out."""
    if mark in ("on-topic", "adjacent"):
        return builtin.kept(builtin.quoted_draft(compared, ranker, mark), compared, ranker, relevance)
    return builtin.decide(compared, ranker, relevance)


def _stand_in(
    compared: ComparedCandidate, ranker: Ranker, relevance: Relevance, error: ModelError, *, wanted: bool
) -> ReaderDecision:
    """The built-in reader's decision. After an outage the item stays due, so that the next run reads it."""
    state = "due" if isinstance(error, Unreachable) else "failed"
    decision = builtin.decide(compared, ranker, relevance, wanted=wanted)
    return decision.model_copy(update={"state": state, "reason": str(error)})


def _must_be_reported(compared: ComparedCandidate, relevance: Relevance) -> bool:
    """Whether a candidate that the model passed over still needs a write-up, for reasons that code is sure of."""
    has_exact_news = compared.is_update and any(c.kind in ("version", "venue") or c.is_link for c in compared.changes)
    return has_exact_news or compared.outdates or bool(relevance.author)


def _is_wanted(compared: ComparedCandidate, relevance: Relevance) -> bool:
    """Whether it needs no skim, as the user asked for it or it is known."""
    return bool(relevance.included or relevance.author) or _is_known(compared)


def _is_known(compared: ComparedCandidate) -> bool:
    """Whether the document or an earlier brief vouches for its relevance. The built-in reader's write-up does not."""
    if compared.replaces:
        return compared.is_update or compared.replaces.reader != BUILT_IN
    return compared.novelty != "new"


def _has_nothing_to_read(compared: ComparedCandidate, knowledge: TopicKnowledge) -> bool:
    """A new title whose paper is at hand is read from the paper. A known one brings no news."""
    return _is_bare(compared.candidate) and not (compared.novelty == "new" and knowledge.paper_of(compared.candidate))


def _is_bare(candidate: Candidate) -> bool:
    """Whether its notes give only a title."""
    return not any(item.passages for item in candidate.items)
