"""The words and signs that mark a number as inexact: "about 40", "> 40", "40 or more"."""

import re
from typing import Literal

from predigest.text.lang import cue, pattern
from predigest.text.matching import cue_after

Bound = Literal["about", "above", "below"]

_SIGNS: dict[Bound, str] = {"below": "<≤", "above": ">≥", "about": "~≈"}
MARKS = {bound: f"(?:{pattern(f'bounds.{bound}')}|[{signs}])" for bound, signs in _SIGNS.items()}
"""A pattern for each kind of mark before a number."""

_BEFORE = {
    bound: re.compile(rf"{mark}[ ]{{0,7}}(?:{pattern('bounds.before_the_number')}[ ]{{0,7}})?\Z", re.IGNORECASE)
    for bound, mark in MARKS.items()
}


def bound_of(before: str, number: str, after: str) -> Bound | None:
    """How a number is marked, by the words before it, inside it or after it."""
    if marked := next((bound for bound, mark in _BEFORE.items() if mark.search(before)), None):
        return marked
    if cue("bounds.inside").search(number) or after.lstrip().startswith("+"):
        return "above"
    return next((bound for bound in MARKS if cue_after(f"bounds.after.{bound}", after)), None)
