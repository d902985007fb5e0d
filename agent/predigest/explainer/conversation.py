"""Questions about one item, answered in the run's tool loop and checked by the run's verifier."""

from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from predigest.explainer.citations import Citations
from predigest.explainer.subjects import Subject, Subjects
from predigest.extract.cited_text import CitedText, cited_text, one_line
from predigest.extract.excerpts import Excerpt, excerpts_of
from predigest.extract.loop import ANSWERING, Loop
from predigest.extract.tools import Tools
from predigest.extract.verification import CheckedText, verify_texts
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError, TooLong
from predigest.llm.messages import Message, tokens_in
from predigest.llm.prompts import render
from predigest.models.base import Language
from predigest.models.explanation import Answered, Explanation, Reply
from predigest.models.replies import Answer, AnsweringStep, AnswerSentence
from predigest.text.language import language_of
from predigest.text.tokens import estimate_tokens
from predigest.verifier.findings import in_language
from predigest.workspace.files.layout import Workspace

_MOST_SENTENCES = 6
_PASSAGES_WITH_A_QUESTION = 6
_LARGEST_OPENING_TOKENS = 12_000
_SMALLEST_PORTION_TOKENS = 200
_SHARE_BEFORE_LOOK_UPS = 2 / 3
"""Of the context; the rest stays free for tool results and the answer."""


class _Turn(NamedTuple):
    question: Message
    """With the passages that its answer cites."""
    answer: Message
    """Only what passed, so that a withheld sentence cannot return as something already said."""


