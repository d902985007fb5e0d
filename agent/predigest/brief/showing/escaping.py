"""Text as Markdown that shows exactly that text: in CommonMark, and with GitHub's tables, strikethrough and maths.

A sign is escaped unless it can neither open nor close anything, also beside other escaped text on its line.
"""

import re
from urllib.parse import quote

_LETTER = r"[^\W_]"
_WORD_START = r"(?<![^ (（“，：])"
_HARMLESS = "|".join(
    [
        r"(?<= )(?:\*++|_++|~)(?= )",  # x ** 2
        rf"(?<={_LETTER})_++(?={_LETTER})",  # top_k
        rf"{_WORD_START}~(?={_LETTER})",  # ~40 ms
        rf"\\(?={_LETTER})",  # C:\data
    ]
)
_SIGN = re.compile(
    rf"(?P<harmless>{_HARMLESS})"
    rf"|(?P<price>{_WORD_START}\$(?=[0-9]))"
    r"|(?P<html><(?=[A-Za-z/!?]|[^ <>@]{1,64}+@)|&(?=#?\w{1,40}+;))"
    r"|[\\`*_~$\[\]|]"
    r"|(?<![^ ])#(?=#*+ ?$)"  # It would close a heading.
)
_ENTITIES = {"<": "&lt;", "&": "&amp;"}
_BLANKS = re.compile(r"\s+")
_OPENS_A_BLOCK = re.compile(r"^(?:[0-9]{1,9}(?=[.)](?: |$))|(?=>|(?:#{1,6}|[+-])(?: |$)|--[ -]*+$))")


def escape(text: str) -> str:
    """One line that shows as `text` inside a paragraph, a heading or a table cell."""
    # Some renderers take all that lies between two dollar signs for maths, prices too.
    has_one_dollar = text.count("$") == 1

    def escaped(sign: re.Match[str]) -> str:
        if sign["harmless"] or (sign["price"] and has_one_dollar):
            return sign[0]
        return _ENTITIES[sign[0]] if sign["html"] else f"\\{sign[0]}"

    return _SIGN.sub(escaped, _BLANKS.sub(" ", text))


def escape_opening(text: str) -> str:
    """As `escape`, for the start of a paragraph or list entry, where "1." or "#" would open a block."""
    return _OPENS_A_BLOCK.sub(r"\g<0>\\", escape(text.strip()))


def with_lone_tilde_bare(line: str) -> str:
    """A finished line without the backslash in "10\\~20", if there is no second tilde to strike anything out with."""
    return line.replace("\\~", "~") if line.count("~") == 1 else line


def link(text: str, url: str | None) -> str:
    """The text as a link, or alone when the address is not one of the web."""
    if not url or not is_web_address(url):
        return escape(text)
    return f"[{escape(text)}]({quote(url, safe=':/?#@!$&*+,;=%~')})"


def code(text: str) -> str:
    """The text as a code span. A file name comes from outside, so one that could end the span or cell stays text."""
    return f"`{text}`" if set(text).isdisjoint("`|<\\\n\r") else escape(text)


def is_web_address(url: str) -> bool:
    return url.startswith(("https://", "http://"))
