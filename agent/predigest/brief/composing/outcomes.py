"""Nothing is dropped unseen: what became of every item and every file."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from predigest.history.intake import Intake
from predigest.history.novelty import ComparedCandidate
from predigest.messages import say
from predigest.models.base import Language
from predigest.models.brief import Outcome, SourceReport, Unjudged
from predigest.models.drafts import ReaderDecision
from predigest.models.notes import Item, Source
from predigest.models.records import ReaderKey, Reading
from predigest.text.names import short_name

_VERY_ALIKE = 2
_TITLES_TOLD = 5
_WORDS_KEPT = 3


def readings_of(
    intake: Intake,
    comparisons: Sequence[ComparedCandidate],
    decisions: Mapping[str, ReaderDecision],
    increments: Collection[str],
    reader: ReaderKey,
) -> list[Reading]:
    """What became of each item. `decisions` are the reader's, and `increments` holds the keys of those written up."""

    def reading(item: Item, outcome: Outcome, key: str, decision: ReaderDecision) -> Reading:
        return Reading(
            digest=item.digest, path=item.path, line=item.line, title=item.title, other_titles=item.other_titles,
            arxiv_id=item.arxiv_id, key=key, outcome=outcome, similarity=decision.relevance.score,
            words=decision.relevance.words[:_WORDS_KEPT] if outcome == "off-topic" else (),
            reader=reader.name, is_ruled_out=decision.is_ruled_out,
            criteria=reader.criteria, state=decision.state, reason=decision.reason,
            prompts=reader.prompts if decision.state == "failed" else None,
        )  # fmt: skip

    readings = [reading(item, "aside", "", ReaderDecision()) for item in intake.items if item.role == "aside"]
    for compared in comparisons:
        key = compared.candidate.key
        decision = decisions[key]
        outcome: Outcome = decision.passed_over
        if key in increments:
            outcome = "increment"
        elif compared.novelty != "new" and outcome != "excluded":
            outcome = compared.novelty
        readings += [reading(item, outcome, key, decision) for item in compared.candidate.items]
    return readings


def source_reports(
    intake: Intake, readings: Sequence[Reading], before: Sequence[SourceReport]
) -> tuple[SourceReport, ...]:
    """What each file gave. `readings` are the whole day's, and `before` the reports of its earlier runs."""
    by_item = {(reading.path, reading.digest): reading for reading in readings}
    reports = {report.path: report for report in before}
    for source in intake.sources:
        reports[source.path] = _report(source, [by_item.get((source.path, item.digest)) for item in source.items])
    for source in intake.unsupported:
        reason = next(iter(source.problems), None)
        reports[source.path] = SourceReport(path=source.path, status="unsupported", reason=reason)
    return tuple(reports[path] for path in sorted(reports))


def _report(source: Source, readings: list[Reading | None]) -> SourceReport:
    outcomes = Counter(reading.outcome if reading else "read-before" for reading in readings)
    troubled = {reading.state: reading.reason for reading in readings if reading and reading.state != "done"}
    status: Literal["used", "nothing", "unread", "failed"] = "used" if outcomes["increment"] else "nothing"
    if source.problems or troubled:
        status = "failed" if source.problems or "failed" in troubled else "unread"
    reason = "; ".join(filter(None, (*source.problems, *troubled.values()))) or None
    return SourceReport(path=source.path, status=status, reason=reason, items=len(readings), outcomes=dict(outcomes))


def not_judged(readings: Sequence[Reading]) -> tuple[Unjudged, ...]:
    """The candidates that nothing could judge, the likeliest first."""
    picked = {reading.key for reading in readings if reading.outcome == "increment"}
    left = {r.key: r for r in reversed(readings) if r.outcome == "not-judged" and r.key not in picked}
    ordered = sorted(left.values(), key=lambda r: (-r.similarity, r.path, r.line))
    return tuple(Unjudged(title=r.title, arxiv_id=r.arxiv_id, path=r.path, line=r.line) for r in ordered)


def notices(
    readings: Sequence[Reading], sources: Sequence[SourceReport], language: Language, arxiv_problem: str | None
) -> tuple[str, ...]:
    """What the editor must know first: where the model failed, what it passed over, and whether arXiv answered."""
    troubled = {source.path for source in sources if source.status in ("failed", "unread")}
    told = []
    for state in "due", "failed":
        if reasons := Counter(r.reason for r in readings if r.state == state and r.path in troubled):
            commonest = reasons.most_common(1)[0][0]
            told.append(say(f"brief.notice-{state}", language, count=reasons.total(), reason=commonest))
    return tuple(filter(None, (*told, _passed_over(readings, language), arxiv_problem)))


def _passed_over(readings: Sequence[Reading], language: Language) -> str | None:
    """A model may say that there is nothing new, but a weak one's silence must not pass for a quiet day."""
    alike = [r for r in readings if r.outcome in ("off-topic", "no-news") and r.similarity >= _VERY_ALIKE]
    titles = list({r.key: short_name(r.title) or r.title for r in sorted(alike, key=lambda r: -r.similarity)}.values())
    told = "; ".join(titles[:_TITLES_TOLD]) + "; …" * (len(titles) > _TITLES_TOLD)
    return say("brief.notice-passed-over", language, count=len(titles), titles=told) if titles else None
