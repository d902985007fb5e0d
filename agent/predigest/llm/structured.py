"""One question and its valid reply. instructor asks in a mode that the endpoint honours, validates, and asks again."""

import functools
import json
import logging
from typing import Any

import instructor
from instructor.core import InstructorRetryException, ResponseParsingError
from openai.types.chat import ChatCompletion, ChatCompletionMessage
from openai.types.chat.chat_completion import Choice
from openai.types.chat.chat_completion_message import FunctionCall
from pydantic import BaseModel
from tenacity import Retrying, retry_if_exception, stop_after_attempt

from predigest.llm.budget import Budget
from predigest.llm.endpoint import Endpoint
from predigest.llm.errors import BadReply, Refused, TooLong
from predigest.llm.faults import Fault
from predigest.llm.messages import BLANK, Chat
from predigest.llm.parsing import InvalidReply, Reply, answer_in, parse
from predigest.llm.providers import Mode
from predigest.llm.schema import schema_of, schema_text
from predigest.llm.transport import Transport, calls_of, content_of

log = logging.getLogger(__name__)
logging.getLogger("instructor").setLevel(logging.CRITICAL)  # It logs every failure that it also raises.

_MODES: dict[Mode, instructor.Mode] = {
    "json_schema": instructor.Mode.JSON_SCHEMA,
    "json": instructor.Mode.JSON,
    "tools": instructor.Mode.TOOLS,
    # Not MD_JSON, which takes the last inner list of a broken object for the reply, and so misnames the fault.
    "text": instructor.Mode.JSON,
}
_NOT_SENT: dict[Mode, str] = {"text": "response_format", "tools": "tool_choice"}
"""What instructor asks for and the endpoints of that mode refuse."""
_ATTEMPTS = 2
_FINISHED = {"stop", "tool_calls", "function_call"}
_FILTERED = {"content_filter", "sensitive"}


class StructuredClient:
    """Asks one endpoint for records. A fallback mode is kept for the run once it has given a valid reply."""

    def __init__(self, endpoint: Endpoint, budget: Budget) -> None:
        self._endpoint = endpoint
        self._transport = Transport(endpoint, budget)
        self.mode = endpoint.modes[0]
        self._has_worked = False

    def ask(self, chat: Chat, reply: type[Reply], stage: str) -> Reply:
        """A valid reply, or a ModelError. A mode that is rejected or ignored gives way to the next."""
        modes, attempts = self._endpoint.modes, _ATTEMPTS
        mode, *fallbacks = modes[modes.index(self.mode) :]
        while True:
            # Until it has worked once, a reply that breaks an enforced schema shows that the schema is ignored.
            on_trial = mode == "json_schema" and bool(fallbacks) and not self._has_worked
            try:
                return self._ask_in(mode, chat, reply, stage, _reasking(attempts, on_trial=on_trial))
            except InstructorRetryException as error:
                cause = error.__cause__ or error
                if on_trial and _breaks_schema(cause) and error.n_attempts < attempts:
                    # These messages end with instructor's complaint, so the next mode makes the second attempt.
                    chat, attempts = error.messages or chat, attempts - error.n_attempts
                elif fallbacks and self._may_be_the_mode(cause):
                    attempts -= error.n_attempts - 1  # Invalid replies before the rejection still count.
                else:
                    raise self._final_error(cause) from None
            mode = fallbacks.pop(0)

    def _ask_in(self, mode: Mode, chat: Chat, reply: type[Reply], stage: str, reasking: Retrying) -> Reply:
        """No `context` is passed, as instructor would then render the notes as Jinja templates."""
        create = instructor.patch(create=functools.partial(self._complete, mode, reply, stage), mode=_MODES[mode])
        response_model: type[Reply] = _response_model(reply, is_titled=mode != "json_schema")
        valid = create(model=self._endpoint.name, messages=chat, response_model=response_model, max_retries=reasking)
        if self._endpoint.modes.index(mode) > self._endpoint.modes.index(self.mode):
            log.info("the endpoint does not honour the mode %s; using %s", self.mode, mode)
            self.mode = mode
        self._has_worked = True
        return valid

    def _complete(self, mode: Mode, reply: type[BaseModel], stage: str, /, **request: Any) -> ChatCompletion:
        """Sends instructor's request, and gives it the completion with nothing but the answer left in its message."""
        request.pop(_NOT_SENT.get(mode, ""), None)
        if _MODES[mode] is instructor.Mode.JSON:
            request["messages"] = _with_compact_schema(request["messages"], reply)
        completion = self._transport.send(request, stage)
        choice = completion.choices[0]
        answer = _answer_of(choice, self._endpoint)
        if mode == "tools":
            # As a function call, plain JSON counts too, and asking again needs no tool messages.
            call = FunctionCall.construct(name=reply.__name__, arguments=answer)
            choice.message = ChatCompletionMessage.construct(role="assistant", function_call=call)
        else:
            choice.message = ChatCompletionMessage.construct(role="assistant", content=answer)
        return completion

    def _may_be_the_mode(self, error: BaseException) -> bool:
        """An endpoint that has yet to accept a request may not say which part of it it dislikes."""
        causes = ("format",) if self._has_worked else ("format", "rejected")
        return isinstance(error, Fault) and error.cause in causes

    def _final_error(self, error: BaseException) -> BaseException:
        if isinstance(error, Fault):
            return self._transport.settle(error)
        if isinstance(error, ResponseParsingError):
            problem = self._endpoint.credentials.quotable(str(error))
            return BadReply(f"{self._endpoint.name} gave no valid reply: {problem}")
        return error


