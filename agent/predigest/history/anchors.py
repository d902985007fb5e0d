"""Finds a paper or a piece of news in the living document."""

import functools
import itertools
import re
from typing import NamedTuple

from predigest.history.withdrawals import is_withdrawal
from predigest.models.document import Entry, LivingDocument, Section
from predigest.models.findings import Evidence
from predigest.models.increments import Change, Increment
from predigest.text.markdown.inline import plain
from predigest.text.markdown.links import addresses_in
from predigest.text.names import name_key
from predigest.text.stories import page_of, share_a_word
from predigest.text.venues import names_venue
from predigest.text.withdrawal import marks_withdrawal

_SHORTEST_TITLE = 16
"""A shorter title may turn up in an entry by chance, so it must be one of the entry's names."""
_BOLD = re.compile(r"\*\*((?:[^*\\]|\\.){1,1000}+)\*\*")


class Anchor(NamedTuple):
    """The place where the living document has a paper or a piece of news."""

    line: int
    section: Section | None
    entries: tuple[Entry, ...]
    by_id: bool
    path: str
    file_line: int
    """`line` counts through all the document's files, and this one within `path`."""


class Anchors:
    """The document's entries, indexed by id, name, title and link."""

    def __init__(self, document: LivingDocument) -> None:
        self.document = document
        self._by_id: dict[str, list[Entry]] = {}
        self._by_name: dict[str, list[Entry]] = {}
        for entry in document.entries:
            for arxiv_id in entry.ids:
                self._by_id.setdefault(arxiv_id, []).append(entry)
            for key in {name_key(name) for name in (*entry.names, *entry.ids.values(), _first_word(entry))} - {""}:
                self._by_name.setdefault(key, []).append(entry)

    @functools.cached_property
    def _keys(self) -> list[str]:
        return [name_key(entry.text) for entry in self.document.entries]

    @functools.cached_property
    def _whole(self) -> str:
        return "\n".join(self._keys)

    @functools.cached_property
    def _by_bold(self) -> dict[str, list[Entry]]:
        """A title in bold is whole, even where its punctuation splits a paragraph into several entries."""
        found: dict[str, list[Entry]] = {}
        for line, entries in itertools.groupby(self.document.entries, lambda entry: entry.line):
            on_line = list(entries)
            for bold in _BOLD.findall(self.document.lines[line - 1]):
                found.setdefault(name_key(plain(bold)), on_line)
        found.pop("", None)
        return found

    @functools.cached_property
    def _by_page(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self.document.entries:
            for address in addresses_in(entry.quote):
                found.setdefault(page_of(address.target), []).append(entry)
        return found

    def find(self, arxiv_id: str | None, titles: tuple[str, ...], name: str | None) -> Anchor | None:
        """The place with its id, its whole title or a paper's name. News is not sought by its project's name."""
        if arxiv_id and arxiv_id in self.document.ids:
            return self._anchor(self._by_id.get(arxiv_id, []), self.document.ids[arxiv_id], by_id=True)
        entries = self._paper_entries(titles, name) if arxiv_id else self._news_entries(titles)
        return self._anchor(entries, entries[0].line, by_id=False) if entries else None

    def _paper_entries(self, titles: tuple[str, ...], name: str | None) -> list[Entry]:
        """A listed paper with another id or another whole title is another paper, whatever names it holds."""
        entries = [entry for title in titles for entry in self._titled(title) if not entry.ids]
        if entries or not name:
            return entries
        return [
            entry for entry in self._naming(name) if not (entry.title and (entry.ids or entry.subject == entry.title))
        ]

    def _news_entries(self, titles: tuple[str, ...]) -> list[Entry]:
        entries = [entry for title in titles for entry in self._titled(title)]
        return entries or [entry for title in titles for entry in self._by_bold.get(name_key(title), [])]

    def linking(self, url: str | None, title: str) -> Anchor | None:
        """The entry that links to the page of a piece of news."""
        entries = self._by_page.get(page, []) if (page := page_of(url)) else []
        entries = [entry for entry in entries if share_a_word(title, entry.text)]
        return self._anchor(entries, entries[0].line, by_id=False) if entries else None

    def named(self, name: str) -> list[Entry]:
        return self._by_name.get(name_key(name), [])

    def of(self, increment: Increment) -> Anchor | None:
        """Where an increment was filed. An update is filed only once its news stands with the entry."""
        anchor = self.find(increment.arxiv_id, (increment.title,), increment.name)
        if anchor is None and increment.url:
            anchor = self._first_link_to(increment.url)
        is_update = increment.known_at or any(change.kind != "reread" for change in increment.changes)
        holds = self._holds_withdrawal if is_withdrawal(increment) else self._holds_news
        return None if anchor and is_update and not holds(anchor, increment) else anchor

    def _first_link_to(self, url: str) -> Anchor | None:
        lines = (number for number, text in enumerate(self.document.lines, 1) if f"({url})" in text)
        return next((self._anchor([], line, by_id=False) for line in lines), None)

    def _holds_withdrawal(self, anchor: Anchor, increment: Increment) -> bool:
        """With no statement, its claim is the title, which the entry had all along."""
        return self.marks_withdrawal(anchor) or (bool(increment.statements) and self._holds_news(anchor, increment))

    def _holds_news(self, anchor: Anchor, increment: Increment) -> bool:
        """A listed paper's news stands in its entry. In prose, it may stand anywhere after it in the section."""
        entry = self.passage(anchor)
        is_listed = any(found.title for found in anchor.entries)
        if is_listed and any(_has_detail(entry, change, increment) for change in increment.changes):
            return True
        last = anchor.section.end_line if anchor.section else len(self.document.lines)
        text = plain(entry if is_listed else " ".join(self.document.lines[anchor.line - 1 : last]))
        # Changes are sought as worded: the key of "v2" or "2×" is a digit that most ids hold.
        changes = [re.search(rf"(?!(?<=[0-9.])[0-9]){re.escape(c.now)}", text, re.I) for c in increment.changes]
        return name_key(increment.claim) in name_key(text) or (bool(changes) and all(changes))

    def marks_withdrawal(self, anchor: Anchor) -> bool:
        """Whether the document says there that the paper is withdrawn."""
        return marks_withdrawal(self.passage(anchor), next((e.title for e in anchor.entries if e.title), ""))

    def quote(self, anchor: Anchor) -> Evidence:
        quote = anchor.entries[0].quote if anchor.entries else self.document.lines[anchor.line - 1].strip()
        return self.document.evidence(anchor.line, quote)

    def passage(self, anchor: Anchor) -> str:
        """All that the document says there, since an entry's figures often stand in the clause after its name."""
        lines = sorted({anchor.line, *(n for entry in anchor.entries for n in range(entry.line, entry.end_line + 1))})
        return "\n".join(self.document.lines[line - 1] for line in lines)

    def _titled(self, title: str) -> list[Entry]:
        key = name_key(title)
        if len(key.encode()) < _SHORTEST_TITLE:
            return self._naming(title)
        if key not in self._whole:
            return []
        whole = re.compile(rf"{re.escape(key)}(?!\.[0-9])")
        found = [(e, text) for e, text in zip(self.document.entries, self._keys, strict=True) if whole.search(text)]
        is_telling = len(key.encode()) >= 2 * _SHORTEST_TITLE
        return [entry for entry, text in found if is_telling or 2 * len(key) >= len(text)] or self._naming(title)

    def _naming(self, name: str) -> list[Entry]:
        """A word that the document also writes in lower case is no name there, wherever it has a capital."""
        entries = [entry for entry in self.named(name) if not _gives_an_id(entry, name)]
        if entries and name.istitle() and name.isalpha():
            word = re.compile(rf"(?<![\w/.-]){name.lower()}(?![\w/-]|\.\w)")
            return [] if any(word.search(entry.text) for entry in self.document.entries) else entries
        return entries

    def _anchor(self, entries: list[Entry], line: int, *, by_id: bool) -> Anchor:
        line = entries[0].line if entries else line
        return Anchor(line, self.document.section_at(line), tuple(entries), by_id, *self.document.locate(line))


def _has_detail(entry: str, change: Change, increment: Increment) -> bool:
    """Whether the entry has the new venue or the link to the code, in whatever form."""
    if change.kind == "venue":
        return names_venue(entry, increment.venue or change.now)
    return change.kind == "release" and bool(increment.code_url and increment.code_url in entry)


def _first_word(entry: Entry) -> str:
    """A sentence often opens with its subject's name, whose capital then tells nothing."""
    match = re.match(r"[A-Z][a-z]{3,}(?= [a-z])", entry.text)
    return match[0] if match else ""


def _gives_an_id(entry: Entry, name: str) -> bool:
    """Whether the entry has an id for the name, and so is about another paper that happens to share it."""
    key = name_key(name)
    return any(key in name_key(label) or not label for label in entry.ids.values())
