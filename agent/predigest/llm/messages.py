"""A conversation is plain text, so that it works on endpoints without native tool calls."""

from typing import Literal, NamedTuple


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str
