"""The report's pages as HTML. Whatever a template prints is escaped, and a page may run and load only what it holds."""

import base64
import datetime as dt
import functools
import hashlib
import itertools
from collections.abc import Sequence
from importlib.resources import files
from typing import get_args

import jinja2
from markupsafe import Markup, escape

from predigest.brief.showing.escaping import is_web_address
from predigest.brief.showing.source_panel import Excerpt, Excerpts
from predigest.brief.view import BriefView
from predigest.brief.view.findings import risk_view
from predigest.brief.view.paper import cited_passages
from predigest.brief.view.places import NO_SECTION
from predigest.messages import Words
from predigest.models.findings import Risk
from predigest.models.papers import PaperQuote
from predigest.text.language import WRITINGS
from predigest.text.quantities.scanning import find_quantities

PAGE_MARK = '<meta name="generator" content="predigest">'


def render_brief(view: BriefView, excerpts: Excerpts, earlier: dt.date | None, later: dt.date | None) -> str:
    """The page of one brief, with links to the briefs of the days before and after it."""
    words = view.words

    def places_of(shown: Sequence[Excerpt], paper: Sequence[PaperQuote]) -> str:
        in_document = all(excerpt.path in view.header.document_paths for excerpt in shown)
        lines = ", ".join(dict.fromkeys(str(excerpt.line) for excerpt in shown))
        in_files = lines and words.say("brief.document-lines" if in_document else "brief.lines", lines=lines)
        return words.clauses([in_files, cited_passages(paper, words)])

    panel = {"excerpts_of": excerpts.of, "places_of": places_of}
    filters = {"risks": [risk_view(level, words) for level in get_args(Risk)], "no_section": NO_SECTION}
    return render_page(
        "brief", words, **view._asdict(), **panel, **filters, contents=_contents(view), earlier=earlier, later=later
    )


def render_page(template: str, words: Words, /, **variables: object) -> str:
    page = _environment().get_template(f"report/{template}.html.j2")
    return page.render(say=words.say, aside=words.aside, colon=words.say("punctuation.colon"), **variables)


def _contents(view: BriefView) -> dict[str, str]:
    """The headings of the parts that the page has, by their anchors."""
    parts = {
        **{f"brief.tier-{tier}": True for tier in view.tiers},
        "brief.revisited": view.revisited,
        "brief.not-judged": view.not_judged,
        "brief.contradictions": view.contradictions,
        "brief.ids": view.ids,
        "brief.follow-up": view.follow_up,
        "brief.cards": view.cards,
        "brief.previous": view.previous,
        "brief.checked": view.sources,
        "report.run": True,
    }
    return {key.partition(".")[2]: view.words.say(key) for key, part in parts.items() if part}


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
    # Writing with no blanks between its words is dense, and reads better with more room between its lines.
    roomy = "".join(f":lang({writing.code}) {{ line-height: 1.7; }}\n" for writing in WRITINGS if not writing.spaced)
    assets = files("predigest.brief") / "templates" / "report"
    style = Markup(roomy + (assets / "report.css").read_text("utf-8"))
    script = Markup((assets / "report.js").read_text("utf-8"))
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)};"
        " base-uri 'none'; form-action 'none'"
    )
    environment.globals.update(page_mark=Markup(PAGE_MARK), style=style, script=script, policy=Markup(policy))
    environment.filters.update(numbers=_numbers, link=_link, commands=_commands)
    return environment


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _numbers(text: str) -> Markup:
    """The text with its quantities in bold."""
    quantities = find_quantities(text) if any(map(str.isnumeric, text)) else []
    cuts = [0, *(edge for quantity in quantities for edge in (quantity.start, quantity.end)), len(text)]
    return _every_other_in("b", [text[start:end] for start, end in itertools.pairwise(cuts)])


def _commands(message: str) -> Markup:
    """A message of ours, with the commands that it gives between backticks as code."""
    return _every_other_in("code", message.split("`"))


def _every_other_in(tag: str, parts: Sequence[str]) -> Markup:
    return Markup("".join(f"<{tag}>{escape(part)}</{tag}>" if n % 2 else escape(part) for n, part in enumerate(parts)))


def _link(text: str, url: str | None) -> Markup:
    if not url or not is_web_address(url):
        return escape(text)
    return Markup('<a href="{}" rel="noreferrer">{}</a>').format(url, text)
