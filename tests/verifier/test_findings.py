"""Findings are data, and are worded when they are shown."""

import string

import pytest

from predigest import Finding
from predigest.models.findings import Evidence, Facts, Side
from predigest.models.messages import MESSAGES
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


def fields_of(template):
    return {name for _, name, _, _ in string.Formatter().parse(template or "") if name}


@pytest.mark.parametrize("reason", MESSAGES)
def test_both_languages_word_the_same_facts(reason):
    message = MESSAGES[reason]
    assert fields_of(message.en) == fields_of(message.zh)
    assert fields_of(message.settle_en) == fields_of(message.settle_zh)
    assert fields_of(message.en) | fields_of(message.settle_en) <= {*Facts.model_fields, "id", "other_id"}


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
