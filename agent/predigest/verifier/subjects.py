"""wrong-subject: a number of the evidence, given to another system or another metric."""

from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.figures import Figure, topic_terms
from predigest.text.language import Phrase, language_of
from predigest.verifier.case import Case, names_it

_OTHER_SYSTEM = Phrase(
    "The claim gives “{number}” to {subject}, but it is {owner}'s: “{given}”",
    "“{number}”被安在 {subject} 上，但它属于 {owner}：“{given}”",
)
_OTHER_METRIC = Phrase(
    "For what the claim describes, the evidence gives “{rival}”, not “{number}”: “{given}”",
    "对于所说的指标，证据给出的是“{rival}”而不是“{number}”：“{given}”",
)


def check_subjects(case: Case) -> Iterator[Finding]:
    """A number is misplaced only if the evidence has another one for the place where the claim puts it."""
    for said, sources in case.stated():
        if said.is_condition or any(cues.RESPECTIVELY.search(figure.sentence) for figure in (said, *sources)):
            continue
        if all(_is_another_systems(case, said, source) for source in sources):
            owner = sources[0].subject
            yield case.fault("wrong-subject", _OTHER_SYSTEM, said, sources[0], subject=said.subject, owner=owner)
        elif all(rivals := [_better_fit(case, said, source) for source in sources]) and rivals[0]:
            yield case.fault("wrong-subject", _OTHER_METRIC, said, rivals[0], rival=rivals[0].quantity.text)


def _is_another_systems(case: Case, said: Figure, source: Figure) -> bool:
    if not said.subject or not source.subject or said.subject == source.subject:
        return False
    has_other_figure = any(figure.subject == source.subject for figure in case.said.figures)
    if not has_other_figure and any(mention.name == source.subject for mention in case.said.mentions):
        return False
    if names_it(f"{source.lead} {source.tail}", said.subject) and not source.baseline:
        return False
    return any(rival.subject == said.subject and rival.is_like(source) for rival in case.rivals(source))


def _better_fit(case: Case, said: Figure, source: Figure) -> Figure | None:
    """Another figure of the same system, whose words the claim uses while it uses none of its own source's."""
    if not source.terms or not said.terms.isdisjoint(source.terms):
        return None
    if source.column is None and language_of(said.sentence) != language_of(source.sentence):
        return None
    for rival in case.rivals(source):
        shared = said.terms & rival.terms
        # Chinese terms overlap, so it takes three of them to make two words.
        is_clear = len(shared) >= (2 if "".join(shared).isascii() else 3) or (shared and shared == rival.terms)
        is_its_own = rival.subject in (source.subject, said.subject or source.subject)
        if (
            is_clear
            and is_its_own
            and rival.quantity.relative == source.quantity.relative
            and not _elaborates(source, rival)
        ):
            return rival
    return None


def _elaborates(source: Figure, rival: Figure) -> bool:
    """A later clause may go on about the same metric without naming it: "latency is 9 ms, and 4 ms when warm"."""
    is_later = source.column is None and rival.quantity.start < source.quantity.start
    return is_later and not topic_terms(source.lead, source.subject)
