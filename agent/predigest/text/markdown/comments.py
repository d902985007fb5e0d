"""What an author hides from readers: Obsidian's `%% … %%`, HTML's `<!-- … -->`, and whole paragraphs struck out."""

import functools
import re
from collections.abc import Iterator

from predigest.text.markdown.spans import with_replaced

_FENCE = r"^[ \t]{0,12}(?P<fence>`{3,8}+|~{3,8}+)(?P<language>[^`\n]*+)$"
_CODE_SPAN = r"`[^`\n]{1,300}+`"
_DOUBLED_PERCENT = r"(?<=[0-9])%%(?![^%\n]{1,2000}+(?<![0-9])%%)"
_ROW_OF_PERCENTS = r"%{4,}+"
_STRUCK = r"<(?P<tag>del|strike|(?<![^\n]<)s)>"  # Inside a line, "<s>" is as often a language model's token.
_MARK = re.compile(
    rf"{_FENCE}|{_CODE_SPAN}|{_ROW_OF_PERCENTS}|{_DOUBLED_PERCENT}|{_STRUCK}|(?P<comment>%%|<!--)", re.MULTILINE
)
_BLOCK_BREAK = re.compile(r"\n[ \t]*+(?:\n|[-*+#|]|[0-9]{1,3}\. )")
"""Within a paragraph, struck text is left to the inline parse, so that a quote around it stays a slice."""
_OPENERS = ("%%", "<!--", "<del>", "<s>", "<strike>")
_CLOSERS = {"%%": "%%", "<!--": "-->"}


def without_comments(text: str) -> str:
    """A space stands for each comment, and every line keeps its number. In code, the marks are just text."""
    if not any(opener in text for opener in _OPENERS):
        return text
    hidden = _hidden_spans(text)
    return with_replaced(text, ((start, end, " " + "\n" * text.count("\n", start, end)) for start, end in hidden))


def _hidden_spans(text: str) -> Iterator[tuple[int, int]]:
    last = functools.cache(text.rfind)  # Spares each opener that is never closed a search to the end.
    position = 0
    while mark := _MARK.search(text, position):
        position = mark.end()
        closer = _closer(mark)
        if closer and last(closer) >= position:
            closer_start = text.index(closer, position)
            position = closer_start + len(closer)
            yield from _hidden_between(mark, closer_start, position)
        elif mark["comment"] and _opens_line(text, mark.start()):
            yield mark.start(), len(text)  # As in an editor's preview, a comment that is never closed hides the rest.
            return


def _closer(mark: re.Match[str]) -> str | None:
    return f"</{mark['tag']}>" if mark["tag"] else mark["fence"] or _CLOSERS.get(mark["comment"])


def _hidden_between(mark: re.Match[str], closer_start: int, end: int) -> list[tuple[int, int]]:
    text = mark.string
    inner = text[mark.end() : closer_start]
    if mark["comment"] or (mark["tag"] and _BLOCK_BREAK.search(inner)):
        return [(mark.start(), end)]
    if mark["fence"] and mark["language"].strip().lower() not in ("markdown", "md"):
        return []
    return [(mark.end() + start, mark.end() + stop) for start, stop in _hidden_spans(inner)]


def _opens_line(text: str, start: int) -> bool:
    return not text[max(0, start - 20) : start].rpartition("\n")[2].strip()