class Conversation:
    """Questions about one explanation. Each is asked with as many of the earlier turns as fit."""

    def __init__(self, workspace: Workspace, case: Explanation) -> None:
        self._workspace, self._case = workspace, case
        self._turns: list[_Turn] = []
        self._tools: Tools | None = None

    def ask(self, question: str, models: Models) -> Explanation:
        """The case with the answer, or with the reason that there is none. A failed turn leaves no trace."""
        question = one_line(question)
        reply = Reply(question=question, language=language_of(question))
        if self._case.status == "unmentioned":
            return self._case.model_copy(update={"answer": reply})
        try:
            reply = self._answer_within_context(reply, models)
        except ModelError as error:
            return self._subjects.unanswered(question, f"the model gave no answer: {error}")
        return self._case.model_copy(update={"answer": reply, "paper_problem": self._subjects.problem})

    @cached_property
    def _subjects(self) -> Subjects:
        return Subjects(self._workspace, self._case)

    def _answer_within_context(self, reply: Reply, models: Models) -> Reply:
        """The answer, asked for with ever fewer earlier turns while the endpoint finds the request too long."""
        turns = self._turns
        while True:
            try:
                return self._answer(reply, models, turns)
            except TooLong:
                if not turns:
                    raise
                turns = turns[(len(turns) + 1) // 2 :]

    def _answer(self, reply: Reply, models: Models, turns: list[_Turn]) -> Reply:
        tools = self._tools = self._tools or self._new_tools(models.reader.room)
        system = tools.knowledge.instructions("answer", has_paper=bool(tools.passages))
        loop = Loop(models.reader, tools, ANSWERING, self._workspace.settings.limits.steps, system)

        opening, room = self._opening(tools), models.reader.room * _SHARE_BEFORE_LOOK_UPS
        asked = _question(reply, _best_passages(reply, tools, room - estimate_tokens(system + opening)))
        turns = _latest_within(room - estimate_tokens(system + opening + asked.content), turns)
        first, *rest = (*chain(*turns), asked)
        *earlier, last = first._replace(content=f"{opening}\n\n{first.content}"), *rest
        loop.messages += earlier

        answer = loop.until_concluded(last.content)
        assert isinstance(answer, Answer), "an answering step has no other conclusion"
        said = [sentence for sentence in answer.sentences if sentence.text.strip()][:_MOST_SENTENCES]
        passed = _verified(said, tools, models)
        kept = AnsweringStep(action=answer.model_copy(update={"sentences": list(map(_as_said, passed))}))
        remembered = _question(reply, _cited_passages(passed, tools))
        self._turns = [*turns, _Turn(remembered, Message("assistant", kept.model_dump_json()))]
        citations = Citations(self._workspace)
        sentences = tuple(_answered(text, citations, reply.language) for text in passed)
        complete, withheld = answer.complete and bool(said), len(said) - len(passed)
        return reply.model_copy(update={"sentences": sentences, "complete": complete, "withheld": withheld})

    def _new_tools(self, room: int) -> Tools:
        knowledge, subjects = self._subjects.knowledge, self._subjects.all
        half = min(_LARGEST_OPENING_TOKENS, (room - estimate_tokens(knowledge.instructions("answer"))) // 2)
        portion = max(_SMALLEST_PORTION_TOKENS, half // max(1, len(subjects)))
        return Tools(
            knowledge.ranking([subject.compared.candidate for subject in subjects]),
            [_excerpt(subject, portion) for subject in subjects],
        )

    def _opening(self, tools: Tools) -> str:
        asked_about = self._case.increment.title if self._case.increment else self._case.ref
        filed = [] if self._case.increment else tools.look_up(self._case.ref)
        return "\n\n".join(filter(None, (f"The editor asks about: {asked_about}", "\n".join(filed), tools.opening())))


def _question(reply: Reply, passages: dict[int, list[str]]) -> Message:
    return Message("user", render("question", question=reply.question, language=reply.language, passages=passages))


def _best_passages(reply: Reply, tools: Tools, room: float) -> dict[int, list[str]]:
    """For each item, what the model would search for first, so that the usual question takes one request."""
    papers = tools.passages
    return {n: one.search(reply.question, _PASSAGES_WITH_A_QUESTION, room / len(papers)) for n, one in papers.items()}


def _cited_passages(passed: list[CheckedText], tools: Tools) -> dict[int, list[str]]:
    return {
        item: passages.lines(number for one in passed if one.text.item == item for number in one.text.cited)
        for item, passages in tools.passages.items()
    }


def _latest_within(tokens: float, turns: list[_Turn]) -> list[_Turn]:
    while turns and tokens_in(list(chain(*turns))) > tokens:
        turns = turns[1:]
    return turns


def _verified(said: list[AnswerSentence], tools: Tools, models: Models) -> list[CheckedText]:
    """The sentences that pass the verifier. Raises `ModelError` if it could not judge one."""
    checked = verify_texts([_cited(sentence, tools) for sentence in said], models).values()
    if failure := next((text.failure for text in checked if text.failure), None):
        raise failure
    return [text for text in checked if not text.errors]


def _excerpt(subject: Subject, room: int) -> Excerpt:
    """As much of the candidate as fits the room. The model can ask for the rest."""
    first, *others = excerpts_of(subject.compared, room, subject.paper)
    return replace(first, on_request=(*(number for other in others for number in other.shown), *first.on_request))


def _cited(sentence: AnswerSentence, tools: Tools) -> CitedText:
    item = 1 if sentence.item is None and len(tools.items) == 1 else sentence.item
    return cited_text(tools, item, "statement", sentence.text, sentence.evidence, sentence.lines, sentence.working)


def _as_said(checked: CheckedText) -> AnswerSentence:
    text = checked.text
    pointers = {"evidence": list(text.cited), "lines": list(text.line_numbers)}
    return AnswerSentence(item=text.item, working=list(text.claim.working), text=text.claim.text, **pointers)


def _answered(checked: CheckedText, citations: Citations, language: Language) -> Answered:
    text = checked.text
    return Answered(
        text=text.claim.text,
        citations=tuple(map(citations.of, (*text.evidence, *text.lines))),
        cautions=in_language(checked.ruling.findings, language),
        working=checked.working,
        paper=text.paper,
    )
