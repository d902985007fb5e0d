"""Laying claims before the model: each source once, in numbered sentences, in requests that fit."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.llm.messages import Message
from predigest.llm.prompts import render
from predigest.models.findings import Claim, Ruling
from predigest.text.prose import read_prose
from predigest.text.tokens import estimate_tokens
from predigest.verifier.exact.quotes import sentence_keys

_MOST_CLAIMS = 30
"""A model grows careless over a longer list."""
_FROM_THE_DOCUMENT = "(living document) "


class Pending(NamedTuple):
    """A claim with code's ruling on it, and its place in the caller's list."""

    place: int
    claim: Claim
    ruling: Ruling


class Entry(NamedTuple):
    number: int
    place: int
    claim: Claim
    ruling: Ruling
    cites: list[int]

    @property
    def text(self) -> str:
        return " ".join(self.claim.text.split())


class Source(NamedTuple):
    """One source and the claims about it. Sentences and claims are numbered through the whole request."""

    sentences: dict[int, str]
    entries: list[Entry]


def batches(pending: Sequence[Pending], room: int) -> Iterator[list[Pending]]:
    """Claims about one source stay together while they fit."""
    room -= tokens_of([])
    batch: list[Pending] = []
    used = 0
    for group in by_source(pending):
        for part in _fitting(group, room):
            size = _size(part)
            if batch and (used + size > room or len(batch) + len(part) > _MOST_CLAIMS):
                yield batch
                batch, used = [], 0
            batch += part
            used += size
    if batch:
        yield batch


def sources_of(batch: Sequence[Pending]) -> list[Source]:
    sentence_numbers, claim_numbers = itertools.count(1), itertools.count(1)
    sources = []
    for group in by_source(batch):
        cited = [_cited(pending.claim) for pending in group]
        shown = _shown(group[0].claim.context, {key: text for keyed in cited for key, text in keyed.items()})
        numbers = dict(zip(shown, sentence_numbers, strict=False))
        entries = [
            Entry(next(claim_numbers), *pending, sorted(numbers[key] for key in keyed))
            for pending, keyed in zip(group, cited, strict=True)
        ]
        sources.append(Source({numbers[key]: text for key, text in shown.items()}, entries))
    return sources


def messages_for(sources: Sequence[Source]) -> list[Message]:
    return [Message("system", render("verify")), Message("user", render("verify_claims", sources=sources))]


def tokens_of(batch: Sequence[Pending]) -> int:
    return sum(estimate_tokens(message.content) for message in messages_for(sources_of(batch)))


def by_source(pending: Sequence[Pending]) -> list[list[Pending]]:
    groups: dict[str, list[Pending]] = {}
    for one in pending:
        groups.setdefault(one.claim.context or one.claim.evidence, []).append(one)
    return list(groups.values())


def _fitting(group: list[Pending], room: int) -> Iterator[list[Pending]]:
    if len(group) == 1 or (len(group) <= _MOST_CLAIMS and _size(group) <= room):
        yield group
    else:
        yield from _fitting(group[: len(group) // 2], room)
        yield from _fitting(group[len(group) // 2 :], room)


def _size(group: list[Pending]) -> int:
    # In a full request, the numbers have more digits.
    sources = sources_of(group)
    return estimate_tokens(render("verify_claims", sources=sources)) + 3 * len(sources[0].sentences) + 10 * len(group)


def _cited(claim: Claim) -> dict[str, str]:
    """A line of the document stays whole, so that its parts keep their subject."""
    lines = (_FROM_THE_DOCUMENT + _one_line(line) for line in claim.document.split("\n\n") if line)
    return _sentences(claim.title) | _sentences(claim.evidence) | {line: line for line in lines}


def _sentences(text: str) -> dict[str, str]:
    prose = read_prose(text)
    sentences = (_one_line(text[start:end]) for start, end in prose.sentences)
    return dict(zip(sentence_keys(prose), sentences, strict=True))


def _one_line(text: str) -> str:
    return " ".join(text.replace("</source>", " ").split())


def _shown(context: str, cited: dict[str, str]) -> dict[str, str]:
    """The cited sentences with the one before and after each, in the order of the context."""
    sentences = _sentences(context)
    near = {place + step for place, key in enumerate(sentences) if key in cited for step in (-1, 0, 1)}
    return {key: text for place, (key, text) in enumerate(sentences.items()) if place in near} | cited
