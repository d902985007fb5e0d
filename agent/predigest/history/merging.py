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
    papers: dict[str, list[Item]] = {}
    without_id = []
    for item in (item for item in (*items, *siblings) if item.role == "entry"):
        if item.arxiv_id and not id_problem(item.arxiv_id, today):
            papers.setdefault(item.arxiv_id, []).append(item)
        else:
            without_id.append(item)
    unread = set(map(id, items))
    candidates = [
        _candidate(key, group, language, is_paper=key in papers)
        for key, group in _grouped(papers, without_id).items()
        if not unread.isdisjoint(map(id, group))
    ]
    return sorted(candidates, key=lambda candidate: (candidate.items[0].path, candidate.items[0].line))


def _grouped(papers: dict[str, list[Item]], without_id: list[Item]) -> dict[str, list[Item]]:
    """The papers' groups by key, with each other item added to one of them or to a group of news."""
    if not without_id:
        return papers
    groups = {key: list(group) for key, group in papers.items()}
    by_title = {title: key for key, group in papers.items() for item in group for title in _title_keys(item)}
    by_name = _papers_by_name(papers)
    by_page: dict[str, list[tuple[str, Item]]] = {}
    for item in without_id:
        titles, page = _title_keys(item), page_of(item.url)
        on_page = by_page.setdefault(page, []) if page else []
        keys = [*map(by_title.get, titles), _same_story(item, on_page), by_name.get(_name_key(item))]
        key = next(filter(None, keys), None) or _news_key(item)
        if len(on_page) < _MOST_ON_A_PAGE:
            on_page.append((key, item))
        groups.setdefault(key, []).append(item)
        by_title.update(dict.fromkeys(titles, key))
    return groups


def _title_keys(item: Item) -> list[str]:
    """A DOI or the like tells as much as a title, and so does the release that news announces."""
    keys = map(name_key, (*item.other_ids, item.title, *item.other_titles))
    return list(filter(None, (*keys, "" if item.arxiv_id else release_of(item.title))))


def _same_story(item: Item, on_page: list[tuple[str, Item]]) -> str | None:
    """The key of another note's item that cites the same page for the same story. No note tells a story twice."""
    return next(
        (key for key, other in on_page if item.path != other.path and share_a_word(item.title, other.title)), None
    )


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


def _candidate(key: str, group: list[Item], language: Language, *, is_paper: bool) -> Candidate:
    group = _without_outdated_text(group)
    echoes = echoes_in(group)
    items = sorted(group, key=lambda item: (item.path in echoes, -sum(len(p.text) for p in item.passages), item.path))
    titles = (items[0].title, *items[0].other_titles)
    title = next((title for title in titles if language_of(title) == language), titles[0])
    name = next(filter(None, map(short_name, (title, *titles, *(item.title for item in items)))), None)
    news = Candidate(key=key, title=title, name=name, items=tuple(items), echoes=echoes)
    return _as_paper(news) if is_paper else news


def _as_paper(candidate: Candidate) -> Candidate:
    """Adds the id, the latest version and, where no title gives a name, the one that the abstract introduces."""
    opening = " ".join(passage.text[:1500] for passage in candidate.items[0].passages[:3])
    version = max(filter(None, (item.arxiv_version for item in candidate.items)), default=None)
    name = candidate.name or introduced_name(opening)
    return candidate.model_copy(update={"arxiv_id": candidate.key, "arxiv_version": version, "name": name})


def _without_outdated_text(group: list[Item]) -> list[Item]:
    """What a note says of an earlier version no longer stands, once another tells of a later one."""
    latest = max((item.arxiv_version or 0 for item in group if item.passages), default=0)
    return [i.model_copy(update={"passages": ()}) if (i.arxiv_version or latest) < latest else i for i in group]
