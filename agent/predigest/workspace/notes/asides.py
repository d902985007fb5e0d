"""A note's own bookkeeping as items: one for each line that pairs a name with an id, and one for the rest."""

import re
from collections.abc import Iterator

from predigest.models.notes import Item, Passage
from predigest.text.ids import ArxivId, find_ids, id_month
from predigest.text.markdown.inline import narrow, plain
from predigest.text.names import names_in
from predigest.workspace.notes.blocks import Block
from predigest.workspace.notes.fields import TABLE, part_of
from predigest.workspace.notes.identity import name_for
from predigest.workspace.notes.items import Sketch, item_of
from predigest.workspace.notes.tables import row_fields, table_of
from predigest.workspace.notes.titles import has_words, title_of

CARD_NAME = re.compile(r"(?<![\w.-])[0-9]{1,6}-(?P<month>[0-9]{4})[-.](?P<number>[0-9]{4,5})(?![0-9])", re.A)
_AFTER_CARD = re.compile(r"(?:\.md)?`? ?[(|]? ?((?:[^\W_a-z]\S*|[a-z]+[A-Z]\S*)(?: (?:(?:in|the|of) ){0,2}[A-Z]\S*)*)")


def asides_of(path: str, heading: Block | None, blocks: list[Block]) -> Iterator[Item]:
    rest: list[Passage] = []
    for block in (inner for outer in blocks for inner in outer.walk()):
        pairs = list(_pairs(block))
        for line, name, mention in pairs:
            yield item_of(path, Sketch(line, name, [line]), mention, "aside")
        if not (pairs and "\n" not in block.text) and (has_words(block.text) or find_ids(block.text)):
            rest.append(block.passage(label=TABLE if block.kind == "table" else ""))
    if rest:
        place = heading.passage() if heading and heading.text else part_of(rest[0], 0, len(rest[0].text.split("\n")[0]))
        yield item_of(path, Sketch(place, title_of(place.text)[:120], rest), None, "aside")


def _pairs(block: Block) -> Iterator[tuple[Passage, str, ArxivId]]:
    if block.kind == "table":
        yield from _row_pairs(block)
    elif block.kind != "code":
        for n, text in enumerate(block.text.split("\n")):
            for name, mention in _named(text):
                yield Passage(line=block.line + n, text=_around(text, mention)), name, mention


def _row_pairs(block: Block) -> Iterator[tuple[Passage, str, ArxivId]]:
    table = table_of(block.text, block.line)
    for row in table.rows:
        alone = [mention for cell in row.cells if not has_words(cell) for mention in _mentions(cell)]
        title = row_fields(row, table.labels())[0] if len({mention.id for mention in alone}) == 1 else None
        pairs = [(re.split("[(（]", title_of(title.text))[0].strip(), alone[0])] if title else _named(row.text)
        for name, mention in pairs:
            yield Passage(line=row.line, text=_around(row.text, mention)), name, mention


def _named(text: str) -> list[tuple[str, ArxivId]]:
    named: dict[str, tuple[str, ArxivId]] = {}
    for mention in _mentions(text):
        is_card = "-" in text[mention.start : mention.end] and text[mention.start].isdigit()
        name = _card_title(text[mention.end : mention.end + 200]) if is_card else name_for(text, mention)
        if name:
            named.setdefault(mention.id, (name, mention))
    return list(named.values())


def _mentions(text: str) -> list[ArxivId]:
    """The ids, and the names of paper cards, which spell one."""
    cards = (ArxivId(f"{card['month']}.{card['number']}", None, *card.span()) for card in CARD_NAME.finditer(text))
    return find_ids(text) + [card for card in cards if id_month(card.id)]


def _card_title(after: str) -> str:
    title = _AFTER_CARD.match(narrow(plain(f"x{after}")), 1)
    return title[1].rstrip(")") if title and title[1].isascii() and names_in(f"({title[1]})") else ""


def _around(line: str, mention: ArxivId) -> str:
    """The line, or of a very long one the stretch that holds the id."""
    return (line if len(line) < 1000 else line[max(0, mention.start - 200) : mention.end + 200]).strip()
