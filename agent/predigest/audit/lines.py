"""A brief line by line, whether it is Markdown or was flattened to plain text."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from predigest.audit import wording
from predigest.audit.counts import counts_in
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import LINK, narrow, plain
from predigest.workspace.notes.asides import CARD_NAME
from predigest.workspace.notes.blocks import (
    FLAT_CHAPTER,
    TABLE_RULE,
    Block,
    blocks_of,
    front_matter,
    is_bold,
    is_flat_section,
)
from predigest.workspace.notes.headings import CHAPTER, FLAT_TITLE, MINOR, SECTION
from predigest.workspace.notes.labels import ENTRY_LABEL, is_aside_title

Kind = Literal["heading", "bullet", "row", "text"]

QUOTATION = re.compile(r"“[^\n]{1,2000}?”(?![^“]{0,2000}”)|「[^「」\n]{1,2000}」|(?<![\w\"])\"[^\"\n]{24,2000}\"")
REMARK = re.compile(r"\([^()]{0,200}\)")
LONGEST_LINE = 20_000
OPENS_WITH_FILE = re.compile(r"[\w./-]{1,300}\.(?:md|txt|jsonl?)\b")
_LONGEST_HEADING = 80
_CIRCLED_TITLE = re.compile(r"[①-⑳][^。；;]{2,80}(?<!\.)$")
_FRAME = re.compile(r"^(?:[=—-]{2,40} ?(.{1,80}?) ?[=—-]{2,40}|【([^【】]{1,40})】)$")
_ID_SHAPED = re.compile(r"(?<![\d.])[0-9]{4}\.[0-9]{3,6}(?![\d.]\d)")


@dataclass(frozen=True, eq=False)
class Line:
    number: int
    raw: str
    text: str
    """Plain and narrowed, without its marker. A link to a paper leaves its id."""
    kind: Kind
    depth: int
    """A heading's level; for the others, the indent."""
    headings: tuple["Line", ...]
    """Those above it, the outermost first."""

    @cached_property
    def is_attributed(self) -> bool:
        """Whether it reports what others say: a row of the contradictions, or an open question."""
        titles = (heading.text for heading in self.headings if not heading.is_entry_heading and heading.number > 1)
        return any(len(title) < 60 and wording.DISPUTED.search(title) for title in titles) or bool(
            wording.QUESTION.match(self.text)
        )

    @cached_property
    def is_remark(self) -> bool:
        """Whether its label makes it the author's judgement or bookkeeping."""
        label, colon, _ = self.text.partition(":")
        return len(label) < 48 and bool(wording.OWN_REMARK.match(label)) and (bool(colon) or len(label) < 12)

    @cached_property
    def is_entry_heading(self) -> bool:
        return self.kind == "heading" and (_has_entry_label(self.text) or "★" in self.text)

    @cached_property
    def is_bookkeeping(self) -> bool:
        """Of a heading: whether it opens a part such as the status, the ids or the sources."""
        name = REMARK.sub("", self.text)
        is_short = len(name.split()) <= 5 and len(name.encode()) <= 48 and not self.names_a_paper
        is_part = bool(self.headings) and is_short and not self.is_entry_heading
        is_named = wording.BOOKKEEPING.search(name) or wording.CHECKED.search(name)
        return is_part and bool(is_named) and not wording.INCREMENTS.search(name)

    @cached_property
    def is_status(self) -> bool:
        """Whether it stands in the header or in the part that sums the brief up, or closes the brief."""
        if self.is_closing:
            return True
        if len(self.headings) > 1 or (self.headings and self.headings[0].number > 5):
            return len(self.headings[-1].text) < 20 and bool(wording.STATUS.search(self.headings[-1].text))
        return self.kind != "heading" and self.number < 20

    @cached_property
    def is_closing(self) -> bool:
        """Whether it is bookkeeping that follows the increments with no heading of its own: "Net-new ids: 3"."""
        if self.kind != "text" or self.depth or len(self.headings) < 2 or self.is_attributed:
            return False
        above, label = self.headings[-1], self.text.partition(":")[0]
        is_of_ids = wording.PAPERS.search(label) and (wording.NEW.match(label) or wording.CARRIED.match(label))
        if above.is_bookkeeping or len(label) > 40 or not (is_of_ids or wording.CHECKED.match(label)):
            return False
        if self.leads_in:
            return above.is_entry_heading or not any(cue.search(above.text) for cue in wording.PARTS)
        return any(counts_in(self.text)) or len(find_ids(self.text)) > 1

    @cached_property
    def is_of_earlier_brief(self) -> bool:
        return any(wording.EARLIER.search(heading.text) for heading in self.headings[-1:])

    @cached_property
    def is_among_ids(self) -> bool:
        return any(heading.is_bookkeeping and wording.ID_LIST.search(heading.text) for heading in self.headings)

    @cached_property
    def own_words(self) -> str:
        """The text with blanks for its quotations."""
        return "" if self.is_attributed else QUOTATION.sub(lambda quotation: " " * len(quotation[0]), self.text)

    @cached_property
    def leads_in(self) -> bool:
        return self.kind == "heading" or (self.kind != "row" and self.text.endswith(":"))

    @cached_property
    def names_a_paper(self) -> bool:
        return bool(_ID_SHAPED.search(self.text) or CARD_NAME.search(self.text) or find_ids(self.text))


