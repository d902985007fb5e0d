"""The numbers that follow from two given ones: their difference, their ratio, their sum."""

import itertools
from collections.abc import Iterator, Sequence

from predigest.text import cues
from predigest.text.figures import Figure
from predigest.verifier.agreement import as_written, rounds_to

_NEIGHBOURS = 60
"""Two numbers further apart than this many others are not compared."""


def is_derived(said: Figure, value: float, given: Sequence[Figure]) -> bool:
    return any(
        rounds_to(said, value, result, computed=True) for a, b in _pairs(given, said) for result in results(a, b, said)
    )


def _pairs(given: Sequence[Figure], said: Figure) -> Iterator[tuple[Figure, Figure]]:
    """Only numbers that a writer would compare, since any number follows from some two by chance."""
    singles = [figure for figure in given[:1000] if figure.quantity.shape != "range"]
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
    return a.offset == b.offset or a.is_like(b)


def results(a: Figure, b: Figure, said: Figure) -> list[float]:
    """What the two figures give, in the unit and the sense of `said`."""
    low, high = sorted((abs(a.quantity.base[0]), abs(b.quantity.base[0])))
    wanted, dimension = said.quantity, a.quantity.dimension
    if wanted.dimension in ("factor", "percent"):
        if not low or (a.quantity.relative and dimension == "percent"):
            return []
        return as_written(high / low, wanted) if wanted.relative or wanted.dimension == "factor" else [100 * low / high]
    if wanted.dimension == "points":
        return (
            [high - low, *([100 * (high - low)] if high <= 1 else [])]
            if dimension in ("percent", "count", "points")
            else []
        )
    if wanted.dimension != dimension and not (wanted.dimension == "count" and dimension in ("percent", "rate")):
        return []
    if cues.TOTAL.search(said.sentence):
        return [(high + low) / wanted.size]
    is_difference = cues.DIRECTION.search(f"{said.lead} {said.quantity.text} {said.tail}") or cues.GAP.search(
        said.sentence
    )
    return [(high - low) / wanted.size] if is_difference else []
