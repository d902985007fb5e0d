"""A new row for an HTML table of the living document, under its category's cell."""

import html
import re
from typing import NamedTuple

from predigest.models.document import Entry
from predigest.models.increments import Increment
from predigest.text.markdown.blocks import Cell, blocks_in
from predigest.workspace.document.citations import text_of
from predigest.workspace.document.tables import Row, category_columns, rows_of

_CELL = re.compile(r"<t[dh]\b[^<>]*", re.IGNORECASE)
_ROWSPAN = re.compile(r"""(rowspan\s*=\s*["']?)\d+""", re.IGNORECASE)


class NewRow(NamedTuple):
    lines: list[str]
    changed: dict[int, str]
    """The lines of the category cells that now span this row too, by number."""


def row_below(entry: Entry, lines: list[str], increment: Increment) -> NewRow | None:
    """With the entry's columns, the title and the link, and nothing else. None if the entry shares its last line."""
    blocks = [block for block in blocks_in(lines, lines) if block.kind == "row"]
    number = next((block.table for block in blocks if block.line == entry.line), None)
    if number is None or not lines[entry.end_line - 1].rstrip().lower().endswith("</tr>"):
        return None
    table = rows_of([block for block in blocks if block.table == number])
    first = next(n for n, row in enumerate(table) if row.block.line == entry.line)
    # What reaches into the entry's first row from above, or starts there.
    reaching = {c: cell for n in range(first + 1) for c, cell in table[n].cells.items() if n + cell.rows > first}
    categories = [reaching.pop(column) for column in category_columns(table) if column in reaching]
    if not (cells := _filled([reaching[column] for column in sorted(reaching)], entry, increment)):
        return None
    changed: dict[int, str] = {}
    for cell in categories:
        changed[cell.line] = _spanning(changed.get(cell.line, lines[cell.line - 1]), cell, table)
    indent = lines[entry.line - 1][: -len(lines[entry.line - 1].lstrip())]
    return NewRow([f"{indent}<tr>", *(f"{indent}  {cell}" for cell in cells), f"{indent}</tr>"], changed)


def _filled(cells: list[Cell], entry: Entry, increment: Increment) -> list[str]:
    """The title and the link go where the entry has its own. Empty if no cell holds its title."""
    holders = [n for n, cell in enumerate(cells) if entry.title and entry.title in text_of(cell.runs)]
    if not holders:
        return []
    contents = [""] * len(cells)
    title = html.escape(increment.title, quote=False)
    contents[holders[0]] = f"<strong>{title}</strong>" if any(run.bold for run in cells[holders[0]].runs) else title
    if increment.url:
        pointers = ((n, run.text.strip()) for n, cell in enumerate(cells) for run in cell.runs if run.link == entry.url)
        at, word = next(pointers, (holders[0], ""))
        text = contents[at] or (word if word.isalpha() else "Paper")
        contents[at] = f'<a href="{html.escape(increment.url)}">{text}</a>'
    spans = (f' colspan="{cell.columns}"' * (cell.columns > 1) for cell in cells)
    return [f"<td{span}>{content}</td>" for span, content in zip(spans, contents, strict=True)]


def _spanning(line: str, cell: Cell, table: list[Row]) -> str:
    """The line, with that cell reaching one row further."""
    on_line = [other for row in table for other in row.cells.values() if other.line == cell.line]
    tags = list(_CELL.finditer(line))
    place = next(n for n, other in enumerate(on_line) if other is cell)
    if place >= len(tags):
        return line
    tag, rows = tags[place], cell.rows + 1
    grown, found = _ROWSPAN.subn(rf"\g<1>{rows}", tag[0])
    return line[: tag.start()] + (grown if found else f'{grown} rowspan="{rows}"') + line[tag.end() :]
