"""What a living document says of itself: its version line and its open questions."""

import re
from collections.abc import Sequence

from predigest.models.notes import Passage
from predigest.text import lang
from predigest.text.dates import parse_date
from predigest.text.markdown.elements import Element
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.links import without_addresses

QUESTION = re.compile(
    r"(?<![\w.-])O([0-9]{2,5}(?![\w.-]\w)|[0-9](?=\*{0,2} ?[:.、)—])|(?:(?<=^[-*+] O)|(?<=\*\*O))[0-9])(?!\w)", re.ASCII
)
"""One digit needs a mark after it, or to open a list entry: "O2" is also a gas and a compiler flag."""

_VERSION_NUMBER = re.compile("v?[0-9]", re.IGNORECASE)
_OPENING_ELEMENTS, _LINES_READ = 12, 10
_CUE_WITHIN, _CLOSING_CUE_WITHIN = 60, 6
"""In characters from the line's start. The last line of a document is more often about something else."""


def questions_in(lines: Sequence[str]) -> dict[int, int]:
    """Each open question's number, with its first line."""
    questions: dict[int, int] = {}
    for number, line in enumerate(map(narrow, lines), 1):
        for question in QUESTION.findall(line) if "O" in line else ():
            questions.setdefault(int(question), number)
    return questions


def version_line(front: Sequence[Passage], elements: Sequence[Element], first_section: int | None) -> str | None:
    """The line that gives the document's version: in the front matter, above the first section, or last of all."""
    stated = [field for field in front if lang.cue("document.version").search(field.label)]
    if stated:
        return " · ".join(f"{field.label}: {field.text}" for field in stated)
    opening = [e for e in elements[:_OPENING_ELEMENTS] if not first_section or e.line < first_section]
    return _version_in(opening, _CUE_WITHIN) or _version_in(elements[-1:], _CLOSING_CUE_WITHIN)


def _version_in(elements: Sequence[Element], cue_within: int) -> str | None:
    for line in (line for element in elements for line in element.source.split("\n")[:_LINES_READ]):
        text = " ".join(without_addresses(plain(line)).split())
        cue = lang.cue("document.version").search(text)
        if cue and cue.start() < cue_within and (parse_date(text) or _has_version_number(narrow(text))):
            return text
    return None


def _has_version_number(text: str) -> bool:
    return bool(_VERSION_NUMBER.match(text) or lang.cue("document.version_number").search(text))
