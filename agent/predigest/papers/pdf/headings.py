"""Telling a section's heading from other text, by the PDF's bookmarks or by its type."""

import re

from predigest.papers.parts import is_named
from predigest.papers.pdf.blocks import Block, Body

_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z]|[IVX]{1,5})(?:\.\d{1,2}){0,3}\.?\s+(?=\S)")
_LONGEST = 200


def letters(text: str) -> str:
    """What stays the same of a title however it is set."""
    return "".join(filter(str.isalnum, text.casefold()))


class Headings:
    def __init__(self, pages: list[list[Block]], bookmarks: list[str], body: Body) -> None:
        blocks = [block for page in pages for block in page]
        self._body = body
        self._bookmarks = {letters(text) for mark in bookmarks for text in (mark, _without_number(mark))} - {""}
        numbered = [block for block in blocks if self._is_numbered_heading(block)]
        # Where sections have numbers, a bold line without one only leads a paragraph in.
        self._has_numbers = len(numbered) >= 3
        self._are_capitals = any(block.text.isupper() for block in numbered)
        # A paper's authors are often set as headings are.
        opening = (n for n, block in enumerate(pages[0]) if is_named(block.text, "paper.abstract"))
        self._front = set(pages[0][: None if self._has_numbers else next(opening, 0)])

    def __contains__(self, block: Block) -> bool:
        if not _is_short(block):
            return False
        text = block.text
        if is_named(text, "paper.abstract") or is_named(text, "paper.references"):
            return not text.islower()
        if self._is_numbered_heading(block):
            return True
        if text.endswith((".", "。", ",", ":")) or not block.word_count or text[0].islower():
            return False
        return (block not in self._front or letters(text) in self._bookmarks) and self._stands_out(block)

    def _stands_out(self, block: Block) -> bool:
        text, first = block.text, block.lines[0]
        size = _size(block)
        is_set_off = first.is_bold or text.isupper()
        if size > 1.12 * self._body.size or (is_set_off and size > 1.04 * self._body.size):
            return True
        is_listed = (is_set_off or first.style.font != self._body.font) and letters(text) in self._bookmarks
        is_like_others = text.isupper() and self._are_capitals if self._has_numbers else first.is_bold
        return is_listed or (is_like_others and size > 0.95 * self._body.size)

    def _is_numbered_heading(self, block: Block) -> bool:
        number = _NUMBER.match(block.text)
        if not number or not _is_short(block) or not block.word_count:
            return False
        name, first, size = block.text[number.end() :], block.lines[0], _size(block)
        if letters(name) in self._bookmarks:
            return True
        is_set_off = first.is_bold or name.isupper() or size > 1.12 * self._body.size
        is_lower_level = first.style.is_italic and "." in number[0] and not name.endswith(".")
        return (is_set_off or is_lower_level) and size > 0.88 * self._body.size and not name.endswith(",")


def _is_short(block: Block) -> bool:
    is_whole = all(len(line.parts) <= 2 for line in block.lines)
    return len(block.lines) <= 3 and len(block.text) <= _LONGEST and is_whole and not block.caption_of


def _size(block: Block) -> float:
    """Small capitals are as large as their first letter."""
    return max(word.style.size for word in block.lines[0].words[:2])


def _without_number(text: str) -> str:
    number = _NUMBER.match(text)
    return text[number.end() :] if number else text
