"""Leaving out the labels of plots and diagrams."""

from math import inf

from predigest.papers.pdf.blocks import Block, Body
from predigest.papers.pdf.shapes import Box, Page, around

_MOST_FIGURES = 20
_FEWEST_WORDS = 15
"""Of running text that is kept though a picture holds it."""


def without_plot_labels(blocks: list[Block], page: Page, tables: list[Box], body: Body) -> list[Block]:
    """Without the few words here and there in a picture, or among the drawings above a figure's caption."""
    solid = [block.box for block in blocks if block.caption_of or (block.is_prose and _is_full_size(block, body))]
    captions = [block.box for block in blocks if block.caption_of == "figure"][:_MOST_FIGURES]
    plots = list(filter(None, (_plot_above(caption, [*solid, *tables], page, body) for caption in captions)))
    margins = {round(box.left) for box in solid}
    return [block for block in blocks if not _is_label(block, plots, margins, body)]


def _is_full_size(block: Block, body: Body) -> bool:
    return block.size > body.size - 0.6


def _is_label(block: Block, plots: list[Box], margins: set[int], body: Body) -> bool:
    if block.caption_of or sum(line.word_count for line in block.lines if line.is_prose) >= _FEWEST_WORDS:
        return False
    if block.lines[0].style.is_in_picture:
        return True
    is_text = block.is_subcaption or (round(block.box.left) in margins and _is_full_size(block, body))
    return not is_text and any(map(block.box.meets, plots))


def _plot_above(caption: Box, solid: list[Box], page: Page, body: Body) -> Box | None:
    """The drawings between the caption and the text above it, with room for the labels of their axes."""
    top = max((box.bottom for box in solid if box.bottom < caption.top and box.shared_width(caption) > 0), default=-inf)
    shapes = [box for box in (*page.drawings, *page.rules, *page.uprights) if top < box.middle < caption.top]
    if not any(box.shared_width(caption) > 0 for box in shapes):
        return None
    room = _room(caption, max(top, around(shapes).top - body.size), solid, body)
    drawn = around([box for box in shapes if room.left < box.centre < room.right] or [caption])
    left, right = max(room.left, drawn.left - 3 * body.size), min(room.right, drawn.right + 3 * body.size)
    return Box(left, max(room.top, drawn.top - body.size), right, caption.top)


def _room(caption: Box, top: float, solid: list[Box], body: Body) -> Box:
    """A short caption stands under the middle of a wide figure, so that may reach as far as the text beside it."""
    beside = [box for box in solid if box.bottom > top + 2 * body.size and box.top < caption.top]
    left = max((box.right for box in beside if box.right < caption.left), default=-inf)
    right = min((box.left for box in beside if box.left > caption.right), default=inf)
    return Box(left, top, right, caption.top)
