"""An increment: one new thing, with everything needed to trust it and file it."""

import datetime as dt
from typing import Literal

from predigest.models.base import Record
from predigest.models.findings import Evidence, Finding, Number, Risk
from predigest.models.papers import PaperQuote

BUILT_IN = "built-in"
"""The reader's name when no model read an item."""

Tier = Literal["main", "adjacent", "more"]
Action = Literal["file", "check", "watch"]
Aspect = Literal["claim", "problem", "method", "result", "limit", "detail"]
ChangeKind = Literal["version", "venue", "figure", "release", "adoption", "deprecation", "withdrawal", "bug", "reread"]
PaperOutcome = Literal["confirmed", "found", "differs", "absent", "doubted", "open"]
PAPER_REASONS = {"differs": "paper-differs", "absent": "paper-lacks", "doubted": "paper-doubts"}
"""The reason of the finding that the paper raises, by what it says to a statement."""
StarReason = Literal[
    "on-topic",
    "adjacent",
    "measured",
    "corroborated",
    "central",
    "passed-over",
    "faint",
    "title-only",
    "old",
    "disputed",
    "followed",
    "borderline",
]


class Checked(Record):
    """What the paper's full text says to a statement or a question."""

    outcome: PaperOutcome
    """`confirmed`: it is the paper's own sentence, or a model judged it. `found`: code found its figures there.

    `differs`: the paper has something else. `absent`: it has nothing. `doubted`: code suspects another meaning.
    `open`: code cannot tell.
    """
    is_judged: bool = False
    """A model read the passages."""
    quotes: tuple[PaperQuote, ...] = ()
    comparators: dict[str, str] = {}
    """In the paper's words, by the text of each figure that the statement gives without one."""
    conditions: str | None = None
    words: str = ""
    """Those of the statement that are at fault or in doubt."""
    instead: str = ""
    """What the paper has in their place."""

    @property
    def is_borne_out(self) -> bool:
        return self.outcome in ("confirmed", "found")


class Statement(Record):
    aspect: Aspect
    text: str
    evidence: tuple[Evidence, ...]
    quoted: bool
    """True for the source's own words; false for a model's wording that passed the code checks and the model pass."""
    working: tuple[str, ...] = ()
    """How each figure that the evidence does not state follows from it: "38% = (1 − 0.62) × 100"."""
    paper: tuple[PaperQuote, ...] = ()
    """The passages of the paper that it draws on. With these, `evidence` may be empty."""
    checked: Checked | None = None


class Relation(Record):
    """How an increment stands to the document. This is judgement: its facts are checked, and it may infer."""

    text: str | None
    """None when the built-in reader merely points at the nearest entries."""
    lines: tuple[Evidence, ...]
    evidence: tuple[Evidence, ...] = ()
    """The item's sentences that it draws on."""
    paper: tuple[PaperQuote, ...] = ()


class Placement(Record):
    ref: str
    heading: str
    path: str = ""
    """The file that holds it. Empty in a record of the first release, whose documents had one file."""
    line: int
    terms: tuple[str, ...] = ()
    """The words that the item and the section share."""


class Relevance(Record):
    """Why the ranker takes an item to be on the topic, or not."""

    score: float = 0
    """The built-in reader keeps an item from 1. A usual entry of the document would get about 2."""
    words: tuple[str, ...] = ()
    """The document's words that counted most."""
    nearest: tuple[Evidence, ...] = ()
    """The entries that are most like it."""
    included: bool = False
    """It holds one of the topic's `include` terms."""
    author: str | None = None
    """The followed author who wrote it."""


class Sighting(Record):
    """One note that tells of an increment."""

    path: str
    line: int
    label: str = ""
    repeats: str | None = None
    """The note that this one merely repeats."""
    cites: tuple[str, ...] = ()


class Change(Record):
    """What makes a known paper an update."""

    kind: ChangeKind
    now: str
    """A venue is given by its name alone, and code that has a link by that link."""
    before: str | None = None

    @property
    def is_link(self) -> bool:
        return self.kind == "release" and self.now.startswith(("https://", "http://"))


class Question(Record):
    number: int
    """249 for O249."""
    text: str


class Settled(Record):
    """A question that the paper answered."""

    question: str
    answer: str = ""
    """Empty where the quotes are the answer."""
    quotes: tuple[PaperQuote, ...]


class PaperReading(Record):
    """What came of checking an increment against its paper's full text."""

    origin: str = ""
    """The paper's file or address; empty if it could not be had."""
    problem: str | None = None
    """Why there is no paper, or why no model judged its passages."""
    settled: tuple[Settled, ...] = ()
    beside: tuple[PaperQuote, ...] = ()
    """The passage that bears most on the question that is still open."""
    closed: tuple[Finding, ...] = ()
    """The findings that it ended. They are kept, so that a better reading starts from what the notes gave."""
    asked: str | None = None
    """The reader's own question, which no finding asks."""
    answer: Checked | None = None
    """To that question."""


class Increment(Record):
    id: str
    """Stable across reruns, readers and machines."""
    number: int = 0
    """Its number in the day's brief, kept on a rerun."""
    tier: Tier = "more"
    novelty: Literal["new", "update"]
    title: str
    name: str | None = None
    arxiv_id: str | None = None
    arxiv_version: int | None = None
    other_ids: tuple[str, ...] = ()
    url: str | None = None
    authors: tuple[str, ...] = ()
    """One name for each person, in the source's order and spelling, the given name first."""
    more_authors: bool = False
    """The source cuts its list short, as with "et al."."""
    venue: str | None = None
    """Its short name, with the year if that is given: "ICLR 2026", "ACL Findings 2026", "TMLR"."""
    code_url: str | None = None
    project_url: str | None = None
    published: dt.date | None = None
    """The day of its first version, which is never the day of a note or a listing."""
    claim: str
    """The text of the first statement, or the title when the notes give nothing else."""
    statements: tuple[Statement, ...] = ()
    """The claim, then the key points. A bare title has none."""
    numbers: tuple[Number, ...] = ()
    relation: Relation | None = None
    relevance: Relevance | None = None
    sections: tuple[Placement, ...] = ()
    new_section: str | None = None
    stars: int = 1
    star_reasons: tuple[StarReason, ...] = ()
    risk: Risk = "low"
    action: Action = "watch"
    check_first: str | None = None
    """What would settle its gravest finding."""
    question: Question | None = None
    closed_number: int = 0
    """The O-number of a question that the paper closed."""
    evidence: tuple[Evidence, ...]
    findings: tuple[Finding, ...] = ()
    sightings: tuple[Sighting, ...]
    independent_sources: int = 1
    """The notes that say something of their own about it."""
    changes: tuple[Change, ...] = ()
    known_at: Evidence | None = None
    """For an update, the document's existing entry."""
    first_reported: dt.date | None = None
    """For an update, the earlier brief that had it."""
    paper_check: Literal["full-text", "paper", "note", "not-checked"] = "note"
    """Checked against the paper's full text, its abstract or the notes only, or a look-up was wanted and failed."""
    full_text: PaperReading | None = None
    reader: str = BUILT_IN
    key: str
    """The same for every increment about one paper or event."""
    facts: tuple[str, ...] = ()
    """The versions, venues, figures and events that its notes hold, to tell later news from a repeat."""
    score: float = 0
    """Orders increments that fit the topic equally."""

    @property
    def question_number(self) -> int:
        """Of its question, open or closed; 0 if it never had one in a brief."""
        return self.question.number if self.question else self.closed_number


class Withheld(Record):
    """A model's wording that failed verification. The brief gives only the reason."""

    increment: str
    text: str
    findings: tuple[Finding, ...]
