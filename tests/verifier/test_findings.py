"""Findings are data, and are worded when they are shown."""

import string
from typing import get_args

import pytest

from predigest import Finding
from predigest.messages import catalogue
from predigest.models.findings import Evidence, Facts, Side
from predigest.models.rulings import ClaimRuling
from predigest.verifier.findings import distinct, finding, in_language

PLACE = Evidence(path="inbox/a.md", line=3, quote="It takes 2 s.")
FOUND = finding(
    "source-conflict",
    "notes-differ",
    PLACE,
    words="2 s",
    expected="{3} s",
    said=Side(text="It takes 2 s.", path="inbox/a.md", line=3),
    given=Side(text="It takes {3} s."),
)


def test_a_finding_is_worded_from_its_facts_alone():
    messages = [text for key, text in catalogue("en").items() if key.startswith(("finding.", "settle."))]
    fields = {name for text in messages for _, name, _, _ in string.Formatter().parse(text) if name}
    assert fields == {*Facts.model_fields, "id", "other_id"} - {"ids"}


def test_a_finding_cannot_be_made_for_a_reason_that_has_no_message():
    with pytest.raises(KeyError, match=r"finding\.no-such-reason"):
        finding("not-entailed", "no-such-reason")


def test_every_fault_that_a_model_may_name_has_a_message():
    verdicts = set(get_args(ClaimRuling.model_fields["verdict"].annotation)) - {"supported"}
    assert all(
        finding(verdict, f"judged-{verdict}", words="2 s", given=Side(text="3 s")).message for verdict in verdicts
    )


def test_one_finding_is_worded_in_either_language_with_or_without_its_places():
    assert FOUND.message == "The notes disagree: “It takes 2 s.” (a.md:3) against “It takes {3} s.”"
    assert "a.md" not in FOUND.worded(with_places=False)
    assert in_language([FOUND], "zh")[0].settle == "原文是 2 s 还是 {3} s？"


def test_a_finding_is_stored_with_its_wording_and_opens_as_it_was():
    stored = FOUND.model_dump(mode="json")
    assert (stored["message"], stored["settle"]) == (FOUND.message, FOUND.settle)
    assert Finding.model_validate_json(FOUND.model_dump_json()) == FOUND


def test_a_finding_with_only_its_wording_keeps_it_and_is_not_told_twice():
    old = Finding(kind="source-conflict", severity="caution", message="Old.", settle="Ask.", path="inbox/a.md", line=3)
    assert (old.message, old.settle, old.model_dump()["message"]) == ("Old.", "Ask.", "Old.")
    assert Finding.model_validate_json(old.model_dump_json()) == old
    assert (distinct([old, old]), distinct([old, FOUND, FOUND])) == ([old], [FOUND])
