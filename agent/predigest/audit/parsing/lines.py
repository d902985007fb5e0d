"""A brief line by line, each with the headings above it and the parts that they name."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from predigest.audit.parsing.from_paper import PAPER_ASIDE, PAPER_LINE
from predigest.audit.parsing.parts import Part, heads_an_increment, names_a_paper
from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.text.markdown.inline import narrow, plain
from predigest.text.markdown.links import Link, replace_links

LONGEST_LINE = 20_000
QUOTATION = re.compile(r"“[^\n]{1,2000}?”(?![^“]{0,2000}”)|「[^「」\n]{1,2000}」|(?<![\w\"])\"[^\"\n]{24,2000}\"")
_FRAME = re.compile(r"^(?:[=—-]{2,40} ?(.{1,80}?) ?[=—-]{2,40}|【([^【】]{1,40})】)$")
_HEADER_ENDS = 20
"""In a brief with no headings, the line by which the header is over."""


@dataclass(frozen=True, eq=False)
class Line:
    number: int
    raw: str
    """As the file has it."""
    body: str
    """The same without its marker."""
    text: str
    """The body as `readable` gives it."""
    kind: Literal["heading", "bullet", "row", "text"]
    depth: int
    """A heading's level; for the others, the indent."""
    is_title: bool = False
    headings: tuple["Line", ...] = ()
    """Those that it stands under, the outermost first. The brief's title is not among them."""
    names: Part = Part.NONE
    """The parts that it names, if it is a heading or a label."""
    is_closing: bool = False
    """It is a tally that follows the increments with no heading, and stands for one: "Net-new ids: 3"."""

    @cached_property
    def within(self) -> Part:
        """The parts that its headings name."""
        return self.headings[-1].within | self.headings[-1].names if self.headings else Part.NONE

    @cached_property
    def is_attributed(self) -> bool:
        """Whether it reports what others say: a row of the contradictions, an open question, or a paper's words."""
        is_labelled = lang.cue("audit.question").match(self.text) or PAPER_LINE.match(self.text)
        return Part.DISPUTED in self.within or bool(is_labelled)

    @cached_property
    def own_words(self) -> str:
        """The text with blanks for its quotations, and "" if it is attributed."""
        return "" if self.is_attributed else QUOTATION.sub(lambda quotation: " " * len(quotation[0]), self.text)

    @property
    def is_status(self) -> bool:
        """Whether it sums the brief up: in the header, under "Status", or as a closing tally."""
        if self.headings:
            return self.is_closing or Part.STATUS in self.headings[-1].names
        return self.is_closing or (self.kind != "heading" and self.number < _HEADER_ENDS)

    @property
    def is_increment_heading(self) -> bool:
        return self.kind == "heading" and heads_an_increment(self.text)

    @property
    def leads_in(self) -> bool:
        """Whether it introduces what follows."""
        return self.kind == "heading" or (self.kind != "row" and self.text.endswith(":"))

    @property
    def is_sentence(self) -> bool:
        return self.text.endswith((".", "。"))

    @cached_property
    def names_a_paper(self) -> bool:
        return names_a_paper(self.text)

    @property
    def opens_with_file(self) -> bool:
        return any(ending in self.text.partition(" ")[0] for ending in (".md", ".txt", ".json"))


def readable(raw: str) -> str:
    """The text without markup, and with ASCII punctuation. A link to a paper leaves its id."""

    def with_id(link: Link) -> str:
        target = find_ids(link.target)
        return f"{link.text} ({target[0].id})" if target and not find_ids(link.text) else raw[link.start : link.end]

    return _FRAME.sub(r"\1\2", narrow(PAPER_ASIDE.sub("", plain(replace_links(raw, with_id)))))


def is_about_document(text: str) -> bool:
    return "§" in text or bool(lang.cue("audit.document").search(text))
