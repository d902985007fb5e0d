"""source-missing: a cited file, or a cited section of the living document, does not exist."""

import re
from collections.abc import Iterator

from predigest.audit import wording
from predigest.audit.citations import Citation
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.workspace.files.layout import Workspace

_REF = re.compile(r"§ ?([0-9]{1,3}(?:\.?\([0-9]{1,3}\)|\.[0-9]{1,3}){0,4})")
_ANOTHER_TEXT = re.compile(r"(?:\.(?:md|txt)`?|e1prep|paper(?:'s)?|its|论文|原文)[ ,的]{0,2}$")


def missing_sources(brief: Subject) -> Iterator[Finding]:
    yield from _missing_files(brief)
    yield from _missing_sections(brief)


def _missing_files(brief: Subject) -> Iterator[Finding]:
    inbox, seen = brief.around.inbox, set()
    for citation in brief.citations:
        if inbox and citation.file_name not in seen and _is_of_the_workspace(citation, inbox.workspace):
            seen.add(citation.file_name)
            if not brief.around.note_at(citation.name) and not _exists(citation, inbox.workspace):
                yield brief.fault("source-missing", "no-such-file", citation.line, words=citation.name)


def _is_of_the_workspace(citation: Citation, workspace: Workspace) -> bool:
    """A repository's README.md or a model's config.json is something that a note talks about."""
    paths = workspace.settings.paths
    return citation.is_stamped or citation.name.startswith((f"{paths.inbox}/", f"{paths.cards}/", paths.knowledge))


def _exists(citation: Citation, workspace: Workspace) -> bool:
    return citation.name.startswith(tuple(workspace.document_paths))


def _missing_sections(brief: Subject) -> Iterator[Finding]:
    document = brief.around.document
    refs = [_parts(section.ref) for section in document.sections if section.ref.startswith("§")] if document else []
    if not document or not refs:
        return
    known = {parts[:end] for parts in refs for end in range(1, len(parts) + 1)}
    name = document.path.rpartition("/")[2]
    for line in brief.lines:
        text = line.own_words
        for ref in _REF.finditer(text):
            before, around = (
                text[max(ref.start() - 80, 0) : ref.start()],
                text[max(ref.start() - 24, 0) : ref.end() + 24],
            )
            is_anothers = _ANOTHER_TEXT.search(before) and not before.rstrip("` ").endswith(name)
            if _parts(ref[1]) not in known and not is_anothers and not wording.NEW_SECTION.search(around):
                known.add(_parts(ref[1]))
                yield brief.fault("source-missing", "no-such-section", line, words=ref[0], name=name)


def _parts(ref: str) -> tuple[str, ...]:
    return tuple(re.findall("[0-9]+", ref))
