"""A table's cells that are not one paper's: a category's, and those that span the rows of several papers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.filing.diff import NoPlace, Splice
from predigest.filing.place.page import Listed, Page
from predigest.text.markdown.elements import Cell
from predigest.text.markdown.spans import with_replaced
from predigest.text.markdown.tables import cell_spans
from predigest.workspace.document.parts import year_in
from predigest.workspace.document.tables import Row, category_columns

_TAG = re.compile(r"<t[dh]\b[^<>]*", re.IGNORECASE)
_END = re.compile(r"<t[dh]\b|</?tr\b|\Z", re.IGNORECASE)
_ROWSPAN = re.compile(r"""(\s+rowspan\s*=\s*["']?)\d+(["']?)""", re.IGNORECASE)


class _Shared(NamedTuple):
    column: int
    cell: Cell
    row: int
    """The index of the row that it starts in."""
    is_spanning: bool
    """Rows below it have no cell in its column, as opposed to an empty one or the same again."""


class Cells:
    """The table of one run of entries."""

    def __init__(self, page: Page, table: list[Row]) -> None:
        self._page, self._table = page, table
        self._categories = category_columns(table)
        self._index = {row.element.line: n for n, row in reversed(list(enumerate(table)))}
        head = table[0]
        is_header = not head.is_linked and page.listed_at(head.element.line) is None
        self._headers = {column: _words(cell) for column, cell in head.cells.items()} if is_header else {}

    def own_text(self, listed: Listed, text: str) -> tuple[str, tuple[str, ...]]:
        """The entry's text without its shared cells, and the header over each cell that is left."""
        shared = {id(found.cell) for found in self._shared(listed)}
        cells = [(n, column, cell) for n in self._rows(listed) for column, cell in self._table[n].cells.items()]
        spans = (span for span, (_, _, cell) in zip(_spans(text), cells, strict=False) if id(cell) in shared)
        first = self._rows(listed).start
        headers = (
            self._headers.get(column, "") if n == first else "" for n, column, cell in cells if id(cell) not in shared
        )
        return with_replaced(text, ((start, end, "") for start, end in spans)), tuple(headers)

    def joining(self, text: str, neighbour: Listed, year: int, *, is_above: bool) -> tuple[str, list[Splice]]:
        """A new row's text with the shared cells that it needs beside its neighbour, and the changes to the others."""
        rows = max(1, len(re.findall(r"<tr\b", text, re.IGNORECASE)))
        splices: list[Splice] = []
        absent = 0
        for found in self._shared(neighbour):
            cell, changes = self._for_new_row(found, neighbour, rows, year, is_above=is_above)
            spans = _spans(text)
            at = spans[min(found.column - absent, len(spans) - 1)][found.column - absent >= len(spans)]
            text, splices, absent = text[:at] + cell + text[at:], splices + changes, absent + (not cell)
        return text, splices

    def year_of(self, listed: Listed) -> int | None:
        """The year in a cell that it shares with other rows."""
        return next(filter(None, (year_in(_words(found.cell)) for found in self._shared(listed))), None)

    def leaving(self, listed: Listed) -> Iterator[Splice]:
        """The changes to other rows when this entry's go."""
        rows = self._rows(listed)
        for found in self._shared(listed):
            start, end = self._span(found.row, found.column)
            source, left = self._page.text[start:end], found.cell.rows - len(rows)
            if found.row < rows.start:
                yield Splice(start, end, _spanning(source, left))
            elif found.is_spanning and left > 0:
                at = self._span(rows.stop, found.column)[0]
                yield Splice(at, at, _spanning(source, left))
            elif not found.is_spanning and self._is_empty(rows.stop, found.column) and _words(found.cell):
                yield Splice(*self._span(rows.stop, found.column), source)

    def _for_new_row(
        self, found: _Shared, neighbour: Listed, rows: int, year: int, *, is_above: bool
    ) -> tuple[str, list[Splice]]:
        start, end = self._span(found.row, found.column)
        source = self._page.text[start:end]
        own = self._rows(neighbour)
        takes_over = is_above and found.row == own.start
        if (named := year_in(_words(found.cell))) and named != year:
            if not takes_over and (is_above or found.row + found.cell.rows > own.stop):
                raise NoPlace(f"its place is under the table's cell for {named}; add it by hand")
            return _spanning(source.replace(str(named), str(year)), rows), []
        if found.is_spanning:
            grown = _spanning(source, found.cell.rows + rows)
            return (grown, [Splice(start, end, "")]) if takes_over else ("", [Splice(start, end, grown)])
        if not any(self._is_empty(n, found.column) for n in range(1, len(self._table))):
            return source, []
        return (source, [Splice(start, end, _emptied(source))]) if takes_over else (_emptied(source), [])

    def _is_empty(self, row: int, column: int) -> bool:
        cell = self._table[row].cells.get(column) if row < len(self._table) else None
        return cell is not None and not _words(cell)

    def _rows(self, listed: Listed) -> range:
        first = self._index[listed.entry.line]
        later = (n for n in range(first, len(self._table)) if self._table[n].element.line > listed.last)
        return range(first, next(later, len(self._table)))

    def _shared(self, listed: Listed) -> list[_Shared]:
        own = self._rows(listed)
        reaching = [
            (column, cell, n)
            for n in range(own.start + 1)
            for column, cell in self._table[n].cells.items()
            if n + cell.rows > own.start and (column in self._categories or self._is_common(cell, n, own))
        ]
        return [_Shared(*found, self._spans_rows(found[0])) for found in sorted(reaching, key=lambda found: found[0])]

    def _is_common(self, cell: Cell, row: int, own: range) -> bool:
        """Whether the cell reaches into another paper's rows. A rowspan that is merely too large does not."""
        is_next_short = own.stop < len(self._table) and len(self._table[own.stop].cells) < len(
            self._table[own.start].cells
        )
        is_own_short = len(self._table[own.start].cells) < len(self._table[row].cells)
        return (row < own.start and is_own_short) or (row + cell.rows > own.stop and is_next_short)

    def _spans_rows(self, column: int) -> bool:
        return any(row.cells[column].rows > 1 for row in self._table if column in row.cells)

    def _span(self, row: int, column: int) -> tuple[int, int]:
        """Where the file has the row's cell in that column, or the next one."""
        element = self._table[row].element
        start = self._page.start_of(element.line)
        spans = _spans(self._page.text[start : self._page.end_of(element.end_line)])
        first, last = spans[min(sum(other < column for other in self._table[row].cells), len(spans) - 1)]
        return start + first, start + last


def _words(cell: Cell) -> str:
    return " ".join("".join(run.text for run in cell.runs).split())


def _spans(row: str) -> list[tuple[int, int]]:
    """Each cell of a row's text, up to the start of the next."""
    if tags := list(_TAG.finditer(row)):
        return [(tag.start(), next(_END.finditer(row, tag.end())).start()) for tag in tags]
    starts = [start for start, _ in cell_spans(row)]
    return list(zip(starts, [*starts[1:], len(row)], strict=True))


def _spanning(cell: str, rows: int) -> str:
    tag = _TAG.match(cell)
    if not tag:
        return cell
    grown, found = _ROWSPAN.subn(rf"\g<1>{rows}\g<2>", tag[0])
    return (grown if found or rows == 1 else f'{grown} rowspan="{rows}"') + cell[tag.end() :]


def _emptied(cell: str) -> str:
    tag = _TAG.match(cell)
    return f"{tag[0]}></td>{cell[len(cell.rstrip()) :]}" if tag else "| "
