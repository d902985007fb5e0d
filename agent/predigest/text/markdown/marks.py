"""Gives Markdown's marks to the headings and bullets that were typed without them, or lost them in flattening."""

import re
from collections.abc import Sequence

from predigest.text.ids import find_ids
from predigest.text.markdown.inline import narrow

NUMBER = re.compile(
    r"(?:§ ?)?(?:(?P<dotted>\d{1,2}(?:\.\d{1,2}|\.?\(\d{1,2}\))*)"
    r"(?:[.、):](?!\d) ?| (?![a-z]+\b)|(?<=\..) |(?=[^\x00-\x7f]))"
    r"|\((?P<inner>\d{1,2}|[一二三四五六七八九十]{1,2})\) ?|第?(?P<chinese>[一二三四五六七八九十]{1,3})(?:、|[章节] ?))"
)
"""A heading's number: "§1", "2.7", "(3)", "三、"."""

_HASHES = re.compile(r"(#{1,6})(?:\s+|(?<=##)(?=[^#])|(?=[^\x00-\x7f][^#]*$))")
_BULLET = re.compile(r"(\s*)(?:[•●▪◦①-⑳]|· |[0-9]{1,3}、|\[[0-9]{1,3}\] )\s*")
_LONGEST_HEADING = 60


def with_marks(lines: Sequence[str]) -> list[str]:
    """Line for line. A document that marks its headings gets no others."""
    marked = [_with_hashes(line) for line in lines]
    headings = sum(line.startswith(("#", "===", "---", "<h", "<details", "<summary")) for line in marked)
    if headings <= 1:
        marked = _with_flat_headings(marked)
    return [_BULLET.sub(r"\1- ", line, count=1) if _BULLET.match(line) else line for line in marked]


def _with_hashes(line: str) -> str:
    hashes = _HASHES.match(narrow(line)) if line.startswith(("#", "＃")) else None
    return f"{hashes[1]} {line[hashes.end() :]}" if hashes else line


def _with_flat_headings(lines: list[str]) -> list[str]:
    filled = [n for n, line in enumerate(lines) if line.strip()]
    short = {n: narrow(lines[n].strip()) for n in filled[:-1] if _may_be_heading(lines[n])}
    below = dict(zip(filled, filled[1:], strict=False))  # noqa: RUF007
    styles = {n: _style(narrow(lines[n].strip())) for n in filled}
    neighbours = {line for n, other in below.items() if styles[n] and styles[n] == styles[other] for line in (n, other)}
    levels = {n: styles[n] for n in short if styles[n] and n not in neighbours}
    if not levels:
        levels = {n: 2 for n in short if not styles[n] and short[n][0].isalnum() and not (n and lines[n - 1].strip())}
    if filled and filled[0] in short and not styles[filled[0]] and (len(levels) > 1 or filled[0] not in levels):
        levels[filled[0]] = 1
    return [f"{'#' * levels[n]} {line.strip()}" if n in levels else line for n, line in enumerate(lines)]


def _may_be_heading(line: str) -> bool:
    text = line.strip()
    is_plain = not line.startswith((" ", "\t", *"#-*+|<>![`•=")) and "://" not in text and not find_ids(text)
    return is_plain and len(text) <= _LONGEST_HEADING and not text.endswith(tuple(".。;；,，:："))


def _style(text: str) -> int:
    """The level that its number implies, or 0."""
    if not (number := NUMBER.match(text)):
        return 0
    return 4 if number["inner"] else 3 if number["dotted"] and not number["dotted"].isdecimal() else 2
