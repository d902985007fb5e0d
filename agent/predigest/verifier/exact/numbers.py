"""number-unsupported: every figure of a claim is the evidence's, or is worked out from it."""

import math
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text.lang import words
from predigest.text.matching import any_case
from predigest.text.prose import Prose
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.labels import Label, parts_of
from predigest.verifier.case import Case, quote, stating
from predigest.verifier.exact.agreement import agrees
from predigest.verifier.exact.derivations import derivations
from predigest.verifier.exact.working import Working
from predigest.verifier.findings import finding

NEEDS_WORKING = ("figure-differs", "figure-absent")
"""The reasons that a sound working removes."""

_AMOUNT_IN_NAME = re.compile(r"[0-9]++(?:\.[0-9]++)?(?P<unit>(?i:[kmbt]|[gmt]b|bits?)\b)?")
_NAMES_A_COUNT = re.compile(rf"{any_case('names.with_a_count')}-|[a-z]+-[0-9]+$|\w+[@ ]")
_MOST_COMPARED = 200
_MOST_DAYS = 31


def check_numbers(case: Case) -> Iterator[Finding]:
    """Each figure of the claim that the evidence neither states nor gives by a sum."""
    for said in case.said.figures:
        missing = [value for value in said.quantity.values if not _is_given(case, said, value)]
        if not all(working_for(case, said, value) for value in missing) and not _is_loose(case, said):
            yield _unsupported(case, said)


def working_for(case: Case, said: Figure, value: float) -> Working | None:
    """The sum of the claim's that gives this value."""
    return next((working for working in case.workings if working.gives(said, value, case.evidence)), None)


def _is_given(case: Case, said: Figure, value: float) -> bool:
    """Whether the evidence gives a value. Our own model shows its working, so only others' steps are guessed."""
    figures = case.evidence.figures
    if any(agrees(said, value, given) for given in figures) or _is_in_a_label(case, said, value):
        return True
    return not case.claim.is_ours and any(derivations(said, value, figures))


def _is_in_a_label(case: Case, said: Figure, value: float) -> bool:
    """Whether a name, a date or a pointer of the evidence holds the amount."""
    quantity, labels = said.quantity, case.evidence.labels
    if quantity.dimension not in ("count", "bits", "size"):
        return False
    # A year or an ordinal may be read as a count: "the 2024 intake", "week four" for "the 4th week".
    kind = "date" if value > _MOST_DAYS else "pointer"
    if any(f"{value:g}" in parts_of(label.text) for label in labels if label.kind == kind):
        return True
    is_bits = quantity.dimension == "bits" or quantity.noun in words("units.bits")
    return any(agrees(said, value, given) for given in _amounts_in_names(labels, as_bits=is_bits))


def _amounts_in_names(labels: list[Label], *, as_bits: bool) -> list[Figure]:
    """8B in "Foo-8B", 4 bits in "INT4" and 50 in "top-50". The 100 of "H100" is no amount."""
    names = (label.text for label in labels if label.kind == "name")
    amounts = {
        amount[0]
        for name in names
        for amount in _AMOUNT_IN_NAME.finditer(name)
        if amount["unit"] or as_bits or _NAMES_A_COUNT.match(name)
    }
    return Prose(" ; ".join(sorted(amounts))).figures


def _is_loose(case: Case, said: Figure) -> bool:
    """Whether code cannot be sure that it is a figure at all, or what it would stand against.

    A number in words may count what the source lists ("the three trials") or be an article ("a hundred doses").
    """
    quantity = said.quantity
    if quantity.is_ratio or not (quantity.spelled or (quantity.values == (1,) and not quantity.unit)):
        return False
    like = (given for given in case.evidence.figures if given.quantity.dimension == quantity.dimension)
    has_rival = any(quantity.unit or (said.tail.strip() and given.tail[:4] == said.tail[:4]) for given in like)
    return not has_rival or quantity.values in ((0,), (1,))


def _unsupported(case: Case, said: Figure) -> Finding:
    """The finding whose reason best tells the writer what to mend."""
    text = said.quantity.text
    for working in case.workings:
        if working.unfounded and working.comes_to(said, said.quantity.values[0]):
            return finding("number-unsupported", "working-unfounded", words=text, expected=f"{working.unfounded[0]:g}")
    if not case.sources[said] and (elsewhere := stating(said, case.context.figures)):
        return finding("number-unsupported", "figure-uncited", words=text, given=quote(elsewhere[0]))
    if idle := [working for working in case.workings if _is_idle(case, working)]:
        return finding("number-unsupported", "working-differs", words=text, expected=f"{idle[0].results[-1]:.4g}")
    if nearest := _nearest(said, case.evidence.figures):
        expected = nearest.quantity.text
        return finding("number-unsupported", "figure-differs", words=text, expected=expected, given=quote(nearest))
    return finding("number-unsupported", "figure-absent", words=text)


def _is_idle(case: Case, working: Working) -> bool:
    """Whether it is a real sum that comes to none of the claim's figures."""
    values = ((said, value) for said in case.said.figures for value in said.quantity.values)
    return len(working.operands) > 1 and not any(working.gives(said, value, case.evidence) for said, value in values)


def _nearest(said: Figure, figures: list[Figure]) -> Figure | None:
    """The figure that the writer most likely meant: the same digits, or else the same kind of amount."""

    def distance(given: Figure) -> tuple[bool, bool, int, float]:
        mine, theirs = said.quantity, given.quantity
        ratio = math.log10((abs(theirs.values[0]) or 1) / (abs(mine.values[0]) or 1))
        same_digits = math.isclose(ratio, round(ratio), abs_tol=1e-9)
        return not same_digits, mine.dimension != theirs.dimension, -len(said.terms & given.terms), abs(ratio)

    return min(figures[:_MOST_COMPARED], key=distance, default=None)
