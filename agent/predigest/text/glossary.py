"""The gist of a text, in terms that a paraphrase or a translation keeps."""

import functools
import re
from collections.abc import Iterable

from predigest.text import cues, vocabulary
from predigest.text.labels import MONTHS
from predigest.text.language import HAN
from predigest.text.terms import terms

_OF_THE_WORLD = """
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday Africa America Asia Europe Western Eastern
    Australia Brazil Britain Canada China Egypt France Germany India Indonesia Israel Italy Japan Kingdom Korea Mexico
    Netherlands Russia Singapore Spain States Sweden Taiwan Turkey United Vietnam
    Arabic Bengali Cantonese Czech Dutch French German Greek Hebrew Hindi Korean Latin Mandarin Swahili Thai Urdu
"""
_PEOPLE_OR_LAND = "[A-Z][a-z]+(?:ese|ish|ian|ican|ean|land|stan)"
ORDINARY_NAME = re.compile("|".join([*_OF_THE_WORLD.split(), *MONTHS, _PEOPLE_OR_LAND]))
"""Languages, countries, months and days: capitalised in English, and mere words in Chinese."""


def _table(*blocks: str) -> dict[str, str]:
    """From each English term and each Chinese word to its notion."""
    lines = [line.split() for block in blocks for line in block.strip().splitlines()]
    return {(terms(word)[0] if word.isascii() else word): terms(line[0])[0] for line in lines for word in line}


_NOTION = _table(
    vocabulary.MORE_IS_BETTER, vocabulary.LESS_IS_BETTER, vocabulary.STATUSES, vocabulary.DOMAINS, vocabulary.THINGS
)
_SKIPPED = {term for word in vocabulary.IDLE.split() for term in (terms(word) if word.isascii() else [word])}
_HAN_WORD = "|".join(sorted((word for word in (*_NOTION, *_SKIPPED) if not word.isascii()), key=len, reverse=True))
_NUMBERED = r"(?:[A-Za-z]++[-@]?|[A-Z][a-z]++[ ](?=[0-9](?![0-9,])))[0-9][A-Za-z0-9]*+(?:[.-][0-9]\w*+)*+"
_VARIANT = rf"(?a:(?<![A-Za-z0-9])(?:{_NUMBERED}|[A-Za-z]++-[A-Z]{{1,2}}\b))"
_FAMILY = re.compile("[A-Za-z]{4,}+(?!-[A-Z])")
_IN_A_COMPOUND = rf"[快慢贵](?![了于出约近得一二两三四五])[{HAN}]"
_PIECE = re.compile(
    rf"((?![ -~]|{_IN_A_COMPOUND})(?:{_HAN_WORD})|{_VARIANT})|\btimes\b|\bof[ ]the[ ]time\b|\bfine-(?=tun)"
)

NOTIONS = frozenset(_NOTION.values())
STATUSES = frozenset(_table(vocabulary.STATUSES).values())
DOMAINS = frozenset(_table(vocabulary.DOMAINS).values())
"""Kinds of material, of which a result on one says nothing of another."""
MERIT = dict.fromkeys(_table(vocabulary.MORE_IS_BETTER).values(), 1) | dict.fromkeys(
    _table(vocabulary.LESS_IS_BETTER).values(), -1
)
"""For each measure, the sign of a change for the better."""
MEASURES = frozenset(MERIT)


@functools.lru_cache(maxsize=4096)
def gist(text: str) -> tuple[str, ...]:
    """The telling terms of a text, in order. A glossed word gives its notion, and "Foo-2b" is not "Foo-2c"."""
    found: list[str] = []
    for place, piece in enumerate(_PIECE.split(text)):
        if place % 2 == 0:
            found += terms(piece)
        elif piece and piece.isascii():
            found += [*terms(" ".join(_FAMILY.findall(piece))), re.sub("[- ]|s$", "", piece).lower()]
        elif piece:
            found.append(piece)
    return tuple(_NOTION.get(term, term) for term in found if term not in _SKIPPED)


@functools.lru_cache(maxsize=4096)
def telling(text: str) -> frozenset[str]:
    """Its terms, without the words that only compare, though "faster" and "cheaper" name a measure too."""
    text = cues.DIRECTION.sub(lambda cue: f" {' '.join(MEASURES.intersection(gist(cue[0])))} ", text)
    return frozenset(gist(cues.MARKER.sub(" ", text)))


def weight(terms: Iterable[str]) -> float:
    """About how many words they make. Pairs of Chinese characters overlap, and half of them span two words."""
    return sum(1 if term.isascii() else 0.5 for term in terms)
