"""Lays the figures and the open question of each increment beside its paper."""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from predigest.brief.composing.rank import rated_again
from predigest.fetcher.full_text import FullTexts
from predigest.llm.connect import Models
from predigest.messages import say
from predigest.models.base import Language
from predigest.models.errors import SourceError
from predigest.models.findings import Facts
from predigest.models.increments import Checked, Increment, PaperOutcome, PaperReading, Question
from predigest.models.papers import FullText
from predigest.papers.search import PaperIndex
from predigest.settling.closing import settled
from predigest.settling.doubts import statements_to_check
from predigest.verifier.findings import in_language, side
from predigest.verifier.paper.by_code import PaperRuling
from predigest.verifier.paper.judge import Point, rule_on_papers
from predigest.verifier.sources.paper import another_paper, is_about_another

log = logging.getLogger(__name__)

_QUESTION = -1
"""The place of an increment's own question, among those of its statements."""
_OPENING_PASSAGES = 5


class _Case(NamedTuple):
    increment: Increment
    origin: str
    points: dict[int, Point]
    """By their place."""


def settle(
    increments: Sequence[Increment], full_texts: FullTexts, language: Language, models: Models | None
) -> dict[str, Increment]:
    """Those of the increments that their paper, or a failure to get it, changes, by id.

    The ones with an open question get their papers first, since a run may fetch only so many.
    """
    in_turn = sorted(filter(_may_be_settled, increments), key=lambda increment: not increment.question)
    laid = [_lay_out(_as_checked_before(one, language), full_texts, language, bool(models)) for one in in_turn]
    cases = [case for case in laid if isinstance(case, _Case)]
    now = [*(one for one in laid if isinstance(one, Increment)), *_rule_on(cases, models, language)]
    before = {increment.id: increment for increment in increments}
    return {increment.id: increment for increment in now if increment != before[increment.id]}


def _lay_out(increment: Increment, full_texts: FullTexts, language: Language, has_model: bool) -> _Case | Increment:
    """What to ask its paper, or the increment as it stays where there is nothing to ask or no paper."""
    due = _due(increment, has_model=has_model)
    notes = (seen.path for seen in increment.sightings)
    try:
        paper = full_texts.get(increment.arxiv_id, increment.arxiv_version, notes) if due else None
    except SourceError as error:
        return _unread(increment, str(error))
    if paper is None:
        return increment
    if _is_another(paper, increment):
        return _beside_another(increment, paper, language)
    index = PaperIndex(paper)
    return _Case(
        increment, paper.origin, {place: Point(text, index, place == _QUESTION) for place, text in due.items()}
    )


def _rule_on(cases: Sequence[_Case], models: Models | None, language: Language) -> list[Increment]:
    if cases:
        log.info("checking against their papers: %d of the increments", len(cases))
    rulings = iter(rule_on_papers([point for case in cases for point in case.points.values()], models))
    return [_ruled(case, {place: next(rulings) for place in case.points}, language) for case in cases]


def _may_be_settled(increment: Increment) -> bool:
    return not any(found.kind in ("id-conflict", "id-invalid", "withdrawn") for found in increment.findings)


def _as_checked_before(increment: Increment, language: Language) -> Increment:
    """One that was written up again keeps what its paper said, so that no run without a model undoes a model's."""
    reading = increment.full_text
    if increment.paper_check == "full-text" or not (reading and reading.origin):
        return increment
    if (asked := _own_question(increment)) and not reading.asked:
        reading = reading.model_copy(update={"asked": asked})
    return settled(increment, increment.statements, reading, language)


def _due(increment: Increment, *, has_model: bool) -> dict[int, str]:
    """The texts to look for, by place. Code looks again while a question is open, as the file may be a new one."""
    points = {place: (statement.text, statement.checked) for place, statement in statements_to_check(increment)}
    if asked := _own_question(increment):
        reading = increment.full_text
        points[_QUESTION] = asked, reading.answer if reading and reading.asked == asked else None
    may_change = has_model or bool(increment.question)
    return {place: text for place, (text, old) in points.items() if not old or (may_change and not old.is_judged)}


def _own_question(increment: Increment) -> str | None:
    """The question that has to be put to the paper, since no statement's check answers it."""
    if increment.paper_check == "full-text" and increment.full_text:
        return increment.full_text.asked
    text = increment.question.text if increment.question else None
    asking = (found for found in increment.findings if found.settle == text)
    return text if all(found.reason == "judged-availability" for found in asking) else None


def _ruled(case: _Case, rulings: Mapping[int, PaperRuling], language: Language) -> Increment:
    increment, checks = case.increment, {place: _checked(ruling) for place, ruling in rulings.items()}
    statements = [
        statement.model_copy(update={"checked": checks.get(place, statement.checked)})
        for place, statement in enumerate(increment.statements)
    ]
    failure = next((ruling.failure for ruling in rulings.values() if ruling.failure), None)
    reading = PaperReading(
        origin=case.origin,
        problem=say("brief.paper-unjudged", language, reason=failure) if failure else None,
        asked=_own_question(increment),
        answer=checks.get(_QUESTION, increment.full_text.answer if increment.full_text else None),
    )
    return settled(increment, statements, reading, language)


def _checked(ruled: PaperRuling) -> Checked:
    ruling, outcome = ruled.ruling, _outcome(ruled)
    facts = next((found.facts for found in (*ruling.errors, *ruling.hints)), Facts())
    return Checked(
        outcome=outcome,
        is_judged=ruled.is_judged,
        quotes=() if outcome == "absent" and ruled.is_judged else ruled.quotes,
        comparators=dict(ruled.comparators),
        conditions=ruled.conditions,
        words=facts.words,
        instead=ruled.instead or (facts.given.text if facts.given else ""),
    )


def _outcome(ruled: PaperRuling) -> PaperOutcome:
    if ruled.is_borne_out:
        return "confirmed" if ruled.ruling.confirmed else "found"
    if ruled.ruling.errors:
        return "differs" if ruled.instead else "absent"
    return "doubted" if ruled.ruling.hints else "open"


def _is_another(paper: FullText, increment: Increment) -> bool:
    opening = paper.abstract or " ".join(passage.text for passage in paper.passages[:_OPENING_PASSAGES])
    note = " ".join([increment.title, *(statement.text for statement in increment.statements)])
    return bool(paper.title) and is_about_another([increment.title], note, paper.title, opening)


def _beside_another(increment: Increment, paper: FullText, language: Language) -> Increment:
    """The note's id is wrong if the other paper prints it as its own. Otherwise the file may be misnamed."""
    increment = _unread(increment, say("brief.paper-is-another", language, origin=paper.origin, title=paper.title))
    if not paper.arxiv_id or paper.arxiv_id != increment.arxiv_id:
        return increment
    found = another_paper(paper.arxiv_id, side(increment.title), paper.title, *increment.evidence[:1])
    (wrong,) = in_language([found], language)
    question = Question(number=increment.question_number, text=wrong.settle or wrong.message)
    changes = {"findings": (wrong, *increment.findings), "check_first": question.text, "question": question}
    return rated_again(increment.model_copy(update=changes))


def _unread(increment: Increment, problem: str) -> Increment:
    """What an earlier reading of the paper gave stays."""
    if increment.paper_check == "full-text":
        return increment
    return increment.model_copy(update={"full_text": PaperReading(problem=problem)})
