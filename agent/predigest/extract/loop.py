"""The tool loop, shared by `run` and `explain`. Each step is one validated action."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from predigest.extract.desk import Desk
from predigest.llm.errors import BadReply
from predigest.llm.messages import Message
from predigest.llm.model import Model
from predigest.models.replies import Answer, AnsweringStep, Finish, Query, ReadingStep, Submit
from predigest.text.tokens import estimate_tokens

Step = TypeVar("Step", ReadingStep, AnsweringStep)

_REPEATED = "You have had that result already. Conclude now."
_LAST_STEP = "\n\nNo look-ups are left. Conclude now."


class Loop(Generic[Step]):
    """A conversation in which the model consults the desk until it concludes."""

    def __init__(self, model: Model, desk: Desk, step: type[Step], stage: str, most_steps: int, system: str) -> None:
        self._model, self._desk, self._stage, self._most_steps = model, desk, stage, most_steps
        self._step: type[Step] = step
        self.messages = [Message("system", system)]

    def until_concluded(self, message: str) -> Submit | Finish | Answer:
        """Says `message` and serves the model's queries. Raises `BadReply` when it goes in circles."""
        asked: list[Query] = []
        for steps_left in reversed(range(self._most_steps)):
            self.messages.append(Message("user", message))
            step = self._model.ask(self.messages, self._step, stage=self._stage)
            self.messages.append(Message("assistant", step.model_dump_json()))
            action = step.action
            if isinstance(action, Submit | Finish | Answer):
                return action
            if asked.count(action) == 2:
                raise BadReply(f"the model kept repeating its {action.tool} action")
            # Half of what is left stays free for the conclusion and its repair.
            room = (self._model.room - tokens_in(self.messages)) // 2
            message = _REPEATED if action in asked else self._desk.answer(action, room)
            message += _LAST_STEP if steps_left == 1 else ""
            asked.append(action)
        raise BadReply(f"the model had not concluded after {self._most_steps} steps")


def tokens_in(messages: Sequence[Message]) -> int:
    return sum(estimate_tokens(message.content) for message in messages)
