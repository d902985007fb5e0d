"""A new row for a table of the living document. A column that its header and cells do not explain stays empty."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Literal, get_args

from predigest.brief.showing.escaping import link
from predigest.filing.wording import Wording
from predigest.text import lang
from predigest.text.ids import find_ids, id_month
from predigest.text.markdown.inline import plain
from predigest.text.markdown.tables import Table
from predigest.workspace.notes.labels import Field, field_of, label_key
from predigest.workspace.notes.tables import is_form, labels_of, row_fields
from predigest.workspace.notes.titles import has_words

Role = Literal["title", "citation", "date", "filed", "summary", "problem", "method", "result", "caveat", "question"]

_ROLE_OF_HEADER: dict[str, Role] = {
    label_key(header): role
    for role in get_args(Role)
    if role != "filed"
    for header in lang.words(f"filing.headers.{role}")
}
_ROLE_OF_FIELD: dict[Field | None, Role] = {
    Field.ID: "citation",
    Field.LINK: "citation",
    Field.SOURCE: "citation",
    Field.DATE: "date",
    Field.FILED: "filed",
}
_DATE = re.compile(r"(?P<year>(?:19|20)\d\d)(?:(?P<mark>[-./])(?P<month>\d\d?)(?:[-./](?P<day>\d\d?))?)?")
_MARKED_ID = re.compile(r"(?:[0-9]{4}\.[0-9]{4,5}|[a-z-]{2,20}/[0-9]{7})(?:v[0-9]+)?")
_PROSE_BYTES = 30
_NAME_WORDS = 3


def mostly(texts: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(text)) for text in texts) > len(texts)


class Columns:
    """What each column of a table is for, told from its header and its cells."""

    def __init__(self, table: Table) -> None:
        self.table, self._labels = table, labels_of(table)
        self.width = len(table.header or table.rows[0].cells) if table.header or table.rows else 0
        self.places = self._places()

    def lists_entries(self) -> bool:
        return "title" in self.places and self.width > 1 and not is_form(self.table)

    def newest_first(self) -> bool:
        dates = [[int(part) for part in match.group("year", "month", "day") if part] for match in self._dates("date")]
        return len(dates) > 1 and dates[0] > dates[-1] and dates == sorted(dates, reverse=True)

    def row(self, wording: Wording, *, is_update: bool) -> list[str]:
        """Returns the cells of a new row."""
        places, sentences = self.places, self._sentences(wording, is_update)
        row = [wording.sentences(sentences[column]) for column in range(self.width)]
        row[places["title"]] = "<br>".join(filter(None, (self._title(wording, is_update), row[places["title"]])))
        if "citation" in places:
            row[places["citation"]] = self._citation(wording)
        if "date" in places:
            row[places["date"]] = self._date(wording, "date", of_brief=is_update)
        if "filed" in places:
            row[places["filed"]] = self._date(wording, "filed", of_brief=True)
        return row

    def _sentences(self, wording: Wording, is_update: bool) -> defaultdict[int, list[str]]:
        """A caveat, a question or an update with no column of its own joins the summary, or the title."""
        places, cells = self.places, defaultdict[int, list[str]](list)
        prose = places.get("summary", places.get("caveat", places["title"]))
        if is_update or "summary" in places:
            cells[prose] += wording.summary()
        for aspect in ("problem", "method", "result"):
            if aspect in places:
                claim = wording.summary() if aspect == "result" and not cells[prose] else []
                cells[places[aspect]] += wording.points(aspect)[:1] or claim
        cells[places.get("caveat", prose)] += wording.caveat()
        cells[places.get("question", places.get("caveat", prose))] += wording.question()
        return cells

    def _places(self) -> dict[Role, int]:
        title = self._title_column()
        places: dict[Role, int] = {} if title is None else {"title": title}
        for column in range(self.width):
            if column != title and (role := self._role(column)):
                places.setdefault(role, column)
        # A lone "Notes" or "What it does" column is where the neighbours are described.
        taken = set(places.values()) - {places.get("caveat")}
        if prose := [column for column in range(self.width) if column not in taken and self._is_prose(column)]:
            places.setdefault("summary", prose[0])
        return places

    def _cells(self, column: int) -> list[str]:
        """Returns those of the column that are not empty."""
        return [cell for row in self.table.rows for cell in row.cells[column : column + 1] if cell]

    def _title_column(self) -> int | None:
        """Returns the column that its header calls the title, else the one in which most rows have theirs."""
        for column, header in enumerate(self._labels):
            if field_of(header) is Field.TITLE or _ROLE_OF_HEADER.get(label_key(header)) == "title":
                return column
        if not self.table.rows:
            return 0
        titles = ((row.cells[: self.width], row_fields(row, self._labels)[0]) for row in self.table.rows)
        columns = Counter(cells.index(title.text) for cells, title in titles if title and title.text in cells)
        return columns.most_common(1)[0][0] if columns else None

    def _role(self, column: int) -> Role | None:
        header, cells = self._labels[column] if self._labels else "", self._cells(column)
        if role := _ROLE_OF_HEADER.get(label_key(header)) or _ROLE_OF_FIELD.get(field_of(header)):
            return role
        if mostly(cells, lambda cell: _DATE.fullmatch(plain(cell))) and not header:
            return "date"
        return "citation" if mostly(cells, lambda cell: find_ids(cell) and not has_words(cell)) else None

    def _is_prose(self, column: int) -> bool:
        is_about_others = bool(self._labels) and field_of(self._labels[column]) is Field.METADATA
        return not is_about_others and mostly(
            self._cells(column), lambda cell: "://" not in cell and len(plain(cell).encode()) >= _PROSE_BYTES
        )

    def _title(self, wording: Wording, is_update: bool) -> str:
        titles = self._cells(self.places["title"])
        linked = mostly(titles, lambda title: "](http" in title) and not is_update
        short = mostly(titles, lambda title: title.isascii() and len(plain(title).split()) <= _NAME_WORDS)
        bold = mostly(titles, lambda title: title.startswith("**"))
        text = wording.update_lead() if is_update else wording.title(short=short, bold=bold, linked=linked)
        return text if "citation" in self.places else text + wording.words.aside(wording.citation(linked=linked))

    def _citation(self, wording: Wording) -> str:
        """Cites the paper as most neighbours do, unless their way of doing so says something of that paper alone."""
        increment = wording.increment
        if not increment.arxiv_id:
            return wording.citation(linked=False)
        cited = [cell for cell in self._cells(self.places["citation"]) if find_ids(cell)]
        shapes = Counter(_MARKED_ID.sub(increment.arxiv_id, cell) for cell in cited)
        for shape, _ in shapes.most_common():
            has_other_digits = any(map(str.isdigit, _MARKED_ID.sub("", shape)))
            if not has_words(shape) and not has_other_digits and shape.count("://") <= 1:
                return shape
        return link(wording.citation(linked=False), increment.url)

    def _dates(self, role: Role) -> list[re.Match[str]]:
        cells = self._cells(self.places[role]) if role in self.places else []
        return [match for cell in cells if (match := _DATE.fullmatch(plain(cell)))]

    def _date(self, wording: Wording, role: Role, *, of_brief: bool) -> str:
        """Returns the date in the neighbours' format. An id gives its paper's month, but not its day."""
        example = next(reversed(self._dates(role)), None)
        date = wording.date if of_brief else id_month(wording.increment.arxiv_id or "")
        if not date or not example or (example["day"] and not of_brief):
            return ""
        parts = [f"{date:%Y}", example["mark"] and f"{date:%m}", example["day"] and f"{date:%d}"]
        return (example["mark"] or "").join(filter(None, parts))
