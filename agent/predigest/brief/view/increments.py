"""An increment as a brief shows it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from predigest.brief.view.details import Detail, details_view
from predigest.brief.view.findings import FindingView, RiskView, finding_view, risk_view
from predigest.brief.view.paper import PaperLine, beside_question, cited_passages, filled_in, lines_from_paper
from predigest.brief.view.places import best_section, document_lines, entry_text, likely_sections
from predigest.brief.view.provenance import NoteView, cited_lines, credibility_of, discovery_of, notes_of
from predigest.messages import Words, has_message
from predigest.models.brief import Brief
from predigest.models.findings import Evidence
from predigest.models.increments import Action, Change, Increment, Question, Statement, Tier
from predigest.models.papers import PaperQuote
from predigest.models.records import Dismissal

_MOST_STARS = 4


class Point(NamedTuple):
    """Something that the brief says, with what it rests on."""

    text: str
    evidence: tuple[Evidence, ...]
    grounds: str = ""
    """The lines of the evidence, the places in the paper, and the working."""
    working: str = ""
    """How each figure that the evidence does not state follows from it."""
    label: str = ""
    """For a statement, its aspect: "Method"."""
    paper: tuple[PaperQuote, ...] = ()


class Stars(NamedTuple):
    earned: str
    missing: str
    in_words: str
    reasons: str


class ActionView(NamedTuple):
    kind: Action | Literal["dismissed"]
    text: str


class IncrementView(NamedTuple):
    number: int
    tier: Tier
    title: str
    url: str | None
    link: str
    """The words for a link to it: its arXiv id where it has one."""
    details: tuple[Detail, ...]
    takeaway: str
    claim: Point
    is_title_only: bool
    points: tuple[Point, ...]
    changes: str
    """What makes it an update."""
    existing_entry: Point | None
    relation: Point | None
    """A model's judgement. Without one there are only the `nearest` entries."""
    nearest: tuple[Point, ...]
    category: str
    """The heading of its best section, if that exists already."""
    section: str
    is_placed: bool
    sections: str
    """The best one and its runners-up."""
    stars: Stars
    risk: RiskView
    action: ActionView
    findings: tuple[FindingView, ...]
    from_paper: tuple[PaperLine, ...]
    """The questions that its full text settled, and what that says to the statements that are shown."""
    question: Question | None
    beside_question: str
    withheld: str
    """It names a command between backticks."""
    dismissal: str
    notes: tuple[NoteView, ...]
    discovery: tuple[tuple[str, ...], ...]
    credibility: str


class TierView(NamedTuple):
    heading: str
    shown: tuple[IncrementView, ...]
    rest: tuple[IncrementView, ...]
    """Those beyond the brief's limit on one-liners."""


def tiers_of(brief: Brief, words: Words, dismissed: Mapping[str, Dismissal]) -> dict[Tier, TierView]:
    tiers = {}
    for tier in get_args(Tier):
        if views := tuple(increment_view(brief, i, dismissed.get(i.id)) for i in brief.increments if i.tier == tier):
            room = brief.lines_shown if tier == "more" else len(views)
            tiers[tier] = TierView(words.say(f"brief.tier-{tier}"), views[:room], views[room:])
    return tiers


def increment_view(brief: Brief, increment: Increment, dismissal: Dismissal | None = None) -> IncrementView:
    words = Words(brief.language)
    points = [_point(increment, statement, words) for statement in increment.statements]
    claim = points[0] if points else Point(words.say("brief.reason-title-only"), increment.evidence)
    relation, nearest = _relation(brief, increment, words)
    dismissed = words.labelled(f"{words.say('brief.dismissed')} {dismissal.date}", dismissal.why) if dismissal else ""
    return IncrementView(
        number=increment.number,
        tier=increment.tier,
        title=increment.title,
        url=increment.url,
        link=_link(increment, words),
        details=details_view(increment, words),
        takeaway=_takeaway(increment, claim.text, words),
        claim=claim,
        is_title_only=not points,
        points=tuple(points[1:]),
        changes=changes_of(increment, words) if increment.changes else "",
        existing_entry=_entry(brief, increment.known_at, words) if increment.known_at else None,
        relation=relation,
        nearest=nearest,
        category=increment.sections[0].heading if increment.sections and not increment.new_section else "",
        section=best_section(increment, words),
        is_placed=bool(increment.sections or increment.new_section),
        sections=likely_sections(brief, increment, words),
        stars=_stars(increment, words),
        risk=risk_view(increment.risk, words),
        action=_action(brief, increment, dismissal, words),
        findings=tuple(map(finding_view, increment.findings)),
        from_paper=lines_from_paper(increment, increment.statements[: None if increment.tier == "main" else 2], words),
        question=increment.question,
        beside_question=beside_question(increment, words),
        withheld=_withheld(brief, increment, words),
        dismissal=dismissed,
        notes=notes_of(increment),
        discovery=discovery_of(increment),
        credibility=credibility_of(increment, brief.reader, words),
    )


