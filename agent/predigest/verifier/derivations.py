"""The numbers that follow from given ones: a difference, a ratio, a sum, a share of a whole, or the rest of it."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence

from predigest.text import cues
from predigest.text.figures import Figure
from predigest.verifier.agreement import as_written, ratios, rounds_to

_MOST_OPERANDS = 300
_NEIGHBOURS = 60
"""Two numbers further apart than this many others are not compared."""
_MOST_FOR_A_GUESS = 16
"""Among more numbers than this, some two give almost any other, so the claim must say how it came by its own."""
_RATIOS = ("factor", "percent")


def is_derived(said: Figure, value: float, given: Sequence[Figure]) -> bool:
    return any(operands(said, value, given)) or any(
        rounds_to(said, value, result, computed=True) for result in _quotients(said, given)
    )


def may_be_derived(said: Figure, value: float, given: Sequence[Figure]) -> bool:
    """By a step that the claim does not name. One with the words or digits of a given figure is that, miscopied."""
    quantity = said.quantity
    alike = [f for f in given if f.quantity.dimension == quantity.dimension]
    if len(given) > _MOST_FOR_A_GUESS or any(value in f.quantity.values for f in alike):
        return False
    singles = [figure for figure in given if figure.quantity.shape == "single"]
    if any(math.isclose(abs(value), gap) for gap in _gaps(said, singles)):
        return True
    is_setting = said.is_condition and quantity.dimension != "percent"
    is_small = quantity.dimension == "count" and abs(value) <= 10
    if is_setting or is_small or any(said.terms and said.terms <= f.terms for f in alike):
        return False
    results = _ratios_unnamed(said, singles) if quantity.dimension in _RATIOS else _amounts_unnamed(said, singles)
    return any(rounds_to(said, value, result, computed=True) for result in results)


def _gaps(said: Figure, given: Sequence[Figure]) -> Iterator[float]:
    """What lies between two like figures, or on the other side of a ratio. A slip seldom hits these exactly."""
    wanted = said.quantity
    if wanted.dimension == "factor":
        shares = [f.quantity.values[0] for f in given if f.quantity.dimension == "percent"]
        yield from (a / b for a, b in itertools.permutations(shares, 2) if b)
    if wanted.dimension == "factor" or wanted.relative:
        return
    amounts = [f for f in given if f.quantity.dimension == wanted.dimension and not f.quantity.relative]
    for a, b in itertools.combinations(amounts, 2):
        if a.offset == b.offset:
            yield abs(a.quantity.base[0] - b.quantity.base[0]) / wanted.size
    for amount, ratio in itertools.product(amounts, given):
        if ratio.quantity.relative and ratio.quantity.dimension in _RATIOS and amount.offset == ratio.offset:
            yield from (amount.quantity.base[0] / wanted.size / times for times in ratios(ratio.quantity) if times)
        elif ratio.quantity.dimension == "points":
            yield from (amount.quantity.values[0] + sign * ratio.quantity.values[0] for sign in (1, -1))


def _ratios_unnamed(said: Figure, given: Sequence[Figure]) -> Iterator[float]:
    """The rest of a share, the sum of two, or a change whose verb no cue knows: "prunes 75%"."""
    if said.quantity.dimension == "percent" and not said.quantity.relative:
        yield from (100 - f.quantity.values[0] for f in given if f.quantity.dimension == "percent")
        factors = (f.quantity.values[0] for f in given if f.quantity.dimension == "factor")
        yield from (100 * abs(times - 1) for times in factors)
        counts = [f for f in given if f.quantity.dimension == "count" and f.quantity.values[0] > 0]
        for part, whole in itertools.permutations(counts, 2):
            if part.terms & said.terms and part.quantity.values < whole.quantity.values:
                yield 100 * part.quantity.values[0] / whole.quantity.values[0]
        for a, b in _pairs(given):
            low, high = sorted((abs(a.quantity.base[0]), abs(b.quantity.base[0])))
            if a.quantity.dimension == "percent":
                yield from (low + high, 100 - low - high)
            elif low:
                yield from (100 * (1 - low / high), 100 * (high / low - 1))


def _amounts_unnamed(said: Figure, given: Sequence[Figure]) -> Iterator[float]:
    """A difference or a sum, a total or an amount apiece, a share of a whole, or the other side of a ratio."""
    wanted = said.quantity
    amounts = [f for f in given if f.quantity.dimension == wanted.dimension]
    for a, b in _pairs(amounts):
        yield from (abs(a.quantity.base[0] + sign * b.quantity.base[0]) / wanted.size for sign in (1, -1))
    for amount, number in itertools.product(amounts, (f for f in given if f.quantity.dimension in ("count", "time"))):
        # Ten or a thousand times a figure is a slip of the unit, far more often than a total.
        if number is not amount and (times := number.quantity.values[0]) > 0 and math.log10(times) % 1:
            size = amount.quantity.base[0] / wanted.size
            yield from (size * times, size / times)
    for whole, ratio in itertools.product(amounts, (f for f in given if f.quantity.dimension in _RATIOS)):
        size = whole.quantity.base[0] / wanted.size
        for times in filter(None, ratios(ratio.quantity)):
            if ratio.quantity.dimension == "percent" and not ratio.quantity.relative:
                yield from (size * times, size * (1 - times))
            elif whole.offset == ratio.offset:
                yield from (size * times, size / times)


def operands(said: Figure, value: float, given: Sequence[Figure]) -> Iterator[tuple[Figure, Figure]]:
    """The pairs of like figures that give one of `said`'s values. A claim about two rows takes one from each."""
    rows = {figure.subject for figure in given if figure.column is not None and figure.subject}
    is_across_rows = sum(row in said.sentence for row in rows) > 1
    for a, b in _pairs(given):
        is_one_row = a.column is not None and a.offset == b.offset
        results = [] if is_across_rows and is_one_row else _results(a, b, said)
        if any(rounds_to(said, value, result, computed=True) for result in results):
            yield a, b


