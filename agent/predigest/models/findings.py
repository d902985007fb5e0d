"""Evidence, numbers and findings: the vocabulary shared by `run`, `check` and `verify`."""

from typing import Literal, get_args

from pydantic import computed_field

from predigest.models.base import Record

ErrorKind = Literal[
    "number-unsupported",
    "wrong-subject",
    "reversed",
    "qualifier-dropped",
    "baseline-mismatch",
    "not-entailed",
    "id-invalid",
    "id-conflict",
    "not-new",
    "count-mismatch",
    "outside-window",
    "self-contradiction",
]
CautionKind = Literal[
    "baseline-missing",
    "conditions-missing",
    "to-confirm",
    "stale-version",
    "document-conflict",
    "source-conflict",
    "source-doubt",
    "source-missing",
]
Kind = ErrorKind | CautionKind
Severity = Literal["error", "caution"]
Risk = Literal["low", "medium", "high"]
Verdict = Literal["supported", "unsupported", "unconfirmed"]


def severity_of(kind: Kind) -> Severity:
    return "error" if kind in get_args(ErrorKind) else "caution"


class Evidence(Record):
    """A slice that code cut from a file of the workspace."""

    path: str
    line: int
    quote: str
    """The source's own text, markup included; in JSON files, the decoded string."""


class Number(Record):
    text: str
    values: tuple[float, ...]
    """One value, or two for a range or a ±. 3.2 万 gives 32000, 40% gives 40 and 1,500 ms gives 1500."""
    unit: str | None = None
    metric: str | None = None
    baseline: str | None = None


class Finding(Record):
    kind: Kind
    severity: Severity
    message: str
    """One line that quotes both sides."""
    path: str | None = None
    line: int | None = None
    quotes: tuple[Evidence, ...] = ()
    """The located passages that the message is about."""
    settle: str | None = None
    """What would settle it, as one specific instruction or question."""


class Claim(Record):
    """A sentence to verify."""

    text: str
    evidence: str
    """The sentences that it cites, as plain text."""
    context: str = ""
    """The text around the evidence: it may name the subject, comparator or conditions, but lends no figure."""
    judgement: bool = False
    """An inference or a question: only its names, numbers, ids and links are checked."""


class Ruling(Record):
    """What the verifier makes of one claim."""

    findings: tuple[Finding, ...] = ()
    source_findings: tuple[Finding, ...] = ()
    """Faults of the source itself. They raise the risk, and are not held against the claim."""
    numbers: tuple[Number, ...] = ()
    confirmed: bool = False
    """The wording is the source's own, or a model judged that the evidence gives it."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verdict(self) -> Verdict:
        if any(finding.severity == "error" for finding in self.findings):
            return "unsupported"
        return "supported" if self.confirmed else "unconfirmed"
