"""The facts by which later news about a paper is told from a repeat: version, venue, figures and events.

A fact is stored as "kind|value|wording". Values are compared; the wording is shown.
"""

import functools
import re
from collections.abc import Iterable, Iterator
from itertools import filterfalse
from typing import NamedTuple

from predigest.history.details import details_of
from predigest.models.increments import Change, ChangeKind
from predigest.models.notes import Candidate, Details
from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key
from predigest.text.quantities.quantity import Quantity
from predigest.text.quantities.scanning import find_quantities
from predigest.text.sentences import split_sentences
from predigest.text.venues import read_venue
from predigest.text.versions import versions_in
from predigest.text.withdrawal import may_tell_of_withdrawal

_MOST_CHARACTERS = 12_000
_ROUNDING = 0.025
_SETTINGS = ("count", "bits")
"""Dimensions whose figures more often describe the set-up than the result."""
_DEVICE = rf"(?:[A-Z]{{1,3}} ?[0-9]{{1,4}}|[0-9]{{4}}|(?i:{lang.pattern('updates.device')}))"
_DEVICE_BEFORE = re.compile(rf"{_DEVICE}[ (（-]{{0,2}}$")
_DEVICE_AFTER = re.compile(rf" ?{_DEVICE}")
_RELEASE = re.compile(r"(?<![A-Za-z0-9.])v[0-9]{1,4}(?:\.[0-9]{1,4}){1,3}")

CODE = "release|code|"
"""How the fact opens that a paper has a link to its code."""
EVENTS: tuple[ChangeKind, ...] = ("release", "adoption", "deprecation", "bug")
"""The kinds of change that are told by their words, each a list under `[updates]` in the language tables."""


def facts_of(candidate: Candidate) -> tuple[str, ...]:
    facts = [f"version|{candidate.arxiv_version}|v{candidate.arxiv_version}"] if candidate.arxiv_version else []
    for item in candidate.items:
        facts += facts_in("\n\n".join((item.title, *(passage.text for passage in item.passages))), candidate.arxiv_id)
    facts += detail_facts(details_of(candidate), is_paper=bool(candidate.arxiv_id))
    return tuple({fact.rsplit("|", 1)[0]: fact for fact in reversed(facts)}.values())[::-1]


def detail_facts(details: Details, *, is_paper: bool = True) -> list[str]:
    """The venue, by its name alone, and that a paper has code, wherever that is."""
    venue = read_venue(details.venue or "")
    facts = [f"venue|{name_key(venue.name)}|{venue.name}"] if venue else []
    return [*facts, f"{CODE}{details.code_url}"] if details.code_url and is_paper else facts


def facts_in(text: str, arxiv_id: str | None) -> list[str]:
    text = text[:_MOST_CHARACTERS]
    if arxiv_id:
        versions = (found.version for found in find_ids(text) if found.id == arxiv_id and found.version)
        facts = [f"version|{version}|v{version}" for version in versions]
    else:  # News may come under one title release after release.
        facts = [f"release|{release}|{release}" for release in _RELEASE.findall(text)]
    for start, end in split_sentences(text):
        facts += _facts_in_sentence(text[start:end])
    if arxiv_id:  # The word alone is no news of a paper, whose withdrawal is told by whole sentences.
        return list(filterfalse(may_tell_of_withdrawal, facts))
    if any(versions_in(text[:200])):  # Its bare decimals are other versions: "faster than 1.4".
        return [fact for fact in facts if not fact.startswith("figure|count ")]
    return facts


@functools.lru_cache(maxsize=512)
def _facts_in_sentence(quote: str) -> tuple[str, ...]:
    """Cached, since notes repeat one another."""
    return tuple(_facts_in_plain(plain(quote).replace("|", " ")))


def _facts_in_plain(sentence: str) -> Iterator[str]:
    for quantity in find_quantities(sentence):
        if _is_result(quantity, sentence):
            yield from (f"figure|{quantity.dimension} {value:.6g}|{quantity.text}" for value in quantity.base)
    if lang.cue("grammar.negation").search(sentence):
        return
    yield from (
        event_fact(kind, match[0]) for kind in EVENTS if (match := lang.cue(f"updates.{kind}").search(sentence))
    )


def _is_result(quantity: Quantity, sentence: str) -> bool:
    if quantity.dimension == "size":  # "An A100 80GB" is the set-up.
        before = sentence[max(0, quantity.start - 8) : quantity.start]
        return not (_DEVICE_BEFORE.search(before) or _DEVICE_AFTER.match(sentence, quantity.end))
    return quantity.is_score or bool(quantity.unit and quantity.dimension not in _SETTINGS)


def event_fact(kind: ChangeKind, wording: str) -> str:
    return f"{kind}||{wording}"


def changes_between(known: Iterable[str], facts: Iterable[str]) -> tuple[Change, ...]:
    """The facts that are not among the known ones. An older version's facts are no news."""
    before, told = _parsed(known), _one_release(_parsed(facts))
    latest = _latest_version(before)
    if 0 < _latest_version(told) < latest:
        return ()
    changes = []
    for fact in told:
        if fact.kind == "version":
            if int(fact.value) > (latest or 1):
                changes.append(Change(kind="version", now=fact.wording, before=f"v{latest}" if latest else None))
        elif not any(_is_same(fact.kind, fact.value, other.value) for other in before if other.kind == fact.kind):
            changes.append(Change.model_validate({"kind": fact.kind, "now": fact.wording}))
    return tuple(dict.fromkeys(changes))


class _Fact(NamedTuple):
    kind: str
    value: str
    wording: str


def _parsed(facts: Iterable[str]) -> list[_Fact]:
    return [_Fact(*fact.split("|", 2)) for fact in facts]


def _one_release(facts: list[_Fact]) -> list[_Fact]:
    """A link to the code says all that "is now available" does."""
    has_link = any(fact[:2] == ("release", "code") for fact in facts)
    return [fact for fact in facts if not has_link or fact[:2] != ("release", "")]


def _latest_version(facts: list[_Fact]) -> int:
    return max((int(fact.value) for fact in facts if fact.kind == "version"), default=0)


def _is_same(kind: str, a: str, b: str) -> bool:
    """A figure that was rounded on its way through the notes is the same figure."""
    if kind != "figure":
        return a == b
    (dimension, value), (other_dimension, other) = a.rsplit(" ", 1), b.rsplit(" ", 1)
    if dimension == other_dimension == "count":  # Scores lie close together, so only their digits can tell.
        places = min(len(number.partition(".")[2]) for number in (value, other))
        return round(float(value), places) == round(float(other), places)
    return dimension == other_dimension and abs(float(value) - float(other)) <= _ROUNDING * abs(float(other))


def tells_of_change(candidate: Candidate) -> bool:
    """Whether a note presents itself as news about an earlier result."""
    return any(
        lang.cue("updates.revision").search(text)
        for item in candidate.items
        for text in (item.title, *(p.text for p in item.passages))
    )
