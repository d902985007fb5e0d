"""One request through the OpenAI SDK, within the budget: the only place that retries, or gives an endpoint up."""

import json
import logging
import math
import threading
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
from openai.types.chat import ChatCompletion, ChatCompletionMessage
from openai.types.chat.chat_completion import Choice
from tenacity import RetryCallState, Retrying, retry_if_exception_type

from predigest.llm.budget import Amount, Budget
from predigest.llm.counting import TokenCounter, was_cut
from predigest.llm.endpoint import Endpoint
from predigest.llm.errors import ModelError, Refused, TooLong, Unreachable
from predigest.llm.faults import Fault, fault_in
from predigest.llm.messages import encodable
from predigest.llm.providers import Cause
from predigest.models.usage import StageUsage
from predigest.text.tokens import estimate_tokens

log = logging.getLogger(__name__)
logging.getLogger("httpx2").setLevel(logging.WARNING)  # It logs whole URLs, and a query may hold a token.

_CONNECT_SECONDS = 3
_LONGEST_WAIT_SECONDS = 120
_PAUSES: dict[Cause, tuple[float, ...]] = {
    "dead": (0.3,),
    "outage": (0.3, 1),
    "throttle": (1, 3, 8, 18, 35),  # They outlast a limit per minute.
}
"""The seconds before each further attempt, unless the endpoint names its own."""
_OF_THE_WHOLE_ENDPOINT = {"key", "model", "quota", "dead", "throttle"}
_FAILURES_IN_A_ROW = 3
"""So many requests, with no answer between them, show that the fault is not theirs."""
_INTERRUPTED = {"insufficient_system_resource", "aborted", "abort", "network_error", "error"}
_NEWER_NAMES = {"max_tokens": "max_completion_tokens"}
_PLAIN_HEADERS = {"Accept", "Content-Type", "User-Agent"}
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}


class Transport:
    def __init__(self, endpoint: Endpoint, budget: Budget) -> None:
        self._endpoint = endpoint
        self._budget = budget
        self._counter = TokenCounter(endpoint.name)
        self._lock = threading.Lock()
        self._answered = False
        self._failures = 0
        self._reason = ""
        self._given_up = threading.Event()
        self._parameters = endpoint.parameters
        self._client = _client_for(endpoint)
        # The SDK adds headers from OPENAI_* variables, which are no other host's business.
        foreign = () if endpoint.gets_openai_variables else self._client.default_headers.keys() - _PLAIN_HEADERS
        self._headers: dict[str, str | openai.Omit] = dict.fromkeys(foreign, openai.omit)
        self._headers["Authorization"] = endpoint.credentials.authorization or openai.omit

    def send(self, request: dict[str, Any], stage: str) -> ChatCompletion:
        """A completion that has a message. Raises the last attempt's Fault, to work around or else to `settle`."""
        retrying = Retrying(
            retry=retry_if_exception_type(Fault),
            wait=_pause,
            stop=lambda state: _pause(state) > min(_LONGEST_WAIT_SECONDS, self._budget.seconds_left),
            sleep=self._sleep,
            reraise=True,
        )
        return retrying(self._attempt, request, stage)

    def settle(self, fault: Fault) -> ModelError:
        """The error of a request that has failed for good."""
        if fault.cause == "overflow":
            return TooLong(str(fault))
        if fault.cause == "moderation":
            return Refused(str(fault))
        with self._lock:
            self._failures += 1
            if not self._reason and (fault.cause in _OF_THE_WHOLE_ENDPOINT or self._failures >= _FAILURES_IN_A_ROW):
                self._reason = str(fault)
                self._given_up.set()
        return Unreachable(self._reason or str(fault))

    def _sleep(self, seconds: float) -> None:
        log.info("%s failed; trying again in %.1f s", self._endpoint.place, seconds)
        self._given_up.wait(seconds)

    def _attempt(self, request: dict[str, Any], stage: str) -> ChatCompletion:
        if self._reason:
            raise Unreachable(self._reason)
        prompt = "\n".join(message["content"] for message in request["messages"])
        # The estimate errs high, so a tokenizer is loaded only when it may make the difference.
        roughly = self._amount(estimate_tokens(prompt))
        self._budget.require(roughly if self._budget.covers(roughly) else self._amount(self._counter.count(prompt)))
        parameters = self._parameters
        try:
            completion = self._create(request, parameters)
        except Fault as fault:
            if fault.cause != "dead":
                self._budget.record(stage, StageUsage(requests=1))
            if fault.cause == "cap-name" and "max_tokens" in parameters:
                self._parameters = {_NEWER_NAMES.get(name, name): value for name, value in parameters.items()}
                return self._attempt(request, stage)
            self._budget.require(Amount(0, 0))  # A request that the run's time limit ended is not the endpoint's fault.
            raise
        self._budget.record(stage, self._usage(prompt, completion))
        if (finish := str(completion.choices[0].finish_reason)) in _INTERRUPTED:
            raise Fault(self._endpoint, "outage", f"finish reason {finish}")
        with self._lock:
            self._answered, self._failures = True, 0
        if was_cut(prompt, read := _reported(completion, "prompt_tokens")):
            raise Fault(self._endpoint, "overflow", f"the endpoint read only {read} tokens of it")
        return completion

    def _create(self, request: dict[str, Any], parameters: dict[str, Any]) -> ChatCompletion:
        """The SDK's call, with each way in which it can fail as a Fault. The raw response gives Retry-After."""
        seconds = max(0.001, min(self._endpoint.settings.timeout_seconds, self._budget.seconds_left))
        try:
            response = self._client.chat.completions.with_raw_response.create(
                **request,
                extra_body=parameters,
                extra_headers=self._headers,
                timeout=httpx2.Timeout(seconds, connect=_CONNECT_SECONDS),
            )
        except openai.APIStatusError as error:
            raise fault_in(self._endpoint, error.response) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            raise self._broken(error, seconds) from None
        # The SDK does not validate, and some servers send an error, or a web page, with the status 200.
        with suppress(ValueError, RecursionError):
            match response.parse():
                case ChatCompletion(choices=[Choice(message=ChatCompletionMessage()), *_]) as completion:
                    return completion
        fault = fault_in(self._endpoint, response.http_response)
        if self._answered and fault.cause == "dead":
            raise Fault(self._endpoint, "outage", "a reply was not a chat completion", fault.wait)
        raise fault

    def _broken(self, error: BaseException, seconds: float) -> Fault:
        if isinstance(error, openai.APIConnectionError):
            error = error.__cause__ or error
        if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            return Fault(self._endpoint, "dead", str(error) or "cannot connect")
        if isinstance(error, httpx2.TimeoutException):
            return Fault(self._endpoint, "timeout", f"{seconds:g} s")
        return Fault(self._endpoint, "outage", f"the connection broke: {type(error).__name__}")

    def _amount(self, input_tokens: int) -> Amount:
        return Amount(input_tokens, self._endpoint.cost(input_tokens, 0) or 0)

    def _usage(self, prompt: str, completion: ChatCompletion) -> StageUsage:
        message = completion.choices[0].message
        read, written = _reported(completion, "prompt_tokens"), _reported(completion, "completion_tokens")
        estimated = not (read and written)
        read = read or self._counter.count(prompt)
        written = written or self._counter.count(content_of(message) + "".join(calls_of(message)))
        cost = self._endpoint.cost(read, written)
        return StageUsage(requests=1, input_tokens=read, output_tokens=written, cost=cost, estimated=estimated)


