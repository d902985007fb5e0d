"""The system here is invented."""

import json

from tests.endpoint import error
from tests.team import approving, claims_in, confirming

SOURCE = "Oriolet answers in 1,500 ms. It is written in Rust."


def rows(*claims):
    return "".join(json.dumps({"id": f"c{n}", "source": SOURCE, "claim": c}) + "\n" for n, c in enumerate(claims, 1))


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_row_gets_a_verdict_its_findings_and_its_numbers(predigest, write, tmp_path):
    write("rows.jsonl", rows("It is written in Rust.", "它耗时 1.5 秒。", "它耗时 15 秒。"))
    done = predigest("verify", "rows.jsonl", "--json")
    quoted, converted, wrong = answers(done)
    assert done.returncode == 1
    assert [row["verdict"] for row in (quoted, converted, wrong)] == ["supported", "unconfirmed", "unsupported"]
    assert converted["numbers"] == [
        {"text": "1.5 秒", "values": [1.5], "unit": "s", "metric": None, "baseline": None, "working": None}
    ]
    assert wrong["findings"][0]["message"].startswith("证据中没有“15 秒”")
    assert [path.name for path in tmp_path.iterdir()] == ["rows.jsonl"]


def test_standard_input_is_answered_in_readable_text(predigest):
    done = predigest("verify", "-", stdin=rows("It is written in Rust."))
    assert (done.returncode, done.stdout) == (0, "c1: supported\n1 supported, 0 unsupported, 0 unconfirmed\n")


def test_malformed_rows_are_named_by_line_and_the_others_answered(predigest):
    bad = ["{oops", "[1]", '{"id": "x", "claim": "Hi."}', '{"id": [], "source": "a", "claim": "a"}', "[" * 100_000]
    odd = '{"source": "Half a pair \\ud83d.", "claim": "It has 3 \\ud83d."}'
    done = predigest("verify", "-", "--json", stdin="\n".join([*bad, "", odd, rows("It is quick.")]))
    assert done.returncode == 3
    assert [row["id"] for row in answers(done)] == [7, "c1"]
    assert [line.split(": ")[2] for line in done.stderr.splitlines()] == [f"line {n}" for n in range(1, 6)]


def test_a_missing_file_is_one_line(predigest):
    done = predigest("verify", "absent.jsonl")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "absent.jsonl" in done.stderr


def test_the_model_judges_only_what_code_left_open(predigest, endpoint):
    endpoint.respond = confirming
    claims = rows("It is written in Rust.", "It takes 9 ms.", "Its language is Rust.", "See arXiv:2401.90001.")
    done = predigest("verify", "-", "--json", *endpoint.options, stdin=claims)
    assert [row["verdict"] for row in answers(done)] == ["supported", "unsupported", "supported", "unsupported"]
    assert [list(claims_in(body).values()) for body in endpoint.requests] == [
        ["It takes 9 ms.", "Its language is Rust."]
    ]


def test_a_verifier_that_approves_everything_confirms_nothing(predigest, endpoint):
    endpoint.respond = approving
    done = predigest("verify", "-", "--json", *endpoint.options, stdin=rows("It is written in Go."))
    assert (done.returncode, answers(done)[0]["verdict"]) == (3, "unconfirmed")
    assert "3 of 5 control claims wrong" in done.stderr


def test_when_the_model_fails_the_codes_verdicts_are_still_given(predigest, endpoint):
    endpoint.respond = error(401)
    done = predigest("verify", "-", "--json", *endpoint.options, stdin=rows("It takes 9 ms.", "Its language is Rust."))
    assert done.returncode == 3
    assert [row["verdict"] for row in answers(done)] == ["unsupported", "unconfirmed"]
    assert "2 of 2 claims were not judged" in done.stderr
