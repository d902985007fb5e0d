"""Each place where the document gives a paper: as an entry of its own, or by a name beside an id."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from predigest.models.document import Entry
from predigest.text import lang
from predigest.text.ids import find_ids, id_month
from predigest.text.markdown.inline import blank_struck, plain
from predigest.text.names import name_key
from predigest.tidying.links import Link
from predigest.workspace.document.runs import names_authors, word_count
from predigest.workspace.notes.identity import name_before
from predigest.workspace.notes.titles import only_points

_LINE_OR_CELL = re.compile(r"\n|\||<br ?/?>|</td>|\[\[")
_REACH_OF_THAN = 20


@dataclass(frozen=True, eq=False)
class Citation:
    entry: Entry
    title: str
    """A title or a name; empty where an id stands alone."""
    id: str | None
    address: str | None = None
    """Where its own link leads, if that is not to its id."""
    links: tuple[Link, ...] = ()
    is_listing: bool = False
    """The entry stands in a section, and is there for this paper alone."""

    @functools.cached_property
    def key(self) -> str:
        return name_key(self.title)

    @functools.cached_property
    def authors(self) -> str:
        """The entry's line of authors, if it has one."""
        lines = (plain(line) for line in _LINE_OR_CELL.split(self.entry.quote) if self.is_listing)
        return next((line for line in lines if self.title not in line and names_authors(line)), "")


def citations_in(entry: Entry, links: Sequence[Link]) -> Iterator[Citation]:
    """The entry's own paper if it has one, and then each other paper that it cites by id."""
    own = _own(entry, links) if entry.title and entry.section_line else None
    if own:
        yield own
    for id, name in _names_before_ids(entry).items():
        if not own or id != own.id:
            yield Citation(entry, "" if own and name == own.title else name, id)


def _names_before_ids(entry: Entry) -> dict[str, str]:
    text = blank_struck(entry.quote)
    mentions = {mention.id: mention for mention in reversed(find_ids(text))}
    names = dict.fromkeys(entry.ids, "")
    for id in names.keys() & mentions.keys():
        name = name_before(text, mentions[id])
        start = max(text.rfind(name, 0, mentions[id].start), 0)
        # In "faster than Kestrel (ID)" the id may be that of the paper that says so.
        if not lang.cue("comparison.than").search(text, max(start - _REACH_OF_THAN, 0), start):
            names[id] = name
    return names


def is_title_link(link: Link, title: str) -> bool:
    key = name_key(link.text)
    return bool(link.target and key) and (name_key(title).startswith(key) or name_key(title) in key)


def is_named(link: Link) -> bool:
    """Whether it leads to an id, and says which paper that is."""
    return bool(link.id and word_count(link.text)) and not only_points(link.text)


def _own(entry: Entry, links: Sequence[Link]) -> Citation | None:
    """None for a row that names a group, and links each member by its name."""
    titled = next((link for link in links if "://" in link.target and is_title_link(link, entry.title)), None)
    if not titled and len({link.id for link in links if is_named(link)}) > 1:
        return None
    address = None if Link(0, entry.url or "").id else entry.url
    return Citation(entry, entry.title, _own_id(entry, titled), address, tuple(links), is_listing=True)


def _own_id(entry: Entry, titled: Link | None) -> str | None:
    if titled and titled.id:
        return titled.id if id_month(titled.id) else None
    return next((id for id, name in entry.ids.items() if name == entry.title), None)
