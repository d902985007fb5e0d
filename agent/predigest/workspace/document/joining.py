"""Joins to each paper the lines of authors, links and summary below it."""

from collections.abc import Iterable

from predigest.text.markdown.elements import Element
from predigest.workspace.document.parts import Listing, Part
from predigest.workspace.document.runs import TITLE_WORDS, names_authors, word_count

_MOST_ELEMENTS = 200


def joined(parts: Iterable[Part]) -> list[Part]:
    found: list[Part] = []
    for part in parts:
        above = found[-1] if found else None
        if isinstance(part, Listing) and isinstance(above, Listing) and _belongs(part, above):
            found[-1] = above.joined(part)
        else:
            found.append(part)
    return found


def _belongs(listing: Listing, above: Listing) -> bool:
    if len(above.elements) > _MOST_ELEMENTS or listing.head.kind == "heading" or above.head.kind == "row":
        return False
    if above.head.kind == "heading":  # One that is no label is a paper's title, or a remark.
        return not above.is_remark
    if _is_another_paper(listing, above):
        return False
    if _is_nested(listing.head, above.head):
        is_in_its_folds = listing.head.folds[: len(above.head.folds)] == above.head.folds
        return is_in_its_folds and (_is_titled(above) or _says_where(listing, above) or listing.is_field)
    return _is_next_line(listing, above)


def _is_another_paper(listing: Listing, above: Listing) -> bool:
    has_other_id = bool(above.ids) and not set(listing.ids) <= set(above.ids)
    has_linked_title = listing.is_paper and bool(listing.title.link) and not listing.is_field
    return listing.head.kind == "row" or has_other_id or (has_linked_title and above.cites)


def _is_nested(element: Element, head: Element) -> bool:
    """Whether it stands in the head's list entry, in the fold that the head sums up, or in a fold below the head."""
    is_summed_up = head.kind == "summary" and head.folds[-1:] == element.folds[-1:]
    return element.is_inside(head.level) or is_summed_up or element.folds > head.folds


def _is_next_line(listing: Listing, above: Listing) -> bool:
    """Whether a paragraph goes on with the paper of the paragraph above."""
    if not listing.head.kind == above.head.kind == "paragraph":
        return False
    if listing.is_field:
        return listing.cites or _is_titled(above)
    return not listing.title.is_marked and (_only_points(listing) or (_is_titled(above) and not above.cites))


def _is_titled(listing: Listing) -> bool:
    return listing.title.is_marked and (bool(listing.addresses) or Listing.of(listing.head).is_bold)


def _says_where(listing: Listing, above: Listing) -> bool:
    """Whether it only points, or leads from a title in bold that has no link down to its line of authors and links."""
    is_below_title = above.title.is_marked and word_count(above.title.text) >= TITLE_WORDS and not above.cites
    is_byline = listing.addresses and names_authors(listing.title.text or listing.text)
    is_on_the_way = listing.head.kind == "paragraph" and (is_byline or not listing.cites)
    return _only_points(listing) or bool(is_below_title and is_on_the_way)


def _only_points(listing: Listing) -> bool:
    return listing.cites and word_count(listing.text) < TITLE_WORDS
