"""Text as a person reads it: without Markdown, HTML, simple LaTeX or entities."""

import html
import re
import unicodedata

from predigest.text.language import HAN
from predigest.text.markdown.comments import without_comments

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_WIDE = re.compile("[\uff01-\uff5e\u3000]+")
_WIDE_WORD = re.compile("[０-９Ａ-Ｚａ-ｚ％．／＋－＝]+")

_TARGET = r"\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}+\)"
_IMAGE = re.compile(rf"!\[[^\[\]\n]{{0,500}}+\](?:{_TARGET}|\[[\w -]{{0,60}}\])|!\[\[[^\[\]\n]{{0,300}}+\]\]")
LINK = re.compile(rf"\[(?P<text>(?:[^\[\]]|\[[^\[\]]{{0,200}}+\]){{0,600}}+)\](?P<target>{_TARGET})")
WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{0,200}+\|)?([^\[\]\n]{1,200}+)\]\]")
_FOOTNOTE = re.compile(r"\[\^[\w-]{1,20}\]:?|\[\]\[[\w -]{0,60}\]")
URL = re.compile(rf"https?://[^\s<>\"'`|()\[\]{{}}{HAN}，。；、（）]*[\w/=#](?<![{HAN}])")

_BLOCK_TAGS = (
    "br|p|div|li|ul|ol|tr|td|th|table|thead|tbody|details|summary|h[1-6]|hr|blockquote|center|figure|figcaption"
)
_INLINE_TAGS = "a|b|i|u|s|em|strong|span|code|pre|sub|sup|img|font|small|mark|kbd|del|picture|source|video|iframe"
_TAG = re.compile(
    rf"</?(?:(?P<block>{_BLOCK_TAGS})|{_INLINE_TAGS})(?:\s[\w-]{{1,30}}(?:=[^<>]{{0,1000}}+)?)?\s?/?>"
    r"|<(?P<address>https?://[^\s<>]{1,1000}+)>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:#[0-9]{1,6}|#x[0-9a-fA-F]{1,5}|[a-zA-Z]{2,8});")
CHECKBOX = r"\[[ xX/>-]\] "
CALLOUT = r"\[!(?P<callout>[\w-]{1,20})\][+-]? ?"
_LINE_MARK = re.compile(
    r"^[ \t]{0,12}(?:>(?![0-9=])[ \t]?){0,5}"
    rf"(?:#{{1,6}}[ \t]+|[-*+•][ \t]+(?:{CHECKBOX})?|{CALLOUT})?",
    re.MULTILINE,
)
_HIGHLIGHT = re.compile(r"(?<![A-Za-z0-9=])==(?=[^\s=])((?:[^=\n]|=(?!=)){1,1000}+)(?<=\S)==(?!=)")
_TAG_OR_BLOCK_ID = r"#[^\W\d][\w/-]*+|#[0-9]++[^\W\d][\w/-]++|\^[A-Za-z0-9-]{3,}+"
_VAULT_MARKS = re.compile(rf"(?:(?<!\S)(?:{_TAG_OR_BLOCK_ID})[ \t]*+)++(?P<trailing>$)?", re.MULTILINE)
_STRONG = re.compile(r"(?<![0-9])\*{2,3}|\*{2,3}(?![0-9])|~~|`+")
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*_\\])(\*|__?)(?=[^\s*_])([^*_\n]{1,300}+)(?<=\S)\1(?![A-Za-z0-9])")
_ESCAPE = re.compile(r"\\([%&_#$*|~\[\]().!<>+-])")

