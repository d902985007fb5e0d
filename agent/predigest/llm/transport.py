"""One request over the wire: the only place that retries, and that gives an endpoint up."""

import logging
import math
import threading
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai
from tenacity import RetryCallState, Retrying, retry_if_exception_type

from predigest.llm.budget import Amount, Budget
from predigest.llm.completion import Completion, completion_in
from predigest.llm.counting import TokenCounter, was_cut
from predigest.llm.endpoint import Endpoint
from predigest.llm.errors import ModelError, Refused, TooLong, Unreachable
from predigest.llm.faults import Fault, fault_in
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
        # Notes go to the named host only: not where it redirects, and not through a proxy when it is this machine.
        local = urlsplit(endpoint.url).hostname in _LOOPBACK
        try:
            http = httpx2.Client(follow_redirects=False, trust_env=not local)
            self._client = openai.OpenAI(
                base_url=endpoint.url, api_key="unused", default_query=endpoint.query, max_retries=0, http_client=http
            )
        except (ImportError, OSError, ValueError, httpx2.InvalidURL) as error:
            advice = "check the base URL, and the proxy and certificate variables"
            raise Unreachable(f"cannot connect to {endpoint.place} ({type(error).__name__}): {advice}") from None
        # The SDK adds headers from OPENAI_* variables, which are no other host's business.
        foreign = () if endpoint.gets_openai_variables else self._client.default_headers.keys() - _PLAIN_HEADERS
        self._headers: dict[str, str | openai.Omit] = dict.fromkeys(foreign, openai.Omit())
        self._headers["Authorization"] = endpoint.authorization or openai.Omit()

    def send(self, body: dict[str, Any], stage: str) -> Completion:
        """Raises the last attempt's Fault, which the caller may work around or else must `settle`."""
        retrying = Retrying(
            retry=retry_if_exception_type(Fault),
            wait=_pause,
            stop=lambda state: _pause(state) > min(_LONGEST_WAIT_SECONDS, self._budget.seconds_left),
            sleep=self._sleep,
            reraise=True,
        )
        return retrying(self._attempt, body, stage)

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

    def _attempt(self, body: dict[str, Any], stage: str) -> Completion:
        if self._reason:
            raise Unreachable(self._reason)
        prompt = "\n".join(message["content"] for message in body["messages"])
        # The estimate errs high, so a tokenizer is loaded only when it may make the difference.
        roughly = self._amount(estimate_tokens(prompt))
        self._budget.require(roughly if self._budget.covers(roughly) else self._amount(self._counter.count(prompt)))
        try:
            completion = self._post(body)
        except Fault as fault:
            if fault.cause != "dead":
                self._budget.record(stage, StageUsage(requests=1))
            self._budget.require(Amount(0, 0))  # A request that the run's time limit ended is not the endpoint's fault.
            raise
        self._budget.record(stage, self._usage(prompt, completion))
        if completion.finish_reason in _INTERRUPTED:
            raise Fault(self._endpoint, "outage", f"finish reason {completion.finish_reason}")
        with self._lock:
            self._answered, self._failures = True, 0
        if completion.input_tokens and was_cut(prompt, completion.input_tokens):
            raise Fault(self._endpoint, "overflow", f"the endpoint read only {completion.input_tokens} tokens of it")
        return completion

    def _post(self, body: dict[str, Any]) -> Completion:
        """Through `post`, as the typed method spends longer on converting a request than we do on all the rest."""
        seconds = max(0.001, min(self._endpoint.settings.timeout_seconds, self._budget.seconds_left))
        timeout = httpx2.Timeout(seconds, connect=_CONNECT_SECONDS)
        try:
            response = self._client.post(
                "/chat/completions",
                body=body,
                cast_to=httpx2.Response,
                options={"timeout": timeout, "headers": self._headers},
            )
        except openai.APIStatusError as error:
            response = error.response
        except openai.APIConnectionError as error:
            raise self._broken(error.__cause__ or error, seconds) from None
        except httpx2.HTTPError as error:
            raise self._broken(error, seconds) from None
        if response.is_success and (completion := completion_in(self._endpoint.without_secrets(response.text))):
            return completion
        fault = fault_in(self._endpoint, response.status_code, response.text, response.headers)
        if self._answered and response.is_success and fault.cause == "dead":
            raise Fault(self._endpoint, "outage", "a reply was not a chat completion", fault.wait)
        raise fault

    def _broken(self, error: BaseException, seconds: float) -> Fault:
        if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            return Fault(self._endpoint, "dead", str(error) or "cannot connect")
        if isinstance(error, httpx2.TimeoutException):
            return Fault(self._endpoint, "timeout", f"{seconds:g} s")
        return Fault(self._endpoint, "outage", f"the connection broke: {type(error).__name__}")

    def _amount(self, input_tokens: int) -> Amount:
        return Amount(input_tokens, self._endpoint.cost(input_tokens, 0) or 0)

    def _usage(self, prompt: str, completion: Completion) -> StageUsage:
        read = completion.input_tokens or self._counter.count(prompt)
        written = completion.output_tokens or self._counter.count(completion.content + "".join(completion.calls))
        return StageUsage(
            requests=1,
            input_tokens=read,
            output_tokens=written,
            cost=self._endpoint.cost(read, written),
            estimated=not (completion.input_tokens and completion.output_tokens),
        )


def _pause(state: RetryCallState) -> float:
    """The seconds until the next attempt; endless if there is to be none."""
    fault = state.outcome.exception() if state.outcome else None
    if not isinstance(fault, Fault) or state.attempt_number > len(_PAUSES.get(fault.cause, ())):
        return math.inf
    return _PAUSES[fault.cause][state.attempt_number - 1] if fault.wait is None else fault.wait
