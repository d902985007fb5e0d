"""reversed: the direction of a change, or the winner of a comparison, is flipped."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.figures import Figure
from predigest.text.language import Phrase, language_of
from predigest.text.terms import terms
from predigest.verifier.case import Case, names_it

_FLIPPED = Phrase(
    "The claim says “{said}”, but the evidence has it the other way: “{given}”", "“{said}”与证据的方向相反：“{given}”"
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
    if names_it(source.baseline, said.subject) or names_it(said.baseline, source.subject):
        has_swapped = names_it(source.baseline, said.subject) and names_it(said.baseline, source.subject)
        return has_swapped and said.subject != source.subject and mine.direction == theirs.direction
    if not mine.direction or cues.OPPOSITE[mine.direction] != theirs.direction:
        return False
    if said.baseline and source.baseline and set(terms(said.baseline)).isdisjoint(terms(source.baseline)):
        return False
    # Half the latency is twice the speed, so the direction may change along with the metric.
    if said.terms & source.terms or mine.direction in ("better", "worse"):
        return True
    is_translated = language_of(said.sentence) != language_of(source.sentence)
    return is_translated and mine.dimension != "factor" and not cues.VAGUE_GAIN.search(said.lead + source.lead)
