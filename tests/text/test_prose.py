"""The systems here are invented."""

import pytest

from predigest.text.prose import read_prose


@pytest.mark.parametrize(
    ("text", "subject", "metric", "baseline"),
    [
        ("Oriolet lowers tail latency by 47% compared with Harlow.", "Oriolet", "tail latency", "Harlow"),
        ("Oriolet gives 3× higher goodput than Harlow on long prompts.", "Oriolet", "goodput", "Harlow"),
        ("与 Harlow 相比，Oriolet 将显存占用降低 30%。", "Oriolet", "显存占用", "Harlow"),
        ("Oriolet 的吞吐是 Harlow 的 2 倍。", "Oriolet", None, "Harlow"),
        ("Oriolet is 2× faster over 12 workloads.", "Oriolet", None, None),
    ],
)
def test_a_gain_is_tied_to_its_subject_metric_and_comparator(text, subject, metric, baseline):
    figure = read_prose(text).figures[0]
    assert (figure.subject, figure.metric, figure.baseline) == (subject, metric, baseline)


def test_a_rivals_number_is_the_rivals():
    figures = read_prose("Oriolet answers in 9 ms, against 30 ms for Harlow.").figures
    assert [figure.subject for figure in figures] == ["Oriolet", "Harlow"]


def test_a_cell_has_its_row_its_column_and_its_headings_unit():
    figure = read_prose("| System | Hits | Latency (ms) |\n|---|---|---|\n| 蒲苇 | 7% | 96 |").figures[1]
    assert (figure.subject, figure.metric, figure.quantity.base) == ("蒲苇", "Latency (ms)", (0.096,))


def test_conditions_and_rounding_marks_are_recognised():
    condition, result = read_prose("At batch size 16, it takes about 40 ms.").figures
    assert (condition.is_condition, condition.bound) == (True, None)
    assert (result.is_condition, result.bound) == (False, "about")
