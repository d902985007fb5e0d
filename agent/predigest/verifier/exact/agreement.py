"""When two figures say the same, though they are written differently."""

import math

from predigest.text.lang import cue, words
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.quantity import Quantity
from predigest.text.quantities.unit_table import NAMED_DIMENSIONS
from predigest.text.quantities.units import read_symbol

_BINARY = (1.024, 1.024**2, 1.024**3, 1.024**4)
_CALENDAR = {("weeks", "months"): 30 / 28, ("weeks", "years"): 365 / 364, ("months", "years"): 365 / 360}
"""A month is also four weeks, and a year 52 weeks or twelve months."""
_TEMPERATURES = {"°C": (1, 0), "°F": (1.8, 32), "K": (1, 273.15)}
"""What each scale makes of one degree Celsius, and of its zero."""
_SLACK = 0.025
"""For a fraction in words, a computed value, or a marked rounding to any digit."""
_ROUNDING_SLACK = 0.1
"""For a marked rounding to a round number."""
_BOUND_SLACK = 1.5
"""How many times more the truth may be than "over 40", or less than "under 40"."""


def agrees(said: Figure, value: float, given: Figure) -> bool:
    """Whether one of `said`'s values, as written, is what `given` states, converted or rounded with a mark."""
    is_equal = any(rounds_to(said, value, exact) for exact in readings(given, said))
    return is_equal and not _differs_in_sign(said, value, given)


def _differs_in_sign(said: Figure, value: float, given: Figure) -> bool:
    """A level keeps its sign. A change may put it in words: "-12 ms" is "12 ms less"."""
    if any((value < 0) == (other < 0) for other in given.quantity.values) or given.quantity.shape == "spread":
        return False
    if not given.quantity.unit or given.quantity.is_ratio or _are_two_scales(said.quantity, given.quantity):
        return False
    unsigned = given if value < 0 else said
    return unsigned.is_condition or not cue("direction.any", "comparison.gap").search(unsigned.sentence)


def same_amount(a: Figure, b: Figure) -> bool:
    """Whether two figures agree in every value, whichever of them is the rounded one."""
    return any(all(agrees(x, value, y) for value in x.quantity.values) for x, y in ((a, b), (b, a)))


def readings(given: Figure, said: Figure) -> list[float]:
    """The values of `given`, in the unit of `said`."""
    theirs, mine = given.quantity, said.quantity
    dimensions = {mine.dimension, theirs.dimension}
    values = [abs(value) for value in theirs.values]
    if dimensions <= {"percent", "factor"}:
        return _as_ratios(values, theirs, mine)
    if len(dimensions) == 1:
        return _converted(values, theirs, mine)
    if _are_two_scales(mine, theirs):
        return _on_other_scale(theirs, mine)
    if dimensions == {"size", "bandwidth"}:
        size = said if mine.dimension == "size" else given
        is_per_second = cue("units.each_second").search(f"{size.lead} {said.tail} {given.tail}")
        return _converted(values, theirs, mine) if is_per_second else []
    return _with_unit_left_out(values, theirs, mine)


def _as_ratios(values: list[float], theirs: Quantity, mine: Quantity) -> list[float]:
    """A factor or a percentage also gives the other, and "40% less" gives "60% of"."""
    converted = [reading for ratio in ratios(theirs) for reading in as_written(ratio, mine)]
    if mine.dimension != theirs.dimension:
        return converted
    is_remainder = mine.relative != theirs.relative and "down" in (mine.direction, theirs.direction)
    return values + (converted if is_remainder or mine.dimension == "factor" else [])


def _converted(values: list[float], theirs: Quantity, mine: Quantity) -> list[float]:
    converted = [value * theirs.size / mine.size for value in values]
    their_unit, my_unit = theirs.unit or "", mine.unit or ""
    calendar = _CALENDAR.get((their_unit, my_unit), 1) / _CALENDAR.get((my_unit, their_unit), 1)
    return converted + [value * calendar for value in converted if calendar != 1] + _binary(converted, mine, theirs)


def _on_other_scale(theirs: Quantity, mine: Quantity) -> list[float]:
    (step, zero), (their_step, their_zero) = _TEMPERATURES[mine.dimension], _TEMPERATURES[theirs.dimension]
    return [abs((value - their_zero) / their_step * step + zero) for value in theirs.values]


