"""The few parts of a chat completion that we use, read leniently because servers differ."""

import json
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Completion:
    content: str
    calls: tuple[str, ...]
    """The arguments of each distinct tool call."""
    refusal: str | None
    finish_reason: str
    input_tokens: int | None
    output_tokens: int | None


def completion_in(text: str) -> Completion | None:
    try:
        body = json.loads(text)
        choice = body["choices"][0]
        message = choice["message"]
        usage = body.get("usage") or {}
        calls = [_text(call["function"]["arguments"]) for call in message.get("tool_calls") or ()]
        return Completion(
            content=_text(message.get("content")),
            calls=tuple(dict.fromkeys(calls)),
            refusal=_text(message.get("refusal")) or None,
            finish_reason=str(choice.get("finish_reason") or "stop"),
            input_tokens=_count(usage.get("prompt_tokens")),
            output_tokens=_count(usage.get("completion_tokens")),
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _text(value: Any) -> str:
    if isinstance(value, list):
        value = "".join(part["text"] for part in value if part.get("type") == "text")
    elif isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False)
    return str(value or "").encode(errors="replace").decode()


def _count(value: object) -> int | None:
    """Servers that do not count say 0."""
    return value if isinstance(value, int) and value > 0 else None
