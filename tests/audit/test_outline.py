"""`check` with a model that points at a brief's parts, against scripted outlines. All here is invented."""

import re

import pytest

from predigest.llm.connect import connect
from predigest.models.settings import Settings
from tests.endpoint import prompt_of, reply_name
from tests.team import approving, claims_in, confirming

NOTE = "inbox/radar/2025-03-12T0830-radar.md"
LETTER = f"""Hello,

I read all that came before 08:00 on the twelfth of March. It gave us five things.
Two are papers. One is a release.

The big one is TideLog (2503.05120), from {NOTE}. Its writes
are 38% quicker than Basalt's, so put it first. It saves 48% on writes.
It passed 30 runs. There were 120 in all. That makes 40% of them.

We had never met Marlinspike (2411.04410). The poster is Xq7Lm2Ab9Z on arXiv.
I filed seven cards. They are 410-414. TideLog never blocks. It blocks at night.
"""
EMPTY = {"window": None, "counts": [], "papers": [], "increments": [], "sums": [], "clashes": []}


@pytest.fixture
def check(audit, endpoint):
    """`outline` is given a function from a piece's words to its number."""

    def check(outline, judge=confirming, text=LETTER):
        def respond(body):
            if reply_name(body) != "Outline":
                return judge(body)
            pieces = re.findall(r"\[(\d+)\] ([^[]*)", body["messages"][1]["content"])
            return EMPTY | outline(lambda *words: [next(int(n) for n, t in pieces if w in t) for w in words])

        endpoint.respond = respond
        return audit(text, models=connect(Settings(), model="scripted", base_url=endpoint.url, cache_dir=None))

    return check


def errors(audit):
    return [(found.kind, found.line) for found in audit.findings if found.severity == "error"]


def increment(at, *claims):
    return {"increments": [{"name": "TideLog", "id": "2503.05120", "notes": at(NOTE), "claims": list(claims)}]}


def test_code_alone_finds_no_error_in_a_letter_and_nor_does_an_empty_outline(audit, check):
    assert errors(audit(LETTER)) == errors(check(lambda at: {})) == []


@pytest.mark.parametrize(
    ("count", "how", "members", "found"),
    [
        ("five things", "parts", ["Two are papers", "One is a release"], "its parts add up to 3"),
        ("five things", "members", ["TideLog", "Marlinspike"], "lists 2"),
        ("seven cards", "ranges", ["410-414"], "its range holds 5"),
        ("Two are papers", "members", ["TideLog", "Marlinspike"], None),
    ],
)
def test_code_counts_what_the_model_points_at(check, count, how, members, found):
    def outline(at):
        spots = [{"at": at(member), "words": member} for member in members]
        return {"counts": [{"at": at(count), "words": count, "how": how, "members": spots}]}

    messages = [f.message for f in check(outline).findings if f.kind == "count-mismatch"]
    assert [message.rpartition(", and ")[2] for message in messages] == ([found] if found else [])


def test_words_that_the_brief_lacks_point_at_nothing(check):
    def outline(at):
        member = {"at": at("TideLog"), "words": "TideLog"}
        return {
            "window": {"at": at("08:00"), "until": "2025-03-12 03:00"},
            "counts": [{"at": at("five things"), "words": "nine things", "how": "members", "members": [member]}],
            "papers": [{"at": [999], "id": "2411.04410", "name": "", "new": True}],
            "sums": [{"at": at("40%"), "words": "40%", "working": "35 / 70"}],
        } | increment(at, {"at": at("38%"), "words": "It cures 99% of colds"})

    assert errors(check(outline)) == []


def test_ids_and_novelty_are_held_against_the_workspace(check):
    def outline(at):
        known = {"at": at("Marlinspike"), "id": "2411.04410", "name": "Marlinspike", "new": True}
        fresh = {"at": at("TideLog"), "id": "2503.05120", "name": "TideLog", "new": True}
        return {"papers": [known, fresh, {"at": at("Xq7"), "id": "Xq7Lm2Ab9Z", "name": "", "new": False}]}

    assert sorted(errors(check(outline))) == [("id-invalid", 10), ("not-new", 10)]


def test_a_window_in_prose_a_sum_and_a_clash(check):
    def outline(at):
        one, other = at("never blocks", "at night")
        return increment(at) | {
            "window": {"at": at("08:00"), "until": "2025-03-12 08:00"},
            "sums": [{"at": at("30 runs", "120 in all", "40%"), "words": "40%", "working": "30 / 120 * 100"}],
            "clashes": [{"one": one, "other": other}],
        }

    audit = check(outline)
    assert errors(audit) == [("outside-window", 6), ("self-contradiction", 8), ("self-contradiction", 11)]
    assert not any("no window" in notice for notice in audit.notices)


def test_claims_are_cut_from_the_brief_and_verified_against_the_cited_note(check, endpoint):
    def outline(at):
        wrapped = {"at": at("Its writes", "38%"), "words": "Its writes are 38% quicker than Basalt's"}
        return increment(at, wrapped, {"at": at("48%"), "words": ""})

    assert errors(check(outline)) == [("number-unsupported", 7)]
    assert list(claims_in(endpoint.requests[1]).values()) == [
        "TideLog: Its writes are 38% quicker than Basalt's",
        "TideLog: It saves 48% on writes.",
    ]


def test_an_increment_with_no_readable_note_is_named_as_unchecked(check):
    audit = check(lambda at: increment(at, {"at": at("48%")}))
    assert not any("no readable note" in notice for notice in audit.notices)
    unfounded = {"name": "TideLog", "id": "", "notes": [], "claims": [{"at": [1]}]}
    assert any("no readable note" in notice for notice in check(lambda at: {"increments": [unfounded]}).notices)


def test_the_model_sees_which_footnote_a_passage_has(check, endpoint):
    check(lambda at: {}, text=f"# Brief\n\nTideLog is quick.[^a]\n\n[^a]: {NOTE}\n")
    assert prompt_of(endpoint.requests[0]).count("[^a]") == 2


def test_a_fault_that_both_find_is_told_once(check, briefs):
    text = briefs["markdown"].replace("2503.06233", "2513.06233")
    paper = {"id": "2513.06233", "name": "", "new": False}
    found = check(lambda at: {"papers": [paper | {"at": at("2513.06233")}]}, text=text).findings
    assert [finding.kind for finding in found].count("id-invalid") == 1


def test_the_outline_of_a_model_that_fails_the_controls_is_not_used(check):
    audit = check(lambda at: {"clashes": [{"one": 1, "other": 2}]}, judge=approving)
    assert (errors(audit), audit.partial) == ([], True)
    assert "control claims wrong" in audit.notices[-1]
