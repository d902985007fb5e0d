"""A new row for an HTML table of the living document, under its category's cell."""

import html
import re

from predigest.filing.diff import Insertion
from predigest.models.document import Entry
from predigest.models.increments import Increment
from predigest.text.markdown import parse
from predigest.text.markdown.elements import Cell, elements_of
from predigest.workspace.document.runs import text_of
from predigest.workspace.document.tables import Row, category_columns, rows_of

_CELL = re.compile(r"<t[dh]\b[^<>]*", re.IGNORECASE)
_ROWSPAN = re.compile(r"""(rowspan\s*=\s*["']?)\d+""", re.IGNORECASE)


def row_below(entry: Entry, lines: list[str], increment: Increment) -> Insertion | None:
    """Returns a row like the entry's, with only the title and the link. None if the entry shares its last line."""
    table = _table_at(entry.line, lines)
    if not table or not lines[entry.end_line - 1].rstrip().lower().endswith("</tr>"):
        return None
    by_column = _cells_at(entry.line, table)
    categories = [by_column.pop(column) for column in category_columns(table) if column in by_column]
    if not (cells := _filled([by_column[column] for column in sorted(by_column)], entry, increment)):
        return None
    # The category cells now span this row too.
    changed: dict[int, str] = {}
    for cell in categories:
        changed[cell.line] = _spanning(changed.get(cell.line, lines[cell.line - 1]), cell, table)
    indent = lines[entry.line - 1][: -len(lines[entry.line - 1].lstrip())]
    row = [f"{indent}<tr>", *(f"{indent}  {cell}" for cell in cells), f"{indent}</tr>"]
    return Insertion(entry.end_line, row, tuple(changed.items()))


def _table_at(line: int, lines: list[str]) -> list[Row]:
    """Returns the rows of the table that has a row starting on that line."""
    rows = [element for element in elements_of(parse("\n".join(lines))) if element.kind == "row"]
    number = next((row.table for row in rows if row.line == line), None)
    return rows_of([row for row in rows if row.table == number])


def _cells_at(line: int, table: list[Row]) -> dict[int, Cell]:
    """Returns, by column, the cells that start in the row on that line or reach into it from above."""
    at = next(n for n, row in enumerate(table) if row.element.line == line)
    return {column: cell for n in range(at + 1) for column, cell in table[n].cells.items() if n + cell.rows > at}


def _filled(cells: list[Cell], entry: Entry, increment: Increment) -> list[str]:
    """Returns the new cells, with the title and the link where the entry has its own. Empty if none holds its title."""
    title_at = next((n for n, cell in enumerate(cells) if entry.title and entry.title in text_of(cell.runs)), None)
    if title_at is None:
        return []
    title = html.escape(increment.title, quote=False)
    contents = {title_at: f"<strong>{title}</strong>" if any(run.bold for run in cells[title_at].runs) else title}
    if increment.url:
        link_at, word = _link_of(entry, cells) or (title_at, "")
        contents[link_at] = f'<a href="{html.escape(increment.url)}">{contents.get(link_at, word)}</a>'
    return [_tag(cell, contents.get(n, "")) for n, cell in enumerate(cells)]


def _link_of(entry: Entry, cells: list[Cell]) -> tuple[int, str] | None:
    """Returns the index of the cell that holds the entry's link, and a word that suits another paper's link too."""
    for n, cell in enumerate(cells):
        for run in cell.runs:
            if run.link == entry.url:
                return n, run.text.strip() if run.text.strip().isalpha() else "Paper"
    return None


def _tag(like: Cell, content: str) -> str:
    span = f' colspan="{like.columns}"' if like.columns > 1 else ""
    return f"<td{span}>{content}</td>"


def _spanning(line: str, cell: Cell, table: list[Row]) -> str:
    """Returns the line with that cell reaching one row further."""
    on_line = [other for row in table for other in row.cells.values() if other.line == cell.line]
    tags = list(_CELL.finditer(line))
    place = next(n for n, other in enumerate(on_line) if other is cell)
    if place >= len(tags):
        return line
    tag, rows = tags[place], cell.rows + 1
    grown, found = _ROWSPAN.subn(rf"\g<1>{rows}", tag[0])
    return line[: tag.start()] + (grown if found else f'{grown} rowspan="{rows}"') + line[tag.end() :]
