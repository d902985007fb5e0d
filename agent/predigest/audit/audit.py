"""Audits a brief by anyone: parses it once, runs the checks, and lets a model point out what code cannot read."""

from collections.abc import Iterator
from pathlib import Path

from predigest.audit.checks import CHECKS
from predigest.audit.checks.unsupported_claims import unsupported_claims
from predigest.audit.context import Context, context_of
from predigest.audit.outline.asking import ModelPass, check_with_model
from predigest.audit.parsing import ParsedBrief, parse_brief
from predigest.audit.parsing.lines import LONGEST_LINE
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError
from predigest.models.audit import Audit
from predigest.models.errors import PredigestError, SourceError
from predigest.models.findings import Finding
from predigest.verifier.findings import in_language
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.layout import Workspace


def audit_brief(
    path: Path, workspace: Workspace | None, *, topic: str | None = None, models: Models | None = None
) -> Audit:
    """The brief's findings, in its own language. Writes nothing, and takes the document as it is now."""
    brief = _read(path, workspace)
    context = context_of(brief, path.resolve(), workspace, topic)
    findings = [found for check in CHECKS for found in check(brief, context)]
    by_model, problems = _model_pass(brief, context, models)
    findings = _joined(findings, by_model.findings) if by_model else [*findings, *unsupported_claims(brief, context)]
    distinct = {(found.line, found.kind, found.reason, found.facts): found for found in findings}
    ordered = sorted(distinct.values(), key=lambda found: (found.line or 0, found.severity != "error"))
    notices = (*_about_the_document(context), *_left_unchecked(brief, by_model), *problems)
    return Audit(findings=in_language(ordered, brief.language), notices=notices, partial=bool(problems))


def _read(path: Path, workspace: Workspace | None) -> ParsedBrief:
    try:
        text = read_text(path)
    except SourceError as error:
        raise PredigestError(f"{path}: {error}") from error
    if workspace and path.resolve().is_relative_to(workspace.root):
        return parse_brief(workspace.relative(path.resolve()), text)
    return parse_brief(path.as_posix(), text)


def _model_pass(brief: ParsedBrief, context: Context, models: Models | None) -> tuple[ModelPass | None, list[str]]:
    """What the model found, if one was named and answered, and the problems that make the audit partial."""
    if models is None or not brief.lines:
        return None, []
    try:
        result = check_with_model(brief, context, models)
    except ModelError as error:
        return None, [f"the model pass failed, so only code checked the brief: {error}"]
    return result, [f"the model's reply left {result.unjudged} claims unjudged"] if result.unjudged else []


def _joined(by_code: list[Finding], by_model: list[Finding]) -> list[Finding]:
    """What code is sure of, and what the model adds to that. Code's guesses are the model's to confirm."""
    sure = [found for found in by_code if not found.is_guess]
    known = set(map(_fault, sure))
    firsts = {_fault(found): found for found in reversed(by_model)}
    return sure + [found for fault, found in firsts.items() if fault not in known]


def _fault(found: Finding) -> object:
    """What two findings of one fault share: its ids or its late note wherever they stand, else its line and words."""
    if found.facts.ids:
        return found.kind, frozenset(found.facts.ids)
    return found.kind, found.facts.name if found.kind == "outside-window" else (found.line, found.facts.words)


def _about_the_document(context: Context) -> Iterator[str]:
    topics = context.inbox.workspace.all_topics if context.inbox else ()
    if context.document:
        if context.is_document_newer:
            yield f"{context.document.path} is newer than the brief, so what it already holds is only a caution"
    elif topics:
        names = ", ".join(topic.name for topic in topics)
        yield f"the brief's topic is unclear, so no document was compared; choose one with --topic: {names}"
    else:
        yield "no living document was found, so none was compared; name the workspace with -w"


def _left_unchecked(brief: ParsedBrief, by_model: ModelPass | None) -> Iterator[str]:
    if cut := next((line for line in brief.lines if len(line.raw) == LONGEST_LINE), None):
        yield f"line {cut.number}, and any other as long, was checked only to its {LONGEST_LINE:,}th character"
    if brief.header.date is None:
        yield "the brief has no date in its name or header, so earlier briefs were not compared"
    if by_model and by_model.without_notes:
        yield f"{by_model.without_notes} of its increments cite no readable note, so their claims were not checked"
    window = by_model.window if by_model else brief.header.window
    if window is None and any(citation.stamp for citation in brief.citations):
        yield "the brief states no window, so the times of its notes were not checked"
