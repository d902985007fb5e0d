"""The tool loop, shared by `run` and `explain`. Each step is one validated action."""

from typing import Generic, TypeVar

from predigest.extract.tools import Tools
from predigest.llm.messages import Message, tokens_in
from predigest.llm.model import Model
from predigest.models.base import Record
from predigest.models.replies import Answer, AnsweringEnd, AnsweringStep, Finish, Query, ReadingEnd, ReadingStep, Submit

Step = TypeVar("Step", ReadingStep, AnsweringStep)
Reply = TypeVar("Reply", bound=Record)

_REPEATED = "You have had that result already."
_CONCLUDE = "\n\nNo look-ups are left. Conclude now."


class Loop(Generic[Step]):
    """A conversation in which the model consults the tools until it concludes."""

    def __init__(self, model: Model, tools: Tools, step: type[Step], stage: str, most_steps: int, system: str) -> None:
        self._model, self._tools, self._stage, self._most_steps = model, tools, stage, most_steps
        self._step: type[Step] = step
        self.messages = [Message("system", system)]

    def until_concluded(self, message: str) -> Submit | Finish | Answer:
        """Says `message` and serves the model's queries. After a repeated one, or the last, it may only conclude."""
        asked: list[Query] = []
        while len(asked) < self._most_steps - 1:
            action = self._ask(message, self._step).action
            if isinstance(action, Submit | Finish | Answer):
                return action
            if action in asked:
                message = _REPEATED
                break
            # Half of what is left stays free for the conclusion.
            message = self._tools.answer(action, (self._model.room - tokens_in(self.messages)) // 2)
            asked.append(action)
        if issubclass(self._step, ReadingStep):
            return self._ask(message + _CONCLUDE, ReadingEnd).action
        return self._ask(message + _CONCLUDE, AnsweringEnd).action

    def _ask(self, message: str, shape: type[Reply]) -> Reply:
        self.messages.append(Message("user", message))
        reply = self._model.ask(self.messages, shape, stage=self._stage)
        self.messages.append(Message("assistant", reply.model_dump_json()))
        return reply
