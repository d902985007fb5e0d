"""A table's rows as papers, under the categories that its cells name."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, takewhile
from typing import NamedTuple

from predigest.text.markdown.elements import Cell, Element, Run
from predigest.workspace.document.parts import CATEGORY_CELL, CATEGORY_ROW, Label, Listing, Part
from predigest.workspace.document.runs import TITLE_WORDS, addresses_of, text_of, word_count
from predigest.workspace.document.titles import title_in
from predigest.workspace.notes.labels import Field, field_of

Header = dict[int, Field | None]
"""What each column holds, where its head says so."""

_LONGEST_CATEGORY = 80
_LEFT_OUT = (Field.DATE, Field.FILED, Field.METADATA, Field.CATEGORY)


class Row(NamedTuple):
    element: Element
    cells: dict[int, Cell]
    """The cells that start in this row, by column."""
    is_covered: bool
    """Whether a cell from above reaches into it."""

    @property
    def is_linked(self) -> bool:
        return bool(addresses_of(self.element.runs))


def rows_of(elements: Sequence[Element]) -> list[Row]:
    """One table's rows, with each cell in the column that rowspans and colspans leave it."""
    rows = []
    taken_until: dict[int, int] = {}
    for n, element in enumerate(elements):
        covered, cells, column = {c for c, until in taken_until.items() if until > n}, {}, 0
        for cell in element.cells:
            while column in covered:
                column += 1
            cells[column] = cell
            taken_until[column] = n + cell.rows
            column += cell.columns
        rows.append(Row(element, cells, bool(covered)))
    return rows


def table_parts(elements: Sequence[Element]) -> Iterator[Part]:
    """A listing for each paper of one table, and a label wherever a category begins."""
    header, rows = _header_and_body(rows_of(elements))
    papers = _papers(rows)
    categories = _category_columns(papers, header)
    has_links = any(row.is_linked for row in rows)
    names: dict[int, str] = {}
    for paper in papers:
        first = paper[0]
        if has_links and (name := _divider(first)):
            yield Label(name, first.element, CATEGORY_ROW, elements[-1])
            continue
        for column in categories:
            if column in first.cells and (name := text_of(first.cells[column].runs)) and name != names.get(column):
                names = {c: known for c, known in names.items() if c < column} | {column: name}
                yield Label(name, first.element, CATEGORY_CELL + column, elements[-1])
        yield _listing(paper, header, categories)


def category_columns(rows: list[Row]) -> list[int]:
    """The columns of a whole table that hold categories."""
    header, body = _header_and_body(rows)
    return _category_columns(_papers(body), header)


def _header_and_body(rows: list[Row]) -> tuple[Header, list[Row]]:
    rows = [row for row in rows if row.element.runs or (row.is_covered and row.cells)]
    if not rows or rows[0].is_linked or len(rows[0].cells) < 2:
        return {}, rows
    header = {column: field_of(text_of(cell.runs)) for column, cell in rows[0].cells.items()}
    is_header = all(cell.is_header for cell in rows[0].cells.values()) or sum(map(bool, header.values())) > 1
    return (header, rows[1:]) if is_header else ({}, rows)


def _papers(rows: list[Row]) -> list[list[Row]]:
    """The rows of each paper."""
    papers: list[list[Row]] = []
    for row in rows:
        if papers and row.is_covered and _goes_on(row, papers[-1]):
            papers[-1].append(row)
        else:
            papers.append([row])
    return papers


def _goes_on(row: Row, paper: list[Row]) -> bool:
    """Whether the row holds that paper's authors or summary: it is wide, or shares a cell and only one has links."""
    is_wide = any(cell.columns > 1 for cell in row.cells.values())
    shares_a_cell = any(cell.rows > len(paper) for cell in paper[0].cells.values())
    return is_wide or (shares_a_cell and row.is_linked != any(other.is_linked for other in paper))


def _divider(row: Row) -> str:
    """The name in a row that has nothing else, across the table or in bold."""
    filled = [cell for cell in row.cells.values() if any(run.text.strip(" -") for run in cell.runs)]
    if len(filled) != 1 or row.is_linked:
        return ""
    (cell,) = filled
    stands_out = cell.columns > 1 or cell.is_header or all(run.bold for run in cell.runs if run.text.strip().isalnum())
    name = text_of(cell.runs)
    return name if stands_out and len(name) <= _LONGEST_CATEGORY else ""


def _category_columns(papers: list[list[Row]], header: Header) -> list[int]:
    """The leftmost columns that hold categories."""
    rows = [paper[0] for paper in papers if any(row.is_linked for row in paper)]
    columns = range(max((max(row.cells) for row in rows), default=0))
    return list(takewhile(lambda column: _holds_categories(rows, column, header.get(column)), columns))


def _holds_categories(rows: list[Row], column: int, field: Field | None) -> bool:
    """Whether the column names one thing for each run of papers: by a rowspan, by blanks below it or by repeats."""
    cells = [row.cells[column] for row in rows if column in row.cells]
    if field in (Field.TITLE, Field.DATE) or any(addresses_of(cell.runs) for cell in cells):
        return False
    names = list(filter(None, (text_of(cell.runs) for cell in cells)))
    # Repeats alone may be chance, so they count only under a header that says so.
    is_meant = field is Field.CATEGORY or len(cells) < len(rows) or 3 < 2 * len(names) <= len(rows)
    return (
        is_meant
        and not _names_papers(rows, column)
        and _are_categories([name for name, _ in groupby(names)], len(rows))
    )


def _names_papers(rows: list[Row], column: int) -> bool:
    """Whether most of the column's words are the short names that their rows' titles open with."""
    named = [(name, row) for row in rows if column in row.cells and (name := text_of(row.cells[column].runs))]
    own = sum(any(text_of(cell.runs).startswith(f"{name}:") for cell in row.cells.values()) for name, row in named)
    return 2 * own > len(named)


def _are_categories(names: list[str], papers: int) -> bool:
    """Whether these groups are fewer than their papers, and each comes once and has a fit name."""
    return 0 < len(set(names)) == len(names) < papers and all(map(_is_category_name, names))


def _is_category_name(name: str) -> bool:
    """A venue with its year is no place for a new paper."""
    is_dated = any(word.strip("'’").isdecimal() and len(word) > 2 for word in name.split())
    return word_count(name) > 0 and len(name) <= _LONGEST_CATEGORY and not is_dated


def _listing(paper: list[Row], header: Header, categories: list[int]) -> Listing:
    first = {c: cell for c, cell in paper[0].cells.items() if c not in categories and header.get(c) not in _LEFT_OUT}
    cells = [*first.values(), *(cell for row in paper[1:] for cell in row.cells.values())]
    worded = list(filter(_has_letters, cells))
    title = next((cell for c, cell in first.items() if header.get(c) is Field.TITLE), None) or _title_cell(worded)
    listing = Listing([row.element for row in paper], _as_lines(worded), title.runs)
    if not listing.title.text:
        listing.title = listing.title._replace(text=text_of(title.runs))
    return listing


def _title_cell(cells: list[Cell]) -> Cell:
    """Where no header says so: the first cell with a long title, or else the first with any words."""
    titled = (cell for cell in cells if word_count(title_in(cell.runs).text) > TITLE_WORDS)
    return next(chain(titled, (cell for cell in cells if text_of(cell.runs))), Cell())


def _has_letters(cell: Cell) -> bool:
    return any(character.isalpha() for run in cell.runs for character in run.text)


def _as_lines(cells: list[Cell]) -> list[Run]:
    return [run for cell in cells for run in (*cell.runs, Run("\n", 0))]
