"""Replies in the shape that each service gives them. The papers and posts are invented."""

import datetime as dt
import json
from xml.sax.saxutils import escape

TODAY = dt.datetime.now(dt.UTC).date()
ABSTRACT = "Plover drafts tokens on an idle device and verifies them in bulk."


def days_ago(days):
    return TODAY - dt.timedelta(days)


def rss(*items, title="Tidepool Notes"):
    head = '<?xml version="1.0" encoding="UTF-8"?><rss version="2.0">'
    return f"{head}<channel><title>{title}</title>{''.join(items)}</channel></rss>"


def post(title, html="Some text.", *, link=None, guid=None, day=TODAY):
    link = link or f"https://blog.example/{title.replace(' ', '-')}"
    guid = f'<guid isPermaLink="false">{guid}</guid>' if guid else ""
    return (
        f"<item><title>{escape(title)}</title><link>{link}</link>{guid}"
        f"<pubDate>{day:%d %b %Y} 12:00:00 GMT</pubDate><description>{escape(html)}</description></item>"
    )


def announced(arxiv_id, title="Plover: Drafting on Idle Devices", abstract=ABSTRACT, kind="new"):
    return (
        f"<item><title>{escape(title)}</title><link>https://arxiv.org/abs/{arxiv_id.rpartition('v')[0]}</link>"
        f"<description>arXiv:{arxiv_id} Announce Type: {kind} \nAbstract: {escape(abstract)}</description>"
        f'<guid isPermaLink="false">oai:arXiv.org:{arxiv_id}</guid>'
        f"<pubDate>{TODAY:%d %b %Y} 00:00:00 -0400</pubDate></item>"
    )


def atom(*entries, title="Results", total=None):
    return (
        '<feed xmlns="http://www.w3.org/2005/Atom" xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/" '
        f'xmlns:arxiv="http://arxiv.org/schemas/atom"><title>{title}</title>'
        f"<opensearch:totalResults>{len(entries) if total is None else total}</opensearch:totalResults>"
        f"{''.join(entries)}</feed>"
    )


def result(arxiv_id, title="Plover: Drafting on Idle Devices", abstract=ABSTRACT, day=TODAY):
    return (
        f"<entry><id>http://arxiv.org/abs/{arxiv_id}</id><title>{escape(title)}</title>"
        f"<summary>{escape(abstract)}</summary><arxiv:comment>To appear at a workshop</arxiv:comment>"
        f"<published>2001-01-01T00:00:00Z</published><updated>{day}T09:00:00Z</updated></entry>"
    )


def results(numbers, day=TODAY):
    return [result(f"2503.{number:05}v1", day=day) for number in numbers]


def api_error(message):
    return atom(
        f"<entry><id>https://arxiv.org/api/errors#x</id><title>Error</title><summary>{message}</summary></entry>"
    )


def daily_papers(*ids):
    paper = {"title": "Plover:\n Drafting on Idle Devices", "summary": ABSTRACT, "publishedAt": "2025-03-04T00:00:00Z"}
    return json.dumps([{"paper": {"id": id, **paper}} for id in ids])
