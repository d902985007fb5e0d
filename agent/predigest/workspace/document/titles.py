"""A listed paper's title, told from its markup."""

import re
from collections.abc import Sequence

from predigest.text.markdown.elements import Run, lines_of
from predigest.text.markdown.links import without_addresses
from predigest.text.names import is_title_case
from predigest.workspace.document.runs import EDGES, TITLE_WORDS, Piece, cleaned, names_authors, pieces_of, word_count
from predigest.workspace.notes.labels import Field, field_of, split_label

_QUOTED = re.compile(r'[“"《]([^“”"《》]{8,300})[”"》]')
_TAGS = re.compile(r"^(?:\W{0,4}[\[(【][^\[\]()【】]{0,40}[\])】])+")
_NUMBERING = re.compile(r"^[0-9]{1,4}[.)] ")
_NO_TITLE = Piece("", False)


def title_in(runs: Sequence[Run]) -> Piece:
    """The title in the first line that has one; failing that, a marked name such as "**Kestrel**"."""
    lines = [[piece for whole in pieces_of(line) for piece in _cut_at_quotes(whole)] for line in lines_of(runs)]
    for pieces in lines:
        if (at := _title_position(pieces)) is not None:
            return _with_its_name(pieces[at], pieces[at - 1] if at else _NO_TITLE)
    names = (piece for pieces in lines for piece in pieces if piece.is_marked and word_count(piece.text))
    name = max(names, key=lambda piece: bool(piece.link), default=_NO_TITLE)
    return name._replace(text=_trimmed(name.text))


def _title_position(pieces: list[Piece]) -> int | None:
    """Of the pieces as long as a title, the first that is marked, or else the first. A tag in brackets comes last."""
    possible = [n for n, piece in enumerate(pieces) if _may_be_title(piece)]
    tags = {n - 1 for n, piece in enumerate(pieces) if piece.text.startswith("]")}
    untagged = [n for n in possible if n not in tags]
    marked = [n for n in untagged if pieces[n].is_marked]
    return next(iter(marked or untagged or possible), None)


def _with_its_name(piece: Piece, before: Piece) -> Piece:
    """In "**Kestrel**: Paged Drafts for Long Outputs" the title is both; before a description, the name alone."""
    text = _trimmed(piece.text if piece.is_marked else _without_tags(piece.text))
    follows_tag = piece.text.startswith("]") or _TAGS.fullmatch(before.text.strip())
    if piece.is_marked or not before.is_marked or follows_tag:
        return piece._replace(text=text)
    name = _trimmed(before.text)
    return before._replace(text=f"{name}: {text}" if is_title_case(text) else name)


def _cut_at_quotes(piece: Piece) -> list[Piece]:
    parts = [piece.text] if piece.is_marked else _QUOTED.split(piece.text)
    return [piece] if len(parts) == 1 else [Piece(part, bool(n % 2)) for n, part in enumerate(parts)]


def _may_be_title(piece: Piece) -> bool:
    text = piece.text if piece.is_marked else _without_tags(without_addresses(piece.text))
    return word_count(text) >= TITLE_WORDS and (bool(piece.link) or not names_authors(text))


def _without_tags(text: str) -> str:
    """Without the brackets before it and the cells after it: "[ICML] Title | code"."""
    return _TAGS.sub("", text).partition(" | ")[0]


def _trimmed(text: str) -> str:
    text = _NUMBERING.sub("", cleaned(text))
    text = (_TAGS.sub("", text) or text).lstrip(EDGES + ")").rstrip(EDGES.replace("]", "") + "(")
    label, start = split_label(text)
    return text[start:] if field_of(label) in (Field.TITLE, Field.LINK) else text
