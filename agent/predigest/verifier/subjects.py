"""wrong-subject and baseline-mismatch: a number of the evidence, put where the evidence has another."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from predigest.models.findings import Finding, Kind
from predigest.text import cues
from predigest.text.comparators import comparators_in
from predigest.text.figures import Figure
from predigest.text.glossary import MEASURES, telling, weight
from predigest.text.language import Phrase
from predigest.verifier.alignment import Alignment
from predigest.verifier.case import Case, are_translated
from predigest.verifier.derivations import operands
from predigest.verifier.directions import changes_in
from predigest.verifier.owners import comes_in_later, is_another_systems, is_the_foil
from predigest.verifier.places import Place, are_alike, is_placed, places_in

_OTHER_SYSTEM = Phrase(
    "The claim gives “{number}” to {subject}, but it is {owner}'s: “{given}”",
    "“{number}”被安在 {subject} 上，但它属于 {owner}：“{given}”",
)
_OTHER_PLACE = Phrase(
    "For what the claim describes, the evidence gives “{rival}”, not “{number}”: “{given}”",
    "对于所说的对象，证据给出的是“{rival}”而不是“{number}”：“{given}”",
)
_OTHER_OPERAND = Phrase(
    "“{number}” follows from “{used}”, but for what the claim describes the evidence gives “{rival}”: “{given}”",
    "“{number}”是由“{used}”算出的，但对于所说的对象，证据给出的是“{rival}”：“{given}”",
)
_MOST_PAIRS = 12


def check_subjects(case: Case) -> Iterator[Finding]:
    """A number is misplaced only if the evidence has another one for the place where the claim puts it."""
    former = {old for old, _ in changes_in(case.said.figures)}
    for said, sources in case.stated():
        is_setting = said.is_condition and (not said.quantity.unit or any(source.is_condition for source in sources))
        is_setting = is_setting and len(case.said.figures) > 1
        is_listed = said.is_listed or not all(is_placed(source, case.evidence) for source in sources)
        is_version = not said.quantity.unit and any(f.baseline == said.quantity.text for f in case.said.figures)
        if is_setting or is_listed or is_version or said in former:
            continue
        if all(is_another_systems(case, said, source) for source in sources):
            owner = sources[0].subject
            yield case.fault("wrong-subject", _OTHER_SYSTEM, said, sources[0], subject=said.subject, owner=owner)
        elif all(rivals := [_better_fit(case, said, source) for source in sources]) and (rival := rivals[0]):
            is_comparator = telling(said.baseline or "") & places_in(case.evidence)[rival].terms
            kind: Kind = "baseline-mismatch" if is_comparator else "wrong-subject"
            yield case.fault(kind, _OTHER_PLACE, said, rival, rival=rival.quantity.text)


def check_operands(case: Case) -> Iterator[Finding]:
    """A ratio or a difference must be that of the two things which the claim compares."""
    for said, sources in case.sources.items():
        if sources or not (said.quantity.unit or said.quantity.step < 1):
            continue
        pairs = operands(said, said.quantity.values[0], case.evidence.figures)
        slips = [_wrong_operand(case, said, a, b) for a, b in islice(pairs, _MOST_PAIRS)]
        if slips and all(slips) and slips[0]:
            used, rival = slips[0]
            fields = {"used": used.quantity.text, "rival": rival.quantity.text}
            yield case.fault("baseline-mismatch", _OTHER_OPERAND, said, rival, **fields)


def _wrong_operand(case: Case, said: Figure, a: Figure, b: Figure) -> tuple[Figure, Figure] | None:
    rivals = ((used, _better_fit(case, said, used, besides=other)) for used, other in ((a, b), (b, a)))
    return next(((used, rival) for used, rival in rivals if rival), None)


def _better_fit(case: Case, said: Figure, source: Figure, besides: Figure | None = None) -> Figure | None:
    """Another figure, whose words the claim uses in place of its source's."""
    rivals = [rival for rival in case.rivals(source) if rival is not besides and are_alike(rival, source)]
    if not besides and (baseline := telling(said.baseline or "")) and baseline == telling(source.baseline or ""):
        rivals = [rival for rival in rivals if rival.baseline in (None, source.baseline)]
    if not rivals or source not in (places := places_in(case.evidence)):
        return None
    claimed = places_in(case.said)
    own, near = places[source], (claimed[said].terms | telling(said.baseline or "")) & _said_with(case, said)
    has_peer = any(other is not said and are_alike(other, said) for other in case.said.figures)
    whole = claimed[said].terms | near if has_peer else telling(said.sentence)
    if besides in places:
        near, whole = near - places[besides].terms, whole - (places[besides].terms - own.terms)
    else:
        whole -= telling(source.baseline or "") & telling(said.baseline or "")
        if not source.baseline:
            compared = telling(" ".join(found.phrase for found in comparators_in(said.sentence))) - MEASURES
            near, whole = near - compared, whole - compared
    subject, is_translated = telling(source.subject or ""), are_translated(said, source)
    for rival in filter(places.__contains__, rivals):
        if comes_in_later(case, said, source, rival) or (not besides and is_the_foil(case, said, source, rival)):
            return rival
        theirs = replace(places[rival], lead=places[rival].lead - (subject - own.terms))
        alignment = Alignment(near, whole, own, theirs, is_translated)
        if alignment.fits_rival() and _is_clear(case, alignment.taken, said, source, rival):
            return rival
    return None


def _said_with(case: Case, said: Figure) -> frozenset[str]:
    """The terms of its own clause and of those that only set the scene, as "On long prompts," does."""
    clauses = (clause for clause in case.said.clauses if clause.offset == said.offset)
    own = (clause.text for clause in clauses if clause.holds(said) or cues.SCENE.search(clause.text.strip()))
    return telling(" ".join([*own, said.baseline or ""]))


def _is_clear(case: Case, taken: frozenset[str], said: Figure, source: Figure, rival: Figure) -> bool:
    """Whether the rival's words cannot have come in by chance, or with the rival's own number."""
    places = places_in(case.evidence)
    own, theirs = places[source], places[rival]
    for other, sources in case.sources.items():
        if rival in sources and not places_in(case.said)[other].terms & (own.terms - theirs.terms):
            return False
    if source.column is not None:
        return rival.column == source.column or rival.offset == source.offset
    if (
        said.quantity.noun
        and said.quantity.noun == source.quantity.noun != rival.quantity.noun
        and said.quantity.noun.isascii()
    ):
        return False
    is_near = rival.offset == source.offset
    is_other_noun = rival.quantity.noun not in (source.quantity.noun, said.quantity.noun or None)
    if is_other_noun and (are_translated(said, source) or not is_near):
        return False
    is_parallel = taken == theirs.terms - own.terms and weight(own.terms & theirs.terms) >= 1
    if not is_near and not _may_stand_apart(source, own, theirs, places_in(case.said)[said]):
        return False
    is_same_measure = bool(own.measures) and own.measures == theirs.measures
    is_telling = bool(taken & (MEASURES | theirs.names)) or weight(taken) >= (0.5 if is_same_measure else 1.5)
    return is_near or is_parallel or is_telling


def _may_stand_apart(source: Figure, own: Place, rival: Place, said: Place) -> bool:
    """A rival in another sentence is of the same measure, unless the claim has changed the measure."""
    if source.quantity.dimension == "count" and not source.quantity.noun:
        return False
    if not rival.measures:
        return True
    if not own.measures:
        return bool(own.names and said.measures & rival.measures)
    return own.measures == rival.measures or own.measures.isdisjoint(said.measures)
