"""Every system and result here is invented."""

import pytest

from predigest.models.findings import Claim
from predigest.verifier.claims import check_claim, numbers_in
from predigest.verifier.exact.arithmetic import self_contradictions
from predigest.verifier.findings import in_language

CITED = "Oriolet is up to 2.6× faster than Harlow and answers in 200 ms."
ITEM = (
    "Oriolet v0.4 (arXiv:2403.01234, March 2024)\n\n"
    f"We run Heron-9B on an H100 at batch size 48. {CITED} It does not need retraining. Recall is 88%. "
    "Code is at https://example.org/lab/oriolet."
)
TITLE = "Oriolet v0.4 with Heron-9B on an H100 (arXiv:2403.01234, March 2024) https://example.org/lab/oriolet"


def check(text, evidence=CITED, context=ITEM, **fields):
    return check_claim(Claim(text=text, evidence=evidence, context=context, **fields))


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


@pytest.mark.parametrize("role", ["statement", "judgement"])
@pytest.mark.parametrize(
    "invention",
    [
        "on an H200",
        "on Heron-90B",
        "since v0.9",
        "in 2027",
        "on 2024-07-15",
        "for 17 users",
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
        "as the “fastest scheduler ever built for this job”",
    ],
)
def test_no_figure_id_or_link_that_the_evidence_lacks_gets_through(invention, role):
    assert check(f"Oriolet answers in 200 ms, {invention}.", title=TITLE, role=role).verdict == "unsupported"


@pytest.mark.parametrize(
    "addition",
    [
        "on an H100",
        "with a 9B model",
        "in version 0.4",
        "2024 年 3 月发布",
        "see https://arxiv.org/abs/2403.01234",
        "代码见 https://example.org/lab/oriolet。",
    ],
)
def test_the_title_may_give_names_dates_and_links(addition):
    assert kinds(f"Oriolet answers in 0.2 s, {addition}", title=TITLE) == []


def test_a_condition_from_a_sentence_that_is_not_cited_is_an_error_that_names_that_sentence():
    (found,) = check("Oriolet answers in 200 ms at batch size 48.").errors
    assert (found.reason, found.facts.words) == ("figure-uncited", "48")
    assert "We run Heron-9B" in found.facts.given.text


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("TTFT falls to 40 ms.", "The Time-To-First-Token (TTFT) falls to 40 ms."),
        ("Nitrogen dioxide fell by 9% against last year.", "NO2 fell by 9% against last year."),
        ("It stores 8-BIT keys.", "Its keys are 8-bit."),
        ("The lease ran for 2 years.", "The lease ran for 17,520 hours."),
        ("The lease ran for 2 years.", "The lease ran for 24 months."),
        ("The kiln reached 100 °C.", "The kiln reached 212 °F."),
        ("The store is kept at -10 °C.", "The store is kept at 14 °F."),
        ("The mast is 100 feet tall.", "The mast is about 30 metres tall."),
        ("抗体在第4周达到峰值。", "Antibodies peak in week 4."),
        ("The rate rose by 50 basis points.", "The rate rose by half a percentage point."),
        ("The yield is 41%.", "It yields \x1b[01;32m41%\x1b[0m."),
        ("The tank is rated for 3 MPa.", "The tank is rated for 30 bar."),
        ("The rate rose by 50 basis points.", "The rate rose by 0.5 percentage points."),
        ("每吨耗电 900 千瓦时。", "每吨要用 900 度电。"),
        ("次品率为万分之三。", "0.03% are rejects."),
        (r"The drift is $\le$2\% a year.", "The drift is at most 2% a year."),
        (r"It wastes $>$5\% of the feed.", "It wastes more than 5% of the feed."),
    ],
)
def test_another_spelling_of_a_name_or_an_amount_is_no_error(source, text):
    assert check(text, source, "").errors == ()


@pytest.mark.parametrize("source", ["The yield is ~~70%~~ 41%.", "The yield is <del>70%</del> 41%."])
def test_a_figure_that_was_struck_out_is_no_evidence(source):
    assert (kinds("It yields 70%.", source, ""), kinds("It yields 41%.", source, "")) == (["number-unsupported"], [])


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("On 2024-07-15 we enrolled 300 patients.", "15 patients were enrolled."),
        ("It is 40% faster than Harlow, and uses 20% less memory.", "It is 50% faster than Harlow."),
        ("The kiln reached 100 °C.", "The kiln reached 100 °F."),
    ],
)
def test_a_date_two_gains_or_another_scale_lend_no_figure(source, text):
    assert kinds(text, source, "") == ["number-unsupported"]


def test_a_count_in_words_is_an_error_only_against_a_count_of_the_same():
    source = "The dye was tried on four fabrics: wool, silk, linen and hemp."
    assert kinds("They dyed five fabrics.", source, "") == ["number-unsupported"]
    assert kinds("They dyed two animal fibres.", source, "") == []


@pytest.mark.parametrize("marks", ["“{}”", '"{}"', "「{}」", "'{}'", "‘{}’"])
def test_what_our_model_puts_in_quotation_marks_must_be_the_sources(marks):
    for words, errors in ("Answers in 200 ms", []), ("is up to … faster", []), ("blazing", ["not-entailed"]):
        assert kinds(f"Oriolet's makers say {marks.format(words)} of it.", is_ours=True) == errors


def test_others_may_put_marks_around_a_term_but_not_around_a_made_up_sentence():
    assert kinds("It is a “turbo” mode.") == []
    assert kinds("They call it “the quickest of its generation by far”.") == ["not-entailed"]


@pytest.mark.parametrize(
    ("id", "cause"), [("2413.01234", "cannot"), ("3901.01234", "month after"), ("24.0123", "is not one")]
)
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


@pytest.mark.parametrize("role", ["judgement", "question", "heading"])
def test_code_never_confirms_a_judgement(role):
    assert check(CITED, role=role).verdict == "unconfirmed"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Oriolet equals Harlow's recall using only 5× less memory.", []),
        ("With 5× less memory, Oriolet is level with Harlow.", []),
        ("Oriolet needs 5× less memory.", ["baseline-missing"]),
        ("Marlhaven says that Oriolet needs 5× less memory.", ["baseline-missing"]),
    ],
)
def test_a_system_that_is_matched_with_less_is_the_comparator(text, found):
    assert kinds(text, text, "") == found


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
    (found,) = in_language(check(text, text, "").findings, language)
    assert found.settle.startswith(question)


def test_a_plan_or_an_absence_may_be_put_in_other_words():
    assert kinds("Scaling to 9B rows is future work.", "We plan to scale to 9 billion rows.", "") == []
    assert kinds("There is no gain on long prompts.", "The gain vanishes on long prompts.", "") == []


def test_what_code_suspects_of_meaning_is_a_caution_and_leaves_the_claim_unconfirmed():
    ruling = check("Oriolet is 2.6× faster than Harlow.")
    assert (ruling.verdict, ruling.findings) == ("unconfirmed", ())
    assert [(hint.kind, hint.severity) for hint in ruling.hints] == [("qualifier-dropped", "caution")]


def test_a_message_quotes_both_sides_in_the_language_asked_for():
    (found,) = in_language(check("Oriolet answers in 200 s.").findings, "zh")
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
    assert [found.kind for found in self_contradictions(text)] == ["self-contradiction"]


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
    assert self_contradictions(text) == []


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
