"""All use of pdfium: a PDF's words, rules and drawings, or the reason why it cannot be read."""

import ctypes
import functools
import math
import re
import threading
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from predigest.models.errors import SourceError
from predigest.papers.pdf.lines import joined_rules, lines_of
from predigest.papers.pdf.shapes import Box, Page, Style, Word

_MOST_PAGES = 500
_MOST_CHARACTERS = 40_000
"""On a page, which holds 10,000 in small print. More are the marks of a plot."""
_MOST_WORDS = 600_000
_MOST_OBJECTS = 6_000
_MOST_BOOKMARKS = 2_000
_THICKEST_RULE = 3
_LOCK = threading.Lock()
"""pdfium is not thread-safe, even across documents."""

# pdfium gives U+0002 or U+FFFE for a hyphen at a line's end, and no line break after it.
_TOKEN = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?|[\x02\ufffe]")
_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?!um)|bx|cmb\d|(?:TB|\.B)I?\b|hei\b|-bd", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|cmti|(?:TI|\.I)\b|-it\b", re.IGNORECASE)
_MATH = re.compile(r"math|cm(?:mi|sy|ex)|ms[ab]m|[tp]x(?:mi|sy|ex)|mt(?:mi|sy|ex)", re.IGNORECASE)
_ON_PAGE = pdfium.FPDFPage_CountObjects, pdfium.FPDFPage_GetObject
_IN_FORM = pdfium.FPDFFormObj_CountObjects, pdfium.FPDFFormObj_GetObject
_QUARTER_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Opened(NamedTuple):
    pages: list[Page]
    title: str
    """As the file's properties have it."""
    bookmarks: list[str]


def open_pdf(data: bytes) -> Opened:
    """Raises SourceError."""
    with _LOCK:
        try:
            with pypdfium2.PdfDocument(data) as document:
                if len(document) > _MOST_PAGES:
                    raise SourceError(f"{len(document)} pages, over the limit of {_MOST_PAGES}; keep the part you need")
                pages = list(_pages(document))
                marks = islice(document.get_toc(), _MOST_BOOKMARKS)
                bookmarks = [_string(pdfium.FPDFBookmark_GetTitle, mark) for mark in marks]
                return Opened(pages, _string(pdfium.FPDF_GetMetaText, document, b"Title"), bookmarks)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise SourceError("the PDF is encrypted; save a copy without a password") from error
            raise SourceError("damaged, or not a PDF; download or export it again") from error


def _string(function: Any, *arguments: Any) -> str:
    """pypdfium2's own getters fail on half a surrogate pair."""
    buffer = ctypes.create_string_buffer(function(*arguments, None, 0))
    function(*arguments, buffer, len(buffer))
    return buffer.raw.decode("utf-16-le", errors="ignore").rstrip("\0")


def _pages(document: Any) -> Iterator[Page]:
    """A small file can draw the same text over and over."""
    words = 0
    for index in range(len(document)):
        page = _page(document, index)
        words += sum(len(line.words) for line in page.lines)
        if words > _MOST_WORDS:
            raise SourceError("holds far more text than a paper does; keep the part you need")
        yield page


def _page(document: Any, index: int) -> Page:
    page = document[index]
    try:
        width, height = page.get_size()
        objects = list(islice(_objects(page.raw, pypdfium2.PdfMatrix(), width * height), _MOST_OBJECTS))
        letters = _Letters(page.get_textpage(), {address for kind, address, _ in objects if kind == "text"})
        letters.knows_pictures = len(objects) < _MOST_OBJECTS
        found = Page(index + 1, lines_of(letters.words()))
    finally:
        page.close()
    for kind, _, bounds in objects:
        if kind != "text":
            _add_shape(found, _upright(bounds, letters.direction), is_path=kind == "path")
    found.rules = joined_rules(found.rules)
    return found


def _add_shape(page: Page, box: Box, *, is_path: bool) -> None:
    if not is_path or min(box.width, box.height) > _THICKEST_RULE:
        page.drawings.append(box)
    else:
        (page.rules if box.width > box.height else page.uprights).append(box)


def _objects(parent: Any, matrix: Any, area: float, depth: int = 0) -> Iterator[tuple[str, int, tuple[float, ...]]]:
    """Each object's kind, address and bounds. A form is a picture, unless it wraps most of the page."""
    count, get = _IN_FORM if depth else _ON_PAGE
    edges = [ctypes.c_float() for _ in range(4)]
    for index in range(count(parent)):
        child = get(parent, index)
        kind = pdfium.FPDFPageObj_GetType(child)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            yield "text", _address(child), ()
        elif pdfium.FPDFPageObj_GetBounds(child, *edges):
            left, bottom, right, top = bounds = matrix.on_rect(*(edge.value for edge in edges))
            if kind == pdfium.FPDF_PAGEOBJ_FORM and (right - left) * (top - bottom) > 0.45 * area and depth < 4:
                inner = pdfium.FS_MATRIX()
                pdfium.FPDFPageObj_GetMatrix(child, inner)
                yield from _objects(child, pypdfium2.PdfMatrix.from_raw(inner).multiply(matrix), area, depth + 1)
            elif all(map(math.isfinite, bounds)):
                yield "path" if kind == pdfium.FPDF_PAGEOBJ_PATH else "picture", 0, bounds


