"""Questions about one item, answered in the run's tool loop and checked by the run's verifier."""

from dataclasses import replace
from typing import NamedTuple

from predigest.explainer.citations import Citer
from predigest.explainer.material import standings_for
from predigest.extract.excerpts import Excerpt, excerpts_of
from predigest.extract.library import Library
from predigest.extract.loop import Loop, tokens_in
from predigest.extract.tools import Tools
from predigest.extract.verification import Checked, verify_wordings
from predigest.extract.wording import Wording, one_line, wording_of
from predigest.history.inbox import Inbox
from predigest.history.novelty import ComparedCandidate
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError, TooLong
from predigest.llm.messages import Message
from predigest.llm.prompts import render
from predigest.models.base import Language
from predigest.models.explanation import Answered, Explanation, Reply
from predigest.models.replies import Answer, AnsweringStep, AnswerSentence
from predigest.rank.documents import Documents
from predigest.text.language import language_of
from predigest.text.tokens import estimate_tokens
from predigest.verifier.findings import in_language
from predigest.workspace.files.layout import Workspace

_MOST_SENTENCES = 6
_LARGEST_OPENING_TOKENS = 12_000
_SMALLEST_PORTION_TOKENS = 200
_SHARE_BEFORE_LOOK_UPS = 2 / 3
"""Of the context; the rest stays free for tool results and the answer."""


class _Turn(NamedTuple):
    question: Message
    answer: Message
    """Only what passed, so that a withheld sentence cannot return as something already said."""


class Conversation:
    def __init__(self, workspace: Workspace, case: Explanation) -> None:
        self._workspace, self._case = workspace, case
        self._turns: list[_Turn] = []
        self._desk: Tools | None = None

    def ask(self, question: str, models: Models) -> Explanation:
        """The case with the answer, or with the reason that there is none. A failed turn leaves no trace."""
        question = one_line(question)
        reply = Reply(question=question, language=language_of(question))
        try:
            if self._case.status != "unmentioned":
                reply = self._answer_in_the_room(reply, models)
        except ModelError as error:
            return self._case.model_copy(update={"unanswered": f"the model gave no answer: {error}"})
        return self._case.model_copy(update={"answer": reply})

    def _answer_in_the_room(self, reply: Reply, models: Models) -> Reply:
        """The endpoint may have less room than we think."""
        turns = self._turns
        while True:
            try:
                return self._answer(reply, models, turns)
            except TooLong:
                if not turns:
                    raise
                turns = turns[(len(turns) + 1) // 2 :]

    def _answer(self, reply: Reply, models: Models, turns: list[_Turn]) -> Reply:
        tools = self._desk = self._desk or self._lay_desk(models.reader.room)
        steps, system = self._workspace.settings.limits.steps, tools.library.instructions("answer")
        loop = Loop(models.reader, tools, AnsweringStep, "explain", steps, system)

        asked = Message("user", render("question", question=reply.question, language=reply.language))
        opening = self._opening(tools)
        room = models.reader.room * _SHARE_BEFORE_LOOK_UPS - estimate_tokens(system + opening + asked.content)
        while turns and tokens_in([message for turn in turns for message in turn]) > room:
            turns = turns[1:]
        first, *rest = (*(message for turn in turns for message in turn), asked)
        *earlier, last = first._replace(content=f"{opening}\n\n{first.content}"), *rest
        loop.messages += earlier

        answer = loop.until_concluded(last.content)
        assert isinstance(answer, Answer), "an answering step has no other conclusion"
        said = [sentence for sentence in answer.sentences if sentence.text.strip()][:_MOST_SENTENCES]
        checked = verify_wordings([_wording(sentence, tools) for sentence in said], models).values()
        if failure := next((text.failure for text in checked if text.failure), None):
            raise failure
        passed = [text for text in checked if not text.errors]
        kept = AnsweringStep(action=answer.model_copy(update={"sentences": [_as_said(text) for text in passed]}))
        self._turns = [*turns, _Turn(asked, Message("assistant", kept.model_dump_json()))]
        citer = Citer(self._workspace)
        sentences = tuple(_answered(text, citer, reply.language) for text in passed)
        complete, withheld = answer.complete and bool(said), len(said) - len(passed)
        return reply.model_copy(update={"sentences": sentences, "complete": complete, "withheld": withheld})

    def _lay_desk(self, room: int) -> Tools:
        workspace = self._workspace
        topic, today = workspace.topic(self._case.topic), workspace.now().date()
        library = Library.open(topic, Inbox(workspace), today, Documents(workspace))
        comparisons = standings_for(self._case, library)
        half = min(_LARGEST_OPENING_TOKENS, (room - estimate_tokens(library.instructions("answer"))) // 2)
        portion = max(_SMALLEST_PORTION_TOKENS, half // max(1, len(comparisons)))
        return Tools(
            library.ranking([s.candidate for s in comparisons]),
            [_excerpt(compared, portion) for compared in comparisons],
        )

    def _opening(self, tools: Tools) -> str:
        subject = self._case.increment.title if self._case.increment else self._case.ref
        filed = [] if self._case.increment else tools.library.look_up(self._case.ref)
        return "\n\n".join(filter(None, (f"The editor asks about: {subject}", "\n".join(filed), tools.opening())))


def _excerpt(compared: ComparedCandidate, room: int) -> Excerpt:
    """What does not fit at first is there on request."""
    first, *others = excerpts_of(compared, room)
    return replace(first, on_request=(*(number for other in others for number in other.shown), *first.on_request))


def _wording(sentence: AnswerSentence, tools: Tools) -> Wording:
    item = 1 if sentence.item is None and len(tools.items) == 1 else sentence.item
    return wording_of(tools, item, "statement", sentence.text, sentence.evidence, sentence.lines, sentence.working)


def _as_said(text: Checked) -> AnswerSentence:
    wording = text.wording
    pointers = {"evidence": list(wording.cited), "lines": list(wording.line_numbers)}
    return AnswerSentence(item=wording.item, working=list(wording.claim.working), text=wording.claim.text, **pointers)


def _answered(text: Checked, citer: Citer, language: Language) -> Answered:
    wording = text.wording
    return Answered(
        text=wording.claim.text,
        citations=tuple(map(citer.cite, (*wording.evidence, *wording.lines))),
        cautions=in_language(text.ruling.findings, language),
        working=text.working,
    )
