"""The tool loop, shared by `run` and `explain`. Each step is one validated action."""

from typing import NamedTuple, TypeVar

from predigest.extract.tools import Tools
from predigest.llm.messages import Message, tokens_in
from predigest.llm.model import Model
from predigest.models.base import Record
from predigest.models.replies import (
    Answer,
    AnsweringEnd,
    AnsweringStep,
    AnsweringStepWithPaper,
    Finish,
    Query,
    ReadingEnd,
    ReadingStep,
    ReadingStepWithPaper,
    SearchPaper,
    Submit,
)

Reply = TypeVar("Reply", bound=Record)

_REPEATED = "You have had that result already."
_CONCLUDE = "\n\nNo look-ups are left. Conclude now."


class Job(NamedTuple):
    """What a loop is for, and the shapes of its replies."""

    stage: str
    step: type[ReadingStep | AnsweringStep]
    step_with_paper: type[ReadingStepWithPaper | AnsweringStepWithPaper]
    end: type[ReadingEnd | AnsweringEnd]


READING = Job("read", ReadingStep, ReadingStepWithPaper, ReadingEnd)
ANSWERING = Job("explain", AnsweringStep, AnsweringStepWithPaper, AnsweringEnd)


class Loop:
    """A conversation in which the model consults the tools until it concludes."""

    def __init__(self, model: Model, tools: Tools, job: Job, most_steps: int, system: str) -> None:
        self._model, self._tools, self._job, self._most_steps = model, tools, job, most_steps
        self.messages = [Message("system", system)]

    def until_concluded(self, message: str) -> Submit | Finish | Answer:
        """Says `message` and serves the model's queries. After a repeated one, or the last, it may only conclude."""
        step = self._job.step_with_paper if self._tools.passages else self._job.step
        asked: list[Query | SearchPaper] = []
        while len(asked) < self._most_steps - 1:
            action = self._ask(message, step).action
            if isinstance(action, Submit | Finish | Answer):
                return action
            if action in asked:
                message = _REPEATED
                break
            # Half of what is left stays free for the conclusion.
            message = self._tools.answer(action, (self._model.room - tokens_in(self.messages)) // 2)
            asked.append(action)
        return self._ask(message + _CONCLUDE, self._job.end).action

    def _ask(self, message: str, shape: type[Reply]) -> Reply:
        self.messages.append(Message("user", message))
        reply = self._model.ask(self.messages, shape, stage=self._job.stage)
        self.messages.append(Message("assistant", reply.model_dump_json()))
        return reply
