"""Faults that change no digit, each beside a true claim in like words. Every system and result here is invented."""

import pytest

from tests.verifier.checking import doubts, errors

SORTER = (
    "Marlowe sorts parcels by camera. Its accuracy is 93.5% on boxes and 71.0% on envelopes. "
    "Marlowe handles a parcel in 400 ms and Tibbet in 900. "
    "It cuts energy by 22% and cost by 9% compared with belt sorting. "
    "It does not need barcodes. Night mode is enabled by default. "
    "We suspect glare causes the envelope errors. Cold storage sorting is planned for next year."
)
KILNS = (
    "三座窑的对比：赤松良品率 91%，白桦 84%，老窑 70%。"
    "换用新釉后，开裂率从 8% 降到 3%。赤松不支持夜间烧制。"
    "目标产量 5 万件。赤松升温比白桦快 2 倍。仿真显示能耗可降低 15%。"
)
PUMPS = (
    "| Pump | Efficiency | Price | Noise (dB) |\n|---|---|---|---|\n"
    "| Avon-S | 72% | $300 | 48.5 |\n| Avon-L | 81% | $900 | 61.5 |\n| Derwent | 54% | $150 | 55.5 |"
)
READER = (
    "Pennant reads old handwriting. Pennant scores 66.1 on LedgerSet, against 60.2 for Quoin and 41.0 for Serif. "
    "It does not support PDF input. The code is released, but the weights are not. "
    "Word errors fell from 14% to 9% after cleaning. Pennant is cheaper than Quoin."
)

PAIRS = [
    (SORTER, "wrong-subject", "On envelopes, accuracy reaches {}.", "71.0%", "93.5%"),
    (SORTER, "wrong-subject", "Tibbet needs {} for a parcel.", "0.9 s", "0.4 s"),
    (SORTER, "wrong-subject", "Marlowe 的成本比皮带分拣低 {}。", "9%", "22%"),
    (SORTER, "qualifier-dropped", "The envelope errors {} caused by glare.", "may be", "are"),
    (SORTER, "qualifier-dropped", "Marlowe {} cold storage sorting.", "will add", "offers"),
    (KILNS, "wrong-subject", "白桦的良品率是 {}。", "84%", "91%"),
    (KILNS, "baseline-mismatch", "赤松的良品率比白桦高 {} 个百分点。", "7", "21"),
    (KILNS, "baseline-mismatch", "赤松升温比{}快 2 倍。", "白桦", "老窑"),
    (KILNS, "reversed", "赤松{}夜间烧制。", "无法", "可以"),
    (KILNS, "qualifier-dropped", "产量{} 5 万件。", "计划达到", "已达"),
    (KILNS, "qualifier-dropped", "{}能耗降低 15%。", "仿真中", "新窑的"),
    (PUMPS, "baseline-mismatch", "Avon-L costs {} as much as Derwent.", "6×", "3×"),
    (READER, "wrong-subject", "Quoin 在 LedgerSet 上得分 {}。", "60.2", "66.1"),
]


@pytest.mark.parametrize(("source", "kind", "claim", "true", "false"), PAIRS, ids=[pair[2] for pair in PAIRS])
def test_the_false_wording_is_doubted_and_the_true_one_is_no_error(source, kind, claim, true, false):
    assert errors(source, claim.format(true)) == []
    assert kind in doubts(source, claim.format(false))


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        (SORTER, "Unlike Tibbet, Marlowe takes just 400 ms."),
        (SORTER, "Marlowe is better on boxes than on envelopes."),
        (SORTER, "Envelopes are harder: accuracy drops from 93.5% to 71.0%."),
        (SORTER, "Tibbet 每件比 Marlowe 多花 500 毫秒。"),
        (SORTER, "Besides saving energy, it lowers cost by 9%."),
        (KILNS, "与白桦相比，赤松的良品率更高，达到 91%。"),
        (KILNS, "老窑的良品率不如白桦。"),
        (KILNS, "赤松以 91% 的良品率领先白桦和老窑。"),
        (KILNS, "夜间烧制是赤松的短板。"),
        (PUMPS, "Derwent is cheaper but less efficient than Avon-S."),
        (PUMPS, "Avon-S is better than Derwent on noise."),
        (READER, "Serif trails Pennant, with 41.0 on LedgerSet."),
        (READER, "Pennant 的代码已开源，权重尚未公开。"),
        (READER, "Cleaning improved the word error rate."),
        (READER, "PDF input has to be converted first."),
        ("A restart takes 90 s.", "It is back in a minute and a half."),
    ],
    ids=lambda text: text[:40],
)
def test_a_true_claim_may_use_the_words_of_another_result(source, claim):
    assert errors(source, claim) == []


DRYER = (
    "Ashby 2.0 dries timber. Drying time fell from 40 h in 1.x to 16 h. Ashby overestimates moisture. "
    "Adding fans lowers the drying time. Ashby saves up to 300 kWh a week. "
    "On speech, its alarm detector is 3× faster than LRX."
)
CELL = "The gel conducts 3.4 mS/cm at -15 °C. Its leak rate is 2.5 × 10⁻⁴. It stores 210 Wh/kg."


@pytest.mark.parametrize(
    ("source", "kind", "claim", "true", "false"),
    [
        (CELL, "number-unsupported", "The gel conducts {}.", "0.0034 S/cm", "3.4 S/cm"),
        (CELL, "number-unsupported", "The gel conducts 3.4 mS/cm at {}.", "−15 °C", "15 °C"),
        (CELL, "number-unsupported", "The gel still works at {}.", "-15 degrees", "15 °C"),
        (CELL, "number-unsupported", "Its leak rate is {}.", r"$2.5\times10^{-4}$", "2.5 × 10⁻⁶"),
        (CELL, "number-unsupported", "能量密度为{}。", "每公斤 210 瓦时", " 210 Wh/L"),
        ("The delta is -12 ms.", "number-unsupported", "It takes {} less.", "12 ms", "12 s"),
        (DRYER, "qualifier-dropped", "Ashby saves {} kWh a week.", "at most 300", "300"),
        ("它的耗水比 LRX 少 55%。", "number-unsupported", "耗水{} LRX 的一半。", "不到", "正好是"),
        ("团队推测该涂层适用于海水环境。", "qualifier-dropped", "该涂层{}适用于海水环境。", "或许", ""),
    ],
)
def test_a_unit_a_sign_or_one_word_can_make_a_claim_false(source, kind, claim, true, false):
    assert errors(source, claim.format(true)) == []
    assert kind in doubts(source, claim.format(false))


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        (DRYER, "In Ashby 1.x drying takes 40 h."),
        (DRYER, "Ashby's alarm detector is 3× faster than the competing one."),
        ("Damp stacks increase kiln energy use. We built Ashby, which senses them.", "Ashby reduces kiln energy use."),
        ("潮湿会增加窑炉能耗。松风用传感器解决了这个问题。", "松风降低了窑炉能耗。"),
        ("Ashby outperforms Tibbet on oak.", "Tibbet trails Ashby on oak."),
        ("赤松在良品率上领先白桦。", "白桦在良品率上落后于赤松。"),
        ("Ashby removes the need for a second pass.", "Ashby 新增了单遍模式。"),
        ("Ashby changes the vents only.", "Ashby leaves the rest unchanged."),
    ],
)
def test_an_opposite_word_about_something_else_is_no_fault(source, claim):
    assert errors(source, claim) == []
