"""The ways of asking for JSON, and which of them an endpoint has been seen to honour."""

import logging
from typing import Any

from pydantic import BaseModel

from predigest.llm.providers import Mode
from predigest.llm.schema import schema_text, strict_schema

log = logging.getLogger(__name__)

Chat = list[dict[str, str]]


class Modes:
    """An endpoint's modes in order of preference. A fallback is kept once it has given a valid reply."""

    def __init__(self, modes: tuple[Mode, ...]) -> None:
        self._modes = modes
        self.current = modes[0]
        self.proven = False

    def after(self, mode: Mode) -> Mode | None:
        return next(iter(self._modes[self._modes.index(mode) + 1 :]), None)

    def worked(self, mode: Mode) -> None:
        if self._modes.index(mode) > self._modes.index(self.current):
            log.info("the endpoint does not honour the mode %s; using %s", self.current, mode)
            self.current = mode
        self.proven = True


def request_in(mode: Mode, chat: Chat, reply: type[BaseModel]) -> dict[str, Any]:
    """A request's messages and format. Only json_schema is enforced, so the other modes show the schema."""
    name, schema = reply.__name__, strict_schema(reply)
    if mode == "json_schema":
        definition = {"name": name, "strict": True, "schema": schema}
        return {"messages": chat, "response_format": {"type": "json_schema", "json_schema": definition}}
    formats: dict[Mode, dict[str, Any]] = {
        "json": {"response_format": {"type": "json_object"}},
        # No tool_choice: many endpoints refuse a forced call, or ignore it.
        "tools": {"tools": [{"type": "function", "function": {"name": name, "parameters": schema}}]},
        "text": {},
    }
    wanted = f"Reply with one JSON object ({name}) that fits this JSON Schema:\n{schema_text(reply)}"
    if chat and chat[0]["role"] == "system":
        wanted, chat = f"{chat[0]['content']}\n\n{wanted}", chat[1:]
    return {"messages": [{"role": "system", "content": wanted}, *chat], **formats[mode]}
