"""The links and web addresses of a text, with their spans."""

import re
from collections.abc import Callable
from typing import NamedTuple

from predigest.text.language import UNSPACED
from predigest.text.markdown.spans import with_replaced
from predigest.text.markdown.tokens import span_of, tokens_of

_ADDRESS = re.compile(rf"https?://[^\s<>\"'`|()\[\]{{}}{UNSPACED}，。；、（）]*[\w/=#](?<![{UNSPACED}])")


class Link(NamedTuple):
    start: int
    end: int
    text: str
    """As it is written, markup included."""
    target: str


def links_in(text: str) -> list[Link]:
    """Each `[text](target)` and image outside code, in order. An image inside a link is part of that link."""
    links: list[Link] = []
    for token in tokens_of(text) if "](" in text else ():
        if "text" in token.meta and not (links and span_of(token)[0] < links[-1].end):
            links.append(Link(*span_of(token), token.meta["text"], str(token.attrs.get("href", token.attrGet("src")))))
    return links


def link_at(text: str, start: int) -> Link | None:
    """The link that begins exactly there."""
    links = links_in(text) if text.startswith(("[", "!["), start) else []
    return next((link for link in links if link.start == start), None)


def replace_links(text: str, replacement: Callable[[Link], str]) -> str:
    return with_replaced(text, ((link.start, link.end, replacement(link)) for link in links_in(text)))


def mask_links(text: str) -> str:
    """The text with letters in place of each link, so that a search finds no punctuation in one. Offsets stay."""
    return replace_links(text, lambda link: "X" * (link.end - link.start))


def wiki_links_in(text: str) -> list[Link]:
    """Each `[[note#heading|text]]`, with the note's name as its target."""
    tokens = tokens_of(text) if "[[" in text else ()
    return [wiki_link(token.content, span_of(token)[0]) for token in tokens if token.type == "wiki_link"]


def wiki_link(written: str, start: int = 0) -> Link:
    target, _, text = written[2:-2].partition("|")
    return Link(start, start + len(written), text or target, target.partition("#")[0])


def addresses_in(text: str) -> list[Link]:
    """Each http(s) address, whether it is bare, a link's target or in code."""
    return [Link(*address.span(), address[0], address[0]) for address in _ADDRESS.finditer(text)]


def without_addresses(text: str, by: str = "") -> str:
    return _ADDRESS.sub(by, text)
