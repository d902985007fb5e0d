"""From a topic's files to its living document."""

import posixpath
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.errors import PredigestError, SourceError
from predigest.text.dates import parse_date
from predigest.text.ids import find_ids
from predigest.text.language import language_of
from predigest.text.markdown import parse
from predigest.text.markdown.elements import elements_of
from predigest.workspace.document.entries import entries_of
from predigest.workspace.document.joining import joined
from predigest.workspace.document.labels import with_labels
from predigest.workspace.document.outline import Node, outline_of
from predigest.workspace.document.parts import Listing
from predigest.workspace.document.sections import (
    is_paper_list,
    section_nodes,
    sections_of,
    with_closed,
    with_distinct_refs,
)
from predigest.workspace.document.splitting import parts_of
from predigest.workspace.document.state import questions_in, version_line
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.layout import Topic, Workspace
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.titles import title_of


class _File(NamedTuple):
    lines: list[str]
    title: str
    version: str | None
    sections: list[Section]
    entries: list[Entry]


def read_files(workspace: Workspace, topic: Topic) -> dict[str, str]:
    """The text of each of its files, by path."""
    texts = {}
    for path in topic.paths:
        try:
            texts[path] = read_text(workspace.root / path)
        except SourceError as error:
            raise PredigestError(f"{path}: {error}") from error
    return texts


def read_document(workspace: Workspace, topic: Topic) -> LivingDocument:
    return in_its_language(parse_files(read_files(workspace, topic)), workspace, topic)


def in_its_language(document: LivingDocument, workspace: Workspace, topic: Topic) -> LivingDocument:
    """The document with the language that the settings give its briefs, if they give one."""
    language = topic.settings.language or workspace.settings.language
    return document.model_copy(update={"language": language}) if language else document


def parse_document(path: str, text: str) -> LivingDocument:
    return parse_files({path: text})


def parse_files(texts: Mapping[str, str]) -> LivingDocument:
    """One document from the texts of its files, by path. Its lines count on from file to file."""
    lines: list[str] = []
    offsets, files, sections, entries = {}, [], [], []
    for path, text in texts.items():
        offsets[path] = len(lines)
        files.append(file := _parse(path, text, len(lines), is_only_file=len(texts) == 1))
        lines += file.lines
        sections += file.sections
        entries += file.entries
    questions = questions_in(lines)
    version = next((file.version for file in files if file.version), None)
    return LivingDocument(
        files=offsets,
        language=language_of(" ".join([files[0].title, *(s.heading for s in sections), *(e.text for e in entries)])),
        title=files[0].title,
        lines=tuple(lines),
        sections=tuple(with_distinct_refs(with_closed(sections, entries, set(questions.values())))),
        entries=tuple(entries),
        ids=_first_lines_of_ids(lines),
        version=version,
        updated=parse_date(version or ""),
        questions=questions,
    )


def _parse(path: str, text: str, offset: int, *, is_only_file: bool) -> _File:
    """`offset` is the number of lines in the files before it."""
    parsed = parse(text)
    lines, elements = parsed.text.split("\n"), elements_of(parsed)
    root = outline_of(joined(with_labels(parts_of(elements))), len(lines))
    stated = (title_of(field.text) for field in parsed.front if field_of(field.label) is Field.TITLE)
    title = root.heading or next(stated, posixpath.splitext(posixpath.basename(path))[0])

    is_list = is_paper_list(root)
    nodes = section_nodes(root, is_list=is_list, is_only_file=is_only_file)
    sections = sections_of(nodes, offset, title)
    if not is_only_file:
        sections = [section.model_copy(update={"parent": section.parent or title}) for section in sections]
    entries = sorted(_entries(root, set(nodes), lines, offset, is_list=is_list), key=lambda entry: entry.line)
    first_section = next((node.line for node in nodes if node is not root), None)
    return _File(lines, title, version_line(parsed.front, elements, first_section), sections, entries)


def _entries(root: Node, sections: set[Node], lines: list[str], offset: int, *, is_list: bool) -> Iterator[Entry]:
    for node in root.walk():
        section_line = node.line + offset if node in sections else None
        # A heading that cites a paper is an entry too.
        heading = [Listing.of(node.label.head)] if node.label and node.label.head.kind == "heading" else []
        for listing in (*(own for own in heading if own.ids), *node.listings):
            for entry in entries_of(listing, lines, section_line, in_list=is_list):
                yield _moved(entry, offset) if offset else entry


def _moved(entry: Entry, offset: int) -> Entry:
    return entry.model_copy(update={"line": entry.line + offset, "end_line": entry.end_line + offset})


def _first_lines_of_ids(lines: list[str]) -> dict[str, int]:
    ids: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        for mention in find_ids(line):
            ids.setdefault(mention.id, number)
    return ids
