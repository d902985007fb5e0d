"""A conversation is plain text, so that it works on endpoints without native tool calls."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from predigest.text.tokens import estimate_tokens

BLANK = "(blank)"
"""Stands for an empty message, which some endpoints reject."""

Chat = list[dict[str, str]]
"""Messages as they are sent."""


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


def chat_of(messages: Iterable[Message]) -> Chat:
    return [{"role": role, "content": encodable(content) or BLANK} for role, content in messages]


def encodable(text: str) -> str:
    """The text with a question mark for each half of a surrogate pair, which JSON allows and UTF-8 does not."""
    return text.encode(errors="replace").decode()


def tokens_in(messages: Iterable[Message]) -> int:
    return sum(estimate_tokens(message.content) for message in messages)
