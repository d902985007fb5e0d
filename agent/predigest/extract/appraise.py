"""Steps 2 to 4 of a run: decides who reads each candidate, and lets the built-in reader stand in for a failed model."""

import datetime as dt
import re
from collections.abc import Sequence

from predigest.extract import builtin
from predigest.extract.library import Library
from predigest.extract.reader import Reader, Result
from predigest.extract.skim import Skimmer
from predigest.history.age import is_old
from predigest.history.novelty import Standing
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError, Unreachable
from predigest.models.drafts import Appraisal
from predigest.models.increments import BUILT_IN
from predigest.models.notes import Candidate


def appraise(
    standings: Sequence[Standing], library: Library, models: Models | None, steps: int
) -> dict[str, Appraisal]:
    """An appraisal for each candidate, by key."""
    settings, today = library.topic.settings, library.history.today
    appraisals: dict[str, Appraisal] = {}
    to_skim, to_read = [], []
    for standing in standings:
        candidate = standing.candidate
        included = _mentions(candidate, settings.include)
        if _mentions(candidate, settings.exclude):
            appraisals[candidate.key] = Appraisal(passed_over="excluded")
        elif (
            models is None
            or _is_backlog(candidate, today)
            or (_is_bare(candidate) and (included or _is_known(standing)))
        ):
            appraisals[candidate.key] = builtin.appraise(standing, library.affinity, wanted=included)
        elif included or _is_known(standing):
            to_read.append(standing)
        else:
            to_skim.append(standing)
    if models is None:
        return appraisals

    # The likeliest go first, in case the budget ends.
    similarity = {s.candidate.key: library.affinity.similarity(s.candidate) for s in to_skim}
    to_skim.sort(key=lambda standing: -similarity[standing.candidate.key])
    marks = Skimmer(library, models).skim([standing.candidate for standing in to_skim])
    for standing in to_skim:
        key, mark = standing.candidate.key, marks[standing.candidate.key]
        if isinstance(mark, ModelError):
            appraisals[key] = _stand_in(standing, library, mark, wanted=False)
        elif mark == "off":
            appraisals[key] = Appraisal(passed_over="off-topic", similarity=similarity[key])
        elif _is_bare(standing.candidate):
            appraisals[key] = Appraisal(
                draft=builtin.quote(standing, library.affinity, mark), similarity=similarity[key]
            )
        else:
            to_read.append(standing)

    to_read.sort(key=lambda standing: (standing.candidate.items[0].path, standing.candidate.items[0].line))
    results = Reader(library, models, steps).read(to_read)
    for standing in to_read:
        key = standing.candidate.key
        appraisals[key] = _after_reading(standing, results[key], library, wanted=marks.get(key) != "adjacent")
    return appraisals


def _after_reading(standing: Standing, result: Result, library: Library, *, wanted: bool) -> Appraisal:
    if isinstance(result, ModelError):
        return _stand_in(standing, library, result, wanted=wanted)
    is_plain_news = standing.is_update and any(change.kind in ("version", "venue") for change in standing.changes)
    if result is None and (is_plain_news or standing.outdates):
        return builtin.appraise(standing, library.affinity)
    return Appraisal(draft=result, similarity=library.affinity.similarity(standing.candidate))


def _stand_in(standing: Standing, library: Library, error: ModelError, *, wanted: bool) -> Appraisal:
    state = "due" if isinstance(error, Unreachable) else "failed"
    appraisal = builtin.appraise(standing, library.affinity, wanted=wanted)
    return appraisal.model_copy(update={"state": state, "reason": str(error)})


def _is_known(standing: Standing) -> bool:
    """Its relevance is beyond question. A write-up by the built-in reader does not make it so."""
    if standing.replaces:
        return standing.is_update or standing.replaces.reader != BUILT_IN
    return standing.novelty != "new"


def _is_bare(candidate: Candidate) -> bool:
    return not any(item.passages for item in candidate.items)


def _is_backlog(candidate: Candidate, today: dt.date) -> bool:
    return _is_bare(candidate) and is_old(candidate, today)


def _mentions(candidate: Candidate, words: Sequence[str]) -> bool:
    """Whether a title or text holds one of the user's terms, in any case and not as part of a longer word."""
    if not words:
        return False
    pattern = re.compile("|".join(rf"(?<![a-z0-9]){re.escape(word)}s?(?![a-z0-9])" for word in words), re.IGNORECASE)
    texts = (t for i in candidate.items for t in (i.title, *i.other_titles, *(passage.text for passage in i.passages)))
    return any(pattern.search(text) for text in texts)
