"""How a number is spelled: in digits, in words or in characters, with the scales that multiply it.

The parser is our own because a verifier must first know what is not a number. quantulum3 reads "8×H100" as henries and
"2.5$\\times$" as dollars, cn2an finds a 1 in every word with that character, text2num has no Chinese, Recognizers-Text
was last released in 2019, and pint converts units but does not find them.
"""

import re
from decimal import Decimal
from typing import NamedTuple

from predigest.text.lang import mapping, pattern, words
from predigest.text.language import UNSPACED
from predigest.text.matching import one_of, spellings
from predigest.text.quantities.folding import GAP

SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")

_WORDS = {word: int(value) for word, value in spellings("numerals.words")}
_SCALE_WORDS: dict[str, int] = mapping("numerals.scale_words")
_ABBREVIATIONS: dict[str, int] = mapping("numerals.abbreviations")
_CHARACTERS = {character: int(value) for character, value in spellings("numerals.characters")}
_SCALE_CHARACTERS: dict[str, int] = mapping("numerals.scale_characters")
_VALUES = _WORDS | _CHARACTERS
_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9, "t": 10**12}
_SCALES |= _SCALE_WORDS | _ABBREVIATIONS | _SCALE_CHARACTERS
_POINTS = words("numerals.point")

# In digits: "1,200.5", "3e-4", "4 × 10⁻³", "1.5B".
_GROUPED = r"[0-9]{1,3}(?:(?:,|\{,\})[0-9]{3}){1,8}(?![0-9])"
_DECIMAL = rf"(?:(?:{_GROUPED}|[0-9]{{1,30}}+)(?:\.[0-9]{{1,30}}+)?|(?<![\w.])\.[0-9]{{1,30}}+)"
_RAISED = rf"(?:\^{GAP}(?:[-+–]?[0-9]{{1,2}}|\(-?[0-9]{{1,2}}\))|⁻?[⁰¹²³⁴-⁹]{{1,2}})"
_EXPONENT = rf"(?:[eE][-+]?[0-9]{{1,2}}(?![A-Za-z])|{GAP}[×x*·]{GAP}10(?:{_RAISED}|-[0-9]{{1,2}}))(?![0-9])"
_SCALE_LETTER = rf"(?:[kKMBGTb]|[ ][kMB]|[ ]?{one_of(_ABBREVIATIONS)})(?![A-Za-zΩ])"

# In words: "twenty-one", "three point five", "a hundred and six".
_ONES = one_of(word for word, value in _WORDS.items() if value < 10)
_TENS = one_of(word for word, value in _WORDS.items() if value >= 20)
_WORD_ENDS = rf"(?:(?![A-Za-z])|(?={one_of(words('numerals.endings'))}))"
_SMALL = rf"(?i:{_TENS}[- ]{_ONES}\b|{one_of(_WORDS)}){_WORD_ENDS}"
_SCALE_WORD = rf"(?i:{one_of(_SCALE_WORDS)})(?![A-Za-z])"
_SCALED = rf"(?:{GAP}-?{_SCALE_WORD}(?:(?:[ ]{one_of(words('numerals.and'))})?[ ]{_SMALL})?){{1,6}}"
_ARTICLE = rf"(?i:{one_of(words('numerals.article'))})[ ]"
_DECIMALS = rf"[ ]{one_of(_POINTS)}(?:[ ]{_SMALL}){{1,6}}"
_IN_WORDS = rf"(?<![A-Za-z])(?:{_SMALL}(?:{_DECIMALS})?|(?:{_ARTICLE})?{_SCALE_WORD})(?:{_SCALED})?"

# In characters, where digits and scales take turns. A group before a scale may be in Arabic digits.
_DIGIT = f"[{''.join(_CHARACTERS)}]"
_SCALE = pattern("numerals.scale")
_GROUP = rf"{_DECIMAL}[ ]?(?={_SCALE})"
_LARGE = "".join(character for character, scale in _SCALE_CHARACTERS.items() if scale >= 100)
_ZERO = "".join(character for character, value in _CHARACTERS.items() if not value)
_LAST_GROUP = rf"(?<=[{_LARGE}{_ZERO}])(?:[ ]?{_GROUP}|[0-9]{{1,4}}(?![0-9.%]))"
_IN_CHARACTERS = (
    rf"(?:{_GROUP}|{_DIGIT}|{pattern('numerals.opening')})(?:{_SCALE}|{_DIGIT}|{_LAST_GROUP}){{0,24}}"
    rf"(?:{one_of(_POINTS)}{_DIGIT}{{1,8}}{_SCALE}?)?"
)

