"""What became of earlier briefs: which increments were filed, and which of them or their questions got news."""

import datetime as dt
from collections.abc import Sequence

from predigest.brief.composing.already_known import place_of
from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.history.withdrawals import is_withdrawal
from predigest.models.brief import Comparison, FollowUp, QuestionNews
from predigest.models.increments import Action, Increment, Question
from predigest.models.records import Reading
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, names_in, short_name


def follow_up(
    history: History,
    anchors: Anchors,
    inbox: Inbox,
    today: Sequence[Increment],
    earlier: Sequence[tuple[dt.date, Increment]],
    withdrawn: set[str],
) -> tuple[FollowUp, ...]:
    """Where each earlier increment stands, until it was shown as anchored once. Today's appear only if filed."""

    def row(date: dt.date, increment: Increment) -> FollowUp:
        anchor = anchors.of(increment)
        return FollowUp(
            increment=increment.id,
            title=increment.name or increment.title,
            arxiv_id=increment.arxiv_id,
            reported=date,
            days=(history.today - date).days,
            action=_action_now(increment, withdrawn),
            card=inbox.card_paths.get(increment.arxiv_id or ""),
            anchored=anchor is not None,
            **place_of(anchor),
        )

    finished = history.shown_anchored | {increment.id for increment in today}
    rows = [row(history.today, increment) for increment in today]
    rows += [row(date, increment) for date, increment in earlier if increment.id not in finished]
    return tuple(row for row in rows if row.anchored or row.reported != history.today)


def _action_now(increment: Increment, withdrawn: set[str]) -> Action:
    return "watch" if increment.key in withdrawn and not is_withdrawal(increment) else increment.action


class ItemsOnTopic:
    """Today's items that bear on the topic, to look up by their key, title and short name."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        self._readings: dict[str, Reading] = {}
        for reading in (r for r in readings if r.outcome not in ("aside", "off-topic", "not-judged", "excluded")):
            for handle in reading.key, name_key(reading.title), name_key(short_name(reading.title) or ""):
                self._readings.setdefault(handle, reading)
        self._readings.pop("", None)

    def of(self, *handles: str) -> Reading | None:
        return next((self._readings[handle] for handle in handles if handle in self._readings), None)

    def of_report(self, report: Reported) -> Reading | None:
        return self.of(report.key, report.title_key, report.name_key)


def question_news(
    history: History, anchors: Anchors, items: ItemsOnTopic, earlier: Sequence[tuple[dt.date, Increment]]
) -> tuple[QuestionNews, ...]:
    """The open questions that a note is about: by their increment, or by the first thing that they name."""
    found: dict[int, tuple[Question, Reading]] = {}
    for number, line in anchors.document.questions.items():
        text = plain(anchors.document.lines[line - 1]).split(f"O{number}", 1)[-1].lstrip(" :：.、-—")
        if reading := items.of(*(name_key(name) for name in names_in(text)[:1])):
            found[number] = Question(number=number, text=text), reading
    for report in _with_open_questions(history, earlier):
        if (reading := items.of_report(report)) and (question := history.increment(report).question):
            found[question.number] = question, reading
    return tuple(
        QuestionNews(
            question=question, title=short_name(reading.title) or reading.title, path=reading.path, line=reading.line
        )
        for _, (question, reading) in sorted(found.items())
    )


def _with_open_questions(history: History, earlier: Sequence[tuple[dt.date, Increment]]) -> list[Reported]:
    closed = {*history.dismissed, *history.settled, *(i.id for _, i in earlier if i.closed_number)}
    return [r for r in history.reported if r.question and r.date < str(history.today) and r.id not in closed]


def previous_brief(history: History, items: ItemsOnTopic) -> Comparison | None:
    """Its counts, and which of its main increments today's notes mention again."""
    if (date := history.previous_date) is None:
        return None
    main = [report for report in history.reported if report.date == str(date) and report.tier == "main"]
    if date in history.dates:
        brief = history.store.load(date).brief
        increments, net_new = len(brief.increments), len(brief.net_new_ids)
    else:  # It was written before predigest was adopted, and has no record.
        increments, net_new = len(main), sum(bool(report.arxiv_id) for report in main)
    continued: list[str] = []
    silent: list[str] = []
    for report in main:
        (continued if items.of_report(report) else silent).append(short_name(report.title) or report.title)
    return Comparison(
        date=date, increments=increments, net_new=net_new, continued=tuple(continued), silent=tuple(silent)
    )
