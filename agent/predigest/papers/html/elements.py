"""What an element is, and what it says. LaTeXML sets any part with any tag, so its classes count as much as tags."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from predigest.text.markdown.inline import without_terminal_codes

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

__all__ = [
    "BLOCKS",
    "HEADINGS",
    "Element",
    "is_a",
    "nearest",
    "one_line",
    "replace",
    "storable",
    "text_of",
    "with_class",
]

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCKS = HEADINGS | {
    *(
        "p",
        "div",
        "li",
        "dt",
        "dd",
        "section",
        "article",
        "main",
        "header",
        "blockquote",
        "pre",
        "ul",
        "ol",
        "dl",
        "hr",
    ),
    *("figure", "figcaption", "caption", "table", "tr", "td", "th", "summary", "details", "aside"),
    *("ltx_p", "ltx_para", "ltx_item", "ltx_caption", "ltx_tabular", "ltx_tr", "ltx_td", "ltx_listingline"),
}
_CONTROLS = dict.fromkeys([*range(32), 0xFFFE, 0xFFFF], " ")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\u2061\u2062\u2063\u2064\ufeff\ufffe\uffff"))


def is_a(element: Element, *names: str) -> bool:
    """Whether its tag or one of its classes is among the names."""
    return element.tag in names or any(name in names for name in element.get("class", "").split())


def nearest(element: Element, *names: str) -> Iterator[Element]:
    """Its descendants of these kinds, without those that lie inside another of them."""
    for child in element:
        if is_a(child, *names):
            yield child
        else:
            yield from nearest(child, *names)


def replace(element: Element, text: str = "") -> None:
    """Leaves only this text in its place."""
    del element[:]
    element.attrib.clear()
    element.tag, element.text = "span", storable(text)


def storable(text: str) -> str:
    """Without the control characters that lxml reads from entities but refuses to be given."""
    return text.translate(_CONTROLS)


def with_class(element: Element, name: str) -> list[Element]:
    """Its descendants of that class. This is many times faster than a walk in Python."""
    return cast(
        "list[Element]", element.xpath(f"descendant::*[@class][contains(concat(' ', @class, ' '), ' {name} ')]")
    )


def text_of(element: Element) -> str:
    return one_line("".join(_pieces(element)))


def one_line(text: str) -> str:
    return " ".join(without_terminal_codes(text).translate(_INVISIBLE).split())


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        gap = " " * is_a(child, *BLOCKS)
        yield gap
        yield from _pieces(child)
        yield gap + (child.tail or "")
