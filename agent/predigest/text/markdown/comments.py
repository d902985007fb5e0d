"""An author's private comments: Obsidian's `%% … %%` and HTML's `<!-- … -->`."""

import re

_CLOSERS = {"%%": "%%", "<!--": "-->"}
_FENCE = r"^[ \t]{0,12}(?P<fence>`{3,8}+|~{3,8}+)(?P<language>[^`\n]*+)$"
_CODE_SPAN = r"`[^`\n]{1,300}+`"
_DOUBLED_PERCENT = r"(?<=[0-9])%%(?![^%\n]{1,2000}+(?<![0-9])%%)"
_ROW_OF_PERCENTS = r"%{4,}+"
_MARK = re.compile(rf"{_FENCE}|{_CODE_SPAN}|{_ROW_OF_PERCENTS}|{_DOUBLED_PERCENT}|(?P<opener>%%|<!--)", re.MULTILINE)


def without_comments(text: str) -> str:
    """A space stands for each comment, and every line keeps its number. In code, the marks are just text."""
    if "%%" not in text and "<!--" not in text:
        return text
    kept: list[str] = []
    last = {closer: text.rfind(closer) for closer in _CLOSERS.values()}
    copied = position = 0
    while mark := _MARK.search(text, position):
        position = mark.end()
        closer = mark["fence"] or _CLOSERS.get(mark["opener"])
        if not closer:
            continue
        if closer not in last:
            last[closer] = text.rfind(closer)
        if last[closer] >= position:
            position = text.index(closer, position) + len(closer)
        elif mark["opener"] and _opens_line(text, mark.start()):
            position = len(text)  # As in an editor's preview, a comment that is never closed hides the rest.
        else:
            continue
        if mark["opener"]:
            kept += text[copied : mark.start()], " " + "\n" * text.count("\n", mark.start(), position)
            copied = position
        elif mark["language"].strip().lower() in ("markdown", "md"):
            kept += text[copied : mark.end()], without_comments(text[mark.end() : position - len(closer)])
            copied = position - len(closer)
    return "".join(kept) + text[copied:]


def _opens_line(text: str, start: int) -> bool:
    return not text[max(0, start - 20) : start].rpartition("\n")[2].strip()
