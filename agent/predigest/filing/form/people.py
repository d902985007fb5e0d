"""How a list writes authors. The style is the one that gives a neighbour's line again from its names."""

import functools
import re
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from predigest.text import lang
from predigest.text.authors import Authors, split_authors
from predigest.text.language import UNSPACED_LETTER
from predigest.text.markdown.inline import plain

_WORD = r"[^\W\d_a-z][\w.'’-]{0,24}+"
_PARTICLE = "(?:v[ao]n|d[aeiou][nrs]?|l[ae]|te[nr]|[ae]l|bin)"
_PERSON = rf"{_WORD}, (?:[A-Z]\.[ -]?){{1,3}}(?<! )|{_WORD}(?: (?:{_WORD}|\({_WORD}\)|{_PARTICLE}(?= [A-Z]))){{1,3}}"
_NEXT = rf"[*†0-9\\]{{0,3}} ?(?:[,;，、·] ?(?:\.\.\. )?(?:and |& )?|and |& )(?:{_PERSON})"
# "Moreau, Paul, and Luz Diaz": only the first is turned round.
_TURNED = re.compile(r"([A-Z][a-z'’-]+), ([A-Z][a-z'’-]+(?: [A-Z]\.)?)(?=,? (?:and )?[A-Z][\w.'’-]* [A-Z]|\. [0-9])")
_PEOPLE = rf"(?:{_TURNED.pattern}|{_PERSON})(?:{_NEXT}){{0,200}}+"
# A full stop ends the list, unless it is an initial's. "HILL S." is the end too.
_END = re.compile(r"(?:(?<=[a-z])(?<!\bal)(?<!\bJr)|(?<=[A-Z]{2} [A-Z]))\.(?: |$)")


@functools.cache
def _others() -> str:
    """What stands for the authors who are not named. Astronomers write a plus."""
    return rf"(?:[,，]? ?(?i:{lang.pattern('authors.others')})\.?|\+(?= ?\(?[0-9]))"


class FoundAuthors(NamedTuple):
    start: int
    end: int
    authors: Authors


def authors_in(text: str) -> FoundAuthors | None:
    """The first stretch that looks like a list of authors."""
    if not (match := re.search(rf"(?<!\w)(?:(?:{_PEOPLE}|{_WORD}){_others()}|{_PEOPLE})", text)):
        return None
    words = _END.split(match[0])[0].rstrip(" ,")
    turned = _TURNED.match(text, match.start())
    in_order = f"{turned[2]} {turned[1]}{words[len(turned[0]) :]}" if turned else words
    authors = split_authors(plain(in_order.removesuffix("+")))
    authors = authors._replace(is_cut=authors.is_cut or words.endswith("+"))
    return FoundAuthors(match.start(), match.start() + len(words), authors) if authors.names else None


def _initials(given: list[str], stop: str, gap: str) -> str:
    return gap.join("-".join(piece[0] + stop for piece in word.split("-") if piece) for word in given)


# A line of initials is also its own whole names, so the shorter spellings are tried first.
_SPELLINGS: dict[str, Callable[[list[str], str], str]] = {
    "Brill": lambda given, family: family,
    "A. Brill": lambda given, family: f"{_initials(given, '.', ' ')} {family}",
    "A Brill": lambda given, family: f"{_initials(given, '', '')} {family}",
    "Brill, A.": lambda given, family: f"{family}, {_initials(given, '.', ' ')}",
    "Brill A": lambda given, family: f"{family} {_initials(given, '', '')}",
    "BRILL A": lambda given, family: f"{family.upper()} {_initials(given, '', ' ')}",
    "Ada Brill": lambda given, family: f"{' '.join(given)} {family}",
    "Brill, Ada": lambda given, family: f"{family}, {' '.join(given)}",
}
_FAMILY_FIRST = re.compile(r"(\w{2}[\w'’-]*) [A-Z]{1,2}(?: [A-Z])?")
_BETWEEN = (", ", "; ", " and ", "，", "、", ",", " · ")
_BEFORE_LAST = ("", ", and ", " and ", " & ", ", & ")


class AuthorStyle(NamedTuple):
    spelling: str = "Ada Brill"
    between: str = ", "
    before_last: str = ""
    is_first_turned: bool = False
    most: int | None = None
    """How many are named before the list is cut."""
    others: str = " et al."

    def written(self, authors: Authors) -> str:
        names = [_spelled(name, self.spelling) for name in authors.names[: self.most]]
        if self.is_first_turned:
            names[0] = _spelled(authors.names[0], "Brill, Ada")
        if authors.is_cut or len(names) < len(authors.names):
            return self.between.join(names) + self.others
        *first, last = names
        return self.between.join(first) + (self.before_last or self.between) + last if first else last


def _spelled(name: str, spelling: str) -> str:
    words = name.split()
    # A particle such as "van" belongs to the family name.
    at = next((n for n, word in enumerate(words) if n and word.islower()), len(words) - 1)
    if not at or UNSPACED_LETTER.search(name) or _FAMILY_FIRST.fullmatch(name):
        return name
    return _SPELLINGS[spelling](words[:at], " ".join(words[at:]))


def style_of(text: str, authors: Authors) -> AuthorStyle:
    cut = re.search(rf"(?:{_others()}|\+)$", text)
    rest = AuthorStyle(most=len(authors.names), others=cut[0]) if cut else AuthorStyle()
    spellings = list(_SPELLINGS)
    if family := _FAMILY_FIRST.fullmatch(authors.names[0]):
        spellings = ["BRILL A" if family[1].isupper() else "Brill A"]
    elif len(authors.names[0].split()) == 1:
        spellings = ["Ada Brill" if UNSPACED_LETTER.search(authors.names[0]) else "Brill"]
    styles = (
        rest._replace(between=between, before_last=before_last, spelling=spelling, is_first_turned=is_turned)
        for between, before_last, spelling, is_turned in product(_BETWEEN, _BEFORE_LAST, spellings, (False, True))
        if between in text or between == _BETWEEN[0]
    )
    return next((style for style in styles if style.written(authors).rstrip(".") == text.rstrip(".")), rest)
