"""Merges the items about one paper or event."""

import datetime as dt
import hashlib
from collections.abc import Sequence

from predigest.history.echoes import echoes_in
from predigest.models.base import Language
from predigest.models.notes import Candidate, Item
from predigest.text.ids import id_problem
from predigest.text.language import language_of
from predigest.text.names import introduced_name, name_key, short_name
from predigest.text.stories import page_of, release_of, share_a_word

_MOST_ON_A_PAGE = 20


def merge(items: Sequence[Item], language: Language, today: dt.date, siblings: Sequence[Item] = ()) -> list[Candidate]:
    """Groups by arXiv id. An item without one joins a group with its title, release or page, or the one paper with
    its name.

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
    by_page: dict[str, list[tuple[str, Item]]] = {}
    for item in without_id:
        titles = _title_keys(item)
        key = next((by_title[title] for title in titles if title in by_title), None)
        page = page_of(item.url)
        alike = (key for key, other in by_page.get(page, ()) if _is_same_story(item, other))
        key = key or next(alike, None) or by_name.get(_name_key(item)) or _news_key(item)
        if page and len(on_page := by_page.setdefault(page, [])) < _MOST_ON_A_PAGE:
            on_page.append((key, item))
        groups.setdefault(key, []).append(item)
        by_title.update(dict.fromkeys(titles, key))
    unread = set(map(id, items))
    wanted = {key: group for key, group in groups.items() if not unread.isdisjoint(map(id, group))}
    candidates = [_candidate(key, key in papers, group, language) for key, group in wanted.items()]
    return sorted(candidates, key=lambda candidate: (candidate.items[0].path, candidate.items[0].line))


def _title_keys(item: Item) -> list[str]:
    """A DOI or the like tells as much as a title, and so does the release that news announces."""
    keys = map(name_key, (*item.other_ids, item.title, *item.other_titles))
    return list(filter(None, (*keys, "" if item.arxiv_id else release_of(item.title))))


def _is_same_story(item: Item, other: Item) -> bool:
    """Of two that cite one page. A note does not tell a story twice."""
    return item.path != other.path and share_a_word(item.title, other.title)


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
    echoes = echoes_in(group)
    items = sorted(group, key=lambda item: (item.path in echoes, -sum(len(p.text) for p in item.passages), item.path))
    titles = (items[0].title, *items[0].other_titles)
    title = next((title for title in titles if language_of(title) == language), titles[0])
    return Candidate(
        key=key,
        title=title,
        name=next(filter(None, map(short_name, (title, *titles, *(item.title for item in items)))), None)
        or (introduced_name(" ".join(p.text[:1500] for p in items[0].passages[:3])) if is_paper else None),
        arxiv_id=key if is_paper else None,
        arxiv_version=max((item.arxiv_version or 0 for item in items), default=0) or None if is_paper else None,
        items=tuple(items),
        echoes=echoes,
    )
