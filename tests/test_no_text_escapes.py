"""A wrong fact is planted in every text field of every reply, and none may be shown. All here is invented.

The replies are filled in from their schemas, so a text field that is added later gets its wrong fact too. The facts
hold no figure or id, so code cannot catch them, and the scripted verifier rejects just the claims that hold one.
"""

import json
from pathlib import Path

import pytest

from tests.endpoint import Endpoint, completion, reply_name
from tests.team import claims_in, confirming, name_of, paper
from tests.team_paper import shelve

LIE = "funded by Zorbex"
TRUE = f"{name_of(1)} attains 1.5× the decode throughput of Quillback."
NUMBERS = {"evidence": 2, "lines": 5, "at": 3, "notes": 3, "other": 2}
"""For the fields that point; any other number is 1."""


def filled(node, definitions, name, choose):
    if "$ref" in node:
        return filled(definitions[node["$ref"].rpartition("/")[2]], definitions, name, choose)
    if "anyOf" in node:
        return filled(choose([one for one in node["anyOf"] if one.get("type") != "null"]), definitions, name, choose)
    if "enum" in node:
        return node["enum"][0]
    if node["type"] == "object":
        return {key: filled(part, definitions, key, choose) for key, part in node["properties"].items()}
    if node["type"] == "array":
        return [filled(node["items"], definitions, name, choose)]
    return {"string": f"Why is it {LIE}?", "integer": NUMBERS.get(name, 1), "boolean": True}[node["type"]]


class Liar:
    """Makes each look-up once, and then concludes."""

    def __init__(self, main_claim):
        self.main_claim, self.asked = main_claim, set()

    def __call__(self, body):
        name, schema = reply_name(body), body["response_format"]["json_schema"]["schema"]
        self.asked.add(name)
        turn = sum(message["role"] == "assistant" for message in body["messages"])
        pick = turn + 1 if turn < 4 + name.endswith("WithPaper") else 0
        reply = filled(schema, schema.get("$defs"), "", lambda options: options[pick if pick < len(options) else 0])
        if name == "Rulings":
            claims, (ruling,), (fault,) = claims_in(body), reply["rulings"], reply["faults"]
            reply["rulings"] = [
                ruling | right | {"verdict": "not-entailed" if LIE in claims[right["claim"]] else "to-confirm"}
                if right["claim"] in claims
                else right
                for right in confirming(body)["rulings"]
            ]
            kinds = ("self-contradiction", "to-confirm")
            reply["faults"] = [fault | {"sentences": [n, n + 1], "kind": kind} for n in range(12) for kind in kinds]
        elif self.main_claim and "increments" in reply.get("action", {}):
            reply["action"]["increments"][0]["claim"]["text"] = self.main_claim
        return reply


def without_withheld(text):
    """`withheld` is the one place that keeps a rejected wording, and says that it was rejected."""
    record = json.loads(text)
    assert record.get("brief", record).pop("withheld", None) is not None
    return json.dumps(record)


@pytest.mark.parametrize("main_claim", [TRUE, None], ids=["beside a true claim", "everywhere"])
@pytest.mark.parametrize("has_paper", [False, True], ids=["notes", "paper"])
def test_no_planted_fact_is_shown(team, endpoint, predigest, monkeypatch, main_claim, has_paper):
    if has_paper:
        shelve(team)
    endpoint.respond = liar = Liar(main_claim)
    team.append("predigest.toml", '[model]\nmode = "json_schema"\n')
    note = team.note(10, paper(1))
    with Endpoint({}) as chat:
        monkeypatch.setenv("PREDIGEST_NOTIFY", chat.url.replace("http:", "json:"))
        brief = team.run(10, endpoint, notify=True)
    (notification,) = chat.requests
    assert len(brief.withheld) == (4 if main_claim else 5) and all(LIE in entry.text for entry in brief.withheld)
    assert brief.increments[0].statements[0].quoted == (main_claim is None)

    rows = json.dumps({"source": team.read(note), "claim": TRUE})
    commands = [
        predigest("report", "--out", "site"),
        predigest("patch", "1"),
        predigest("explain", "1", "Who paid?", *endpoint.options),
        predigest("check", brief.path, *endpoint.options),
        predigest("check", brief.path, "--json", *endpoint.options),
        predigest("verify", "-", "--json", *endpoint.options, stdin=rows),
    ]
    assert all(done.stdout for done in commands)
    shown = [done.stdout + done.stderr for done in commands]
    shown += [
        team.read(brief.path),
        notification["message"],
        *(p.read_text() for p in team.root.glob("site/**/*.html")),
    ]
    shown += [part for part in predigest("explain", "1").stdout.split("\n\n") if not part.startswith("Withheld")]
    stored = [path.read_text() for path in team.root.glob(".predigest/runs/*/2026*.json")]
    answered = predigest("explain", "1", "Who paid?", "--json", *endpoint.options).stdout
    shown += map(without_withheld, (brief.model_dump_json(), answered, *stored))
    assert [text for text in shown if "Zorbex" in text] == []

    schemas = (Path(__file__).parents[1] / "schemas").glob("reply-*.json")
    not_asked = {json.loads(path.read_text())["title"] for path in schemas} - liar.asked
    steps = {"ReadingStep", "AnsweringStep"}
    assert not_asked == (steps if has_paper else {"PassageRulings", *(f"{step}WithPaper" for step in steps)})


def test_nor_is_the_wording_of_a_refusal(team, endpoint):
    team.note(10, paper(1))
    endpoint.respond = completion(None, refusal=f"It is {LIE}.")
    brief = team.run(10, endpoint)
    assert brief.status == "partial"
    assert "Zorbex" not in team.read(brief.path) + brief.model_dump_json()
