"""Inline math as people type it: 2.4×, 10^-4, 85.3±0.2. It is read from the MathML, where macros are expanded."""

from __future__ import annotations

import unicodedata
from typing import TYPE_CHECKING

from predigest.papers.html.elements import one_line
from predigest.text.markdown.inline import plain

if TYPE_CHECKING:
    from predigest.papers.html.elements import Element

_TYPED = str.maketrans({"−": "-", "∼": "~", "∗": "*", "μ": "µ"})
_UNSEEN = ("annotation", "annotation-xml", "mphantom")
_TOKENS = ("mi", "mn", "mo", "mtext", "ms")
_SCRIPTS = {"msub": "_", "munder": "_", "msup": "^", "msubsup": "_^", "munderover": "_^"}


def formula_text(math: Element) -> str:
    spelled = one_line(_spelled(math)) or plain(f"${math.get('alttext') or ' '}$").strip("$ ")
    return spelled.translate(_TYPED)


def script_text(mark: str, base: str, script: str) -> str:
    """A raised (^) or lowered (_) text. It keeps its mark only where it would run into its base and change a figure."""
    script = script.strip().translate(_TYPED)
    if script == "∘":
        return "°"
    is_index = mark == "_" and base[-1:].isalpha() and script.isdigit()
    is_sign = not any(map(str.isalnum, script)) or script.startswith(("±", "(", "↑", "↓"))
    if is_index or is_sign or script in ("st", "nd", "rd", "th"):
        return script
    return f" {script}" if mark == "_" and script[0] in "+-" else mark + script


def _spelled(element: Element) -> str:
    tag = element.tag.removeprefix("m:").removeprefix("mml:")
    if tag in _UNSEEN:
        return ""
    if tag in _TOKENS or not len(element):
        # Bold and italic letters and digits are characters of their own in math.
        text = unicodedata.normalize("NFKC", "".join(map(str, element.itertext())))
        return " " if tag == "mspace" else text
    return _composed(tag, [_spelled(child) for child in element])


def _composed(tag: str, parts: list[str]) -> str:
    if tag in _SCRIPTS:
        base, *scripts = parts
        return base + "".join(script_text(mark, base, part) for mark, part in zip(_SCRIPTS[tag], scripts, strict=False))
    if tag == "mfrac":
        return "/".join(part if set(part).isdisjoint("+−-/ ") else f"({part})" for part in parts)
    if tag == "msqrt":
        return f"√({''.join(parts)})"
    return parts[0] if tag == "mover" else (" " if tag in ("mtable", "mtr") else "").join(parts)
