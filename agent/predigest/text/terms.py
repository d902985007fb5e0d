"""The words of a text, in a form that can be compared across notes and documents."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator

from Stemmer import Stemmer

from predigest.text import lang
from predigest.text.language import UNSPACED, UNSPACED_LETTER, WRITINGS
from predigest.text.matching import one_of

STOP_WORDS = frozenset(lang.words("language.common"))

_WORD = re.compile(rf"[^\W_{UNSPACED}]+|[{UNSPACED}]+")
_PARTICLE = re.compile(one_of(filter(UNSPACED_LETTER.match, STOP_WORDS)))
_STEMMERS = [(writing.word, Stemmer(writing.stemmer, maxCacheSize=0)) for writing in WRITINGS if writing.stemmer]
_LONGEST_WORD = 39


def words(text: str) -> Iterator[tuple[str, str]]:
    """Each term with its spelling."""
    for word in _WORD.findall(unicodedata.normalize("NFKC", text)):
        yield from ((term, word if term.isascii() else term) for term in _terms_of(word))


def terms(text: str) -> list[str]:
    """Stemmed words, and each pair of neighbouring characters where words do not stand apart."""
    return [term for word in _WORD.findall(unicodedata.normalize("NFKC", text)) for term in _terms_of(word)]


@functools.lru_cache(maxsize=50_000)
def _terms_of(word: str) -> tuple[str, ...]:
    if UNSPACED_LETTER.match(word):
        return tuple(a + b for run in _PARTICLE.split(word) for a, b in itertools.pairwise(run))
    lower = word.lower()
    if not 1 < len(word) <= _LONGEST_WORD or word[0].isdigit() or lower in STOP_WORDS:
        return ()
    is_plural_acronym = word[-1] == "s" and word[:-1].isupper()
    return (lower[:-1] if is_plural_acronym else _stem(lower),)


def _stem(word: str) -> str:
    """By the first language whose letters spell the word, so that it has one stem in every text."""
    stemmer = next((stemmer for spelling, stemmer in _STEMMERS if spelling.fullmatch(word)), _STEMMERS[0][1])
    return str(stemmer.stemWord(word))


COMMONPLACE = frozenset(terms(" ".join(lang.words("terms.commonplace"))))
"""Terms that the research writing of any field is full of, and that therefore say nothing of a topic."""


def topic_of(text: str) -> frozenset[str]:
    """The terms of a text that are not commonplace."""
    return frozenset(terms(text)) - COMMONPLACE
