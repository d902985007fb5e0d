"""A table's cells on a grid, and the caption that belongs to it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from predigest.papers.grid import MOST_COLUMNS, Cell, Row
from predigest.papers.html.elements import is_a, nearest, text_of
from predigest.papers.parts import LONGEST_CAPTION

if TYPE_CHECKING:
    from predigest.papers.html.elements import Element

TABLES = ("table", "ltx_tabular")
FIGURES = ("figure", "ltx_table", "ltx_figure", "ltx_float")
CAPTIONS = ("caption", "figcaption", "ltx_caption")
_ROWS = ("tr", "ltx_tr")
_CELLS = ("td", "th", "ltx_td")
_LONGEST_SPANNING = 500


def is_layout(table: Element) -> bool:
    """Whether it only arranges other tables or sections. A small table in a cell just breaks that cell's lines."""
    inner = ([len(list(nearest(row, *_CELLS))) for row in nearest(one, *_ROWS)] for one in nearest(table, *TABLES))
    holds_table = any(len(widths) > 2 and min(widths[-2:]) > 1 for widths in inner)
    return holds_table or next(table.iter("h1", "h2", "h3"), None) is not None


def rows_of(table: Element) -> Iterator[Row]:
    hanging: dict[int, tuple[Cell, int]] = {}
    has_rule_below = False
    for n, row in enumerate(nearest(table, *_ROWS)):
        elements = list(nearest(row, *_CELLS))
        hanging = {column: held for column, held in hanging.items() if held[1] > n}
        is_under_rule = has_rule_below or (
            not hanging and _all_are(elements, "ltx_border_t", "ltx_border_tt", "ltx_border_T")
        )
        _place(elements, hanging, n)
        cells = [hanging.get(column, (Cell(), n))[0] for column in range(max(hanging, default=-1) + 1)]
        yield Row(cells, _is_head(row, elements), is_under_rule)
        has_rule_below = _all_are(elements, "ltx_border_b", "ltx_border_bb", "ltx_border_B")


def captions_in(figure: Element) -> dict[Element, str]:
    """The caption of each table and inner figure. Where there are several, they pair up in the order they stand in."""
    parts = {part: _as_caption(part) for part in nearest(figure, *CAPTIONS, *TABLES, *FIGURES)}
    captions = [caption for caption in parts.values() if caption]
    others = [part for part, caption in parts.items() if not caption]
    if len(captions) == len(others):
        return dict(zip(others, captions, strict=True))
    are_above = bool(next(iter(parts.values()), ""))
    found, current = {}, ""
    for part in parts if are_above else reversed(parts):
        found[part] = current = parts[part] or current or "".join(captions[-1:])
    return found


def _as_caption(part: Element) -> str:
    """Empty for a part that is no caption. LaTeXML may wrap one in a figure of its own."""
    is_wrapper = is_a(part, *FIGURES) and [is_a(child, *CAPTIONS) for child in part] == [True]
    return text_of(part)[:LONGEST_CAPTION] if is_wrapper or is_a(part, *CAPTIONS) else ""


def _place(elements: list[Element], columns: dict[int, tuple[Cell, int]], n: int) -> None:
    """Puts the cells of row `n` into the free columns, each with the row before which it ends."""
    column = 0
    for element in elements:
        while column in columns:
            column += 1
        across, down = _span(element, "colspan"), _span(element, "rowspan")
        text = text_of(element)
        cell = Cell(text[:_LONGEST_SPANNING] if down > 1 or (across > 1 and column) else text)
        columns |= dict.fromkeys(range(column, min(column + across, MOST_COLUMNS)), (cell, n + down))
        column += across


def _span(cell: Element, name: str) -> int:
    """On a tag other than td, LaTeXML gives it as a class: ltx_colspan_2."""
    value = cell.get(name) or cell.get("class", "").partition(f"ltx_{name}_")[2].partition(" ")[0]
    return max(1, int(value)) if value.isdecimal() and len(value) < 4 else 1


def _is_head(row: Element, cells: list[Element]) -> bool:
    group = row.getparent()
    if group is not None and is_a(group, "thead", "ltx_thead"):
        return True
    return bool(cells) and all(is_a(cell, "th", "ltx_th_column") for cell in cells)


def _all_are(cells: list[Element], *names: str) -> bool:
    return bool(cells) and all(is_a(cell, *names) for cell in cells)
