"""What a brief calls new: in a list of new ids, by a tag, within a line, or in passing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from predigest.audit.parsing.increments import ParsedIncrement
from predigest.audit.parsing.lines import Line
from predigest.audit.parsing.lists import Listing, inline_list
from predigest.audit.parsing.parts import SAYS_NEW, Part, without_brackets
from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.names import short_name

_TAG = lang.pattern("audit.new.tag")
_TAGGED = re.compile(rf"(?:^|[|(\[:·] ?)(?:🆕|{_TAG})(?= ?(?:[|)\]·]|$))|^🆕", re.IGNORECASE)
_ITS_COUNT = re.compile(r"[^(:;。0-9]{0,24}(?::? ?[0-9]{1,4}(?![.0-9])|\(\D{0,2}[0-9]{1,3} ?[^\W\d]{0,8}\)(?= ?:))?")
_CALLED_NEW = re.compile(
    rf"(?:(?!\. )[^;。]){{0,40}}?(?P<new>{SAYS_NEW.pattern}) ?{lang.pattern('audit.new.ending')}?(?:[,.);。]|$)", re.I
)
_MOST_LABELS = 20
"""In one line. It keeps a line that repeats one from taking long."""


@dataclass(frozen=True)
class NewPaper:
    line: Line
    arxiv_id: str | None
    titles: tuple[str, ...] = ()
    is_listed: bool = True
    """False where a sentence calls it new in passing, or it is only written up as if it were."""

    @property
    def name(self) -> str | None:
        return next(filter(None, map(short_name, self.titles)), None)

    @property
    def id_or_title(self) -> str:
        return self.arxiv_id or next(iter(self.titles), "")


def new_papers_of(
    lines: Sequence[Line], lists: Sequence[Listing], increment_at: Mapping[int, ParsedIncrement]
) -> Iterator[NewPaper]:
    """Every place that calls a paper new, the surest first. What an earlier brief called new is left out."""
    for row in rows_of_new_lists(lists):
        yield from _in_row(row, increment_at.get(row.number))
    of_today = [line for line in lines if Part.EARLIER not in line.within]
    for line in of_today:
        increment = increment_at.get(line.number)
        if ((increment or line.kind != "text") and _TAGGED.search(line.own_words)) or _ends_in_tag(line):
            yield from _in_row(line, increment)
        if increment is None:
            yield from (NewPaper(line, mention.id) for listed in new_within(line) for mention in find_ids(listed))
    yield from filter(None, map(_in_passing, of_today))


def _ends_in_tag(line: Line) -> bool:
    """Whether it is a row among the ids that lost its bars, and whose last word calls it new."""
    before, _, last = line.own_words.rpartition(" ")
    return Part.IDS in line.within and bool(_TAGGED.match(last)) and not _denies(before)


def rows_of_new_lists(lists: Sequence[Listing]) -> Iterator[Line]:
    """The rows under a label such as "Net-new", but for one that opens with "Carried:" or the like."""
    for listing in lists:
        if Part.NEW in listing.lead.names and not listing.lead.is_attributed:
            yield from (row for row in listing.rows if not _is_set_apart(row))


def _is_set_apart(row: Line) -> bool:
    label, colon, _ = row.text[:24].partition(":")
    return bool(colon) and _denies(label) and not find_ids(label)


def _in_row(row: Line, increment: ParsedIncrement | None) -> list[NewPaper]:
    """A write-up stands for its own paper, unless its heading calls it an update. A mere row always counts."""
    if increment is None:
        return [NewPaper(row, arxiv_id) for arxiv_id in _leading_ids(row.own_words)]
    own = NewPaper(row, increment.item.arxiv_id, (increment.item.title,))
    if len(increment.lines) > 1:
        return [] if lang.cue("audit.new.update").search(increment.lines[0].text) else [own]
    return _in_row(row, None) or [NewPaper(row, None, own.titles)]


def _leading_ids(text: str) -> list[str]:
    """A row's first id and those that continue it. An id after other words is of a paper that the row mentions."""
    mentions = find_ids(text)
    listed = mentions[:1]
    for mention in mentions[1:]:
        between = without_brackets(text[listed[-1].end : mention.start]).strip(" ,、+/")
        if between and not lang.cue("audit.list.and").fullmatch(f" {between}", 1):
            break
        listed.append(mention)
    return [mention.id for mention in listed]


def new_within(line: Line) -> Iterator[str]:
    """What the line itself lists as new: the brackets of "New ids: 2 (…)"."""
    text = line.own_words
    for cue in islice(SAYS_NEW.finditer(text), _MOST_LABELS):
        before = text[max(cue.start() - 40, 0) : cue.start()]
        clause = before[max(map(before.rfind, ";。,·")) + 1 :]
        count = _ITS_COUNT.match(text, cue.end())
        if count and not _denies(clause + count[0]) and (listed := inline_list(text[count.end() :])):
            yield lang.cue("audit.new.denied").split(listed)[0]


def _in_passing(line: Line) -> NewPaper | None:
    """A line's one id, if its clause ends by calling that paper new, rather than some news of it."""
    text = line.own_words
    mentions = find_ids(text)
    called = _CALLED_NEW.match(text, mentions[0].end) if len(mentions) == 1 else None
    if called is None or _denies(text[: called.start("new")]):
        return None
    return NewPaper(line, mentions[0].id, is_listed=False)


def _denies(text: str) -> bool:
    return bool(lang.cue("audit.new.denied").search(text))
