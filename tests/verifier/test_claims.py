"""Every system and result here is invented."""

import pytest

from predigest.models.findings import Claim
from predigest.verifier.arithmetic import self_contradictions
from predigest.verifier.claims import check_claim, numbers_in

CITED = "Oriolet is up to 2.6× faster than Harlow and answers in 200 ms."
ITEM = (
    "Oriolet v0.4 (arXiv:2403.01234, March 2024)\n\n"
    f"We run Heron-9B on an H100 at batch size 48. {CITED} It does not need retraining. Recall is 88%. "
    "Code is at https://example.org/lab/oriolet."
)


def check(text, evidence=CITED, context=ITEM, language="en", **fields):
    return check_claim(Claim(text=text, evidence=evidence, context=context, **fields), language)


def kinds(text, *source, **fields):
    return [found.kind for found in check(text, *source, **fields).findings]


@pytest.mark.parametrize(
    "text", [CITED, "It does  not need **retraining**", "It does not need retraining. Recall is 88%."]
)
def test_whole_sentences_of_the_source_are_confirmed(text):
    assert check(text, ITEM).verdict == "supported"


@pytest.mark.parametrize(
    "text", ["need retraining.", "2.6× faster than Harlow", "Recall is 8 8%.", "Recall is -88%.", "…"]
)
def test_a_fragment_or_an_altered_sentence_is_never_confirmed(text):
    assert not check(text, ITEM).confirmed


@pytest.mark.parametrize("judgement", [False, True])
@pytest.mark.parametrize(
    "invention",
    [
        "on an H200",
        "on Heron-90B",
        "since v0.9",
        "in 2027",
        "on 2024-07-15",
        "for 17 users",
        "for seventeen users",
        "for 200 users",
        "for 100 users",
        "in 100 GB",
        "覆盖九成请求",
        "with 88% recall",
        "see arXiv:2403.01235",
        "see arXiv:2403.01234v7",
        "see https://example.org/lab/other",
        "see https://example.org.example.net/lab/oriolet",
        "see example.com",
        "like FlashKestrel",
    ],
)
def test_nothing_that_the_source_lacks_gets_through(invention, judgement):
    assert check(f"Oriolet answers in 200 ms, {invention}.", judgement=judgement).verdict == "unsupported"


@pytest.mark.parametrize(
    "addition",
    [
        "on an H100",
        "with a 9B model",
        "at batch size 48",
        "批大小为 48",
        "in version 0.4",
        "2024 年 3 月发布",
        "see https://arxiv.org/abs/2403.01234",
        "代码见 https://example.org/lab/oriolet。",
    ],
)
def test_the_context_may_give_names_dates_links_and_conditions(addition):
    assert kinds(f"Oriolet answers in 0.2 s, {addition}") == []


@pytest.mark.parametrize(("id", "cause"), [("2413.01234", "cannot"), ("3901.01234", "not come"), ("24.0123", "not an")])
def test_a_bad_id_is_an_error_even_when_quoted(id, cause):
    text = f"The paper is arXiv:{id} now."
    (found,) = check(text, text).findings
    assert found.kind == "id-invalid"
    assert cause in found.message


@pytest.mark.parametrize(
    ("said", "is_fine"),
    [
        ("about 64%", True),
        ("over 60%", True),
        ("六成多", True),
        ("64%", False),
        ("about 75%", False),
        ("under 60%", False),
    ],
)
def test_rounding_must_be_marked_and_close(said, is_fine):
    assert (kinds(f"The hit rate: {said}", "Caching hits on 63.8% of calls.", "") == []) == is_fine


def test_a_judgement_is_free_to_infer_but_not_to_name():
    evidence = f"{CITED}\nTarnwick pages the cache to disk."
    assert check("A third route beside Tarnwick and Harlow, and slower to set up.", evidence, judgement=True).confirmed
    assert check("Does the 2.6× hold on other GPUs?", evidence, judgement=True).findings == ()
    assert check("Scheduling Under Memory Pressure", evidence, judgement=True).confirmed
    assert kinds("A third route beside Tarnwick and Quenby.", evidence, judgement=True) == ["not-entailed"]


def test_a_quoted_gain_with_no_comparator_gets_a_caution_and_a_question():
    gain = "Oriolet cuts cost by 35%."
    ruling = check(gain, gain, f"It is a scheduler. {gain}")
    assert ruling.verdict == "supported"
    assert [found.kind for found in ruling.findings] == ["baseline-missing"]
    assert kinds(gain, gain, f"We compare it with Harlow. {gain}") == []


