"""A note whose own numbers do not give the ratio or the total that it states."""

from collections.abc import Iterable, Iterator

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.verifier.exact.arithmetic import self_contradictions
from predigest.verifier.findings import located
from predigest.verifier.sources.notes import Notes


def source_slips(notes: Notes) -> Iterator[Finding]:
    return slips_in(notes.sentences)


def slips_in(sentences: Iterable[Sentence]) -> Iterator[Finding]:
    for sentence in sentences:
        yield from (located(slip, [sentence.evidence()]) for slip in self_contradictions(sentence.text))
