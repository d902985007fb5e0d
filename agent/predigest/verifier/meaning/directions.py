"""A hint of reversed: a rise for a fall, or yes for no. No list says which way is better for a measure."""

from collections.abc import Iterator

from predigest.models.findings import Finding, Side
from predigest.text import cues
from predigest.text.quantities.changes import direction_of
from predigest.verifier.case import Case, quote
from predigest.verifier.findings import excerpt, finding
from predigest.verifier.meaning.likeness import nearest_sentence, share, telling


def other_directions(case: Case) -> Iterator[Finding]:
    """The same change goes up in one and down in the other."""
    for said, sources in case.stated():
        mine = direction_of(case.said.folded, said.quantity)
        theirs = {direction_of(case.evidence.folded, source.quantity) for source in sources}
        is_same = all(source.quantity.base == said.quantity.base for source in sources)
        if mine and is_same and theirs == {cues.OPPOSITE[mine]}:
            yield finding("reversed", "suspected-reversed", words=said.quantity.text, given=quote(sources[0]))
            return


def dropped_negations(case: Case) -> Iterator[Finding]:
    """The claim has the words that the evidence denies, and denies nothing."""
    if cues.NEGATION.search(case.said.folded) or any(case.stated()):
        return
    claimed = telling(case.said.folded)
    for clause in cues.CLAUSE_BREAK.split(nearest_sentence(case.said, case.evidence) or ""):
        _, *denied = cues.NEGATION.split(clause)
        if len(denied) == 1 and share(telling(denied[0]), claimed) >= 0.5:
            yield finding(
                "reversed", "suspected-reversed", words=excerpt(case.claim.text), given=Side(text=clause.strip())
            )
            return
