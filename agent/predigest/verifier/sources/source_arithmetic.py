"""A note whose own numbers do not give the ratio or the total that it states."""

import re
from collections.abc import Iterable, Iterator

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.verifier.exact.arithmetic import self_contradictions
from predigest.verifier.findings import located
from predigest.verifier.sources.notes import Notes

_NUMBER = re.compile(r"\d[\d.,]*")


def source_slips(notes: Notes) -> Iterator[Finding]:
    return slips_in(notes.sentences)


def slips_in(sentences: Iterable[Sentence]) -> Iterator[Finding]:
    for sentence in sentences:
        # It takes three numbers, of which one may be a word: "halved".
        if len(_NUMBER.findall(sentence.text)) >= 2:
            yield from (located(slip, [sentence.evidence()]) for slip in self_contradictions(sentence.text))
