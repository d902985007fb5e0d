"""A document's parts as a tree: each label with the listings and the labels under it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from predigest.text.markdown.inline import narrow
from predigest.text.markdown.marks import NUMBER
from predigest.workspace.document.parts import Label, Listing, Part, year_in

_ANCHOR = re.compile(r" ?\{#[\w-]+\}$")


@dataclass(eq=False)
class Node:
    """A label with what stands directly under it. The root's label is the document's title, if it has one."""

    label: Label | None
    parent: "Node | None" = None
    number: str = ""
    heading: str = ""
    end_line: int = 0
    listings: list[Listing] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)
    years: dict[int, int] = field(default_factory=dict)
    """The line of each year's sub-heading that was merged into it."""

    @property
    def line(self) -> int:
        return self.label.head.line if self.label else 1

    @property
    def year(self) -> int | None:
        """The year that it, or a node above it, is named for."""
        return year_in(self.heading) or (self.parent.year if self.parent else None)

    def walk(self) -> list["Node"]:
        return [self, *(node for child in self.children for node in child.walk())]


def outline_of(parts: Sequence[Part], last_line: int) -> Node:
    """The root of the tree."""
    title = _title(parts)
    root = node = Node(title, heading=title.text if title else "")
    for part in (part for part in parts if part is not title):
        while node.parent and node.label and _ends(node.label, part):
            node = node.parent
        if isinstance(part, Listing):
            node.listings.append(part)
        else:
            node = _add_child(node, part)
    _set_ends(root, last_line)
    years = Counter(filter(None, (year_in(node.heading) for node in root.walk())))
    for child in root.children:
        _merge_groups(child, has_years_by_subject=years.total() > len(years))
    return root


def _title(parts: Sequence[Part]) -> Label | None:
    """The first heading, if it is unnumbered and stands above the others."""
    headings = [part for part in parts if isinstance(part, Label) and part.head.kind == "heading"]
    if not headings or NUMBER.match(narrow(headings[0].text)) or headings[0].level > 1:
        return None
    first, *others = headings
    return first if all(other.level > 1 for other in others) else None


def _ends(label: Label, part: Part) -> bool:
    """Whether the part no longer stands under the label."""
    if label.last and part.head.line > label.last.end_line:
        return True
    is_peer = isinstance(part, Label) and part.level <= label.level
    if part.head.folds[: len(label.head.folds)] != label.head.folds:  # Only a heading reaches out of its fold.
        return is_peer or label.head.kind != "heading"
    return is_peer and label.head.kind != "summary"


def _add_child(parent: Node, label: Label) -> Node:
    text = _ANCHOR.sub("", label.text)
    node = Node(label, parent, heading=text)
    if (match := NUMBER.match(narrow(text))) and not year_in(text):
        own = match["dotted"] or match["chinese"] or f"({match['inner']})"
        node.number = _full_number(own, parent)
        node.heading = text[match.end() :].strip(" :：") or text
    parent.children.append(node)
    return node


def _full_number(own: str, outer: Node | None) -> str:
    """The number by which a section is cited: "(3)" under "1." is "1.(3)", and so is "1(3)"."""
    own = own[0] + own[1:].replace(".(", "(").replace("(", ".(")
    while outer and not outer.number:
        outer = outer.parent
    return f"{outer.number}.{own}" if outer and "." not in own else own


def _set_ends(root: Node, last_line: int) -> None:
    nodes = root.walk()
    for node, following in zip(nodes, [*(node.line for node in nodes[1:]), last_line + 1], strict=True):
        own = node.listings[-1].last.end_line if node.listings else node.line
        limit = node.label.last.end_line if node.label and node.label.last else last_line
        node.end_line = max(own, min(following - 1, limit))


def _merge_groups(node: Node, *, has_years_by_subject: bool) -> None:
    """Merges into each node the children that only group its papers. Below a subject's year, venues do too."""
    holds_venues = has_years_by_subject and year_in(node.heading) is not None
    kept = []
    for child in node.children:
        _merge_groups(child, has_years_by_subject=has_years_by_subject)
        if holds_venues or _is_group(child, node):
            _merge(child, node)
            kept += child.children
        else:
            kept.append(child)
    node.children = kept


def _is_group(child: Node, parent: Node) -> bool:
    """Whether it is a year, has no name, or is a fold that only hides its parent's whole content."""
    is_only_fold = parent.children == [child] and child.label is not None and child.label.head.kind == "summary"
    is_year = year_in(child.heading) is not None and not child.children
    return is_year or is_only_fold or not child.heading


def _merge(child: Node, parent: Node) -> None:
    year = year_in(child.heading)
    parent.listings = sorted([*parent.listings, *child.listings], key=lambda listing: listing.head.line)
    parent.years = child.years | ({year: child.line} if year else {}) | parent.years
    parent.end_line = max(parent.end_line, child.end_line)
    for grandchild in child.children:
        grandchild.parent = parent
