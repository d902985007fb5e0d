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
from predigest.text.ids import find_ids

Parsed = Any
"""A feedparser dictionary: the whole feed, or one entry."""

_END_OF_FEED = re.compile(rb"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
_ARXIV_GUID = re.compile(r"(?:oai:arXiv\.org:|https?://arxiv\.org/abs/)(?P<id>\S+v\d{1,4})")
_ANNOUNCEMENT = re.compile(r"arXiv:\S+ Announce Type: (?P<type>\S+) (?:Abstract: ?)?")
_BARE_VERSION = re.compile(
    r"(?:(?:release|version|patch release):? )?(?:v\.? ?\d|\d+\.\d|b\d+\b|nightly\b)", re.IGNORECASE
)
_RELEASE_PAGE = re.compile(r"/(?P<project>[^/]+)/(?:-/)?(?:releases|tags)/")
_PROJECT_IN_TITLE = re.compile(
    r"(?:(?:Release notes|Tags) from )?(?P<project>.*?)(?: (?:releases|tags))?", re.IGNORECASE
)


def parse_feed(reply: Reply) -> Parsed:
    content_type = reply.headers.get("content-type", "")
    try:
        # Given bare bytes, feedparser tries them as a file name. Its sanitiser would eat the "<think>" of an abstract.
        parsed = feedparser.parse(
            io.BytesIO(reply.body),
            response_headers={"content-type": content_type} if "charset" in content_type.lower() else None,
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
    listing = listing_of([_entry(raw, parsed.feed, reply.url) for raw in parsed.entries])
    return listing._replace(validators=reply.validators, remark=None if parsed.entries else "the feed has no entries")


def paper_entry(raw: Parsed) -> Entry | None:
    """An entry of arXiv's own, from its API or its RSS."""
    guid = _ARXIV_GUID.fullmatch(raw.get("id", ""))
    ids = find_ids(f"arXiv:{guid['id']}") if guid else []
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
        abstract=abstract[announcement.end() if announcement else 0 :] or None,
        comment=one_line(raw.get("arxiv_comment")) or None,
        announce_type=announcement["type"] if announcement else None,
    )


def _entry(raw: Parsed, feed: Parsed, feed_url: str) -> Entry | None:
    # A post may take a paper's address for its guid, but only arXiv's own feeds have these.
    if raw.get("id", "").startswith("oai:arXiv.org:") or "arxiv_primary_category" in raw:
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
    """A title such as "0.2.0" says nothing once it has left its feed."""
    if not _BARE_VERSION.match(title):
        return title
    named = _RELEASE_PAGE.search(url) or _PROJECT_IN_TITLE.fullmatch(feed_title)
    project = named["project"] if named else ""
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
    """In UTC."""
    moment = next((raw[field] for field in fields if dict.get(raw, field)), None)
    return dt.date(*moment[:3]) if moment and dt.MINYEAR <= moment[0] <= dt.MAXYEAR else None
