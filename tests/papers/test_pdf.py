import threading

import pytest
from reportlab.graphics.shapes import Drawing, PolyLine, String
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from predigest.models.errors import SourceError
from predigest.papers.pdf import read_pdf
from tests.pdfs import (
    CHINESE,
    NEXT_COLUMN,
    NEXT_PAGE,
    Heading,
    Table,
    draw_stamp,
    drawn_pdf,
    filler,
    paper_pdf,
    scanned_pdf,
)

TITLE = "Fenrow: A Pooled Cache for Long and Winding Contexts of All Kinds and Sizes"
ABSTRACT = "We pool the cache, as arXiv:2605.90417 did not. It gives 3.1× the throughput."
LINES = [f"line {word} of this column tells how the pool keeps its" for word in "abcdefgh"]


def read(*parts, **options):
    return read_pdf(paper_pdf(TITLE, *parts, **options))


def texts(paper):
    return [passage.text for passage in paper.passages]


def write(canvas, lines, x=60, y=700):
    for n, line in enumerate(lines):
        canvas.drawString(x, y - 12 * n, line)


def test_a_paper_gives_its_title_abstract_and_the_id_of_its_stamp():
    paper = read(Heading("1 Introduction"), filler(0), abstract=ABSTRACT, stamp="2611.90001v2", columns=2)
    assert (paper.title, paper.abstract, paper.arxiv_id, paper.version) == (TITLE, ABSTRACT, "2611.90001", 2)
    assert texts(paper) == [ABSTRACT, filler(0)]


def test_an_id_in_the_text_is_not_the_papers_own():
    assert read(abstract=ABSTRACT).arxiv_id is None


def test_an_abstract_may_have_a_label_or_in_a_paper_nothing_at_all():
    assert read(f"<b>Abstract</b>—{ABSTRACT}", filler(0)).abstract == ABSTRACT
    assert read("Odo Brandt", filler(0), filler(1), stamp="2611.90001v1").abstract == filler(0)
    assert read(filler(0), "Figure 1: A pool.", Heading("References"), "Odo Brandt. 2026.").abstract == filler(0)
    assert read(filler(0), "Figure 1: A pool.", "Figure 2: Another.", filler(1)).abstract == ""


@pytest.mark.parametrize("columns", [1, 2])
def test_the_text_comes_whole_and_in_order_without_running_heads_and_page_numbers(columns):
    written = [filler(n, 11) for n in range(30)]
    paper = read(*written, columns=columns, running_head="Under review as a conference paper")
    assert " ".join(texts(paper)) == " ".join(written)
    pages = [passage.page for passage in paper.passages]
    assert pages == sorted(pages)
    assert len(written) <= len(pages) < len(written) + pages[-1]
    assert all(text.endswith("asks for it.") for text in texts(paper))


def test_a_passage_has_the_nearest_heading_with_its_number():
    parts = Heading("1 Method"), filler(0), Heading("2 Results"), NEXT_PAGE, Heading("2.1 Ablations"), filler(1)
    assert [(p.section, p.page) for p in read(*parts).passages] == [("1 Method", 1), ("2.1 Ablations", 2)]


def test_a_heading_in_plain_type_is_known_by_its_bookmark():
    def page(canvas):
        canvas.bookmarkPage("here")
        canvas.addOutlineEntry("Pooling", "here")
        canvas.drawString(60, 730, "3.2 Pooling")
        write(canvas, LINES)

    assert [passage.section for passage in read_pdf(drawn_pdf(page)).passages] == ["3.2 Pooling"]


def test_a_sentence_goes_on_in_the_next_column_past_a_table():
    table = Table([["System", "Rate"], ["Fenrow", "930"], ["Quillback", "300"]], "Table 1: Rates.")
    paper = read(f"{filler(0)} Fenrow is 3.1× as fast", NEXT_COLUMN, table, f"as Quillback. {filler(1)}", columns=2)
    assert texts(paper)[0] == f"{filler(0)} Fenrow is 3.1× as fast as Quillback. {filler(1)}"


def test_columns_that_are_drawn_line_by_line_are_read_one_after_the_other():
    def page(canvas):
        for n, line in enumerate(LINES):
            canvas.drawString(60, 700 - 12 * n, f"left {line}")
            canvas.drawString(320, 700 - 12 * n, f"right {line}")

    wanted = " ".join(f"{side} {line}" for side in ("left", "right") for line in LINES)
    assert " ".join(texts(read_pdf(drawn_pdf(page)))) == wanted


def test_a_page_that_lies_on_its_side_is_read():
    def page(canvas):
        canvas.rotate(90)
        write(canvas, LINES, y=-100)

    assert texts(read_pdf(drawn_pdf(page))) == [" ".join(LINES)]


def test_line_numbers_are_left_out():
    def page(canvas):
        for n, line in enumerate(LINES):
            canvas.drawString(30, 700 - 12 * n, str(101 + n))
            canvas.drawString(60, 700 - 12 * n, line)

    assert texts(read_pdf(drawn_pdf(page))) == [" ".join(LINES)]


def test_a_table_of_contents_is_left_out():
    contents = [f"2.{n} Pooling {'. ' * 30}{n + 3}" for n in range(4)]
    assert texts(read(*contents, filler(0))) == [filler(0)]


