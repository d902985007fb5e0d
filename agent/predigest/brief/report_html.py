"""The report's pages as HTML. Whatever a template prints is escaped, and a page may run and load only what it holds."""

import base64
import functools
import hashlib
import re
from collections.abc import Callable
from importlib.resources import files

import jinja2
from markupsafe import Markup, escape

from predigest.brief.report_context import with_numbers
from predigest.brief.report_words import say
from predigest.models.base import Language

PAGE_MARK = '<meta name="generator" content="predigest">'

_SIGN = re.compile(r"^[^\w\s]{1,2} ")
_CODE = re.compile(r"`([^`]+)`")


def render_page(template: str, language: Language, **variables: object) -> str:
    page = _environment().get_template(f"report/{template}.html.j2")
    return page.render(language=language, say=_say_in(language), **variables)


def _say_in(language: Language) -> Callable[..., str]:
    return functools.partial(say, language)


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("predigest.brief"),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    style, script = (_asset(name) for name in ("report.css", "report.js"))
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)};"
        " base-uri 'none'; form-action 'none'"
    )
    environment.globals.update(page_mark=Markup(PAGE_MARK), style=style, script=script, policy=Markup(policy))
    environment.globals.update(say_in=_say_in)
    environment.filters.update(numbers=_numbers, link=_link, unsigned=_unsigned, commands=_commands)
    return environment


def _asset(name: str) -> Markup:
    return Markup((files("predigest.brief") / "templates" / "report" / name).read_text(encoding="utf-8"))


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _numbers(text: str) -> Markup:
    return Markup("".join(f"<b>{escape(part)}</b>" if number else escape(part) for part, number in with_numbers(text)))


def _link(text: str, url: str | None) -> Markup:
    if not url or not url.startswith(("https://", "http://")):
        return escape(text)
    return Markup('<a href="{}" rel="noreferrer">{}</a>').format(url, text)


def _unsigned(text: str) -> str:
    """Without the emoji that stands for a colour in Markdown."""
    return _SIGN.sub("", text)


def _commands(text: str) -> Markup:
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(text))))
