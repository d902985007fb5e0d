"""From a PDF's pages to its full text."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from predigest.models.errors import SourceError
from predigest.models.papers import BETWEEN_CELLS, FullText, PaperPassage
from predigest.papers.parts import is_named
from predigest.papers.pdf.blocks import Block, Body, blocks_of, body_of
from predigest.papers.pdf.cells import Row, rows_of
from predigest.papers.pdf.formulas import is_formula
from predigest.papers.pdf.front import abstract_of, stamp_on, title_blocks, title_of
from predigest.papers.pdf.headings import Headings
from predigest.papers.pdf.margins import clear_margins
from predigest.papers.pdf.opening import open_pdf
from predigest.papers.pdf.order import in_reading_order
from predigest.papers.pdf.paragraphs import Paragraph, left_margins, paragraphs_of, right_margins
from predigest.papers.pdf.plots import without_plot_labels
from predigest.papers.pdf.shapes import Line, Page
from predigest.papers.pdf.spelling import Speller
from predigest.papers.pdf.tables import tables_on

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_LONGEST_UNDATED_REFERENCE = 400
_RESULT = re.compile(r"\d ?[%×]| \d+\.\d")
_FOOTNOTE = re.compile(r"\d{1,2}(?= )")
_MARK = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=[.,;:%”’)])|(?<=\.\d)|(?<=\.\d\d))\^(\d{1,2})(?!\d)")


class _Rows(NamedTuple):
    rows: list[Row]
    caption: str


def full_text_of(data: bytes) -> FullText:
    pages, stated_title, bookmarks = open_pdf(data)
    clear_margins(pages)
    _demand_text(pages)
    body = body_of(pages)
    laid_out = [_laid_out(page, body) for page in pages]
    blocks = list(map(_blocks, laid_out))
    title = title_blocks(blocks[0], body)
    flow = _Flow(Headings(blocks, bookmarks, body), body)
    for page, parts in zip(pages, laid_out, strict=True):
        flow.add_page(page.number, [part for part in parts if part not in title])
    spell = Speller(block.text for block in chain(*blocks))
    passages, stamp = tuple(flow.passages(spell)), stamp_on(pages[0])
    is_scholarly = flow.has_references and any(block.caption_of for block in chain(*blocks))
    return FullText(
        title=title_of(spell(" ".join(block.text for block in title)), stated_title, pages[0]),
        arxiv_id=stamp.id if stamp else None,
        version=stamp.version if stamp else None,
        abstract=abstract_of(passages, is_paper=bool(stamp) or is_scholarly),
        passages=passages,
    )


def _blocks(parts: list[Block | _Rows]) -> list[Block]:
    return [part for part in parts if isinstance(part, Block)]


def _demand_text(pages: list[Page]) -> None:
    """A scan may have a stamp or a page number in type, and a font may give no letters for its signs."""
    lines = [line for page in pages for line in page.level_lines]
    is_pictured = any(page.drawings for page in pages)
    if not lines or (is_pictured and sum(line.word_count for line in lines) < 3 * len(pages)):
        raise SourceError("the PDF has no text, as a scan has none; run OCR on it, or get a copy with text")


def _laid_out(page: Page, body: Body) -> list[Block | _Rows]:
    """The page's blocks and tables, in reading order."""
    tables: dict[Line, _Rows] = {}
    boxes, taken = [], set()
    for table in tables_on(page, body):
        if rows := rows_of(table, page):
            tables[table.lines[0]] = _Rows(rows, table.caption.text if table.caption else "")
            boxes.append(table.box)
            taken.update(table.lines)
    lines = in_reading_order([line for line in page.level_lines if line not in taken])
    parts: list[Block | _Rows] = [*without_plot_labels(blocks_of(lines, page.rules, body), page, boxes, body)]
    drawn = {line: n for n, line in enumerate(page.lines)}
    for first, found in sorted(tables.items(), key=lambda pair: drawn[pair[0]]):
        later = (n for n, p in enumerate(parts) if isinstance(p, Block) and drawn.get(p.lines[0], -1) > drawn[first])
        parts.insert(next(later, len(parts)), found)
    return parts


