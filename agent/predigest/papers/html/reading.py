"""One walk over a page, which gives its headings, paragraphs and tables in the order of reading."""

from __future__ import annotations

from typing import TYPE_CHECKING

from predigest.models.errors import SourceError
from predigest.models.papers import FullText
from predigest.papers.html.clutter import drop_authors, tidy
from predigest.papers.html.elements import BLOCKS, HEADINGS, is_a, nearest, one_line, replace, text_of, with_class
from predigest.papers.html.tables import CAPTIONS, FIGURES, TABLES, captions_in, is_layout, rows_of
from predigest.papers.parts import Heading, Paragraph, Part, Table, full_text_of
from predigest.text import lang
from predigest.text.ids import ArxivId, find_ids

if TYPE_CHECKING:
    from predigest.papers.html.elements import Element

_MOST_ELEMENTS = 300_000
_RUN_IN = ("ltx_title_paragraph", "ltx_title_subparagraph", "ltx_runin")
_STAMPS = (
    "//*[@id='watermark-tr']//text()",
    "//base/@href",
    "//meta[@property='og:url' or @name='citation_arxiv_id']/@content",
    "//link[@rel='canonical']/@href",
)


def read_html(text: str) -> FullText:
    """Raises SourceError if the page holds no paper."""
    return full_text_of(*parse_html(text))


def parse_html(text: str) -> tuple[list[Part], str, ArxivId | None]:
    """The parts of a page or a piece of one, its title and its own id."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = etree.fromstring(one_line(text).encode(errors="replace") or b"<p>", parser)
    if page is None:
        raise SourceError("holds no text")
    try:
        return _read(page)
    except RecursionError:
        raise SourceError("its HTML is nested too deeply") from None


def _read(page: Element) -> tuple[list[Part], str, ArxivId | None]:
    own = _own_id(page)
    cited_as, tab = _first(page, "//meta[@name='citation_title']/@content"), _first(page, "//head/title/text()")
    body = _article(page)
    tidy(body)
    if sum(1 for _ in body.iter()) > _MOST_ELEMENTS:
        raise SourceError("holds far more markup than a paper does")
    drop_authors(body)
    heading = next(map(text_of, nearest(body, "h1", "ltx_title_document")), "")
    if lang.cue("html.no_paper").match(heading or tab):
        raise SourceError("this is arXiv's notice that it has no HTML for the paper; use the PDF")
    walk = _Walk()
    walk.block(body, "")
    title = cited_as or heading or tab
    return [part for part in walk.parts if part != Paragraph(title)], title, own


def _article(page: Element) -> Element:
    """The part of the page that holds the paper. arXiv's footer and its box of warnings have LaTeXML's class too."""
    documents = list(nearest(page, "ltx_document"))
    articles = [document for document in documents if document.tag == "article"]
    found = articles or documents or list(nearest(page, "main")) or list(nearest(page, "article")) or [page]
    return max(found, key=lambda element: sum(map(len, element.itertext())))


def _own_id(page: Element) -> ArxivId | None:
    return next((id for path in _STAMPS for id in find_ids(_first(page, path))), None)


def _first(page: Element, path: str) -> str:
    return one_line(str(page.xpath(f"string({path})")))


class _Walk:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self._pieces: list[str] = []
        self._run_in = ""
        """A heading that is printed as its paragraph's first words."""
        self._footnotes: list[str] = []
        self._captions: dict[Element, str] = {}

    def block(self, element: Element, caption: str) -> None:
        """`caption` is that of the figures around it."""
        self._end_paragraph()
        caption = f"{caption} {self._captions.get(element, '')}".strip()
        if is_a(element, *HEADINGS, *TABLES, *FIGURES):
            self._take_footnotes(element)
        if is_a(element, *HEADINGS):
            self._heading(element)
        elif is_a(element, *TABLES) and not is_layout(element):
            self._table(element, caption)
        else:
            self._captions |= captions_in(element) if is_a(element, *FIGURES) else {}
            self._inside(element, caption)
        self._end_paragraph()
        if is_a(element, "ltx_abstract"):
            self.parts.append(Heading(""))

    def _inside(self, element: Element, caption: str) -> None:
        self._pieces.append(element.text or "")
        for child in element:
            if is_a(child, "ltx_note"):
                self._footnotes.append(text_of(child))
            elif is_a(child, *BLOCKS, *FIGURES):
                self.block(child, caption)
            else:
                self._inside(child, caption)
            self._pieces.append(child.tail or "")

    def _take_footnotes(self, element: Element) -> None:
        for note in with_class(element, "ltx_note"):
            self._footnotes.append(text_of(note))
            replace(note)

    def _heading(self, element: Element) -> None:
        text = text_of(element)
        if is_a(element, *_RUN_IN):
            self._run_in = f"{text}." if text[-1:].isalnum() else text
        else:
            self._run_in = ""
            self.parts.append(Heading(text))

    def _table(self, table: Element, caption: str) -> None:
        own = [text_of(child) for child in table if is_a(child, *CAPTIONS)]
        self.parts += map(Paragraph, own)
        self.parts.append(Table(list(rows_of(table)), " ".join([caption, *own]).strip()))

    def _end_paragraph(self) -> None:
        if text := one_line("".join(self._pieces)):
            self.parts.append(Paragraph(f"{self._run_in} {text}".strip()))
            self._run_in = ""
        self.parts += map(Paragraph, self._footnotes)
        self._pieces, self._footnotes = [], []
