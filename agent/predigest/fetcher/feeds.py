"""RSS and Atom: arXiv's, a blog's, a project's releases."""

import datetime as dt
import io
import re
import textwrap
from typing import Any
from urllib.parse import urljoin
from xml.sax import SAXException

import feedparser

from predigest.fetcher.entries import Entry, Listing, listing_of, one_line
from predigest.fetcher.html_text import text_of_html
from predigest.fetcher.web import Reply
from predigest.models.errors import SourceError
from predigest.text import lang
from predigest.text.authors import split_authors
from predigest.text.ids import find_ids

Parsed = Any
"""A feedparser dictionary: the whole feed, or one entry."""

_END_OF_FEED = re.compile(rb"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
_ARXIV_GUID = "oai:arXiv.org:"
_ANNOUNCEMENT = re.compile(r"arXiv:\S+ Announce Type: (?P<type>\S+) (?:Abstract: ?)?")
_VERSION = rf"(?:v\.? ?\d|\d+\.\d|b\d+\b|{lang.pattern('fetch.version_names')})"
_BARE_VERSION = re.compile(rf"(?:{lang.pattern('fetch.version_labels')}:? )?{_VERSION}", re.IGNORECASE)
_RELEASE_PAGE = re.compile(r"/(?P<project>[^/]+)/(?:-/)?(?:releases|tags)/")


def parse_feed(reply: Reply) -> Parsed:
    """feedparser decodes the bytes too, by the reply's header and the feed's own declaration."""
    try:
        # Given bare bytes, feedparser tries them as a file name. Its sanitiser would eat the "<think>" of an abstract.
        parsed = feedparser.parse(
            io.BytesIO(reply.body),
            response_headers={"content-type": reply.headers.get("content-type", "")},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    except Exception as error:  # Its lenient parser fails in many ways on markup that is broken enough.
        raise SourceError(f"the feed is malformed: {error}") from error
    if not parsed.get("version"):
        raise SourceError("the reply is not an RSS or Atom feed")
    if isinstance(parsed.get("bozo_exception"), SAXException) and not _END_OF_FEED.search(reply.body):
        raise SourceError("the feed is cut off")
    return parsed


def read_feed(reply: Reply) -> Listing:
    parsed = parse_feed(reply)
    entries = [_entry(raw, parsed.feed, reply.url) for raw in parsed.entries]
    return listing_of(entries, if_empty="the feed has no entries", validators=reply.validators)


def paper_entry(raw: Parsed) -> Entry | None:
    """Reads an entry of arXiv's own. Its guid is the abstract's address in the API, and an OAI id in the RSS."""
    ids = find_ids(raw.get("id", "").replace(_ARXIV_GUID, "arXiv:"))
    if not ids or not (title := one_line(raw.get("title"))):
        return None
    abstract = one_line(raw.get("summary"))
    announcement = _ANNOUNCEMENT.match(abstract)
    arxiv_id = f"{ids[0].id}v{ids[0].version or 1}"
    return Entry(
        title=title,
        arxiv_id=arxiv_id,
        url=f"https://arxiv.org/abs/{arxiv_id}",
        date=_date(raw, "updated_parsed", "published_parsed"),
        published=_date(raw, "published_parsed") if _is_of_the_api(raw) else None,
        authors=_authors(raw) or None,
        abstract=abstract[announcement.end() if announcement else 0 :] or None,
        comment=one_line(raw.get("arxiv_comment")) or None,
        journal_ref=one_line(raw.get("arxiv_journal_ref") or raw.get("arxiv_journal_reference")) or None,
        announce_type=announcement["type"] if announcement else None,
    )


def _is_of_the_api(raw: Parsed) -> bool:
    """The announcements date an entry by the day on which they list it."""
    return not raw.get("id", "").startswith(_ARXIV_GUID)


def _authors(raw: Parsed) -> tuple[str, ...]:
    """The API has an element for each author, and the announcements have one for all."""
    names = tuple(filter(None, (one_line(author.get("name")) for author in raw.get("authors", []))))
    return names if _is_of_the_api(raw) else split_authors(", ".join(names)).names


def _entry(raw: Parsed, feed: Parsed, feed_url: str) -> Entry | None:
    # A post may take a paper's address for its guid, but only arXiv's own feeds have these.
    if raw.get("id", "").startswith(_ARXIV_GUID) or "arxiv_primary_category" in raw:
        return paper_entry(raw)
    content = max(map(_text, [*raw.get("content", []), raw.get("summary_detail")]), key=len)
    title = one_line(_text(raw.get("title_detail"))) or textwrap.shorten(
        content.partition("\n")[0][:200], 100, placeholder="…"
    )
    if not title:
        return None
    url = _link(raw, feed_url)
    return Entry(
        title=_with_project(title, url or "", one_line(_text(feed.get("title_detail")))),
        url=url,
        date=_date(raw, "published_parsed", "updated_parsed"),
        content=content or None,
        guid=raw.get("id") or None,
    )


def _with_project(title: str, url: str, feed_title: str) -> str:
    """Puts the project's name before a title such as "0.2.0", which says nothing once it has left its feed."""
    if not _BARE_VERSION.match(title):
        return title
    page = _RELEASE_PAGE.search(url)
    project = page["project"] if page else lang.cue("fetch.feed_title_words").sub("", feed_title).strip()
    return title if project.casefold() in title.casefold() else f"{project} {title}"


def _text(detail: Parsed | None) -> str:
    if not detail:
        return ""
    value = detail.get("value", "")
    if "html" in detail.get("type", ""):
        return text_of_html(value)
    return "\n".join(filter(None, map(one_line, value.splitlines())))


def _link(raw: Parsed, feed_url: str) -> str | None:
    link = raw.get("link", "")
    try:
        # feedparser offers the guid in place of a missing link, and a guid is not a relative address.
        url = str(link if not link or raw.get("guidislink") else urljoin(feed_url, link))
    except ValueError:
        return None
    return url if url.startswith(("http://", "https://")) else None


def _date(raw: Parsed, *fields: str) -> dt.date | None:
    """Returns the first of these dates that the entry has, in UTC."""
    moment = next((raw[field] for field in fields if dict.get(raw, field)), None)
    return dt.date(*moment[:3]) if moment and dt.MINYEAR <= moment[0] <= dt.MAXYEAR else None
