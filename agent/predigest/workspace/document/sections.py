"""The sections of a living document: the nodes of its outline where something can be filed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from predigest.models.document import Entry, Section
from predigest.text import lang
from predigest.workspace.document.outline import Node
from predigest.workspace.document.parts import Listing, heading_key, is_housekeeping

_FEWEST_PAPERS = 3
_LONGEST_HEADING = 120


def is_paper_list(root: Node) -> bool:
    """Whether most of what the document holds is a title with a link, rather than prose."""
    nodes = (node for node in root.walk() if not is_housekeeping(node.heading))
    listings = [listing for node in nodes for listing in node.listings if listing.text]
    papers = sum(bool(listing.addresses and listing.title.text) for listing in listings)
    return papers >= _FEWEST_PAPERS and 2 * papers > len(listings)


def section_nodes(root: Node, *, is_list: bool, is_only_file: bool) -> list[Node]:
    """The nodes that take entries. The root does if there is no other, or if several papers are listed right in it."""
    nodes = [node for node in root.walk()[1:] if _takes_entries(node, is_list=is_list)]
    listed = [listing for listing in root.listings if listing.is_paper and listing.head.kind != "paragraph"]
    is_flat = not nodes and any(listing.text for listing in root.listings)
    return [root, *nodes] if is_flat or len(listed) >= (2 * _FEWEST_PAPERS if is_only_file else 2) else nodes


def _takes_entries(node: Node, *, is_list: bool) -> bool:
    if _is_about_the_document(node) or (is_list and _is_news(node)):
        return False
    if not node.listings:  # An empty leaf waits for its first entry, unless its heading is a remark.
        return not node.children and len(node.heading) <= _LONGEST_HEADING and not node.heading.endswith(("!", "."))
    return _lists_papers(node) if is_list else any(map(_says_something, node.listings))


def _is_about_the_document(node: Node) -> bool:
    key = heading_key(node.heading)
    is_preface = not node.number and lang.cue("document.preface").fullmatch(key) is not None
    return not key or is_preface or is_housekeeping(node.heading)


def _is_news(node: Node) -> bool:
    """Whether it is the list's news, or a part of that which is not most of the list: keepers mix up heading levels."""
    rest, found = lang.cue("document.news").subn("", heading_key(node.heading))
    if found and not rest.strip("&/"):
        return True
    if not (node.parent and node.parent.parent and _is_news(node.parent)):
        return False
    inside, around = (sum(len(n.listings) for n in outer.walk()) for outer in (node.parent, node.parent.parent))
    return 2 * inside < around


def _lists_papers(node: Node) -> bool:
    """Whether it cites papers, other than in the prose that introduces its subsections."""
    cited = [listing for listing in node.listings if listing.ids or (listing.cites and listing.title.text)]
    is_prose = all(listing.head.kind == "paragraph" and not listing.title.link for listing in cited)
    return bool(cited) and not (is_prose and node.children)


def _says_something(listing: Listing) -> bool:
    """Whether it is more than a link to another place in the document."""
    leads_within = listing.head.kind != "paragraph" and any(run.link.startswith("#") for run in listing.runs)
    return bool(listing.ids or (listing.text and (listing.cites or not leads_within)))


def sections_of(nodes: Sequence[Node], offset: int, title: str) -> list[Section]:
    """`offset` is the number of lines before their file, and `title` names a root that has no heading."""
    latest = max((node.year or 0 for node in nodes), default=0)
    return [
        Section(
            ref=f"§{node.number}" if node.number else node.heading or title,
            heading=node.heading or title,
            line=node.line + offset,
            end_line=node.end_line + offset,
            parent=_parent_heading(node),
            years=tuple((year, node.years[year] + offset) for year in sorted(node.years, key=node.years.__getitem__)),
            is_closed=(node.year or latest) < latest,
        )
        for node in nodes
    ]


def _parent_heading(node: Node) -> str:
    parent = node.parent
    return parent.heading if parent and parent.parent and not is_housekeeping(parent.heading) else ""


def with_distinct_refs(sections: Sequence[Section]) -> list[Section]:
    """The sections, with those of one name told apart by their parents, or else by a count."""
    counts = Counter(section.ref for section in sections)
    seen: Counter[str] = Counter()
    distinct = []
    for section in sections:
        ref = f"{section.parent} / {section.ref}" if counts[section.ref] > 1 and section.parent else section.ref
        seen[ref] += 1
        distinct.append(section.model_copy(update={"ref": ref if seen[ref] == 1 else f"{ref} ({seen[ref]})"}))
    return distinct


def with_closed(sections: Sequence[Section], entries: Sequence[Entry], questions: Collection[int]) -> list[Section]:
    """The sections, with lists of open questions and picks of papers closed. `questions` are line numbers."""
    asking = {entry.section_line for entry in entries if entry.line in questions}
    asking -= {entry.section_line for entry in entries if entry.line not in questions}
    closed = asking | _picks(entries)
    return [s.model_copy(update={"is_closed": True}) if s.line in closed else s for s in sections]


def _picks(entries: Sequence[Entry]) -> set[int]:
    """The lines of the sections whose papers all stand elsewhere too, though not all in one other section."""
    homes: defaultdict[str, set[int]] = defaultdict(set)
    papers: defaultdict[int, set[str]] = defaultdict(set)
    for entry in entries:
        if entry.section_line:
            homes[entry.subject].add(entry.section_line)
            papers[entry.section_line].add(entry.subject)
    return {
        line
        for line, own in papers.items()
        if all(len(homes[paper]) > 1 for paper in own) and set.intersection(*(homes[paper] for paper in own)) == {line}
    }
