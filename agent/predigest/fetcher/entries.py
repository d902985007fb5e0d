"""What a source offers, and what a fetched note holds."""

import datetime as dt
import hashlib
from typing import NamedTuple

from predigest.models.base import Record
from predigest.models.notes import Paper
from predigest.text.markdown.links import addresses_in
from predigest.text.names import introduced_name, short_name
from predigest.text.own_links import Subject, own_links, the_link
from predigest.text.venues import read_venue, venue_in_comment
from predigest.text.withdrawal import says_withdrawn, without_withdrawal_tag

ALWAYS_KEPT = 20
"""A source's newest entries are kept whatever their age, so that a slow blog or a narrow query shows something."""


class Entry(Record):
    """One line of a fetched note."""

    title: str
    arxiv_id: str | None = None
    """With its version, where the source gives one."""
    url: str | None = None
    date: dt.date | None = None
    published: dt.date | None = None
    """The day of a paper's first version, which only arXiv's API gives."""
    authors: tuple[str, ...] | None = None
    """A paper's own."""
    abstract: str | None = None
    """A paper's own."""
    comment: str | None = None
    """The authors' remark on arXiv, which often names the venue."""
    journal_ref: str | None = None
    code_url: str | None = None
    project_url: str | None = None
    content: str | None = None
    """The text of a post or release."""
    announce_type: str | None = None
    guid: str | None = None
    fetched_from: str = ""

    @property
    def paper_id(self) -> str | None:
        return self._id_and_version()[0] or None

    @property
    def version(self) -> int | None:
        return self._id_and_version()[1]

    def _id_and_version(self) -> tuple[str, int | None]:
        stem, _, version = (self.arxiv_id or "").rpartition("v")
        return (stem, int(version)) if version.isdecimal() else (self.arxiv_id or "", None)

    @property
    def keys(self) -> list[str]:
        """Two entries that share any key are one. A guid holds within its feed; address, title and date hold across."""
        if self.paper_id:
            return [self.paper_id]
        names = [f"{self.url or self.content} {self.title} {self.date}"]
        if self.guid:
            names.append(f"{self.fetched_from} {self.guid}")
        return list(map(digest, names))

    def as_paper(self, origin: str) -> Paper | None:
        if not (self.paper_id and self.abstract):
            return None
        venue = venue_in_comment(self.comment or "") or read_venue(self.journal_ref or "")
        code_url, project_url = self._links(self.abstract)
        return Paper(
            arxiv_id=self.paper_id,
            version=self.version,
            title=self.title,
            abstract=self.abstract,
            updated=self.date,
            published=self.published,
            authors=self.authors or (),
            venue=str(venue) if venue else None,
            code_url=code_url,
            project_url=project_url,
            withdrawal=self._withdrawal(self.abstract),
            origin=origin,
        )

    def _withdrawal(self, abstract: str) -> str | None:
        """The comment, the abstract's opening or the title, whichever says that the paper is withdrawn."""
        said = next(filter(says_withdrawn, (self.comment or "", abstract.partition(". ")[0])), None)
        return said or (self.title if without_withdrawal_tag(self.title) != self.title else None)

    def _links(self, abstract: str) -> tuple[str | None, str | None]:
        """The code and the project page. The authors' own words go before what a listing adds."""
        subject = Subject(self.title, short_name(self.title) or introduced_name(abstract), self.paper_id)
        links = [*own_links(abstract, subject), *own_links(self.comment or "", subject)]
        return (
            the_link(links, "code", subject) or web_address(self.code_url),
            the_link(links, "project", subject) or web_address(self.project_url),
        )


class Listing(NamedTuple):
    """A source's answer."""

    entries: list[Entry]
    older: int = 0
    """How many more it had from before the look-back."""
    unreadable: int = 0
    remark: str | None = None
    problem: str | None = None
    """Why it is incomplete."""
    validators: dict[str, str] | None = None
    """The headers that make the next request conditional."""

    def since(self, day: dt.date) -> "Listing":
        """Returns it without the entries from before that day, which are counted as older."""
        newest_first = sorted(self.entries, key=lambda entry: entry.date or dt.date.max, reverse=True)
        recent = [entry for entry in newest_first[ALWAYS_KEPT:] if not entry.date or entry.date >= day]
        kept = newest_first[:ALWAYS_KEPT] + recent
        return self._replace(entries=kept, older=len(self.entries) - len(kept))


def listing_of(entries: list[Entry | None], *, if_empty: str, validators: dict[str, str] | None = None) -> Listing:
    """None stands for an entry that could not be read. `if_empty` is the remark on a source that lists nothing."""
    readable = [entry for entry in entries if entry]
    remark = None if entries else if_empty
    return Listing(readable, unreadable=len(entries) - len(readable), remark=remark, validators=validators)


def web_address(value: object) -> str | None:
    return next((address.target for address in addresses_in(one_line(value))), None)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def one_line(text: object) -> str:
    return " ".join(text.split()) if isinstance(text, str) else ""
