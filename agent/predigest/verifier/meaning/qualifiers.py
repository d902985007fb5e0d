"""A hint of qualifier-dropped: a best case, a goal, a guess or a simulation became a plain fact."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding, Side
from predigest.text import cues
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.scanning import find_quantities
from predigest.verifier.case import Case, quote
from predigest.verifier.findings import excerpt, finding
from predigest.verifier.meaning.likeness import nearest_sentence

_JUST_BEFORE = re.compile(r"[^0-9,，。;]{0,8}|[ ]+(?:an?|about|around|nearly|approximately)?[ ~]*")


def dropped_qualifiers(case: Case) -> Iterator[Finding]:
    """Of a figure that the evidence states."""
    for said, sources in case.stated():
        dropped = [_ceiling(said, source) or _reservation(case, _said_of(source)) for source in sources]
        if all(dropped):
            yield _hint(said.quantity.text, dropped[0], quote(sources[0]))
            return


def dropped_reservations(case: Case) -> Iterator[Finding]:
    """Of a claim with no such figure, by the sentence that it is most like."""
    sentence = None if any(case.stated()) else nearest_sentence(case.said, case.evidence)
    if sentence and (dropped := _reservation(case, sentence)):
        yield _hint(excerpt(case.claim.text), dropped, Side(text=excerpt(sentence)))


def _said_of(figure: Figure) -> str:
    """Its clause, and those before it that give no figure of their own."""
    earlier = cues.CLAUSE_BREAK.split(figure.before)[:-1]
    lead_in = itertools.takewhile(
        lambda clause: not any(q.unit or q.noun for q in find_quantities(clause)), earlier[::-1]
    )
    return " ".join([*lead_in, figure.lead, figure.tail])


def _ceiling(said: Figure, source: Figure) -> str | None:
    """The source's "up to", or its range, where the claim gives only the top."""
    if cues.CEILING.search(said.sentence) or said.bound == "below" or said.quantity.shape != "single":
        return None
    if source.quantity.shape == "range" and said.quantity.base == source.quantity.base[1:]:
        return source.quantity.text
    found = (cue[0] for cue in cues.UP_TO.finditer(source.lead) if _JUST_BEFORE.fullmatch(source.lead, cue.end()))
    return next(found, None)


def _reservation(case: Case, given: str) -> str | None:
    cue = cues.RESERVATION.search(given)
    is_kept = any(words.search(case.said.folded) for words in (cues.RESERVATION, cues.HEDGE, cues.NEGATION))
    return cue[0] if cue and not is_kept else None


def _hint(words: str, dropped: str | None, given: Side) -> Finding:
    return finding("qualifier-dropped", "suspected-qualifier-dropped", words=words, expected=dropped, given=given)
