"""Joins what a run read with the day's earlier runs into one record. Code writes every count."""

import datetime as dt
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from predigest.brief.composing import earlier_briefs, outcomes
from predigest.brief.composing.already_known import already_known
from predigest.brief.composing.findings import conflicts_of_ids, contradictions_of
from predigest.brief.composing.rank import lists_titles, rank, written_out
from predigest.brief.composing.revisiting import Revisits
from predigest.brief.composing.write_up import Writer, draft_to_use
from predigest.history.anchors import Anchors
from predigest.history.following import followed
from predigest.history.inbox import Inbox
from predigest.history.intake import Intake
from predigest.history.novelty import ComparedCandidate
from predigest.history.past import History
from predigest.history.period import Period
from predigest.messages import DEFAULT_LANGUAGE
from predigest.models.brief import Brief, DocumentState, Revisited, SourceReport, Status
from predigest.models.drafts import ReaderDecision
from predigest.models.findings import Finding
from predigest.models.increments import BUILT_IN, Increment, Withheld
from predigest.models.notes import Card, PaperLookUp, QueueEntry, Window
from predigest.models.records import ReaderKey, Reading, RunRecord
from predigest.verifier.findings import in_language
from predigest.workspace.files.layout import Topic, Workspace


class WriteUps(NamedTuple):
    """What this run wrote up, before the day's increments are ranked."""

    written: dict[str, Increment]
    """By key."""
    withheld: list[Withheld]
    """Of the whole day."""
    conflicts: Sequence[Finding]
    problem: str | None
    """With the look-up at arXiv."""


