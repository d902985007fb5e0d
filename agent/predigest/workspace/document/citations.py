"""What a stretch of a document cites: the title, the address and the words, told from its markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from predigest.text.language import HAN
from predigest.text.markdown.blocks import Run, lines_of
from predigest.text.markdown.inline import URL, plain
from predigest.text.names import is_title_case
from predigest.workspace.notes.headings import is_author_line
from predigest.workspace.notes.labels import Field, field_of, split_label
from predigest.workspace.notes.titles import only_points, undecorated, without_ids

TITLE_WORDS = 3
"""With fewer, it is a name, a venue or a tag."""

_WORD = re.compile(rf"[^\W\d_{HAN}][^\s{HAN}]+|[{HAN}]{{2}}")
_QUOTED = re.compile(r'[“"《]([^“”"《》]{8,300})[”"》]')
_AFFILIATION = re.compile(r"[(（]@[^()（）]{0,200}[)）]")
_TAGS = re.compile(r"^(?:\W{0,4}[\[(【][^\[\]()【】]{0,40}[\])】])+")
_NUMBERING = re.compile(r"^[0-9]{1,4}[.)] ")
_EDGES = " :：·|,，;；.。、—–-[]*"


class Piece(NamedTuple):
    text: str
    is_marked: bool
    """Bold, a link or in quotation marks."""
    link: str = ""


def word_count(text: str) -> int:
    return len(_WORD.findall(text))


def addresses_in(runs: Iterable[Run]) -> list[str]:
    """Those that lead out of the document, in its order."""
    found: list[str] = []
    for run in runs:
        if "://" in run.link or run.link.lower().endswith(".pdf"):
            found.append(run.link)
        elif "://" in run.text:
            found += URL.findall(run.text)
    return list(dict.fromkeys(found))


def text_of(runs: Iterable[Run]) -> str:
    """Without pointers such as "[pdf]", lines of authors, addresses, ids and decoration."""
    lines = ("".join(piece.text for piece in _pieces(line)) for line in lines_of(list(runs)))
    return cleaned(" ".join(line for line in lines if not _is_bibliographic(line)))


def cleaned(text: str) -> str:
    text = _AFFILIATION.sub(" ", text) if "@" in text else text
    return " ".join(without_ids(undecorated(plain(text)).replace("[]", "")).split()).strip(" |,")


def title_in(runs: Sequence[Run]) -> Piece:
    """The first marked phrase as long as a title; else the first such phrase of any kind; else a marked name."""
    lines = [[piece for whole in _pieces(line) for piece in _quotations(whole)] for line in lines_of(runs)]
    for pieces in lines:
        told = [(n, piece) for n, piece in enumerate(pieces) if _may_be_title(piece)]
        tags = {n - 1 for n, piece in enumerate(pieces) if piece.text.startswith("]")}
        marked = (n for n, piece in told if piece.is_marked and n not in tags)
        if (at := next(marked, None)) is not None:
            goes_on = pieces[at].text.endswith(":") and at + 1 in dict(told) and is_title_case(pieces[at + 1].text)
            return _with_its_name(pieces, at + 1 if goes_on else at)
        if told:
            return _with_its_name(pieces, next((n for n, _ in told if n not in tags), told[0][0]))
    names = (piece for pieces in lines for piece in pieces if piece.is_marked and word_count(piece.text))
    name = max(names, key=lambda piece: bool(piece.link), default=Piece("", False))
    return name._replace(text=_trimmed(name.text))


def _with_its_name(pieces: list[Piece], at: int) -> Piece:
    """In "**Kestrel**: Paged Drafts for Long Outputs" the title is both; before a description, the name alone."""
    piece, before = pieces[at], pieces[at - 1] if at else Piece("", False)
    text = _trimmed(piece.text if piece.is_marked else _TAGS.sub("", piece.text).partition(" | ")[0])
    if piece.is_marked or not before.is_marked or piece.text.startswith("]"):
        return piece._replace(text=text)
    name = _trimmed(before.text)
    return before._replace(text=f"{name}: {text}" if is_title_case(text) else name)


def _pieces(line: Sequence[Run]) -> Iterator[Piece]:
    for (link, bold), runs in groupby(line, lambda run: (run.link, run.bold and not run.link)):
        text = "".join(run.text for run in runs)
        if not (link and (link.startswith("#") or only_points(text))):
            yield Piece(text, bool(link or bold), link)


def _quotations(piece: Piece) -> list[Piece]:
    parts = [piece.text] if piece.is_marked else _QUOTED.split(piece.text)
    return [piece] if len(parts) == 1 else [Piece(part, bool(n % 2)) for n, part in enumerate(parts)]


def _may_be_title(piece: Piece) -> bool:
    text = piece.text if piece.is_marked else _TAGS.sub("", URL.sub("", piece.text)).partition(" | ")[0]
    return word_count(text) >= TITLE_WORDS and (bool(piece.link) or not _is_about_authors(text))


def _is_about_authors(text: str) -> bool:
    if "," not in text and ":" not in text and "：" not in text and " et" not in text and ". " not in text:
        return False
    text = text.strip(_EDGES + "()0123456789")
    names = text.split(",")
    is_list = len(names) > 2 and sum(len(name.split()) in (2, 3) and name.istitle() for name in names) > len(names) / 2
    return is_list or field_in(text) is Field.METADATA or is_author_line(text)


def field_in(text: str) -> Field | None:
    """What a line such as "Author(s): …" holds."""
    return field_of(split_label(text.replace("(s)", ""))[0]) if ":" in text or "：" in text else None


def _is_bibliographic(line: str) -> bool:
    """Whether it gives the authors, or is a short field such as "Venue: …"."""
    is_field = field_in(line) not in (None, Field.TITLE, Field.CONTENT) and word_count(line) <= 2 * TITLE_WORDS
    return is_field or _is_about_authors(line)


def _trimmed(text: str) -> str:
    text = _NUMBERING.sub("", cleaned(text))
    text = (_TAGS.sub("", text) or text).lstrip(_EDGES + ")").rstrip(_EDGES.replace("]", "") + "(")
    label, start = split_label(text)
    return text[start:] if field_of(label) in (Field.TITLE, Field.LINK) else text
