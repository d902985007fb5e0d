"""What an endpoint's error means, and what to tell the user about it."""

import httpx2

from predigest.llm.endpoint import Endpoint
from predigest.llm.providers import Cause
from predigest.text.dates import retry_after

_CODE_FIELDS = ("code", "type", "status_code")
_MESSAGE_FIELDS = ("message", "status_msg", "msg", "detail", "error")
_CODES: dict[str, Cause] = {
    "invalid_api_key": "key",
    "model_not_found": "model",
    "insufficient_quota": "quota",
    "credit_balance_exhausted": "quota",
    "organization_spend_limit_exceeded": "quota",
    "project_spend_limit_exceeded": "quota",
    "organization_usage_limit_exceeded": "quota",
    "rate_limit_exceeded": "throttle",
    "slow_down": "throttle",
    "context_length_exceeded": "overflow",
    "exceed_context_size_error": "overflow",
    "content_filter": "moderation",
    "content_policy_violation": "moderation",
    "data_inspection_failed": "moderation",
}
_SURE_STATUSES: dict[int, Cause] = {401: "key", 402: "quota", 429: "throttle"}
_LIKELY_STATUSES: dict[int, Cause] = {
    403: "key",
    404: "model",
    405: "dead",
    407: "dead",
    408: "outage",
    409: "outage",
    413: "overflow",
}
_WORDS: dict[Cause, tuple[str, ...]] = {
    "overflow": (
        *("context length", "context size", "context window", "maximum context", "too many tokens"),
        *("prompt is too long", "input is too long", "input length", "token limit", "exceeds max length"),
    ),
    "moderation": ("content exists risk", "inappropriate content", "content management policy", "high risk", "flagged"),
    "quota": ("credit balance", "insufficient balance"),
    "model": ("model not exist", "model does not exist", "model not found", "unknown model", "invalid model"),
    "key": ("api key not valid", "invalid api key", "incorrect api key"),
    "cap-name": ("use 'max_completion_tokens'",),
    "format": ("response_format", "json_schema", "json_object", "schema", "grammar", "tool_choice"),
}
_ADVICE: dict[Cause, str] = {
    "key": "{place} refused the key{said}: set {variable} to a valid one",
    "model": "{place} has no model {name} at this path{said}: check the model's name and the base URL (often …/v1)",
    "quota": "the account at {place} has no quota left{said}: top it up, or name another model",
    "dead": "no model endpoint answers at {place}{said}: start the server, or check the base URL",
    "throttle": "{place} is limiting requests{said}: lower limits.workers, or run again later",
    "outage": "{place} is failing{said}: run again later",
    "timeout": "{place} gave no reply in time{said}: raise model.timeout_seconds or PREDIGEST_TIMEOUT",
    "overflow": "the prompt does not fit the context of {name}{said}: set model.context_tokens to its true size",
    "moderation": "the content filter of {place} refused the text{said}",
    "cap-name": "{place} rejected the output cap{said}: check model.extra_body",
    "format": "{place} rejected the reply format{said}: try another model.mode",
    "rejected": "{place} rejected the request{said}: check the [model] settings",
}


class Fault(Exception):
    """One failed attempt. The transport decides whether to try again, and which ModelError it becomes."""

    def __init__(self, endpoint: Endpoint, cause: Cause, said: str, wait: float | None = None) -> None:
        said = endpoint.credentials.quotable(said)
        fields = {"place": endpoint.place, "name": endpoint.name, "variable": endpoint.credentials.variable}
        super().__init__(_ADVICE[cause].format(said=f" ({said})", **fields))
        self.cause = cause
        self.wait = wait
        """The seconds that the endpoint asked us to wait."""


def fault_in(endpoint: Endpoint, response: httpx2.Response) -> Fault:
    """The fault in a response that is no completion, whatever its status."""
    status, (codes, message) = response.status_code, _error_in(response)
    cause = _cause(endpoint, status, codes, message.lower())
    if cause == "dead":
        message = "not a chat completion"
    # A refused key is often echoed in part, which no search for the whole would find.
    said = f"HTTP {status}: {message}" if message and cause != "key" else f"HTTP {status}"
    return Fault(endpoint, cause, said, retry_after(response.headers))


def _cause(endpoint: Endpoint, status: int, codes: list[str], message: str) -> Cause:
    for table in (endpoint.provider.codes, _CODES):
        for code in codes:
            if code in table:
                return table[code]
    if status in _SURE_STATUSES:
        return _SURE_STATUSES[status]
    for cause, phrases in _WORDS.items():
        if any(phrase in message for phrase in phrases):
            return cause
    if status < 400:
        # Blank lines count as a message: a busy endpoint sends them to keep the connection, and may then give up.
        return "outage" if codes or message else "dead"
    return _LIKELY_STATUSES.get(status, "rejected" if status < 500 else "outage")


def _error_in(response: httpx2.Response) -> tuple[list[str], str]:
    """The codes and the message of an error body, in any of the usual nestings."""
    match _decoded(response):
        case dict(body) | [dict(body), *_]:
            inner = body.get("error") or body.get("base_resp")
            error = inner if isinstance(inner, dict) else body
            codes = [str(error[name]).lower() for name in _CODE_FIELDS if error.get(name)]
            return codes, next((str(error[name]) for name in _MESSAGE_FIELDS if error.get(name)), "")
        case str(message):
            return [], message
    return [], ""


def _decoded(response: httpx2.Response) -> object:
    """Its JSON or plain text, and None for a page or broken JSON. The SDK's reading drops all beside `error`."""
    try:
        return response.json()
    except (ValueError, RecursionError):
        text = response.text
        return None if text.lstrip().startswith(("<", "{")) or "</" in text else text
