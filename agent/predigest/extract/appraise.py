"""Decides who reads each candidate, and lets the built-in reader stand in for a model that failed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from predigest.extract import builtin
from predigest.extract.library import Library
from predigest.extract.reader import Result
from predigest.extract.skim import Skimmer
from predigest.history.age import is_old
from predigest.history.novelty import Standing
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
    to_read: list[Standing]
    relevance: dict[str, Relevance]
    on_topic: set[str]
    """By the skim."""


def select(standings: Sequence[Standing], library: Library, models: Models | None) -> Selection:
    """Step 2 of a run: the ranker scores every candidate, and the model skims those with a chance."""
    settings, ranker = library.topic.settings, library.ranker
    relevance = {s.candidate.key: builtin.relevance_of(s.candidate, ranker, settings) for s in standings}
    appraisals: dict[str, Appraisal] = {}
    to_skim, to_read = [], []
    for standing in standings:
        candidate, key = standing.candidate, standing.candidate.key
        is_wanted = relevance[key].included or relevance[key].author or _is_known(standing)
        if mentions(candidate, settings.exclude):
            appraisals[key] = Appraisal(passed_over="excluded")
        elif models is None or (_is_bare(candidate) and (is_wanted or is_old(candidate, library.history.today))):
            appraisals[key] = builtin.appraise(standing, ranker, relevance[key])
        elif is_wanted:
            to_read.append(standing)
        elif ranker.rules_out(candidate):
            appraisals[key] = Appraisal(passed_over="off-topic", relevance=relevance[key], is_ruled_out=True)
        else:
            to_skim.append(standing)
    if models is None:
        return Selection(appraisals, [], relevance, set())

    # The likeliest go first, in case the budget ends.
    to_skim.sort(key=lambda standing: -relevance[standing.candidate.key].score)
    marks = Skimmer(library, models).skim([standing.candidate for standing in to_skim])
    for standing in to_skim:
        key, mark = standing.candidate.key, marks[standing.candidate.key]
        if isinstance(mark, ModelError):
            appraisals[key] = _stand_in(standing, ranker, relevance[key], mark, wanted=False)
        elif mark == "off":
            appraisals[key] = Appraisal(passed_over="off-topic", relevance=relevance[key])
        elif _is_bare(standing.candidate):
            appraisals[key] = builtin.drafted(builtin.quote(standing, ranker, mark), standing, ranker, relevance[key])
        else:
            to_read.append(standing)

    to_read.sort(key=lambda standing: (standing.candidate.items[0].path, standing.candidate.items[0].line))
    return Selection(appraisals, to_read, relevance, {key for key, mark in marks.items() if mark == "on-topic"})


def appraise(selection: Selection, results: Mapping[str, Result], ranker: Ranker) -> dict[str, Appraisal]:
    """An appraisal for each candidate, by key."""
    appraisals = dict(selection.settled)
    for standing in selection.to_read:
        key = standing.candidate.key
        wanted = key in selection.on_topic or _is_known(standing)
        appraisals[key] = _after_reading(standing, ranker, selection.relevance[key], results[key], wanted=wanted)
    return appraisals


def _after_reading(
    standing: Standing, ranker: Ranker, relevance: Relevance, result: Result, *, wanted: bool
) -> Appraisal:
    if isinstance(result, ModelError):
        return _stand_in(standing, ranker, relevance, result, wanted=wanted)
    if result:
        return builtin.drafted(result, standing, ranker, relevance)
    is_plain_news = standing.is_update and any(change.kind in ("version", "venue") for change in standing.changes)
    if is_plain_news or standing.outdates or relevance.author:
        return builtin.appraise(standing, ranker, relevance)
    return Appraisal(relevance=relevance)


def _stand_in(
    standing: Standing, ranker: Ranker, relevance: Relevance, error: ModelError, *, wanted: bool
) -> Appraisal:
    state = "due" if isinstance(error, Unreachable) else "failed"
    appraisal = builtin.appraise(standing, ranker, relevance, wanted=wanted)
    return appraisal.model_copy(update={"state": state, "reason": str(error)})


def _is_known(standing: Standing) -> bool:
    """Its relevance is beyond question. A write-up by the built-in reader does not make it so."""
    if standing.replaces:
        return standing.is_update or standing.replaces.reader != BUILT_IN
    return standing.novelty != "new"


def _is_bare(candidate: Candidate) -> bool:
    return not any(item.passages for item in candidate.items)
