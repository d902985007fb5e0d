"""Audits a brief by anyone, against itself and against the workspace."""

import datetime as dt
from collections.abc import Iterator
from pathlib import Path

from predigest.audit.against_notes import unsupported_claims
from predigest.audit.count_lists import miscounted_lists
from predigest.audit.count_parts import miscounted_parts
from predigest.audit.count_status import miscounted_status
from predigest.audit.currency import is_document_newer
from predigest.audit.figures import document_conflicts, missing_baselines, self_contradictions, stale_versions
from predigest.audit.header import topic_of
from predigest.audit.id_conflict import conflicting_ids
from predigest.audit.id_invalid import invalid_ids
from predigest.audit.lines import LONGEST_LINE, lines_of
from predigest.audit.not_new import known_papers
from predigest.audit.outside_window import late_notes
from predigest.audit.pointed.reading import Pointed, check_with
from predigest.audit.source_missing import missing_sources
from predigest.audit.subject import Check, Subject
from predigest.audit.surroundings import Surroundings
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError
from predigest.models.audit import Audit
from predigest.models.errors import PredigestError, SourceError
from predigest.models.findings import Finding
from predigest.verifier.findings import in_language
from predigest.workspace.document import read_document
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.layout import Workspace

CHECKS: tuple[Check, ...] = (
    invalid_ids,
    conflicting_ids,
    known_papers,
    miscounted_lists,
    miscounted_status,
    miscounted_parts,
    late_notes,
    self_contradictions,
    missing_baselines,
    stale_versions,
    document_conflicts,
    missing_sources,
)


def audit_brief(
    path: Path, workspace: Workspace | None, *, topic: str | None = None, models: Models | None = None
) -> Audit:
    """Writes nothing. The findings are in the brief's language, and the document is taken as it is now."""
    brief = _read(path, workspace, topic)
    findings = [finding for check in CHECKS for finding in check(brief)]
    pointed, problems = None, []
    try:
        pointed = check_with(models, brief) if models and brief.lines else None
    except ModelError as error:
        problems.append(f"the model pass failed, so only code checked the brief: {error}")
    if pointed:
        # Code's guesses are the model's to confirm.
        findings = _joined([found for found in findings if not found.is_guess], pointed.findings)
        problems += [f"the model's reply left {pointed.unjudged} claims unjudged"] if pointed.unjudged else []
    else:
        findings += unsupported_claims(brief)
    distinct = {(finding.line, finding.kind, finding.reason, finding.facts): finding for finding in findings}
    ordered = sorted(distinct.values(), key=lambda finding: (finding.line or 0, finding.severity != "error"))
    notices = (*_notices(brief, pointed), *problems)
    return Audit(findings=in_language(ordered, brief.language), notices=notices, partial=bool(problems))


def _joined(exact: list[Finding], pointed: list[Finding]) -> list[Finding]:
    """Each fault once: that of an id or a note wherever it stands, and any other on its line."""

    def key(found: Finding) -> object:
        subject = frozenset(found.facts.ids) or (found.facts.name if found.kind == "outside-window" else None)
        return found.kind, subject or (found.line, found.facts.words)

    known = set(map(key, exact))
    firsts = {key(found): found for found in reversed(pointed)}
    return exact + [found for own, found in firsts.items() if own not in known]


def _read(path: Path, workspace: Workspace | None, topic_name: str | None) -> Subject:
    try:
        text = read_text(path)
    except SourceError as error:
        raise PredigestError(f"{path}: {error}") from error
    lines, file = lines_of(text), path.resolve()
    if workspace is None:
        return Subject(path.as_posix(), text, lines, dt.datetime.now().astimezone().date(), Surroundings(file))
    topic = workspace.topic(topic_name) if topic_name else topic_of(file.name, lines, workspace.all_topics)
    around = Surroundings(file, workspace, topic, read_document(workspace, topic) if topic else None)
    shown = workspace.relative(file) if file.is_relative_to(workspace.root) else path.as_posix()
    return Subject(shown, text, lines, workspace.now().date(), around)


def _notices(brief: Subject, pointed: Pointed | None) -> Iterator[str]:
    workspace, document = brief.around.workspace, brief.around.document
    if workspace and workspace.all_topics and not document:
        names = ", ".join(topic.name for topic in workspace.all_topics)
        yield f"the brief's topic is unclear, so no document was compared; choose one with --topic: {names}"
    elif not document:
        yield "no living document was found, so none was compared; name the workspace with -w"
    elif is_document_newer(brief):
        yield f"{document.path} is newer than the brief, so what it already holds is only a caution"
    if cut := next((line for line in brief.lines if len(line.raw) == LONGEST_LINE), None):
        yield f"line {cut.number}, and any other as long, was checked only to its {LONGEST_LINE:,}th character"
    if brief.date is None:
        yield "the brief has no date in its name or header, so earlier briefs were not compared"
    if pointed and pointed.without_notes:
        yield f"{pointed.without_notes} of its increments cite no readable note, so their claims were not checked"
    has_window = brief.window or (pointed and pointed.has_window)
    if not has_window and any(citation.is_stamped for citation in brief.citations):
        yield "the brief states no window, so the times of its notes were not checked"
