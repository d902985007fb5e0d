"""A paper's full text, and what is quoted from it."""

from predigest.models.base import Record

BETWEEN_CELLS = " | "


def as_cell(text: str) -> str:
    """A bar inside a cell becomes its look-alike, so that the cells can be counted."""
    return text.replace("|", "\N{DIVIDES}")


class PaperPassage(Record):
    """A paragraph, a caption or a table's row, as plain text on one line.

    A paragraph that runs over a page is cut after the last sentence that begins on that page.
    """

    text: str
    """A row's cells stand between " | ", its label first."""
    section: str | None = None
    """The nearest heading, with its number: "4.2 Ablations"."""
    page: int | None = None
    """In a PDF, from 1."""
    line: int | None = None
    """In Markdown and text, from 1."""
    header: str | None = None
    """Only a row has one: its columns' headings, cell for cell where that is known. Empty if the table has none."""
    caption: str = ""
    """Of a row's table."""


class FullText(Record):
    title: str = ""
    arxiv_id: str | None = None
    """The one that the paper prints as its own."""
    version: int | None = None
    abstract: str = ""
    """It is among the passages too."""
    passages: tuple[PaperPassage, ...]
    origin: str = ""
    """The file in the workspace, or the address that it was fetched from."""


class PaperQuote(Record):
    """A few sentences that code cut from a paper, or a table's caption, header and row, each on a line."""

    quote: str
    section: str | None = None
    page: int | None = None
    line: int | None = None

    @property
    def on_one_line(self) -> str:
        """A row gives each cell after its column's heading, where the two go together."""
        *above, last = self.quote.split("\n")
        headings, cells = (line.split(BETWEEN_CELLS) for line in (above[-1] if above else "", last))
        if len(cells) == 1 or len(headings) != len(cells):
            return " / ".join([*above, last])
        named = (f"{heading} {cell}".strip() for heading, cell in zip(headings[1:], cells[1:], strict=True) if cell)
        return " / ".join([*above[:-1], f"{cells[0]}: {', '.join(named)}"])
