"""Running lines together, and telling a word's own hyphen from one that only breaks it."""

import re
from collections import Counter
from collections.abc import Iterable

from predigest.text.language import UNSPACED

_BREAK = "\u00ad"
_BROKEN = re.compile(rf"(?<![^\W\d_])([^\W\d_]*+){_BREAK}(?=([^\W\d_]*))")
_WORD = re.compile(rf"(?<![\w{_BREAK}])[^\W\d_]++(?!{_BREAK})")
_COMPOUND = re.compile(r"(?<!\w)(?=([^\W\d_]++-[^\W\d_]+))")
_WIDE = rf"[{UNSPACED}\u3000-\u303f\uff01-\uff5e]"
_ONE_WIDE = re.compile(_WIDE)
_IDLE_BLANK = re.compile(rf"(?<={_WIDE}) (?={_WIDE})")
_OPEN_ADDRESS = re.compile(r"https?:(?:\S*[/._=])?$")


def run_together(lines: Iterable[str]) -> str:
    """A hyphen that may only break a word is left for `Speller` to judge."""
    parts: list[str] = []
    for line in lines:
        end = parts[-1][-200:].rpartition(" ")[2] if parts else ""
        if end.endswith("-") and end[-2:-1].isalpha() and line[:1].isalpha():
            parts[-1] = parts[-1][:-1] + _BREAK
        elif end and _needs_blank(end, line):
            parts.append(" ")
        parts.append(line)
    return "".join(parts)


def _needs_blank(end: str, line: str) -> bool:
    if _ONE_WIDE.search(end[-1] + line[:1]) or (len(end) > 1 and end[-1] in "-–—"):
        return False
    return not (_OPEN_ADDRESS.search(end) and (line[:1].islower() or line[:1] == "/"))


class Speller:
    """Spells a broken word as the paper does elsewhere."""

    def __init__(self, texts: Iterable[str]) -> None:
        text = "\n".join(texts).lower()
        self._seen = Counter(_WORD.findall(text)) + Counter(_COMPOUND.findall(text))

    def __call__(self, text: str) -> str:
        text = _BROKEN.sub(self._mended, text) if _BREAK in text else text
        return text if text.isascii() else _IDLE_BLANK.sub("", text)

    def _mended(self, broken: re.Match[str]) -> str:
        head, tail, seen = broken[1], broken[2], self._seen
        whole, hyphenated = seen[(head + tail).lower()], seen[f"{head}-{tail}".lower()]
        if whole or hyphenated:
            return head + "-" * (hyphenated > whole)
        are_words = min(len(head), len(tail)) > 2 and seen[head.lower()] and seen[tail.lower()]
        return head + "-" * bool(are_words or head.isupper() != tail.isupper() or tail.istitle())
