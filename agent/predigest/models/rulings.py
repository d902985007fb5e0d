"""The model pass's reply, and what `verify` answers."""

from typing import Literal

from predigest.models.base import Record
from predigest.models.findings import Finding, Number, Verdict

# A reply's docstrings would be sent with its schema in every request, so prompts/verify.j2 describes the fields.


class ClaimRuling(Record):
    claim: int
    sentences: list[int]
    working: list[str] = []
    words: str = ""
    verdict: Literal[
        "supported",
        "number-unsupported",
        "wrong-subject",
        "reversed",
        "qualifier-dropped",
        "baseline-mismatch",
        "not-entailed",
        "conditions-missing",
        "to-confirm",
    ]


class SourceFault(Record):
    sentences: list[int]
    kind: Literal["self-contradiction", "to-confirm"]


class Rulings(Record):
    rulings: list[ClaimRuling]
    faults: list[SourceFault]


class Verification(Record):
    """The answer to one row of `verify`."""

    id: str | int
    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    numbers: tuple[Number, ...] = ()
    """The claim's."""
    source_findings: tuple[Finding, ...] = ()
    """Faults of the source itself, which do not count against the claim."""


class Verifications(Record):
    results: tuple[Verification, ...] = ()
    problems: tuple[str, ...] = ()
    """The malformed rows, by line, and why the model left claims unconfirmed."""
