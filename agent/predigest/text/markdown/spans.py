"""Changing stretches of a text by their offsets."""

from collections.abc import Iterable


def with_replaced(text: str, replacements: Iterable[tuple[int, int, str]]) -> str:
    """The text with each (start, end, new text) put in. They come in order and do not overlap."""
    pieces: list[str] = []
    position = 0
    for start, end, replacement in replacements:
        pieces += text[position:start], replacement
        position = end
    return "".join(pieces) + text[position:]
