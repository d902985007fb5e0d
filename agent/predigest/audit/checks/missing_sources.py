"""source-missing: a cited file, or a cited section of the living document, does not exist."""

import posixpath
import re
from collections.abc import Iterator

from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief
from predigest.audit.parsing.citations import Citation
from predigest.models.findings import Finding
from predigest.text import lang
from predigest.text.matching import cue_before
from predigest.workspace.files.layout import Workspace

_SECTION = re.compile(r"§ ?([0-9]{1,3}(?:\.?\([0-9]{1,3}\)|\.[0-9]{1,3}){0,4})")


def missing_files(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """Each missing note or card, where it is first cited."""
    if context.inbox is None:
        return
    seen: set[str] = set()
    for citation in brief.citations:
        if citation.file_name not in seen and _should_be_a_note(citation, context.inbox.workspace):
            seen.add(citation.file_name)
            if not context.note_at(citation.name):
                yield brief.finding("source-missing", "no-such-file", citation.line, words=citation.name)


def _should_be_a_note(citation: Citation, workspace: Workspace) -> bool:
    """A repository's README.md or a model's config.json is only something that a note talks about."""
    if citation.name.startswith(tuple(workspace.document_paths)):
        return False
    paths = workspace.settings.paths
    return bool(citation.stamp) or citation.name.startswith((f"{paths.inbox}/", f"{paths.cards}/", paths.knowledge))


def missing_sections(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """Each missing section, where it is first cited, if the document numbers its sections."""
    if (document := context.document) is None:
        return
    numbered = [_numbers(section.ref) for section in document.sections if section.ref.startswith("§")]
    known = {numbers[:end] for numbers in numbered for end in range(1, len(numbers) + 1)}
    name = posixpath.basename(document.path)
    for line in brief.lines if known else ():
        for cited in _SECTION.finditer(line.own_words):
            if _numbers(cited[0]) not in known and _should_exist(cited, name):
                known.add(_numbers(cited[0]))
                yield brief.finding("source-missing", "no-such-section", line, words=cited[0], name=name)


def _should_exist(cited: re.Match[str], document_name: str) -> bool:
    """Whether it is neither a section that the brief proposes, nor one of a note or a paper."""
    text, (start, end) = cited.string, cited.span()
    if lang.cue("audit.new_section").search(text, max(start - 24, 0), end + 24):
        return False
    before = text[max(start - 80, 0) : start]
    # A particle may tie the number to the name before it.
    particle = cue_before("audit.possessive", before)
    owner = (before[: particle.start()] if particle else before).rstrip("`' ,")
    is_of_a_text = owner.endswith((".md", ".txt")) or cue_before("audit.other_text", owner)
    return owner.endswith(document_name) or not is_of_a_text


def _numbers(ref: str) -> tuple[str, ...]:
    """The numbers of a section, so that §1.(3) is §1.3."""
    return tuple("".join(char if char.isdigit() else " " for char in ref).split())