_MATH = re.compile(
    r"(?<!\\)\$\$?(?=\S)([^$\n]{1,200}+)(?<=[^\s\\])\$\$?(?![0-9])|\\\(([^\n$]{1,200}?)\\\)|\$([~≈±<>≤≥+-])\$"
)
_STYLE = re.compile(
    r"\\(?:text[a-z]{0,11}|uline|math[a-z]{2,4}|emph|underline|url|operatorname|boldsymbol|bm|mbox|tilde|widetilde|hat|bar"
    r"|href\{[^{}]{0,300}+\})\{((?:[^{}]|\{[^{}]{0,60}+\}){0,300}+)\}|\{\\(?:it|bf|em|tt|sc|rm) ([^{}]{0,300}+)\}"
)
_CITATION = re.compile(r"~?\\(?:cite[a-z]{0,3}|footnote|ref|label)\{(?:[^{}]|\{[^{}]{0,200}+\}){0,300}+\}")
_FRACTION = re.compile(r"\\frac\{([^{}]{1,60})\}\{([^{}]{1,60})\}")
_COMMAND = re.compile(r"\\([A-Za-z]{2,14}|[,;: ])(?:\{\})?")
_SYMBOL_TABLE = """
    times=× texttimes=× sim=~ approx=≈ pm=± cdot=· infty=∞ sqrt=√ circ=° ell=ℓ leq=≤ le=≤ geq=≥ ge=≥ neq=≠ ll=≪ gg=≫
    to=→ rightarrow=→ uparrow=↑ downarrow=↓ alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε theta=θ lambda=λ mu=µ
    pi=π rho=ρ sigma=σ tau=τ phi=φ omega=ω kappa=κ Delta=Δ Omega=Ω Theta=Θ log=log ldots=… dots=… left= right=
    eps=ε nabla=∇ deg=° textdegree=° textemdash=— subset=⊂ in=∈ simeq=≈ leftarrow=← max=max min=min noindent=
"""
_SYMBOLS = dict(pair.split("=") for pair in _SYMBOL_TABLE.split()) | dict.fromkeys(",;: ", " ")
_WRAPPED_HAN = re.compile(rf"(?<=[{HAN}，。；：、])[ \t]?\n[ \t]{{0,12}}(?=[{HAN}])")
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def narrow(text: str) -> str:
    """Full-width letters, digits and punctuation as ASCII. Every character keeps its offset."""
    return text if text.isascii() else _WIDE.sub(_narrowed, text)


def plain(text: str) -> str:
    """One line, with the words and numbers of `text` and none of its markup."""
    text = without_comments(text)
    text = _LINE_MARK.sub("", text) if "\n" in text else text[_mark_length(text) :]
    if "#" in text or "^" in text or "==" in text:
        text = _without_vault_marks(text)
    if "[" in text:
        text = _FOOTNOTE.sub("", WIKI_LINK.sub(r"\1", LINK.sub(r"\g<text>", _IMAGE.sub("", text))))
    if "<" in text:
        text = _TAG.sub(lambda tag: tag["address"] or (" " if tag["block"] else ""), text)
    if "\\" in text or "$" in text:
        text = _without_latex(text)
    if "*" in text or "_" in text or "`" in text or "~~" in text:
        text = _EMPHASIS.sub(r"\2", _STRONG.sub("", text.replace("``", '"').replace("''", '"')))
    if "\\" in text:
        text = _ESCAPE.sub(r"\1", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isascii():
        text = _WRAPPED_HAN.sub("", _WIDE_WORD.sub(_narrowed, unicodedata.normalize("NFC", text)))
    return " ".join((text if text.isprintable() else _INVISIBLE.sub("", text)).split())


def printable(text: str) -> str:
    """With a blank for each control character, so that text from a note or a server cannot steer the terminal."""
    return text if text.isprintable() else "".join(character if character.isprintable() else " " for character in text)


def _narrowed(match: re.Match[str]) -> str:
    return match[0].translate(_NARROW)


def _mark_length(line: str) -> int:
    mark = _LINE_MARK.match(line)
    return mark.end() if mark else 0


def _without_vault_marks(text: str) -> str:
    """Inside a sentence a #tag is one of its words, so only those that end a line go."""
    return _HIGHLIGHT.sub(r"\1", _VAULT_MARKS.sub(lambda run: run[0] if run["trailing"] is None else "", text))


def _without_latex(text: str) -> str:
    text = _CITATION.sub("", text)
    for _ in range(3):  # Styles nest: \textbf{\textit{…}}.
        text = _STYLE.sub(lambda style: style[1] or style[2] or "", text)
    text = _COMMAND.sub(lambda command: _SYMBOLS.get(command[1], command[0]), _FRACTION.sub(r"\1/\2", text))
    return _MATH.sub(lambda math: re.sub(r"[{}]|\\!", "", math[math.lastindex or 0]).strip(), text)
