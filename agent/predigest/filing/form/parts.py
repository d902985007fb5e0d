"""An entry as a tree of parts. What belongs to the form is kept as written, and what belongs to its paper is a slot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from predigest.filing.form.people import AuthorStyle

Prose = Literal["summary", "problem", "method", "result", "caveat", "question"]
Field = Literal["title", "name", "authors", "date", "filed", "venue", "link", "code", "project", "other"] | Prose
"""What a slot shows. "other" is whatever else is said of a neighbour, and is never filled."""
PROSE: tuple[Prose, ...] = get_args(Prose)

Kind = Literal["wall", "break", "gap", "label", "word", "slot", "group", "text", "image", "address"]
"""The form's own text is a *wall* (a bullet, a cell's edge), a line *break*, a *gap* of punctuation, the *label* of
what follows it, or a *word* that stands for itself. A *group* is a link, or what a pair of marks encloses. The last
three kinds have not been aligned yet.
"""
Notation = Literal["markdown", "html", "code", "address", "badge"]


@dataclass(eq=False)
class Part:
    kind: Kind
    start: int
    end: int
    text: str
    """As it is written, with all that it encloses."""
    field: Field | None = None
    patterns: tuple[str, ...] = ()
    """Format strings over `filling.values_of`. The first that can be filled is its text, or a link's address."""
    value: object = None
    """What a slot or a link says of its own paper."""
    notation: Notation = "markdown"
    style: AuthorStyle | None = None
    place: str = ""
    """The column or the label that it stands under."""
    is_blank: bool = False
    """It is an empty cell, or a sign such as "-" that stands for no value."""
    children: Sequence["Part"] = ()
    opener: str = ""
    closer: str = ""
    address: str | None = None
    """A link's address. `ADDRESS` stands for it in the opener or the closer."""

    own_address: str | None = None
    """For the link to its paper on arXiv, the pattern of that address."""

    def walk(self) -> Iterator["Part"]:
        yield self
        yield from walk(self.children)

    @property
    def fields(self) -> frozenset[Field]:
        return frozenset(part.field for part in self.walk() if part.field)

    @property
    def is_content(self) -> bool:
        return self.kind in ("slot", "group", "word")

    @property
    def is_year(self) -> bool:
        """Whether it is a year alone. Beside a venue, that is the year of the venue."""
        return self.field == "date" and self.patterns[:1] == ("{cited_year}",)

    @property
    def is_preprint(self) -> bool:
        """Whether it says "arXiv" where another entry would name its venue."""
        return self.field == "venue" and self.value is None and not self.is_blank


ADDRESS = "\ue000"


def walk(parts: Sequence[Part]) -> Iterator[Part]:
    for part in parts:
        yield from part.walk()


def literal(text: str) -> str:
    """The text as a pattern that gives just that text."""
    return text.replace("{", "{{").replace("}", "}}")
