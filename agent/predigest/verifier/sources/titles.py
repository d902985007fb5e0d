"""Each place that gives an arXiv id a name or a title, and whether two of them can mean one paper."""

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from predigest.models.document import LivingDocument
from predigest.models.findings import Evidence
from predigest.models.increments import Increment
from predigest.models.notes import Card, Item, QueueEntry
from predigest.text.ids import find_ids
from predigest.text.language import is_spaced, language_of
from predigest.text.names import is_title_case, name_key, same_title, short_name
from predigest.text.terms import topic_of
from predigest.workspace.notes.titles import is_statement

TITLE_TERMS = 4
"""Fewer make a label, which may describe a paper in words that its title lacks."""
_WORD_PART = re.compile("[A-Z]?[a-z]+|[A-Z]")


@dataclass(frozen=True)
class Title:
    """What one place calls the paper with an id."""

    id: str
    text: str
    """A name, a title or a description."""
    place: Evidence = field(compare=False)
    context: str = ""
    """What else is said of it there, where another of its names may stand."""
    firm: bool = True
    """False for a name that only stands beside the id in a sentence, and may be something that the paper discusses."""

    @functools.cached_property
    def name(self) -> str | None:
        """The name that it starts with. A short label may be a name and nothing more."""
        first, *rest = self.text.split() or [""]
        is_label = len(rest) < 3 or first.isupper()
        return short_name(self.text) or (short_name(f"{self.text}: ") if is_label else None)

    @property
    def name_or_text(self) -> str:
        return self.name or self.text

    @functools.cached_property
    def topic(self) -> frozenset[str]:
        return topic_of(self.text)

    def resembles(self, other: "Title") -> bool:
        """Whether both may mean one paper. A shared word or an abbreviation will do, since a conflict must be plain."""
        if self._stands_in(other) or other._stands_in(self):
            return True
        if not (self.name and other.name):
            return bool(self.topic & other.topic)
        # Two named papers of one field share a word or two; a renamed one keeps most of them.
        is_renamed = 2 * len(self.topic & other.topic) > min(len(self.topic), len(other.topic))
        return is_renamed or bool(topic_of(self.name) & topic_of(other.name))

    def is_comparable(self, other: "Title") -> bool:
        """Whether both are names, or titles in one language. A description or a translation proves nothing."""
        if self.name and other.name:
            return True
        if language_of(self.text) != language_of(other.text) or any(is_statement(n.text) for n in (self, other)):
            return False
        if all(is_spaced(n.text) and len(n.topic) >= TITLE_TERMS for n in (self, other)):
            return True
        return self._is_foreign_to(other) and other._is_foreign_to(self)

    def _is_foreign_to(self, other: "Title") -> bool:
        """Whether the other's context lacks its words too, as it must: a short title may be a note-taker's own."""
        least = TITLE_TERMS - 1 if self.text.isascii() else 2 * TITLE_TERMS - 2
        is_alike = language_of(other.context) == language_of(self.text) and bool(other.context)
        return is_alike and len(self.topic) >= least and not self.topic & topic_of(other.context)

    def mentions(self, other: "Title") -> bool:
        return name_key(other.name_or_text) in name_key(f"{self.text} {self.context}")

    def is_same_paper(self, namesake: "Title") -> bool:
        """Whether two that share a name mean one paper. Different papers often do, and then their subtitles differ."""
        if not (self.firm or namesake.firm):
            return False
        if same_title(self.text, namesake.text):
            return bool(self.name and namesake.name) or min(len(self.topic), len(namesake.topic)) >= TITLE_TERMS - 1
        is_plain_phrase = self.name_or_text.count(" ") > 1 and self.name_or_text.istitle()
        return not is_plain_phrase and not (self._is_full_title and namesake._is_full_title)

    @property
    def _is_full_title(self) -> bool:
        """Whether it reads as its authors wrote it, where "Kestrel — cuts the prefill" is a note-taker's label."""
        has_subtitle = len(self.topic - topic_of(self.name or "")) > 1 and is_spaced(self.text)
        return has_subtitle and (":" in self.text or is_title_case(self.text))

    def _stands_in(self, other: "Title") -> bool:
        """Whether the other holds its name, written out or as initials."""
        if name_key(self.name_or_text) in name_key(other.text):
            return True
        initials = (part[0].upper() for part in _WORD_PART.findall(other.text))
        letters = list(filter(str.isalpha, self.name or ""))
        return len(letters) > 1 and all(letter.isupper() and letter in initials for letter in letters)


def item_titles(items: Iterable[Item]) -> Iterator[Title]:
    for item in items:
        if item.arxiv_id:
            told = " ".join([*item.other_titles, *(passage.text for passage in item.passages)])
            is_shared_line = item.role == "aside" and len({mention.id for mention in find_ids(told)}) > 1
            place = Evidence(path=item.path, line=item.heading.line, quote=item.heading.text)
            yield Title(item.arxiv_id, item.title, place, "" if is_shared_line else told)


def filed_titles(cards: Iterable[Card], queue: Iterable[QueueEntry]) -> Iterator[Title]:
    for entry in queue:
        if entry.arxiv_id:
            yield Title(entry.arxiv_id, entry.title, Evidence(path=entry.path, line=entry.line, quote=entry.quote))
    for card in cards:
        if card.arxiv_id:
            yield Title(card.arxiv_id, card.title, Evidence(path=card.path, line=1, quote=card.title))


def reported_titles(increments: Iterable[Increment]) -> Iterator[Title]:
    for increment in increments:
        if increment.arxiv_id:
            told = " ".join(filter(None, (increment.name, *(piece.quote for piece in increment.evidence))))
            yield Title(increment.arxiv_id, increment.title, increment.evidence[0], told)


def document_titles(document: LivingDocument) -> Iterator[Title]:
    for entry in document.entries:
        place = document.evidence(entry.line, entry.quote)
        for arxiv_id, title in entry.ids.items():
            yield Title(arxiv_id, title, place, entry.text if len(entry.ids) == 1 else "")
