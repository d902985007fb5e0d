"""A hint of wrong-subject: the claim has one figure's number, and the words that mark another."""

from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text.prose import Prose
from predigest.text.quantities.figures import Figure
from predigest.verifier.case import Case, are_translated, quote
from predigest.verifier.exact.derivations import derivations
from predigest.verifier.findings import finding
from predigest.verifier.meaning.likeness import are_alike, key_terms, share, stand_together, translatable, words_of


def other_subjects(case: Case) -> Iterator[Finding]:
    """The first figure for whose description the evidence has another number, which the claim lacks."""
    used = {source for sources in case.sources.values() for source in sources}
    for said, sources in case.stated():
        rivals = [_better_fit(case, said, source, used) for source in sources]
        if all(rivals) and (rival := rivals[0]):
            facts = {"words": said.quantity.text, "expected": rival.quantity.text, "given": quote(rival)}
            yield finding("wrong-subject", "suspected-wrong-subject", **facts)
            return


def other_operands(case: Case) -> Iterator[Finding]:
    """The first gap or ratio that is worked out from two figures, while its comparator marks a third."""
    for said, sources in case.sources.items():
        if said.baseline and not sources and (rival := _named_instead(said, key_terms(said.baseline), case.evidence)):
            facts = {"words": said.quantity.text, "given": quote(rival)}
            yield finding("baseline-mismatch", "suspected-baseline-mismatch", **facts)
            return


def _named_instead(said: Figure, comparator: frozenset[str], evidence: Prose) -> Figure | None:
    """A figure beside the operands of `said` that has more of the comparator's words than they have."""
    places = words_of(evidence)
    steps = derivations(said, said.quantity.values[0], evidence.figures)
    used = {figure for step in steps for figure in step if figure in places}
    fit = max((share(comparator, places[figure]) for figure in used), default=1)
    rivals = (rival for rival in places if any(stand_together(rival, figure) for figure in used))
    return next((rival for rival in rivals if share(comparator, places[rival]) > fit), None)


def _better_fit(case: Case, said: Figure, source: Figure, used: set[Figure]) -> Figure | None:
    """An unused figure of the evidence whose words the claim has, rather than those of its source."""
    places = words_of(case.evidence)
    if source not in places or source.is_listed or said.is_listed:
        return None
    has_peer = any(are_alike(other, said) for other in case.said.figures)
    claimed = words_of(case.said)[said] if has_peer else key_terms(said.sentence)
    for rival in (rival for rival in places if rival not in used and _is_rival(rival, source, said)):
        own, theirs = places[source] - places[rival], places[rival] - places[source]
        if are_translated(said, source):
            own, theirs = translatable(own, source.sentence), translatable(theirs, source.sentence)
        if _fits_rival(claimed, own, theirs, is_later=rival.quantity.start > source.quantity.start):
            return rival
    return None


def _is_rival(rival: Figure, source: Figure, said: Figure) -> bool:
    """A comparator tells a gain from its neighbours, but nothing tells it from the gains of other sentences."""
    return stand_together(rival, source) or (are_alike(rival, source) and not (said.baseline or rival.is_listed))


def _fits_rival(claimed: frozenset[str], own: frozenset[str], theirs: frozenset[str], *, is_later: bool) -> bool:
    """The first figure of a sentence has the words that both share, so the later one's words tell the two apart."""
    if is_later:
        return share(theirs, claimed) >= max(0.5, share(own, claimed))
    return bool(own) and share(own, claimed) < 0.2 and share(theirs, claimed) >= 1 / 3
