"""A listed paper's title, told from its markup."""

import re
from collections.abc import Sequence
from itertools import pairwise

from predigest.text.authors import split_authors
from predigest.text.markdown.elements import Run, lines_of
from predigest.text.markdown.links import without_addresses
from predigest.text.names import is_title_case
from predigest.workspace.document.runs import EDGES, TITLE_WORDS, Piece, cleaned, names_authors, pieces_of, word_count
from predigest.workspace.notes.labels import Field, field_of, split_label

_QUOTED = re.compile(r'[“"《]([^“”"《》]{8,300})[”"》]')
_TAGS = re.compile(r"^(?:\W{0,4}[\[(【][^\[\]()【】]{0,40}[\])】])+")
_NUMBERING = re.compile(r"^[0-9]{1,4}[.)] ")
_REFERENCE = re.compile(
    r"(?P<authors>[^()]{4,600}) \((?:19|20)[0-9]{2}[^()]{0,16}\)\. (?P<title>.{8,300}?)(?:\. |\.?$)"
)
"""As a bibliography has it: "Authors (Year). Title. Venue."."""
_NO_TITLE = Piece("", False)


def title_in(runs: Sequence[Run]) -> Piece:
    """The title in the first line that has one; failing that, a marked name such as "**Kestrel**"."""
    if quoted := title_below_authors(runs):
        return Piece(_trimmed(quoted), True)
    lines = [[piece for whole in pieces_of(line) for piece in _cut_at_quotes(whole)] for line in _unwrapped(runs)]
    for pieces in lines:
        if (at := _title_position(pieces)) is not None:
            return _with_its_name(pieces[at], pieces[at - 1] if at else _NO_TITLE)
    return _name_in(lines)


def _name_in(lines: list[list[Piece]]) -> Piece:
    names = (piece for pieces in lines for piece in pieces if piece.is_marked and word_count(piece.text))
    name = max(names, key=lambda piece: bool(piece.link), default=_NO_TITLE)
    if name.link and _is_tag_after_words(name, lines[0]):
        name = lines[0][0]
    return name._replace(text=_trimmed(name.text))


def _is_tag_after_words(link: Piece, pieces: list[Piece]) -> bool:
    """Whether it is the "[Demo]" in "Sparse Drafts, 2024 [Demo]", where the title is short and has no markup."""
    is_tag = any(piece is link and after.text.startswith("]") for piece, after in pairwise(pieces))
    return is_tag and word_count(_without_tags(pieces[0].text)) > 0


def title_below_authors(runs: Sequence[Run]) -> str:
    """The quotation that opens the second line, if the first has only authors and perhaps a label."""
    lines = lines_of(runs)
    first, second = next(lines, []), next(lines, [])
    quoted = _QUOTED.match("".join(run.text for run in second).lstrip())
    if not quoted or any(run.link for run in (*first, *second[:1])):
        return ""
    return quoted[1] if split_authors("".join(run.text for run in first if not run.bold).strip(EDGES)).names else ""


def _unwrapped(runs: Sequence[Run]) -> list[list[Run]]:
    """The lines, with a quotation that runs over a line's end on one."""
    lines: list[list[Run]] = []
    is_open = False
    for line in lines_of(runs):
        is_odd = sum(run.text.count(mark) for run in line for mark in '“”"《》') % 2 == 1
        if is_open and is_odd:
            lines[-1] += [lines[-1][-1]._replace(text=" "), *line]
        else:
            lines.append(line)
        is_open = is_odd and not is_open
    return lines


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
    if (cited := _REFERENCE.match(piece.text)) and split_authors(cited["authors"].replace("... ", "")).names:
        return [Piece(cited["title"], True, piece.link)]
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
