"""Decides who reads each candidate, and lets the built-in reader stand in for a model that failed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from predigest.extract import builtin
from predigest.extract.library import Library
from predigest.extract.reader import Result
from predigest.extract.skim import Skimmer
from predigest.history.age import is_old
from predigest.history.novelty import ComparedCandidate
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError, Unreachable
from predigest.models.drafts import Appraisal
from predigest.models.increments import BUILT_IN, Relevance
from predigest.models.notes import Candidate
from predigest.rank.ranker import Ranker
from predigest.rank.wishes import mentions


class Selection(NamedTuple):
    """By candidate key, but for `to_read`."""

    settled: dict[str, Appraisal]
    """Of the candidates that no model needs to read."""
    to_read: list[ComparedCandidate]
    relevance: dict[str, Relevance]
    on_topic: set[str]
    """By the skim."""


def select(comparisons: Sequence[ComparedCandidate], library: Library, models: Models | None) -> Selection:
    """Step 2 of a run: the ranker scores every candidate, and the model skims those with a chance."""
    settings, ranker = library.topic.settings, library.ranker
    relevance = {s.candidate.key: builtin.relevance_of(s.candidate, ranker, settings) for s in comparisons}
    appraisals: dict[str, Appraisal] = {}
    to_skim, to_read = [], []
    for compared in comparisons:
        candidate, key = compared.candidate, compared.candidate.key
        is_wanted = relevance[key].included or relevance[key].author or _is_known(compared)
        if mentions(candidate, settings.exclude):
            appraisals[key] = Appraisal(passed_over="excluded")
        elif models is None or (_is_bare(candidate) and (is_wanted or is_old(candidate, library.history.today))):
            appraisals[key] = builtin.appraise(compared, ranker, relevance[key])
        elif is_wanted:
            to_read.append(compared)
        elif ranker.rules_out(candidate):
            appraisals[key] = Appraisal(passed_over="off-topic", relevance=relevance[key], is_ruled_out=True)
        else:
            to_skim.append(compared)
    if models is None:
        return Selection(appraisals, [], relevance, set())

    # The likeliest go first, in case the budget ends.
    to_skim.sort(key=lambda compared: -relevance[compared.candidate.key].score)
    marks = Skimmer(library, models).skim([compared.candidate for compared in to_skim])
    for compared in to_skim:
        key, mark = compared.candidate.key, marks[compared.candidate.key]
        if isinstance(mark, ModelError):
            appraisals[key] = _stand_in(compared, ranker, relevance[key], mark, wanted=False)
        elif mark == "off":
            appraisals[key] = Appraisal(passed_over="off-topic", relevance=relevance[key])
        elif _is_bare(compared.candidate):
            appraisals[key] = builtin.drafted(builtin.quote(compared, ranker, mark), compared, ranker, relevance[key])
        else:
            to_read.append(compared)

    to_read.sort(key=lambda compared: (compared.candidate.items[0].path, compared.candidate.items[0].line))
    return Selection(appraisals, to_read, relevance, {key for key, mark in marks.items() if mark == "on-topic"})


def appraise(selection: Selection, results: Mapping[str, Result], ranker: Ranker) -> dict[str, Appraisal]:
    """An appraisal for each candidate, by key."""
    appraisals = dict(selection.settled)
    for compared in selection.to_read:
        key = compared.candidate.key
        wanted = key in selection.on_topic or _is_known(compared)
        appraisals[key] = _after_reading(compared, ranker, selection.relevance[key], results[key], wanted=wanted)
    return appraisals


def _after_reading(
    compared: ComparedCandidate, ranker: Ranker, relevance: Relevance, result: Result, *, wanted: bool
) -> Appraisal:
    if isinstance(result, ModelError):
        return _stand_in(compared, ranker, relevance, result, wanted=wanted)
    if result:
        return builtin.drafted(result, compared, ranker, relevance)
    is_plain_news = compared.is_update and any(change.kind in ("version", "venue") for change in compared.changes)
    if is_plain_news or compared.outdates or relevance.author:
        return builtin.appraise(compared, ranker, relevance)
    return Appraisal(relevance=relevance)


def _stand_in(
    compared: ComparedCandidate, ranker: Ranker, relevance: Relevance, error: ModelError, *, wanted: bool
) -> Appraisal:
    state = "due" if isinstance(error, Unreachable) else "failed"
    appraisal = builtin.appraise(compared, ranker, relevance, wanted=wanted)
    return appraisal.model_copy(update={"state": state, "reason": str(error)})


def _is_known(compared: ComparedCandidate) -> bool:
    """Its relevance is beyond question. A write-up by the built-in reader does not make it so."""
    if compared.replaces:
        return compared.is_update or compared.replaces.reader != BUILT_IN
    return compared.novelty != "new"


def _is_bare(candidate: Candidate) -> bool:
    return not any(item.passages for item in candidate.items)