def lines_of(text: str) -> list[Line]:
    """Without blank lines, code, comments and the heads of tables."""
    raws = [raw[:LONGEST_LINE] for raw in text.split("\n")]
    blocks = blocks_of(raws, front_matter(raws)[1])
    is_flat = sum(block.kind == "heading" for block in blocks) <= 1
    lines: list[Line] = []
    above: list[Line] = []
    for number, raw, kind, depth in (line for block in blocks for line in _lines_in(block)):
        shown = readable(raw)
        follows_gap = number > 1 and not raws[number - 2].strip()
        if is_flat and follows_gap and _CIRCLED_TITLE.match(raws[number - 1]):
            kind, depth = "heading", SECTION
        elif kind == "text" and (level := _flat_level(raw, shown, lines, is_flat=is_flat, follows_gap=follows_gap)):
            kind, depth = "heading", level
        if kind == "heading":
            above = [heading for heading in above if heading.depth < depth]
            # Increments may follow the status with no heading of their own, and are no part of it.
            if above and above[-1].is_bookkeeping and wording.STATUS.search(above[-1].text):
                above = above[:-1] if _has_entry_label(shown) else above
        lines.append(Line(number, raws[number - 1], shown, kind, depth, tuple(above)))
        above += lines[-1:] if kind == "heading" else []
    return lines


def _flat_level(raw: str, text: str, before: Sequence[Line], *, is_flat: bool, follows_gap: bool) -> int:
    """The level of a heading that has no marks: it is numbered, bold, or the bare name of one of a brief's parts."""
    if FLAT_CHAPTER.match(text):
        return CHAPTER
    if is_flat_section(text) or _has_entry_label(text):
        return SECTION
    bare = REMARK.sub("", text).strip()
    if is_flat and before and follows_gap and bare.endswith(":") and _names_a_part(bare[:-1], before):
        return _chapter_level(text, before)
    if not bare or len(text) > _LONGEST_HEADING or bare.endswith((".", "。", ":")) or OPENS_WITH_FILE.match(text):
        return 0
    if is_bold(REMARK.sub("", narrow(raw)).rstrip(" ★")):
        return MINOR
    if (re.search("[。;:]", bare) or _ID_SHAPED.search(bare)) and before:
        return 0
    if not (is_flat and before):
        return FLAT_TITLE * is_flat
    if not follows_gap and any(counts_in(bare)) and before[-1].kind != "row" and _is_in_status(before):
        return 0
    is_part = is_aside_title(text) or any(cue.search(bare) for cue in wording.PARTS)
    if not (is_part or (wording.CARRIED.match(bare) and wording.PAPERS.search(bare))) or len(bare.split()) > 5:
        return 0
    is_table_head = before[-1].leads_in and len(bare.split()) > 2 and bare == text and not wording.NEW.search(text)
    return 0 if is_table_head and len(before) > 1 else _chapter_level(text, before)


def _is_in_status(before: Sequence[Line]) -> bool:
    last = before[-1]
    return bool(wording.STATUS.search(last.text)) if last.kind == "heading" else last.is_status


def _has_entry_label(text: str) -> bool:
    """ "INCREMENTS" is not increment S."""
    return bool(ENTRY_LABEL.match(text)) and not re.match(r"[A-Z]{3,12}S\b", text)


def _names_a_part(label: str, before: Sequence[Line]) -> bool:
    """Of what stands alone before a colon. Inside an increment, "Summary:" and "Sources:" are its fields."""
    if len(label.split()) > 4 or len(label.encode()) > 36 or re.search("[0-9,;:。]", label):
        return False
    if wording.STATUS.search(label):
        return not any(line.kind == "heading" for line in before[1:])
    is_of_ids = wording.PAPERS.search(label) and (wording.NEW.match(label) or wording.CARRIED.match(label))
    cues = (wording.INCREMENTS, wording.ADJACENT, wording.ID_LIST, wording.CHECKED)
    return bool(is_of_ids) or any(cue.search(label) for cue in cues)


def _chapter_level(text: str, before: Sequence[Line]) -> int:
    bare = REMARK.sub("", text).strip()
    chapters = (line for line in reversed(before) if line.kind == "heading" and line.depth <= CHAPTER)
    is_in_ids = any(_holds_all_ids(chapter.text) for chapter in itertools.islice(chapters, 1))
    is_inner = is_in_ids and (wording.NEW.search(bare) or wording.NOT_NEW.match(bare))
    return MINOR if is_inner else CHAPTER


def _holds_all_ids(title: str) -> bool:
    """ "Citable ids" has the new and the carried below it, whereas "Net-new ids" has the carried beside it."""
    bare = REMARK.sub("", title)
    return bool(wording.ID_LIST.search(title)) and not (wording.NEW.match(bare) or wording.NOT_NEW.match(bare))


def _lines_in(block: Block) -> Iterator[tuple[int, str, Kind, int]]:
    raws = block.text.split("\n")
    for offset, raw in enumerate(raws if block.kind != "code" else ()):
        if block.kind == "table":
            if not any(TABLE_RULE.fullmatch(narrow(row.strip())) for row in raws[offset : offset + 2]):
                yield block.line + offset, raw, "row", 0
        elif block.kind == "heading":
            yield block.line + offset, raw, "heading", block.depth
        elif block.kind == "bullet":
            yield block.line + offset, raw, "text" if offset else "bullet", block.depth + 2 * bool(offset)
        else:
            yield block.line + offset, raw, "text", block.depth


def readable(raw: str) -> str:
    def with_id(link: re.Match[str]) -> str:
        target = find_ids(link["target"])
        return f"{link['text']} ({target[0].id})" if target and not find_ids(link["text"]) else link[0]

    return _FRAME.sub(r"\1\2", narrow(plain(LINK.sub(with_id, raw))))
