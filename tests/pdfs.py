"""Invented PDFs.

    data = paper_pdf(
        "Fenrow: Pooled KV Cache",
        Heading("1 Results"),
        "Fenrow reaches 3.1× the throughput of Quillback.",
        Table([["System", "Tokens/s"], ["Fenrow", "930"], ["Quillback", "300"]], "Table 1: Throughput."),
        abstract="We pool the KV cache.",
        stamp="2611.90001v2",
        columns=2,
    )

A string is a paragraph in reportlab's markup (`<super>2</super>`, `&amp;`), and any flowable may stand among them.
"""

import io
from typing import NamedTuple

from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, MARGIN = 612, 792, 60
CHINESE = "STSong-Light"
NEXT_PAGE, NEXT_COLUMN = platypus.PageBreak(), platypus.FrameBreak()
_TITLE_ROOM, _GUTTER = 70, 20
_WORDS = "pool draft cache token batch queue shard layer page block index route merge spill probe trace".split()  # noqa: SIM905

pdfmetrics.registerFont(UnicodeCIDFont(CHINESE))


class Heading(NamedTuple):
    text: str


class Table(NamedTuple):
    rows: list
    caption: str = ""
    is_caption_above: bool = True
    header_rows: int = 1
    is_ruled: bool = True
    style: tuple = ()
    """More of reportlab's commands, such as ("SPAN", (1, 0), (2, 0))."""


def paper_pdf(title, *parts, abstract="", stamp="", columns=1, running_head="", font="Times-Roman", password=None):
    """A paper with its title across the first page, and a number at the foot of each."""

    def margins(canvas, document):
        canvas.setFont(font, 9)
        canvas.drawCentredString(WIDTH / 2, 30, str(document.page))
        if document.page > 1:
            canvas.drawString(MARGIN, HEIGHT - 35, running_head)
        elif stamp:
            draw_stamp(canvas, stamp)

    def frames(height):
        width = (WIDTH - 2 * MARGIN + _GUTTER) / columns
        return [platypus.Frame(MARGIN + n * width, MARGIN, width - _GUTTER, height, 0, 0, 0, 0) for n in range(columns)]

    height = HEIGHT - 2 * MARGIN
    top = platypus.Frame(MARGIN, HEIGHT - MARGIN - _TITLE_ROOM, WIDTH - 2 * MARGIN, _TITLE_ROOM)
    templates = [
        platypus.PageTemplate("first", [top, *frames(height - _TITLE_ROOM)], margins, autoNextPageTemplate="later"),
        platypus.PageTemplate("later", frames(height), margins),
    ]
    opening = [Heading("摘要" if font == CHINESE else "Abstract"), abstract] if abstract else []
    story = [_paragraph(title, font, 17, is_bold=True, alignment=1), NEXT_COLUMN]
    story += [flowable for part in (*opening, *parts) for flowable in _flowables(part, font)]
    file = io.BytesIO()
    options = {"pagesize": (WIDTH, HEIGHT), "pageTemplates": templates, "invariant": True, "encrypt": password}
    platypus.BaseDocTemplate(file, **options).build(story)
    return file.getvalue()


def drawn_pdf(*pages):
    """Each page is a function that draws on reportlab's canvas."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(WIDTH, HEIGHT), invariant=True)
    for draw in pages:
        canvas.setFont("Times-Roman", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def scanned_pdf():
    return drawn_pdf(lambda canvas: canvas.rect(MARGIN, MARGIN, 400, 600, fill=1))


def draw_stamp(canvas, id):
    canvas.saveState()
    canvas.rotate(90)
    canvas.setFont("Times-Roman", 20)
    canvas.drawString(230, -35, f"arXiv:{id}  [cs.LG]  9 Nov 2026")
    canvas.restoreState()


def filler(number, sentences=6):
    """A paragraph that says nothing, and another for each number."""

    def sentence(n):
        a, b, c, d = (_WORDS[(n * 7919 >> shift) % len(_WORDS)] for shift in (0, 3, 6, 9))
        return f"Each {a} holds the {b} of its {c} until some other {d} asks for it."

    return " ".join(sentence(number * sentences + n) for n in range(sentences))


def _paragraph(text, font, size, *, is_bold=False, **style):
    name = "Times-Bold" if is_bold and font == "Times-Roman" else font
    wrap = "CJK" if font == CHINESE else None
    style = ParagraphStyle("", fontName=name, fontSize=size, leading=1.2 * size, wordWrap=wrap, **style)
    return platypus.Paragraph(text, style)


def _flowables(part, font):
    if isinstance(part, str):
        return [_paragraph(part, font, 10, alignment=4, spaceAfter=6)]
    if isinstance(part, Heading):
        return [_paragraph(part.text, font, 12, is_bold=True, spaceBefore=10, spaceAfter=6)]
    if not isinstance(part, Table):
        return [part]
    style = [("FONT", (0, 0), (-1, -1), font, 9), ("ALIGN", (1, 0), (-1, -1), "CENTER")]
    style += [("VALIGN", (0, 0), (-1, -1), "MIDDLE"), *part.style]
    if part.is_ruled:
        style += [("LINEABOVE", (0, row), (-1, row), 0.5, "black") for row in (0, part.header_rows)]
        style += [("LINEBELOW", (0, -1), (-1, -1), 0.5, "black")]
    table = platypus.Table(part.rows, style=style, spaceBefore=8, spaceAfter=10)
    caption = [_paragraph(part.caption, font, 9, alignment=1, spaceBefore=8, spaceAfter=8)] if part.caption else []
    return [platypus.KeepTogether([*caption, table] if part.is_caption_above else [table, *caption])]
