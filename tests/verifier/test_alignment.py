"""A figure among like ones, and the arithmetic that follows from them. Every system and result here is invented."""

import pytest

from tests.verifier.checking import doubts, errors

LOOM = (
    "Tansy weaves 300 bolts a month. It rejects 8% of the wool bolts, and 3% of the linen bolts. "
    "A bolt takes 50 minutes, against 80 minutes for the hand loom. "
    "Tansy uses 30% less water than the hand loom. Thread waste is unchanged. "
    "Jams fell to 4%, down from 9%. Engineers believe that damp yarn is behind the jams. "
    "The goal for next spring is 70% uptime."
)
OVENS = "- 丹枫：合格率 95%，预热 12 分钟\n- 银杏：合格率 89%，预热 20 分钟\n换用新风道后，出炉要多等 40 秒。"
PRESS = "Rowan presses a sheet in 6 s. The licence is under legal review. We plan to extend the bed to 900 mm."
BATCHES = "With batches of 4, Rowan is 3.5× faster than Alder; with batches of 64 it is 1.5× faster."


@pytest.mark.parametrize(
    ("source", "kind", "claim", "true", "false"),
    [
        (LOOM, "wrong-subject", "Tansy discards {} of the wool bolts.", "8%", "3%"),
        (LOOM, "wrong-subject", "Tansy finishes a bolt in {} minutes.", "50", "80"),
        (LOOM, "baseline-mismatch", "Tansy uses 30% less water than {}.", "the old method", "a rapier machine"),
        (LOOM, "qualifier-dropped", "Damp yarn {} the jams.", "may cause", "causes"),
        (LOOM, "qualifier-dropped", "Uptime {} 70%.", "should reach", "is"),
        (OVENS, "wrong-subject", "丹枫的合格率是 {}。", "95%", "89%"),
        (OVENS, "wrong-subject", "银杏预热要 {} 分钟。", "20", "12"),
        (OVENS, "reversed", "换用新风道后，出炉要{}等 40 秒。", "多", "少"),
        (PRESS, "qualifier-dropped", "Rowan {}将台面延长到了 900 毫米。", "计划", ""),
    ],
    ids=lambda text: text[:40],
)
def test_a_claim_must_fit_its_own_figure(source, kind, claim, true, false):
    assert errors(source, claim.format(true)) == []
    assert kind in doubts(source, claim.format(false))


@pytest.mark.parametrize(
    ("source", "claim", "true", "false"),
    [
        ("Of 300 bolts, 8% are rejected.", "The mill scraps {} bolts.", "24", "28"),
        ("Of 300 bolts, 8% are rejected.", "{} pass inspection.", "92%", "90%"),
        ("The press prints 90 pages in 3 hours.", "That is {} pages per hour.", "30", "40"),
        ("The lease is $480 a year.", "It comes to {} a month.", "$40", "$48"),
        ("Of 300 bolts, 8% are rejected.", "The mill ships {} bolts.", "276", "267"),
        ("The mill has 14 looms. One costs $3,000.", "The looms were bought for {}.", "$42,000", "$30,000"),
        ("The pile went from 500 kg to 200 kg.", "废料被清掉 {}。", "60%", "70%"),
        ("Yield is 71%, up 4 points.", "Last year it stood at {}.", "67%", "65%"),
        ("A wash takes 45 minutes.", "A wash takes {} of an hour.", "three quarters", "a quarter"),
        ("20% of the bolts are dyed.", "One in {} bolts is dyed.", "five", "four"),
        ("故障减少了 35%。", "故障减少了{}。", "三成五", "三成"),
        ("It idles at 400 µA.", "待机电流为 0.4 {}。", "毫安", "微安"),
        ("The link carries 2,500 Mbit/s.", "The link carries 2.5 {}.", "Gbit/s", "Mbit/s"),
        ("| 厂 | 产量（万件） |\n|---|---|\n| 东厂 | 30 |", "东厂的产量是 {}件。", "30 万", "300 万"),
    ],
    ids=lambda text: text[:40],
)
def test_a_number_may_follow_from_the_given_ones(source, claim, true, false):
    assert errors(source, claim.format(true)) == []
    assert "number-unsupported" in errors(source, claim.format(false))


def test_the_month_of_may_is_no_guess():
    assert errors("The mill opened in May with a 40 kW drive.", "Its drive has 40 kW.") == []


def test_a_change_with_a_wrong_end_is_not_also_reversed():
    source = "Tansy moves the error from 0.21 to 0.26 compared with the hand loom."
    assert errors(source, "Tansy cuts the error from 0.21 to 0.16.") == ["number-unsupported"]
