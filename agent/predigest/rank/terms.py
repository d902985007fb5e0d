"""Whether an item mentions one of the terms that the settings include or exclude, in any usual spelling."""

import functools
import re
from collections.abc import Sequence

from predigest.models.notes import Candidate
from predigest.text import lang
from predigest.text.markdown.inline import narrow

_GAP = r"[\s_/‐-—-]"


def mentions(candidate: Candidate, terms: Sequence[str]) -> bool:
    """Whether a title or text holds one of the terms, in any case and not as part of a longer word."""
    if not (pattern := _pattern(tuple(terms))):
        return False
    texts = (t for i in candidate.items for t in (i.title, *i.other_titles, *(passage.text for passage in i.passages)))
    return any(pattern.search(narrow(text)) for text in texts)


@functools.lru_cache(maxsize=64)
def _pattern(terms: tuple[str, ...]) -> re.Pattern[str] | None:
    spellings = [
        _spelling(form) for term in terms for form in _inflections(narrow(term).strip().lower()) if term.strip()
    ]
    return re.compile("|".join(spellings), re.IGNORECASE) if spellings else None


def _inflections(term: str) -> set[str]:
    """The term in the singular and the plural."""
    if not term[-1:].isascii() or not term[-1:].isalpha():
        return {term}
    endings = lang.mapping("rank.plurals").items()
    plurals = {term.removesuffix(one) + many for one, many in endings if term.endswith(one)}
    singulars = {term.removesuffix(many) + one for one, many in endings if term.endswith(many)}
    return {term, *plurals, *(word for word in singulars if len(word) > 2 and not term.endswith("ss"))}


def _spelling(term: str) -> str:
    """A pattern for the term open, hyphenated or closed. A space splits a word only into long parts."""

    def joint(word: str, at: int) -> str:
        shorter = min(at, len(word) - at)
        return f"{_GAP}?" if shorter >= 3 or word[at - 1].isdigit() != word[at].isdigit() else "-?"

    words = [word for word in re.split(f"{_GAP}+", term) if word] or [term]
    spelled = ("".join((joint(w, at) if at else "") + re.escape(w[at]) for at in range(len(w))) for w in words)
    before, after = ("(?<![a-z0-9])" * term[0].isascii(), "(?![a-z0-9])" * term[-1].isascii())
    return before + f"{_GAP}*".join(spelled) + after
