"""The gist of a text, in terms that a paraphrase or a translation keeps."""

import functools
import re

from predigest.text import lang
from predigest.text.language import UNSPACED_LETTER
from predigest.text.matching import one_of, spellings
from predigest.text.terms import terms


def _as_terms(word: str) -> list[str]:
    return [word] if UNSPACED_LETTER.match(word) else terms(word)


_MEASURE_OF = {term: terms(name)[0] for word, name in spellings("glossary.measures") for term in _as_terms(word)}
_IDLE = {term for word in lang.words("glossary.idle") for term in _as_terms(word)}
MEASURES = frozenset(_MEASURE_OF.values())
"""The terms that stand for the glossary's measures."""

_UNSPACED_WORD = one_of(filter(UNSPACED_LETTER.match, (*_MEASURE_OF, *_IDLE)))
_GLOSSED = rf"(?![ -~]|{lang.pattern('glossary.compounds')}){_UNSPACED_WORD}"
_NUMBERED = r"(?:[A-Za-z]++[-@]?|[A-Z][a-z]++[ ](?=[0-9](?![0-9,])))[0-9][A-Za-z0-9]*+(?:[.-][0-9]\w*+)*+"
_VARIANT = rf"(?a:(?<![A-Za-z0-9])(?:{_NUMBERED}|[A-Za-z]++-[A-Z]{{1,2}}\b))"
_PIECE = re.compile(rf"({_GLOSSED}|{_VARIANT})|{lang.pattern('glossary.ignored')}")
_FAMILY = re.compile("[A-Za-z]{4,}+(?!-[A-Z])")


@functools.lru_cache(maxsize=4096)
def gist(text: str) -> tuple[str, ...]:
    """The terms of a text that carry meaning, in order. All words for one measure give the same term."""
    found: list[str] = []
    for place, piece in enumerate(_PIECE.split(text)):
        if place % 2 == 0:
            found += terms(piece)
        elif piece:
            found += _terms_of_variant(piece) if piece.isascii() else [piece]
    return tuple(_MEASURE_OF.get(term, term) for term in found if term not in _IDLE)


def _terms_of_variant(name: str) -> list[str]:
    """Its family and its whole name, so that "Heron-2b" is like "Heron-2c" and yet not the same."""
    whole = name.removesuffix("s").replace("-", "").replace(" ", "").lower()
    return [*terms(" ".join(_FAMILY.findall(name))), whole]
