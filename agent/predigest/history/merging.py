"""Merges the items about one paper or event, and tells the notes that merely repeat another."""

import datetime as dt
import hashlib
import posixpath
from collections.abc import Sequence

from predigest.models.base import Language
from predigest.models.notes import Candidate, Item
from predigest.text.ids import id_problem
from predigest.text.language import language_of
from predigest.text.names import name_key, short_name
from predigest.text.terms import terms

_ECHO_SHARE = 0.6
"""A note repeats another when this share of its word triples is in it."""


def merge(items: Sequence[Item], language: Language, today: dt.date, siblings: Sequence[Item] = ()) -> list[Candidate]:
    """Groups by arXiv id. An item without one joins a group with its title, or the one paper with its name.

    Siblings join the items' groups, and form none of their own.
    """
    entries = [item for item in (*items, *siblings) if item.role == "entry"]
    groups: dict[str, list[Item]] = {}
    without_id = []
    for item in entries:
        if item.arxiv_id and not id_problem(item.arxiv_id, today):
            groups.setdefault(item.arxiv_id, []).append(item)
        else:
            without_id.append(item)
    papers = set(groups)
    by_title = {title: key for key, group in groups.items() for item in group for title in _title_keys(item)}
    by_name = _papers_by_name(groups) if without_id else {}
    for item in without_id:
        titles = _title_keys(item)
        key = next((by_title[title] for title in titles if title in by_title), None)
        key = key or by_name.get(_name_key(item)) or _news_key(item)
        groups.setdefault(key, []).append(item)
        by_title.update(dict.fromkeys(titles, key))
    unread = set(map(id, items))
    wanted = {key: group for key, group in groups.items() if not unread.isdisjoint(map(id, group))}
    candidates = [_candidate(key, key in papers, group, language) for key, group in wanted.items()]
    return sorted(candidates, key=lambda candidate: (candidate.items[0].path, candidate.items[0].line))


def _title_keys(item: Item) -> list[str]:
    """A DOI or the like tells as much as a title."""
    return [key for title in (*item.other_ids, item.title, *item.other_titles) if (key := name_key(title))]


def _name_key(item: Item) -> str:
    return name_key(short_name(item.title) or "")


def _papers_by_name(groups: dict[str, list[Item]]) -> dict[str, str]:
    owners: dict[str, set[str]] = {}
    for key, group in groups.items():
        for item in group:
            owners.setdefault(_name_key(item), set()).add(key)
    return {name: keys.pop() for name, keys in owners.items() if name and len(keys) == 1}


def _news_key(item: Item) -> str:
    return hashlib.sha256(next(iter(_title_keys(item)), item.digest).encode()).hexdigest()[:12]


def _candidate(key: str, is_paper: bool, group: list[Item], language: Language) -> Candidate:
    # What a note says of an earlier version no longer stands, once another tells of a later one.
    latest = max((item.arxiv_version or 0 for item in group if item.passages), default=0)
    group = [i.model_copy(update={"passages": ()}) if (i.arxiv_version or latest) < latest else i for i in group]
    echoes = _echoes(group)
    items = sorted(group, key=lambda item: (item.path in echoes, -sum(len(p.text) for p in item.passages), item.path))
    titles = (items[0].title, *items[0].other_titles)
    title = next((title for title in titles if language_of(title) == language), titles[0])
    return Candidate(
        key=key,
        title=title,
        name=next(filter(None, map(short_name, (title, *titles, *(item.title for item in items)))), None),
        arxiv_id=key if is_paper else None,
        arxiv_version=max((item.arxiv_version or 0 for item in items), default=0) or None if is_paper else None,
        items=tuple(items),
        echoes=echoes,
    )


def _echoes(group: list[Item]) -> dict[str, str]:
    """A note that cites another repeats it. Of two with the same words, the one whose name sorts later does."""
    paths = sorted({item.path for item in group}, key=lambda path: (posixpath.basename(path), path))
    echoes: dict[str, str] = {}
    for item in group:
        cited = {posixpath.basename(name) for name in item.cites}
        for path in paths:
            if path != item.path and posixpath.basename(path) in cited and echoes.get(path) != item.path:
                echoes.setdefault(item.path, path)
    paths = [path for path in paths if any(item.passages for item in group if item.path == path)]
    if len(paths) < 2:
        return echoes
    triples = {path: {t for item in group if item.path == path for t in _triples(item)} for path in paths}
    for index, path in enumerate(paths):
        for earlier in paths[:index]:
            shared = len(triples[path] & triples[earlier])
            if shared and shared >= _ECHO_SHARE * len(triples[path]) and echoes.get(earlier) != path:
                echoes.setdefault(path, earlier)
    return echoes


def _triples(item: Item) -> set[tuple[str, ...]]:
    words = terms(" ".join(passage.text for passage in item.passages))
    return set(zip(words, words[1:], words[2:], strict=False))