@dataclass(frozen=True)
class Composer:
    topic: str
    period: Period
    inbox: Inbox
    history: History
    anchors: Anchors
    reader: ReaderKey

    def write_up(
        self,
        intake: Intake,
        comparisons: Sequence[ComparedCandidate],
        decisions: Mapping[str, ReaderDecision],
        papers: PaperLookUp,
    ) -> WriteUps:
        document = self.anchors.document
        conflicts = conflicts_of_ids(intake.items, comparisons, decisions, self.inbox, self.history, document)
        written, withheld = self._write_up(comparisons, decisions, papers, conflicts, self._earlier.brief)
        return WriteUps(written, withheld, conflicts, papers.problem)

    def to_settle(self, write_ups: WriteUps) -> list[Increment]:
        """The day's increments that will be written out, then the earlier ones that still stand."""
        today = list(self._of_the_day(write_ups).values())
        shown = written_out(today, self.inbox.workspace.settings.brief, self._days_missed)
        revisits = Revisits(self._followed, today, self.history, self.anchors)
        wanted = (*(increment for increment in shown if increment.key not in revisits.withdrawn), *revisits.to_try())
        return [increment for increment in wanted if increment.id not in self.history.dismissed]

    def compose(
        self,
        intake: Intake,
        comparisons: Sequence[ComparedCandidate],
        decisions: Mapping[str, ReaderDecision],
        write_ups: WriteUps,
        settled: Mapping[str, Increment],
    ) -> RunRecord:
        """The day's record: that of its earlier runs, if there were any, with what this run read and settled."""
        history, anchors, earlier = self.history, self.anchors, self._earlier
        before = earlier.brief
        written, withheld, conflicts, problem = write_ups

        today = self._of_the_day(write_ups)
        increments = self._ranked([settled.get(id_, increment) for id_, increment in today.items()])
        revisits = Revisits(self._followed, increments, history, anchors)
        revisited = tuple(revisits.rows(before.revisited, settled, self._last_question))
        as_they_stand = revisits.after(revisited)

        net_new = tuple(i.arxiv_id for i in increments if i.novelty == "new" and i.arxiv_id)
        carried = already_known(comparisons, intake.items, anchors, history, before.carried, net_new)
        carried_ids = tuple(entry.arxiv_id for entry in carried if entry.arxiv_id)

        fresh = outcomes.readings_of(intake, comparisons, decisions, written, self.reader)
        readings = tuple({(r.path, r.digest): r for r in (*earlier.readings, *fresh)}.values())
        sources = outcomes.source_reports(intake, readings, before.sources)
        cards, other_cards = self._new_cards(readings)
        on_topic = earlier_briefs.ItemsOnTopic(readings)

        brief = Brief(
            **self._header().model_dump(exclude_unset=True, exclude={"status", "window", "reader"}),
            status=_status(sources, increments, revisited),
            window=self.period.span(history, intake.latest),
            # A run with no model adds to a model's brief without claiming it.
            reader=before.reader if self.reader.name == BUILT_IN else self.reader.name,
            notices=outcomes.notices(readings, sources, anchors.document.language, problem),
            older_files_left=before.older_files_left + intake.files_left,
            increments=increments,
            dismissed=self._dismissed(increments, revisited),
            net_new_ids=net_new,
            carried_ids=carried_ids,
            carried=carried,
            not_judged=outcomes.not_judged(readings),
            withheld=tuple(withheld),
            contradictions=contradictions_of(increments, before.contradictions, conflicts),
            follow_up=earlier_briefs.follow_up(
                history, anchors, self.inbox, increments, as_they_stand, revisits.withdrawn
            ),
            revisited=revisited,
            question_news=earlier_briefs.question_news(history, anchors, on_topic, as_they_stand),
            cards=cards,
            other_cards=other_cards,
            queue=self._queue_entries({*net_new, *carried_ids}),
            previous=earlier_briefs.previous_brief(history, on_topic),
            sources=sources,
        )
        return RunRecord(
            brief=brief, readings=readings, files=earlier.files | intake.files, left=(*earlier.left, *intake.left)
        )

    @cached_property
    def _earlier(self) -> RunRecord:
        """What the day's earlier runs recorded."""
        date = self.period.date
        return self.history.store.load(date) if date in self.history.dates else RunRecord(brief=self._header())

    @cached_property
    def _followed(self) -> list[tuple[dt.date, Increment]]:
        return followed(self.history.store, self.period.date, self.inbox.workspace.settings.brief.follow_days)

    def _of_the_day(self, write_ups: WriteUps) -> dict[str, Increment]:
        """By id. Of two write-ups with one id, the later stands."""
        return {i.id: i for i in (*self._earlier.brief.increments, *write_ups.written.values())}

    def _dismissed(self, increments: Sequence[Increment], revisited: Sequence[Revisited]) -> tuple[str, ...]:
        ids = (increment.id for increment in (*increments, *(row.increment for row in revisited)))
        return tuple(id_ for id_ in ids if id_ in self.history.dismissed)

    @property
    def _last_question(self) -> int:
        return max((self.history.last_question, *self.anchors.document.questions))

    def _header(self) -> Brief:
        """The day's brief before anything was read."""
        settings, document = self.inbox.workspace.settings, self.anchors.document
        path, *other_paths = document.files
        return Brief(
            topic=self.topic,
            date=self.period.date,
            status="quiet",
            window=self.period.span(self.history),
            language=document.language,
            instance=settings.instance,
            job=settings.job,
            written_at=self.period.now,
            reader=self.reader.name,
            document=DocumentState(
                path=path, other_paths=tuple(other_paths), version=document.version, id_count=len(document.ids)
            ),
            days_missed=self._days_missed,
            lines_shown=settings.brief.more,
        )

    @property
    def _days_missed(self) -> int:
        previous = self.history.previous_date
        return (self.period.date - previous).days - 1 if previous else 0

    def _write_up(
        self,
        comparisons: Sequence[ComparedCandidate],
        decisions: Mapping[str, ReaderDecision],
        papers: PaperLookUp,
        conflicts: Sequence[Finding],
        before: Brief,
    ) -> tuple[dict[str, Increment], list[Withheld]]:
        """This run's increments by key, and the withheld wording of the whole day."""
        writer = Writer(self.topic, self.anchors, self.inbox, papers, conflicts)
        written: dict[str, Increment] = {}
        withheld = list(before.withheld)
        for compared in comparisons:
            decision = decisions[compared.candidate.key]
            if draft := draft_to_use(compared, decision):
                increment = writer.write_up(compared, draft, decision, self.period.date)
                written[increment.key] = increment
                if draft is decision.draft:
                    withheld = [entry for entry in withheld if entry.increment != increment.id]
                withheld += [
                    Withheld(increment=increment.id, text=r.text, findings=in_language(r.findings, before.language))
                    for r in draft.rejected
                ]
        return written, withheld

    def _ranked(self, increments: Sequence[Increment]) -> tuple[Increment, ...]:
        """The increments in the brief's order."""
        document, caps = self.anchors.document, self.inbox.workspace.settings.brief
        return tuple(rank(increments, caps, self._days_missed, self._last_question, for_titles=lists_titles(document)))

    def _new_cards(self, readings: Sequence[Reading]) -> tuple[tuple[Card, ...], dict[str, int]]:
        """The cards read today that bear on the topic, and how many of the others each category has."""
        card_files = {file.path for file in self.inbox.files if file.kind == "card"}
        read = {reading.path: reading.outcome for reading in readings if reading.path in card_files}
        cards = list(filter(None, map(self.inbox.card, sorted(read))))
        ours = tuple(c for c in cards if read[c.path] in ("increment", "known", "pending") or c.category == self.topic)
        return ours, dict(Counter(card.category or "" for card in cards if card not in ours).most_common())

    def _queue_entries(self, ids: Collection[str]) -> tuple[QueueEntry, ...]:
        """The entries of the work queue that name the topic, one of today's `ids`, or a paper of the document."""
        return tuple(
            entry
            for entry in self.inbox.queue
            if entry.arxiv_id in ids
            or self.anchors.find(entry.arxiv_id, (entry.title,), None)
            or self.topic.casefold() in entry.quote.casefold()
        )


def failed_brief(workspace: Workspace, topic: Topic, period: Period, reason: str) -> Brief:
    """The brief of a topic that could not run. It is printed and delivered, and never stored."""
    return Brief(
        topic=topic.name,
        date=period.date,
        status="failed",
        window=period.window or Window(since=period.now, until=period.now),
        language=topic.settings.language or workspace.settings.language or DEFAULT_LANGUAGE,
        instance=workspace.settings.instance,
        job=workspace.settings.job,
        written_at=period.now,
        reader="",
        document=DocumentState(path=topic.paths[0], other_paths=topic.paths[1:]),
        notices=(reason,),
    )


def _status(sources: Sequence[SourceReport], increments: Sequence[Increment], revisited: Sequence[Revisited]) -> Status:
    if any(source.status in ("failed", "unread") for source in sources):
        return "partial"
    return (
        "ok"
        if increments or any(row.is_news and row.increment.paper_check == "full-text" for row in revisited)
        else "quiet"
    )
