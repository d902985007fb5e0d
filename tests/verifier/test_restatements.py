"""Claims that say a source over again in other terms. Every system and result here is invented."""

import pytest

from tests.verifier.checking import doubts, errors

PRESS = (
    "The Teasel press fills 900 jars an hour. It sealed 194 of 200 lids. A wash cycle takes 15 hours "
    "instead of the 21 needed by hand. Its brine holds 340 mg/L of iron. The lease is $480 a year."
)
ORCHARD = "果园占地 300 公顷，坐果率达到 86.7%。新品种的产量是老品种的 3.4 倍。观察持续了 8 周。"
KILN = "Alder kilns crack 4% of tiles and 9% of pots. Sumac kilns crack 6% and 7% respectively."
GAINS = "Relative to belt drive, Yarrow's noise falls by 35%; relative to chain drive, by 12%."
FOIL = "The Burdock mortar set in 40 minutes, compared with 95 minutes for lime putty."
ABLATION = "Tansy finds 83% of cracks. Without the side lamp, it finds 59%."
PLAN = "Sedge sorts letters by postcode. A Cyrillic reader is planned for autumn. The patent is pending."


@pytest.mark.parametrize(
    ("source", "kind", "claim", "true", "false"),
    [
        (PRESS, "number-unsupported", "Teasel 每分钟灌装 {} 罐。", "15", "25"),
        (PRESS, "number-unsupported", "Teasel left {} lids unsealed.", "6", "8"),
        (PRESS, "number-unsupported", "A wash cycle is {} hours shorter than by hand.", "6", "9"),
        (PRESS, "number-unsupported", "Each litre of brine holds {} g of iron.", "0.34", "3.4"),
        (ORCHARD, "number-unsupported", "果园占地 {} 平方公里。", "3", "30"),
        (ORCHARD, "number-unsupported", "坐果的花{} 87%。", "约占", "占"),
        (ORCHARD, "number-unsupported", "新品种的产量超过老品种的{}倍。", "三", "四"),
        (ORCHARD, "number-unsupported", "观察持续了{}个月。", "两", "三"),
        ("A pulse lasts 200 ms.", "number-unsupported", "A pulse lasts a {} of a second.", "fifth", "third"),
    ],
)
def test_a_restatement_passes_and_a_slip_in_it_does_not(source, kind, claim, true, false):
    assert errors(source, claim.format(true)) == []
    assert kind in doubts(source, claim.format(false))


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("Sedge does not print address labels.", "Address labels are shredded by Sedge."),
        ("Of 90 seams, 12 split. Alder mends the seams that split.", "Alder skips the seams that did not split."),
        ("装了护栏的弯道事故率为 2%，未装护栏的弯道为 5%。", "装护栏的弯道事故率低 3 个百分点。"),
        ("With the new gate, ferries wait 6 minutes longer.", "Under the old gate, ferries waited 6 minutes less."),
        ("改造后，炉温从 900 °C 降到 850 °C。", "改造前的炉温更高。"),
        ("Tansy costs 30% less than hand checks.", "Tansy costs 30% less than paying people to look."),
        ("We expect Tansy to work at 9 km, but have not tried.", "Tansy has not been tried at 9 km."),
        (ABLATION, "Tansy finds 83% of cracks without slowing the line."),
        (PLAN, "A Cyrillic reader for Sedge has been announced."),
    ],
)
def test_a_statement_from_the_other_side_is_no_error(source, claim):
    assert errors(source, claim) == []
