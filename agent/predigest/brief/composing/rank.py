"""Stars, tiers, numbers and actions. Every star has a stated reason."""

import itertools
from collections.abc import Sequence

from predigest.history.novelty import ComparedCandidate
from predigest.history.withdrawals import is_listed_withdrawal, is_withdrawal
from predigest.models.document import Entry, LivingDocument
from predigest.models.drafts import Draft, ReaderDecision
from predigest.models.findings import Risk
from predigest.models.increments import BUILT_IN, Action, Increment, Question, StarReason, Tier
from predigest.models.settings import BriefSettings
from predigest.rank.thresholds import KEPT, TO_FILE_OUTSIDE_MAIN, WRITTEN_OUT
from predigest.text import lang
from predigest.verifier.risk import risk_of

_WORTH: dict[StarReason, int] = {"on-topic": 1, "central": 1, "measured": 1, "corroborated": 1}
_AT_MOST: dict[StarReason, int] = {
    "title-only": 1,
    "faint": 1,
    "passed-over": 1,
    "old": 2,
    "adjacent": 2,
    "borderline": 2,
    "disputed": 3,
}
_NUDGE: dict[StarReason, float] = {"measured": 0.03, "corroborated": 0.1, "old": -0.2}
_MOST_STRETCH = 3
_OF_THE_WORDING = ("baseline-missing", "conditions-missing", "to-confirm")
"""These cautions bear on a claim, and not on the paper's title or id."""


def star_reasons(
    compared: ComparedCandidate, draft: Draft, decision: ReaderDecision, *, sources: int, risk: Risk, old: bool
) -> tuple[StarReason, ...]:
    fit, bare, relevance = draft.fit, not draft.statements, decision.relevance
    is_faint = draft.reader == BUILT_IN and fit == "adjacent" and KEPT <= relevance.score < WRITTEN_OUT
    was_built_in = compared.replaces is not None and compared.replaces.reader == BUILT_IN
    holds: dict[StarReason, bool] = {
        "on-topic": fit != "adjacent",
        "adjacent": fit == "adjacent",
        "borderline": draft.is_borderline,
        "followed": bool(relevance.author),
        "central": fit == "central" and not bare,
        "measured": any(number.baseline for number in draft.numbers),
        "corroborated": sources > 1,
        "passed-over": was_built_in and not decision.draft and decision.state == "done",
        "faint": is_faint and not relevance.author,
        "title-only": bare,
        "old": old,
        "disputed": risk == "high",
    }
    return tuple(reason for reason, true in holds.items() if true)


def stars_for(reasons: Sequence[StarReason]) -> int:
    earned = 1 + sum(_WORTH.get(reason, 0) for reason in reasons)
    return max(1, min(earned, 4, *(_AT_MOST.get(reason, 4) for reason in reasons)))


def score_for(relevance: float, reasons: Sequence[StarReason]) -> float:
    """The relevance, nudged so that evidence and age settle the order of increments that are about as relevant."""
    return round(relevance * (1 + sum(_NUDGE.get(reason, 0) for reason in reasons)), 3)


def lists_titles(document: LivingDocument) -> bool:
    """Whether its entries are titles with links and few give a figure, so that filing a paper states no claim."""
    entries = [entry for entry in document.entries if entry.section_line]
    bare = [entry for entry in entries if entry.title and not _gives_a_figure(entry)]
    return 2 * len(bare) > len(entries)


def _gives_a_figure(entry: Entry) -> bool:
    return any(sign in entry.text.replace(entry.title, "") for sign in lang.words("brief.figure_signs"))


def rank(
    increments: Sequence[Increment], caps: BriefSettings, days_missed: int, last_question: int, *, for_titles: bool
) -> list[Increment]:
    """The increments with their tiers, numbers and actions, the most relevant first within each tier.

    One that has a number or a question keeps it. `for_titles` says that the document only lists titles.
    """
    last_number = max((increment.number for increment in increments), default=0)
    ranked = []
    for tier, members in _tiers(increments, caps, days_missed).items():
        for increment in members:
            number, question = increment.number, increment.question
            if not number:
                number = last_number = last_number + 1
            if question and not question.number:
                if tier == "more":
                    question = None
                else:
                    last_question += 1
                    question = Question(number=last_question, text=question.text)
            action = _action(increment, tier, for_titles=for_titles)
            settled = {"tier": tier, "number": number, "question": question, "action": action}
            ranked.append(increment.model_copy(update=settled))
    return ranked


