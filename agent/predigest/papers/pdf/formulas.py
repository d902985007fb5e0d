"""Telling a displayed formula from text. In doubt it is text."""

import re
import unicodedata
from collections.abc import Sequence

from predigest.papers.pdf.shapes import Line

_EQUATION_NUMBER = re.compile(r"\([A-Z]?\.?\d{1,3}(?:\.\d+)?[a-z]?\)$")
_MEASURED = re.compile(r"\d\.\d|\d%|://|^[•◦▪●]")


def is_formula(lines: Sequence[Line]) -> bool:
    """Symbols with hardly a word, or a bit of such a formula, as a sum's bounds are."""
    text = " ".join(line.text for line in lines)
    words = max(line.word_count for line in lines)
    has_signs = any(word.style.is_math for line in lines for word in line.words) or any(map(_is_sign, text))
    if has_signs and words <= 6 and any(map(_is_numbered, lines)):
        return True
    if _MEASURED.search(text):
        return False
    spelled = sum(len(word) for word in text.split() if len(word) > 2 and word.strip(".,:").isalpha())
    return words <= 3 and spelled < 0.5 * len(text) if has_signs else not words and len(text) < 8


def _is_numbered(line: Line) -> bool:
    return bool(_EQUATION_NUMBER.match(line.words[-1].text))


def _is_sign(char: str) -> bool:
    return unicodedata.category(char) == "Sm"
