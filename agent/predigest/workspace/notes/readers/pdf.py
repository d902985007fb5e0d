"""The reader of PDFs. A "line" is a page here, and no passage is a slice of the file."""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from pathlib import PurePosixPath

from predigest.models.notes import Item, Passage
from predigest.models.papers import BETWEEN_CELLS, FullText, PaperPassage
from predigest.text.ids import ArxivId
from predigest.workspace.files.papers import id_in_name
from predigest.workspace.notes.items import RawItem, item_of
from predigest.workspace.notes.note import Note
from predigest.workspace.notes.readers import markdown


def read(note: Note) -> list[Item]:
    """A paper is one item. Anything else, such as a printed newsletter, is split as its text would be."""
    paper = note.full_text
    stamped = ArxivId(paper.arxiv_id, paper.version, 0, 0) if paper.arxiv_id else None
    own = stamped or id_in_name(PurePosixPath(note.path))
    if own or paper.abstract:
        return [item_of(note.path, _as_one(paper), own)]
    paragraphs = list(_as_markdown(paper))
    pages = [page for page, _ in paragraphs for _ in range(2)] or [1]
    text = "\n\n".join(text for _, text in paragraphs)
    return [_paged(item, pages) for item in markdown.read(Note(note.path, text, note.is_card))]


def _as_one(paper: FullText) -> RawItem:
    """What a paper says is its abstract, or else its first long paragraph."""
    prose = [passage for passage in paper.passages if passage.header is None]
    abstract = paper.abstract or max((passage.text for passage in prose[:8]), key=len, default="")
    page = next((passage.page for passage in prose if abstract[:40] in passage.text), None)
    said = Passage(line=page or 1, text=abstract, label="abstract", is_unescaped=True)
    return RawItem(Passage(line=1, text=paper.title, is_unescaped=True), paper.title, [said] if abstract else [])


def _as_markdown(paper: FullText) -> Iterator[tuple[int, str]]:
    """Each heading and paragraph on one line, with its page."""
    if paper.title:
        yield 1, f"# {paper.title}"
    for section, passages in groupby(paper.passages, lambda passage: passage.section):
        lines = [(passage.page or 1, _line(passage)) for passage in passages]
        yield from [(lines[0][0], f"## {section}"), *lines] if section else lines


def _line(passage: PaperPassage) -> str:
    if passage.header is None:
        return f"- {passage.text[1:].lstrip()}" if passage.text.startswith("•") else passage.text
    first, *cells = zip_longest(passage.header.split(BETWEEN_CELLS), passage.text.split(BETWEEN_CELLS), fillvalue="")
    named = (f"{column}: {cell}" if column else cell for column, cell in cells if cell)
    return f"- {' · '.join([first[1], *named])}"


def _paged(item: Item, pages: list[int]) -> Item:
    """The item with the page of each of its lines."""

    def paged(passage: Passage) -> Passage:
        return passage.model_copy(update={"line": pages[min(passage.line, len(pages)) - 1], "is_unescaped": True})

    heading = paged(item.heading)
    lists = {name: tuple(map(paged, getattr(item, name))) for name in ("passages", "remarks", "stated")}
    return item.model_copy(update={"line": heading.line, "heading": heading, **lists})
