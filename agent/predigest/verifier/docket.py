"""Laying claims before the model: each source once, in numbered sentences, in requests that fit."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.llm.messages import Message
from predigest.llm.prompts import render
from predigest.models.base import Language
from predigest.models.findings import Claim, Ruling
from predigest.text.prose import read_prose
from predigest.text.tokens import estimate_tokens
from predigest.verifier.verbatim import sentence_keys

_MOST_CLAIMS = 24
"""A model grows careless over a longer list."""
_WHOLE_CONTEXT = 3000
"""Of a context with more characters, only the title and the cited sentences' neighbours are shown."""
_NEIGHBOURS = 2


class Pending(NamedTuple):
    """A claim that passed the code checks, with its place in the caller's list."""

    place: int
    claim: Claim
    ruling: Ruling


class Entry(NamedTuple):
    number: int
    pending: Pending
    cites: list[int]

    @property
    def text(self) -> str:
        return " ".join(self.pending.claim.text.split())

    @property
    def quoted(self) -> bool:
        """The claim is just what it cites, so its words need not be sent again."""
        claim = self.pending.claim
        return self.pending.ruling.confirmed and claim.text.split() == claim.evidence.split()


class Exhibit(NamedTuple):
    """One source and the claims about it. Sentences and claims are numbered through the whole request."""

    sentences: dict[int, str]
    entries: list[Entry]


def batches(pending: Sequence[Pending], room: int, language: Language) -> Iterator[list[Pending]]:
    """Claims about one source stay together while they fit."""
    room -= tokens_of([], language)
    batch: list[Pending] = []
    used = 0
    for group in _by_source(pending):
        for part in _fitting(group, room):
            size = _size(part)
            if batch and (used + size > room or len(batch) + len(part) > _MOST_CLAIMS):
                yield batch
                batch, used = [], 0
            batch += part
            used += size
    if batch:
        yield batch


def exhibits_of(batch: Sequence[Pending]) -> list[Exhibit]:
    sentence_numbers, claim_numbers = itertools.count(1), itertools.count(1)
    exhibits = []
    for group in _by_source(batch):
        cited = [_sentences(pending.claim.evidence) for pending in group]
        shown = _shown(group[0].claim.context, {key: text for keyed in cited for key, text in keyed.items()})
        numbers = dict(zip(shown, sentence_numbers, strict=False))
        entries = [
            Entry(next(claim_numbers), pending, [numbers[key] for key in keyed])
            for pending, keyed in zip(group, cited, strict=True)
        ]
        exhibits.append(Exhibit({numbers[key]: text for key, text in shown.items()}, entries))
    return exhibits


def messages_for(exhibits: Sequence[Exhibit], language: Language) -> list[Message]:
    return [
        Message("system", render("verify", language=language)),
        Message("user", render("verify_claims", exhibits=exhibits)),
    ]


def tokens_of(batch: Sequence[Pending], language: Language) -> int:
    return sum(estimate_tokens(message.content) for message in messages_for(exhibits_of(batch), language))


def _by_source(pending: Sequence[Pending]) -> list[list[Pending]]:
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
    exhibits = exhibits_of(group)
    return (
        estimate_tokens(render("verify_claims", exhibits=exhibits)) + 3 * len(exhibits[0].sentences) + 10 * len(group)
    )


def _sentences(text: str) -> dict[str, str]:
    prose = read_prose(text)
    sentences = (" ".join(text[start:end].replace("</source>", " ").split()) for start, end in prose.sentences)
    return dict(zip(sentence_keys(prose), sentences, strict=True))


def _shown(context: str, cited: dict[str, str]) -> dict[str, str]:
    sentences = _sentences(context)
    if len(context) > _WHOLE_CONTEXT:
        places = [place for place, key in enumerate(sentences) if key in cited]
        near = {0} | {place + step for place in places for step in range(-_NEIGHBOURS, _NEIGHBOURS + 1)}
        sentences = {key: text for place, (key, text) in enumerate(sentences.items()) if place in near}
    return sentences | cited
