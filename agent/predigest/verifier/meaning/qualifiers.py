"""A hint of qualifier-dropped: a best case, a goal, a guess or a simulation became a plain fact."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding, Side
from predigest.text.clauses import CLAUSE_BREAK
from predigest.text.lang import cue
from predigest.text.quantities.bounds import MARKS
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.scanning import find_quantities
from predigest.verifier.case import Case, quote
from predigest.verifier.findings import excerpt, finding
from predigest.verifier.meaning.likeness import nearest_sentence

_JUST_BEFORE = re.compile(rf"[^0-9,，。;]{{0,8}}|[ ]+{MARKS['about']}?[ ~]*")


def dropped_qualifiers(case: Case) -> Iterator[Finding]:
    """The first figure that the evidence states only as a best case or with a reservation."""
    for said, sources in case.stated():
        dropped = [_ceiling(said, source) or _reservation(case, _said_of(source)) for source in sources]
        if all(dropped):
            yield _hint(said.quantity.text, dropped[0], quote(sources[0]))
            return


def dropped_reservations(case: Case) -> Iterator[Finding]:
    """For a claim with no stated figure: the reservation of the sentence that it is most like."""
    sentence = None if any(case.stated()) else nearest_sentence(case.said, case.evidence)
    if sentence and (dropped := _reservation(case, sentence)):
        yield _hint(excerpt(case.claim.text), dropped, Side(text=excerpt(sentence)))


def _said_of(figure: Figure) -> str:
    """Its clause, and those before it that give no figure of their own."""
    earlier = CLAUSE_BREAK.split(figure.before)[:-1]
    lead_in = itertools.takewhile(
        lambda clause: not any(q.unit or q.noun for q in find_quantities(clause)), earlier[::-1]
    )
    return " ".join([*lead_in, figure.lead, figure.tail])


def _ceiling(said: Figure, source: Figure) -> str | None:
    """The source's "up to", or its range, where the claim gives only the top."""
    if cue("bounds.ceiling").search(said.sentence) or said.bound == "below" or said.quantity.shape != "single":
        return None
    if source.quantity.shape == "range" and said.quantity.base == source.quantity.base[1:]:
        return source.quantity.text
    ceilings = cue("bounds.up_to").finditer(source.lead)
    return next((found[0] for found in ceilings if _JUST_BEFORE.fullmatch(source.lead, found.end())), None)


def _reservation(case: Case, given: str) -> str | None:
    """The words by which the source holds back, if the claim has no such sign at all."""
    found = cue("doubt.reservation").search(given)
    is_kept = cue("doubt.reservation", "doubt.hedge", "grammar.negation").search(case.said.folded)
    return found[0] if found and not is_kept else None


def _hint(words: str, dropped: str | None, given: Side) -> Finding:
    return finding("qualifier-dropped", "suspected-qualifier-dropped", words=words, expected=dropped, given=given)
