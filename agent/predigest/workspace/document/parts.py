"""What a document is made of, before it is sorted into sections: labels, and the things that stand under them."""

import functools
import re
from dataclasses import dataclass

from predigest.text import lang
from predigest.text.dates import DATE, MONTH
from predigest.text.ids import find_ids
from predigest.text.markdown.elements import Element, Run
from predigest.workspace.document.runs import TITLE_WORDS, Piece, addresses_of, field_in, text_of, word_count
from predigest.workspace.document.titles import title_in
from predigest.workspace.notes.labels import label_key

SUMMARY, BOLD_LINE, BULLET, CATEGORY_ROW, CATEGORY_CELL = 10, 20, 21, 40, 41
"""The levels of the labels that are no headings."""

_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
_MONTH = re.compile(MONTH, re.IGNORECASE)
_WORD = re.compile(r"[a-z]{2}|[^\W\da-z_]")


@dataclass(frozen=True)
class Label:
    """Whatever heads a part: a heading, a summary, a bold line, a category's bullet or cell."""

    text: str
    head: Element
    level: float
    """1 to 6 for a heading; the other kinds stand below those."""
    last: Element | None = None
    """The last element that it heads, where that is not up to the next label."""


@dataclass(eq=False)
class Listing:
    """The elements of one paper, or one element of prose."""

    elements: list[Element]
    runs: list[Run]
    """The runs that describe it. A row's are without its category, date and authors."""
    title_runs: list[Run]
    """The runs that its title is looked for in."""

    @classmethod
    def of(cls, element: Element) -> "Listing":
        return cls([element], element.runs, element.runs)

    @property
    def head(self) -> Element:
        return self.elements[0]

    @property
    def last(self) -> Element:
        return self.elements[-1]

    @functools.cached_property
    def title(self) -> Piece:
        return title_in(self.title_runs)

    @functools.cached_property
    def text(self) -> str:
        text = text_of(self.runs)
        return text if self.title.text in text or len(self.title.text) < len(text) else self.title.text

    @functools.cached_property
    def addresses(self) -> list[str]:
        return addresses_of(run for element in self.elements for run in element.runs)

    @functools.cached_property
    def ids(self) -> list[str]:
        written = "".join(run.text for element in self.elements for run in element.runs)
        return list(dict.fromkeys(found.id for found in find_ids(" ".join([*self.addresses, written]))))

    @property
    def cites(self) -> bool:
        return bool(self.addresses or self.ids)

    @property
    def is_paper(self) -> bool:
        """Whether it cites something under a title of its own, unlike "Code: …" or a line of badges."""
        return self.cites and word_count(self.title.text) >= TITLE_WORDS

    @property
    def is_listed_outright(self) -> bool:
        """Whether it is a table's row or has a linked title, which prose that cites a paper has not."""
        return bool(self.title.link) or self.head.kind == "row"

    @property
    def is_remark(self) -> bool:
        """Whether its first element spells out an address, as "See also https://…" does."""
        return any("://" in run.text for run in self.head.runs)

    @property
    def is_field(self) -> bool:
        """Whether it opens with a label such as "Authors:"."""
        return field_in("".join(run.text for run in self.runs[:4])) is not None

    @property
    def is_bold(self) -> bool:
        worded = [run for run in self.runs if any(map(str.isalnum, run.text))]
        return bool(worded) and all(run.bold for run in worded)

    def joined(self, other: "Listing") -> "Listing":
        joined = Listing([*self.elements, *other.elements], [*self.runs, Run("\n", 0), *other.runs], self.title_runs)
        joined.title = self.title
        return joined


Part = Label | Listing


def heading_key(label: str) -> str:
    """The label as the language tables spell a heading."""
    return label_key(label).strip("!:.")


def is_housekeeping(label: str) -> bool:
    """Whether it heads a part about the document itself, such as Contents or License."""
    return bool(lang.cue("document.housekeeping").fullmatch(heading_key(label)))


def year_in(label: str) -> int | None:
    """The year of a label that is nothing but a time: "2025", "Jan 2025", "2023 and earlier"."""
    if not (years := _YEAR.findall(label)):
        return None
    rest = lang.cue("document.time").sub("", _MONTH.sub("", DATE.sub("", label))).lower()
    return None if _WORD.search(rest) else max(map(int, years))
