"""Paragraphs: where a block holds several, and where one goes on in another column or on the next page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from predigest.papers.pdf.blocks import Block
from predigest.papers.pdf.shapes import Line
from predigest.papers.pdf.spelling import run_together
from predigest.text.sentences import split_sentences

_STOP = re.compile(r"[.!?:。！？：][\"'”’)）]?(?:\^[\d,]+)?$")
_FOOTNOTE_MARK = re.compile(r"\d{1,2} ")
"""Inside a word, a blank only stands after a raised mark."""
_MARKER = re.compile(r"[•◦▪●∙]|(?:[-–*]|\d{1,2}[.)]|\(\d{1,2}\)|\[\d{1,3}\]) ")


@dataclass(eq=False)
class Paragraph:
    lines: list[Line]
    pages: list[int]
    """Of each line."""
    is_cut_short: bool
    """Its last line ends before the margin."""
    section: str | None = None
    size: float = field(init=False)

    def __post_init__(self) -> None:
        self.size = Block(self.lines).size

    @property
    def text(self) -> str:
        return run_together(line.text for line in self.lines)

    def goes_on_in(self, other: "Paragraph") -> bool:
        """Whether a sentence is left open, and the other takes it up."""
        last, first = self.lines[-1], other.lines[0]
        if _STOP.search(last.text) or _MARKER.match(first.text) or "://" in first.text[:8]:
            return False
        if first.text[0].islower():
            return not self.is_cut_short or (last.word_count > 1 and ":" not in first.words[0].text)
        is_elsewhere = other.pages[0] > self.pages[-1] or first.y < last.y
        is_next_line = 0 < first.y - last.y < 1.6 * self.size and last.is_bold != first.is_bold
        return not self.is_cut_short and last.is_prose and (is_elsewhere or is_next_line)

    def take(self, other: "Paragraph") -> None:
        self.lines += other.lines
        self.pages += other.pages
        self.is_cut_short = other.is_cut_short

    def by_page(self) -> Iterator[tuple[int, str]]:
        """Each sentence counts to the page on which it begins."""
        text = self.text
        starts = [start for start, _ in split_sentences(text)] if self.pages[0] != self.pages[-1] else []
        start = seen = 0
        for page, lines in groupby(zip(self.pages, self.lines, strict=True), lambda pair: pair[0]):
            seen += len(run_together(line.text for _, line in lines)) + bool(seen)
            end = next((later for later in starts if later >= seen), len(text))
            if end > start:
                yield page, text[start:end].strip()
            start = end


def paragraphs_of(block: Block, page: int, margins: dict[int, float]) -> list[Paragraph]:
    lines = block.lines
    right = _right_margin(block, margins)
    cuts = [n for n, pair in enumerate(pairwise(lines), 1) if _breaks(*pair, right)]
    parts = (lines[start:end] for start, end in pairwise([0, *cuts, None]))
    return [Paragraph(part, [page] * len(part), part[-1].box.right < right - 5 * block.size) for part in parts]


def left_margins(blocks: list[Block]) -> set[int]:
    """Where a page's lines of running text begin, give or take a point."""
    lefts = {round(line.box.left) for block in blocks for line in block.lines if line.is_prose}
    return {left + off for left in lefts for off in (-1, 0, 1)}


def right_margins(blocks: list[Block]) -> dict[int, float]:
    """How far the longest line reaches, for each place at which a page's lines begin."""
    margins: dict[int, float] = {}
    for block in blocks:
        if not block.caption_of:
            left = round(block.box.left)
            margins[left] = max(margins.get(left, block.box.right), block.box.right)
    return margins


def _right_margin(block: Block, margins: dict[int, float]) -> float:
    """A block of several full lines shows its own. Any other may be set in from the text around it."""
    full = sum(line.box.right > block.box.right - block.size and line.is_prose for line in block.lines)
    near = (right for left, right in margins.items() if -1 < block.box.left - left < 4 * block.size)
    return block.box.right if full > 1 else max(near, default=block.box.right)


def _breaks(last: Line, line: Line, right: float) -> bool:
    if abs(line.y - last.y) < 0.8 * line.size:
        return False
    first = line.words[0]
    is_footnote = _FOOTNOTE_MARK.match(first.text) or (first.text.isdigit() and first.style.size < 0.9 * line.size)
    if is_footnote or line.text[0] in "•◦▪●" or _ends_early(last, line, right):
        return True
    is_indented = line.box.left > last.box.left + 0.6 * line.size and not _MARKER.match(last.text)
    is_marked = _MARKER.match(line.text) or first.style.size < 0.8 * line.size
    return bool(_STOP.search(last.text) and (is_indented or is_marked))


def _ends_early(last: Line, line: Line, right: float) -> bool:
    """Whether the next word would have had room. Beside a float, all lines are short."""
    first = line.words[0]
    goes_on = last.word_count > 1 and first.text.islower() and ":" not in first.text and not _STOP.search(last.text)
    if goes_on or last.text.endswith("-") or abs(last.box.right - line.box.right) < 0.1:
        return False
    needed = first.right - first.left if first.text.isascii() else 2 * line.size
    return last.box.right + needed + 2 * line.size < right
