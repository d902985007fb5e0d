"""What became of earlier briefs: their increments, their open questions and the previous day's threads."""

from collections.abc import Sequence

from predigest.history.anchors import Anchors
from predigest.history.following import followed
from predigest.history.inbox import Inbox
from predigest.history.past import History
from predigest.history.summaries import Reported
from predigest.models.brief import Comparison, FollowUp, QuestionNews
from predigest.models.increments import Increment, Question
from predigest.models.records import Reading
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, names_in, short_name


def follow_up(history: History, anchors: Anchors, inbox: Inbox, today: Sequence[Increment]) -> list[FollowUp]:
    """An increment is shown as anchored once, and then no more. Today's own appear only when already filed."""
    earlier = followed(history.store, history.today, inbox.workspace.settings.brief.follow_days)
    finished = history.shown_anchored | {increment.id for increment in today}
    rows = []
    for date, increment in [*((history.today, i) for i in today), *(e for e in earlier if e[1].id not in finished)]:
        anchor = anchors.of(increment)
        if anchor or date != history.today:
            rows.append(
                FollowUp(
                    increment=increment.id,
                    title=increment.name or increment.title,
                    arxiv_id=increment.arxiv_id,
                    reported=date,
                    days=(history.today - date).days,
                    action=increment.action,
                    card=inbox.card_paths.get(increment.arxiv_id or ""),
                    anchored=anchor is not None,
                    section=anchor.section.ref if anchor and anchor.section else None,
                    path=anchor.path if anchor else None,
                    line=anchor.file_line if anchor else None,
                )
            )
    return rows


class Mentions:
    """Today's items, by the handles under which history knows things."""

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


def question_news(history: History, anchors: Anchors, mentions: Mentions) -> list[QuestionNews]:
    """A question comes up again when a note is about its subject: its increment, or the first thing it names."""
    found: dict[int, tuple[Question, Reading]] = {}
    for number, line in anchors.document.questions.items():
        text = plain(anchors.document.lines[line - 1]).split(f"O{number}", 1)[-1].lstrip(" :：.、-—")
        if reading := mentions.of(*(name_key(name) for name in names_in(text)[:1])):
            found[number] = Question(number=number, text=text), reading
    for report in history.reported:
        is_open = report.question and report.date < str(history.today) and report.id not in history.dismissed
        if is_open and (reading := mentions.of_report(report)) and (question := history.increment(report).question):
            found[question.number] = question, reading
    return [
        QuestionNews(
            question=question, title=short_name(reading.title) or reading.title, path=reading.path, line=reading.line
        )
        for _, (question, reading) in sorted(found.items())
    ]


def comparison(history: History, mentions: Mentions) -> Comparison | None:
    if (date := history.previous_date) is None:
        return None
    reports = [report for report in history.reported if report.date == str(date)]
    main = [report for report in reports if report.tier == "main"]
    if date in history.dates:
        brief = history.store.load(date).brief
        increments, net_new = len(brief.increments), len(brief.net_new_ids)
    else:
        increments, net_new = len(main), sum(bool(report.arxiv_id) for report in main)
    titles = {report.title: short_name(report.title) or report.title for report in main}
    return Comparison(
        date=date,
        increments=increments,
        net_new=net_new,
        continued=tuple(titles[report.title] for report in main if mentions.of_report(report)),
        silent=tuple(titles[report.title] for report in main if not mentions.of_report(report)),
    )
