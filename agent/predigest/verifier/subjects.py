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
from predigest.verifier.case import Case, are_translated, names_it
from predigest.verifier.derivations import operands
from predigest.verifier.directions import changes_in
from predigest.verifier.places import Place, are_alike, places_in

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
        is_listed = any(cues.RESPECTIVELY.search(figure.sentence) for figure in (said, *sources))
        if is_setting or is_listed or said in former:
            continue
        if all(_is_another_systems(case, said, source) for source in sources):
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


def _is_another_systems(case: Case, said: Figure, source: Figure) -> bool:
    if not said.subject or not source.subject or said.subject == source.subject:
        return False
    has_other_figure = any(figure.subject == source.subject for figure in case.said.figures)
    if not has_other_figure and any(mention.name == source.subject for mention in case.said.mentions):
        return False
    if names_it(f"{source.lead} {source.tail}", said.subject) and not source.baseline:
        return False
    is_comparator = any(names_it(figure.baseline, said.subject) for figure in case.evidence.figures)
    if is_comparator and names_it(source.lead, source.subject) and not source.quantity.relative and not said.baseline:
        return True
    return any(rival.subject == said.subject and _is_counterpart(rival, source) for rival in case.rivals(source))


def _is_counterpart(rival: Figure, source: Figure) -> bool:
    """Counts, shares and ratios may be of anything, so their words must agree too."""
    has_plain_unit = source.quantity.dimension not in ("count", "percent", "factor") and source.column is None
    return has_plain_unit or rival.is_like(source)


def _better_fit(case: Case, said: Figure, source: Figure, besides: Figure | None = None) -> Figure | None:
    """Another figure, whose words the claim uses in place of its source's."""
    rivals = [rival for rival in case.rivals(source) if rival is not besides and are_alike(rival, source)]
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
        if _comes_in_later(case, said.subject, source, rival) or (
            not besides and _is_the_foil(case, said, source, rival)
        ):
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


def _comes_in_later(case: Case, subject: str | None, source: Figure, rival: Figure) -> bool:
    """In "it takes 9 ms, and Foo takes 12 ms" the first is not Foo's, whoever "it" may be."""
    if not subject or source.subject or (rival.subject, rival.offset) != (subject, source.offset):
        return False
    return not names_it(case.evidence.folded[: source.quantity.end + len(source.tail)], subject)


def _is_the_foil(case: Case, said: Figure, source: Figure, rival: Figure) -> bool:
    """In "Foo takes 9 ms, against 12 ms for the old parser" the second is not Foo's, whatever else has it."""
    hero = rival.subject or next((mention.name for mention in case.evidence.mentions), None)
    if not said.subject or said.subject != hero or source.subject or source.quantity.relative or len(case.sources) > 1:
        return False
    between = rival.after[: max(source.quantity.start - rival.quantity.end, 0)] if rival.offset == source.offset else ""
    if not cues.VERSUS.search(between) or cues.CIRCUMSTANCE.search(f"{said.sentence} {source.lead} {source.tail}"):
        return False
    own, theirs = places_in(case.evidence)[source], places_in(case.evidence)[rival]
    is_named = (own.terms - theirs.terms) & telling(said.sentence) or cues.GENERIC.search(said.sentence)
    return not is_named and not any(comparators_in(said.sentence))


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
