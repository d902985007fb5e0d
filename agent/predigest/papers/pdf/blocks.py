"""Lines that stand together, and which of those are captions and the labels of a plot."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from predigest.papers.pdf.shapes import Box, Line, Page, around
from predigest.papers.pdf.spelling import run_together
from predigest.text import lang

_CAPTION = re.compile(
    rf"(?i:(?P<table>{lang.pattern('pdf.table')})|{lang.pattern('pdf.figure')}) ?"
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
    steps: Counter[float] = Counter()
    # Further on, references and appendices in small print may outweigh it.
    for page in pages:
        for line in page.lines:
            sizes[line.size] += len(line.text) * (10 if line.is_prose else 1) * (5 if page.number <= 5 else 1)
    size = sizes.most_common(1)[0][0]
    for page in pages:
        pairs = (pair for pair in pairwise(page.lines) if pair[0].size == pair[1].size == size and pair[0].is_prose)
        steps.update(step for upper, lower in pairs if 0.9 < (step := round((lower.y - upper.y) / size, 2)) < 2.5)
    fonts = Counter(
        word.style.font for page in pages for line in page.lines if line.size == size for word in line.words
    )
    return Body(size, steps.most_common(1)[0][0] if steps else 1.2, fonts.most_common(1)[0][0])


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
    if caption_kind(block[0]):
        return len(line.parts) < 3 and line.size < 1.3 * last.size and not caption_kind(line)
    if (caption_kind(line) and not last.is_prose) or (len(block) == 1 and _heads(last, line, body)):
        return False
    return abs(last.size - line.size) < 0.07 * size and last.is_bold == line.is_bold


def _heads(first: Line, line: Line, body: Body) -> bool:
    """Whether a short line in a font of its own stands over the next. Not every bold font's name says so."""
    fonts = {word.style.font for word in first.words}
    is_set_off = len(fonts) == 1 and fonts.isdisjoint([body.font, line.style.font])
    return is_set_off and first.box.right < line.box.right - 2 * line.size


def without_plot_labels(blocks: list[Block], page: Page, tables: list[Box], body: Body) -> list[Block]:
    """Without the few words here and there in a picture, or among the drawings above a figure's caption."""
    solid = [block.box for block in blocks if block.caption_of or (block.is_prose and block.size > body.size - 0.6)]
    captions = [block.box for block in blocks if block.caption_of == "figure"][:20]
    plots = [plot for caption in captions if (plot := _plot_above(caption, [*solid, *tables], page, body))]

    margins = {round(box.left) for box in solid}

    def is_label(block: Block) -> bool:
        if block.caption_of or sum(line.word_count for line in block.lines if line.is_prose) >= 15:
            return False
        if block.lines[0].style.is_in_picture:
            return True
        if block.is_subcaption:
            return False
        is_text = round(block.box.left) in margins and block.size > body.size - 0.6
        return not is_text and block.box not in solid and any(map(block.box.meets, plots))

    return [block for block in blocks if not is_label(block)]


def _plot_above(caption: Box, solid: list[Box], page: Page, body: Body) -> Box | None:
    above = (box.bottom for box in solid if box.bottom < caption.top and box.shared_width(caption) > 0)
    top, bottom = max(above, default=float("-inf")), caption.top
    shapes = [box for box in (*page.drawings, *page.rules, *page.uprights) if top < box.middle < bottom]
    # A short caption stands under the middle of a wide figure, so that may reach as far as the text beside it.
    top = max(top, min((box.top for box in shapes), default=bottom) - body.size)
    beside = [box for box in solid if box.bottom > top + 2 * body.size and box.top < bottom]
    left = max((box.right for box in beside if box.right < caption.left), default=float("-inf"))
    right = min((box.left for box in beside if box.left > caption.right), default=float("inf"))
    shapes = [box for box in shapes if left < box.centre < right]
    if not any(box.shared_width(caption) > 0 for box in shapes):
        return None
    drawn, reach = around(shapes), 3 * body.size
    return Box(max(left, drawn.left - reach), max(top, drawn.top - body.size), min(right, drawn.right + reach), bottom)
