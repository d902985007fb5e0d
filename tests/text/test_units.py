"""Units of any field, read from their symbols."""

import pytest

from predigest.text.prose import read_prose
from predigest.text.quantities.scanning import find_quantities


def only(text):
    [quantity] = find_quantities(f"It shows {text} in the end.")
    return quantity


@pytest.mark.parametrize(
    "unit", ["mS/cm", "mAh/g", "Wh/kg", "°C", "kPa", "ppm", "Ω·cm²", "mg/kg/day", "mSv", "V", "mA cm⁻²"]
)
def test_a_symbol_is_kept_as_written(unit):
    assert (only(f"2010 {unit}").unit, only(f"7.5 {unit}").values) == (unit, (7.5,))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("3.4 mS/cm", "0.0034 S/cm"),
        ("3.4 mS/cm", "0.34 S/m"),
        ("3.4 mS cm-1", "3.4 × 10⁻³ S cm⁻¹"),
        ("3.4 mS/cm", r"$3.4 \times 10^{-3}$ S\,cm$^{-1}$"),
        ("3.4e-3", "3.4 x 10^-3"),
        ("10⁵", "100,000"),
        ("2 MΩ", "2,000 kΩ"),
        ("0.4 GPa", "400 MPa"),
        ("6 mSv", "6,000 µSv"),
        ("8 CFU/mL", "8,000 CFU/L"),
        ("36 km/h", "10 m/s"),
        ("5 mA/cm2", "50 A/m²"),
        ("-15 °C", "零下 15 摄氏度"),
        ("–15℃", r"$-15^\circ$C"),
    ],
)
def test_prefixes_and_powers_convert(one, other):
    assert only(one).dimension == only(other).dimension
    assert only(one).base == pytest.approx(only(other).base)


def test_unlike_units_share_no_dimension():
    units = ["mS/cm", "mS", "ms", "mAh/g", "mAh", "Wh/kg", "Wh/L", "Wh", "°C", "°F", "K", "kPa", "ppm", "cm", "cm²"]
    assert len({only(f"5 {unit}").dimension for unit in units}) == len(units)


@pytest.mark.parametrize(
    "words", ["ML models", "A/B tests", "N-grams", "mAP", "mIoU", "vCPUs", "pm", "A100s", "K/V heads"]
)
def test_an_abbreviation_is_no_unit(words):
    assert only(f"30 {words}").unit is None


def test_a_level_has_the_rival_whose_level_follows_as_its_baseline():
    figures = read_prose("It keeps 88% capacity after 600 cycles, compared with 64% for bare foil.").figures
    assert [figure.baseline for figure in figures] == ["bare foil", None, None]
