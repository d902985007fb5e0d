import pytest

from predigest.models.errors import SourceError
from predigest.papers.html import read_html
from tests.paper_pages import NO_HTML, Block, caption_of, cite, figure, footnote, math, page, section, table, tabular


def texts(*parts):
    return [passage.text for passage in read_html(page(section("1 Method", *parts))).passages[1:]]


def rows(*parts):
    passages = read_html(page(section("2 Results", *parts))).passages
    return [(passage.header, passage.text) for passage in passages if passage.header is not None]


def test_a_page_gives_its_paper_and_nothing_around_it():
    paper = read_html(page(section("1 Method", "We wade.", section("1.1 Depth", "Not far.")), version=3))
    assert (paper.title, paper.arxiv_id, paper.version) == ("Heron: An Invented Paper", "2611.90001", 3)
    assert paper.abstract == "We present Heron."
    assert [(passage.section, passage.text) for passage in paper.passages] == [
        ("Abstract", "We present Heron."),
        ("1 Method", "We wade."),
        ("1.1 Depth", "Not far."),
    ]


def test_text_before_the_first_section_is_no_part_of_the_abstract_and_a_table_of_authors_is_dropped():
    paper = read_html(page(tabular(["Ada Quill", "Bo Reed"], ["Fen", "Marsh"]), "Birds wade.", section("1 Method")))
    assert [(passage.section, passage.text) for passage in paper.passages[1:]] == [(None, "Birds wade.")]


@pytest.mark.parametrize(
    ("mathml", "text"),
    [
        ("<mn>2.4</mn><mo>×</mo>", "2.4×"),
        ("<msup><mn>10</mn><mrow><mo>−</mo><mn>4</mn></mrow></msup>", "10^-4"),
        ("<msub><mn>85.3</mn><mrow><mo>±</mo><mn>0.2</mn></mrow></msub>", "85.3±0.2"),
        ("<msub><mn>85.3</mn><mn>0.2</mn></msub>", "85.3_0.2"),
        ("<msub><mn>85.3</mn><mrow><mo>+</mo><mn>2</mn></mrow></msub>", "85.3 +2"),
        ("<mo>∼</mo><mn>𝟓</mn><mo>\u2062</mo><mo>%</mo>", "~5%"),
        ("<msub><mi>𝐅</mi><mn>1</mn></msub>", "F1"),
        ("<mfrac><mn>1</mn><mrow><mi>n</mi><mo>+</mo><mn>1</mn></mrow></mfrac>", "1/(n+1)"),
        ("<msup><mn>30</mn><mo>∘</mo></msup>", "30°"),
        ("", "3×"),
    ],
)
def test_inline_math_is_said_once_as_people_type_it(mathml, text):
    formula = math(mathml, r"3\times")
    assert texts(f"It is {formula} here.") == [f"It is {text} here."]


def test_equations_and_conversion_errors_are_left_out():
    equation = Block(
        f'<table class="ltx_equation ltx_eqn_table"><tr><td>{math("<mn>9</mn>")}</td><td>(1)</td></tr></table>'
    )
    assert texts('<span class="ltx_ERROR">\\wade</span>The loss is', equation) == ["The loss is"]


def test_a_citation_stays_only_where_it_is_part_of_the_sentence():
    text = f"Egret {cite('[3, 4]')} is slow {cite('(Reed, 2025)')}. We beat {cite('Reed et al. (2025)')}."
    assert texts(text) == ["Egret is slow. We beat Reed et al. (2025)."]
    assert rows(table("Table 1", ["System", "ms"], [cite("[3]"), "4"])) == [("System | ms", "[3] | 4")]


def test_a_footnote_follows_its_paragraph_and_its_mark_joins_no_figure():
    assert texts(f"It takes 12{footnote('On one core.')} ms.") == ["It takes 12 ms.", "On one core."]
    assert texts(tabular(["System", "ms"], ["Heron", f"12{footnote('Cold.')}"])) == ["Heron | 12", "Cold."]


def test_a_heading_that_opens_a_paragraph_keeps_the_numbered_section():
    run_in = Block('<h5 class="ltx_title ltx_title_paragraph">Data</h5>')
    last = read_html(page(section("3 Setup", run_in, "We use Fen."))).passages[-1]
    assert (last.section, last.text) == ("3 Setup", "Data. We use Fen.")


def test_headers_of_several_levels_are_flattened_for_each_column():
    head = [[("System", 1, 2), ("Fen", 2, 1), ("Marsh", 2, 1)], ["1k", "8k", "1k", "8k"]]
    body = [[("Heron", 1, 2), "1", "2", "3", "4"], ["5", "6", ("n/a", 2, 1)]]
    header = "System | Fen 1k | Fen 8k | Marsh 1k | Marsh 8k"
    assert rows(tabular(*head, *body, rules=[2])) == [
        (header, "Heron | 1 | 2 | 3 | 4"),
        (header, "Heron | 5 | 6 | n/a | n/a"),
    ]


@pytest.mark.parametrize("corner", [("", "System"), ("System", "")])
def test_a_second_level_of_numbers_is_header_too(corner):
    found = rows(tabular([corner[0], ("Batch", 2, 1)], [corner[1], "1", "8"], ["Heron", "4", "5"], rules=[0, 2]))
    assert found == [("System | Batch 1 | Batch 8", "Heron | 4 | 5")]


def test_a_table_that_opens_with_results_has_no_header():
    assert rows(tabular(["Layers", "12"], ["Heads", "8"], rules=[0])) == [("", "Layers | 12"), ("", "Heads | 8")]


