"""Whether two titles that share an id or an address are one paper's."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from predigest.text.language import is_spaced, language_of
from predigest.text.names import is_coined, is_title_case, name_key, names_it, same_title, short_name
from predigest.text.terms import terms
from predigest.workspace.document.runs import TITLE_WORDS, word_count

Likeness = Literal["same", "akin", "unknown", "doubtful", "different"]
"""Akin: reworded, as in a later version. Unknown: a name, a label or a translation proves nothing against a title.
Doubtful: two names or two summaries, which one paper may well have."""

_MOST = 0.5
_NEARLY_ALL = 0.75
_SHARED_AUTHORS = 0.7


class Told(NamedTuple):
    """What one place says of a paper."""

    title: str
    text: str = ""
    """Where another of its names may stand: the rest of an entry, or an abstract."""
    authors: str = ""

    @property
    def name(self) -> str | None:
        return short_name(self.title) or (None if self.is_whole else short_name(f"{self.title}: "))

    @property
    def is_whole(self) -> bool:
        """Whether it is as long as a title. Three words are one only if no keeper would describe a paper so."""
        count = word_count(self.title)
        return count > TITLE_WORDS or (count == TITLE_WORDS and (":" in self.title or is_title_case(self.title)))


class Titles:
    """Compares titles by their words. Those that the document's own titles are full of count for little."""

    def __init__(self, titles: Iterable[str]) -> None:
        distinct = {frozenset(terms(title)) for title in titles}
        self._counts = Counter(term for title in distinct for term in title)
        self._total = len(distinct)

    def likeness(self, one: Told, other: Told) -> Likeness:
        if same_title(one.title, other.title):
            return "same"
        if _is_named_in(one, other) or _is_named_in(other, one) or _have_same_authors(one, other):
            return "akin"
        has_two_names = bool(one.name and other.name)
        shared = max(self.share(one.title, other.title), self.share(other.title, one.title))
        if shared >= (_NEARLY_ALL if has_two_names else _MOST):
            return "akin"
        return _of_unlike(one, other, has_a_shared_word=shared > 0)

    def share(self, title: str, text: str) -> float:
        """How much of the title's words the text has, from 0 to 1."""
        weights = {term: math.log(2 + self._total / (1 + self._counts[term])) for term in terms(title)}
        held = set(terms(text))
        return sum(weight for term, weight in weights.items() if term in held) / (sum(weights.values()) or 1)


def _of_unlike(one: Told, other: Told, *, has_a_shared_word: bool) -> Likeness:
    """What it proves that two titles are not alike."""
    if not (one.is_whole and other.is_whole and language_of(one.title) == language_of(other.title)):
        return "doubtful" if all(told.name and _is_invented(told.name) for told in (one, other)) else "unknown"
    if is_spaced(one.title):
        return "different"
    # In a script without blanks, a title is mostly the keeper's own translation or summary.
    return "unknown" if has_a_shared_word else "doubtful"


def _is_named_in(named: Told, other: Told) -> bool:
    """Whether the other holds its name, or the whole of a title that is cut short."""
    if not named.is_whole and name_key(other.title).startswith(name_key(named.title)):
        return True
    return names_it(f"{other.title} {other.text}", named.name)


def _is_invented(name: str) -> bool:
    return " " not in name or any(map(is_coined, name.split()))


def _have_same_authors(one: Told, other: Told) -> bool:
    ours, theirs = _people(one), _people(other)
    return len(ours & theirs) > max(2, _SHARED_AUTHORS * len(ours | theirs))


def have_other_authors(one: Told, other: Told) -> bool:
    """Whether both give their authors, and few are the same."""
    ours, theirs = _people(one), _people(other)
    return 2 * len(ours & theirs) < min(len(ours), len(theirs))


def _people(told: Told) -> set[str]:
    """The words of its authors' names, without a label before them."""
    return set(terms(told.authors.rpartition(":")[2]))
