"""What a brief says of earlier briefs: where their increments stand, and how today compares."""

import datetime as dt
from collections.abc import Container, Mapping
from typing import NamedTuple

from predigest.brief.view.increments import ActionView, increment_view
from predigest.brief.view.paper import PaperLine, settled_lines
from predigest.brief.view.places import LISTED_ROWS, in_document
from predigest.messages import Words
from predigest.models.brief import Brief, FollowUp, QuestionNews
from predigest.models.records import Dismissal


class Followed(NamedTuple):
    title: str
    reported: dt.date
    card: str | None
    state: str
    is_anchored: bool
    is_dismissed: bool


class QuestionView(NamedTuple):
    label: str
    title: str
    """Of the item that bears on it, unless the question names that itself."""
    text: str
    place: str


class RevisitedView(NamedTuple):
    """An earlier increment whose paper was read, or the questions whose papers were not."""

    title: str
    about: str
    action: ActionView | None
    lines: tuple[PaperLine, ...]


class FollowUps(NamedTuple):
    shown: tuple[Followed, ...]
    """All that were filed, then the pending ones that most need the editor."""
    rest: tuple[Followed, ...]
    questions: tuple[QuestionView, ...]


class Previous(NamedTuple):
    counts: str
    titles_under: dict[str, str]
    """Its main increments, under "Mentioned again" and "No news"."""


def follow_ups_of(brief: Brief, words: Words, dismissed: Container[str]) -> FollowUps | None:
    if not (brief.follow_up or brief.question_news):
        return None
    # A paper and its updates share a row: that of the one reported first.
    distinct = {(row.arxiv_id or row.title, row.anchored): row for row in brief.follow_up}.values()
    ordered = sorted(distinct, key=lambda row: 0 if row.anchored else 1 + (row.action == "watch"))
    rows = tuple(_followed(brief, row, row.increment in dismissed, words) for row in ordered)
    room = sum(row.is_anchored for row in rows) + LISTED_ROWS
    return FollowUps(rows[:room], rows[room:], tuple(map(_question, brief.question_news)))


def revisited_of(brief: Brief, words: Words, dismissed: Mapping[str, Dismissal]) -> tuple[RevisitedView, ...]:
    """Those whose papers could not be had share a row for each cause."""
    views = []
    unread: dict[str, list[str]] = {}
    for row in (row for row in brief.revisited if row.is_news):
        increment = row.increment
        view = increment_view(brief, increment, dismissed.get(increment.id))
        if increment.paper_check != "full-text" and increment.risk != "high":
            unread.setdefault(view.beside_question, []).append(f"O{increment.question_number}")
            continue
        lines = list(settled_lines(increment, words))
        lines += (PaperLine(words.say("report.to-verify"), found.message) for found in view.findings)
        if question := increment.question:
            asked = words.say("brief.question", number=question.number)
            lines.append(PaperLine(asked, " ".join(filter(None, (question.text, view.beside_question)))))
        title = (increment.name or increment.title) + words.aside(increment.arxiv_id)
        action = ActionView("file", words.say("brief.action-filed")) if row.is_filed else view.action
        views.append(RevisitedView(title, words.say("brief.first-reported", date=row.reported), action, tuple(lines)))
    return (*views, *(RevisitedView(words.listed(numbers), why, None, ()) for why, numbers in unread.items()))


def previous_of(brief: Brief, words: Words) -> Previous | None:
    if not (previous := brief.previous):
        return None
    today = {"today": len(brief.increments), "today_new": len(brief.net_new_ids)}
    groups = {"brief.continued": previous.continued, "brief.silent": previous.silent}
    return Previous(
        counts=words.say("brief.previous-counts", **today, **dict(previous)),
        titles_under={words.say(key): words.clauses(titles) for key, titles in groups.items() if titles},
    )


def _followed(brief: Brief, row: FollowUp, is_dismissed: bool, words: Words) -> Followed:
    if is_dismissed:
        state = words.say("brief.dismissed")
    elif row.anchored:
        state = words.say("brief.anchored", place=in_document(brief, row.path, row.line, row.section))
    else:
        state = words.say("brief.pending-days", days=row.days)
    return Followed(row.title + words.aside(row.arxiv_id), row.reported, row.card, state, row.anchored, is_dismissed)


def _question(news: QuestionNews) -> QuestionView:
    title = "" if news.title in news.question.text else news.title
    return QuestionView(f"O{news.question.number}", title, news.question.text, f"{news.path}:{news.line}")
