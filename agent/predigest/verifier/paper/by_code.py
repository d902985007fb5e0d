"""What code alone can say of a claim beside a paper."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from predigest.llm.errors import ModelError
from predigest.models.findings import Claim, Finding, Number, Ruling
from predigest.models.papers import PaperQuote
from predigest.papers.pieces import Piece
from predigest.papers.search import widened
from predigest.text.prose import read_prose
from predigest.verifier.claims import check_claim, numbers_in
from predigest.verifier.exact.quotes import is_verbatim
from predigest.verifier.paper.comparators import comparators_of
from predigest.verifier.paper.figures import Search
from predigest.verifier.paper.sightings import Sighting

MOST_QUOTES = 3


class PaperRuling(NamedTuple):
    """What the verifier makes of a claim or a question, beside a paper."""

    ruling: Ruling
    pieces: tuple[Piece, ...] = ()
    """The evidence, best first."""
    quotes: tuple[PaperQuote, ...] = ()
    """The few sentences of it that decide."""
    comparators: Mapping[str, str] = {}
    """What the paper measures a figure against where the claim does not say, by the figure's text."""
    conditions: str | None = None
    is_borne_out: bool = False
    """A model found it in the paper, or code found each of its figures among like words."""
    instead: str = ""
    """What the paper has in the place of the words at fault, cut for a line."""
    is_judged: bool = False
    failure: ModelError | None = None
    """Why the ruling is code's alone, though the model was asked."""


def rule_by_code(search: Search) -> PaperRuling:
    """A figure that the paper lacks, or has for something else, is an error. Only its own sentence is confirmed."""
    sightings = [Sighting(said, search) for said in search.figures]
    faulty = [sighting for sighting in sightings if sighting.error]
    return _with_errors(search, sightings, faulty) if faulty else _without_errors(search, sightings)


def _without_errors(search: Search, sightings: Sequence[Sighting]) -> PaperRuling:
    named = list(comparators_of({sighting.said: sighting.sure for sighting in sightings}))
    best = _covering(sightings, [one.piece for one in named]) or [*islice(search.ranked, 1)]
    pieces = _evidence(search, sightings, best)
    is_quoted = _is_quoted(search, pieces)
    hints = () if is_quoted else _hints(search, sightings, best)
    is_borne_out = is_quoted or (not hints and _are_found(sightings))
    comparators = {one.said.quantity.text: one.phrase for one in named if is_borne_out}
    ruling = Ruling(hints=hints, numbers=with_comparators(numbers_in(search.text), comparators), confirmed=is_quoted)
    quotes = quotes_of(_quoted_by(hints, sightings) or best)
    return PaperRuling(ruling, pieces, quotes, comparators, is_borne_out=is_borne_out)


def _is_quoted(search: Search, pieces: Sequence[Piece]) -> bool:
    return any(is_verbatim(read_prose(search.text), read_prose(piece.text)) for piece in pieces)


def _are_found(sightings: Sequence[Sighting]) -> bool:
    return bool(sightings) and all(sighting.is_found for sighting in sightings)


def _evidence(search: Search, sightings: Sequence[Sighting], best: Sequence[Piece]) -> tuple[Piece, ...]:
    """The best pieces, then those that would show the figure to be another row's, or give its conditions."""
    by_words = search.without(*search.figures)
    beside = (piece for piece in by_words if best and piece is not best[0] and piece.shares_table(best[0]))
    others = (holder.piece for one in sightings if one.said.quantity.is_measured for holder in one.sure[1:2])
    return tuple(widened(chain(best, islice(beside, 1), islice(by_words, 1), others, search.ranked), MOST_QUOTES))


def _quoted_by(hints: Sequence[Finding], sightings: Sequence[Sighting]) -> list[Piece]:
    doubted = [hint.facts.given.text.strip("…") for hint in hints if hint.facts.given]
    holding = (holder.piece for sighting in sightings for holder in sighting.holders)
    return [piece for piece in holding if any(words in piece.text for words in doubted)][:1]


def _hints(search: Search, sightings: Sequence[Sighting], deciding: Sequence[Piece]) -> tuple[Finding, ...]:
    """Whose figure it is and against what shows in the paper's lists and tables. The rest is as for any source."""
    usual = check_claim(Claim(text=search.text, evidence=evidence_text(deciding))).hints
    others = (hint for hint in usual if hint.kind not in ("wrong-subject", "baseline-mismatch"))
    return (*filter(None, (sighting.hint for sighting in sightings)), *others)


def _with_errors(search: Search, sightings: Sequence[Sighting], faulty: Sequence[Sighting]) -> PaperRuling:
    """The evidence is what the paper gives instead, and where it has the figure for something else."""
    first = faulty[0]
    elsewhere = [holder.piece for holder in search.holders[first.said][:1] if holder.piece.is_row or first.other_cell]
    held = _covering([sighting for sighting in sightings if not sighting.error], [])
    found = chain(first.rivals[:1], elsewhere, held[:1], first.rivals, search.without(first.said))
    pieces = widened(found, MOST_QUOTES)
    ruling = Ruling(findings=tuple(filter(None, (s.error for s in faulty))), numbers=numbers_in(search.text))
    quotes = quotes_of([first.contrary] if first.contrary else [*islice(search.without(first.said), 1)])
    return PaperRuling(ruling, tuple(pieces), quotes, instead=first.instead)


def _covering(sightings: Sequence[Sighting], chosen: list[Piece]) -> list[Piece]:
    """The chosen pieces, and the best for each figure that they do not give. Results go before their conditions."""
    for sighting in sorted(sightings, key=lambda sighting: not sighting.said.quantity.is_measured):
        pieces = [holder.piece for holder in sighting.sure or sighting.holders]
        chosen += pieces[:1] if not any(one.holds(piece) for one in chosen for piece in pieces) else []
    return list(dict.fromkeys(chosen))


def show_for(search: Search) -> PaperRuling:
    """Code cannot answer a question. It only finds the passages that are most like it."""
    return PaperRuling(Ruling(), tuple(widened(search.ranked, MOST_QUOTES)), quotes_of([*search.ranked][:1]))


def quotes_of(pieces: Sequence[Piece]) -> tuple[PaperQuote, ...]:
    return tuple(dict.fromkeys(piece.quote(short=True) for piece in pieces))[:MOST_QUOTES]


def evidence_text(pieces: Sequence[Piece]) -> str:
    return "\n\n".join(piece.quote().quote for piece in pieces)


def with_comparators(numbers: Sequence[Number], comparators: Mapping[str, str]) -> tuple[Number, ...]:
    return tuple(n.model_copy(update={"baseline": comparators.get(n.text, n.baseline)}) for n in numbers)
