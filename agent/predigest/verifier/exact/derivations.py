"""The figures that one plain step gives from stated ones. Anything longer needs a model's working."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from predigest.text.quantities.figures import Figure
from predigest.text.quantities.quantity import Quantity
from predigest.verifier.exact.agreement import as_written, rounds_to

_MOST_OPERANDS = 300
_NEIGHBOURS = 8
"""Among figures further apart than this, some two give almost any number."""
_CALENDAR = (7, 12, 24, 60, 365)

Step = tuple[float, tuple[Figure, ...]]


def derivations(said: Figure, value: float, given: Sequence[Figure]) -> Iterator[tuple[Figure, ...]]:
    """The operands of each step that gives one of `said`'s values.

    Only figures that stand together may give it with rounding: some two others would do that by chance.
    """
    wanted = said.quantity
    singles = [figure for figure in given[:_MOST_OPERANDS] if figure.quantity.shape != "range"]
    for result, operands in _ratios(wanted, singles) if wanted.is_ratio else _gaps_and_sums(wanted, singles):
        is_rounded = _are_near(operands[0], operands[-1]) and rounds_to(said, value, result, computed=True)
        if math.isclose(value, result) or is_rounded:
            yield operands
    if not wanted.is_ratio:
        yield from (operands for result, operands in _multiples(wanted, singles) if math.isclose(value, result))


def _are_near(a: Figure, b: Figure) -> bool:
    """Whether they are in one sentence, in neighbouring ones, or in one column."""
    return b.offset <= a.offset + len(a.sentence) + 2 or (a.column is not None and a.column == b.column)


def _ratios(wanted: Quantity, given: Sequence[Figure]) -> Iterator[Step]:
    for a, b in _like_pairs(given):
        yield from ((result, (a, b)) for result in _ratios_of(a.quantity, b.quantity, wanted))
    if wanted.dimension == "percent":
        yield from _levels(wanted, given)


def _ratios_of(a: Quantity, b: Quantity, wanted: Quantity) -> list[float]:
    """The gap in points, the ratio or the sum of two like quantities."""
    low, high = sorted(map(abs, _in_one_unit(a, b)))
    if wanted.dimension == "points":
        return [(high - low) * (100 if high <= 1 and not a.unit else 1)]
    if not low or (a.relative and b.relative and wanted.dimension == "percent"):
        return []
    # A change whose verb no cue knows ("out-yields by 15%") is read as a share, so both senses are tried.
    as_change = replace(wanted, direction=wanted.direction or "better")
    are_shares = a.dimension == wanted.dimension == "percent" and not wanted.relative
    sums = [low + high, 100 - low - high] if are_shares else []
    return as_written(high / low, wanted) + as_written(high / low, as_change) + sums


def _levels(wanted: Quantity, given: Sequence[Figure]) -> Iterator[Step]:
    """A percentage before or after a change in points, and the rest of a share or of a ratio such as 0.62."""
    for a, b in itertools.pairwise(given):
        if {a.quantity.dimension, b.quantity.dimension} == {"percent", "points"}:
            yield from ((abs(a.quantity.base[0] + sign * b.quantity.base[0]), (a, b)) for sign in (-1, 1))
    for figure in given:
        if figure.quantity.dimension == "percent" and not wanted.relative:
            yield 100 - figure.quantity.values[0], (figure,)
        elif figure.quantity.is_score and wanted.relative:
            yield 100 * abs(1 - figure.quantity.values[0]), (figure,)


def _gaps_and_sums(wanted: Quantity, given: Sequence[Figure]) -> Iterator[Step]:
    for a, b in _like_pairs(given):
        if not wanted.unit or a.quantity.dimension == wanted.dimension:
            x, y = _in_one_unit(a.quantity, b.quantity)
            size = wanted.size if wanted.unit else a.quantity.size
            yield from ((abs(x + sign * y) / size, (a, b)) for sign in (-1, 1))


def _multiples(wanted: Quantity, given: Sequence[Figure]) -> Iterator[Step]:
    """A share of a whole or its rest, a total, an amount apiece, or that of a longer or shorter period."""
    for place, whole in enumerate(given):
        is_alike = whole.quantity.dimension == wanted.dimension
        if is_alike or wanted.dimension == "rate":
            amount = whole.quantity.base[0] / wanted.size if is_alike else whole.quantity.values[0]
            for other in given[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]:
                results = () if other is whole else _scaled(amount, other.quantity)
                yield from ((result, (whole, other)) for result in results)
            if wanted.dimension != "time":
                yield from ((result, (whole,)) for n in _CALENDAR for result in (amount * n, amount / n))


def _scaled(amount: float, by: Quantity) -> tuple[float, ...]:
    """The amount multiplied and divided. Not by a power of ten, which is a slip far more often than a total."""
    times = by.values[0]
    if by.dimension == "percent":
        return amount * times / 100, amount * (1 - times / 100)
    return (amount * times, amount / times) if times > 0 and math.log10(times) % 1 else ()


def _like_pairs(given: Sequence[Figure]) -> Iterator[tuple[Figure, Figure]]:
    for place, a in enumerate(given):
        yield from ((a, b) for b in given[place + 1 : place + 1 + _NEIGHBOURS] if _can_combine(a, b))


def _can_combine(a: Figure, b: Figure) -> bool:
    """Whether they are of one kind. In "6 days for one and 20 for the other", 20 has the unit before it."""
    mine, theirs = a.quantity, b.quantity
    if a.offset != b.offset:
        return mine.dimension == theirs.dimension and not (mine.relative or theirs.relative)
    return mine.dimension == theirs.dimension or not (theirs.unit or theirs.noun or mine.is_ratio)


def _in_one_unit(a: Quantity, b: Quantity) -> tuple[float, float]:
    return a.base[0], b.base[0] if b.unit else b.values[0] * a.size
