"""From a table's cells to passages: each row with its header, cell for cell, and with the label of its group."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from predigest.models.papers import BETWEEN_CELLS, PaperPassage, as_cell

MOST_COLUMNS = 100
_MOST_HEADER_ROWS = 4
_LONGEST_LABEL = 120


@dataclass(frozen=True, eq=False)
class Cell:
    """One that spans several rows or columns stands in each of them, as the same object."""

    text: str = ""

    @cached_property
    def is_figure(self) -> bool:
        return next(filter(str.isalnum, self.text), "").isdigit()

    @cached_property
    def is_words(self) -> bool:
        return not self.is_figure and any(map(str.isalpha, self.text))


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell]
    is_head: bool = False
    """Whether the markup calls it a header. LaTeXML only guesses that."""
    is_under_rule: bool = False
    line: int | None = None

    @cached_property
    def filled(self) -> list[Cell]:
        return [cell for cell in dict.fromkeys(self.cells) if cell.text]

    @property
    def has_figures(self) -> bool:
        return any(cell.is_figure for cell in self.filled)

    @property
    def is_results(self) -> bool:
        return bool(self.cells[0].text) and all(cell.is_figure for cell in self.filled[1:])

    @property
    def has_span(self) -> bool:
        return len(self.filled) < sum(bool(cell.text) for cell in self.cells)


def passages_of(rows: Sequence[Row], section: str | None, caption: str) -> Iterator[PaperPassage]:
    """A row that is only a label or a note has no header: it is a passage like a paragraph."""
    for row, text, header in _read(_squared(rows)):
        of_table = "" if header is None else caption
        yield PaperPassage(text=text, section=section, line=row.line, header=header, caption=of_table)


def _squared(rows: Sequence[Row]) -> list[Row]:
    """All of one width, without the empty rows and columns that only make room. The top rule sets nothing apart."""
    rows = [row for row in rows if row.filled]
    columns = list(zip_longest(*(row.cells[:MOST_COLUMNS] for row in rows), fillvalue=Cell()))
    kept = [column for column in columns if any(cell.text for cell in column)]
    return [
        Row(cells, row.is_head, row.is_under_rule and row is not rows[0], row.line)
        for row, cells in zip(rows, zip(*kept, strict=True), strict=False)
    ]


def _read(rows: list[Row]) -> Iterator[tuple[Row, str, str | None]]:
    levels: list[Row] = []
    header = group = label = ""
    follows_results, n = False, 0
    while n < len(rows):
        row, depth = rows[n], 0
        if follows_results and row.is_under_rule:
            group = label = ""
        if _is_lone(row):
            group, label = _as_label(row.filled[0].text), ""
            yield row, row.filled[0].text, None
        elif _opens_header(rows, n, levels):
            depth = _header_depth(rows[n : n + _MOST_HEADER_ROWS + 1])
            # New headings over groups of columns leave the headings below them as they were.
            levels = rows[n : n + depth] + (levels[depth:] if rows[n + depth - 1].has_span else [])
            header, label = _header(levels), ""
        else:
            # A label is often written once for the rows below it.
            label = row.cells[0].text or _as_label(label)
            yield row, _joined([": ".join(filter(None, (group, label))), *_values(row)]), header
        follows_results = not (depth or _is_lone(row))
        n += max(depth, 1)


def _as_label(text: str) -> str:
    """Empty for a sentence, and for the dots that stand for rows left out."""
    return "" if len(text) > _LONGEST_LABEL or text.endswith((".", "…")) else text


def _is_lone(row: Row) -> bool:
    """Whether one cell is all that the row says: it names the rows below it, or is a note."""
    if len(row.filled) != 1:
        return False
    return row.cells[0] is row.filled[0] or (row.has_span and row.is_under_rule and not row.is_head)


def _opens_header(rows: Sequence[Row], n: int, levels: Sequence[Row]) -> bool:
    """The first row does, unless it holds results and nothing sets it apart."""
    if n + 1 == len(rows):
        return False
    row, above = rows[n], [row for row in rows[max(0, n - 2) : n] if not _is_lone(row)]
    if above:
        return _is_new_header(row, above[-1], levels[0].cells[0].text if levels else "")
    return not levels and (row.is_head or rows[n + 1].is_under_rule or not row.is_results)


def _is_new_header(row: Row, above: Row, corner: str) -> bool:
    """A later row is a header if it has words in the columns of figures. A row of "OOM" has only one word."""
    has_same_corner = row.cells[0].text == corner
    if row.has_figures:
        return bool(corner) and has_same_corner and row.is_under_rule
    pairs = zip(row.cells[1:], above.cells[1:], strict=True)
    words = {cell.text for cell, old in pairs if cell.is_words and old.is_figure}
    return bool(words) if row.is_head else len(words) > 1 and (row.is_under_rule or has_same_corner)


def _header_depth(rows: Sequence[Row]) -> int:
    """How many of these rows the header takes. It never takes the last."""
    depth = 1
    while depth < len(rows) - 1 and _continues_header(rows[depth - 1], rows[depth], rows[depth + 1]):
        depth += 1
    return depth


def _continues_header(above: Row, row: Row, below: Row) -> bool:
    if not set(above.filled).isdisjoint(row.filled):
        return True
    if _is_lone(row):
        return False
    if above.has_span:
        return row.is_head or not row.has_figures or _share_a_corner(above, row)
    is_set_apart = below.is_under_rule and not row.is_under_rule
    if row.has_figures:
        return is_set_apart and not row.cells[0].text
    return below.has_figures and (row.is_head or is_set_apart)


def _share_a_corner(above: Row, row: Row) -> bool:
    """Two levels of a header name the first column only once, while a row of results has a label of its own."""
    return not row.cells[0].text or not (above.cells[0].text or row.is_under_rule)


def _header(levels: Sequence[Row]) -> str:
    """Each column's headings, from the top down."""
    columns = zip(*(row.cells for row in levels), strict=True)
    return _joined([" ".join(dict.fromkeys(cell.text for cell in column if cell.text)) for column in columns])


def _values(row: Row) -> list[str]:
    """The cells after the label. A label that spans columns is not said again."""
    return ["" if cell is row.cells[0] else cell.text for cell in row.cells[1:]]


def _joined(cells: Sequence[str]) -> str:
    return BETWEEN_CELLS.join(map(as_cell, cells))
