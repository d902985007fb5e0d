"""What a living document says of itself: its version line and its open questions."""

import re
from collections.abc import Sequence

from predigest.models.notes import Passage
from predigest.text.dates import parse_date
from predigest.text.markdown.blocks import Block
from predigest.text.markdown.inline import URL, narrow, plain

QUESTION = re.compile(
    r"(?<![\w.-])O([0-9]{2,5}(?![\w.-]\w)|[0-9](?=\*{0,2} ?[:.、)—])|(?:(?<=^[-*+] O)|(?<=\*\*O))[0-9])(?!\w)", re.ASCII
)
"""One digit needs a mark after it, or to open a list entry: "O2" is also a gas and a compiler flag."""

_VERSION_CUE = re.compile(
    r"\b(?:version|revision|updated?|last modified|as of)\b|版本|更新|修订|^v[0-9]+\b", re.IGNORECASE
)
_OWN_VERSION = re.compile(r"(?:^|version:? ?|版本:? ?)v?[0-9]", re.IGNORECASE)


def questions_in(lines: Sequence[str]) -> dict[int, int]:
    """Each open question's number, with its first line."""
    questions: dict[int, int] = {}
    for number, line in enumerate(map(narrow, lines), 1):
        for question in QUESTION.findall(line) if "O" in line else ():
            questions.setdefault(int(question), number)
    return questions


def version_line(front: Sequence[Passage], blocks: Sequence[Block], first_section: int | None) -> str | None:
    """It stands in the front matter, above the first section, or last of all."""
    stated = [f"{field.label}: {field.text}" for field in front if _VERSION_CUE.search(field.label.replace("_", " "))]
    if stated:
        return " · ".join(stated)
    opening = [block for block in blocks[:12] if not first_section or block.line < first_section]
    for block in (*opening, *blocks[-1:]):
        for line in block.source.split("\n")[:10]:
            text = plain(URL.sub("", line) if "](" not in line else line)
            cue = _VERSION_CUE.search(text[:60])
            is_placed = cue and (block in opening or cue.start() < 6)
            if is_placed and (parse_date(text) or _OWN_VERSION.search(narrow(text))):
                return text
    return None