def _with_unit_left_out(values: list[float], theirs: Quantity, mine: Quantity) -> list[float]:
    """The values, if one side leaves its unit, or the part of it below the line, to the words around."""
    if theirs.dimension.startswith(f"{mine.dimension}/") or mine.dimension.startswith(f"{theirs.dimension}/"):
        return [value * _size_above(theirs) / _size_above(mine) for value in values]
    if mine.dimension == "percent" and _is_bare(theirs):
        return values + [100 * value for value in values if value <= 1]
    return values if _unit_is_implied(mine, theirs) or _unit_is_implied(theirs, mine) else []


def rounds_to(said: Figure, value: float, exact: float, *, computed: bool = False) -> bool:
    """Whether a value of `said` may stand for an exact one. A `computed` one may be cut to its last digit unmarked."""
    value, step = abs(value), said.quantity.step
    if math.isclose(value, exact, rel_tol=1e-9):
        return True
    gap = abs(value - exact)
    if not exact or gap > _BOUND_SLACK * exact:
        return False
    if gap <= _SLACK * exact and (step == 0 or (computed and gap <= step / 2 * 1.001)):
        return True
    return _mark_allows(said, value, exact)


def _mark_allows(said: Figure, value: float, exact: float) -> bool:
    if said.bound == "above":
        return value < exact <= value * _BOUND_SLACK
    if said.bound == "below":
        return exact < value <= exact * _BOUND_SLACK
    gap = abs(value - exact)
    is_near = said.quantity.step == 0 or gap <= max(_roundness(value) / 2 * 1.001, _SLACK * exact)
    return said.bound == "about" and is_near and gap <= _ROUNDING_SLACK * exact


def as_written(ratio: float, quantity: Quantity) -> list[float]:
    """The ways in which a factor or a percentage like this one can give a ratio, read from either side."""
    if ratio <= 0:
        return []
    low, high = sorted((ratio, 1 / ratio))
    if quantity.dimension == "factor":
        return [high, low]
    if not quantity.relative:
        return [100 * low, 100 * high]
    rise, fall = 100 * (high - 1), 100 * (1 - low)
    return [rise] if quantity.direction == "up" else [fall] if quantity.direction == "down" else [rise, fall]


def ratios(quantity: Quantity) -> list[float]:
    """The ratios that a quantity may mean: 0.6 for "40% less", "60% of" and "0.6×"."""
    values = [abs(value) for value in quantity.values]
    if quantity.dimension == "factor":
        return values
    if not quantity.relative:
        return [value / 100 for value in values]
    signs = {"up": [1], "down": [-1]}.get(quantity.direction or "", [1, -1])
    return [1 + sign * value / 100 for value in values for sign in signs]


def _are_two_scales(a: Quantity, b: Quantity) -> bool:
    return a.dimension != b.dimension and {a.dimension, b.dimension} <= _TEMPERATURES.keys()


def _binary(values: list[float], mine: Quantity, theirs: Quantity) -> list[float]:
    """The values by powers of 1,024: 128K may be 131,072, and 2 GB 2,048 MB."""
    if mine.size == theirs.size and mine.text[-1].isdigit() == theirs.text[-1].isdigit():
        return []
    if mine.dimension not in ("count", "size"):
        return []
    return [reading for value in values for power in _BINARY for reading in (value * power, value / power)]


def _size_above(quantity: Quantity) -> float:
    """The size of the unit above the line. The one below may be in words: "0.2 kWh for each kilo" is 200 Wh/kg."""
    if "/" not in quantity.dimension:
        return quantity.size
    return read_symbol((quantity.unit or "").replace("/", " ").partition(" ")[0]).size


def _is_bare(quantity: Quantity) -> bool:
    """Whether it has no unit and counts nothing. The word after a decimal is a metric: "64.2 accuracy"."""
    return quantity.dimension == "count" and not (quantity.noun and quantity.values[0].is_integer())


def _unit_is_implied(bare: Quantity, other: Quantity) -> bool:
    """Whether a heading or the words around may carry the unit: "900 requests each second" is 900 requests/s."""
    is_bits = bare.noun in words("units.bits") and other.dimension == "bits"
    may_be_spelled = other.dimension == "rate" or other.dimension not in NAMED_DIMENSIONS | {"count"}
    return _is_bare(bare) or is_bits or (bare.dimension == "count" and may_be_spelled)


def _roundness(value: float) -> float:
    """The place of the last digit that is not zero."""
    digits, exponent = f"{value:.9e}".split("e")
    return 10.0 ** (int(exponent) - len(digits.rstrip("0")) + 2)
