"""The protocol of the model pass, against scripted replies. The system is invented."""

import re

import pytest

from predigest.llm.connect import connect
from predigest.llm.errors import Unreachable
from predigest.models.findings import Claim
from predigest.models.settings import ModelSettings, Settings
from predigest.text.tokens import estimate_tokens
from predigest.verifier.judge import judge_claims
from tests.endpoint import error, prompt_of

CITED = "Oriolet answers in 200 ms."
ITEM = f"Oriolet stores keys as K4. {CITED} Its keys have 8 bits."


def claim(text, **fields):
    return Claim(**{"text": text, "evidence": CITED, "context": ITEM, **fields})


def reply(*verdicts, note="", faults=()):
    rulings = [{"claim": n, "sentence": 2, "note": note, "verdict": verdict} for n, verdict in enumerate(verdicts, 1)]
    return {"rulings": rulings, "faults": list(faults)}


def claims_in(body):
    return re.findall(r"(?m)^Claim [0-9]+", prompt_of(body))


@pytest.fixture
def judge(endpoint):
    def judge(*claims, **model):
        settings = Settings(model=ModelSettings(name="scripted", base_url=endpoint.url, **model))
        return judge_claims(claims, connect(settings, cache_dir=None).verifier, "en")

    return judge


def test_without_a_model_a_paraphrase_stays_unconfirmed():
    rulings = judge_claims([claim("It takes 0.2 s."), claim(CITED)], None, "en")
    assert [ruling.verdict for ruling in rulings] == ["unconfirmed", "supported"]


def test_one_request_holds_a_shared_source_once_and_only_the_open_claims(judge, endpoint):
    endpoint.script(reply("supported", "not-entailed", "supported"))
    rulings = judge(
        claim("It takes 0.2 s."),
        claim("It takes 9 s."),
        claim("It is in wide use."),
        claim("Worth a look.", judgement=True),
        claim(CITED),
    )
    assert [ruling.verdict for ruling in rulings] == [
        "supported",
        "unsupported",
        "unsupported",
        "supported",
        "supported",
    ]
    (request,) = endpoint.requests
    assert request["messages"][-1]["content"].split("\n") == [
        "<source>",
        "[1] Oriolet stores keys as K4.",
        "[2] Oriolet answers in 200 ms.",
        "[3] Its keys have 8 bits.",
        "</source>",
        "Claim 1 cites [2]: It takes 0.2 s.",
        "Claim 2 cites [2]: It is in wide use.",
        "Claim 3 quotes [2]",
    ]


def test_a_claim_that_the_reply_leaves_out_is_unconfirmed(judge, endpoint):
    endpoint.script(reply("supported"))
    assert [r.verdict for r in judge(claim("It is quick."), claim("It is popular."))] == ["supported", "unconfirmed"]


def test_a_quotation_can_get_a_caution_but_no_error(judge, endpoint):
    question = "On which hardware was the 200 ms measured?"
    endpoint.script(reply("conditions-missing", "reversed", note=question))
    cautioned, accused = judge(claim(CITED), claim(CITED))
    assert (cautioned.verdict, cautioned.findings[0].settle) == ("supported", question)
    assert (accused.verdict, accused.findings) == ("supported", ())


@pytest.mark.parametrize("note", ["Is it not 350 ms?", "Why not see https://example.com/x?", "Was it an H200?"])
def test_a_note_that_invents_something_gives_way_to_a_fixed_phrase(judge, endpoint, note):
    endpoint.script(reply("conditions-missing", note=note))
    (found,) = judge(claim("It takes 0.2 s."))[0].findings
    assert found.settle == "On which model, hardware and workload?"


def test_a_fault_of_the_source_is_reported_once_in_the_sources_words(judge, endpoint):
    fault = {"sentence": 1, "other": 3, "note": "", "kind": "self-contradiction"}
    endpoint.script(reply("supported", "supported", faults=[fault, fault, {**fault, "sentence": 99}]))
    rulings = judge(claim("It is quick."), claim("It takes 0.2 s."))
    assert [ruling.verdict for ruling in rulings] == ["supported", "supported"]
    assert [found.message for ruling in rulings for found in ruling.source_findings] == [
        "The source contradicts itself: “Oriolet stores keys as K4.”, against “Its keys have 8 bits.”"
    ]


def test_batches_fit_the_models_context(judge, endpoint):
    endpoint.respond = lambda body: reply(*["supported"] * len(claims_in(body)))
    claims = [claim("It is quick.", context=f"{letter * 900}. {CITED}") for letter in "ABCDEFGHIJKL"]
    rulings = judge(*claims, context_tokens=3000, max_output_tokens=500)
    assert all(ruling.confirmed for ruling in rulings)
    assert 1 < len(endpoint.requests) < len(claims)
    assert all(estimate_tokens(body["messages"][-1]["content"]) < 2500 for body in endpoint.requests)


def test_a_batch_that_overflows_is_halved(judge, endpoint):
    overflow = error(400, "This model's maximum context length is 9 tokens", code="context_length_exceeded")
    endpoint.respond = lambda body: reply("supported") if len(claims_in(body)) == 1 else overflow
    assert all(ruling.confirmed for ruling in judge(claim("It is quick."), claim("It is fast."), claim("It replies.")))


def test_a_failed_request_is_the_callers_to_handle(judge, endpoint):
    endpoint.respond = error(401)
    with pytest.raises(Unreachable):
        judge(claim("It is quick."))
