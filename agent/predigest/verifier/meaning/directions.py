"""A hint of reversed: a rise for a fall, or yes for no. No list says which way is better for a measure."""

from collections.abc import Iterator

from predigest.models.findings import Finding, Side
from predigest.text.clauses import CLAUSE_BREAK
from predigest.text.lang import cue
from predigest.text.quantities.changes import OPPOSITE, direction_of
from predigest.verifier.case import Case, quote
from predigest.verifier.findings import excerpt, finding
from predigest.verifier.meaning.likeness import key_terms, nearest_sentence, share


def other_directions(case: Case) -> Iterator[Finding]:
    """The first change that goes up in the claim and down in the evidence, or the other way."""
    for said, sources in case.stated():
        mine = direction_of(case.said.folded, said.quantity)
        theirs = {direction_of(case.evidence.folded, source.quantity) for source in sources}
        is_same = all(source.quantity.base == said.quantity.base for source in sources)
        if mine and is_same and theirs == {OPPOSITE[mine]}:
            yield finding("reversed", "suspected-reversed", words=said.quantity.text, given=quote(sources[0]))
            return


def dropped_negations(case: Case) -> Iterator[Finding]:
    """The clause of the evidence that denies what the claim says, if the claim denies nothing."""
    if cue("grammar.negation").search(case.said.folded) or any(case.stated()):
        return
    claimed = key_terms(case.said.folded)
    for clause in CLAUSE_BREAK.split(nearest_sentence(case.said, case.evidence) or ""):
        _, *denied = cue("grammar.negation").split(clause)
        if len(denied) == 1 and share(key_terms(denied[0]), claimed) >= 0.5:
            given = Side(text=clause.strip())
            yield finding("reversed", "suspected-reversed", words=excerpt(case.claim.text), given=given)
            return
