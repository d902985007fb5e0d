"""A token count that needs no tokenizer and errs on the high side."""

import math
import re

_LETTERS_AND_SPACES = re.compile(rb"[A-Za-z ]+")


def estimate_tokens(text: str) -> int:
    """A third of a token per ASCII letter or space and one per other UTF-8 byte, plus a fifth."""
    data = text.encode(errors="replace")
    others = len(_LETTERS_AND_SPACES.sub(b"", data))
    return math.ceil(((len(data) - others) / 3 + others) * 1.2)
