"""What `explain` answers: the case for an increment, or why an item is in no brief."""

import datetime as dt
from typing import Literal

from predigest.models.base import Language, Record
from predigest.models.findings import Evidence, Finding
from predigest.models.increments import Increment, Relevance, Withheld
from predigest.models.papers import PaperQuote

CheckName = Literal[
    "wording", "model-pass", "comparators", "conditions", "ids", "consistency",
    "sources", "document", "versions", "doubts", "withdrawal", "paper",
]  # fmt: skip
Reason = Literal[
    "known", "reported", "dismissed", "off-topic", "not-judged", "excluded", "no-news", "aside", "superseded",
    "cited", "left", "outside-window", "unread", "due", "failed",
]  # fmt: skip


class Citation(Evidence):
    """A recorded quote, looked up again in the file as it is now."""

    state: Literal["in-place", "moved", "changed", "gone"]
    """`changed`: the file no longer holds these words. `gone`: there is no such file, or it cannot be read."""
    moved_to: str | None = None
    """As "path:line"."""
    before: str = ""
    after: str = ""


class Check(Record):
    name: CheckName
    ran: bool
    findings: tuple[Finding, ...] = ()


class Event(Record):
    date: dt.date | None
    """None for what is so now, and no run has recorded yet."""
    kind: Literal["reported", "updated", "rewritten", "mentioned", "card", "anchored", "dismissed"]
    place: str | None = None
    """A path or "path:line"; for a write-up, the increment's id."""
    detail: str | None = None
    """What changed, the section, or the editor's reason."""


class Absence(Record):
    """One place that tells of the item, and why no increment came of it."""

    topic: str
    reason: Reason
    path: str
    line: int
    title: str
    """Of the item there, or the document's entry."""
    date: dt.date | None = None
    """Of the run that decided."""
    reader: str | None = None
    detail: str | None = None
    """The section, the window, or the model's failure."""
    relevance: Relevance | None = None
    """For an item that was judged off topic: its score and words then, and its nearest entries now."""


class Answered(Record):
    """A sentence that passed the verifier."""

    text: str
    citations: tuple[Citation, ...]
    cautions: tuple[Finding, ...] = ()
    working: tuple[str, ...] = ()
    paper: tuple[PaperQuote, ...] = ()
    """The passages of the paper that it draws on."""


class Reply(Record):
    question: str
    language: Language
    sentences: tuple[Answered, ...] = ()
    complete: bool = False
    """False when the sources leave some or all of the question open."""
    withheld: int = 0
    """How many sentences failed verification."""


class Explanation(Record):
    format: Literal[1] = 1
    ref: str
    status: Literal["increment", "absent", "unmentioned"]
    language: Language
    topic: str | None = None
    date: dt.date | None = None
    """Of the brief that holds the increment."""
    increment: Increment | None = None
    citations: tuple[Citation, ...] = ()
    """One for each piece of the increment's evidence, and each line of the document that it cites."""
    checks: tuple[Check, ...] = ()
    withheld: tuple[Withheld, ...] = ()
    history: tuple[Event, ...] = ()
    absences: tuple[Absence, ...] = ()
    near: tuple[str, ...] = ()
    """Names or ids like an unmentioned REF."""
    answer: Reply | None = None
    unanswered: str | None = None
    """Why a question got no answer: no model is named, or it failed."""
    passages: tuple[PaperQuote, ...] = ()
    """For a question that got no answer, the passages of the paper that match it best."""
    passages_from: str | None = None
    """The file or address of the paper that was searched for them."""
    paper_problem: str | None = None
    """Why the paper could not be read for a question."""
