"""Whether a paper is by someone whom the settings follow, however the name is written."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from predigest.models.notes import Candidate
from predigest.text import lang
from predigest.text.markdown.inline import plain

Name = list[str]
"""A name's words, the family name last."""

_AFFILIATION = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


def followed_author(candidate: Candidate, followed: Sequence[str]) -> str | None:
    """The first of the followed people who is among its authors. Being cited in its text does not count."""
    if not followed:
        return None
    authors = [name for item in candidate.items for field in item.authors for name in _names_in(field)]
    found = (person for person in followed for name in _names_in(person) if any(_is_same(name, a) for a in authors))
    return next(found, None)


def _names_in(field: str) -> Iterator[Name]:
    """The names in a field of authors, without accents."""
    text = "".join(c for c in unicodedata.normalize("NFKD", plain(field)) if not unicodedata.combining(c))
    for stretch in re.split(rf"[;、&·]| {lang.pattern('rank.between_authors')}", _AFFILIATION.sub("", text)):
        pieces = list(filter(None, map(_WORD.findall, stretch.split(","))))
        while pieces:
            name = pieces.pop(0)
            yield pieces.pop(0) + name if _is_family_name(name, pieces) else name


def _is_family_name(words: Name, following: list[Name]) -> bool:
    """Whether the given names follow the comma: "Varga, Ines" is one name, and "I. Varga, T. Okonkwo" is two."""
    if not following or not words[0].isascii():
        return False
    return len(words) == 1 or (len(following) == 1 and (len(following[0]) == 1 or words[0].islower()))


def _is_same(followed: Name, author: Name) -> bool:
    """The same family name, and a first name that is the same or its initial; in either order."""
    one = [word.casefold().replace("-", "") for word in followed]
    other = [word.casefold().replace("-", "") for word in author]
    if len(one) == 1 or len(other) == 1:
        return "".join(one) == "".join(other) or one == other[-1:]
    is_initials = author[-1].isupper() and len(author[-1]) <= 2
    orders = [other, [*other[1:], other[0]]] if len(other) == 2 or is_initials else [other]
    return any(name[-1] == one[-1] and _may_be_one(one[0], name[0][:1] if is_initials else name[0]) for name in orders)


def _may_be_one(first: str, other: str) -> bool:
    return first == other or (min(len(first), len(other)) == 1 and first[0] == other[0])
