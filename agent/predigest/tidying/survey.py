"""One document with all that its checks need to know."""

import datetime as dt
import functools
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from predigest.models.document import Entry, LivingDocument
from predigest.models.findings import Evidence, Side
from predigest.text.markdown import parse
from predigest.text.markdown.inline import plain
from predigest.tidying.citations import Citation, citations_in
from predigest.tidying.likeness import Likeness, Titles, Told
from predigest.tidying.links import Link, links_of
from predigest.tidying.metadata import Metadata
from predigest.verifier.findings import excerpt
from predigest.workspace.document.reading import in_its_language, parse_files, read_files
from predigest.workspace.files.decoding import LINE_END, decode, read_bytes
from predigest.workspace.files.layout import Topic, Workspace

MOST_COMPARED = 12
"""Of the citations that share an id, an address or a title. It keeps the work linear."""


@dataclass
class Survey:
    document: LivingDocument
    written: list[str]
    """Its lines as the files have them, with their private comments, which no finding may quote."""
    links: list[tuple[Entry, list[Link]]]
    citations: list[Citation]
    metadata: Metadata
    today: dt.date
    missing: frozenset[str] = frozenset()
    """The ids that arXiv answered it does not have."""
    notices: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, workspace: Workspace, topic: Topic, metadata: Metadata) -> "Survey":
        texts = read_files(workspace, topic)
        document = in_its_language(parse_files(texts), workspace, topic)
        written = [line for path in texts for line in LINE_END.split(decode(read_bytes(workspace.root / path)).text)]
        references = {path: parse(text).references if "]:" in text else {} for path, text in texts.items()}
        links = [(entry, links_of(entry, references[document.locate(entry.line)[0]])) for entry in document.entries]
        citations = [citation for entry, own in links for citation in citations_in(entry, own)]
        return cls(document, written, links, citations, metadata, workspace.now().date())

    @property
    def listings(self) -> list[Citation]:
        return [citation for citation in self.citations if citation.is_listing]

    @functools.cached_property
    def titles(self) -> Titles:
        return Titles(entry.title for entry in self.document.entries)

    def likeness(self, one: Citation, other: Citation) -> Likeness:
        found = self.titles.likeness(told_by(one), told_by(other))
        # The words beside an id in prose may describe the paper.
        is_described = not all(citation.is_listing or told_by(citation).name for citation in (one, other))
        return "unknown" if found == "different" and is_described else found

    def is_borne_out(self, citation: Citation, id: str | None) -> bool:
        """Whether the metadata gives that id the citation's title, or one like it."""
        told = told_by(citation)
        return any(self.titles.likeness(told, known.told) in ("same", "akin") for known in self.metadata.of(id))

    def is_refuted(self, citation: Citation, id: str | None) -> bool:
        """Whether firm metadata gives that id a title of another paper, and no account bears the citation out."""
        told, accounts = told_by(citation), self.metadata.of(id)
        is_other = any(known.is_firm and self.titles.likeness(told, known.told) == "different" for known in accounts)
        return is_other and not self.is_borne_out(citation, id)

    def right_id(self, citation: Citation, wrong_id: str) -> str | None:
        """The one other id that the metadata, or else the document, gives this very title."""
        if not is_titled(citation):
            return None
        ids = self.metadata.ids_titled(citation.title) or self._ids_by_title.get(citation.key, set()) - {wrong_id}
        return next(iter(ids)) if len(ids) == 1 and wrong_id not in ids else None

    @functools.cached_property
    def _ids_by_title(self) -> dict[str, set[str]]:
        groups = grouped(self.listings, lambda listing: listing.key)
        return {key: {listing.id for listing in group if listing.id} for key, group in groups.items()}

    def place(self, entry: Entry, line: int | None = None) -> Evidence:
        """The entry, or one of its lines."""
        if line is None or line == entry.line:
            return self.document.evidence(entry.line, entry.quote)
        line = min(line, entry.end_line)
        return self.document.evidence(line, self.document.lines[line - 1].strip())

    def side(self, citation: Citation, *, with_place: bool = False) -> Side:
        text = excerpt(citation.title or plain(citation.entry.quote))
        path, line = self.document.locate(citation.entry.line)
        return Side(text=text, path=path, line=line) if with_place else Side(text=text)


def told_by(citation: Citation) -> Told:
    """An entry that cites several papers holds the names of all, so its text says nothing of one."""
    entry = citation.entry
    return Told(citation.title, entry.text if len(entry.ids) <= 1 else "", citation.authors)


def is_titled(citation: Citation) -> bool:
    """Whether it is a listing under a whole title."""
    return citation.is_listing and told_by(citation).is_whole


def grouped(citations: Iterable[Citation], key: Callable[[Citation], str | None]) -> dict[str, list[Citation]]:
    """Without those that have no key."""
    groups = defaultdict(list)
    for citation in citations:
        if name := key(citation):
            groups[name].append(citation)
    return groups
