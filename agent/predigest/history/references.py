"""Finds the increment that a REF means, by its number, either of its ids, its name or part of its title."""

import datetime as dt
import difflib
import re
import string
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from predigest.history.following import as_revisited
from predigest.history.record_bytes import split_record
from predigest.history.store import Store
from predigest.models.base import Record
from predigest.models.errors import PredigestError
from predigest.models.increments import Increment
from predigest.text.ids import find_ids
from predigest.text.language import UNSPACED
from predigest.text.markdown.inline import narrow, printable
from predigest.text.names import name_key, short_name
from predigest.workspace.files.layout import Topic, Workspace

PART, WHOLE = 1, 2
"""How well a REF fits a title; 0 is not at all."""

_MOST_LISTED = 8
_BRIEFS_FOR_SUGGESTIONS = 30
_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+\+*")
_RUN = re.compile(rf"[a-z]{{2,}}|[0-9]+|[{UNSPACED}]+")
_LOWER_CASE = bytes.maketrans(string.ascii_uppercase.encode(), string.ascii_lowercase.encode())
_SEPARATORS = (string.punctuation + string.whitespace).encode()


class Found(NamedTuple):
    topic: Topic
    date: dt.date
    increment: Increment


class Ref:
    def __init__(self, text: str) -> None:
        self.text = " ".join(text.split())
        spelled = narrow(self.text).lower()
        self.kind: Literal["number", "increment", "paper", "name"]
        if re.fullmatch(r"#?[0-9]{1,6}", spelled):
            self.kind, self.value = "number", spelled.lstrip("#")
        elif re.fullmatch(r"inc-[0-9a-f]+", spelled):
            self.kind, self.value = "increment", spelled
        elif ids := find_ids(spelled):
            self.kind, self.value = "paper", ids[0].id
        else:
            self.kind, self.value = "name", name_key(self.text)
        if not self.value:
            raise PredigestError(f"{text!r} names nothing; give a number in the brief, an id or a name")
        self._runs = [run.encode() for run in _RUN.findall(spelled)]
        self._passed: dict[Path, bool] = {}

    def may_be_in(self, data: bytes) -> bool:
        """A sieve for UTF-8, far quicker than parsing: a year of records or notes passes through it."""
        if self.kind != "name":
            return self.value.rpartition("/")[2].encode() in data
        folded = data.translate(_LOWER_CASE, _SEPARATORS)
        return all(run in folded for run in self._runs)

    def records(self, store: Store, days: Iterable[dt.date]) -> Iterator[dt.date]:
        """The days whose record passes the sieve."""
        for day in days:
            if (path := store.path(day)) not in self._passed:
                self._passed[path] = self.may_be_in(path.read_bytes())
            if self._passed[path]:
                yield day

    def fit(self, title: str, arxiv_id: str | None = None, name: str | None = None) -> int:
        if self.kind != "name":
            return WHOLE if arxiv_id == self.value else 0
        if not self.may_be_in(f"{name or ''} {title}".encode()):
            return 0
        if name and name_key(name) == self.value:
            return WHOLE
        if self.value not in (key := name_key(title)):
            return 0
        if self.value in (key, name_key(short_name(title) or "")):
            return WHOLE
        return PART if self._is_words_of(title) else 0

    def is_in(self, text: str) -> bool:
        """Whether running text names it."""
        if self.kind != "name":
            return any(found.id == self.value for found in find_ids(text))
        return self.value in name_key(text) and self._is_words_of(text)

    def _is_words_of(self, text: str) -> bool:
        words = [name_key(word) for word in _WORD.findall(text)]
        for start in (index for index, word in enumerate(words) if self.value.startswith(word)):
            joined = ""
            for word in words[start : start + len(self.value)]:
                if (joined := joined + word) == self.value:
                    return True
        return False


class Head(Record):
    """What it takes to recognise an increment. A record is read for these alone in a fraction of the time."""

    id: str
    number: int = 0
    key: str
    title: str
    name: str | None = None
    arxiv_id: str | None = None


class _Heads(Record):
    increments: list[Head] = []


class _Outline(Record):
    format: Literal[1] = 1
    brief: _Heads


class _Match(NamedTuple):
    topic: Topic
    date: dt.date
    head: Head
    fit: int


def find_increment(workspace: Workspace, ref: str, *, topic: str | None = None, date: dt.date | None = None) -> Found:
    """The latest write-up, or that of `date`. The error lists the matches of an ambiguous REF, or near ones."""
    wanted, topics = Ref(ref), workspace.topics([topic] if topic else [])
    if found := search_increment(workspace, wanted, topics, date):
        return found
    raise unknown(workspace, wanted, topics, date)