def _reasking(attempts: int, *, on_trial: bool) -> Retrying:
    """instructor asks again only for an invalid reply, so its attempts never multiply the transport's."""

    def can_be_mended(error: BaseException) -> bool:
        return isinstance(error, ResponseParsingError) and not (on_trial and _breaks_schema(error))

    return Retrying(stop=stop_after_attempt(attempts), retry=retry_if_exception(can_be_mended), reraise=True)


def _breaks_schema(error: BaseException) -> bool:
    return isinstance(error.__cause__, InvalidReply) and error.__cause__.breaks_schema


@functools.cache
def _response_model(reply: type[BaseModel], *, is_titled: bool) -> Any:
    """The record as instructor sees it: with the schema that every endpoint accepts, and with short complaints.

    pydantic's own complaints hold its version and links, which would make the next request differ between installs.
    """

    class ResponseModel(instructor.ResponseSchema):
        @classmethod
        def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
            # The json_schema mode names the schema already. instructor writes to what it is given, so this is a copy.
            return {keyword: part for keyword, part in schema_of(reply).items() if is_titled or keyword != "title"}

        @classmethod
        def model_validate_json(cls, json_data: Any, **_: Any) -> Any:
            try:
                return parse(json_data, reply)
            except InvalidReply as invalid:
                raise ResponseParsingError(str(invalid)) from invalid

    ResponseModel.__name__ = reply.__name__
    return ResponseModel


def _with_compact_schema(chat: Chat, reply: type[BaseModel]) -> Chat:
    """instructor indents the schema that it shows the model, which more than doubles its length."""
    system, *rest = chat
    indented = json.dumps(schema_of(reply), indent=2, ensure_ascii=False)
    return [system | {"content": system["content"].replace(indented, schema_text(reply))}, *rest]


def _answer_of(choice: Choice, endpoint: Endpoint) -> str:
    """The text to validate. Several tool calls are kept together, so that they fail and none is dropped unseen."""
    name, finish = endpoint.name, str(choice.finish_reason or "stop")
    answer = "\n".join(calls_of(choice.message)) or answer_in(content_of(choice.message))
    if choice.message.refusal:
        # The error reaches the brief, where no unverified words of a model may stand.
        log.debug("%s refused: %s", name, endpoint.credentials.quotable(str(choice.message.refusal)))
        raise Refused(f"{name} refused to answer")
    if finish in _FILTERED:
        raise Refused(f"the content filter of {endpoint.place} stopped the reply")
    if finish == "length" and not answer:
        advice = "raise model.max_output_tokens, or switch reasoning off in model.extra_body"
        raise BadReply(f"{name} spent its {endpoint.output_tokens} output tokens before it answered: {advice}")
    if finish == "length":
        raise TooLong(f"the reply of {name} was cut off: raise model.max_output_tokens ({endpoint.output_tokens})")
    if finish not in _FINISHED:
        raise BadReply(f"{name} stopped for an unknown reason: {endpoint.credentials.quotable(finish)}")
    return endpoint.credentials.removed_from(answer) or BLANK
