"""The sources that the settings name, and how each is read."""

import datetime as dt
import re
from typing import Literal, NamedTuple
from urllib.parse import quote

from predigest.fetcher.arxiv import read_announcements, search
from predigest.fetcher.entries import Listing, digest
from predigest.fetcher.feeds import read_feed
from predigest.fetcher.huggingface import read_daily_papers
from predigest.fetcher.web import Web
from predigest.models.settings import FetchSettings

_SCHEME_AND_LOGIN = re.compile(r"\Ahttps?://(?:[^/]*@)?", re.IGNORECASE)


class Feed(NamedTuple):
    kind: Literal["category", "query", "huggingface", "feed"]
    target: str
    """The category, the query or the address."""

    @property
    def name(self) -> str:
        """It goes into notes and logs, so an address loses its login and its query, which may hold a token."""
        match self.kind:
            case "category" | "query":
                return f"arxiv {self.target}"
            case "huggingface":
                return "huggingface daily papers"
        address, _, query = _SCHEME_AND_LOGIN.sub("", self.target).partition("?")
        return f"{address} #{digest(query)[:4]}" if query else address

    def read(self, web: Web, since: dt.date, validators: dict[str, str]) -> Listing:
        """Raises NotModified, or a SourceError."""
        match self.kind:
            case "category":
                url = f"{web.settings.arxiv_rss_url.rstrip('/')}/{quote(self.target, safe='+')}"
                return read_announcements(web.get(url, validators=validators))
            case "query":
                return search(web, self.target, since)
            case "huggingface":
                return read_daily_papers(web.get(self.target, params={"limit": 100}, validators=validators))
        return read_feed(web.get(self.target, validators=validators)).since(since)

    def with_past(self) -> "Feed":
        """A category's RSS holds one day only; its past is a query. An archive such as "cs" is all its categories."""
        if self.kind != "category":
            return self
        names = self.target.split("+")
        return Feed("query", " OR ".join(f"cat:{name}" if "." in name else f"cat:{name}*" for name in names))


def feeds_of(settings: FetchSettings) -> list[Feed]:
    """arXiv comes first: of two entries for a paper the first is kept, and arXiv's has the version."""
    feeds = [
        *(Feed("category", category.strip()) for category in settings.arxiv_categories),
        *(Feed("query", query.strip()) for query in settings.arxiv_queries),
        *([Feed("huggingface", settings.huggingface_url)] if settings.huggingface_daily else []),
        *(Feed("feed", url.strip()) for url in settings.feeds),
    ]
    return list(dict.fromkeys(feeds))