def search_increment(workspace: Workspace, ref: Ref, topics: list[Topic], date: dt.date | None) -> Found | None:
    """The increment that the REF fits best, or None. A whole name or title goes before a part of one."""
    matches: dict[tuple[str, str], _Match] = {}
    for topic, store, days in _briefs(workspace, topics, date):
        for match in _matches(ref, topic, store, days):
            matches.setdefault((topic.name, match.head.key), match)
    best_fit = max((match.fit for match in matches.values()), default=0)
    best = [match for match in matches.values() if match.fit == best_fit]
    if len(best) > 1:
        raise _several(ref, best)
    if not best:
        return None
    topic, day, head, _ = best[0]
    store = Store(workspace, topic.name)
    increment = next(increment for increment in store.load(day).brief.increments if increment.id == head.id)
    return Found(topic, day, as_revisited(store, day, increment))


def _several(ref: Ref, matches: list[_Match]) -> PredigestError:
    listed = [f"{m.head.id} ({m.topic.name}, {m.date}, #{m.head.number}) {m.head.title}" for m in matches]
    spans_topics = len({match.topic.name for match in matches}) > 1
    return ambiguous(ref, listed, "give one's id, or --topic" if spans_topics else "give one's id")


def ambiguous(ref: Ref, matches: list[str], way_out: str) -> PredigestError:
    rest = [f"and {len(matches) - _MOST_LISTED} more"] if len(matches) > _MOST_LISTED else []
    listed = "; ".join([*matches[:_MOST_LISTED], *rest])
    return PredigestError(printable(f"{ref.text!r} has {len(matches)} matches; {way_out}: {listed}"))


def unknown(workspace: Workspace, ref: Ref, topics: list[Topic], date: dt.date | None) -> PredigestError:
    if not (briefs := _briefs(workspace, topics, date)):
        return PredigestError("there is no brief yet; write one with `predigest run`")
    if ref.kind == "number":
        sizes = (f"{t.name}'s brief of {days[0]} has {_numbers(_heads(store, days[0]))}" for t, store, days in briefs)
        return PredigestError(f"there is no increment {ref.value}: {'; '.join(sizes)}")
    near = near_ones(ref, recent_names(workspace, ref, topics, date))
    way_out = f"did you mean {' or '.join(near)}?" if near else "give a number in the brief, an id or a name"
    where = f"the brief of {date}" if date else "any brief"
    return PredigestError(printable(f"{ref.text!r} matches no increment of {where}; {way_out}"))


def recent_names(workspace: Workspace, ref: Ref, topics: list[Topic], date: dt.date | None) -> Iterator[str]:
    """What the latest increments are called, in the REF's own manner."""
    for _, store, days in _briefs(workspace, topics, date):
        for head in (head for day in days[:_BRIEFS_FOR_SUGGESTIONS] for head in _heads(store, day)):
            yield {"increment": head.id, "paper": head.arxiv_id or ""}.get(ref.kind, head.name or head.title)


def near_ones(ref: Ref, names: Iterable[str]) -> list[str]:
    """Ids are all alike, so only one with a single slip is near."""
    by_key, key = {name_key(name): name for name in names}, name_key(ref.value)
    cutoff = 0.75 if ref.kind == "name" else 0.88
    near = [*difflib.get_close_matches(key, by_key, 3, cutoff), *(k for k in by_key if k.startswith(key))]
    return [by_key[other] for other in dict.fromkeys(near) if other != key][:3]


def _briefs(
    workspace: Workspace, topics: list[Topic], date: dt.date | None
) -> list[tuple[Topic, Store, list[dt.date]]]:
    """Each topic that has a brief, with the days to search, newest first."""
    stores = [(topic, Store(workspace, topic.name)) for topic in topics]
    dated = [(topic, store, [day for day in reversed(store.dates()) if date in (None, day)]) for topic, store in stores]
    briefs = [(topic, store, days) for topic, store, days in dated if days]
    if date and not briefs:
        latest = max((day for _, store in stores for day in store.dates()), default=None)
        way_out = f"the latest is of {latest}" if latest else "write one with `predigest run`"
        raise PredigestError(f"there is no brief for {date}; {way_out}")
    return briefs


def _matches(ref: Ref, topic: Topic, store: Store, days: list[dt.date]) -> Iterator[_Match]:
    if ref.kind == "number":
        yield from (_Match(topic, days[0], h, WHOLE) for h in _heads(store, days[0]) if h.number == int(ref.value))
        return
    for day in ref.records(store, days):
        for head in _heads(store, day):
            if fit := WHOLE if head.id == ref.value else ref.fit(head.title, head.arxiv_id, head.name):
                yield _Match(topic, day, head, fit)
                if ref.kind != "name":
                    return


def _heads(store: Store, day: dt.date) -> list[Head]:
    try:
        return _Outline.model_validate_json(split_record(store.path(day).read_bytes())[0]).brief.increments
    except ValidationError:
        store.load(day)  # It says what is wrong with the record.
        raise


def _numbers(heads: list[Head]) -> str:
    return f"numbers up to {max(head.number for head in heads)}" if heads else "no increments"
