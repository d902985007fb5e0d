"""reversed: the direction of a change, or the winner of a comparison, is flipped."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.changes import FORMERLY, direction_of
from predigest.text.cues import Direction
from predigest.text.figures import Figure
from predigest.text.glossary import MEASURES, MERIT, telling
from predigest.text.language import Phrase
from predigest.text.prose import Prose
from predigest.verifier.case import Case, are_translated, names_it

_FLIPPED = Phrase(
    "The claim says “{said}”, but the evidence has it the other way: “{given}”", "“{said}”与证据的方向相反：“{given}”"
)
_TO = re.compile(r"(?:\bto|[到至→>])[ ~约了]*$")


def check_directions(case: Case) -> Iterator[Finding]:
    for said, sources in case.stated():
        if all(_is_flipped(case, said, source) for source in sources):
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
    """The two ends of each "from 24 ms to 27 ms" and "27 ms, up from 24 ms", the older first."""
    for old, new in itertools.pairwise(figures):
        a, b = old.quantity, new.quantity
        is_pair = old.offset == new.offset and a.dimension == b.dimension and a.base != b.base and b.start - a.end < 70
        if not is_pair or not a.shape == b.shape == "single" or a.relative or b.relative:
            continue
        if FORMERLY.match(old.after):
            yield new, old
        elif _TO.search(new.lead) and b.start - a.end < 40:
            is_span = re.search(r"rang|vary|varies|不等", new.sentence) or cues.COMPARATOR_AFTER.search(new.lead[-14:])
            if not is_span and (cues.FROM.search(old.lead) or new.lead.rstrip().endswith((">", "→"))):
                yield old, new


def _is_flipped(case: Case, said: Figure, source: Figure) -> bool:
    if said.quantity.dimension != source.quantity.dimension or said.quantity.base != source.quantity.base:
        return False
    mine, theirs = _direction(said, case.said), _direction(source, case.evidence)
    if not (mine or theirs or said.baseline):
        return False
    measures = [MEASURES & telling(f"{figure.lead} {figure.tail}") for figure in (said, source)]
    is_turned = [
        names_it(a.baseline, b.subject) and not names_it(b.baseline, b.subject)
        for a, b in ((said, source), (source, said))
    ]
    if any(is_turned):
        # With the parties changed over, "2× Foo's latency" bears out "2× faster", and "2× Foo's speed" does not.
        unsaid: Direction | None = "up" if said.quantity.dimension == "factor" else None
        merits = [merit_of(way, m) for way, m in zip((mine or unsaid, theirs or unsaid), measures, strict=True) if way]
        return all(is_turned) and (merits[0] == merits[1] if len(merits) == 2 and all(merits) else mine == theirs)
    if not mine or not theirs:
        return False
    is_translated = are_translated(said, source)
    if not said.baseline and _is_of_the_other_side(said, source):
        return False
    baselines = [telling(figure.baseline or "") for figure in (said, source)]
    if not is_translated and all(baselines) and baselines[0].isdisjoint(baselines[1]):
        return False
    # Half the latency is twice the speed, so the direction may change along with the measure.
    is_vague = bool(cues.VAGUE_GAIN.search(said.lead + source.lead))
    if all(measures) and (agreement := merit_of(mine, measures[0]) * merit_of(theirs, measures[1])):
        is_improved = is_vague and merit_of("up", measures[0] | measures[1]) < 0
        return agreement < 0 and not (is_improved and is_translated)
    if cues.OPPOSITE[mine] != theirs:
        return False
    if said.terms & source.terms or mine in ("better", "worse"):
        return True
    is_plain = not is_vague or (said.quantity.dimension == "points" and merit_of("up", measures[0] | measures[1]) >= 0)
    return is_translated and said.quantity.dimension != "factor" and is_plain


def _is_of_the_other_side(said: Figure, source: Figure) -> bool:
    """What holds "without it" or "under the old one" goes the other way."""
    return bool(cues.GENERIC.search(said.sentence)) and not cues.GENERIC.search(source.lead)


def _direction(figure: Figure, prose: Prose) -> Direction | None:
    """Also that of an amount with a unit: "8 s longer"."""
    quantity = figure.quantity
    if quantity.is_ratio or not quantity.unit or figure.column is not None:
        return quantity.direction
    return direction_of(prose.folded, quantity)


def merit_of(direction: Direction, measures: frozenset[str]) -> int:
    """1 for a change for the better, -1 for the worse, and 0 if the measures leave that open."""
    if direction in ("better", "worse"):
        return 1 if direction == "better" else -1
    signs = {MERIT[measure] for measure in measures}
    return (1 if direction == "up" else -1) * signs.pop() if len(signs) == 1 else 0
