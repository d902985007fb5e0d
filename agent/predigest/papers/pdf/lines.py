"""From the pieces that a page draws to whole words, lines and rules."""

import math
import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

from predigest.papers.pdf.shapes import Box, Line, Word, around

_SPELLING: dict[int, str] = (
    dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), *range(0xE000, 0xF900), 0x200B, 0xFEFF, 0xFFFD, 0xFFFF], "")
    | dict.fromkeys([0x02, 0xAD, 0xFFFE], "-")
    # Ligatures, the radicals that some fonts give for Chinese characters, and the letters of formulas.
    | {
        code: unicodedata.normalize("NFKC", chr(code))
        for code in [*range(0xFB00, 0xFB07), *range(0x2F00, 0x2FD6), *range(0x1D400, 0x1D800)]
    }
    | {0xF0B7: "•"}
)
_ACCENTS = {"´": "\u0301", "¨": "\u0308", "ˆ": "\u0302", "˜": "\u0303", "ˇ": "\u030c"}
_ACCENTED = re.compile("([´¨ˆ˜ˇ])([A-Za-z])")
_MOST_RULES = 300
_LONGEST_WORD = 500


def lines_of(pieces: Iterable[Word]) -> list[Line]:
    """A line goes on while the pieces stay near its baseline and do not go back."""
    lines: list[list[Word]] = []
    base = last = None
    for piece in pieces:
        piece = piece if piece.text.isascii() and piece.text.isprintable() else _spelled(piece)
        if not piece.text or not math.isfinite(piece.left + piece.right + piece.y):
            continue
        if base and last and _goes_on(base, last, piece):
            _add(lines[-1], last, piece)
            base = piece if piece.style.size >= base.style.size else base
        else:
            lines.append([piece])
            base = piece
        last = piece
    return list(map(Line, lines))


def joined_rules(pieces: list[Box]) -> list[Box]:
    """Whole rules, from the top. A word processor draws one piece for each cell."""
    rules: list[Box] = []
    for _, level in groupby(sorted(pieces, key=lambda box: box.middle), lambda box: round(box.middle)):
        start = len(rules)
        for piece in sorted(level):
            if len(rules) > start and piece.left < rules[-1].right + 0.1:
                rules[-1] = around([rules[-1], piece])
            else:
                rules.append(piece)
    return [rule for rule in rules if rule.width > 12][:_MOST_RULES]


def _spelled(piece: Word) -> Word:
    text = piece.text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore").translate(_SPELLING)
    text = _ACCENTED.sub(lambda match: unicodedata.normalize("NFC", match[2] + _ACCENTS[match[1]]), text)
    # TeX draws an accent apart from its letter, and often long after it.
    return piece._replace(text=text.strip("´¨ˇ"))


def _goes_on(base: Word, last: Word, piece: Word) -> bool:
    size = max(base.style.size, piece.style.size)
    if piece.style.is_turned or last.style.is_turned:
        return piece.style.is_turned == last.style.is_turned and abs(piece.left - last.left) < 0.5 * size
    is_script = min(base.style.size, piece.style.size) < 0.9 * size
    return abs(piece.y - base.y) < (0.6 if is_script else 0.3) * size and piece.left > last.left - size


def _add(words: list[Word], last: Word, piece: Word) -> None:
    word = words[-1]
    if _is_apart(word, last, piece) or len(word.text) > _LONGEST_WORD:
        words.append(piece)
        return
    text = word.text + _joint(word, last, piece) + piece.text
    larger = piece if piece.style.size > word.style.size else word
    words[-1] = Word(text, word.left, max(word.right, piece.right), larger.y, larger.style, word.is_spaced)


def _is_apart(word: Word, last: Word, piece: Word) -> bool:
    """pdfium takes the small room around a superscript for a blank."""
    gap = (piece.left - word.right) / word.style.size
    if word.text[-1] in ".," and piece.style.size < 0.9 * word.style.size and piece.y < word.y - 1:
        return gap > 0.6
    is_stop = piece.text[0] in ".,;)" and last.style.size < piece.style.size
    return gap > 0.2 or (piece.is_spaced and gap > -0.3 and not is_stop)


def _joint(word: Word, last: Word, piece: Word) -> str:
    """What keeps two pieces of a word apart, so that a raised or lowered number never lengthens another."""
    rise, size = last.y - piece.y, max(last.style.size, piece.style.size)
    are_digits = last.text[-1].isdigit() and piece.text[0].isdigit()
    if piece.style.is_turned or abs(rise) < 0.1 * size:
        return " " * (are_digits and last.style.size != piece.style.size)
    if piece.style.size >= 0.9 * word.style.size:
        return _joint_after_script(word, last, piece, are_digits=are_digits)
    if word.y - piece.y > 0.1 * size:
        return "^" * (piece.text[0].isdigit() or piece.text[0] in "−-+")
    return "_" * are_digits


def _joint_after_script(word: Word, last: Word, piece: Word, *, are_digits: bool) -> str:
    """A fraction's stroke, or a blank after a footnote's own mark."""
    is_lower = piece.y > last.y
    if is_lower and are_digits and piece.left < last.right - 1:
        return "/"
    return " " * (are_digits or (last is word and is_lower and piece.text[0].isalnum()))