def _quotients(said: Figure, given: Sequence[Figure]) -> Iterator[float]:
    """ "90 pages in 3 hours" gives 30 pages per hour, and "60 pages an hour" gives one a minute."""
    if said.period:
        for other in given[:_MOST_OPERANDS]:
            kinds = {f.quantity.dimension.replace("rate", "count") for f in (said, other)}
            if other.period and len(kinds) == 1:
                yield other.quantity.base[0] / other.period * said.period / said.quantity.size
    if cues.PER.search(f"{said.lead[-8:]} {said.quantity.text} {said.tail[:16]}"):
        for a, b in itertools.pairwise(given[:_MOST_OPERANDS]):
            x, y = a.quantity.values[0], b.quantity.values[0]
            if a.offset == b.offset and x and y:
                yield from (x / y, y / x)


def _pairs(given: Sequence[Figure]) -> Iterator[tuple[Figure, Figure]]:
    """Only numbers that a writer would compare, since any number follows from some two by chance."""
    singles = [figure for figure in given[:_MOST_OPERANDS] if figure.quantity.shape != "range"]
    for place, a in enumerate(singles):
        for b in itertools.islice(singles, place + 1, place + _NEIGHBOURS):
            if a.quantity.dimension == b.quantity.dimension and _are_comparable(a, b):
                yield a, b


def _are_comparable(a: Figure, b: Figure) -> bool:
    if a.column is not None and b.column is not None:
        return a.column == b.column or (a.offset == b.offset and a.quantity.step == b.quantity.step)
    if a.quantity.relative != b.quantity.relative:
        return False
    if a.quantity.dimension not in ("count", "percent"):
        return True
    are_scores = a.quantity.dimension == "count" and a.quantity.step == b.quantity.step < 1
    is_next = a.quantity.dimension == "percent" and b.offset <= a.offset + len(a.sentence) + 1
    return a.offset == b.offset or are_scores or is_next or a.is_like(b)


def _results(a: Figure, b: Figure, said: Figure) -> list[float]:
    """What the two figures give, in the unit and the sense of `said`."""
    low, high = sorted((abs(a.quantity.base[0]), abs(b.quantity.base[0])))
    wanted, given = said.quantity, a.quantity
    # Bare scores may be percentages, or fractions of 1.
    points = [high - low, *([100 * (high - low)] if high <= 1 else [])]
    if wanted.dimension == "points":
        return points if given.dimension in ("percent", "count", "points") else []
    if wanted.dimension in ("factor", "percent"):
        if not low or (given.relative and given.dimension == "percent"):
            return []
        if wanted.dimension == "percent" and not wanted.relative:
            return [100 * low / high]
        are_scores = wanted.dimension == "percent" and given.dimension == "count" and a.column is not None
        return as_written(high / low, wanted) + (points if are_scores else [])
    is_numerator = given.dimension.startswith(f"{wanted.dimension}/")
    if wanted.dimension != given.dimension and (wanted.dimension != "count" or wanted.noun) and not is_numerator:
        return []
    size = wanted.size if wanted.unit and not is_numerator else given.size
    if _is_total(said):
        return [(high + low) / size]
    return [(high - low) / size] if _is_difference(said) else []


@functools.lru_cache(maxsize=8)
def _is_total(said: Figure) -> bool:
    return bool(cues.TOTAL.search(said.sentence))


@functools.lru_cache(maxsize=8)
def _is_difference(said: Figure) -> bool:
    clause = f"{said.lead} {said.quantity.text} {said.tail}"
    is_compared = cues.DIRECTION.search(clause) or cues.COMPARATOR_AFTER.search(clause)
    return said.quantity.text[0] in "+-" or bool(is_compared or cues.GAP.search(said.sentence))
