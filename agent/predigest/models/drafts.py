"""What a reader makes of a candidate, before it is checked across sources and ranked."""

from typing import Literal

from predigest.models.base import Record
from predigest.models.findings import Finding, Number
from predigest.models.increments import BUILT_IN, Change, Placement, Relation, Relevance, Statement
from predigest.models.replies import Fit


class Rejected(Record):
    text: str
    findings: tuple[Finding, ...]


class Draft(Record):
    reader: str = BUILT_IN
    fit: Fit
    is_borderline: bool = False
    """Only its relevance puts it on topic, and that is too low to expect the keeper to add it."""
    statements: tuple[Statement, ...] = ()
    numbers: tuple[Number, ...] = ()
    relation: Relation | None = None
    sections: tuple[Placement, ...] = ()
    new_section: str | None = None
    question: str | None = None
    changes: tuple[Change, ...] = ()
    findings: tuple[Finding, ...] = ()
    rejected: tuple[Rejected, ...] = ()


class ReaderDecision(Record):
    """A draft, or the reason that there is none."""

    draft: Draft | None = None
    passed_over: Literal["off-topic", "not-judged", "excluded", "no-news"] = "no-news"
    relevance: Relevance = Relevance()
    is_ruled_out: bool = False
    """A model was named, and the ranker kept the item from it."""
    state: Literal["done", "due", "failed"] = "done"
    reason: str | None = None
    """Why the built-in reader stood in for the model."""
