import json

import pytest

from predigest.fetcher.html_text import text_of_html
from tests.fetcher.replies import ABSTRACT, announced, atom, daily_papers, days_ago, post, rss


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>One\n<b>bold</b> line.</p><p>Two &amp; three.</p>", "One bold line.\nTwo & three."),
        ("<ul><li>\n<p>Faster</p></li><li>Smaller</li></ul>", "- Faster\n- Smaller"),
        ("<style>p {}</style>Seen<script>unseen()</script><img alt='x'>", "Seen"),
        ("<table><tr><td>12</td><td>34</td></tr></table>", "12 | 34"),
        ("10<sup>6</sup> rows when a < b", "10^6 rows when a < b"),
    ],
)
def test_html_becomes_plain_text(html, text):
    assert text_of_html(html) == text


@pytest.mark.parametrize(
    ("title", "link", "expected"),
    [
        ("0.2.0", "https://forge.example/shore/curlew/releases/tag/v0.2.0", "curlew 0.2.0"),
        ("v1.4: quieter logs", "https://forge.example/shore/curlew/-/releases/v1.4", "curlew v1.4: quieter logs"),
        ("Release 3.0", "https://curlew.example/3", "Curlew Release 3.0"),
        ("2.0 of Curlew is out", "https://curlew.example/2", "2.0 of Curlew is out"),
        ("10 lessons on caching", "https://curlew.example/10", "10 lessons on caching"),
    ],
)
def test_a_bare_release_title_gets_its_projects_name(site, fetch, written, title, link, expected):
    entry = f'<entry><id>1</id><title>{title}</title><link href="{link}"/></entry>'
    fetch(feeds=[site.serve("/releases", atom(entry, title="Release notes from Curlew"))])
    assert written()[0]["title"] == expected


@pytest.mark.parametrize(
    ("declared", "content_type"),
    [("GB18030", None), ("GB18030", "text/xml"), ("GB18030", "text/html"), ("UTF-8", "text/xml; charset=gb18030")],
)
def test_a_chinese_feed_is_decoded_and_stays_readable_in_the_note(site, fetch, tmp_path, declared, content_type):
    body = rss(post("缓存压缩", "<p>显存减半。</p>")).replace("UTF-8", declared).encode("gb18030")
    (report,) = fetch(feeds=[site.serve("/feed", (200, body, {"Content-Type": content_type} if content_type else {}))])
    assert '"content": "显存减半。"' in (tmp_path / report.note).read_text(encoding="utf-8")


def test_links_are_made_absolute_and_only_web_links_are_kept(site, fetch, written):
    fetch(feeds=[site.serve("/blog/feed", rss(post("A", link="posts/a"), post("B", link="javascript:b()")))])
    assert [entry.get("url") for entry in written()] == [f"{site.url}/blog/posts/a", None]


def test_a_post_that_links_to_a_paper_is_not_the_paper(site, fetch, written):
    link = "https://arxiv.org/abs/2503.00001v1"
    fetch(feeds=[site.serve("/feed", rss(post("Worth a read", link=link, guid=link)))])
    assert written()[0].keys().isdisjoint({"arxiv_id", "abstract"})


def test_arxivs_own_feed_among_the_feeds_gives_papers(site, fetch, written):
    fetch(feeds=[site.serve("/feed", rss(announced("2503.00001v1")))])
    assert written()[0]["abstract"] == ABSTRACT


def test_a_long_archive_gives_its_newest_entries_and_counts_the_rest(site, fetch, written):
    url = site.serve("/feed", rss(*(post(f"Post {age}", day=days_ago(age)) for age in range(130, 100, -1))))
    (report,) = fetch(feeds=[url])
    assert (report.new, report.older, written()[0]["title"]) == (20, 10, "Post 101")
    assert fetch(feeds=[url], since=days_ago(365))[0].new == 10


def test_a_stray_ampersand_does_not_lose_the_feed(site, fetch, written):
    fetch(feeds=[site.serve("/feed", rss(post("Tides"), title="Salt & Sand"))])
    assert written()[0]["title"] == "Tides"


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("<html><body>Please sign in.</body></html>", "not an RSS or Atom feed"),
        ("", "not an RSS or Atom feed"),
        (b"\xff\xfe\x00\x01", "not an RSS or Atom feed"),
        (rss(post("A"), post("B"))[:-40], "cut off"),
        (rss("<item></item>"), "none of its entries"),
    ],
)
def test_a_reply_that_is_no_whole_feed_is_a_failure(site, fetch, written, body, reason):
    (report,) = fetch(feeds=[site.serve("/feed", body)])
    assert (report.status, written()) == ("failed", [])
    assert reason in report.reason


def test_a_reply_that_names_a_file_does_not_get_it_opened(site, fetch, write, written):
    (report,) = fetch(feeds=[site.serve("/feed", str(write("private.xml", rss(post("Private")))))])
    assert (report.status, written()) == ("failed", [])


def test_daily_papers_become_papers_and_odd_rows_are_counted(site, fetch, written):
    site.serve("/daily", json.dumps([*json.loads(daily_papers("2503.00001", "not-an-id")), 7, {"paper": None}]))
    (report,) = fetch(huggingface_daily=True)
    assert (report.new, report.unreadable) == (1, 3)
    assert written()[0].items() >= {"title": "Plover: Drafting on Idle Devices", "date": "2025-03-04"}.items()


@pytest.mark.parametrize("body", ['{"error": "busy"}', "<html>", "[" * 100_000], ids=["object", "html", "deep"])
def test_daily_papers_that_are_no_list_are_a_failure(site, fetch, body):
    site.serve("/daily", body)
    assert fetch(huggingface_daily=True)[0].reason == "the reply is not a JSON list of papers"
