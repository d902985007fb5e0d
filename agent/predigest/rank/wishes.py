"""What the user says outright of a topic: terms to include or exclude, and authors to follow."""

import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence

from predigest.models.notes import Candidate
from predigest.text.markdown.inline import narrow, plain

_GAP = r"[\s_/‐-—-]"
_ENDINGS = (("y", "ies"), ("is", "es"), ("s", "ses"), ("x", "xes"), ("ch", "ches"), ("sh", "shes"), ("", "s"))
"""Of a singular and its plural."""
_BETWEEN_NAMES = re.compile(r"[;、&\n·]| and | et al\b")
_NAME_PART = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


def mentions(candidate: Candidate, terms: Sequence[str]) -> bool:
    """Whether a title or text holds one of the terms, in any case and not as part of a longer word."""
    if not (pattern := _pattern(tuple(terms))):
        return False
    texts = (t for i in candidate.items for t in (i.title, *i.other_titles, *(passage.text for passage in i.passages)))
    return any(pattern.search(narrow(text)) for text in texts)


@functools.lru_cache(maxsize=64)
def _pattern(terms: tuple[str, ...]) -> re.Pattern[str] | None:
    spellings = [_spelling(form) for term in terms for form in _numbers(narrow(term).strip().lower()) if term.strip()]
    return re.compile("|".join(spellings), re.IGNORECASE) if spellings else None


def _numbers(term: str) -> set[str]:
    """The term in the singular and the plural."""
    if not term[-1:].isascii() or not term[-1:].isalpha():
        return {term}
    plurals = {term.removesuffix(one) + many for one, many in _ENDINGS if term.endswith(one)}
    singulars = {term.removesuffix(many) + one for one, many in _ENDINGS if term.endswith(many)}
    return {term, *plurals, *(word for word in singulars if len(word) > 2 and not term.endswith("ss"))}


def _spelling(term: str) -> str:
    """Open, hyphenated or closed. A word may be split anywhere by a hyphen, and by a space only into long parts."""

    def joint(word: str, at: int) -> str:
        shorter = min(at, len(word) - at)
        return f"{_GAP}?" if shorter >= 3 or word[at - 1].isdigit() != word[at].isdigit() else "-?"

    words = [word for word in re.split(f"{_GAP}+", term) if word] or [term]
    spelled = ("".join((joint(w, at) if at else "") + re.escape(w[at]) for at in range(len(w))) for w in words)
    before, after = ("(?<![a-z0-9])" * term[0].isascii(), "(?![a-z0-9])" * term[-1].isascii())
    return before + f"{_GAP}*".join(spelled) + after


def followed_author(candidate: Candidate, followed: Sequence[str]) -> str | None:
    """The first of the followed people who is among its authors. Being cited in its text does not count."""
    if not followed:
        return None
    authors = [name for item in candidate.items for field in item.authors for name in _names(field)]
    return next((p for p in followed for name in _names(p) if any(_is_same(name, a) for a in authors)), None)


def _names(field: str) -> Iterator[list[str]]:
    """Each as its words, the family name last. "Varga, Ines" is one name, and "I. Varga, T. Okonkwo" is two."""
    text = "".join(c for c in unicodedata.normalize("NFKD", plain(field)) if not unicodedata.combining(c))
    for stretch in _BETWEEN_NAMES.split(re.sub(r"\([^()]*\)", "", text)):
        pieces = [words for piece in stretch.split(",") if (words := _NAME_PART.findall(piece))]
        while pieces:
            name = pieces.pop(0)
            is_family = len(name) == 1 or (len(pieces) == 1 and (len(pieces[0]) == 1 or name[0].islower()))
            if is_family and pieces and name[0].isascii():
                name = pieces.pop(0) + name
            yield name


def _is_same(followed: list[str], author: list[str]) -> bool:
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
