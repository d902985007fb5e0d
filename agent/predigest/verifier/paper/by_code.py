"""What code alone can say of a claim beside a paper."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from predigest.llm.errors import ModelError
from predigest.models.findings import Claim, Finding, Number, Ruling
from predigest.models.papers import PaperQuote
from predigest.papers.pieces import Piece
from predigest.papers.search import widened
from predigest.text.quantities.figures import Figure
from predigest.verifier.claims import check_claim, numbers_in
from predigest.verifier.exact.derivations import derivations
from predigest.verifier.findings import finding
from predigest.verifier.paper.cells import Cell, cell_named_instead
from predigest.verifier.paper.comparators import comparator_of
from predigest.verifier.paper.figures import Holder, Search, figures_in, is_telling

MOST_QUOTES = 3

_MAY_FIT, _FITS = 0.3, 0.5
_NEAR = 12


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
    says_otherwise: bool = False
    """The first quote gives something else in its place."""
    is_judged: bool = False
    failure: ModelError | None = None
    """Why the ruling is code's alone, though the model was asked."""


def rule_by_code(search: Search) -> PaperRuling:
    """A figure that the paper lacks, or has for something else, is an error. Only its own sentence is confirmed."""
    sightings = [_sighting(search, said) for said in search.figures]
    pieces = _evidence(search, sightings)
    ruling = check_claim(Claim(text=search.text, evidence=evidence_text(widened(pieces, MOST_QUOTES))))
    errors = tuple(error for sighting in sightings for error in _errors(search, sighting, pieces))
    named = {s.said: found for s in sightings if not s.said.baseline and (found := comparator_of(s.said, s.sure))}
    comparators = {said.quantity.text: phrase for said, (phrase, _) in named.items()}
    is_verbatim = ruling.confirmed
    ruling = Ruling(
        findings=errors,
        hints=() if errors or is_verbatim else ruling.hints,
        numbers=with_comparators(numbers_in(search.text), comparators),
        confirmed=is_verbatim,
    )
    is_found = bool(sightings) and all(sighting.sure for sighting in sightings) and not (errors or ruling.hints)
    rivals = [piece for sighting in sightings for piece in _rivals_of(search, sighting)[:1]] if errors else []
    holders = [(named[s.said][1] if s.said in named else s.holders[0]).piece for s in sightings if s.holders]
    return PaperRuling(
        ruling,
        tuple(widened(pieces, MOST_QUOTES)),
        quotes_of(rivals[:1] or (not errors and holders) or pieces[:1]),
        comparators,
        is_borne_out=is_found or is_verbatim,
        says_otherwise=bool(rivals),
    )


def show_for(search: Search) -> PaperRuling:
    """Code cannot answer a question. It only finds the passages that are most like it."""
    return PaperRuling(Ruling(), tuple(widened(search.ranked, MOST_QUOTES)), quotes_of([*search.ranked][:1]))


def quotes_of(pieces: Sequence[Piece]) -> tuple[PaperQuote, ...]:
    return tuple(dict.fromkeys(piece.quote(short=True) for piece in pieces))[:MOST_QUOTES]


def evidence_text(pieces: Sequence[Piece]) -> str:
    return "\n\n".join(piece.quote().quote for piece in pieces)


def with_comparators(numbers: Sequence[Number], comparators: Mapping[str, str]) -> tuple[Number, ...]:
    return tuple(n.model_copy(update={"baseline": n.baseline or comparators.get(n.text)}) for n in numbers)


class _Sighting(NamedTuple):
    """What the paper has of one figure."""

    said: Figure
    holders: list[Holder]
    """Those that may be about the same thing."""
    sure: list[Holder]
    other_cell: Cell | None


def _sighting(search: Search, said: Figure) -> _Sighting:
    least = 0 if is_telling(said) else _MAY_FIT
    holders = [holder for holder in search.holders[said] if holder.fit >= least]
    others = [cell_named_instead(search, holder) for holder in holders if holder.fit >= holders[0].fit / 2]
    other_cell = others[0] if others and all(others) else None
    sure = _MAY_FIT if is_telling(said) else _FITS
    return _Sighting(said, holders, [h for h in holders if h.figure and h.fit >= sure and not other_cell], other_cell)


def _evidence(search: Search, sightings: Sequence[_Sighting]) -> list[Piece]:
    """The best piece for each figure, then those that are likest to the claim, with its figures and without."""
    best = [s.other_cell.piece if s.other_cell else s.holders[0].piece for s in sightings if s.holders]
    by_words = search.without(*search.figures)
    if not all(sighting.holders for sighting in sightings):
        return [*_with_rivals(search, sightings), *best, *by_words]
    return [*best, *chain.from_iterable(zip(search.ranked, by_words, strict=False)), *search.ranked]


def _with_rivals(search: Search, sightings: Sequence[_Sighting]) -> list[Piece]:
    """For a figure that the paper lacks, the likeliest pieces that have one of its kind."""
    said = next(sighting.said for sighting in sightings if not sighting.holders)
    return [piece for piece in islice(search.without(said), _NEAR) if _rivals(said, piece)]


def _rivals_of(search: Search, sighting: _Sighting) -> list[Piece]:
    """The pieces that give another value where the claim's figure would stand."""
    if sighting.other_cell or sighting.holders:
        return [sighting.other_cell.piece] if sighting.other_cell else []
    return [piece for piece in islice(search.without(sighting.said), 2) if _rivals(sighting.said, piece)]


def _rivals(said: Figure, piece: Piece) -> list[Figure]:
    mine = said.quantity
    like = (given for given in figures_in(piece) if not given.quantity.spelled)
    return [
        given
        for given in like
        if (given.quantity.dimension == mine.dimension or (piece.is_row and not given.quantity.unit))
        and (mine.unit or 0.05 < abs(given.quantity.values[0]) / (abs(mine.values[0]) or 1) < 20)
    ]


def _errors(search: Search, sighting: _Sighting, pieces: Sequence[Piece]) -> Iterator[Finding]:
    said, words = sighting.said, sighting.said.quantity.text
    if cell := sighting.other_cell:
        name = f"{cell.figure.subject}, {cell.figure.column}"
        yield finding("number-unsupported", "other-cell", words=words, name=name, expected=cell.figure.quantity.text)
    elif not sighting.holders and not _is_worked_out(search, said):
        reason = "not-for-this" if search.holders[said] else "not-in-paper"
        yield finding("number-unsupported", reason, words=words)


def _is_worked_out(search: Search, said: Figure) -> bool:
    """Whether one plain step gives it from the claim's other figures, or from those of the likeliest sentence."""
    own = [figure for figure in search.figures if search.holders[figure]]
    likeliest = [figures_in(piece) for piece in islice(search.without(said), 2) if not piece.is_row]
    return any(any(derivations(said, said.quantity.values[0], given)) for given in (own, *likeliest))
