import pytest

from predigest.papers.pdf import read_pdf
from tests.pdfs import Table, filler, paper_pdf

RATES = [["System", "Tokens/s", "Accuracy"], ["Fenrow 7B", "930", "71.5"], ["Quillback", "1,300", "70.2"]]


def rows(*tables, columns=1):
    paper = read_pdf(paper_pdf("Fenrow", filler(0), *tables, filler(1), columns=columns))
    assert {filler(0), filler(1)} <= {passage.text for passage in paper.passages}
    return [passage for passage in paper.passages if passage.header is not None]


def cells(*tables):
    return [row.text.split(" | ") for row in rows(*tables)]


@pytest.mark.parametrize("is_ruled", [True, False])
@pytest.mark.parametrize("is_caption_above", [True, False])
@pytest.mark.parametrize("columns", [1, 2])
def test_a_row_has_its_cells_its_header_and_its_caption(is_ruled, is_caption_above, columns):
    found = rows(Table(RATES, "Table 1: Rates.", is_caption_above, is_ruled=is_ruled), columns=columns)
    assert [row.text for row in found] == ["Fenrow 7B | 930 | 71.5", "Quillback | 1,300 | 70.2"]
    assert {(row.header, row.caption) for row in found} == {("System | Tokens/s | Accuracy", "Table 1: Rates.")}


@pytest.mark.parametrize("is_caption_above", [True, False])
def test_a_caption_between_two_tables_goes_to_its_own(is_caption_above):
    found = rows(*(Table(RATES, f"Table {n}: Rates.", is_caption_above) for n in (1, 2)))
    assert [row.caption[:7] for row in found] == ["Table 1", "Table 1", "Table 2", "Table 2"]


def test_an_empty_cell_keeps_its_place():
    table = [*RATES, ["Sedgewren", "", "69.0"], ["Pipitree", "410", ""]]
    assert cells(Table(table)) == table[1:]


@pytest.mark.parametrize("rule", [(), (("LINEBELOW", (1, 0), (3, 0), 0.5, "black"),)])
def test_a_header_of_two_levels_is_flattened_for_each_column(rule):
    table = [
        ["", "Retrieval", "", "", "Ranking", ""],
        ["System", "MAP", "MRR", "Recall", "MAP", "nDCG"],
        ["Fenrow", "1.1", "1.2", "1.3", "1.4", "1.5"],
        ["Quillback", "2.1", "2.2", "2.3", "2.4", "2.5"],
    ]
    spans = ("SPAN", (1, 0), (3, 0)), ("SPAN", (4, 0), (5, 0))
    header = "System | Retrieval MAP | Retrieval MRR | Retrieval Recall | Ranking MAP | Ranking nDCG"
    assert [row.header for row in rows(Table(table, header_rows=2, style=(*spans, *rule)))] == [header] * 2


def test_a_label_on_a_line_of_its_own_is_kept_with_its_rows():
    table = [RATES[0], ["Small", "", ""], *RATES[1:], ["Large", "", ""], ["Pipitree", "410", "75.0"]]
    assert [row[0] for row in cells(Table(table))] == ["Small: Fenrow 7B", "Small: Quillback", "Large: Pipitree"]


def test_a_label_beside_several_rows_is_kept_with_each():
    table = [["Size", "System", "Score"], ["Small", "Fenrow", "1.1"], ["", "Quillback", "1.2"]]
    table += [["Large", "Fenrow", "2.1"], ["", "Quillback", "2.2"]]
    found = cells(Table(table, style=(("SPAN", (0, 1), (0, 2)), ("SPAN", (0, 3), (0, 4)))))
    assert [row[::2] for row in found] == [["Small", "1.1"], ["Small", "1.2"], ["Large", "2.1"], ["Large", "2.2"]]


def test_a_mark_in_the_first_column_is_not_copied_down():
    table = [["Pool", "Draft", "Score"], ["x", "", "1.1"], ["", "x", "1.2"], ["x", "x", "1.3"]]
    assert cells(Table(table, "Table 1: Parts.")) == table[1:]


def test_a_cell_of_several_lines_stays_one():
    table = [["Set", "Holds", "Size\n(GB)"], ["Bird\nsongs", "calls from\nthe marsh", "12"], ["Sums", "additions", "3"]]
    found = rows(Table(table, style=(("GRID", (0, 0), (-1, -1), 0.5, "black"),)))
    assert [row.text for row in found] == ["Bird songs | calls from the marsh | 12", "Sums | additions | 3"]
    assert found[0].header == "Set | Holds | Size (GB)"


def test_columns_that_nearly_touch_are_told_apart():
    table = [
        ["System", "A", "B"],
        ["Fenrow with a pool", "11.1", "12.1"],
        ["Base", "21.1", "22.1"],
        ["Old", "31.1", "32.1"],
    ]
    padding = tuple((side, (0, 0), (-1, -1), 1.2) for side in ("LEFTPADDING", "RIGHTPADDING"))
    assert cells(Table(table, "Table 1: Tight.", style=padding)) == table[1:]


def test_the_second_part_of_a_table_has_its_own_header():
    found = rows(Table([*RATES, ["System", "Memory", "Cost"], ["Fenrow 7B", "12", "0.4"]]))
    assert [row.header for row in found] == ["System | Tokens/s | Accuracy"] * 2 + ["System | Memory | Cost"]