NUMERAL = rf"(?:{_IN_CHARACTERS}|{_IN_WORDS}|10{_RAISED}|{_DECIMAL}(?:{_EXPONENT}|{_SCALED}|{_SCALE_LETTER})?)"
"""A pattern for one unsigned number, in folded text."""

_PUNCTUATION = str.maketrans("–", "-", "{,}()")
_PLAIN = re.compile(r"[0-9]+\.?([0-9]*)")
_POWER = re.compile(r"(?:(.+?)(?:e|\s*[×x*·]\s*10\^?)|10\^|10(?=[⁻⁰¹²³⁴-⁹]))\s*([-+⁻]?[0-9⁰¹²³⁴-⁹]+)")
_PIECE = re.compile(rf"[0-9]*\.?[0-9]+|[{UNSPACED}]|[^\W\d{UNSPACED}]+")


class Numeral(NamedTuple):
    value: float
    step: float
    """The place of its last digit: 0.1 for 41.7, and 1e5 for 7.6M."""
    scale: float = 1
    """What its last word or letter multiplies it by."""


def read_numeral(spelling: str) -> Numeral:
    """The value of a match of `NUMERAL`."""
    if plain := _PLAIN.fullmatch(spelling):
        return Numeral(float(spelling), 10.0 ** -len(plain[1]))
    spelling = spelling.lower().translate(_PUNCTUATION)
    if power := _POWER.fullmatch(spelling):
        number = Decimal(power[1] or 1).scaleb(int(power[2].translate(SUPERSCRIPTS)))
        return Numeral(float(number), _last_place(number))
    pieces = list(filter(_has_value, _PIECE.findall(spelling)))
    total, scale = _add_up(_with_decimals(pieces))
    last_digits = next((Decimal(piece) for piece in reversed(pieces) if piece[-1].isdigit()), None)
    step = _last_place(total.normalize()) if last_digits is None else _last_place(last_digits) * scale
    return Numeral(float(total), step, scale)


def _has_value(piece: str) -> bool:
    """Not so the "a" and the "and" of "a hundred and six"."""
    return piece[-1].isdigit() or piece in _VALUES or piece in _SCALES or piece in _POINTS


def _last_place(number: Decimal) -> float:
    return 10.0 ** int(number.as_tuple().exponent)


def _with_decimals(pieces: list[str]) -> list[str]:
    """The pieces, with the digits that are spelled out after the decimal point as one."""
    for place, piece in enumerate(pieces):
        if piece in _POINTS:
            digits = "".join(str(_VALUES[digit]) for digit in pieces[place:] if digit in _VALUES)
            return [*pieces[:place], f".{digits}", *(scale for scale in pieces[place:] if scale in _SCALES)]
    return pieces


def _add_up(pieces: list[str]) -> tuple[Decimal, int]:
    """The total and its last scale. A scale multiplies everything smaller that stands before it."""
    parts: list[Decimal] = []
    scale = 1
    for piece in pieces:
        if piece in _SCALES:
            smaller: list[Decimal] = []
            while parts and (not smaller or parts[-1] < _SCALES[piece]):
                smaller.append(parts.pop())
            parts.append(sum(smaller or [Decimal(1)], Decimal(0)) * _SCALES[piece])
            scale *= _SCALES[piece]
        else:
            parts.append(Decimal(_VALUES.get(piece, piece)))
            scale = 1
    if len(pieces) > 2 and pieces[-2] in _SCALE_CHARACTERS and pieces[-1] in _CHARACTERS:
        # A last character right after a scale is in the next place down: "one, ten thousand, three" is 13,000.
        parts[-1] *= _SCALES[pieces[-2]] // 10
    return sum(parts, Decimal(0)), scale