def content_of(message: ChatCompletionMessage) -> str:
    return _text(message.content)


def calls_of(message: ChatCompletionMessage) -> list[str]:
    """The arguments of each distinct tool call."""
    calls = message.tool_calls if isinstance(message.tool_calls, list) else []
    functions = (getattr(call, "function", None) for call in calls)
    return list(dict.fromkeys(_text(getattr(function, "arguments", "")) for function in functions))


def _text(value: object) -> str:
    """Where the protocol has a string, some servers send a list of blocks or the decoded object."""
    if isinstance(value, list):
        value = "".join(map(_block_text, value))
    elif isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    return encodable(str(value or ""))


def _block_text(block: object) -> str:
    match block:
        case {"type": "text", "text": str(text)}:
            return text
    return ""


def _reported(completion: ChatCompletion, tokens: str) -> int:
    """A token count of the completion's usage, or 0 if the server gives none."""
    count = getattr(completion.usage, tokens, 0)
    return max(0, count) if isinstance(count, int) else 0


def _client_for(endpoint: Endpoint) -> openai.OpenAI:
    """Notes go to the named host only: not where it redirects, and not through a proxy when it is this machine."""
    try:
        http = httpx2.Client(follow_redirects=False, trust_env=urlsplit(endpoint.url).hostname not in _LOOPBACK)
        query = endpoint.credentials.query
        return openai.OpenAI(
            base_url=endpoint.url, api_key="unused", default_query=query, max_retries=0, http_client=http
        )
    except (ImportError, OSError, ValueError, httpx2.InvalidURL) as error:
        advice = "check the base URL, and the proxy and certificate variables"
        raise Unreachable(f"cannot connect to {endpoint.place} ({type(error).__name__}): {advice}") from None


def _pause(state: RetryCallState) -> float:
    """The seconds until the next attempt; endless if there is to be none."""
    fault = state.outcome.exception() if state.outcome else None
    if not isinstance(fault, Fault) or state.attempt_number > len(_PAUSES.get(fault.cause, ())):
        return math.inf
    return _PAUSES[fault.cause][state.attempt_number - 1] if fault.wait is None else fault.wait
