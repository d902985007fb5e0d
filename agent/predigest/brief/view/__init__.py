"""The one view of a brief that every form of it is laid out from.

All choosing, counting and wording is done here, in the brief's language. The parts are plain text, and whatever shows
them must escape them. A part that has nothing to say is empty or None.
"""

from collections.abc import Sequence
from typing import NamedTuple

from predigest.brief.view.earlier_briefs import (
    FollowUps,
    Previous,
    RevisitedView,
    follow_ups_of,
    previous_of,
    revisited_of,
)
from predigest.brief.view.findings import ContradictionView, contradictions_of
from predigest.brief.view.ids import Ids, ids_of
from predigest.brief.view.increments import TierView, tiers_of
from predigest.brief.view.places import LISTED_ROWS, Placed, sections_of
from predigest.brief.view.sources import Cards, cards_of, source_lines
from predigest.brief.view.status import Header, StatusView, header_of, status_of
from predigest.messages import Words
from predigest.models.brief import Brief
from predigest.models.increments import Tier
from predigest.models.records import Dismissal


class BriefView(NamedTuple):
    words: Words
    """For a layout's own headings and punctuation."""
    header: Header
    status: StatusView
    tiers: dict[Tier, TierView]
    """Those that have an increment, from main down."""
    sections: tuple[str, ...]
    """The increments' best sections, each once."""
    revisited: tuple[RevisitedView, ...]
    not_judged: tuple[Placed, ...]
    not_judged_unshown: int
    contradictions: tuple[ContradictionView, ...]
    ids: Ids | None
    follow_up: FollowUps | None
    cards: Cards | None
    previous: Previous | None
    sources: tuple[Placed, ...]


def view_of(brief: Brief, dismissals: Sequence[Dismissal] = ()) -> BriefView:
    """The brief as its record has it. With `dismissals`, it also shows what the editor has dismissed since."""
    words = Words(brief.language)
    dismissed = {dismissal.increment: dismissal for dismissal in dismissals}
    return BriefView(
        words=words,
        header=header_of(brief, words),
        status=status_of(brief, words),
        tiers=tiers_of(brief, words, dismissed),
        sections=sections_of(brief, words),
        revisited=revisited_of(brief, words, dismissed),
        not_judged=tuple(Placed(f"{item.path}:{item.line}", item.title) for item in brief.not_judged[:LISTED_ROWS]),
        not_judged_unshown=len(brief.not_judged[LISTED_ROWS:]),
        contradictions=contradictions_of(brief, words),
        ids=ids_of(brief, words),
        follow_up=follow_ups_of(brief, words, dismissed),
        cards=cards_of(brief, words),
        previous=previous_of(brief, words),
        sources=source_lines(brief, words),
    )
