"""The brief as Markdown. Whatever the template prints is escaped, so a note's text stays text."""

import functools
import re
from urllib.parse import quote

import jinja2

from predigest.brief.telling import Teller
from predigest.models.brief import Brief

_ACTIVE = re.compile(r"[\\`*\[\]|]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|(?<=~)~")
_OPENS_HTML = re.compile(r"<(?=[A-Za-z/!?])|&(?=#?\w+;)")


class _Markdown(str):
    """Markup of our own, which is not escaped again."""


def escape(text: str) -> str:
    """One line that shows as `text` wherever it stands, a table cell included."""
    text = _ACTIVE.sub(r"\\\g<0>", re.sub(r"\s+", " ", text))
    return _OPENS_HTML.sub(lambda match: "&lt;" if match[0] == "<" else "&amp;", text)


def link(text: str, url: str | None) -> _Markdown:
    if not url or not url.startswith(("https://", "http://")):
        return _Markdown(escape(text))
    return _Markdown(f"[{escape(text)}]({quote(url, safe=':/?#@!$&*+,;=%~')})")


def _code(text: str) -> _Markdown:
    """File names come from outside too, so one that could end the span or the cell is set as plain text."""
    return _Markdown(escape(text) if re.search(r"[`|<\n\r]", text) else f"`{text}`")


def _finalize(value: object) -> str:
    return value if isinstance(value, _Markdown) else escape(str(value))


@functools.cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("predigest.brief"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_finalize,
    )
    environment.filters.update(code=_code, link=link, ours=_Markdown)
    return environment.get_template("brief.md.j2")


def render_markdown(brief: Brief) -> str:
    teller = Teller(brief)
    text = _template().render(brief=brief, tell=teller, say=teller.say, colon=_Markdown(teller.say("colon")))
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"
