"""The words and signs that mark a number as inexact: "about 40", "> 40", "40 or more"."""

import re
from typing import Literal

from predigest.text.lang import cue, pattern
from predigest.text.matching import cue_after

Bound = Literal["about", "above", "below"]

_SIGNS: dict[Bound, str] = {"below": "<≤", "above": ">≥", "about": "~≈"}
MARKS = {bound: f"(?:{pattern(f'bounds.{bound}')}|[{signs}])" for bound, signs in _SIGNS.items()}
"""A pattern for each kind of mark before a number."""

_BEFORE = {bound: re.compile(mark, re.IGNORECASE) for bound, mark in MARKS.items()}


def bound_of(before: str, number: str, after: str) -> Bound | None:
    """How a number is marked, by the words before it, inside it or after it."""
    for bound, mark in _BEFORE.items():
        betweens = (before[found.end() :].strip() for found in mark.finditer(before))
        if any(not between or cue("bounds.before_the_number").fullmatch(between) for between in betweens):
            return bound
    if cue("bounds.inside").search(number) or after.lstrip().startswith("+"):
        return "above"
    return next((bound for bound in MARKS if cue_after(f"bounds.after.{bound}", after)), None)
