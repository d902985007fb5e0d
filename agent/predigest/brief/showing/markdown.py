"""The brief as Markdown. Whatever the template prints is escaped, so a note's text stays text."""

import functools
import re
from collections.abc import Callable, Iterable

import jinja2

from predigest.brief.showing.escaping import code, escape, escape_opening, link, with_lone_tilde_bare
from predigest.brief.view import view_of
from predigest.models.brief import Brief


class _Markdown(str):
    """Markup of our own, which is not escaped again."""


def render_markdown(brief: Brief) -> str:
    view = view_of(brief)
    words = view.words
    marks = {name: words.say(f"punctuation.{name}") for name in ("colon", "comma", "semicolon")}
    text = _template().render(**view._asdict(), **marks, say=words.say, aside=words.aside)
    lines = re.sub(r"\n{3,}", "\n\n", text).strip().split("\n")
    return "".join(f"{with_lone_tilde_bare(line)}\n" for line in lines)


@functools.cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("predigest.brief"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, _Markdown) else escape(str(value)),
    )
    filters: dict[str, Callable[..., str]]
    filters = {"code": code, "codes": _codes, "commands": _commands, "link": link, "opening": escape_opening}
    environment.filters.update({name: _as_markup(function) for name, function in filters.items()})
    return environment.get_template("brief.md.j2")


def _as_markup(function: Callable[..., str]) -> Callable[..., _Markdown]:
    return lambda *arguments: _Markdown(function(*arguments))


def _codes(texts: Iterable[str], between: str) -> str:
    return between.join(map(code, texts))


def _commands(message: str) -> str:
    """A message of ours, with the commands that it gives between backticks as code."""
    return "".join(code(part) if n % 2 else escape(part) for n, part in enumerate(message.split("`")))
