"""Lines that stand together, and which of those are captions."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import mode
from typing import Literal, NamedTuple

from predigest.papers.pdf.shapes import Box, Line, Page, around
from predigest.papers.pdf.spelling import run_together
from predigest.text import lang

_CAPTION = re.compile(
    rf"(?i:(?P<table>{lang.pattern('paper.table')})|{lang.pattern('paper.figure')}) ?"
    r"(?:[A-Z]?[.-]?\d+(?:[.-]\d+)?[a-z]?|[IVX]+\b)(?P<stop> ?[:：.|—–](?!\d)|$)?"
)
_SUBCAPTION = re.compile(r"\([a-h]\) \S")


class Body(NamedTuple):
    """How the running text is set."""

    size: float
    leading: float
    """From one baseline to the next, in ems."""
    font: str


def body_of(pages: list[Page]) -> Body:
    sizes: Counter[float] = Counter()
    # Further on, references and appendices in small print may outweigh it.
    for page in pages:
        for line in page.lines:
            sizes[line.size] += len(line.text) * (10 if line.is_prose else 1) * (5 if page.number <= 5 else 1)
    size = sizes.most_common(1)[0][0]
    lines = [line for page in pages for line in page.lines if line.size == size]
    return Body(size, _leading(lines), Counter(line.style.font for line in lines).most_common(1)[0][0])


def _leading(lines: list[Line]) -> float:
    steps = (round((lower.y - upper.y) / upper.size, 2) for upper, lower in pairwise(lines) if upper.is_prose)
    return mode([step for step in steps if 0.9 < step < 2.5] or [1.2])


@dataclass(eq=False)
class Block:
    lines: list[Line]

    @cached_property
    def text(self) -> str:
        return run_together(line.text for line in self.lines)

    @cached_property
    def box(self) -> Box:
        return around(line.box for line in self.lines)

    @cached_property
    def size(self) -> float:
        return max(self.lines, key=lambda line: len(line.text)).size

    @cached_property
    def is_prose(self) -> bool:
        return any(line.is_prose for line in self.lines)

    @cached_property
    def word_count(self) -> int:
        return sum(line.word_count for line in self.lines)

    @cached_property
    def caption_of(self) -> Literal["table", "figure"] | None:
        return caption_kind(self.lines[0])

    @cached_property
    def is_subcaption(self) -> bool:
        return bool(_SUBCAPTION.match(self.text)) and len(self.lines) <= 3


def caption_kind(line: Line) -> Literal["table", "figure"] | None:
    """A sentence may begin with "Table 2" too, but goes on in lower case, with no stop."""
    label = _CAPTION.match(line.text)
    if not label:
        return None
    rest = line.text[label.end() :]
    if label["stop"] is None and not (rest[:1] == " " and rest[1:2].isalnum() and not rest[1].islower()):
        return None
    return "table" if label["table"] else "figure"


def blocks_of(lines: list[Line], rules: list[Box], body: Body) -> list[Block]:
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _follows(groups[-1], line, body) and not is_ruled_off(groups[-1][-1].box, line.box, rules):
            groups[-1].append(line)
        else:
            groups.append([line])
    return list(map(Block, groups))


def is_ruled_off(upper: Box, lower: Box, rules: list[Box]) -> bool:
    """Whether a rule runs between them. One that underlines a few words does not count."""
    width = 0.9 * max(upper.width, lower.width)
    return any(
        upper.middle < rule.middle < lower.middle and rule.shared_width(upper) > 0 and rule.width > width
        for rule in rules
    )


def _follows(block: list[Line], line: Line, body: Body) -> bool:
    last = block[-1]
    size = max(last.size, line.size)
    step = (line.y - last.y) / size
    if abs(step) < 0.8:  # A fraction or a large sign has cut the line in two.
        return -size < line.box.left - last.box.right < 1.5 * size
    if not 0 < step < body.leading * 1.17 or line.box.shared_width(around(other.box for other in block[-3:])) <= 0:
        return False
    return _is_alike(block, line, body)


def _is_alike(block: list[Line], line: Line, body: Body) -> bool:
    last = block[-1]
    if caption_kind(block[0]):
        return len(line.parts) < 3 and line.size < 1.3 * last.size and not caption_kind(line)
    if (caption_kind(line) and not last.is_prose) or (len(block) == 1 and _heads(last, line, body)):
        return False
    return abs(last.size - line.size) < 0.07 * max(last.size, line.size) and last.is_bold == line.is_bold


def _heads(first: Line, line: Line, body: Body) -> bool:
    """Whether a short line in a font of its own stands over the next. Not every bold font's name says so."""
    fonts = {word.style.font for word in first.words}
    is_set_off = len(fonts) == 1 and fonts.isdisjoint([body.font, line.style.font])
    return is_set_off and first.box.right < line.box.right - 2 * line.size
