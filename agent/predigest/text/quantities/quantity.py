"""A number with its unit, in a form that can be compared."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from predigest.text.quantities.unit_table import Dimension, Unit

Shape = Literal["single", "range", "spread"]
Direction = Literal["up", "down", "better", "worse"]
"""Up and down are said of the value; better and worse leave open which way the value went."""


@dataclass(frozen=True, slots=True)
class Quantity:
    start: int
    end: int
    text: str
    values: tuple[float, ...]
    """As written: 760M is 7.6e8, 25% is 25 and 1,200 ms is 1200. Two for a range or a ±."""
    unit: str | None = None
    dimension: Dimension = "count"
    size: float = 1
    """Of its unit, in the dimension's base unit."""
    step: float = 1
    """The place of its last digit; 0 for an idiom such as "a third", which has none."""
    shape: Shape = "single"
    noun: str = ""
    """What a count counts: the next word, or its measure word."""
    direction: Direction | None = None
    """Set when it is the size of a change ("40% less", "2× faster"), not a level ("falls to 40%")."""

    @property
    def base(self) -> tuple[float, ...]:
        """The values in the dimension's base unit (seconds, bytes), for comparing."""
        return tuple(float(f"{value * self.size:.15g}") for value in self.values)

    @property
    def relative(self) -> bool:
        """Whether it is a gain or a loss, which means nothing without a comparator."""
        return self.direction is not None and self.is_ratio

    @property
    def is_gain(self) -> bool:
        """Whether it compares two things, as a factor does even with no word for its direction."""
        return self.relative or self.dimension == "factor"

    @property
    def is_ratio(self) -> bool:
        return self.dimension in ("factor", "percent", "points")

    @property
    def is_measured(self) -> bool:
        """Whether it is measured rather than counted."""
        return bool(self.unit) or self.is_score

    @property
    def is_score(self) -> bool:
        """Whether it is a decimal with no unit, such as an F1 of 71.3: nothing is counted in tenths."""
        return self.dimension == "count" and not self.unit and 0 < self.step < 1

    @property
    def spelled(self) -> bool:
        return not any(character.isdigit() for character in self.text)

    def in_unit(self, unit: Unit) -> Self:
        return replace(self, unit=unit.symbol or None, dimension=unit.dimension, size=unit.size, noun="")

    def in_unit_of(self, other: "Quantity") -> Self:
        return self.in_unit(Unit(other.unit or "", other.dimension, other.size))

    def times(self, scale: float) -> Self:
        return replace(self, values=tuple(value * scale for value in self.values), step=self.step * scale)

    def ending_at(self, end: int) -> Self:
        return replace(self, end=end)
