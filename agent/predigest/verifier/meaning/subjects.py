"""A hint of wrong-subject: the claim has one figure's number, and the words that mark another."""

from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text.quantities.figures import Figure
from predigest.verifier.case import Case, are_translated, quote
from predigest.verifier.exact.derivations import derivations
from predigest.verifier.findings import finding
from predigest.verifier.meaning.likeness import are_alike, share, stand_together, telling, translatable, words_of


def other_subjects(case: Case) -> Iterator[Finding]:
    """A figure is suspect only if the evidence has another for what the claim describes, and the claim lacks that."""
    used = {source for sources in case.sources.values() for source in sources}
    for said, sources in case.stated():
        rivals = [_better_fit(case, said, source, used) for source in sources]
        if all(rivals) and (rival := rivals[0]):
            facts = {"words": said.quantity.text, "expected": rival.quantity.text, "given": quote(rival)}
            yield finding("wrong-subject", "suspected-wrong-subject", **facts)
            return


def other_operands(case: Case) -> Iterator[Finding]:
    """A gap or a ratio is worked out from two figures, and the comparator that the claim names marks a third."""
    places = words_of(case.evidence)
    for said in (said for said, sources in case.sources.items() if said.baseline and not sources):
        named = telling(said.baseline or "")
        pairs = list(derivations(said, said.quantity.values[0], case.evidence.figures))
        used = {figure for pair in pairs for figure in pair if figure in places and not figure.is_listed}
        fit = max((share(named, places[figure]) for figure in used), default=1)
        for rival in (rival for rival in places if any(stand_together(rival, figure) for figure in used)):
            if share(named, places[rival]) > fit:
                facts = {"words": said.quantity.text, "given": quote(rival)}
                yield finding("baseline-mismatch", "suspected-baseline-mismatch", **facts)
                return


def _better_fit(case: Case, said: Figure, source: Figure, used: set[Figure]) -> Figure | None:
    places = words_of(case.evidence)
    if source not in places or source.is_listed or said.is_listed:
        return None
    has_peer = any(other is not said and are_alike(other, said) for other in case.said.figures)
    claimed = words_of(case.said)[said] if has_peer else telling(said.sentence)
    for rival in places:
        # A gain against a comparator is told apart from its neighbours by that, and from other sentences by nothing.
        is_rival = stand_together(rival, source) or (
            are_alike(rival, source) and not (said.baseline or rival.is_listed)
        )
        if is_rival and rival not in used:
            own, theirs = places[source] - places[rival], places[rival] - places[source]
            if are_translated(said, source):
                own, theirs = (translatable(terms, source.sentence) for terms in (own, theirs))
            if _fits_rival(claimed, own, theirs, is_later=rival.quantity.start > source.quantity.start):
                return rival
    return None


def _fits_rival(claimed: frozenset[str], own: frozenset[str], theirs: frozenset[str], *, is_later: bool) -> bool:
    """The first figure of a sentence has the words that both share, so the later one's words tell the two apart."""
    if is_later:
        return share(theirs, claimed) >= max(0.5, share(own, claimed))
    return bool(own) and share(own, claimed) < 0.2 and share(theirs, claimed) >= 1 / 3