def identifier(increment: Increment) -> str:
    return f"arXiv:{increment.arxiv_id}" + (f"v{increment.arxiv_version}" if increment.arxiv_version else "")


def statement_text(statement: Statement, words: Words) -> str:
    """The statement, in quotation marks when it is the note's own, with what the paper adds to it."""
    return (words.quoted(statement.text) if statement.quoted else statement.text) + filled_in(statement, words)


def changes_of(increment: Increment, words: Words) -> str:
    """What is new about a known paper, and where it was known from."""
    parts = []
    for change in increment.changes:
        if change.kind != "figure":
            before = change.before and words.say("brief.change-before", before=change.before)
            parts.append(_change(change, words) + words.aside(before))
    if figures := words.listed(change.now for change in increment.changes if change.kind == "figure"):
        parts.append(words.say("brief.change-figure", now=figures))
    known = [
        words.say("brief.known-at", line=increment.known_at.line) if increment.known_at else None,
        words.say("brief.first-reported", date=increment.first_reported) if increment.first_reported else None,
    ]
    return words.clauses(parts) + words.aside(words.clauses(known))


def decision_on(brief: Brief, increment: Increment) -> Literal["filed", "dismissed"] | None:
    """What the editor did about it before a rerun of its day."""
    if any(row.anchored and row.increment == increment.id for row in brief.follow_up):
        return "filed"
    return "dismissed" if increment.id in brief.dismissed else None


def _change(change: Change, words: Words) -> str:
    return words.say(f"brief.change-{'code' if change.is_link else change.kind}", now=change.now)


def _link(increment: Increment, words: Words) -> str:
    if increment.arxiv_id:
        return identifier(increment)
    return words.say("brief.link") if increment.url else ""


def _point(increment: Increment, statement: Statement, words: Words) -> Point:
    working = words.clauses(statement.working)
    places = cited_lines(increment, statement.evidence, words), cited_passages(statement.paper, words)
    grounds = words.clauses([*places, working])
    label = words.say(f"brief.aspect-{statement.aspect}")
    return Point(statement_text(statement, words), statement.evidence, grounds, working, label, statement.paper)


def _takeaway(increment: Increment, claim: str, words: Words) -> str:
    """The claim, with the name and the new version, venue or code that it does not give itself."""
    takeaway = claim if _is_named_in(claim, increment) else words.labelled(increment.name or increment.title, claim)
    untold = [c for c in increment.changes if (c.kind in ("version", "venue") or c.is_link) and c.now not in claim]
    return takeaway + words.aside(words.clauses(_change(change, words) for change in untold))


def _is_named_in(claim: str, increment: Increment) -> bool:
    """Whether the claim says what it is about. With no name to look for, a model's wording is taken to."""
    if increment.name:
        return increment.name in claim
    is_worded = any(not statement.quoted for statement in increment.statements[:1])
    return is_worded or " ".join(increment.title.split()[:2]) in claim


def _relation(brief: Brief, increment: Increment, words: Words) -> tuple[Point | None, tuple[Point, ...]]:
    """The model's judgement, or else the nearest entries."""
    if not (relation := increment.relation):
        return None, ()
    if not relation.text:
        return None, tuple(_entry(brief, line, words) for line in relation.lines)
    lines = [cited_lines(increment, relation.evidence, words), document_lines(brief, relation.lines, words)]
    grounds = words.clauses([*lines, cited_passages(relation.paper, words)])
    return Point(relation.text, relation.evidence + relation.lines, grounds, paper=relation.paper), ()


def _entry(brief: Brief, entry: Evidence, words: Words) -> Point:
    return Point(entry_text(entry, words), (entry,), document_lines(brief, [entry], words))


def _stars(increment: Increment, words: Words) -> Stars:
    return Stars(
        earned="★" * increment.stars,
        missing="★" * (_MOST_STARS - increment.stars),
        in_words=words.say("brief.star-count", count=increment.stars),
        reasons=words.listed(words.say(f"brief.reason-{reason}") for reason in increment.star_reasons),
    )


def _action(brief: Brief, increment: Increment, dismissal: Dismissal | None, words: Words) -> ActionView:
    if dismissal:
        return ActionView("dismissed", words.say("brief.dismissed"))
    action = decision_on(brief, increment) or increment.action
    if action != "check":
        return ActionView(increment.action, words.say(f"brief.action-{action}"))
    gravest = increment.findings[0]
    keys = f"brief.check-{gravest.reason}", f"brief.check-{gravest.kind}", "brief.check-other"
    what = words.say(next(filter(has_message, keys)))
    return ActionView("check", words.say("brief.action-check", what=what))


def _withheld(brief: Brief, increment: Increment, words: Words) -> str:
    """How many sentences failed, and only the kinds of their findings: a message would quote the failed wording."""
    if not (withheld := [entry for entry in brief.withheld if entry.increment == increment.id]):
        return ""
    kinds = words.listed(dict.fromkeys(finding.kind for entry in withheld for finding in entry.findings))
    return words.say("brief.withheld-why", count=len(withheld), kinds=kinds, number=increment.number)
