"""What a model points out in a brief under audit. It points at numbered pieces and copies words; code compares them.

A reply's docstrings would be sent with its schema, so prompts/outline.j2 describes the fields.
"""

from typing import Literal

from predigest.models.base import Record


class Spot(Record):
    at: list[int]
    words: str = ""


class WindowSpot(Record):
    at: list[int]
    until: str


class CountSpot(Spot):
    how: Literal["members", "parts", "ranges"]
    members: list[Spot]


class PaperSpot(Record):
    at: list[int]
    id: str
    name: str
    new: bool


class IncrementSpot(Record):
    name: str
    id: str
    notes: list[int]
    claims: list[Spot]


class SumSpot(Spot):
    working: str


class Clash(Record):
    one: int
    other: int


class Outline(Record):
    window: WindowSpot | None
    counts: list[CountSpot]
    papers: list[PaperSpot]
    increments: list[IncrementSpot]
    sums: list[SumSpot]
    clashes: list[Clash]
