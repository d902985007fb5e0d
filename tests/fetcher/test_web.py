import gzip
import time

import httpx2
import pytest

from predigest.fetcher.web import MAX_MEGABYTES, Web
from predigest.models.settings import FetchSettings
from tests.fetcher.replies import post, rss

FEED = rss(post("Tides"))


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_passing_failure_is_retried(site, fetch, status):
    assert fetch(feeds=[site.serve("/feed", (status, ""), FEED)])[0].new == 1


@pytest.mark.parametrize(
    "reply",
    [(404, ""), (429, "", {"Retry-After": "7200"}), (503, "", {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"})],
)
def test_a_lasting_failure_is_not_retried(site, fetch, reply):
    (report,) = fetch(feeds=[site.serve("/feed", reply, FEED)])
    assert (report.status, len(site.requests)) == ("failed", 1)


def test_a_reply_that_drips_meets_the_deadline(site, fetch):
    def drip():
        while True:
            yield " "
            time.sleep(0.01)

    (report,) = fetch(feeds=[site.serve("/feed", *((200, drip()) for _ in range(3)))], timeout_seconds=0.1)
    assert report.reason == "no whole reply from 127.0.0.1 within 0.1 s"


@pytest.mark.parametrize("packed", [False, True])
def test_the_size_limit_holds_after_decompression(site, fetch, packed):
    body = b" " * (MAX_MEGABYTES * 2**20 + 1)
    reply = (200, gzip.compress(body, 1), {"Content-Encoding": "gzip"}) if packed else body
    assert fetch(feeds=[site.serve("/feed", reply)])[0].reason == f"the reply is larger than {MAX_MEGABYTES} MB"


def test_only_web_addresses_are_read(site, fetch, write):
    path = write("feed.xml", FEED)
    redirect = site.serve("/feed", (302, "", {"Location": path.as_uri()}))
    reports = fetch(feeds=[path.as_uri(), str(path), "http://", "http://127.0.0.1:port/", redirect])
    assert [report.status for report in reports] == ["failed"] * 5
    assert [report for report in reports if "http:// or https://" not in report.reason] == []


def test_redirects_are_followed_but_not_for_ever(site, fetch):
    site.serve("/new", FEED)
    urls = [site.serve("/old", (301, "", {"Location": "/new"})), site.serve("/loop", (302, "", {"Location": "/loop"}))]
    moved, loop = fetch(feeds=urls)
    assert (moved.new, loop.reason) == (1, "redirected more than 5 times")


def test_no_setting_takes_arxiv_itself_below_three_seconds(tmp_path):
    web = Web(FetchSettings(pause_seconds=0), tmp_path, write_cache=False)
    assert web.pause_before(httpx2.URL("https://rss.arxiv.org/atom/cs.DC")) == 3
    assert web.pause_before(httpx2.URL("https://notarxiv.org/feed")) is None
