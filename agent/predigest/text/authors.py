"""A list of authors, however it is written, as one name for each person."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.text import lang
from predigest.text.language import UNSPACED
from predigest.text.markdown.inline import plain


class Authors(NamedTuple):
    names: tuple[str, ...] = ()
    """In the source's order and spelling, the given name first."""
    is_cut: bool = False
    """The source leaves some out: "et al."."""


_MOST_CHARACTERS = 100_000
_MOST_WORDS = 7
_ACCENTS = dict(
    zip("`'^~=u.\"rHvck", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)
_LETTERS = {"ss": "ß", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł", "aa": "å", "AA": "Å", "ae": "æ", "i": "ı"}
_TEX_ACCENT = re.compile(r"\\(?P<accent>[`'^~=.\"]|[urHvck](?: |(?=\{)))\{?\\?(?P<letter>[A-Za-z])\}?")
_TEX_LETTER = re.compile(rf"\\({'|'.join(_LETTERS)})(?![A-Za-z])")
_RAISED = re.compile(r"<sup>[^<>]{0,40}</sup>|\$?\^\{[^{}]{0,40}\}\$?|\$\^[^$]{0,20}\$")
_BRACKETED = re.compile(r"[(（\[][^()（）\[\]]{0,300}[)）\]]")
_MARKS = re.compile(r"\S{1,64}@\S{1,200}(?<![,;])|[0-9¹²³⁰⁴-⁹*∗†‡§¶#^✉{}\ufe0f]")
_CUT = re.compile(rf"(?:{lang.pattern('authors.others')}|…|\.\.\.)", re.IGNORECASE)
_BETWEEN = re.compile(rf"[;；、&•|]|\s·\s|(?<=[\s,])(?:{lang.pattern('authors.between')})\s")
_INITIALS = re.compile(r"(?:[^\W\d_]\.[ -]{0,2}){0,3}[^\W\d_]\.?")
_UNSPACED_NAMES = re.compile(rf"[{UNSPACED}]{{2,4}}(?: [{UNSPACED}]{{2,4}})+")
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f .'’`´·‐‑-]){0,79}")


def split_authors(text: str) -> Authors:
    """The names in a field of authors. It gives none if any part of the field cannot be a name."""
    text = plain(_RAISED.sub("", _with_accents(text[:_MOST_CHARACTERS])).replace("\n", " "))
    cut = _CUT.search(text)
    text = text[: cut.start()] if cut else text
    text = " ".join(_MARKS.sub("", _BRACKETED.sub("", _BRACKETED.sub("", text))).split())
    pieces = [parts for stretch in _BETWEEN.split(text) if (parts := _between_commas(stretch))]
    # In "Edda Norcott, Pavo Ilves and Wen Tarrow" the one comma parts two people, since the last name has none.
    is_inverted = len(pieces) > 1 and all(len(_with_suffixes(parts)) == 2 for parts in pieces)
    names = tuple(_without_full_stop(name) for parts in pieces for name in _names_in(parts, is_inverted))
    return Authors(names, bool(cut)) if names and all(map(_is_name, names)) else Authors()


def listed_authors(members: Sequence[str]) -> Authors:
    """The names in a list whose members hold one or more each, and whose last may be "et al."."""
    is_cut = bool(members and _CUT.match(members[-1]))
    lists = list(map(split_authors, members[:-1] if is_cut else members))
    if not lists or not all(found.names for found in lists):
        return Authors()
    return Authors(tuple(name for found in lists for name in found.names), is_cut or lists[-1].is_cut)


def _between_commas(stretch: str) -> list[str]:
    return [piece.strip(" _") for piece in re.split("[,，]", stretch) if piece.strip(" _.:")]


def _with_accents(text: str) -> str:
    """The text with letters in place of TeX's accents, which BibTeX and arXiv's announcements have."""

    def letter(accent: re.Match[str]) -> str:
        return unicodedata.normalize("NFC", accent["letter"] + _ACCENTS[accent["accent"].strip()])

    text = _TEX_LETTER.sub(lambda found: _LETTERS[found[1]], _TEX_ACCENT.sub(letter, text))
    return re.sub(r"\\(?=[À-ɏ])", "", text)


def _names_in(pieces: list[str], is_inverted: bool) -> Iterator[str]:
    """The names in the pieces between commas, where two pieces may be one person's: "Norcott, E."."""
    pieces = _with_suffixes(pieces)
    if len(pieces) % 2 == 0 and (is_inverted or _alternate(pieces[::2], pieces[1::2])):
        yield from (f"{given} {family}" for family, given in zip(pieces[::2], pieces[1::2], strict=True))
        return
    for piece in pieces:
        yield from piece.split() if _UNSPACED_NAMES.fullmatch(piece) else [piece]


def _alternate(families: list[str], givens: list[str]) -> bool:
    """Whether family names and given names take turns. Four lone words may as well be four family names."""
    if all(map(_INITIALS.fullmatch, givens)):
        return True
    are_families = all(sum(not word.islower() for word in family.split()) == 1 for family in families)
    is_spaced = not re.search(f"[{UNSPACED}]", "".join(families))
    return are_families and is_spaced and (len(families) == 1 or any(" " in given for given in givens))


def _with_suffixes(pieces: list[str]) -> list[str]:
    """The pieces, with each "Jr." joined to the one before it."""
    joined: list[str] = []
    for piece in pieces:
        if joined and lang.cue("authors.suffix").fullmatch(piece.rstrip(".")):
            joined[-1] += f" {piece}"
        else:
            joined.append(piece)
    return joined


def _without_full_stop(name: str) -> str:
    """The stop that ends the list goes, and that of an initial or of "Jr." stays."""
    last = name.rstrip(".").rpartition(" ")[2]
    return name if _INITIALS.fullmatch(last) or lang.cue("authors.suffix").fullmatch(last) else name.rstrip(".")


def _is_name(name: str) -> bool:
    is_nobody = lang.cue("authors.nobody").fullmatch(name)
    return bool(_NAME.fullmatch(name)) and len(name.split()) <= _MOST_WORDS and not is_nobody
