"""The protocol of the model pass, against scripted replies. The system is invented."""

import pytest

from predigest.llm.connect import connect
from predigest.llm.errors import Refused, Unreachable
from predigest.models.findings import Claim
from predigest.models.settings import ModelSettings, Settings
from predigest.text.tokens import estimate_tokens
from predigest.verifier.claims import check_claim
from predigest.verifier.meaning.controls import controls_for
from predigest.verifier.meaning.judge import Verifier, WeakVerifier
from tests.endpoint import completion, error, prompt_of
from tests.team import approving, claims_in, confirming

CITED = "Oriolet answers in up to 200 ms, and Harlow in 500 ms."
ITEM = f"Oriolet stores keys as K4. {CITED} Its keys have 8 bits. It is written in Rust."
HINTED = "Oriolet answers in 200 ms."


def claim(text, **fields):
    return Claim(**{"text": text, "evidence": CITED, "context": ITEM, **fields})


def many(count):
    return [claim("It is quick.", context=f"Item {'x' * n}. {CITED}") for n in range(count)]


@pytest.fixture
def verifier(endpoint):
    def verifier(**model):
        endpoint.respond = endpoint.respond or confirming
        settings = Settings(model=ModelSettings(name="scripted", base_url=endpoint.url, **model))
        return Verifier(connect(settings, cache_dir=None))

    return verifier


@pytest.fixture
def tested(verifier, endpoint):
    """Rules with a verifier that has passed the controls, so that a request holds only these claims."""

    def rule(claims, *answers, faults=()):
        passed = verifier()
        passed.test()
        rulings = [{"claim": n, "sentences": [2], **answer} for n, answer in enumerate(answers, 1)]
        endpoint.script({"rulings": rulings, "faults": list(faults)})
        return [outcome.ruling for outcome in passed.rule(claims)]

    return rule


def test_without_a_model_a_paraphrase_stays_unconfirmed():
    outcomes = Verifier(None).rule([claim("Harlow takes 0.5 s."), claim(CITED)])
    assert [outcome.ruling.verdict for outcome in outcomes] == ["unconfirmed", "supported"]


def test_one_request_holds_a_shared_source_once_and_each_open_claim_in_full(tested, endpoint):
    tested(
        [
            claim(HINTED),
            claim("It takes 9 s.", is_ours=True),
            claim("Both together take 700 ms.", is_ours=True, working=("200+500",)),
            claim("Two calls to each take 1.4 s."),
            claim("Worth a look.", role="judgement", document="Tarnwick pages. It is slow."),
            claim(CITED, is_ours=True),
            claim(CITED),
        ]
    )
    assert endpoint.requests[-1]["messages"][-1]["content"].split("\n") == [
        "<source>",
        "[1] Oriolet stores keys as K4.",
        f"[2] {CITED}",
        "[3] Its keys have 8 bits.",
        "[4] (living document) Tarnwick pages. It is slow.",
        "</source>",
        f"Claim 1 (statement, cites 2): {HINTED}",
        "  Suspected: qualifier-dropped at 200 ms",
        "Claim 2 (statement, cites 2): Both together take 700 ms.",
        "  Working: 700 ms = 200 + 500",
        "Claim 3 (statement, cites 2): Two calls to each take 1.4 s.",
        "  Needs working: 1.4 s",
        "Claim 4 (judgement, cites 2,4): Worth a look.",
        f"Claim 5 (statement, cites 2): {CITED}",
    ]


def test_the_model_drops_a_hint_or_confirms_it_and_its_silence_keeps_it(tested):
    dropped, confirmed, kept = tested([claim(HINTED)] * 3, {"verdict": "supported"}, {"verdict": "qualifier-dropped"})
    assert (dropped.verdict, dropped.findings, dropped.hints) == ("supported", (), ())
    assert (confirmed.verdict, confirmed.errors[0].kind, confirmed.hints) == ("unsupported", "qualifier-dropped", ())
    assert (kept.verdict, kept.hints[0].severity) == ("unconfirmed", "caution")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ({"verdict": "supported", "working": ["2 * (200 + 500) / 1000"]}, "supported"),
        ({"verdict": "wrong-subject", "working": ["2 * (200 + 500) / 1000"]}, "unsupported"),
        ({"verdict": "supported", "working": ["2 * (300 + 400) / 1000"]}, "unsupported"),
        ({"verdict": "supported"}, "unsupported"),
    ],
)
def test_a_figure_that_code_did_not_find_needs_both_a_sound_working_and_the_models_approval(tested, answer, verdict):
    assert tested([claim("Two calls to each take 1.4 s.")], answer)[0].verdict == verdict


