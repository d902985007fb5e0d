"""Text as a person reads it: without Markdown, HTML, simple LaTeX, entities or what its author struck out."""

import functools
import re
import unicodedata
from collections.abc import Iterable

from markdown_it.token import Token

from predigest.text.language import UNSPACED
from predigest.text.markdown.comments import without_comments
from predigest.text.markdown.links import wiki_link
from predigest.text.markdown.spans import with_replaced
from predigest.text.markdown.tokens import LONGEST_CACHED, span_of, tokens_of

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_WIDE = re.compile("[\uff01-\uff5e\u3000]+")
_WIDE_WORD = re.compile("[０-９Ａ-Ｚａ-ｚ％．／＋－＝]+")
_WRAPPED_UNSPACED = re.compile(rf"(?<=[{UNSPACED}，。；：、])[ \t]?\n[ \t]{{0,12}}(?=[{UNSPACED}])")

_MAY_BE_MARKUP = re.compile(r"[*_`<&$\\]|~~|==|\[[\[^]|\][(\[]|\{,\}")
_MAY_BE_STRUCK = re.compile(r"~~|</(?:s|del|strike)>|line-through", re.IGNORECASE)
_QUOTE_MARKS = r"(?:>(?![0-9=])[ \t]?){0,5}"
_BULLET = r"[-*+•][ \t]+(?:\[[ xX/>-]\] )?"
_CALLOUT = r"\[![\w-]{1,20}\][+-]? ?"
_LINE_MARK = re.compile(rf"^[ \t]{{0,12}}{_QUOTE_MARKS}(?:#{{1,6}}[ \t]+|{_BULLET}|{_CALLOUT})?", re.MULTILINE)
_TAG_OR_BLOCK_ID = r"#[^\W\d][\w/-]*+|#[0-9]++[^\W\d][\w/-]++|\^[A-Za-z0-9-]{3,}+"
_VAULT_TAGS = re.compile(rf"(?:(?<!\S)(?:{_TAG_OR_BLOCK_ID})[ \t]*+)++(?P<trailing>$)?", re.MULTILINE)

# The three kinds of ECMA-48: a control sequence, a string such as a window's title or a link, and a short escape.
CONTROL_SEQUENCE = r"(?:\x1b\[|\x9b)[0-?]{0,64}+[ -/]{0,4}+[@-~]"
_CONTROL_STRING = r"(?:\x1b[\]PX^_]|[\x90\x9d-\x9f])[^\x07\x1b\x90\x9c-\x9f\n]*+(?:\x07|\x1b\\|\x9c)"
_ESCAPE = r"\x1b[!-/]{0,4}+[0-~]"
_OVERSTRUCK = r"[^\n]\x08"
_INVISIBLE = r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
_TERMINAL_CODE = re.compile("|".join((CONTROL_SEQUENCE, _CONTROL_STRING, _ESCAPE, _OVERSTRUCK, _INVISIBLE)))

_SUPERSCRIPTS = str.maketrans("0123456789-−–+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺")
_CLOSING_QUOTES = "'\""
_LONGEST_EXPONENT = 12
_COMPOUND_SCRIPT = re.compile(r"(?<=[\^_])\{([^{}]+?[-+/][^{}]+)\}")


def plain(text: str) -> str:
    """The words and numbers of `text` on one line. What only looks like markup stays, so escape it to show it."""
    return _plain(text) if len(text) > LONGEST_CACHED else _plain_cached(text)


def _plain(text: str) -> str:
    text = _LINE_MARK.sub("", without_comments(without_terminal_codes(text)))
    if "#" in text or "^" in text:
        # Inside a sentence a #tag is one of its words, so only those that end a line go.
        text = _VAULT_TAGS.sub(lambda tags: tags[0] if tags["trailing"] is None else "", text)
    if _MAY_BE_MARKUP.search(text):
        text = without_terminal_codes(_text_of(tokens_of(text)))  # An entity may stand for a control character.
    if not text.isascii():
        text = _WRAPPED_UNSPACED.sub("", _WIDE_WORD.sub(_narrowed, unicodedata.normalize("NFC", text)))
    return " ".join(text.split())


_plain_cached = functools.lru_cache(4096)(_plain)