def written_out(increments: Sequence[Increment], caps: BriefSettings, days_missed: int) -> list[Increment]:
    """Those that `rank` will put in the main and adjacent tiers, in that order."""
    tiers = _tiers(increments, caps, days_missed)
    return [*tiers["main"], *tiers["adjacent"]]


def rated_again(increment: Increment) -> Increment:
    """With the risk and the stars that its findings and numbers now give. Its score stays, and so does its tier."""
    risk = risk_of(increment.findings)
    holds = dict.fromkeys(increment.star_reasons, True)
    holds |= {"measured": any(number.baseline for number in increment.numbers), "disputed": risk == "high"}
    reasons = tuple(reason for reason, true in holds.items() if true)
    return increment.model_copy(update={"risk": risk, "star_reasons": reasons, "stars": stars_for(reasons)})


def ranked_again(increments: Sequence[Increment], last_question: int, *, for_titles: bool) -> list[Increment]:
    """Increments of earlier days, in their tiers, with the action and any new question's number that they now need."""
    numbers = itertools.count(last_question + 1)
    ranked = []
    for increment in increments:
        if (question := increment.question) and not question.number:
            question = Question(number=next(numbers), text=question.text)
        action = _action(increment, increment.tier, for_titles=for_titles)
        ranked.append(increment.model_copy(update={"question": question, "action": action}))
    return ranked


def _tiers(increments: Sequence[Increment], caps: BriefSettings, days_missed: int) -> dict[Tier, list[Increment]]:
    """Each increment in the highest tier that is open to it and has room. There is more room after missed days."""
    stretch = min(1 + days_missed / 2, _MOST_STRETCH)
    room: dict[Tier, int] = {"main": round(caps.main * stretch), "adjacent": round(caps.adjacent * stretch)}
    tiers: dict[Tier, list[Increment]] = {"main": [], "adjacent": [], "more": []}
    for increment in sorted(increments, key=lambda i: (not is_listed_withdrawal(i), -_fit(i), -i.score, i.id)):
        free = [tier for tier in _open_to(increment) if len(tiers[tier]) < room[tier]]
        tiers[free[0] if free else "more"].append(increment)
    return tiers


def _fit(increment: Increment) -> int:
    reasons = increment.star_reasons
    return 2 * ("on-topic" in reasons) + ("central" in reasons) - ("borderline" in reasons)


def _open_to(increment: Increment) -> tuple[Tier, ...]:
    reasons = increment.star_reasons
    if is_listed_withdrawal(increment):
        return ("main", "adjacent")
    if any(_AT_MOST.get(reason) == 1 for reason in reasons) or {"old", "adjacent"}.issubset(reasons):
        return ()
    return ("adjacent",) if "adjacent" in reasons or "old" in reasons else ("main", "adjacent")


def _action(increment: Increment, tier: Tier, *, for_titles: bool) -> Action:
    if is_withdrawal(increment):
        return "check" if is_listed_withdrawal(increment) else "watch"
    if not _needs_the_editor(increment, tier):
        return "watch"
    is_unaffected = for_titles and all(finding.kind in _OF_THE_WORDING for finding in increment.findings)
    return "file" if increment.risk == "low" or is_unaffected else "check"


def _needs_the_editor(increment: Increment, tier: Tier) -> bool:
    """Whether it is in the main tier, or would have been on a calmer day, and is surely on the topic."""
    if tier == "more" or "main" not in _open_to(increment) or "borderline" in increment.star_reasons:
        return False
    is_included = bool(increment.relevance and increment.relevance.included)
    rests_on_its_score = increment.reader == BUILT_IN and increment.novelty == "new" and not is_included
    return tier == "main" or not rests_on_its_score or increment.score >= TO_FILE_OUTSIDE_MAIN
