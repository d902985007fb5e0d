"""Claims and questions beside their papers: code first, then the model, which may search each paper once itself."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.llm.connect import Models
from predigest.llm.errors import BadReply, ModelError, TooLong
from predigest.models.rulings import PassageRulings
from predigest.papers.search import PaperIndex
from predigest.verifier.meaning.judge import Verifier
from predigest.verifier.paper.answers import cited_by, ruling_from
from predigest.verifier.paper.by_code import PaperRuling, rule_by_code, show_for
from predigest.verifier.paper.figures import Search
from predigest.verifier.paper.request import Asked, Request, passages_for, requests_for


class Point(NamedTuple):
    """What a paper is to settle."""

    text: str
    paper: PaperIndex
    is_question: bool = False


class _Heard(NamedTuple):
    search: Search
    ruling: PaperRuling
    again: Asked | None = None
    """The claim with the passages that the model's own search found."""


def rule_on_papers(points: Sequence[Point], models: Models | None) -> list[PaperRuling]:
    """Each point's ruling, in order. A failed request is no exception: it leaves code's ruling, with the failure."""
    searches = [Search(point.text, point.paper) for point in points]
    questions = {search for search, point in zip(searches, points, strict=True) if point.is_question}
    rulings = {search: show_for(search) if search in questions else rule_by_code(search) for search in searches}
    if models:
        unsettled = ((search, ruling) for search, ruling in rulings.items() if _needs_the_model(search, ruling))
        rulings |= _by_the_model([Asked(s, s in questions, r, passages_for(s, r)) for s, r in unsettled], models)
    return list(rulings.values())


def _by_the_model(asked: Sequence[Asked], models: Models) -> dict[Search, PaperRuling]:
    first = _ask_all(asked, models, may_search=True) if asked else []
    second = _ask_all([heard.again for heard in first if heard.again], models, may_search=False)
    return {heard.search: heard.ruling for heard in (*first, *(one for one in second if not one.ruling.failure))}


def _needs_the_model(search: Search, by_code: PaperRuling) -> bool:
    """The paper's own sentence needs no judging, but a figure in it may lack its comparator or conditions."""
    return not by_code.ruling.confirmed or bool(search.figures)


def _ask_all(asked: Sequence[Asked], models: Models, *, may_search: bool) -> list[_Heard]:
    try:
        if may_search:
            Verifier(models).test()
    except ModelError as error:
        return _failed(asked, error)
    requests = list(requests_for(asked, models.verifier.room, may_search=may_search))
    results = models.map(lambda request: _ask(request, models), requests, Request.tokens)
    answered = zip(requests, results, strict=True)
    return [
        one
        for r, result in answered
        for one in (_failed(r.asked, result) if isinstance(result, ModelError) else result)
    ]


def _ask(request: Request, models: Models) -> list[_Heard]:
    try:
        reply = models.verifier.ask(request.messages(), PassageRulings, stage="paper")
    except TooLong as error:
        return [heard for half in request.halves() for heard in _ask(half, models)] or _failed(request.asked, error)
    return list(_heard(request, reply))


def _heard(request: Request, reply: PassageRulings) -> Iterator[_Heard]:
    answers, passages = {answer.claim: answer for answer in reply.rulings}, request.passages
    for number, asked in enumerate(request.asked, 1):
        if answer := answers.get(number):
            cited = cited_by(answer, passages)
            again = asked.searched_again(answer.search, cited) if answer.search.strip() else None
            yield _Heard(asked.search, ruling_from(answer, asked, cited), again)
        else:
            yield from _failed([asked], BadReply("its reply left them out"))


def _failed(asked: Sequence[Asked], error: ModelError) -> list[_Heard]:
    return [_Heard(one.search, one.by_code._replace(failure=error)) for one in asked]