def test_a_quotation_can_get_a_caution_but_no_error(tested):
    answers = {"verdict": "conditions-missing", "words": "200 ms"}, {"verdict": "reversed"}
    cautioned, accused = tested([claim(CITED, is_ours=True)] * 2, *answers)
    assert cautioned.findings[0].settle == "On what, and under which conditions, was “200 ms” measured?"
    assert (cautioned.verdict, accused.verdict, accused.findings) == ("supported", "supported", ())


@pytest.mark.parametrize(("words", "named"), [("slower", "slower"), ("a fraud", "Oriolet is slower than Harlow")])
def test_a_rejection_names_the_offending_words_if_they_are_the_claims(tested, words, named):
    (ruling,) = tested([claim("Oriolet is slower than Harlow.")], {"verdict": "reversed", "words": words})
    assert ruling.errors[0].message == f"“{named}” is the opposite of the source: “{CITED}”"


def test_a_claim_whose_source_has_no_sentence_can_be_rejected(tested):
    (ruling,) = tested([Claim(text="It is quick.", evidence="…")], {"verdict": "not-entailed"})
    assert ruling.verdict == "unsupported"


def test_a_fault_of_the_source_is_reported_once_in_the_sources_words(tested):
    fault, fine = {"sentences": [1, 3], "kind": "self-contradiction"}, {"verdict": "supported"}
    rulings = tested(
        [claim("It is quick."), claim("It replies.")], fine, fine, faults=[fault, fault, fault | {"sentences": [99]}]
    )
    assert [ruling.verdict for ruling in rulings] == ["supported", "supported"]
    assert [found.message for ruling in rulings for found in ruling.source_findings] == [
        "These cannot both hold: “Oriolet stores keys as K4.” and “Its keys have 8 bits.”"
    ]


def test_batches_fit_the_models_context(verifier, endpoint):
    claims = [claim("It is quick.", context=f"{letter * 900}. {CITED}") for letter in "ABCDEFGHIJKL"]
    outcomes = verifier(context_tokens=4000, max_output_tokens=500).rule(claims)
    assert all(outcome.ruling.confirmed for outcome in outcomes)
    assert 1 < len(endpoint.requests) < len(claims)
    assert all(estimate_tokens(prompt_of(body)) < 3500 for body in endpoint.requests)


def test_a_batch_that_overflows_is_halved(verifier, endpoint):
    overflow = error(400, "This model's maximum context length is 9 tokens", code="context_length_exceeded")
    endpoint.respond = lambda body: confirming(body) if len(claims_in(body)) == 1 else overflow
    outcomes = verifier().rule([claim("It is quick."), claim("It is fast."), claim("It replies.")])
    assert all(outcome.ruling.confirmed for outcome in outcomes)


def test_a_refused_source_costs_no_other_its_ruling(verifier, endpoint):
    refusal = completion(None, refusal="No.")
    endpoint.respond = lambda body: refusal if "Item ." in prompt_of(body) else confirming(body)
    refused, *others = verifier().rule(many(4))
    assert isinstance(refused.failure, Refused)
    assert all(outcome.ruling.confirmed for outcome in others)


def test_a_failed_request_leaves_codes_ruling(verifier, endpoint):
    endpoint.respond = error(401)
    (outcome,) = verifier().rule([claim(HINTED)])
    assert isinstance(outcome.failure, Unreachable)
    assert outcome.ruling == check_claim(claim(HINTED))


def test_the_controls_go_with_the_first_request_alone(verifier, endpoint):
    assert all(outcome.ruling.confirmed for outcome in verifier().rule(many(70)))
    controls = [len(claims_in(body, with_controls=True)) - len(claims_in(body)) for body in endpoint.requests]
    assert controls == [5, 0, 0]


def rejecting(body):
    return {"rulings": [r | {"verdict": "not-entailed"} for r in approving(body)["rulings"]], "faults": []}


@pytest.mark.parametrize("respond", [approving, rejecting, lambda body: {"rulings": [], "faults": []}])
def test_no_ruling_counts_of_a_verifier_that_fails_the_controls(verifier, endpoint, respond):
    endpoint.respond = respond
    outcomes = verifier().rule(many(70))
    assert {(outcome.ruling.verdict, type(outcome.failure)) for outcome in outcomes} == {("unconfirmed", WeakVerifier)}
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize("language", ["en", "zh"])
def test_controls_vary_with_the_seed_and_only_a_model_can_tell_them_apart(language):
    sets = [tuple(controls_for(str(seed), language)) for seed in range(30)]
    assert len(set(sets)) == 30 and sets[0] == tuple(controls_for("0", language))
    assert {check_claim(control.claim).verdict for controls in sets for control in controls} == {"unconfirmed"}
