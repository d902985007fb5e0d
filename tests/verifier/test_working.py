"""A model's working, computed by code. The trial is invented."""

import pytest

from predigest.models.findings import Claim
from predigest.verifier.claims import check_claim

TRIAL = (
    "Pellavin gave a hazard ratio of 0.55. The three sites enrolled 120, 150 and 210 people. "
    "It cost $90 million over 4 years. A dose takes 200 ms to inject, and 40% felt it."
)


def ruling(text, *working):
    return check_claim(Claim(text=text, evidence=TRIAL, working=working, is_ours=True))


@pytest.mark.parametrize(
    ("text", "working"),
    [
        ("The risk was 45% lower.", "(1 - 0.55) * 100"),
        ("The risk was 45% lower.", "1 − 0.55"),
        ("The risk was 45% lower.", "45% = (1-0.55)×100"),
        ("A site enrolled 160 people on average.", "(120 + 150 + 210) / 3"),
        ("It cost $22.5 million a year.", "90 / 4"),
        ("It cost $22.5 million a year.", "90,000,000 / 4"),
        ("It cost about $1.9 million a month.", "90e6 / 4 / 12"),
        ("A hundred doses take 20,000 ms.", "200 * 100"),
        ("192 people felt it.", "0.4 * (120 + 150 + 210)"),
    ],
)
def test_a_figure_passes_with_its_working_and_not_without(text, working):
    assert ruling(text, working).errors == ()
    assert [found.kind for found in ruling(text).errors] == ["number-unsupported"]


@pytest.mark.parametrize(
    ("text", "working", "reason"),
    [
        ("The risk was 38% lower.", "(1 - 0.62) * 100", "working-unfounded"),
        ("It enrolled 500 people.", "120 + 150 + 210", "working-differs"),
        ("It cost $22.5 billion a year.", "90 / 4", "working-differs"),
        ("It enrolled 1,200 people at one site.", "120 * 10", "figure-differs"),
        ("A dose takes 200 s.", "200 * 1", "figure-differs"),
        ("A dose weighs 200 mg.", "200", "figure-differs"),
        ("It enrolled 112 people.", "100 + 12", "figure-differs"),
    ],
)
def test_no_working_overrules_a_failed_number(text, working, reason):
    assert [found.reason for found in ruling(text, working).errors] == [reason]


@pytest.mark.parametrize(
    "working",
    ["__import__('os').getpid()", "sum([120, 360])", "120 / 0", "120 ** 210 ** 210", "(" * 150, "True + 479", "", "\0"],
)
def test_anything_but_arithmetic_is_no_working(working):
    assert ruling("It enrolled 480 people.", working).verdict == "unsupported"


def test_only_the_sum_is_kept_of_what_the_model_wrote():
    (number,) = ruling("It enrolled 480 people.", "120+150+210  # and all were cured").numbers
    assert number.working == "120 + 150 + 210"