def _address(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents) if pointer else 0


def _upright(bounds: tuple[float, ...], direction: tuple[int, int]) -> Box:
    """The box as one sees it who turns the page so that its text runs to the right."""
    (left, bottom, right, top), (cos, sin) = bounds, direction
    x1, x2 = left * cos + bottom * sin, right * cos + top * sin
    y1, y2 = left * sin - bottom * cos, right * sin - top * cos
    return Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))


class _Letters:
    """A page's characters. A call to pdfium is slow, so it is asked about a word's ends, and once about each run."""

    def __init__(self, text_page: Any, outside_pictures: set[int]) -> None:
        self._text_page, self._raw = text_page, text_page.raw
        self._outside_pictures = outside_pictures
        self.knows_pictures = True
        self._matrix, self._rect, self._name = pdfium.FS_MATRIX(), pdfium.FS_RECTF(), ctypes.create_string_buffer(256)
        self._runs: dict[int, tuple[Style, float]] = {}
        count = min(text_page.count_chars(), _MOST_CHARACTERS)
        self._text = text_page.get_text_range(0, count) if count > 0 else ""
        if len(self._text) != count:  # That text leaves control characters out, so its indices are not the page's.
            codes = map(functools.partial(pdfium.FPDFText_GetUnicode, self._raw), range(count))
            self._text = "".join([chr(code) if code < 0x110000 else "\0" for code in codes])
        sample = (n for n in range(0, count, count // 60 + 1) if not self._text[n].isspace())
        directions = Counter(map(self._direction_at, sample))
        # The labels of a plot may outnumber the upright letters of its caption.
        directions[1, 0] *= 3
        self.direction = directions.most_common(1)[0][0]

    def words(self) -> Iterator[Word]:
        """A word that changes its type, as at a superscript, comes in pieces."""
        for token in _TOKEN.finditer(self._text):
            start, end = token.span()
            run = self._run_at(start)
            if end - start == 1 or run == self._run_at(end - 1):
                yield self._word(start, end, run)
                continue
            for run, places in groupby(range(start, end), self._run_at):
                indices = list(places)
                yield self._word(indices[0], indices[-1] + 1, run)

    def _run_at(self, index: int) -> int:
        return _address(pdfium.FPDFText_GetTextObject(self._raw, index))

    def _direction_at(self, index: int) -> tuple[int, int]:
        """Leaves the character's matrix in `_matrix`."""
        pdfium.FPDFText_GetMatrix(self._raw, index, self._matrix)
        a, b = self._matrix.a, self._matrix.b
        return _QUARTER_TURNS[(0 if a >= 0 else 2) if abs(a) >= 2 * abs(b) else (1 if b > 0 else 3)]

    def _word(self, start: int, end: int, run: int) -> Word:
        if run not in self._runs:
            self._runs[run] = self._style_and_baseline(start, run)
        style, y = self._runs[run]
        edges = (*self._edges_at(start), *self._edges_at(end - 1))
        before = self._text[start - 1 : start]
        y = self._box_at(start).middle if style.is_turned else y
        return Word(self._text[start:end], min(edges), max(edges), y, style, before != "\n" and before.isspace())

    def _edges_at(self, index: int) -> tuple[float, ...]:
        """Left and right."""
        if self.direction != (1, 0):
            return self._box_at(index)[::2]
        pdfium.FPDFText_GetLooseCharBox(self._raw, index, self._rect)
        return self._rect.left, self._rect.right

    def _box_at(self, index: int) -> Box:
        rect = self._rect
        pdfium.FPDFText_GetLooseCharBox(self._raw, index, rect)
        return _upright((rect.left, rect.bottom, rect.right, rect.top), self.direction)

    def _style_and_baseline(self, index: int, run: int) -> tuple[Style, float]:
        is_turned = self._direction_at(index) != self.direction
        matrix, (cos, sin) = self._matrix, self.direction
        size = abs(pdfium.FPDFText_GetFontSize(self._raw, index)) * math.hypot(matrix.c, matrix.d)
        self._name.value = b""
        pdfium.FPDFText_GetFontInfo(self._raw, index, self._name, len(self._name), None)
        if size < 2 and not self._name.value:  # A font of bitmaps has a scale of its own.
            size = self._box_at(index).height
        is_in_picture = self.knows_pictures and run not in self._outside_pictures
        size = round(size, 1) if 1 < size < 1000 else 1
        return Style(size, *_face(self._name.value), is_turned, is_in_picture), matrix.e * sin - matrix.f * cos


@functools.lru_cache(maxsize=256)
def _face(font: bytes) -> tuple[str, bool, bool, bool]:
    """Its name, and whether it is bold, italic and for formulas. The weight that a PDF states is often wrong."""
    name = font.decode(errors="replace").rpartition("+")[2]
    return name, bool(_BOLD.search(name)), bool(_ITALIC.search(name)), bool(_MATH.search(name))
