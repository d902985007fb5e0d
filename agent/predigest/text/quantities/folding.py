"""Giving each digit and sign one spelling, without moving any character of the text."""

import re

from predigest.text.markdown.inline import blank_struck, blank_terminal_codes

GAP = r"[ ]{0,16}"
"""A pattern for the blanks that `fold` leaves in place of markup."""

_SAME_MEANING = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) != "，"} | str.maketrans(
    "−‐‑∼〜μ✕\u00a0\u2009\u202f\u3000\t\u2126", "---~~µ×     Ω"
)
_COMMANDS = {"times": "×", "sim": "~", "approx": "≈", "pm": "±", "mu": "µ", "%": "%", "$": "$", "le": "≤", "ge": "≥"}
_COMMANDS |= {"cdot": "·", "circ": "°", "Omega": "Ω"}
_COMMAND_NAME = "|".join(map(re.escape, _COMMANDS))
_COMMAND = rf"\$?\\(?:text)?(?P<command>{_COMMAND_NAME})(?:q?\$(?![0-9])|q?(?![a-z])|(?<=%))"
_WIDE_COMMA = "(?<=[０-９])，(?=[０-９]{3})"
_STYLE = r"\\[a-z]{1,20}(?=\{)|\\[,;! ]|[{}`]|\*\*|</sup>"
_MARKUP = re.compile(rf"(?P<comma>{_WIDE_COMMA})|(?P<keep>\{{,\}})|(?P<raised><sup>)|{_COMMAND}|{_STYLE}")
_SIGN_ALONE = r"(?:\\[a-z]{2,8}|[<>≤≥~≈±])(?=\$)"
_MATH = re.compile(rf"(?<!\\)\$({_SIGN_ALONE}|(?=\S)[^$\n]{{1,60}}(?<=\S)(?=\$(?![0-9])))\$")


def fold(text: str) -> str:
    """The text with one spelling for each digit and sign, and blanks for markup and struck-out words."""
    text = blank_struck(blank_terminal_codes(text))
    text = _MATH.sub(r" \1 ", text) if "$" in text else text
    return _MARKUP.sub(_without_markup, text).translate(_SAME_MEANING)


def _without_markup(match: re.Match[str]) -> str:
    if match["comma"]:
        return ","
    if match["raised"]:
        return "^".ljust(len(match[0]))
    return match["keep"] or _COMMANDS.get(match["command"], "").rjust(len(match[0]))
