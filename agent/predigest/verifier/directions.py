"""reversed: the direction of a change, or the winner of a comparison, is flipped."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.comparators import comparators_in
from predigest.text.figures import Figure, topic_terms
from predigest.text.language import Phrase, language_of
from predigest.verifier.case import Case, names_it
from predigest.verifier.findings import excerpt, finding

_FLIPPED = Phrase(
    "The claim says “{said}”, but the evidence has it the other way: “{given}”", "“{said}”与证据的方向相反：“{given}”"
)
_OUTDONE = Phrase(
    "The claim says “{said}”, but the evidence gives {a} {a_value} and {b} {b_value}",
    "“{said}”与证据相反：{a} 为 {a_value}，{b} 为 {b_value}",
)
_TO = re.compile(r"(?:\bto|[到至→>])[ ~约]*$")


def check_directions(case: Case) -> Iterator[Finding]:
    for said, sources in case.stated():
        if all(_is_flipped(said, source) for source in sources):
            yield case.fault("reversed", _FLIPPED, said, sources[0])
    for old, new in changes_in(case.said.figures):
        given = [
            (a, b)
            for a, b in changes_in(case.evidence.figures)
            if {a.quantity.base, b.quantity.base} == {old.quantity.base, new.quantity.base}
        ]
        if given and all(a.quantity.base == new.quantity.base for a, _ in given):
            yield case.fault("reversed", _FLIPPED, new, given[0][0])


def changes_in(figures: list[Figure]) -> Iterator[tuple[Figure, Figure]]:
    """The two ends of each "from 24 ms to 27 ms"."""
    for old, new in itertools.pairwise(figures):
        a, b = old.quantity, new.quantity
        is_pair = old.offset == new.offset and a.dimension == b.dimension and a.base != b.base and b.start - a.end < 40
        if is_pair and a.shape == b.shape == "single" and _TO.search(new.lead) and not (a.relative or b.relative):
            is_span = re.search(r"rang|vary|varies|不等", new.sentence) or cues.COMPARATOR_AFTER.search(new.lead[-14:])
            if not is_span and (cues.FROM.search(old.lead) or new.lead.rstrip().endswith((">", "→"))):
                yield old, new


def _is_flipped(said: Figure, source: Figure) -> bool:
    mine, theirs = said.quantity, source.quantity
    if mine.dimension != theirs.dimension or mine.values != theirs.values:
        return False
    is_opposite = bool(mine.direction and cues.OPPOSITE[mine.direction] == theirs.direction)
    if names_it(source.baseline or "", said.subject) and names_it(said.baseline or "", source.subject):
        return said.subject != source.subject and mine.direction == theirs.direction
    if (
        not is_opposite
        or names_it(source.baseline or "", said.subject)
        or names_it(said.baseline or "", source.subject)
    ):
        return False
    # Half the latency is twice the speed, so a factor may change direction along with its metric.
    if said.terms & source.terms or mine.direction in ("better", "worse"):
        return True
    return (
        mine.dimension != "factor"
        and language_of(said.sentence) != language_of(source.sentence)
        and not cues.VAGUE_GAIN.search(said.lead + source.lead)
    )


def check_winners(case: Case) -> Iterator[Finding]:
    """ "A is higher than B", against the numbers that the evidence gives A and B."""
    for start, end in case.said.sentences:
        sentence = case.said.folded[start:end]
        comparators = list(comparators_in(sentence))
        directions = {cue.lastgroup for cue in cues.DIRECTION.finditer(sentence)}
        if len(comparators) != 1 or directions not in ({"up"}, {"down"}) or cues.NEGATION.search(sentence):
            continue
        subject, phrase = case.said.subject_at(start + comparators[0].start), comparators[0].phrase
        pairs = _compared(case, subject, phrase, topic_terms(sentence, subject))
        is_up = directions == {"up"}
        if pairs and all((a.quantity.base > b.quantity.base) != is_up for a, b in pairs):
            a, b = pairs[0]
            values = {"a": a.subject, "a_value": a.quantity.text, "b": b.subject, "b_value": b.quantity.text}
            yield finding("reversed", _OUTDONE.say(case.language, said=excerpt(case.said.text[start:end]), **values))


def _compared(case: Case, subject: str | None, other: str, topic: frozenset[str]) -> list[tuple[Figure, Figure]]:
    """The two parties' figures for the metrics that the claim names."""
    figures = [
        f
        for f in case.evidence.figures[:300]
        if f.subject and not f.quantity.relative and f.quantity.dimension != "factor"
    ]
    mine = [f for f in figures if f.subject == subject and not f.is_condition]
    theirs = [f for f in figures if f.subject != subject and names_it(other, f.subject) and not f.is_condition]
    return [
        (a, b)
        for a, b in itertools.product(mine, theirs)
        if a.is_like(b) and a.quantity.base != b.quantity.base and topic & (a.terms | b.terms)
    ]
