"""arXiv's daily announcements, and its search API."""

import datetime as dt
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

from predigest.fetcher.entries import ALWAYS_KEPT, Entry, Listing, listing_of, one_line
from predigest.fetcher.feeds import Parsed, paper_entry, parse_feed
from predigest.fetcher.web import ErrorStatus, Reply, Web
from predigest.models.errors import SourceError
from predigest.models.notes import Paper

PAGE_SIZE = 200
MAX_PAGES = 10
EMPTY_PAGE_ATTEMPTS = 3


class Page(NamedTuple):
    entries: list[Entry | None]
    total: int


class EmptyPage(SourceError):
    """arXiv sends these at random, in the middle of its results."""


def read_announcements(reply: Reply) -> Listing:
    parsed = parse_feed(reply)
    if (title := one_line(parsed.feed.get("title"))).lower().startswith("feed error"):
        raise SourceError(f"arXiv says: {title}; check the category's name")
    entries = [paper_entry(raw) for raw in parsed.entries]
    quiet = "nothing announced, as on weekends and arXiv's holidays"
    return listing_of(entries, if_empty=quiet, validators=reply.validators)


def search(web: Web, query: str, since: dt.date) -> Listing:
    """Returns the matches, the latest version first. A failure after the first page keeps what came before it."""
    entries: list[Entry | None] = []
    total = 0
    problem: str | None = f"stopped at the cap of {MAX_PAGES} pages, short of {since}; narrow the query"
    for _ in range(MAX_PAGES):
        try:
            page = _page_of_search(web, query, len(entries), total)
        except SourceError as error:
            if not entries:
                raise
            problem = f"{error}; try again with --since {since}"
            break
        entries += page.entries
        total = page.total
        if len(entries) >= total or (len(entries) >= ALWAYS_KEPT and _reaches_before(page, since)):
            problem = None
            break
    return listing_of(entries, if_empty="no paper matches").since(since)._replace(problem=problem)


def papers_by_id(web: Web, ids: Sequence[str]) -> dict[str, Paper | None]:
    """Returns each id's paper, or None if arXiv has none. An id is left out if the reply does not settle that."""
    params: dict[str, str | int] = {"id_list": ",".join(ids), "max_results": len(ids)}
    page = _ask(web, params)
    if not page.entries:
        # "No such paper" is a grave answer, and looks just like a page that is empty by chance.
        page = _ask(web, params)
    papers = (entry.as_paper("arXiv") for entry in page.entries if entry)
    found = {paper.arxiv_id: paper for paper in papers if paper and paper.arxiv_id in ids}
    is_whole = len(found) == page.total
    return {id: found.get(id) for id in ids if is_whole or id in found}


def _reaches_before(page: Page, since: dt.date) -> bool:
    dates = [entry.date for entry in page.entries if entry and entry.date]
    return bool(dates) and dates[-1] < since


def _page_of_search(web: Web, query: str, start: int, total: int) -> Page:
    order = {"sortBy": "lastUpdatedDate", "sortOrder": "descending"}

    def ask() -> Page:
        page = _ask(web, {"search_query": query, "start": start, "max_results": PAGE_SIZE, **order})
        # An empty page may also claim that there are no results at all, so the earlier pages' total counts too.
        if not page.entries and start < (expected := max(total, page.total)):
            raise EmptyPage(f"arXiv kept sending an empty page after {start} of {expected} results")
        return page

    return Retrying(
        retry=retry_if_exception_type(EmptyPage), stop=stop_after_attempt(EMPTY_PAGE_ATTEMPTS), reraise=True
    )(ask)


def _ask(web: Web, params: Mapping[str, str | int]) -> Page:
    try:
        parsed = parse_feed(web.get(web.settings.arxiv_api_url, params=params))
    except ErrorStatus as refusal:
        reason = None
        with suppress(SourceError):
            reason = _error_in(parse_feed(refusal.reply))
        raise SourceError(reason or str(refusal)) from refusal
    if reason := _error_in(parsed):
        raise SourceError(reason)
    total = parsed.feed.get("opensearch_totalresults", "")
    if not total.isdecimal():
        raise SourceError("the reply is a feed, but not one of arXiv's API")
    return Page([paper_entry(raw) for raw in parsed.entries], int(total))


def _error_in(parsed: Parsed) -> str | None:
    errors = [one_line(raw.get("summary")) for raw in parsed.entries if "/api/errors" in raw.get("id", "")]
    return f"arXiv says: {errors[0]}" if errors else None
