"""The model pass's reply, and what `verify` answers."""

from typing import Literal

from predigest.models.base import Record
from predigest.models.findings import ClaimError, Finding, Number, Verdict
from predigest.models.papers import PaperQuote

# A reply's docstrings would be sent with its schema in every request, so the prompts describe the fields.


class ClaimRuling(Record):
    claim: int
    sentences: list[int]
    working: list[str] = []
    words: str = ""
    verdict: Literal["supported", ClaimError, "conditions-missing", "to-confirm"]


class SourceFault(Record):
    sentences: list[int]
    kind: Literal["self-contradiction", "to-confirm"]


class Rulings(Record):
    rulings: list[ClaimRuling]
    faults: list[SourceFault]


class Comparator(Record):
    figure: str
    against: str


class PassageRuling(Record):
    claim: int
    passages: list[int]
    working: list[str] = []
    words: str = ""
    comparators: list[Comparator] = []
    conditions: str = ""
    verdict: Literal["supported", ClaimError]
    search: str = ""


class PassageRulings(Record):
    rulings: list[PassageRuling]


class Verification(Record):
    """The answer to one row of `verify`."""

    id: str | int
    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    numbers: tuple[Number, ...] = ()
    """The claim's."""
    source_findings: tuple[Finding, ...] = ()
    """Faults of the source itself, which do not count against the claim."""
    evidence: tuple[PaperQuote, ...] = ()
    """Up to three passages of the source, the best first."""
    conditions: str | None = None
    """What a `source_file` says that the result was measured on, where the claim does not. It takes a model."""


class Verifications(Record):
    results: tuple[Verification, ...] = ()
    problems: tuple[str, ...] = ()
    """The malformed rows, by line, and why the model left claims unconfirmed."""