def test_a_figure_in_a_heading_is_not_lost():
    assert texts(read(Heading("Pooling saves 40% of memory"), filler(0))) == ["Pooling saves 40% of memory", filler(0)]


def test_a_broken_word_keeps_only_a_hyphen_of_its_own():
    lines = ["A low-rank pool gives every engine more through-", "put than the other kinds of pool, which are low-"]
    lines += ["rank too, and which we have run on the big GPT-", "4 alone."]
    (text,) = texts(read_pdf(drawn_pdf(lambda canvas: write(canvas, lines))))
    assert all(word in text for word in ("more throughput than", "are low-rank too", "GPT-4 alone"))


def test_ligatures_are_unfolded():
    registerFont(TTFont("Vera", "Vera.ttf"))
    assert texts(read("An ef\ufb01cient \ufb01lter.", filler(0), font="Vera"))[:1] == ["An efficient filter."]


def test_raised_and_lowered_numbers_lengthen_no_other():
    paper = read(
        "It reads 10<super>6</super> tokens at 3.5<super>2</super> and scores 84.2<sub>0.3</sub> on F<sub>1</sub>."
    )
    assert texts(paper) == ["It reads 10^6 tokens at 3.5^2 and scores 84.2_0.3 on F1."]


def test_a_footnote_is_a_passage_and_its_mark_is_left_out():
    note = '<font size="8"><super size="6" rise="3">2</super>Measured on 4 machines of the same kind.</font>'
    paper = read(f'{filler(0)} It gains 3.5<super size="7" rise="4">2</super> points.', note)
    assert texts(paper) == [f"{filler(0)} It gains 3.5 points.", "2 Measured on 4 machines of the same kind."]


def test_references_are_left_out_but_not_the_appendix_after_them():
    references = Heading("References"), "[1] Odo Brandt. Quillback, at 2.1× the speed. 2026."
    paper = read(Heading("1 Method"), filler(0), *references, Heading("A Settings"), "The batch size is 64.")
    assert texts(paper) == [filler(0), "The batch size is 64."]


def test_a_displayed_formula_is_left_out_but_not_a_last_line_of_signs():
    def page(canvas):
        write(canvas, [*LINES[:-1], f"{LINES[-1]}:"])
        canvas.drawString(140, 590, "y = 2 + 17 x")
        canvas.drawString(260, 590, "(1)")
        canvas.drawString(60, 560, "k = 48")

    assert texts(read_pdf(drawn_pdf(page))) == [" ".join(LINES) + ":", "k = 48"]


def test_a_plots_labels_are_left_out_but_not_its_caption():
    labels = [
        String(x, y, text, fontSize=7) for x, y, text in ((12, 80, "77.5"), (90, 3, "Batch size"), (99, 60, "Ours"))
    ]
    plot = Drawing(200, 100, PolyLine([30, 95, 30, 15, 190, 15]), PolyLine([30, 20, 90, 70, 190, 90]), *labels)
    caption = "Figure 1: Throughput rises by 40% with the batch."
    assert texts(read(filler(0), plot, caption, filler(1))) == [filler(0), caption, filler(1)]


def test_chinese_is_read_without_blanks_at_the_line_ends():
    said = "本文提出一种合并缓存的方法，吞吐量达到基线的3.1倍，而准确率几乎不变。" * 5
    table = Table([["系统", "吞吐量"], ["本文方法", "930"], ["基线", "300"]], "表1 吞吐量对比")
    parts = Heading("1 引言"), said, table, Heading("参考文献"), "[1] 某人. 缓存研究. 2026."
    paper = read_pdf(paper_pdf("合并缓存的方法", *parts, abstract=said[:36], columns=2, font=CHINESE))
    assert (paper.title, paper.abstract) == ("合并缓存的方法", said[:36])
    assert (paper.passages[1].section, paper.passages[1].text) == ("1 引言", said)
    last = paper.passages[-1]
    assert (last.caption, last.header, last.text) == ("表1 吞吐量对比", "系统 | 吞吐量", "基线 | 300")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (scanned_pdf, "no text.*OCR"),
        (lambda: drawn_pdf(lambda canvas: draw_stamp(canvas, "2611.90001v1") or canvas.rect(9, 9, 99, 99)), "no text"),
        (lambda: paper_pdf(TITLE, filler(0), password="secret"), "encrypted.*password"),
        (lambda: paper_pdf(TITLE, filler(0))[:700], "damaged.*again"),
        (lambda: b"", "damaged"),
        (lambda: b"<html>Not found</html>", "not a PDF"),
        (lambda: bytes((50 << 20) + 1), "limit of 50 MB"),
        (lambda: drawn_pdf(*[lambda canvas: None] * 501), "501 pages.*limit of 500"),
    ],
)
def test_a_pdf_that_cannot_be_read_gets_one_line_with_the_cause(make, cause):
    with pytest.raises(SourceError, match=rf"\A.*{cause}.*\Z"):
        read_pdf(make())


def test_several_threads_may_read_at_once():
    data, found = paper_pdf(TITLE, *map(filler, range(20)), columns=2), []
    threads = [threading.Thread(target=lambda: found.append(read_pdf(data))) for _ in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [read_pdf(data)] * 6
