"""Nothing is dropped unseen: what became of every item and every file."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from predigest.history.intake import Intake
from predigest.history.novelty import ComparedCandidate
from predigest.models.base import Language
from predigest.models.brief import Outcome, SourceReport, Unjudged
from predigest.models.drafts import Appraisal
from predigest.models.notes import Item, Source
from predigest.models.records import ReaderKey, Reading
from predigest.text.language import Phrase
from predigest.text.names import short_name

_DUE = Phrase(
    "The model did not read {count} of the items ({reason}). The built-in reader stood in, and they stay due.",
    "有 {count} 个条目未经模型阅读（{reason}），已由内置阅读器代读，下次运行会补读。",
)
_FAILED = Phrase(
    "The model gave no usable reply for {count} of the items ({reason}). The built-in reader stood in.",
    "模型对 {count} 个条目没有给出可用的回复（{reason}），已由内置阅读器代读。",
)
_PASSED_OVER = Phrase(
    "The model passed over {count} of the items that are most like the document: {titles}",
    "模型略过了 {count} 个与活文档高度相似的条目：{titles}",
)
_VERY_ALIKE = 2
_TITLES_TOLD = 5
_WORDS_KEPT = 3


def readings_of(
    intake: Intake,
    comparisons: Sequence[ComparedCandidate],
    appraisals: Mapping[str, Appraisal],
    increments: Collection[str],
    reader: ReaderKey,
) -> list[Reading]:
    """`increments` holds the keys of the candidates that were written up."""

    def reading(item: Item, outcome: Outcome, key: str, appraisal: Appraisal) -> Reading:
        return Reading(
            digest=item.digest, path=item.path, line=item.line, title=item.title, other_titles=item.other_titles,
            arxiv_id=item.arxiv_id, key=key, outcome=outcome, similarity=appraisal.relevance.score,
            words=appraisal.relevance.words[:_WORDS_KEPT] if outcome == "off-topic" else (),
            reader=reader.name, is_ruled_out=appraisal.is_ruled_out,
            criteria=reader.criteria, state=appraisal.state, reason=appraisal.reason,
            prompts=reader.prompts if appraisal.state == "failed" else None,
        )  # fmt: skip

    readings = [reading(item, "aside", "", Appraisal()) for item in intake.items if item.role == "aside"]
    for compared in comparisons:
        key = compared.candidate.key
        appraisal = appraisals[key]
        outcome: Outcome = appraisal.passed_over
        if key in increments:
            outcome = "increment"
        elif compared.novelty != "new" and outcome != "excluded":
            outcome = compared.novelty
        readings += [reading(item, outcome, key, appraisal) for item in compared.candidate.items]
    return readings


def source_reports(intake: Intake, readings: Sequence[Reading], before: Sequence[SourceReport]) -> list[SourceReport]:
    """`readings` are the whole day's, and `before` the reports of its earlier runs."""
    by_item = {(reading.path, reading.digest): reading for reading in readings}
    reports = {report.path: report for report in before}
    for source in intake.sources:
        reports[source.path] = _report(source, [by_item.get((source.path, item.digest)) for item in source.items])
    for source in intake.unsupported:
        reason = next(iter(source.problems), None)
        reports[source.path] = SourceReport(path=source.path, status="unsupported", reason=reason)
    return [reports[path] for path in sorted(reports)]


def _report(source: Source, readings: list[Reading | None]) -> SourceReport:
    outcomes = Counter(reading.outcome if reading else "read-before" for reading in readings)
    troubled = {reading.state: reading.reason for reading in readings if reading and reading.state != "done"}
    status: Literal["used", "nothing", "unread", "failed"] = "used" if outcomes["increment"] else "nothing"
    if source.problems or troubled:
        status = "failed" if source.problems or "failed" in troubled else "unread"
    reason = "; ".join(filter(None, (*source.problems, *troubled.values()))) or None
    return SourceReport(path=source.path, status=status, reason=reason, items=len(readings), outcomes=dict(outcomes))


def not_judged(readings: Sequence[Reading]) -> tuple[Unjudged, ...]:
    """Each subject once, the likeliest first."""
    picked = {reading.key for reading in readings if reading.outcome == "increment"}
    left = {r.key: r for r in reversed(readings) if r.outcome == "not-judged" and r.key not in picked}
    ordered = sorted(left.values(), key=lambda r: (-r.similarity, r.path, r.line))
    return tuple(Unjudged(title=r.title, arxiv_id=r.arxiv_id, path=r.path, line=r.line) for r in ordered)


def passed_over_notices(readings: Sequence[Reading], language: Language) -> list[str]:
    """A model may say that there is nothing new, but a weak one's silence must not pass for a quiet day."""
    alike = [r for r in readings if r.outcome in ("off-topic", "no-news") and r.similarity >= _VERY_ALIKE]
    titles = list({r.key: short_name(r.title) or r.title for r in sorted(alike, key=lambda r: -r.similarity)}.values())
    told = "; ".join(titles[:_TITLES_TOLD]) + "; …" * (len(titles) > _TITLES_TOLD)
    return [_PASSED_OVER.say(language, count=len(titles), titles=told)] if titles else []


def stand_in_notices(readings: Sequence[Reading], sources: Sequence[SourceReport], language: Language) -> list[str]:
    """One notice for the items that stay due and one for those that failed, each with its commonest reason."""
    troubled = {source.path for source in sources if source.status in ("failed", "unread")}
    notices = []
    for state, phrase in ("due", _DUE), ("failed", _FAILED):
        reasons = Counter(r.reason for r in readings if r.state == state and r.path in troubled)
        if reasons:
            notices.append(phrase.say(language, count=reasons.total(), reason=reasons.most_common(1)[0][0]))
    return notices