def struck_spans(text: str) -> list[tuple[int, int]]:
    """The span of each stretch in `~~`, `<del>` or `<s>`, its marks included."""
    spans, opened = [], []
    for token in tokens_of(text) if _MAY_BE_STRUCK.search(text) else ():
        if token.type == "struck_open":
            opened.append(span_of(token)[0])
        elif token.type == "struck_close":
            start = opened.pop()
            if not opened:
                spans.append((start, span_of(token)[1]))
    return spans


def blank_struck(text: str) -> str:
    """The text with blanks in place of what is struck out. Every character keeps its offset."""
    return with_replaced(text, ((start, end, " " * (end - start)) for start, end in struck_spans(text)))


def mask_verbatim(text: str) -> str:
    """The text with letters in place of its code and formulas, whose stops end no sentence. Offsets stay."""
    tokens = tokens_of(text) if "`" in text or "$" in text or "\\(" in text else ()
    # Between two of LaTeX's `quoted' words stands prose, though Markdown takes it for code.
    spans = (span_of(t) for t in tokens if t.type == "math" or (t.type == "code_inline" and "'" not in t.content))
    return with_replaced(text, ((a, b, "X" * (b - a)) for a, b in spans if "\n" not in text[a:b]))


def narrow(text: str) -> str:
    """Full-width letters, digits and punctuation as ASCII. Every character keeps its offset."""
    return text if text.isascii() else _WIDE.sub(_narrowed, text)


def without_terminal_codes(text: str) -> str:
    """The text without escape sequences, control characters and invisible marks. Line breaks and tabs stay."""
    return text if text.replace("\n", "").isprintable() else _TERMINAL_CODE.sub("", text)


def blank_terminal_codes(text: str) -> str:
    """The text with blanks in place of its escape sequences. Every character keeps its offset."""
    return _TERMINAL_CODE.sub(lambda code: " " * len(code[0]), text) if "\x1b" in text else text


def printable(text: str) -> str:
    """With a blank for each control character, so that text from a note or a server cannot steer the terminal."""
    return text if text.isprintable() else "".join(character if character.isprintable() else " " for character in text)


def _narrowed(match: re.Match[str]) -> str:
    return match[0].translate(_NARROW)


def _text_of(tokens: Iterable[Token]) -> str:
    pieces: list[str] = []
    opened: list[int] = []
    for token in tokens:
        if token.type in ("struck_open", "raised_open", "lowered_open"):
            opened.append(len(pieces))
        elif token.type == "struck_close":
            del pieces[opened.pop() :]
        elif token.type in ("raised_close", "lowered_close"):
            start = opened.pop()
            if start and len(pieces) - start <= _LONGEST_EXPONENT:
                script = _raised if token.type == "raised_close" else _lowered
                pieces[start:] = [script(pieces[start - 1][-1:], "".join(pieces[start:]))]
        elif piece := _read(token):
            pieces.append(piece)
    return "".join(pieces)


def _read(token: Token) -> str:
    match token.type:
        case "image" | "hidden":
            return ""
        case "wiki_link":
            return wiki_link(token.content).text
        case "math":
            return _formula(token.content[2:-2] if token.content[0] == "\\" else token.content.strip("$"))
        case "latex":
            return _latex(token.content.removeprefix("~"))
        case "latex_quote":
            return f'"{plain(token.content[2:].rstrip(_CLOSING_QUOTES))}"'
        case "text":
            return token.content.replace("`", "")  # These have lost their partner.
    return token.content


def _raised(base: str, text: str) -> str:
    """An exponent, spelled so that it cannot run into its base. `<sup>` also marks "1st", footnotes and small print."""
    if text.lstrip("-−–+").isdecimal():
        return text.translate(_SUPERSCRIPTS)
    is_exponent = base.isalnum() and text[:1].isalnum() and len(text) <= _LONGEST_EXPONENT
    if not is_exponent or (text.isalpha() and len(text) > 1):
        return text
    return f"^{text}" if text.replace(".", "").isalnum() else f"^({text})"


def _lowered(base: str, text: str) -> str:
    """A subscript joins its word, as in CO2, but must not lengthen a number."""
    return f" ({text})" if base.isdigit() and text[:1].isdigit() else text


def _formula(source: str) -> str:
    source = _COMPOUND_SCRIPT.sub(r"(\1)", source.strip()).replace("^\\circ", "\\circ").replace("^{\\circ}", "\\circ")
    return _latex(source).strip() if "\\" in source else source.replace("{", "").replace("}", "")


def _latex(source: str) -> str:
    from predigest.text.markdown.latex import latex_text

    return latex_text(source)
