"""Lays the figures and the open question of each increment beside its paper."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

from predigest.fetcher.full_text import FullTexts
from predigest.llm.connect import Models
from predigest.messages import say
from predigest.models.base import Language
from predigest.models.errors import SourceError
from predigest.models.increments import BUILT_IN, Increment, PaperReading
from predigest.models.papers import FullText
from predigest.papers.search import PaperIndex
from predigest.settling.closing import has_own_question, settled, statements_to_check
from predigest.text.names import names_it
from predigest.text.terms import topic_of
from predigest.verifier.paper.judge import Point, rule_on_papers

log = logging.getLogger(__name__)


class _Case(NamedTuple):
    increment: Increment
    paper: FullText
    statements: dict[int, Point]
    """By their place in the increment."""
    question: Point | None

    @property
    def points(self) -> list[Point]:
        return [*self.statements.values(), *filter(None, [self.question])]


def settle(
    increments: Sequence[Increment], full_texts: FullTexts, language: Language, models: Models | None
) -> dict[str, Increment]:
    """Those of the increments that their paper, or a failure to get it, changes, by id.

    The ones with an open question get their papers first, since a run may fetch only so many.
    """
    reader = models.verifier.name if models else BUILT_IN
    changed: dict[str, Increment] = {}
    cases: list[_Case] = []
    for increment in sorted((i for i in increments if _is_due(i, reader)), key=lambda i: not i.question):
        try:
            cases += filter(None, [_case(increment, full_texts, language)])
        except SourceError as error:
            changed[increment.id] = _unread(increment, str(error))
    if cases:
        log.info("checking %d increments against their papers", len(cases))
    points = [point for case in cases for point in case.points]
    rulings = iter(rule_on_papers(points, models))
    for case in cases:
        own = {place: next(rulings) for place in case.statements}
        answer = next(rulings) if case.question else None
        failure = next((one.failure for one in (*own.values(), answer) if one and one.failure), None)
        reading = PaperReading(
            origin=case.paper.origin,
            reader=BUILT_IN if failure else reader,
            problem=say("brief.paper-unjudged", language, reason=failure) if failure else None,
        )
        changed[case.increment.id] = settled(case.increment, own, answer, reading, language)
    return {i.id: changed[i.id] for i in increments if changed.get(i.id, i) != i}


def _is_due(increment: Increment, reader: str) -> bool:
    """Whether there is something to check that this reader has not checked. Code never undoes what a model settled."""
    if any(finding.kind in ("id-conflict", "id-invalid", "withdrawn") for finding in increment.findings):
        return False
    if increment.paper_check != "full-text" or not (before := increment.full_text):
        return bool(increment.question or statements_to_check(increment))
    return before.reader == BUILT_IN and (reader != BUILT_IN or bool(increment.question))


def _case(increment: Increment, full_texts: FullTexts, language: Language) -> _Case | None:
    paper = full_texts.get(increment.arxiv_id, increment.arxiv_version, (seen.path for seen in increment.sightings))
    if paper is None:
        return None
    if _is_another(paper, increment):
        raise SourceError(say("brief.paper-is-another", language, origin=paper.origin, title=paper.title))
    index = PaperIndex(paper)
    statements = {place: Point(increment.statements[place].text, index) for place in statements_to_check(increment)}
    question = increment.question if has_own_question(increment) else None
    return _Case(increment, paper, statements, Point(question.text, index, is_question=True) if question else None)


def _is_another(paper: FullText, increment: Increment) -> bool:
    """Whether it has neither the increment's name nor half of its title. A translated title proves nothing."""
    if increment.name and any(names_it(text, increment.name) for text in (paper.title, *_texts(paper))):
        return False
    title = set(filter(str.isascii, topic_of(increment.title)))
    opening = topic_of(" ".join([paper.title, *_texts(paper)[:10]]))
    return bool(paper.title and (increment.name or len(title) > 2)) and 2 * len(title & opening) < len(title)


def _texts(paper: FullText) -> list[str]:
    return [passage.text for passage in paper.passages]


def _unread(increment: Increment, problem: str) -> Increment:
    """What an earlier reading of the paper gave stays."""
    if increment.paper_check == "full-text":
        return increment
    reading = (increment.full_text or PaperReading()).model_copy(update={"problem": problem})
    return increment.model_copy(update={"full_text": reading})
