"""baseline-mismatch: a figure is moved to a setting where it was not measured."""

import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues, stance_cues
from predigest.text.comparators import comparators_in
from predigest.text.figures import Figure
from predigest.text.glossary import DOMAINS, gist, telling
from predigest.text.language import Phrase
from predigest.text.prose import Prose
from predigest.verifier.agreement import same_amount
from predigest.verifier.case import Case, are_translated
from predigest.verifier.places import are_alike

_OTHER_CONDITION = Phrase(
    "The claim gives “{number}” at “{condition}”, but the evidence gives it at “{true}”: “{given}”",
    "“{number}”的条件被写成“{condition}”，但证据中是“{true}”：“{given}”",
)
_OTHER_DOMAIN = Phrase(
    "The evidence gives “{number}” for another setting: “{given}”", "“{number}”在证据中是另一种条件下的结果：“{given}”"
)
_ON_WHAT = re.compile(r"(?:\b[Oo]n[ ]|在)[^,，;。上中]{1,40}")


def check_settings(case: Case) -> Iterator[Finding]:
    """A result is given for a kind of material that the source does not mention, or for an ablation's setting."""
    for said, sources in case.stated():
        mine = _domains(said)
        is_other_domain = mine and all(map(_domains, sources)) and mine.isdisjoint(telling(case.source))
        if is_other_domain or all(_is_not_ablated(case, said, source) for source in sources):
            yield case.fault("baseline-mismatch", _OTHER_DOMAIN, said, sources[0])
            return


def _is_not_ablated(case: Case, said: Figure, source: Figure) -> bool:
    """The claim gives it for a run without something, and the evidence has another figure for such a run."""
    _, *absent = cues.ABSENCE.split(said.before + said.tail)
    if said.quantity.relative or said.is_condition or not absent or any(comparators_in(said.sentence)):
        return False
    rivals = (rival for rival in case.rivals(source) if are_alike(rival, source) and rival.offset >= source.offset)
    rivals = (f for f in rivals if are_translated(said, f) or telling(f.sentence).issuperset(gist(absent[0])[:1]))
    is_plain = not stance_cues.LACK.search(source.before + source.tail.split(" to ")[0])
    return is_plain and any(cues.ABSENCE.search(rival.before + rival.tail) for rival in rivals)


def _domains(figure: Figure) -> frozenset[str]:
    return DOMAINS & telling(" ".join(_ON_WHAT.findall(figure.sentence)))


def check_conditions(case: Case) -> Iterator[Finding]:
    """The evidence has results under two conditions, and the claim pairs them wrongly."""
    for said, sources in case.stated():
        if said.is_condition or said.is_listed or sources[0].is_listed:
            continue
        for condition in _conditions_of(said, case.said):
            true = [found for source in sources if (found := _instead_of(condition, source, case.evidence))]
            if len(true) == len(sources) and _is_anothers(case, case.sources[condition], sources[0]):
                fields = {"condition": condition.quantity.text, "true": true[0].quantity.text}
                yield case.fault("baseline-mismatch", _OTHER_CONDITION, said, sources[0], **fields)


def _conditions_of(figure: Figure, prose: Prose) -> list[Figure]:
    """Those in its own clause, or else those before it in its part of the sentence."""
    if figure.column is not None:
        return [f for f in prose.figures if f.column is None and f.quantity.text == figure.column][:1]
    start, end = figure.quantity.start, figure.quantity.end
    part = len(re.split("[;]", figure.before)[-1])
    near = [f for f in prose.figures if f.offset == figure.offset and f is not figure and _sets_scene(f)]
    in_clause = [f for f in near if start - len(figure.lead) <= f.quantity.start <= end + len(figure.tail)]
    return in_clause or [f for f in near if start - part <= f.quantity.start < start]


def _sets_scene(figure: Figure) -> bool:
    is_opening = figure.lead == figure.before and figure.after.startswith((",", "，"), len(figure.tail))
    is_scene = is_opening and cues.SCENE.search(f"{figure.lead}0{figure.tail}") and not figure.quantity.relative
    return figure.is_condition or bool(is_scene and not cues.MARKER.search(f"{figure.lead} {figure.tail}"))


def _instead_of(condition: Figure, source: Figure, evidence: Prose) -> Figure | None:
    own = [f for f in _conditions_of(source, evidence) if f.quantity.dimension == condition.quantity.dimension]
    return own[-1] if own and not any(same_amount(condition, figure) for figure in own) else None


def _is_anothers(case: Case, conditions: list[Figure], source: Figure) -> bool:
    """Whether the evidence tells of another result under the claim's condition, or comes to it only afterwards."""
    if conditions and all(f.is_condition and f.offset > source.offset and f.lead == f.before for f in conditions):
        return True
    rivals = (rival for rival in case.rivals(source) if not rival.is_condition)
    return any(condition in conditions for rival in rivals for condition in _conditions_of(rival, case.evidence))
