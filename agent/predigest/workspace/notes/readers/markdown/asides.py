"""Items for what is no entry: a note's status, its lists of ids, the text between its entries.

They never become increments. They are kept so that a name with the wrong id is noticed, so each line that pairs a name
with an id is an item, and the rest is one more.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.models.notes import Item, Passage
from predigest.text import lang
from predigest.text.ids import ArxivId, find_ids, id_month
from predigest.text.markdown import Block
from predigest.text.markdown.inline import narrow, plain
from predigest.text.names import names_in
from predigest.workspace.notes.fields import TABLE, part_of
from predigest.workspace.notes.identity import CARD_NAME, name_for
from predigest.workspace.notes.items import RawItem, item_of
from predigest.workspace.notes.tables import labels_of, row_fields
from predigest.workspace.notes.titles import has_words, title_of

_AFTER_CARD = re.compile(
    r"(?:\.md)?`? ?[(|]? ?((?:[^\W_a-z]\S*|[a-z]+[A-Z]\S*)"
    rf"(?: (?:{lang.pattern('identity.joining')} ){{0,2}}[A-Z]\S*)*)"
)
_LONGEST_TITLE = 120
_LONGEST_LINE = 1000


class _NamedId(NamedTuple):
    line: Passage
    name: str
    mention: ArxivId


def aside_items(path: str, heading: Block | None, blocks: Sequence[Block]) -> Iterator[Item]:
    """The asides of the blocks and of all that they hold. The last stands under `heading`, or its own first line."""
    rest: list[Passage] = []
    for block in (inner for outer in blocks for inner in outer.walk()):
        named = list(_named_ids(block))
        for line, name, mention in named:
            yield item_of(path, RawItem(line, name, [line]), mention, "aside")
        if (not named or "\n" in block.text) and (has_words(block.text) or find_ids(block.text)):
            rest.append(part_of(block.passage(), 0, label=TABLE if block.kind == "table" else ""))
    if rest:
        yield _rest(path, heading, rest)


def _rest(path: str, heading: Block | None, passages: list[Passage]) -> Item:
    first_line = part_of(passages[0], 0, len(passages[0].text.partition("\n")[0]))
    place = heading.passage() if heading and heading.text else first_line
    return item_of(path, RawItem(place, title_of(place.text)[:_LONGEST_TITLE], passages), None, "aside")


def _named_ids(block: Block) -> Iterator[_NamedId]:
    if block.kind == "table":
        yield from _named_in_rows(block)
    elif block.kind != "code":
        for line, text in enumerate(block.text.split("\n"), block.line):
            yield from _named_in_line(line, text)


def _named_in_rows(block: Block) -> Iterator[_NamedId]:
    """An id that has a cell to itself goes with the row's title."""
    labels = labels_of(block.table)
    for row in block.table.rows:
        alone = [mention for cell in row.cells if not has_words(cell) for mention in _mentions(cell)]
        if len({mention.id for mention in alone}) == 1 and (title := row_fields(row, labels)[0]):
            name = title_of(title.text).replace("（", "(").partition("(")[0].strip()
            yield _NamedId(_around(row.line, row.text, alone[0]), name, alone[0])
        else:
            yield from _named_in_line(row.line, row.text)


def _named_in_line(line: int, text: str) -> list[_NamedId]:
    named: dict[str, _NamedId] = {}
    for mention in _mentions(text):
        is_card = CARD_NAME.match(text, mention.start)
        if name := _card_title(text[mention.end : mention.end + 200]) if is_card else name_for(text, mention):
            named.setdefault(mention.id, _NamedId(_around(line, text, mention), name, mention))
    return list(named.values())


def _mentions(text: str) -> list[ArxivId]:
    """The ids, and the names of paper cards, which spell one."""
    cards = (ArxivId(f"{card['month']}.{card['number']}", None, *card.span()) for card in CARD_NAME.finditer(text))
    return find_ids(text) + [card for card in cards if id_month(card.id)]


def _card_title(after: str) -> str:
    # The letter in front keeps `plain` from taking the start for a line's marks.
    title = _AFTER_CARD.match(narrow(plain(f"x{after}")), 1)
    return title[1].rstrip(")") if title and title[1].isascii() and names_in(f"({title[1]})") else ""


def _around(line: int, text: str, mention: ArxivId) -> Passage:
    """The line, or of a very long one the stretch that holds the id."""
    stretch = text if len(text) < _LONGEST_LINE else text[max(0, mention.start - 200) : mention.end + 200]
    return Passage(line=line, text=stretch.strip())
