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
    if not any(map(_has_signs, lines)):
        return not words and len(text) < 8 and not _MEASURED.search(text)
    if words <= 6 and any(_EQUATION_NUMBER.match(line.words[-1].text) for line in lines):
        return True
    return words <= 3 and not _MEASURED.search(text) and not _is_mostly_words(text)


def _has_signs(line: Line) -> bool:
    return any(word.style.is_math for word in line.words) or "Sm" in map(unicodedata.category, line.text)


def _is_mostly_words(text: str) -> bool:
    return sum(len(word) for word in text.split() if len(word) > 2 and word.strip(".,:").isalpha()) >= len(text) / 2
