"""Leaves in a page only what its authors say, as running text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from predigest.papers.html.elements import is_a, replace, storable, text_of, with_class
from predigest.papers.html.formulas import formula_text, script_text

if TYPE_CHECKING:
    from predigest.papers.html.elements import Element

_NOT_TEXT = (
    *("head", "script", "style", "template", "noscript", "nav", "footer", "button", "select", "textarea", "dialog"),
    *("sr-only", "ltx_page_navbar", "ltx_page_header", "ltx_page_footer", "ltx_TOC", "ltx_ERROR", "ltx_rdf"),
    *("ltx_authors", "ltx_dates", "ltx_keywords", "ltx_classification", "ltx_note_frontmatter", "ltx_role_thanks"),
    *("ltx_bibliography", "ltx_eqn_table", "ltx_equation", "ltx_equationgroup", "ltx_listing_data", "ltx_phantom"),
    *("ltx_note_mark", "ltx_note_type", "ltx_tag_note", "ltx_tag_listingline", "ltx_role_footnotemark"),
)
_ROLES = ("navigation", "banner", "contentinfo", "dialog", "doc-bibliography", "doc-noteref", "doc-biblioref")


def tidy(element: Element) -> None:
    """Empties the clutter below it, and turns formulas and raised or lowered text into plain text."""
    before = element.text or ""
    for child in element:
        if _is_clutter(child):
            replace(child)
        elif is_a(child, "math", "m:math", "mml:math"):
            replace(child, " " if child.get("display") == "block" else formula_text(child))
        else:
            tidy(child)
            _flatten(child, before)
        before = child.tail or child.text or ""


def drop_authors(article: Element) -> None:
    """Many templates set them as a table, which LaTeXML leaves in a paragraph before the first section."""
    first = article.find("section")
    for earlier in () if first is None else first.itersiblings(preceding=True):
        if is_a(earlier, "ltx_para", "ltx_tabular"):
            for table in [inner for inner in earlier.iter() if is_a(inner, "ltx_tabular")]:
                replace(table)


def _is_clutter(element: Element) -> bool:
    is_hidden = element.get("hidden") in ("", "hidden") or element.get("aria-hidden") == "true"
    return is_hidden or element.get("role") in _ROLES or is_a(element, *_NOT_TEXT) or _is_drawing(element)


def _is_drawing(element: Element) -> bool:
    """A plot's labels say nothing out of their places, but a box of text is set as a picture too."""
    return element.tag == "svg" and not (with_class(element, "ltx_p") or with_class(element, "ltx_tabular"))


def _flatten(element: Element, before: str) -> None:
    if element.tag in ("sup", "sub"):
        is_pointer = element.find(".//a") is not None or any(up.tag == "a" for up in element.iterancestors())
        mark = "^" if element.tag == "sup" else "_"
        replace(element, "" if is_pointer else script_text(mark, before, text_of(element)))
    elif is_a(element, "ltx_tag_item"):
        # An entry's tag is its bullet or number, or else the term that it describes.
        label = text_of(element)
        replace(element, f"{label} " if len(label) > len("(iv)") else "")
    elif element.tag == "br":
        replace(element, " ")
    elif is_a(element, "ltx_cite") and _is_aside(element):
        replace(element)
        _close_gap(element)


def _is_aside(cite: Element) -> bool:
    """One in brackets is, and so is a list. "Ito et al. (2024)" may be a comparator, and so may all of a cell."""
    text = text_of(cite)
    has_siblings = cite.getprevious() is not None or cite.getnext() is not None
    is_alone = not has_siblings and not f"{cite.findtext('..')}{cite.tail or ''}".strip()
    is_list = is_a(cite, "ltx_citemacro_cite") and ";" in text
    return not is_alone and (is_list or not text[:1].isalpha())


def _close_gap(cite: Element) -> None:
    """The blank before a citation would be left before the full stop."""
    previous, parent = cite.getprevious(), cite.getparent()
    if parent is None or not (cite.tail or "").startswith(tuple(".,;:)")):
        return
    if previous is None:
        parent.text = storable(parent.text or "").rstrip()
    else:
        previous.tail = storable(previous.tail or "").rstrip()