class _Flow:
    """Takes the pages' parts in turn, and keeps each under its heading."""

    def __init__(self, headings: Headings, body: Body) -> None:
        self._headings, self._body = headings, body
        self._found: list[Paragraph | PaperPassage] = []
        self._open: dict[int, Paragraph] = {}
        """The section's last paragraph in each size of type, so that footnotes and floats interrupt none."""
        self._section: str | None = None
        self._is_in_references = self.has_references = False
        self._reference_size = 0.0
        self._footnotes: set[tuple[int, str]] = set()

    def add_page(self, page: int, parts: list[Block | _Rows]) -> None:
        margins, flush = right_margins(_blocks(parts)), left_margins(_blocks(parts))
        for part in parts:
            if isinstance(part, _Rows):
                self._found += (self._row(row, part.caption, page) for row in part.rows)
            elif part.caption_of or (part.is_subcaption and part.size < self._body.size):
                self._found.append(PaperPassage(text=part.text, section=self._section, page=page))
            elif part in self._headings:
                self._begin(part, page)
            else:
                for paragraph in paragraphs_of(part, page, margins):
                    # A formula is set in from the margin. A paragraph's last few signs are not.
                    if round(paragraph.lines[0].box.left) in flush or not is_formula(paragraph.lines):
                        self._add(paragraph)

    def _row(self, row: Row, caption: str, page: int) -> PaperPassage:
        header, text = map(BETWEEN_CELLS.join, row)
        return PaperPassage(text=text, section=self._section, page=page, header=header, caption=caption)

    def _begin(self, heading: Block, page: int) -> None:
        self._open.clear()
        self._is_in_references = is_named(heading.text, "paper.references")
        self.has_references |= self._is_in_references
        self._section = None if self._is_in_references else heading.text
        if _RESULT.search(heading.text):  # No search looks at a section's name.
            self._found.append(PaperPassage(text=heading.text, section=self._section, page=page))

    def _add(self, paragraph: Paragraph) -> None:
        first, size = paragraph.lines[0], round(paragraph.size)
        if self._is_reference(paragraph):
            return
        mark = _FOOTNOTE.match(first.text) if paragraph.size < 0.95 * self._body.size else None
        if mark:
            self._footnotes.add((paragraph.pages[0], mark[0]))
        elif size in self._open and self._open[size].goes_on_in(paragraph):
            self._open[size].take(paragraph)
            return
        paragraph.section = self._section
        self._found.append(paragraph)
        if first.word_count > 2 or size not in self._open:
            self._open[size] = paragraph

    def _is_reference(self, paragraph: Paragraph) -> bool:
        """Some journals give the list no heading, and an appendix may follow it under one that was not seen."""
        text, is_small = paragraph.text, paragraph.size < 0.95 * self._body.size
        is_dated = bool(_YEAR.search(text))
        if is_small and is_dated and text.startswith("[1] ") and self._section:
            self._is_in_references = self.has_references = True
        if not self._is_in_references:
            return False
        self._reference_size = self._reference_size or paragraph.size
        if paragraph.size > 1.05 * self._reference_size and paragraph.lines[0].is_prose:
            return False
        is_names = sum(word.islower() for word in text.split()) < 0.3 * text.count(" ")
        return is_dated or is_names or len(text) < _LONGEST_UNDATED_REFERENCE

    def passages(self, spell: Speller) -> Iterator[PaperPassage]:
        for found in self._found:
            section = spell(found.section) if found.section else None
            if isinstance(found, Paragraph):
                for page, text in found.by_page():
                    yield PaperPassage(text=self._unmarked(spell(text), page), section=section, page=page)
            else:
                header = found.header and spell(found.header)
                texts = {"text": spell(found.text), "header": header, "caption": spell(found.caption)}
                yield found.model_copy(update={**texts, "section": section})

    def _unmarked(self, text: str, page: int) -> str:
        """Without the marks of the page's footnotes. After a whole number or a symbol, one may be a power."""
        return _MARK.sub(lambda mark: "" if (page, mark[1]) in self._footnotes else mark[0], text)
