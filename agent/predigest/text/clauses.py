"""Where one clause of a sentence ends and the next begins."""

import re

from predigest.text.lang import pattern

_COMMA = r"(?<![0-9]),|,(?![0-9])"
PUNCTUATION = rf"{_COMMA}|[，;:。()|!?\n]"
"""In folded text. The comma of "1,200" is none."""
CLAUSE_BREAK = re.compile(f"{pattern('grammar.conjunction')}|{PUNCTUATION}|、", re.IGNORECASE)
