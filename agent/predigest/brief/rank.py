"""Stars, tiers, numbers and actions. Every star has a stated reason."""

from collections.abc import Sequence

from predigest.models.drafts import Draft
from predigest.models.findings import Risk
from predigest.models.increments import Action, Increment, Question, StarReason, Tier
from predigest.models.settings import BriefSettings

_WORTH: dict[StarReason, int] = {"on-topic": 1, "central": 1, "measured": 1, "corroborated": 1}
_AT_MOST: dict[StarReason, int] = {
    "title-only": 1,
    "faint": 1,
    "passed-over": 1,
    "old": 2,
    "adjacent": 2,
    "disputed": 3,
}
_MOST_STRETCH = 3


def star_reasons(
    draft: Draft, *, sources: int, risk: Risk, old: bool, faint: bool, passed_over: bool
) -> tuple[StarReason, ...]:
    fit, bare = draft.fit, not draft.statements
    holds: dict[StarReason, bool] = {
        "on-topic": fit != "adjacent",
        "adjacent": fit == "adjacent",
        "central": fit == "central" and not bare,
        "measured": any(number.baseline for number in draft.numbers),
        "corroborated": sources > 1,
        "passed-over": passed_over,
        "faint": faint,
        "title-only": bare,
        "old": old,
        "disputed": risk == "high",
    }
    return tuple(reason for reason, true in holds.items() if true)


def stars_for(reasons: Sequence[StarReason]) -> int:
    earned = 1 + sum(_WORTH.get(reason, 0) for reason in reasons)
    return max(1, min(earned, 4, *(_AT_MOST.get(reason, 4) for reason in reasons)))


def rank(increments: Sequence[Increment], caps: BriefSettings, days_missed: int, last_question: int) -> list[Increment]:
    """Best first within each tier. An increment that has a number or a question keeps it."""
    stretch = min(1 + days_missed / 2, _MOST_STRETCH)
    room: dict[Tier, int] = {"main": round(caps.main * stretch), "adjacent": round(caps.adjacent * stretch)}
    tiers: dict[Tier, list[Increment]] = {"main": [], "adjacent": [], "more": []}
    for increment in sorted(increments, key=lambda i: (-i.stars, -i.score, i.id)):
        free = [tier for tier in _open_to(increment) if len(tiers[tier]) < room[tier]]
        tiers[free[0] if free else "more"].append(increment)

    last_number = max((increment.number for increment in increments), default=0)
    ranked = []
    for tier, members in tiers.items():
        for increment in members:
            number, question = increment.number, increment.question
            if not number:
                number = last_number = last_number + 1
            if question and not question.number:
                last_question += tier != "more"
                question = Question(number=last_question, text=question.text) if tier != "more" else None
            settled = {"tier": tier, "number": number, "question": question, "action": _action(increment, tier)}
            ranked.append(increment.model_copy(update=settled))
    return ranked


def is_withdrawal(increment: Increment) -> bool:
    return bool(increment.arxiv_id) and any(change.kind == "deprecation" for change in increment.changes)


def _open_to(increment: Increment) -> tuple[Tier, ...]:
    reasons = increment.star_reasons
    if any(_AT_MOST.get(reason) == 1 for reason in reasons) or {"old", "adjacent"}.issubset(reasons):
        return ()
    return ("adjacent",) if "adjacent" in reasons or "old" in reasons else ("main", "adjacent")


def _action(increment: Increment, tier: Tier) -> Action:
    """Outside the main tier, only what three stars would have put there on a calmer day asks for the editor."""
    if tier == "more" or (tier == "adjacent" and increment.stars < 3):
        return "watch"
    if is_withdrawal(increment) and not increment.known_at:
        return "watch"
    return "file" if increment.risk == "low" else "check"
