import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from predigest.text.quantities.folding import fold
from predigest.text.quantities.scanning import find_quantities, scan

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789.%")}


def values(text):
    return [value for quantity in find_quantities(text) for value in quantity.values]


def only(text):
    (quantity,) = find_quantities(text)
    return quantity


def in_chinese(number):
    if number < 10:
        return "零一二三四五六七八九"[number]
    size, scale = next(
        pair for pair in zip((10**8, 10**4, 1000, 100, 10), "亿万千百十", strict=True) if number >= pair[0]
    )
    head, rest = divmod(number, size)
    return in_chinese(head) + scale + ("零" * (rest < size // 10) + in_chinese(rest) if rest else "")


def in_english(number):
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    small = f"{small} seventeen eighteen nineteen".split()
    if number < 20:
        return small[number]
    if number < 100:
        tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"][number // 10 - 2]
        return tens + (f"-{small[number % 10]}" if number % 10 else "")
    size, scale = next(p for p in ((10**6, "million"), (1000, "thousand"), (100, "hundred")) if number >= p[0])
    head, rest = divmod(number, size)
    return f"{in_english(head)} {scale}" + (f" {in_english(rest)}" if rest else "")


@seeded
@given(st.integers(2, 10**12))
def test_a_chinese_numeral_reads_as_its_number(number):
    assert values(f"共有{in_chinese(number)}个样本") == [number]


@seeded
@given(st.integers(2, 10**9 - 1))
def test_english_words_read_as_their_number(number):
    assert values(f"It holds {in_english(number)} samples.") == [number]


@seeded
@given(st.integers(0, 10**9), st.integers(0, 3), st.sampled_from(["", ","]), st.booleans())
def test_separators_and_width_do_not_change_a_value(digits, places, separator, wide):
    number = digits / 10**places
    written = f"{number:{separator}.{places}f}%"
    quantity = only(f"占比 {written.translate(FULL_WIDTH) if wide else written}。")
    assert (quantity.values, quantity.unit) == ((number,), "%")


@seeded
@given(
    st.integers(1, 99_999),
    st.sampled_from(
        [("ms", "s", 1000), ("MB", "GB", 1000), ("秒", "分钟", 60), ("minutes", "小时", 60), ("W", "kW", 1000)]
    ),
)
def test_one_amount_in_two_units_has_one_base_value(number, units):
    small, large, ratio = units
    a, b = only(f"用了 {number * ratio:,} {small}"), only(f"用了 {number:,} {large}")
    assert (a.dimension, a.base) == (b.dimension, b.base)


PIECES = [
    *"0123456789.,-–~%×$/ ()万亿十一两点分之半倍月年x",
    "ms",
    "H",
    "v",
    "to",
    "half",
    "a ",
    "million",
    "\\times",
    "e",
    "^",
]


@settings(seeded, max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_no_digit_escapes_and_spans_are_the_texts_own(text):
    quantities, labels = scan(text)
    covered = [place for found in (*quantities, *labels) for place in range(found.start, found.end)]
    assert len(covered) == len(set(covered))
    assert {place for place, character in enumerate(text) if character.isdigit()} <= set(covered)
    assert all(quantity.text == text[quantity.start : quantity.end] for quantity in quantities)


@seeded
@given(st.text(max_size=60))
def test_folding_keeps_every_offset(text):
    assert len(fold(text)) == len(text)


@pytest.mark.parametrize(
    ("text", "expected", "unit"),
    [
        ("8.3 亿条", (8.3e8,), None),
        ("三万六", (36_000,), None),
        ("1.5B parameters", (1.5e9,), None),
        (r"is 3.4$\times$ faster", (3.4,), "×"),
        (r"by $\mathbf{17.5}\%$", (17.5,), "%"),
        (r"1{,}300 ms", (1300,), "ms"),
        (r"$4 \times 10^{-3}$", (0.004,), None),
        ("10<sup>4</sup> steps", (10_000,), None),
        ("10⁴ steps", (10_000,), None),
        ("~~90%~~ 19%", (19,), "%"),
        ("a sixfold gain", (6,), "×"),
        ("高出 4 个百分点", (4,), "pp"),
        ("省下七成", (70,), "%"),
        ("百分之十二点五", (12.5,), "%"),
        ("显存减半", (50,), "%"),
        ("it doubles throughput", (2,), "×"),
        ("an order of magnitude faster", (10,), "×"),
        ("两个半小时", (2.5,), "h"),
        ("1.4x-2.2x", (1.4, 2.2), "×"),
        ("between 3 and 5 million", (3e6, 5e6), None),
        ("7.1 ± 0.3 ms", (7.1, 0.3), "ms"),
        ("730 tokens per second", (730,), "tokens/s"),
        ("$0.40 a run", (0.4,), "USD"),
        ("16×A100", (16,), None),
        ("2000 QPS", (2000,), "/s"),
    ],
)
def test_a_spelling_gives_its_values_as_written(text, expected, unit):
    quantity = only(text)
    assert (quantity.values, quantity.unit) == (expected, unit)


@pytest.mark.parametrize(
    "text",
    [
        "Heron-2-9B on an RTX 6000 with CUDA 12.1, v0.4.1, in FP8",
        "see §3.2, Table 4 and #812",
        "on 2031-02-17, in March 2030, 4 月 9 日",
        "arXiv:2403.01234 at https://example.org/a/17",
        "(1) zero-shot 3D models, one of a third kind",
        "进一步统一了一种十分零散的第三方接口",
        "double buffering in half-precision",
    ],
)
def test_names_versions_dates_and_figures_of_speech_are_not_quantities(text):
    assert find_quantities(text) == []


@pytest.mark.parametrize(
    ("text", "directions"),
    [
        ("cuts the time to first token by up to 35%", ["down"]),
        ("a 12% latency reduction", ["down"]),
        ("比原来高 8%", ["up"]),
        ("speeds decoding up, with gains of 2× and 3×", ["better", "better"]),
        ("raises accuracy from 60% to 72%", [None, None]),
        ("命中率从 60% 提升到 72%", [None, None]),
        ("a hit rate higher than 80%", [None]),
        ("命中率高于 80%", [None]),
        ("keeps 97% accuracy while reducing cost", [None]),
    ],
)
def test_the_size_of_a_change_is_told_from_a_level(text, directions):
    found = find_quantities(text)
    assert [quantity.direction for quantity in found] == directions
    assert [quantity.relative for quantity in found] == [direction is not None for direction in directions]


def test_the_ends_of_a_change_share_their_unit_but_are_no_range():
    assert [(q.values, q.unit) for q in find_quantities("from 40 to 55 ms")] == [((40,), "ms"), ((55,), "ms")]
