"""Markdown tables: their cells, and the fields that a row gives."""

import re
from typing import NamedTuple

from predigest.models.notes import Passage
from predigest.text.dates import DATE
from predigest.text.ids import find_ids
from predigest.text.language import HAN
from predigest.text.markdown.inline import narrow, plain
from predigest.workspace.notes.blocks import TABLE_RULE
from predigest.workspace.notes.headings import is_author_line
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.titles import has_words

_BAR = re.compile(r"(?<!\\)\|")
_FOLDED = re.compile(r"<details[^<>]{0,20}>\s*<summary>.{0,400}?</summary>\s*(?:<p>)?", re.IGNORECASE)
_NAMING_COLUMNS = ("paper", "论文", "name", "名称", "item", "条目", "project", "项目", "system", "系统", "work", "工作")
_EMPTY = frozenset(("", "-", "—", "–", "null", "none", "n/a", "无"))
_SENTENCE = re.compile(rf"[a-z] [a-z]{{1,20}} [a-z]|[{HAN}]{{5}}")
_MONTH = re.compile(r"(?:19|20)\d\d[-./]\d\d?")


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]


class Table(NamedTuple):
    header: list[str]
    """Plain text; empty when the rows stand alone."""
    rows: list[Row]

    def labels(self) -> list[str]:
        return [column.lower() for column in self.header]

    def lists_entries(self) -> bool:
        """Whether each row is a paper or a piece of news, rather than a measurement."""
        if Field.TITLE in map(field_of, self.header):
            return bool(self.rows)
        sample = self.rows[:20]
        return not self.is_form() and 2 * sum("://" in r.text or bool(find_ids(r.text)) for r in sample) > len(sample)

    def tells_of_things(self) -> bool:
        """Whether its rows hold sentences, as a table of releases does."""
        sample = self.rows[:20]
        return 2 * sum(any(map(_SENTENCE.search, row.cells[1:])) for row in sample) > len(sample)

    def is_form(self) -> bool:
        """Whether it holds one field a row: `| arXiv | 2608.01234 |`."""
        labelled = sum(len(row.cells) == 2 and field_of(plain(row.cells[0])) is not None for row in self.rows)
        return 2 * labelled > len(self.rows)


def table_of(text: str, line: int) -> Table:
    lines = text.split("\n")
    rules = {n for n, row in enumerate(lines) if TABLE_RULE.fullmatch(narrow(row.strip()))}
    header = [plain(cell) for cell in cells_of(lines[0])] if 1 in rules else []
    skipped = rules | {n - 1 for n in rules}
    return Table(header, [Row(line + n, row.strip(), cells_of(row)) for n, row in enumerate(lines) if n not in skipped])


def cells_of(row: str) -> list[str]:
    bar = "|" if "|" in row else "｜"
    row = row.strip().removeprefix(bar).removesuffix(bar)
    cells: list[list[str]] = []
    is_open = False
    for piece in _BAR.split(row) if "\\|" in row else row.split(bar):
        # An abstract's |x| does not end the <details> that holds it.
        if is_open:
            cells[-1].append(piece)
        else:
            cells.append([piece])
        is_open = (is_open or "<details" in piece) and "</details>" not in piece
    return [bar.join(pieces).strip() for pieces in cells]


def row_fields(row: Row, labels: list[str]) -> tuple[Passage | None, list[Passage]]:
    """The cell that holds the row's title, and the other cells under their columns' names."""
    labelled = [
        (labels[n] if n < len(labels) else _guessed_label(cell), _unfolded(cell))
        for n, cell in enumerate(row.cells)
        if cell.lower() not in _EMPTY
    ]
    fields = [Passage(line=row.line, text=cell, label=label) for label, cell in labelled if cell]
    title = (
        next((field for field in fields if field_of(field.label) is Field.TITLE), None)
        or next((field for field in fields if field.label in _NAMING_COLUMNS and has_words(field.text)), None)
        or next((f for f in fields if field_of(f.label) in (None, Field.CONTENT) and has_words(f.text)), None)
    )
    return title, [field for field in fields if field is not title]


def _unfolded(cell: str) -> str:
    folded = _FOLDED.match(cell) if cell[:1] == "<" else None
    return cell[folded.end() :].removesuffix("</details>").rstrip().removesuffix("</p>").strip() if folded else cell


def _guessed_label(cell: str) -> str:
    text = narrow(cell).strip("* ")
    if DATE.fullmatch(text) or _MONTH.fullmatch(text):
        return "date"
    return "authors" if is_author_line(text) else ""
