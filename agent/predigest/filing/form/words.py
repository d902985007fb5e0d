"""Finds the fields in a stretch of an entry's plain text."""

import re
from collections.abc import Iterator

from predigest.filing.form.dates import Found, find_date, find_preprint, find_venue, is_near
from predigest.filing.form.neighbours import Neighbours, Written
from predigest.filing.form.parts import PROSE, Field, literal
from predigest.filing.form.people import authors_in
from predigest.text import lang
from predigest.text.authors import split_authors
from predigest.text.ids import find_ids
from predigest.text.language import UNSPACED_LETTER
from predigest.text.markdown.inline import plain
from predigest.text.names import name_key, short_name
from predigest.text.venues import Venue

_EDGES = " \t,，;；:：.。、|/·•—–-&@\xa0"
_PROSE_WORDS = 5
_PROSE_CHARACTERS = 8
_NAME_WORDS = 3
_LONGEST_LINE = 600
"""Of several fields. A longer one can only be prose or a list of authors."""


class Words:
    def __init__(self, entry: Written, title: str, neighbours: Neighbours) -> None:
        self._entry, self._title, self._neighbours = entry, title, neighbours

    def fields_in(self, text: str, role: Field | None) -> Iterator[Found]:
        """In order. `role` is what the column or the label announces. What lies between them is punctuation."""
        start, end = len(text) - len(text.lstrip(_EDGES)), len(text.rstrip(_EDGES))
        if start >= end:
            return
        is_short = end - start <= _LONGEST_LINE
        found = self._whole(text, start, end, role) or (self._first if is_short else self._authors)(text, role)
        if not found:
            yield self._rest(text, start, end, role)
            return
        if not is_short:
            before, after = (self._rest(text, *span, "other") for span in ((start, found.start), (found.end, end)))
            yield from (each for each in (before, found, after) if each.start < each.end)
            return
        yield from self.fields_in(text[: found.start], role)
        yield found
        for later in self.fields_in(text[found.end :], role):
            yield later._replace(start=later.start + found.end, end=later.end + found.end)

    def _whole(self, text: str, start: int, end: int, role: Field | None) -> Found | None:
        """The field that takes up all the text, whatever dates and names it holds."""
        words = text[start:end]
        if role != "date" and name_key(words) in self._names():
            return Found(start, end, "name", ("{name}",), plain(words))
        if role == "other" and not find_ids(words):
            return Found(start, end, "other", (), None)
        if role in (None, "title", "link", *PROSE) and is_prose(words):
            field = role if role in PROSE else "summary"
            end = len(text.rstrip().rstrip("|/").rstrip()) if text[end : end + 1] in (".", "。") else end
            return Found(start, end, field, (f"{{{field}}}",), plain(text[start:end]))
        return None

    def _names(self) -> set[str]:
        head, colon, _ = self._title.partition(":")
        return {name_key(name) for name in (short_name(self._title), head if colon else None) if name}

    def _first(self, text: str, role: Field | None) -> Found | None:
        """The surest field in the text."""
        month = self._entry.month
        authors, venue = self._authors(text, role), find_venue(text, month)
        if authors and venue and venue.start <= authors.start:  # "MedIA Journal" looks like a person's name.
            authors = None
        found = self._id(text) or find_preprint(text, month) or authors or venue or find_date(text, month)
        return self._dated(found, role) if found and found.field == "date" else found

    def _dated(self, date: Found, role: Field | None) -> Found:
        """A date is the paper's if its label or its id says so. Else it may be the day on which it was read."""
        if role == "filed":
            patterns = (pattern.replace("{cited_", "{").replace("{", "{filed_") for pattern in date.patterns)
            return date._replace(field="filed", patterns=tuple(patterns))
        is_its_own = role in ("date", "venue") or is_near(date.value, self._entry.month)
        return date if is_its_own else date._replace(field="other", patterns=(), value=None)

    def _id(self, text: str) -> Found | None:
        if not (mention := next(iter(find_ids(text)), None)):
            return None
        if mention.id != self._entry.arxiv_id:
            return Found(mention.start, mention.end, "other", (), None)
        # "arXiv preprint arXiv:…" is one phrase, and no venue can stand for its first half.
        preprint = find_preprint(text[: mention.start], ())
        start = preprint.start if preprint and not text[preprint.end : mention.start].strip() else mention.start
        return Found(start, mention.end, "link", (with_id(text[start : mention.end], mention.id),), None)

    def _authors(self, text: str, role: Field | None) -> Found | None:
        if role not in (None, "title", "authors") or not (found := authors_in(text)):
            return None
        start, end, authors = found
        is_sure = role == "authors" or authors.is_cut or self._are_people(text[start:end], len(authors.names))
        return Found(start, end, "authors", ("{authors}",), authors) if is_sure else None

    def _are_people(self, words: str, count: int) -> bool:
        """Tags and institutions look like names, but recur from entry to entry."""
        if lang.cue("filing.institution").search(words) or (
            count < 3 and re.search(r"[A-Z]{3}(?![A-Z]* [A-Z]\b)|[0-9]", words)
        ):
            return False
        return count > 2 or not any(self._neighbours.repeat(name.strip(), count) for name in words.split(","))

    def _rest(self, text: str, start: int, end: int, role: Field | None) -> Found:
        words = plain(text[start:end])
        if role == "venue" and any(map(str.isalpha, words)):
            return Found(start, end, "venue", ("{venue}",), Venue(words, None))
        if role == "authors" and (authors := split_authors(words)).names:
            return Found(start, end, "authors", ("{authors}",), authors)
        if role == "name" and len(words.split()) <= _NAME_WORDS:
            return Found(start, end, "name", ("{name}",), words)
        if role in ("summary", "problem", "result") and any(map(str.isalpha, words)):
            return Found(start, end, role, (f"{{{role}}}",), words)
        return Found(start, end, "other", (), None)


def with_id(text: str, arxiv_id: str) -> str:
    """The text as a pattern, with a place for the id and for a version if it has one."""
    own = re.compile(rf"{re.escape(arxiv_id)}(v[0-9]+)?")
    return own.sub(lambda match: "{id}{version}" if match[1] else "{id}", literal(text))


def is_prose(text: str) -> bool:
    """Names of people, venues and models have capitals or digits, and a sentence has few."""
    words = [word for word in text.split() if not lang.cue("authors.between").fullmatch(word)]
    small = sum(word.strip(".,;:").replace("-", "").isalpha() and word.islower() for word in words)
    is_spaced_prose = len(words) >= _PROSE_WORDS and small >= min(8, max(3, len(words) / 2))
    return is_spaced_prose or len(UNSPACED_LETTER.findall(text)) >= _PROSE_CHARACTERS
