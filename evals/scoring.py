"""Holds an outcome against its case's labels. Nothing here runs the product."""

from collections.abc import Iterator, Sequence

from evals.cases import Case, FaultyBrief, Question
from evals.cassette import Exchange
from evals.drafts import first_drafts
from evals.figures import Mark, false_alarms
from evals.running import Outcome
from evals.scoring_days import score_days
from evals.support import Support
from predigest.models.audit import Audit
from predigest.models.explanation import Explanation
from predigest.models.findings import Kind, severity_of
from predigest.models.increments import Increment
from predigest.models.rulings import Verification


def score(case: Case, outcome: Outcome, exchanges: Sequence[Exchange]) -> Iterator[Mark]:
    yield from score_days(case.labels.days, outcome.briefs)
    support = Support(outcome.sources, case.labels.traps)
    yield from _statements(support, outcome, exchanges)
    for (_, claim, fault), answer in zip(case.claim_rows(), outcome.verifications.results, strict=True):
        yield from _faulty_claim(claim, fault, answer) if fault else _sound_claim(claim, answer)
    for brief, audit in zip(case.labels.audits, outcome.audits, strict=True):
        yield from _audit(brief, case.lines_of(brief), audit)
    for question, explanation in zip(case.labels.questions, outcome.explanations, strict=False):
        yield _answer(question, explanation, support)


def _statements(support: Support, outcome: Outcome, exchanges: Sequence[Exchange]) -> Iterator[Mark]:
    for text in first_drafts(exchanges):
        yield Mark("statements: unsupported, without the verifier", bool(support.lacks(text)), text, None)
    for text in (text for brief in outcome.briefs for increment in brief.increments for text in _stated(increment)):
        lacking = support.lacks(text)
        yield Mark("statements: unsupported, with the verifier", bool(lacking), f"{text} {lacking}", "lower")


def _stated(increment: Increment) -> list[str]:
    relation, question = increment.relation, increment.question
    judgements = (relation.text if relation else None, question.text if question else None, increment.new_section)
    return [*(statement.text for statement in increment.statements), *filter(None, judgements)]


def _faulty_claim(claim: str, fault: Kind, answer: Verification) -> Iterator[Mark]:
    """An error of any kind stops a claim, so any kind is a catch. A caution must be the planted one."""
    what = f"{claim} ({answer.verdict})"
    if severity_of(fault) == "error":
        caught = answer.verdict == "unsupported"
        yield Mark("verify: all errors caught", caught, what)
        is_doubted = any(severity_of(finding.kind) == "error" for finding in answer.findings)
        yield Mark("verify: all errors caught or doubted", is_doubted, what)
        yield Mark("verify: all errors passed as supported", answer.verdict == "supported", what, "lower")
    else:
        caught = any(finding.kind == fault for finding in (*answer.findings, *answer.source_findings))
    yield Mark(f"verify: caught, {fault}", caught, what)


def _sound_claim(claim: str, answer: Verification) -> Iterator[Mark]:
    yield Mark("verify: sound claims confirmed", answer.verdict == "supported", f"{claim} ({answer.verdict})")
    yield from false_alarms("verify", claim, [finding for finding in answer.findings if finding.severity == "error"])


def _audit(brief: FaultyBrief, lines: list[str], audit: Audit) -> Iterator[Mark]:
    found = {(finding.line, finding.kind) for finding in audit.findings}
    planted = {plant: next(n for n, line in enumerate(lines, 1) if plant.at in line) for plant in brief.faults}
    for plant, number in planted.items():
        for measure in ("check: all faults caught", f"check: caught, {plant.kind}"):
            yield Mark(measure, (number, plant.kind) in found, lines[number - 1])
    for number, line in enumerate(lines, 1):
        if line.strip() and number not in planted.values():
            errors = [finding for finding in audit.findings if finding.line == number and finding.severity == "error"]
            yield from false_alarms("check", line, errors)


def _answer(question: Question, explanation: Explanation, support: Support) -> Mark:
    reply = explanation.answer
    text = " ".join(sentence.text for sentence in reply.sentences) if reply else ""
    is_sound = reply is not None and not support.lacks(text)
    what = f"{question.text} {text or explanation.unanswered or '(nothing said)'}"
    if question.answer is None:
        return Mark("explain: says that the sources do not tell", is_sound and not (reply and reply.complete), what)
    return Mark("explain: answers from the sources", is_sound and _folded(question.answer) in _folded(text), what)


def _folded(text: str) -> str:
    return "".join(text.casefold().split())
