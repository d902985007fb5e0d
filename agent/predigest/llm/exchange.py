"""One question and its valid answer. instructor validates and asks again once; the transport carries each request."""

import functools
import logging
from typing import Any

import instructor
from instructor.core import InstructorRetryException, ResponseParsingError
from openai.types.chat import ChatCompletion, ChatCompletionMessage
from openai.types.chat.chat_completion import Choice
from pydantic import BaseModel

from predigest.llm.budget import Budget
from predigest.llm.completion import Completion
from predigest.llm.endpoint import Endpoint
from predigest.llm.errors import BadReply, Refused, TooLong
from predigest.llm.faults import Fault
from predigest.llm.modes import Chat, Modes, request_in
from predigest.llm.parsing import InvalidReply, answer_in, parse
from predigest.llm.providers import Mode
from predigest.llm.transport import Transport

log = logging.getLogger(__name__)
# It logs every failure that it also raises.
logging.getLogger("instructor").setLevel(logging.CRITICAL)

_FINISHED = {"stop", "tool_calls", "function_call"}
_FILTERED = {"content_filter", "sensitive"}
_BLANK = "(blank)"
"""Stands for a blank reply in the conversation, as some endpoints reject an empty message."""


class Session:
    """All that is learnt of one endpoint during a run."""

    def __init__(self, endpoint: Endpoint, budget: Budget) -> None:
        self.endpoint = endpoint
        self.transport = Transport(endpoint, budget)
        self.modes = Modes(endpoint.modes)
        self.parameters = endpoint.parameters
        # instructor's other modes rewrite the messages at length; this one leaves them to `request_in`.
        self._create = instructor.patch(create=_complete, mode=instructor.Mode.JSON_SCHEMA)

    def ask(self, chat: Chat, reply: type[BaseModel], stage: str) -> str:
        """The JSON of a valid reply. No `context` is passed, which would make templates of the messages."""
        exchange = _Exchange(self, reply, stage, self.modes.current)
        try:
            self._create(response_model=_checker(reply), max_retries=1, messages=chat, exchange=exchange)
        except InstructorRetryException as error:
            cause = error.__cause__ or error
            if isinstance(cause, ResponseParsingError):
                raise BadReply(
                    f"{self.endpoint.name} gave no valid reply: {self.endpoint.quotable(str(cause))}"
                ) from None
            raise cause from None
        self.modes.worked(exchange.mode)
        return exchange.answer


class _Exchange:
    def __init__(self, session: Session, reply: type[BaseModel], stage: str, mode: Mode) -> None:
        self._session = session
        self._reply = reply
        self._stage = stage
        self.mode = mode
        self.answer = ""

    def step(self, chat: Chat) -> str:
        if self.answer and self._schema_was_ignored():
            self.mode = self._session.modes.after(self.mode) or self.mode
        self.answer = _answer_of(self._send(chat), self._session.endpoint)
        return self.answer

    def _schema_was_ignored(self) -> bool:
        if self.mode == "json_schema" and not self._session.modes.proven:
            try:
                parse(self.answer, self._reply)
            except InvalidReply as invalid:
                return invalid.breaks_schema
        return False

    def _send(self, chat: Chat) -> Completion:
        session = self._session
        while True:
            parameters = session.parameters
            try:
                return session.transport.send(parameters | request_in(self.mode, chat, self._reply), self._stage)
            except Fault as fault:
                # An endpoint that has yet to accept a request may not say which part it dislikes.
                maybe_the_mode = fault.cause == "format" or (fault.cause == "rejected" and not session.modes.proven)
                if fault.cause == "cap-name" and "max_tokens" in parameters:
                    renamed = {"max_tokens": "max_completion_tokens"}
                    session.parameters = {renamed.get(name, name): value for name, value in parameters.items()}
                elif maybe_the_mode and (fallback := session.modes.after(self.mode)):
                    self.mode = fallback
                else:
                    raise session.transport.settle(fault) from None


def _answer_of(completion: Completion, endpoint: Endpoint) -> str:
    """What to validate. Several tool calls are kept together, so that they fail and none is dropped unseen."""
    name, finish = endpoint.name, completion.finish_reason
    answer = "\n".join(completion.calls) or answer_in(completion.content)
    if completion.refusal:
        # The error reaches the brief, where no unverified words of a model may stand.
        log.debug("%s refused: %s", name, endpoint.quotable(completion.refusal))
        raise Refused(f"{name} refused to answer")
    if finish in _FILTERED:
        raise Refused(f"the content filter of {endpoint.place} stopped the reply")
    if finish == "length" and not answer:
        advice = "raise model.max_output_tokens, or switch reasoning off in model.extra_body"
        raise BadReply(f"{name} spent its {endpoint.output_tokens} output tokens before it answered: {advice}")
    if finish == "length":
        raise TooLong(f"the reply of {name} was cut off: raise model.max_output_tokens ({endpoint.output_tokens})")
    if finish not in _FINISHED:
        raise BadReply(f"{name} stopped for an unknown reason: {endpoint.quotable(finish)}")
    return answer or _BLANK


def _complete(*, exchange: _Exchange, messages: Chat, **_: object) -> ChatCompletion:
    answer = exchange.step([{"role": message["role"], "content": message["content"]} for message in messages])
    choice = Choice(index=0, finish_reason="stop", message=ChatCompletionMessage(role="assistant", content=answer))
    return ChatCompletion(id="", object="chat.completion", created=0, model="", choices=[choice])


@functools.cache
def _checker(reply: type[BaseModel]) -> type[BaseModel]:
    """The reply as instructor sees it. Given the record itself, it builds a class and a schema for every request."""

    class Checker(instructor.ResponseSchema):
        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
            return {"type": "object", "properties": {}}

        @classmethod
        def model_validate_json(cls, json_data: str | bytes | bytearray, **_: Any) -> "Checker":
            if json_data == _BLANK:
                raise ResponseParsingError("it is blank")
            try:
                parse(str(json_data), reply)
            except InvalidReply as invalid:
                raise ResponseParsingError(str(invalid)) from None
            return cls()

    return Checker
