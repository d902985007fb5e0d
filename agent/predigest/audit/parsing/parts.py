"""The parts of a brief, told by the words of the heading or label that opens them."""

import enum
import re

from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown.headings import entry_label
from predigest.workspace.notes.identity import CARD_NAME

ID_SHAPED = re.compile(r"(?<![\w./$-])[0-9]{4}\.[0-9]{3,7}(?=v[0-9]|(?![\w%×]|\.[0-9]))", re.ASCII)
SAYS_NEW = re.compile(f"🆕|{lang.pattern('audit.part.new')}", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]{0,200}\)")
_LONGEST_NAME = 60


class Part(enum.Flag):
    """A heading may name several: "Net-new ids" is NEW, IDS and BOOKKEEPING. The words are in `[audit.part]`."""

    NONE = 0
    STATUS = enum.auto()
    INCREMENTS = enum.auto()
    MAIN = enum.auto()
    ADJACENT = enum.auto()
    MORE = enum.auto()
    """Increments that are neither main nor adjacent."""
    DISPUTED = enum.auto()
    """What others got wrong, or what is still open."""
    IDS = enum.auto()
    NEW = enum.auto()
    CARRIED = enum.auto()
    SOURCES = enum.auto()
    EARLIER = enum.auto()
    """The comparison with an earlier brief."""
    BOOKKEEPING = enum.auto()
    """Any part that holds no increment: the status, ids, cards, sources."""

    @property
    def cue(self) -> re.Pattern[str]:
        return lang.cue(f"audit.part.{self.name}".lower())


def parts_named(label: str) -> Part:
    """The parts that a heading or a lead-in names. A sentence, or the title of an increment, names none."""
    name = without_brackets(label)
    if len(name) > _LONGEST_NAME or heads_an_increment(label):
        return Part.NONE
    named = Part(sum(part.value for part in Part if part.cue.search(name)))
    # Words such as "summary" and "cards" are common in titles, so they name a part only when they stand nearly alone.
    if len(name.split()) > 5 or len(name.encode()) > 48 or names_a_paper(label):
        named &= ~(Part.STATUS | Part.BOOKKEEPING)
    if Part.INCREMENTS in named:
        named &= ~Part.BOOKKEEPING
    return named | Part.NEW if _says_new(label) else named & ~Part.NEW


def _says_new(label: str) -> bool:
    """Brackets may explain without denying: "Net-new (not in the document)"."""
    cue = SAYS_NEW.search(without_brackets(label)) or SAYS_NEW.search(label)
    return cue is not None and not lang.cue("audit.new.denied").search(cue.string[: cue.start()])


def increment_label(title: str) -> str:
    """How a title numbers its increment ("Increment 2", "Adjacent A"), or nothing."""
    label = entry_label().match(title)
    return label[0] if label else ""


def heads_an_increment(title: str) -> bool:
    return "★" in title or bool(increment_label(title))


def names_a_paper(text: str) -> bool:
    """Whether it holds an id, valid or not, or the name of a paper card."""
    return bool(ID_SHAPED.search(text) or CARD_NAME.search(text) or find_ids(text))


def without_brackets(text: str) -> str:
    return _BRACKETS.sub("", text).strip()
