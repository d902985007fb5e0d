"""What a note's table holds (entries, a form, or results), and the item that a row gives."""

import re
from collections.abc import Callable, Sequence

from predigest.models.notes import Passage
from predigest.text import lang
from predigest.text.dates import DATE
from predigest.text.ids import find_ids, id_like
from predigest.text.language import UNSPACED
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.tables import Row, Table
from predigest.workspace.notes.fields import is_author_line
from predigest.workspace.notes.items import RawItem
from predigest.workspace.notes.labels import Field, field_of, is_listed, under
from predigest.workspace.notes.titles import has_words, title_of

_FOLDED = re.compile(r"<details[^<>]{0,20}>\s*<summary>.{0,400}?</summary>\s*(?:<p>)?", re.IGNORECASE)
_SENTENCE = re.compile(rf"[a-z] [a-z]{{1,20}} [a-z]|[{UNSPACED}]{{5}}")
_MONTH = re.compile(r"(?:19|20)\d\d[-./]\d\d?")
_LONGEST_TITLE = 600
_SAMPLE = 20


def labels_of(table: Table) -> list[str]:
    """The names of its columns, as fields are labelled."""
    return [plain(column).lower() for column in table.header]


def is_form(table: Table) -> bool:
    """Whether it holds one field a row: `| arXiv | 2608.01234 |`."""
    return _mostly(table.rows, lambda row: len(row.cells) == 2 and field_of(plain(row.cells[0])))


def lists_entries(table: Table) -> bool:
    """Whether each row is a paper or a piece of news with its title or source, rather than a measurement."""
    if Field.TITLE in map(field_of, labels_of(table)):
        return bool(table.rows)
    return not is_form(table) and _mostly(table.rows[:_SAMPLE], lambda row: "://" in row.text or find_ids(row.text))


def lists_news(table: Table) -> bool:
    """Whether its rows hold sentences, as a table of releases does."""
    return _mostly(table.rows[:_SAMPLE], lambda row: any(map(_SENTENCE.search, row.cells[1:]))) and not is_form(table)


def row_fields(row: Row, labels: list[str]) -> tuple[Passage | None, list[Passage]]:
    """The cell that holds the row's title, and the other cells under their columns' names."""
    fields = []
    for n, cell in enumerate(row.cells):
        text = _unfolded(cell)
        if text.strip("-—–") and text.lower() not in lang.words("roundups.empty_cell"):
            fields.append(Passage(line=row.line, text=text, label=labels[n] if n < len(labels) else _label_for(cell)))
    title = _title_among(fields)
    return title, [field for field in fields if field is not title]


def row_item(cell: Passage, others: list[Passage]) -> RawItem | None:
    """The item of a row whose title stands in `cell`, unless the row says nothing."""
    title = title_of(cell.text)
    if not title and not id_like(cell.text):
        return None
    fields = [field.model_copy(update={"label": "link"}) if _is_bare_id(field) else field for field in others]
    if field_of(cell.label) is Field.CONTENT or len(cell.text) > _LONGEST_TITLE:
        return RawItem(cell, "", [cell, *fields])
    return RawItem(cell, title, fields)


def _mostly(rows: Sequence[Row], test: Callable[[Row], object]) -> bool:
    return 2 * sum(bool(test(row)) for row in rows) > len(rows)


def _title_among(fields: list[Passage]) -> Passage | None:
    """The cell under "Title", else the first with words under a column such as "System", else under any other."""
    if titles := under(fields, Field.TITLE):
        return titles[0]
    named = [field for field in fields if is_listed(field.label, "roundups.naming_column")]
    return next((field for field in (*named, *under(fields, None, Field.CONTENT)) if has_words(field.text)), None)


def _unfolded(cell: str) -> str:
    folded = _FOLDED.match(cell)
    return cell[folded.end() :].removesuffix("</details>").rstrip().removesuffix("</p>").strip() if folded else cell


def _label_for(cell: str) -> str:
    """The label that the cell's shape gives it, in a table with no header."""
    text = narrow(cell).strip("* ")
    if DATE.fullmatch(text) or _MONTH.fullmatch(text):
        return "date"
    return "authors" if is_author_line(text) else ""


def _is_bare_id(field: Passage) -> bool:
    return not field_of(field.label) and not has_words(field.text) and bool(id_like(field.text))
