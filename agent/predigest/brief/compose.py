"""Step 6 of a run: joins what was read with the day's earlier runs into one record. Code writes every count."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from predigest.brief import accounts, threads
from predigest.brief.carried import carried_of
from predigest.brief.rank import lists_titles, rank
from predigest.brief.write_up import Writer, draft_to_use
from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.history.intake import Intake
from predigest.history.novelty import ComparedCandidate
from predigest.history.past import History
from predigest.history.period import Period
from predigest.models.brief import Brief, Contradiction, DocumentState
from predigest.models.drafts import Appraisal
from predigest.models.findings import Finding
from predigest.models.increments import BUILT_IN, Increment, Withheld
from predigest.models.notes import Card, PaperLookUp, QueueEntry
from predigest.models.records import ReaderKey, Reading, RunRecord
from predigest.verifier.findings import distinct, in_language
from predigest.verifier.risk import risk_of
from predigest.verifier.sources.identity import id_conflicts

_RELEVANT = ("increment", "known", "pending")


@dataclass(frozen=True)
class Composer:
    topic: str
    period: Period
    inbox: Inbox
    history: History
    anchors: Anchors
    reader: ReaderKey

    def compose(
        self,
        intake: Intake,
        comparisons: Sequence[ComparedCandidate],
        appraisals: Mapping[str, Appraisal],
        papers: PaperLookUp,
    ) -> RunRecord:
        history, date = self.history, self.period.date
        before = history.store.load(date) if date in history.dates else RunRecord(brief=self._header())
        conflicts = self._conflicts(intake, comparisons, appraisals)
        written, withheld = self._write_up(comparisons, appraisals, papers, conflicts, before.brief)
        merged = {increment.id: increment for increment in (*before.brief.increments, *written.values())}
        last_question = max((history.last_question, *self.anchors.document.questions))
        caps, bare = self.inbox.workspace.settings.brief, lists_titles(self.anchors.document)
        increments = rank(list(merged.values()), caps, self._days_missed, last_question, for_titles=bare)

        fresh = accounts.readings_of(intake, comparisons, appraisals, written, self.reader)
        readings = tuple({(r.path, r.digest): r for r in (*before.readings, *fresh)}.values())
        sources = accounts.source_reports(intake, readings, before.brief.sources)
        net_new = tuple(i.arxiv_id for i in increments if i.novelty == "new" and i.arxiv_id)
        mentioned = (*before.brief.carried, *carried_of(comparisons, intake.items, self.anchors, history))
        carried = [c for c in {c.arxiv_id or c.title: c for c in mentioned}.values() if c.arxiv_id not in net_new]
        carried_ids = tuple(c.arxiv_id for c in carried if c.arxiv_id)
        cards, other_cards = self._cards(readings)
        mentions, language = threads.Mentions(readings), self.anchors.document.language
        notices = [
            *accounts.stand_in_notices(readings, sources, language),
            *accounts.passed_over_notices(readings, language),
        ]
        is_partial = any(source.status in ("failed", "unread") for source in sources)
        apart = [row.finding for row in before.brief.contradictions if row.increment is None]
        brief = Brief(
            **self._header().model_dump(exclude_unset=True, exclude={"status", "window", "reader"}),
            status="partial" if is_partial else "ok" if increments else "quiet",
            window=self.period.span(history, intake.latest),
            # A run with no model adds to a model's brief without claiming it.
            reader=before.brief.reader if self.reader.name == BUILT_IN else self.reader.name,
            notices=(*notices, *filter(None, [papers.problem])),
            older_files_left=before.brief.older_files_left + intake.files_left,
            increments=tuple(increments),
            dismissed=tuple(increment.id for increment in increments if increment.id in history.dismissed),
            net_new_ids=net_new,
            carried_ids=carried_ids,
            carried=tuple(carried),
            not_judged=accounts.not_judged(readings),
            withheld=tuple(withheld),
            contradictions=_contradictions(increments, [*apart, *conflicts]),
            follow_up=tuple(threads.follow_up(history, self.anchors, self.inbox, increments)),
            question_news=tuple(threads.question_news(history, self.anchors, mentions)),
            cards=cards,
            other_cards=other_cards,
            queue=self._signals({*net_new, *carried_ids}),
            previous=threads.comparison(history, mentions),
            sources=tuple(sources),
        )
        return RunRecord(
            brief=brief, readings=readings, files=before.files | intake.files, left=(*before.left, *intake.left)
        )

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
        appraisals: Mapping[str, Appraisal],
        papers: PaperLookUp,
        conflicts: Sequence[Finding],
        before: Brief,
    ) -> tuple[dict[str, Increment], list[Withheld]]:
        """The increments by key, and all that is withheld of the day's."""
        writer = Writer(self.topic, self.anchors, self.inbox, papers, conflicts)
        written: dict[str, Increment] = {}
        withheld = list(before.withheld)
        for compared in comparisons:
            appraisal = appraisals[compared.candidate.key]
            if draft := draft_to_use(compared, appraisal):
                increment = writer.write_up(compared, draft, appraisal, self.period.date)
                written[increment.key] = increment
                if draft is appraisal.draft:
                    withheld = [entry for entry in withheld if entry.increment != increment.id]
                withheld += [
                    Withheld(increment=increment.id, text=r.text, findings=in_language(r.findings, before.language))
                    for r in draft.rejected
                ]
        return written, withheld

    def _conflicts(
        self, intake: Intake, comparisons: Sequence[ComparedCandidate], appraisals: Mapping[str, Appraisal]
    ) -> list[Finding]:
        if not intake.items:
            return []
        relevant = [s.candidate for s in comparisons if s.novelty != "new" or appraisals[s.candidate.key].draft]
        ids = {candidate.arxiv_id for candidate in relevant if candidate.arxiv_id}
        wanted = ids | {entry.arxiv_id for entry in self.inbox.queue if entry.arxiv_id}
        paths = sorted(self.inbox.card_paths[id_] for id_ in wanted if id_ in self.inbox.card_paths)
        cards = list(filter(None, map(self.inbox.card, paths)))
        earlier = [increment for candidate in relevant for increment in self.history.named_otherwise(candidate)]
        document = self.anchors.document
        conflicts = id_conflicts(intake.items, cards, self.inbox.queue, document, ids, earlier)
        return list(in_language(conflicts, document.language))

    def _cards(self, readings: Sequence[Reading]) -> tuple[tuple[Card, ...], dict[str, int]]:
        card_files = {file.path for file in self.inbox.files if file.kind == "card"}
        outcomes = {reading.path: reading.outcome for reading in readings if reading.path in card_files}
        cards = list(filter(None, map(self.inbox.card, sorted(outcomes))))
        relevant = tuple(card for card in cards if outcomes[card.path] in _RELEVANT or card.category == self.topic)
        return relevant, dict(Counter(card.category or "" for card in cards if card not in relevant).most_common())

    def _signals(self, ids: set[str]) -> tuple[QueueEntry, ...]:
        def bears(entry: QueueEntry) -> bool:
            known = entry.arxiv_id in ids or self.anchors.find(entry.arxiv_id, (entry.title,), None)
            return bool(known) or self.topic.casefold() in entry.quote.casefold()

        return tuple(filter(bears, self.inbox.queue))


def _contradictions(increments: Sequence[Increment], others: Sequence[Finding]) -> tuple[Contradiction, ...]:
    """Every finding of an increment that is written out, and the grave ones of the rest."""
    owners: dict[Finding, str] = {}
    for increment in increments:
        for finding in increment.findings:
            if risk_of([finding]) == "high" or increment.tier != "more":
                owners.setdefault(finding, increment.id)
    rows = (Contradiction(finding=f, risk=risk_of([f]), increment=owners.get(f)) for f in distinct([*owners, *others]))
    return tuple(sorted(rows, key=lambda row: ("high", "medium", "low").index(row.risk)))
