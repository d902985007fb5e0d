# BRIDGE: delete this file; of a recorded reply use parsing.answer_in(response["choices"][0]["message"]["content"])
import json
from typing import NamedTuple


class Completion(NamedTuple):
    content: str
    calls: tuple[str, ...]
    finish_reason: str


def completion_in(text: str) -> Completion | None:
    try:
        choice = json.loads(text)["choices"][0]
        calls = tuple(call["function"]["arguments"] for call in choice["message"].get("tool_calls") or ())
        return Completion(str(choice["message"].get("content") or ""), calls, choice.get("finish_reason"))
    except (LookupError, TypeError):
        return None
