"""How a list writes authors. The style is the one that gives a neighbour's line again from its names."""

import functools
import re
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from predigest.text import lang
from predigest.text.authors import Authors
from predigest.text.language import UNSPACED_LETTER

_WORD = r"[^\W\d_a-z][\w.'’-]{0,24}+"
_PARTICLE = "(?:v[ao]n|d[aeiou][nrs]?|l[ae]|te[nr]|[ae]l|bin)"
_PERSON = rf"{_WORD}, (?:[A-Z]\.[ -]?){{1,3}}(?<! )|{_WORD}(?: (?:{_WORD}|\({_WORD}\)|{_PARTICLE}(?= [A-Z]))){{1,3}}"
_PEOPLE = rf"(?:{_PERSON})(?:[*†0-9\\]{{0,3}} ?(?:[,;，、·] ?(?:\.\.\. )?(?:and |& )?|and |& )(?:{_PERSON})){{0,200}}+"


@functools.cache
def people() -> re.Pattern[str]:
    """Finds what looks like a list of authors."""
    return re.compile(rf"(?<!\w)(?:(?:{_PEOPLE}|{_WORD})[,，]? ?(?i:{lang.pattern('authors.others')})\.?|{_PEOPLE})")


def _initials(given: list[str], stop: str, gap: str) -> str:
    return gap.join("-".join(piece[0] + stop for piece in word.split("-") if piece) for word in given)


# A line of initials is also its own whole names, so the shorter spellings are tried first.
_SPELLINGS: tuple[Callable[[list[str], str], str], ...] = (
    lambda given, family: family,
    lambda given, family: f"{_initials(given, '.', ' ')} {family}",
    lambda given, family: f"{_initials(given, '', '')} {family}",
    lambda given, family: f"{family}, {_initials(given, '.', ' ')}",
    lambda given, family: f"{family} {_initials(given, '', ' ')}",
    lambda given, family: f"{family} {_initials(given, '', '')}",
    lambda given, family: f"{' '.join(given)} {family}",
    lambda given, family: f"{family}, {' '.join(given)}",
)
_WHOLE = 6
_BETWEEN = (", ", "; ", " and ", "，", "、", ",", " · ")
_BEFORE_LAST = ("", ", and ", " and ", " & ", ", & ")


class AuthorStyle(NamedTuple):
    spelling: int = _WHOLE
    between: str = ", "
    before_last: str = ""
    most: int | None = None
    """How many are named before the list is cut."""
    others: str = ""
    """What stands for the rest: " et al."."""

    def written(self, authors: Authors) -> str:
        names = [self._name(name) for name in authors.names[: self.most]]
        if authors.is_cut or len(names) < len(authors.names):
            return self.between.join(names) + (self.others or " et al.")
        *first, last = names
        return self.between.join(first) + (self.before_last or self.between) + last if first else last

    def _name(self, name: str) -> str:
        words = name.split()
        # A particle such as "van" belongs to the family name.
        at = next((n for n, word in enumerate(words) if n and word.islower()), len(words) - 1)
        if not at or UNSPACED_LETTER.search(name):
            return name
        return _SPELLINGS[self.spelling](words[:at], " ".join(words[at:]))


def style_of(text: str, authors: Authors) -> AuthorStyle:
    cut = re.search(rf"[,，]? ?{lang.pattern('authors.others')}\.?$", text, re.IGNORECASE)
    rest = AuthorStyle(most=len(authors.names), others=cut[0]) if cut else AuthorStyle()
    styles = (
        rest._replace(spelling=spelling, between=between, before_last=before_last)
        for between, before_last, spelling in product(_BETWEEN, _BEFORE_LAST, range(len(_SPELLINGS)))
        if between in text or between == _BETWEEN[0]
    )
    return next((style for style in styles if style.written(authors).rstrip(".") == text.rstrip(".")), rest)
