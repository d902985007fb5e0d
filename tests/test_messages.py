"""The catalogues agree with each other, and with the code that says their messages."""

import re
import string
from pathlib import Path
from typing import get_args

import pytest

import predigest
from predigest.messages import DEFAULT_LANGUAGE, LANGUAGES, Words, catalogue, has_message, say
from predigest.models.brief import Outcome, Status
from predigest.models.explanation import CheckName, Event, Reason
from predigest.models.findings import Risk
from predigest.models.increments import Action, Aspect, ChangeKind, Increment, StarReason, Tier

PACKAGE = Path(predigest.__file__).parent
SOURCE = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*") if path.suffix in (".py", ".j2"))
KEYS = set(catalogue(DEFAULT_LANGUAGE))


def fields_of(message):
    return {name for _, name, _, _ in string.Formatter().parse(message) if name}


def is_used(key):
    """Whether the source has the key, or the start from which it is built: "brief.risk-{level}"."""
    section, _, name = key.partition(".")
    written = name if section in ("finding", "settle") else key  # A finding gives only its reason.
    starts = [written[: mark.end()] for mark in re.finditer("[.-]", written)]
    forms = [f'"{written}"', f"'{written}'", *(start + rest for start in starts for rest in ("{", '" ~'))]
    return any(form in SOURCE for form in forms)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_only_known_messages_with_their_own_fields(language):
    own, default = catalogue(language), catalogue(DEFAULT_LANGUAGE)
    assert set(own) - KEYS == set()
    assert [key for key in own if fields_of(own[key]) != fields_of(default[key])] == []


def test_chinese_lacks_no_message():
    assert KEYS - set(catalogue("zh")) == set()


def test_no_message_is_unused():
    assert sorted(key for key in KEYS if not is_used(key)) == []


def test_every_key_that_is_written_out_has_a_message():
    said = set(re.findall(r"""\bsay\(\s*["'](\w+\.[\w-]*\w)["']""", SOURCE))
    shown = set(re.findall(r"""["']((?:brief|report|explain|notify)\.[a-z-]*[a-z])["']""", SOURCE))
    reasons = {f"finding.{reason}" for reason in re.findall(r'\bfinding\(\s*"[\w-]+",\s*"([\w-]+)"', SOURCE)}
    assert {key for key in said | shown | reasons if not key.endswith((".css", ".js"))} - KEYS == set()


@pytest.mark.parametrize(
    ("start", "values"),
    [
        ("brief.action-", Action),
        ("brief.aspect-", Aspect),
        ("brief.change-", ChangeKind),
        ("brief.outcome-", Outcome),
        ("brief.paper-check-", Increment.model_fields["paper_check"].annotation),
        ("brief.reason-", StarReason),
        ("brief.risk-", Risk),
        ("brief.tier-", Tier),
        ("report.tier-", Tier),
        ("notify.status-", Status),
        ("explain.absence-", Reason),
        ("explain.action-", Action),
        ("explain.because-", Risk),
        ("explain.check-", CheckName),
        ("explain.event-", Event.model_fields["kind"].annotation),
        ("explain.tier-", Tier),
    ],
)
def test_every_value_that_is_worded_has_a_message(start, values):
    assert [value for value in get_args(values) if not has_message(start + value)] == []


def test_what_a_language_lacks_is_said_in_english():
    assert say("brief.status", "eo") == "Status"


def test_lists_and_asides_take_the_punctuation_of_their_language():
    def told(words):
        return words.labelled("A", words.clauses([words.listed(["b", None, "c"]), "", "d"])) + words.aside("{e}")

    assert (told(Words("en")), told(Words("zh"))) == ("A: b, c; d ({e})", "A：b、c；d（{e}）")
