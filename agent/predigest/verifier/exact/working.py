"""A model's working: arithmetic over the evidence's numbers, which code parses, checks and computes."""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from predigest.text.prose import Prose
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.quantity import Quantity
from predigest.text.quantities.scanning import find_quantities
from predigest.verifier.exact.agreement import rounds_to

_OPERATIONS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_AS_PYTHON = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "÷": "/", "（": "(", "）": ")", "^": "**", ",": None, "%": None}
)
_CONSTANTS = (2, 7, 12, 24, 52, 60, 365, 1024, 3600)
"""Besides the powers of ten, the numbers that a working may use though the evidence lacks them."""
_LONGEST = 200
_DIGITS = re.compile(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?")


class Working(NamedTuple):
    text: str
    """Written out again by code, so that it holds nothing but the sum."""
    results: tuple[float, ...]
    """Two where an operand may stand for a scaled figure, as 180 does for "180 million"."""
    operands: tuple[float, ...]
    """Those that are the evidence's."""
    unfounded: tuple[float, ...]
    """Those that are neither the evidence's nor constants."""

    def gives(self, said: Figure, value: float, evidence: Prose) -> bool:
        """Whether it rests on the evidence, and comes to a value of the claim's."""
        is_founded = bool(self.operands) and not self.unfounded
        return is_founded and self.comes_to(said, value) and not self._only_copies(said, value, evidence)

    def comes_to(self, said: Figure, value: float) -> bool:
        return any(rounds_to(said, value, result, computed=True) for result in self.results_as(said.quantity))

    def results_as(self, quantity: Quantity) -> list[float]:
        """Its results in the unit of a quantity. A percentage may be worked out as a fraction."""
        scales = (1, 100) if quantity.dimension in ("percent", "points") else (1,)
        return [abs(result) * scale for result in self.results for scale in scales]

    def _only_copies(self, said: Figure, value: float, evidence: Prose) -> bool:
        """Whether it only passes off a miscopied figure, one with a zero more or another unit, as a sum."""
        if len(set(self.operands)) > 1 or not (operand := self.operands[0]):
            return False
        # "A thousand doses cost $90" says itself what it multiplies by.
        own = (quantity.values[0] for quantity in find_quantities(said.quote) if quantity.text != said.quantity.text)
        if any(times > 1 and math.isclose(abs(value), operand * times) for times in own):
            return False
        sources = (figure.quantity for figure in evidence.figures if operand in _numbers_of(figure))
        return any(_is_miscopied(said.quantity, source, abs(value) / operand) for source in sources)


def _is_miscopied(mine: Quantity, theirs: Quantity, ratio: float) -> bool:
    if theirs.dimension == mine.dimension:
        return _is_power_of_ten(ratio)
    return bool(theirs.unit and mine.unit) and ratio == 1


def read_working(expression: str, evidence: Prose) -> Working | None:
    """The working in "a − b" or "a − b = c". None for anything but numbers, brackets and the five operations."""
    if len(expression) > _LONGEST:
        return None
    scaled = {number: abs(f.quantity.values[0]) for f in evidence.figures for number in _scaled_digits(f)}
    for part in expression.translate(_AS_PYTHON).split("="):
        try:
            tree = ast.parse(part.strip(), mode="eval").body
            results = tuple(dict.fromkeys((_value(tree, {}), _value(tree, scaled))))
        except (SyntaxError, ValueError, ArithmeticError, RecursionError):
            continue
        if all(map(math.isfinite, results)) and (isinstance(tree, ast.BinOp) or "=" not in expression):
            return Working(_written(tree), results, *_sorted_operands(tree, evidence))
    return None


def _sorted_operands(tree: ast.expr, evidence: Prose) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The numbers of a sum that the evidence gives, and those that have no ground."""
    given = {number for figure in evidence.figures for number in _numbers_of(figure)}
    given |= {float(digits.replace(",", "")) for digits in _DIGITS.findall(evidence.folded)}
    numbers = [_value(node, {}) for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    operands = tuple(number for number in numbers if number in given)
    constants = (*_CONSTANTS, len(operands))  # A mean divides by how many there are.
    return operands, tuple(n for n in numbers if n not in given and n not in constants and not _is_power_of_ten(n))


def _value(node: ast.expr, replaced: Mapping[float, float]) -> float:
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float) and not isinstance(node.value, bool):
        return replaced.get(node.value, float(node.value))
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_value(node.operand, replaced)
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATIONS:
        return _OPERATIONS[type(node.op)](_value(node.left, replaced), _value(node.right, replaced))
    raise ValueError("not arithmetic")


def _written(tree: ast.expr) -> str:
    return ast.unparse(tree).replace("**", "^").replace("*", "×").replace("-", "−")


def _numbers_of(figure: Figure) -> set[float]:
    """Its values, a percentage also as a fraction, and a scaled one also by its digits."""
    values = {abs(value) for value in figure.quantity.values}
    fractions = {round(value / 100, 12) for value in values if figure.quantity.dimension == "percent"}
    return values | fractions | set(_scaled_digits(figure))


def _scaled_digits(figure: Figure) -> Iterator[float]:
    digits = _DIGITS.search(figure.quantity.text)
    if digits and (number := float(digits[0].replace(",", ""))) != abs(figure.quantity.values[0]):
        yield number


def _is_power_of_ten(number: float) -> bool:
    return number > 0 and math.isclose(math.log10(number), round(math.log10(number)), abs_tol=1e-9)
