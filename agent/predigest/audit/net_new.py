"""What a brief calls new."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from predigest.audit import wording
from predigest.audit.lines import REMARK, Line
from predigest.audit.lists import list_below, listing_at
from predigest.audit.subject import Subject
from predigest.text.ids import find_ids

_LONGEST_LABEL = 48
_ITS_COUNT = re.compile(r"[^(:;。0-9]{0,24}(?::? ?[0-9]{1,4}(?![.0-9])|\(共? ?[0-9]{1,3} ?[^\W\d]{0,8}\)(?= ?:))?")
_MARK = r"🆕|net[- ]?new|new(?: to us| today| paper)?|(?:本[棒轮期]|今日)?(?:净新?增|新增)|新"
_MARKED = re.compile(rf"(?:^|[|(\[:·] ?)(?:{_MARK})(?= ?(?:[|)\]·]|$))|^🆕", re.IGNORECASE)
_LAST_CELL = re.compile(rf" (?:{_MARK})$", re.IGNORECASE)
_ENDS_THERE = re.compile(r" ?(?:发现|论文|paper|today)?(?:[,.)]|$)")
_BETWEEN_IDS = re.compile(r"[ ,、+/]*(?:and |和|与)?")


class Listed(NamedTuple):
    """A row of a list of new things, or the stretch of a line that lists them."""

    line: Line
    text: str
    is_row: bool

    def ids(self) -> list[str]:
        """A row's later ids are those of papers that it mentions, unless they merely continue the list."""
        mentions = find_ids(self.text)
        listed = mentions[:1]
        for mention in mentions[1:]:
            if not self.is_row or _BETWEEN_IDS.fullmatch(REMARK.sub("", self.text[listed[-1].end : mention.start])):
                listed.append(mention)
        return [mention.id for mention in listed]


def says_new(label: str) -> bool:
    """Of a heading or a lead-in. What stands in its brackets may explain: "Net-new (not in the document)"."""
    bare = REMARK.sub("", label)
    cue = wording.NEW.search(bare) or wording.NEW.search(label)
    before = cue.string[: cue.start()] if cue else ""
    return bool(cue) and len(bare) <= _LONGEST_LABEL and not wording.NOT_NEW.search(before)


def new_lists(brief: Subject) -> Iterator[list[Listed]]:
    """Each list that stands under a heading or a lead-in such as "Net-new"."""
    for place, line in enumerate(brief.lines):
        is_label = line.leads_in or (line.kind == "text" and not line.names_a_paper and line.text[-1:] not in ".。")
        if is_label and not line.is_attributed and not line.is_entry_heading and says_new(line.text):
            rows = list_below(brief.lines, place)
            yield [Listed(row, row.text, is_row=True) for row in rows if not _is_set_apart(row)]


def called_new(brief: Subject) -> Iterator[Listed]:
    """The rows of those lists, then the lines that list new ids themselves, and the rows that are marked as new."""
    for rows in new_lists(brief):
        yield from rows
    for line in brief.lines:
        text = line.own_words
        if line.is_of_earlier_brief:
            continue
        if is_marked(brief, line):
            yield Listed(line, text, is_row=True)
        for cue in wording.NEW.finditer(text) if line.number not in brief.entry_lines else ():
            clause = re.split("[;。,·]", text[max(cue.start() - 40, 0) : cue.start()])[-1]
            count = _ITS_COUNT.match(text, cue.end())
            if count and not wording.NOT_NEW.search(clause + count[0]):
                yield Listed(line, wording.NOT_NEW.split(listing_at(text, count.end()))[0], is_row=False)


def called_new_in_passing(brief: Subject) -> Iterator[tuple[Line, str]]:
    """A line's one id, if the words after it call that paper new, rather than some news of it."""
    for line in brief.lines:
        text = line.own_words
        if len(mentions := find_ids(text)) != 1 or line.is_of_earlier_brief:
            continue
        after = re.split("[;。]|\\. ", text[mentions[0].end :][:_LONGEST_LABEL])[0]
        cue = wording.NEW.search(after)
        is_denied = cue and wording.NOT_NEW.search(text[: mentions[0].end + cue.start()])
        if cue and not is_denied and _ENDS_THERE.match(after, cue.end()):
            yield line, mentions[0].id


def is_marked(brief: Subject, line: Line) -> bool:
    """Whether a tag or a cell calls it new. In a table that lost its bars, the cell is the row's last word."""
    text = line.own_words
    if line.kind != "text" or line.number in brief.entry_lines:
        return bool(_MARKED.search(text))
    return (
        line.is_among_ids and line.names_a_paper and bool(_LAST_CELL.search(text)) and not wording.NOT_NEW.search(text)
    )


def _is_set_apart(row: Line) -> bool:
    """A row that opens with "Carried:" or "Not counted:" is not one of the list."""
    label = row.text.partition(":")[0]
    return ":" in row.text and len(label) < 24 and bool(wording.NOT_NEW.search(label)) and not find_ids(label)
