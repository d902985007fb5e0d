"""A table's rows as papers, under the categories that its cells name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.text.markdown.blocks import Block, Cell, Run
from predigest.workspace.document.citations import TITLE_WORDS, addresses_in, text_of, title_in, word_count
from predigest.workspace.document.parts import CATEGORY_CELL, CATEGORY_ROW, Label, Listing, Part
from predigest.workspace.notes.labels import Field, field_of

_LONGEST_CATEGORY = 80
_UNTOLD = (Field.DATE, Field.FILED, Field.METADATA, Field.CATEGORY)


class Row(NamedTuple):
    block: Block
    cells: dict[int, Cell]
    """Those that start in this row, by column."""
    is_covered: bool
    """Whether a cell from above reaches into it."""

    @property
    def is_linked(self) -> bool:
        return bool(addresses_in(self.block.runs))


def rows_of(blocks: Sequence[Block]) -> list[Row]:
    rows = []
    taken_until: dict[int, int] = {}
    for n, block in enumerate(blocks):
        covered, cells, column = {c for c, until in taken_until.items() if until > n}, {}, 0
        for cell in block.cells:
            while column in covered:
                column += 1
            cells[column] = cell
            taken_until[column] = n + cell.rows
            column += cell.columns
        rows.append(Row(block, cells, bool(covered)))
    return rows


def table_parts(blocks: Sequence[Block]) -> Iterator[Part]:
    header, rows = _header_and_body(rows_of(blocks))
    papers = _papers(rows)
    categories = _category_columns(papers, header)
    has_links = any(row.is_linked for row in rows)
    names: dict[int, str] = {}
    for paper in papers:
        first = paper[0]
        if has_links and (name := _divider(first)):
            yield Label(name, first.block, CATEGORY_ROW, blocks[-1])
            continue
        for column in categories:
            if column in first.cells and (name := text_of(first.cells[column].runs)) and name != names.get(column):
                names = {c: known for c, known in names.items() if c < column} | {column: name}
                yield Label(name, first.block, CATEGORY_CELL + column, blocks[-1])
        yield _listing(paper, header, categories)


def category_columns(rows: list[Row]) -> list[int]:
    header, body = _header_and_body(rows)
    return _category_columns(_papers(body), header)


def _header_and_body(rows: list[Row]) -> tuple[dict[int, Field | None], list[Row]]:
    rows = [row for row in rows if row.block.runs]
    if not rows or rows[0].is_linked or len(rows[0].cells) < 2:
        return {}, rows
    header = {column: field_of(text_of(cell.runs)) for column, cell in rows[0].cells.items()}
    is_header = all(cell.is_header for cell in rows[0].cells.values()) or sum(map(bool, header.values())) > 1
    return (header, rows[1:]) if is_header else ({}, rows)


def _papers(rows: list[Row]) -> list[list[Row]]:
    """A row with the authors or the summary belongs to the row above, with which it shares a cell."""
    papers: list[list[Row]] = []
    for row in rows:
        above = papers[-1] if papers else []
        shares = row.is_covered and above and any(cell.rows > len(above) for cell in above[0].cells.values())
        is_wide = row.is_covered and above and any(cell.columns > 1 for cell in row.cells.values())
        if is_wide or (shares and row.is_linked != any(other.is_linked for other in above)):
            above.append(row)
        else:
            papers.append([row])
    return papers


def _divider(row: Row) -> str:
    """The name in a row that has nothing else, across the table or in bold."""
    filled = [cell for cell in row.cells.values() if any(run.text.strip(" -") for run in cell.runs)]
    if len(filled) != 1 or row.is_linked:
        return ""
    (cell,) = filled
    stands_out = cell.columns > 1 or cell.is_header or all(run.bold for run in cell.runs if run.text.strip().isalnum())
    name = text_of(cell.runs)
    return name if stands_out and len(name) <= _LONGEST_CATEGORY else ""


def _category_columns(papers: list[list[Row]], header: dict[int, Field | None]) -> list[int]:
    """Those, from the left, that name one thing for a run of papers: by a rowspan, by blanks below it or by repeats."""
    rows = [paper[0] for paper in papers if any(row.is_linked for row in paper)]
    columns = []
    for column in range(max((max(row.cells) for row in rows), default=0)):
        cells = [row.cells[column] for row in rows if column in row.cells]
        if header.get(column) in (Field.TITLE, Field.DATE) or any(addresses_in(cell.runs) for cell in cells):
            break
        names = [name for cell in cells if (name := text_of(cell.runs))]
        runs = [name for n, name in enumerate(names) if names[n - 1 : n] != [name]]
        is_grouped = len(runs) < len(rows) and len(runs) == len(set(runs))
        is_named = all(word_count(name) and len(name) <= _LONGEST_CATEGORY and not _is_dated(name) for name in runs)
        is_meant = header.get(column) is Field.CATEGORY or len(cells) < len(rows) or 3 < 2 * len(names) <= len(rows)
        if not (runs and is_grouped and is_named and is_meant):
            break
        columns.append(column)
    return columns


def _is_dated(name: str) -> bool:
    """A venue and its year are no place for a new paper."""
    return any(word.strip("'’").isdecimal() and len(word) > 2 for word in name.split())


def _listing(paper: list[Row], header: dict[int, Field | None], categories: list[int]) -> Listing:
    cells = {c: cell for c, cell in paper[0].cells.items() if c not in categories and header.get(c) not in _UNTOLD}
    told = [*cells.values(), *(cell for row in paper[1:] for cell in row.cells.values())]
    worded = [cell for cell in told if any(map(str.isalpha, "".join(run.text for run in cell.runs)))]
    runs = [run for cell in worded for run in (*cell.runs, Run("\n", 0))]
    named = next((cell for column, cell in cells.items() if header.get(column) is Field.TITLE), None)
    named = named or next((cell for cell in worded if word_count(title_in(cell.runs).text) > TITLE_WORDS), None)
    named = named or next((cell for cell in worded if text_of(cell.runs)), Cell())
    listing = Listing([row.block for row in paper], runs, named.runs)
    if not listing.title.text:
        listing.title = listing.title._replace(text=text_of(named.runs))
    return listing
