"""A living document: its sections, what each holds, its version line and its open questions."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.errors import PredigestError, SourceError
from predigest.models.notes import Passage
from predigest.text.comments import without_comments
from predigest.text.dates import parse_date
from predigest.text.ids import find_ids
from predigest.text.language import language_of
from predigest.text.markup import LINK, URL, narrow, plain
from predigest.text.names import names_in, short_name
from predigest.text.sentences import split_sentences
from predigest.workspace.blocks import Block, blocks_of, front_matter
from predigest.workspace.decoding import read_text
from predigest.workspace.fields import part_of
from predigest.workspace.identity import names_by_id
from predigest.workspace.labels import Field, field_of
from predigest.workspace.layout import Topic, Workspace
from predigest.workspace.sections import sections_of, title_block, with_headings
from predigest.workspace.tables import row_fields, table_of
from predigest.workspace.titles import has_words, lead_of, title_of, undecorated, without_ids, without_pointers

_AFFILIATION = re.compile(r"[(（]@[^()（）]{0,200}[)）]")
_CLAUSE = re.compile(r"(?:[^;；(（]|[(（][^()（）]{0,300}+[)）]|[(（])+")
_CAMEL_CASE = re.compile(r"(?<![\w-])[A-Z]{0,8}[a-z]{1,20}[A-Z][A-Za-z0-9]{0,30}(?![\w-])", re.ASCII)
_QUESTION = re.compile(
    r"(?<![\w.-])O([0-9]{2,5}(?![\w.-]\w)|[0-9](?=\*{0,2} ?[:.、)—])|(?:(?<=^[-*+] O)|(?<=\*\*O))[0-9])(?!\w)", re.ASCII
)
"""One digit needs a mark after it, or to open a list entry: "O2" is also a gas and a compiler flag."""
_VERSION_CUE = re.compile(
    r"\b(?:version|revision|updated?|last modified|as of)\b|版本|更新|修订|^v[0-9]+\b", re.IGNORECASE
)
_OWN_VERSION = re.compile(r"(?:^|version:? ?|版本:? ?)v?[0-9]", re.IGNORECASE)


def read_document(workspace: Workspace, topic: Topic) -> LivingDocument:
    try:
        document = parse_document(topic.path, read_text(workspace.root / topic.path))
    except SourceError as error:
        raise PredigestError(f"{topic.path}: {error}") from error
    language = topic.settings.language or workspace.settings.language
    return document.model_copy(update={"language": language}) if language else document


def parse_document(path: str, text: str) -> LivingDocument:
    lines = without_comments(text).split("\n")
    front, start = front_matter(lines)
    blocks = with_headings(blocks_of(lines, start))
    sections = sections_of(blocks, lines)
    entries = list(_entries(blocks, sections))
    heading = title_block(blocks)
    titles = [heading.text] if heading else [field.text for field in front if field_of(field.label) is Field.TITLE]
    version = _version_line(front, blocks, sections)
    ids: dict[str, int] = {}
    questions: dict[int, int] = {}
    for number, line in enumerate(lines, 1):
        for mention in find_ids(line):
            ids.setdefault(mention.id, number)
        for question in _QUESTION.findall(narrow(line)):
            questions.setdefault(int(question), number)
    return LivingDocument(
        path=path,
        language=language_of(" ".join([*titles, *(s.heading for s in sections), *(e.text for e in entries)])),
        title=title_of(titles[0]) if titles else path.rpartition("/")[2].rpartition(".")[0],
        lines=tuple(lines),
        sections=tuple(sections),
        entries=tuple(entries),
        ids=ids,
        version=version,
        updated=parse_date(version or ""),
        questions=questions,
    )


def _entries(blocks: list[Block], sections: list[Section]) -> Iterator[Entry]:
    starts = [section.line for section in sections]
    for block in blocks:
        index = bisect_right(starts, block.line) - 1
        section = starts[index] if index >= 0 and block.line <= sections[index].end_line else None
        for passage, said, title in _statements(block):
            text = " ".join(without_ids(undecorated(plain(without_pointers(_AFFILIATION.sub(" ", said))))).split())
            ids = names_by_id(passage.text)
            if title and ids:
                ids[next(iter(ids))] = title
            if ids or has_words(text):
                names = _names(text, title, ids)
                yield Entry(
                    line=passage.line, section_line=section, quote=passage.text, text=text, names=names, ids=ids
                )


def _statements(block: Block) -> Iterator[tuple[Passage, str, str]]:
    """Each with the part of it that says something, and with its title if it is about one paper."""
    if block.kind == "table":
        table = table_of(block.text, block.line)
        for row in table.rows:
            cell, fields = row_fields(row, table.labels())
            told = [field.text for field in fields if field_of(field.label) in (None, Field.CONTENT, Field.REMARK)]
            said = " ".join([cell.text if cell else "", *(text for text in told if has_words(LINK.sub("", text)))])
            title = title_of(_AFFILIATION.sub("", cell.text)) if cell else ""
            yield Passage(line=row.line, text=row.text), said, title
    elif block.kind == "bullet" or (block.kind == "heading" and find_ids(block.text)):
        lead = lead_of(block.text)
        is_one_paper = lead.is_marked and len({mention.id for mention in find_ids(block.text)}) == 1
        is_named = any(names_by_id(block.text).values()) and not find_ids(block.text[: lead.title_end])
        yield block.passage(), block.text, lead.title if is_one_paper and not is_named else ""
    elif block.kind == "text":
        line, seen = block.line, 0
        for start, end in split_sentences(block.text):
            for clause in _CLAUSE.finditer(block.text, start, end):
                line, seen = line + block.text.count("\n", seen, clause.start()), clause.start()
                passage = part_of(Passage(line=line, text=clause[0]), 0)
                yield passage, passage.text, ""


def _names(text: str, title: str, ids: dict[str, str]) -> tuple[str, ...]:
    """A title's capitals mean nothing, so only its opening name and its camel-case words count."""
    given = [short_name(name) or name for name in ids.values() if name != title and len(name.split()) <= 5]
    opening = [short_name(name) for name in (title, title.partition("] ")[2], *ids.values()) if name]
    found = [*_CAMEL_CASE.findall(title), *names_in(text.replace(title, " ") if title else text)]
    return tuple(dict.fromkeys(name for name in (*given, *opening, *found) if name and not _QUESTION.fullmatch(name)))


def _version_line(front: list[Passage], blocks: list[Block], sections: list[Section]) -> str | None:
    """It stands in the front matter, above the first section, or last of all."""
    stated = [f"{field.label}: {field.text}" for field in front if _VERSION_CUE.search(field.label.replace("_", " "))]
    if stated:
        return " · ".join(stated)
    opening = [block for block in blocks[:12] if not sections or block.line < sections[0].line]
    for block in (*opening, *blocks[-1:]):
        for line in block.text.split("\n")[:10]:
            text = plain(URL.sub("", line) if "](" not in line else line)
            cue = _VERSION_CUE.search(text[:60])
            if (
                cue
                and (block in opening or cue.start() < 6)
                and (parse_date(text) or _OWN_VERSION.search(narrow(text)))
            ):
                return text
    return None
