"""wrong-subject: a figure of one system is given to another that the evidence names."""

from predigest.text import cues
from predigest.text.comparators import comparators_in
from predigest.text.figures import Figure
from predigest.text.glossary import telling
from predigest.verifier.case import Case, names_it
from predigest.verifier.places import places_in


def is_another_systems(case: Case, said: Figure, source: Figure) -> bool:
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
    """Counts, shares and ratios may be of anything, so their words must agree too, unless they are listed in turn."""
    has_plain_unit = source.quantity.dimension not in ("count", "percent", "factor") and source.column is None
    return has_plain_unit or rival.is_like(source) or rival.is_listed or source.is_listed


def comes_in_later(case: Case, said: Figure, source: Figure, rival: Figure) -> bool:
    """In "it takes 9 ms, and Foo takes 12 ms" the first is not Foo's, whoever "it" may be."""
    if not said.subject or rival.offset != source.offset or names_it(case.said.folded, source.subject):
        return False
    is_foil = names_it(rival.tail, said.subject) and source.is_set_against(rival) and not said.baseline
    is_theirs = is_foil or (rival.subject == said.subject and not source.subject)
    return is_theirs and not names_it(case.evidence.folded[: source.quantity.end + len(source.tail)], said.subject)


def is_the_foil(case: Case, said: Figure, source: Figure, rival: Figure) -> bool:
    """In "Foo takes 9 ms, against 12 ms for the old parser" the second is not Foo's, whatever else has it."""
    if source.subject or source.quantity.relative or any(rival in sources for sources in case.sources.values()):
        return False
    is_hero = names_it(case.evidence.folded[: rival.quantity.start], said.subject)
    if not is_hero or (rival.subject or said.subject) != said.subject or not rival.is_set_against(source):
        return False
    if cues.CIRCUMSTANCE.search(f"{said.sentence} {source.lead}0{source.tail}"):
        return False
    own, theirs = places_in(case.evidence)[source], places_in(case.evidence)[rival]
    is_named = (own.terms - theirs.terms) & telling(said.sentence) or cues.GENERIC.search(said.sentence)
    return not is_named and not any(comparators_in(said.sentence))