def test_a_comparator_anywhere_in_the_sentence_serves_all_its_gains():
    text = "Oriolet trims the log by 41% and reaches up to 1.7× the speed of an unsorted log."
    assert kinds(text, text, "") == []


def test_the_comparator_of_a_neighbouring_result_is_not_lent():
    gain = "Oriolet cuts cost by 35%."
    assert kinds(gain, gain, f"It is 2× faster than Harlow. {gain}") == ["baseline-missing"]


@pytest.mark.parametrize(
    ("text", "language", "question"),
    [
        ("In all, a 2.4× sorting speed-up and 30% less waste.", "en", "What is “a 2.4× sorting speed-up” measured"),
        ("Waste falls by 30%.", "en", "What is “Waste falls by 30%” measured against?"),
        ("改版之后，分拣速度提升 30%。", "zh", "“分拣速度提升 30%”是相对于什么"),
    ],
)
def test_one_question_names_what_the_gain_measures(text, language, question):
    (found,) = check(text, text, "", language).findings
    assert found.settle.startswith(question)


def test_a_translated_language_country_or_month_is_no_invented_name():
    source = "蒲苇只在英文和日本的数据上测过，三月发布。"
    assert check("Does it hold beyond English, or outside Japan, since March?", source, "", judgement=True).confirmed
    for invention in ("Quenby", "FlashKestrel", "Heron-9B"):
        assert not check(f"Does it hold beside {invention}?", source, "", judgement=True).confirmed
    assert not check("Does it hold beyond Japanese?", judgement=True).confirmed


def test_a_plan_or_an_absence_may_be_put_in_other_words():
    assert kinds("Scaling to 9B rows is future work.", "We plan to scale to 9 billion rows.", "") == []
    assert kinds("There is no gain on long prompts.", "The gain vanishes on long prompts.", "") == []


def test_a_submission_is_not_an_acceptance():
    assert kinds("论文已被会议录用。", "The paper is under review.", "") == ["qualifier-dropped"]


def test_a_message_quotes_both_sides_in_the_language_asked_for():
    (found,) = check("Oriolet answers in 200 s.", language="zh").findings
    assert found.message == f"证据中没有“200 s”，原文是“{CITED}”"


@pytest.mark.parametrize(
    "text",
    [
        "Latency falls from 90 ms to 30 ms, a 5× speedup.",
        "It cuts memory by 80%, from 40 GB to 20 GB.",
        "命中率从 60% 提升到 72%（提升 20 个百分点）。",
        "本周共 12 篇（系统 5 篇、算法 4 篇）。",
    ],
)
def test_a_ratio_or_total_must_follow_from_its_own_numbers(text):
    assert [found.kind for found in self_contradictions(text, "en")] == ["self-contradiction"]


@pytest.mark.parametrize(
    "text",
    [
        "Latency falls from 90 ms to 31 ms, a 3× speedup.",
        "Latency falls from 90 ms to 30 ms, and memory by 10%.",
        "Accuracy rises from 60% to 72% (+12%).",
        "本周共 12 篇（系统 5 篇、算法 7 篇）。",
        "It has 12 tasks in total (including 5 in code and 4 in maths).",
    ],
)
def test_sound_arithmetic_is_no_contradiction(text):
    assert self_contradictions(text, "en") == []


def test_a_sources_own_slip_is_not_held_against_the_claim():
    text = "Latency falls from 90 ms to 30 ms, a 5× speedup."
    ruling = check(text, text)
    assert ruling.verdict == "supported"
    assert [found.kind for found in ruling.source_findings] == ["self-contradiction"]


def test_numbers_carry_their_comparator_from_the_claim_or_its_source():
    assert [(n.values, n.unit, n.baseline) for n in numbers_in(CITED)] == [
        ((2.6,), "×", "Harlow"),
        ((200,), "ms", None),
    ]
    assert check("Oriolet is up to 2.6× faster.").numbers[0].baseline == "Harlow"


def test_a_claim_too_long_to_check_is_refused_unless_it_is_quoted():
    text = "It takes 7 ms. " * 400
    assert check(text, text).verdict == "supported"
    assert check(f"{text} So it is fast.", text).verdict == "unsupported"
