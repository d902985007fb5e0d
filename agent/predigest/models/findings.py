"""Evidence, numbers and findings: the vocabulary shared by `run`, `check`, `verify` and `tidy`."""

import posixpath
from typing import Literal, get_args

from pydantic import Field, computed_field, model_validator

from predigest.messages import DEFAULT_LANGUAGE, has_message, say
from predigest.models.base import Language, Record

ClaimError = Literal[
    "number-unsupported",
    "wrong-subject",
    "reversed",
    "qualifier-dropped",
    "baseline-mismatch",
    "not-entailed",
]
"""The errors that a model may find in a claim."""
ErrorKind = Literal[
    ClaimError,
    "id-invalid",
    "id-conflict",
    "not-new",
    "count-mismatch",
    "outside-window",
    "self-contradiction",
    "duplicate",
    "link-conflict",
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
    "withdrawn",
    "venue-missing",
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
    """One value, or two for a range or a ±. 32K gives 32000, 40% gives 40 and 1,500 ms gives 1500."""
    unit: str | None = None
    metric: str | None = None
    baseline: str | None = None
    working: str | None = None
    """For a figure that the source does not state, the sum that gives it: "(1 − 0.62) × 100"."""


class Side(Record):
    """Words that a finding quotes, cut to fit a line."""

    text: str
    path: str | None = None
    line: int | None = None

    def quoted(self, language: Language, *, with_place: bool) -> str:
        place = f" ({posixpath.basename(self.path)}:{self.line})" if self.path and with_place else ""
        return say("punctuation.quoted", language, text=self.text) + place


class Facts(Record):
    """What a finding is about. Code cut or computed each of these; none is a model's own wording."""

    words: str = ""
    """The offending words."""
    expected: str = ""
    """What the other side has in their place."""
    said: Side | None = None
    """The passage that holds the offending words."""
    given: Side | None = None
    """The passage that it is held against."""
    name: str = ""
    """The paper, system, file or measure concerned."""
    ids: tuple[str, ...] = ()


class Finding(Record):
    """Data until it is shown: `message` and `settle` are worded from the reason and the facts."""

    kind: Kind
    severity: Severity
    path: str | None = None
    line: int | None = None
    quotes: tuple[Evidence, ...] = ()
    """The located passages that it is about."""
    reason: str | None = None
    """Which case of its kind it is. None in a record of the first release, which holds only the wording."""
    facts: Facts = Field(default_factory=Facts)
    language: Language = DEFAULT_LANGUAGE
    recorded_message: str = Field("", validation_alias="message", exclude=True)
    recorded_settle: str | None = Field(None, validation_alias="settle", exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _without_wording(cls, fields: object) -> object:
        """Stored wording is kept only where the reason cannot give it again."""
        if isinstance(fields, dict) and has_message(f"finding.{fields.get('reason')}"):
            return {name: value for name, value in fields.items() if name not in ("message", "settle")}
        return fields

    @computed_field  # type: ignore[prop-decorator]
    @property
    def message(self) -> str:
        """One line that quotes both sides."""
        return self.worded(with_places=True)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def settle(self) -> str | None:
        """What would settle it, as one specific instruction or question."""
        key = f"settle.{self.reason}"
        return self._filled(key, with_places=False) if has_message(key) else self.recorded_settle

    @property
    def is_guess(self) -> bool:
        """Whether it is only a caution, though its kind is an error once it is sure."""
        return self.severity == "caution" and severity_of(self.kind) == "error"

    def worded(self, *, with_places: bool) -> str:
        """The message. The places of its quotes are left out where they stand apart or would go stale."""
        key = f"finding.{self.reason}"
        return self._filled(key, with_places=with_places) if has_message(key) else self.recorded_message

    def _filled(self, key: str, *, with_places: bool) -> str:
        fields = {
            name: value.quoted(self.language, with_place=with_places) if isinstance(value, Side) else value
            for name, value in self.facts
        }
        fields |= dict(zip(("id", "other_id"), self.facts.ids, strict=False))
        return " ".join(say(key, self.language, **fields).split())


Role = Literal["statement", "judgement", "question", "heading"]
"""A statement must follow from its evidence. The others may infer or ask, but must get their facts from it."""


class Claim(Record):
    """A sentence to verify."""

    text: str
    evidence: str
    """The sentences that it cites, as plain text."""
    document: str = ""
    """The lines of the living document that it cites."""
    title: str = ""
    """What is shown with it wherever it appears, and so need not be cited."""
    context: str = ""
    """The text around the evidence. It tells what the cited sentences mean, and supports nothing."""
    role: Role = "statement"
    working: tuple[str, ...] = ()
    """Its author's arithmetic for the figures that the evidence does not state."""
    is_ours: bool = False
    """Our own model wrote it, knowing that it must show its working and quote exactly."""


class Ruling(Record):
    """What the verifier makes of one claim."""

    findings: tuple[Finding, ...] = ()
    hints: tuple[Finding, ...] = ()
    """What code suspects of its meaning. They are cautions until a model has ruled, which ends them."""
    source_findings: tuple[Finding, ...] = ()
    """Faults of the source itself. They raise the risk, and are not held against the claim."""
    numbers: tuple[Number, ...] = ()
    confirmed: bool = False
    """The wording is the source's own, or a model judged that the evidence gives it."""

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def verdict(self) -> Verdict:
        if self.errors:
            return "unsupported"
        return "supported" if self.confirmed else "unconfirmed"
