"""The words and addresses in a stretch of a document, without what only points, decorates or names authors."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from predigest.text.language import UNSPACED
from predigest.text.markdown.elements import Run, lines_of
from predigest.text.markdown.inline import plain
from predigest.text.markdown.links import addresses_in
from predigest.workspace.notes.fields import is_author_line
from predigest.workspace.notes.labels import Field, field_of, split_label
from predigest.workspace.notes.titles import only_points, undecorated, without_ids

TITLE_WORDS = 3
"""With fewer, it is a name, a venue or a tag."""
EDGES = " :：·|,，;；.。、—–-[]*"
"""What stands between a title, its authors and its venue."""

_WORD = re.compile(rf"[^\W\d_{UNSPACED}][^\s{UNSPACED}]+|[{UNSPACED}]{{2}}")
_AFFILIATION = re.compile(r"[(（]@[^()（）]{0,200}[)）]")
_TITLE_THEN_MORE = re.compile(r"(?:[^\s,.:]++ ){2,30}[^\s,.]*[a-z]{2}[.?] \S++ et al")
_SIGNS_OF_AUTHORS = (",", ":", "：", " et", ". ")


class Piece(NamedTuple):
    """A stretch of a line that is marked in one way."""

    text: str
    is_marked: bool
    """Bold, a link or in quotation marks."""
    link: str = ""


def word_count(text: str) -> int:
    return len(_WORD.findall(text))


def addresses_of(runs: Iterable[Run]) -> list[str]:
    """The addresses that lead out of the document, in its order."""
    found: list[str] = []
    for run in runs:
        if "://" in run.link or run.link.lower().endswith(".pdf"):
            found.append(run.link)
        elif "://" in run.text:
            found += (address.target for address in addresses_in(run.text))
    return list(dict.fromkeys(found))


def text_of(runs: Iterable[Run]) -> str:
    """Their text without pointers such as "[pdf]", lines of authors, addresses, ids and decoration."""
    lines = ("".join(piece.text for piece in pieces_of(line)) for line in lines_of(runs))
    return cleaned(" ".join(line for line in lines if not _is_bibliographic(line)))


def cleaned(text: str) -> str:
    """Plain text without affiliations, addresses, ids and decoration."""
    text = _AFFILIATION.sub(" ", text) if "@" in text else text
    return " ".join(without_ids(undecorated(plain(text)).replace("[]", "")).split()).strip(" |,")


def pieces_of(line: Sequence[Run]) -> Iterator[Piece]:
    """The line's pieces, without the links that only point."""
    for (link, bold), runs in groupby(line, lambda run: (run.link, run.bold and not run.link)):
        text = "".join(run.text for run in runs)
        if not (link and (link.startswith("#") or only_points(text))):
            yield Piece(text, bool(link or bold), link)


def field_in(text: str) -> Field | None:
    """What a line such as "Author(s): …" holds."""
    return field_of(split_label(text.replace("(s)", ""))[0]) if ":" in text or "：" in text else None


def names_authors(text: str) -> bool:
    if not any(sign in text for sign in _SIGNS_OF_AUTHORS):
        return False
    text = text.strip(EDGES + "()0123456789")
    if _TITLE_THEN_MORE.match(text):
        return False
    parts = text.split(",")
    names = sum(len(part.split()) in (2, 3) and part.istitle() for part in parts)
    is_list = len(parts) > 2 and 2 * names > len(parts)
    return is_list or field_in(text) is Field.METADATA or is_author_line(text)


def _is_bibliographic(line: str) -> bool:
    """Whether it gives the authors, or is a short field such as "Venue: …"."""
    is_field = field_in(line) not in (None, Field.TITLE, Field.CONTENT) and word_count(line) <= 2 * TITLE_WORDS
    return is_field or names_authors(line)
