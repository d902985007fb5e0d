"""From a topic's files to its living document."""

import posixpath
from collections.abc import Mapping
from typing import NamedTuple

from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.errors import PredigestError, SourceError
from predigest.text.dates import parse_date
from predigest.text.ids import find_ids
from predigest.text.language import language_of
from predigest.text.markdown.blocks import blocks_in
from predigest.text.markdown.comments import without_comments
from predigest.text.markdown.marks import with_marks
from predigest.workspace.document.entries import entries_of
from predigest.workspace.document.outline import parts_of
from predigest.workspace.document.parts import Listing
from predigest.workspace.document.sections import filing_places, is_a_list, outline_of, sections_of, with_distinct_refs
from predigest.workspace.document.state import questions_in, version_line
from predigest.workspace.files.decoding import read_text
from predigest.workspace.files.layout import Topic, Workspace
from predigest.workspace.notes.blocks import front_matter
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.titles import title_of


class _File(NamedTuple):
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
    language = topic.settings.language or workspace.settings.language
    return document.model_copy(update={"language": language}) if language else document


def parse_document(path: str, text: str) -> LivingDocument:
    return parse_files({path: text})


def parse_files(texts: Mapping[str, str]) -> LivingDocument:
    lines: list[str] = []
    offsets, files = {}, []
    for path, text in texts.items():
        own = without_comments(text).split("\n")
        offsets[path] = len(lines)
        files.append(_parse(path, own, len(lines), is_alone=len(texts) == 1))
        lines += own
    entries = [entry for file in files for entry in file.entries]
    questions = questions_in(lines)
    sections = _closed([s for file in files for s in file.sections], entries, set(questions.values()))
    ids: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        for mention in find_ids(line):
            ids.setdefault(mention.id, number)
    version = next((file.version for file in files if file.version), None)
    return LivingDocument(
        files=offsets,
        language=language_of(" ".join([files[0].title, *(s.heading for s in sections), *(e.text for e in entries)])),
        title=files[0].title,
        lines=tuple(lines),
        sections=tuple(with_distinct_refs(sections)),
        entries=tuple(entries),
        ids=ids,
        version=version,
        updated=parse_date(version or ""),
        questions=questions,
    )


def _parse(path: str, lines: list[str], offset: int, *, is_alone: bool) -> _File:
    front, start = front_matter(lines)
    blocks = blocks_in(lines, [""] * start + with_marks(lines[start:]))
    top = outline_of(parts_of(blocks), len(lines))
    stated = (title_of(field.text) for field in front if field_of(field.label) is Field.TITLE)
    title = top.heading or next(stated, posixpath.splitext(posixpath.basename(path))[0])
    is_list = is_a_list(top)
    places = filing_places(top, is_list=is_list, is_alone=is_alone)
    entries: list[Entry] = []
    for place in top.walk():
        home = place.line + offset if place in places else None
        cited = [Listing.of(place.label.block)] if place.label and place.label.block.kind == "heading" else []
        for listing in (*(heading for heading in cited if heading.ids), *place.listings):
            entries += entries_of(listing, lines, offset, home, in_list=is_list)
    sections = sections_of(places, offset, title)
    if not is_alone:
        sections = [section.model_copy(update={"parent": section.parent or title}) for section in sections]
    first_section = next((place.line for place in places if place is not top), None)
    return _File(title, version_line(front, blocks, first_section), sections, sorted(entries, key=lambda e: e.line))


def _closed(sections: list[Section], entries: list[Entry], asked: set[int]) -> list[Section]:
    """A list of open questions takes no paper. Nor does a pick of papers that all stand in other sections too."""
    asking = {entry.section_line for entry in entries if entry.line in asked}
    asking -= {entry.section_line for entry in entries if entry.line not in asked}
    homes: dict[str, set[int]] = {}
    titles: dict[int, set[str]] = {}
    for entry in entries:
        if entry.section_line:
            homes.setdefault(entry.subject, set()).add(entry.section_line)
            titles.setdefault(entry.section_line, set()).add(entry.subject)
    picks = {
        line
        for line, own in titles.items()
        if all(len(homes[title]) > 1 for title in own) and len(set.intersection(*(homes[t] for t in own))) == 1
    }
    return [s.model_copy(update={"is_closed": True}) if s.line in asking | picks else s for s in sections]
