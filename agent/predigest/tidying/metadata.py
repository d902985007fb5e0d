"""What is known of papers outside the document: from arXiv, and from the notes that give an id with its title."""

import functools
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence

from predigest.fetcher.papers import find_papers
from predigest.history.inbox import Inbox
from predigest.models.base import Record
from predigest.models.findings import Evidence
from predigest.models.notes import Item, Paper, PaperLookUp, Source
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, short_name
from predigest.text.own_links import Subject
from predigest.tidying.likeness import Told
from predigest.workspace.files.decoding import is_prose
from predigest.workspace.notes.details import details_in, has_abstract
from predigest.workspace.notes.labels import detail_of
from predigest.workspace.notes.titles import is_statement
from predigest.workspace.notes.withdrawal import withdrawal_in


class Known(Record):
    """One account of the paper that has an id."""

    id: str
    title: str
    text: str = ""
    """Its abstract, or what a note says of it."""
    authors: str = ""
    venue: str | None = None
    is_withdrawn: bool = False
    is_firm: bool = True
    """It is arXiv's record, or has such a record's fields. Any other title may be a note-taker's own words."""
    place: Evidence | None = None

    @property
    def told(self) -> Told:
        return Told(self.title, self.text, self.authors)


class _Note(Record):
    papers: tuple[Known, ...]
    is_whole: bool


class Metadata:
    """The topics share it, so that the inbox is read once."""

    def __init__(self, inbox: Inbox, *, write_cache: bool) -> None:
        self._inbox, self._write_cache = inbox, write_cache
        self._from_arxiv: dict[str, Known] = {}

    def look_up(self, ids: Sequence[str]) -> PaperLookUp:
        """Adds what the fetched notes hold of these ids, and what arXiv says if the settings allow asking it."""
        found = find_papers(self._inbox.workspace, ids, write_cache=self._write_cache)
        self._from_arxiv |= {id: _of_paper(paper) for id, paper in found.papers.items()}
        return found

    def of(self, id: str | None) -> list[Known]:
        """The accounts of an id, arXiv's first. Where a firm one exists, no other counts."""
        accounts = [*filter(None, [self._from_arxiv.get(id or "")]), *self._by_id.get(id or "", ())]
        return [known for known in accounts if known.is_firm] or accounts

    def ids_titled(self, title: str) -> set[str]:
        """The ids that a firm account gives this very title."""
        key = name_key(title)
        from_arxiv = {id for id, known in self._from_arxiv.items() if name_key(known.title) == key}
        return from_arxiv | self._by_title.get(key, set())

    @property
    def unread(self) -> list[str]:
        """The notes that could not be read whole."""
        return [path for path, note in self._notes.items() if not note.is_whole]

    @functools.cached_property
    def _notes(self) -> dict[str, _Note]:
        inbox, notes = self._inbox, {}
        for file in (file for file in inbox.files if file.kind != "unsupported"):
            name = f"titles/{hashlib.sha256(file.path.encode(errors='replace')).hexdigest()[:16]}"
            stored = inbox.cache.remember(name, inbox.digest(file).encode(), functools.partial(self._read, file.path))
            notes[file.path] = _Note.model_validate_json(stored)
        return notes

    def _read(self, path: str) -> str:
        source = self._inbox.source(path)
        try:
            return _Note(papers=tuple(_papers_in(source)), is_whole=not source.problems).model_dump_json()
        except ValueError:  # A note may hold half a surrogate pair.
            return _Note(papers=(), is_whole=False).model_dump_json()

    @functools.cached_property
    def _by_id(self) -> dict[str, list[Known]]:
        by_id = defaultdict(list)
        for note in self._notes.values():
            for known in note.papers:
                by_id[known.id].append(known)
        return by_id

    @functools.cached_property
    def _by_title(self) -> dict[str, set[str]]:
        by_title = defaultdict(set)
        for id, accounts in self._by_id.items():
            for known in accounts:
                if known.is_firm:
                    by_title[name_key(known.title)].add(id)
        return by_title


def _of_paper(paper: Paper) -> Known:
    return Known(
        id=paper.arxiv_id,
        title=plain(paper.title),
        text=paper.abstract,
        authors=", ".join(paper.authors),
        venue=paper.venue,
        is_withdrawn=paper.is_withdrawn,
    )


def _papers_in(source: Source) -> Iterable[Known]:
    items = () if source.is_our_brief else source.items
    accounts = (_of_item(item, item.arxiv_id) for item in items if item.arxiv_id and item.role == "entry")
    return (known for known in accounts if known.is_firm or not is_statement(known.title))


def _of_item(item: Item, id: str) -> Known:
    is_firm = has_abstract(item) and (bool(item.authors) or not is_prose(item.path))
    remarks = [field for field in item.stated if is_firm and detail_of(field.label) in ("comment", "venue")]
    return Known(
        id=id,
        title=item.title,
        text=" ".join([*item.other_titles, *(passage.text for passage in item.passages)]),
        authors=", ".join(item.authors),
        venue=details_in(item, Subject(item.title, short_name(item.title), id)).venue if remarks else None,
        is_withdrawn=withdrawal_in(item) is not None,
        is_firm=is_firm,
        place=Evidence(path=item.path, line=item.heading.line, quote=item.heading.text),
    )
