"""How a number is spelled: digits, Chinese numerals, English words, and the scales that multiply them.

The parser is our own because a verifier must first know what is not a number. quantulum3 reads "8×H100" as henries and
"2.5$\\times$" as dollars, cn2an finds a 1 in 进一步 and 一致, text2num has no Chinese, Recognizers-Text was last
released in 2019, and pint converts units but does not find them.
"""

import re
from decimal import Decimal
from typing import NamedTuple

_ONES = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {
    **{word: value for value, word in enumerate(f"{_ONES} {_TEENS}".split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{character: value for value, character in enumerate("零一二三四五六七八九")},
    **{"〇": 0, "两": 2},
}
_SCALES = {
    **{"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12},
    **{"k": 10**3, "m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9, "bln": 10**9, "g": 10**9},
    **{"t": 10**12, "十": 10, "百": 100, "千": 10**3, "万": 10**4, "亿": 10**8},
}

GAP = r"[ ]{0,16}"
"""Room for the blanks that `fold` leaves in place of markup."""
SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")

_GROUPED = r"[0-9]{1,3}(?:(?:,|\{,\})[0-9]{3}){1,8}(?![0-9])"
_DECIMAL = rf"(?:(?:{_GROUPED}|[0-9]{{1,30}}+)(?:\.[0-9]{{1,30}}+)?|(?<![\w.])\.[0-9]{{1,30}}+)"
_RAISED = rf"(?:\^{GAP}(?:[-+–]?[0-9]{{1,2}}|\(-?[0-9]{{1,2}}\))|⁻?[⁰¹²³⁴-⁹]{{1,2}})"
_EXPONENT = rf"(?:[eE][-+]?[0-9]{{1,2}}(?![A-Za-z])|{GAP}[×x*·]{GAP}10(?:{_RAISED}|-[0-9]{{1,2}}))(?![0-9])"
_SCALE_WORD = r"(?i:dozen|hundred|thousand|[mb]illion|trillion)(?![A-Za-z])"
_SCALE_LETTER = r"(?:[kKMBGTb]|[ ][kMB]|[ ]?(?:mn|mil|bn|bln))(?![A-Za-zΩ])"
_ONE, _TEN, _TEEN = (words.replace(" ", "|") for words in (_ONES, _TENS, _TEENS))
_SMALL = rf"(?i:(?:{_TEN})(?:[- ](?:{_ONE})\b)?|{_TEEN}|{_ONE})(?:(?![A-Za-z])|(?=fold))"
_SCALED = rf"(?:{GAP}-?{_SCALE_WORD}(?:(?:[ ]and)?[ ]{_SMALL})?){{1,6}}"
_ENGLISH = rf"(?:{_SMALL}(?:[ ]point(?:[ ]{_SMALL}){{1,6}})?(?:{_SCALED})?|(?:[Aa][ ])?{_SCALE_WORD}(?:{_SCALED})?)"
_HAN_DIGIT = "[零〇一二两三四五六七八九]"
_HAN_SCALE = "[多余几]?(?:[十万亿]|百(?!分)|千(?![瓦克米]))"
_HAN_GROUP = rf"{_DECIMAL}[ ]?(?={_HAN_SCALE})"
_CHINESE = (
    rf"(?:{_HAN_GROUP}|{_HAN_DIGIT}|十|(?<![数几])(?:[百千][万亿]|万亿))"
    rf"(?:{_HAN_SCALE}|{_HAN_DIGIT}|(?<=[百千万亿零])(?:[ ]?{_HAN_GROUP}|[0-9]{{1,4}}(?![0-9.%]))){{0,24}}"
    rf"(?:点{_HAN_DIGIT}{{1,8}}[万亿]?)?"
)
NUMERAL = (
    rf"(?:{_CHINESE}|(?<![A-Za-z]){_ENGLISH}"
    rf"|10{_RAISED}|{_DECIMAL}(?:{_EXPONENT}|{_SCALED}|{_SCALE_LETTER})?)"
)
"""One unsigned number, in folded text."""

_SAME_MEANING = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) != "，"} | str.maketrans(
    "−‐‑∼〜μ✕\u00a0\u2009\u202f\u3000\t\u2126", "---~~µ×     Ω"
)
_COMMANDS = {"times": "×", "sim": "~", "approx": "≈", "pm": "±", "mu": "µ", "%": "%", "$": "$", "le": "≤", "ge": "≥"}
_COMMANDS |= {"cdot": "·", "circ": "°", "Omega": "Ω"}
_MARKUP = re.compile(
    r"(?P<comma>(?<=[０-９])，(?=[０-９]{3}))|(?P<keep>\{,\})"
    r"|\$?\\(?:text)?(?P<command>times|sim|approx|pm|mu|le|ge|cdot|circ|Omega|%|\$)(?:q?\$(?![0-9])|q?(?![a-z])|(?<=%))"
    r"|\\[a-z]{1,20}(?=\{)|\\[,;! ]|[{}`]|\*\*|\x1b\[[0-9;]{0,20}[A-Za-z]"
)
_SIGN_ALONE = r"(?:\\[a-z]{2,8}|[<>≤≥~≈±])(?=\$)"
_MATH = re.compile(rf"(?<!\\)\$({_SIGN_ALONE}|(?=\S)[^$\n]{{1,60}}(?<=\S)(?=\$(?![0-9])))\$")
_STRUCK_OUT = re.compile(r"~~(?=\S)[^~\n]{1,500}(?<=\S)~~|<(del|s|strike)>[^\n]{1,500}?</\1>")
_PLAIN = re.compile(r"[0-9]+\.?([0-9]*)")
_PIECE = re.compile(r"[0-9]*\.?[0-9]+|[a-z]+|[^\s-]")
_POWER = re.compile(r"(?:(.+?)(?:e|\s*[×x*·]\s*10\^?)|10\^)\s*([-+]?[0-9]+)")


class Numeral(NamedTuple):
    value: float
    step: float
    """The place of its last digit: 0.1 for 41.7, and 1e7 for 7.6 亿."""
    scale: float = 1
    """What its last word or letter multiplies it by."""


def fold(text: str) -> str:
    """The text with one spelling for each digit and sign, and blanks for markup and struck-out words.

    Every offset stays as it is.
    """
    text = _STRUCK_OUT.sub(lambda struck: " " * len(struck[0]), text)
    text = _MATH.sub(r" \1 ", text) if "$" in text else text
    return _MARKUP.sub(_without_markup, text).translate(_SAME_MEANING)


def _without_markup(match: re.Match[str]) -> str:
    if match["comma"]:
        return ","
    return match["keep"] or _COMMANDS.get(match["command"], "").rjust(len(match[0]))


def read_numeral(spelling: str) -> Numeral:
    """The value of a match of `NUMERAL`."""
    if plain := _PLAIN.fullmatch(spelling):
        return Numeral(float(spelling), 10.0 ** -len(plain[1]))
    spelling = re.sub("[{,}()多余几]", "", spelling.lower().replace("–", "-"))
    spelling = re.sub("(?<=10)(?=[⁻⁰¹²³⁴-⁹])", "^", spelling).translate(SUPERSCRIPTS)
    if power := _POWER.fullmatch(spelling):
        number = Decimal(power[1] or 1).scaleb(int(power[2]))
        return Numeral(float(number), _last_place(number))
    pieces = [piece for piece in _PIECE.findall(spelling) if piece not in ("a", "and")]
    total, scale = _add_up(_with_decimals(pieces))
    last_digits = next((Decimal(piece) for piece in reversed(pieces) if piece[-1] in "0123456789"), None)
    step = _last_place(total.normalize()) if last_digits is None else _last_place(last_digits) * scale
    return Numeral(float(total), step, scale)


def _last_place(number: Decimal) -> float:
    return 10.0 ** int(number.as_tuple().exponent)


def _with_decimals(pieces: list[str]) -> list[str]:
    """Digits that are spelled out after "point" or 点 become one piece."""
    for place, piece in enumerate(pieces):
        if piece in ("point", "点"):
            digits = "".join(str(_VALUES[digit]) for digit in pieces[place:] if digit in _VALUES)
            return [*pieces[:place], f".{digits}", *(scale for scale in pieces[place:] if scale in _SCALES)]
    return pieces


def _add_up(pieces: list[str]) -> tuple[Decimal, int]:
    """A scale multiplies everything smaller that stands before it."""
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
    if len(pieces) > 2 and pieces[-2] in "百千万亿" and pieces[-1] in "一二三四五六七八九":
        parts[-1] *= _SCALES[pieces[-2]] // 10  # 一万三 is 13,000.
    return sum(parts, Decimal(0)), scale