def test_a_group_label_stays_with_its_rows_until_the_next_rule():
    lines = [["System", "ms", "GB"], [("Small", 3, 1)], ["Egret", "9", "2"], ["", "8", "3"], ["Heron", "3", "1"]]
    found = [text for _, text in rows(tabular(*lines, rules=[0, 1, 2, 4]))]
    assert found == ["Small: Egret | 9 | 2", "Small: Egret | 8 | 3", "Heron | 3 | 1"]


def test_a_second_header_governs_the_rows_below_it():
    lines = [["System", "Fen", "Bog"], ["Heron", "1", "2"], ["System", "Marsh", "Moor"], ["Heron", "3", "4"]]
    assert rows(tabular(*lines)) == [
        ("System | Fen | Bog", "Heron | 1 | 2"),
        ("System | Marsh | Moor", "Heron | 3 | 4"),
    ]


def test_a_row_of_failures_is_no_header():
    lines = [["System", "Fen", "Bog"], ["Stork", "1", "2"], ["Egret", "OOM", "OOM"], ["Heron", "3", "4"]]
    assert [header for header, _ in rows(tabular(*lines))] == ["System | Fen | Bog"] * 3


def test_a_small_table_in_a_cell_is_that_cells_text_and_a_bar_ends_no_cell():
    found = rows(tabular(["|V|", "", tabular(["Peak"], ["memory"])], ["8", "", "2"]))
    assert found == [("∣V∣ | Peak memory", "8 | 2")]


@pytest.mark.parametrize("order", [1, -1])
def test_each_table_of_a_figure_has_its_own_caption(order):
    pairs = [
        (caption_of(f"Table {n}: Run {n}."), tabular(["System", "ms"], ["Heron", str(n)]))[::order] for n in (1, 2)
    ]
    passages = read_html(page(section("2 Results", figure(*pairs[0], *pairs[1])))).passages
    assert [(row.text, row.caption) for row in passages if row.header] == [
        ("Heron | 1", "Table 1: Run 1."),
        ("Heron | 2", "Table 2: Run 2."),
    ]


def test_captions_side_by_side_pair_up_with_the_tables_below_them():
    captions = [figure(caption_of(f"Table {n}.")) for n in (1, 2)]
    tables = [tabular(["System", "ms"], ["Heron", n]) for n in "12"]
    passages = read_html(page(section("2 Results", figure(*captions, *tables)))).passages
    assert [row.caption for row in passages if row.header] == ["Table 1.", "Table 2."]


def test_a_header_broken_over_two_lines_ends_at_the_rule():
    found = rows(tabular(["System", "Fen", "Bog"], ["", "5-shot", "0-shot"], ["Heron", "4", "5"], rules=[0, 2]))
    assert found == [("System | Fen 5-shot | Bog 0-shot", "Heron | 4 | 5")]


def test_a_list_entry_loses_its_bullet_but_not_its_term():
    entry = '<li class="ltx_item"><span class="ltx_tag ltx_tag_item">{}</span><p class="ltx_p">It wades.</p></li>'
    assert texts(Block(entry.format("1.") + entry.format("Heron"))) == ["It wades.", "Heron", "It wades."]


def test_a_subtable_has_both_captions():
    inner = table("(a) Cold.", ["System", "ms"], ["Heron", "4"])
    passages = read_html(page(section("2 Results", figure(inner, caption_of("Table 1: Speed."))))).passages
    assert [row.caption for row in passages if row.header] == ["Table 1: Speed. (a) Cold."]


def test_any_other_article_is_read_by_its_tags():
    paper = read_html("""<?xml version="1.0" encoding="iso-8859-1"?><title>Fen Press</title><nav>Home</nav><main>
        <h1>Héron</h1><h2>Abstract</h2><p>We wade.<h2>Results</h2><div>Up 10<sup>3</sup><sup><a href="#r">7</a></sup>
        times.<ul><li>In<br>mud</ul></div><table><caption>Speed</caption><tr><th>Bird<th>2025<tr><td>Heron<td>4</table>
        <h2>5. References</h2><ol><li>Reed, B. arXiv:2601.90009</ol><h2>Appendix</h2><p>More.</main>""")
    assert (paper.title, paper.abstract, paper.arxiv_id) == ("Héron", "We wade.", None)
    assert [p.text for p in paper.passages[1:]] == ["Up 10^3 times.", "In mud", "Speed", "Heron | 4", "More."]
    assert (paper.passages[4].header, paper.passages[4].caption) == ("Bird | 2025", "Speed")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no text"),
        ("<!-- nothing -->", "no text"),
        ("<script>load()</script>", "no text"),
        (NO_HTML, "no HTML"),
        ("<div>" * 1500 + "deep", "too deeply"),
        (f"<table><tr><th>{'wide ' * 9000}<th>b{'<tr><td>a<td>1' * 900}", "far more text"),
    ],
    ids=range(6),
)
def test_a_page_with_no_paper_is_refused_with_the_cause(text, cause):
    with pytest.raises(SourceError, match=cause):
        read_html(text)


def test_absurd_spans_are_bounded():
    (row,) = read_html("<table><tr><th>a<th colspan=999>b<tr><td rowspan=x>c<td colspan=-1>1</table>").passages
    assert row.text.startswith("c | 1")
    assert row.header.count("|") == row.text.count("|") < 100


def test_control_characters_are_dropped_wherever_they_stand():
    text = f"a&#1; {cite('[1]')}.&#1;<br>&#xffff;b<sup>&#2;2</sup>{math('<mi>&#xffff;x</mi>')}"
    assert texts(text) == ["a. b^2x"]
