"""What stands on a page. Lengths are in points, and `y` grows down the page."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from predigest.text.language import UNSPACED

_WORD = re.compile(rf"[^\W\d_{UNSPACED}]{{3,}}|[{UNSPACED}]{{2}}")
_WIDE_GAP = 1.4
"""In ems: more than a stretched blank, or the room after a heading's number."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def shared_width(self, other: "Box") -> float:
        """Negative if one stands beside the other."""
        return min(self.right, other.right) - max(self.left, other.left)

    def meets(self, other: "Box") -> bool:
        return self.shared_width(other) >= 0 and self.top <= other.bottom and other.top <= self.bottom


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Style(NamedTuple):
    size: float
    font: str
    is_bold: bool
    is_italic: bool
    is_math: bool
    is_turned: bool
    """It runs across the page's other text."""
    is_in_picture: bool


class Word(NamedTuple):
    text: str
    left: float
    right: float
    y: float
    """Of the baseline."""
    style: Style
    is_spaced: bool
    """A blank stands before it."""


@dataclass(eq=False)
class Line:
    """Words that were drawn one after another, from left to right."""

    words: Sequence[Word]

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def style(self) -> Style:
        """That of most of its letters."""
        if len({word.style for word in self.words}) == 1:
            return self.words[0].style
        letters: Counter[Style] = Counter()
        for word in self.words:
            letters[word.style] += len(word.text)
        return max(letters, key=letters.__getitem__)

    @cached_property
    def size(self) -> float:
        return self.style.size

    @cached_property
    def y(self) -> float:
        return next(word.y for word in self.words if word.style == self.style)

    @cached_property
    def box(self) -> Box:
        left, right = min(word.left for word in self.words), max(word.right for word in self.words)
        return Box(left, self.y - 0.7 * self.size, right, self.y + 0.2 * self.size)

    @cached_property
    def is_bold(self) -> bool:
        """Throughout, but for a symbol or so."""
        plain = sum(len(word.text) for word in self.words if not word.style.is_bold)
        return self.style.is_bold and plain <= 0.15 * len(self.text)

    @cached_property
    def word_count(self) -> int:
        """Of the words of a language, without numbers and symbols."""
        return len(_WORD.findall(" ".join(word.text for word in self.words if not word.style.is_math)))

    @cached_property
    def parts(self) -> list["Line"]:
        """The stretches between its wide gaps."""
        gaps = (right.left - left.right for left, right in pairwise(self.words))
        cuts = [n for n, gap in enumerate(gaps, 1) if gap > _WIDE_GAP * self.size]
        return [Line(self.words[start:end]) for start, end in pairwise([0, *cuts, None])] if cuts else [self]

    @cached_property
    def is_prose(self) -> bool:
        return self.word_count >= 5 and len(self.parts) == 1


@dataclass
class Page:
    number: int
    lines: list[Line]
    """In the order in which they were drawn."""
    rules: list[Box] = field(default_factory=list)
    """The horizontal ones, from the top."""
    uprights: list[Box] = field(default_factory=list)
    """The vertical rules."""
    drawings: list[Box] = field(default_factory=list)

    @property
    def level_lines(self) -> list[Line]:
        return [line for line in self.lines if not line.style.is_turned]
