import pytest

from predigest.fetcher.arxiv import MAX_PAGES
from tests.fetcher.replies import ABSTRACT, TODAY, announced, api_error, atom, days_ago, result, results, rss

CATEGORY = {"arxiv_categories": ["cs.DC"]}
QUERY = {"arxiv_queries": ['abs:"draft tokens"']}


@pytest.mark.parametrize("kind", ["new", "cross", "replace", "replace-cross"])
def test_an_announcement_gives_its_version_type_and_abstract_in_one_request(site, fetch, written, kind):
    site.serve("/rss/cs.DC", rss(announced("2503.00001v12", kind=kind)))
    fetch(**CATEGORY)
    assert written() == [
        {
            "title": "Plover: Drafting on Idle Devices",
            "arxiv_id": "2503.00001v12",
            "url": "https://arxiv.org/abs/2503.00001v12",
            "date": str(TODAY),
            "abstract": ABSTRACT,
            "announce_type": kind,
            "fetched_from": "arxiv cs.DC",
        }
    ]
    assert len(site.requests) == 1


def test_an_abstract_is_not_taken_for_html(site, fetch, written):
    abstract = "Text after <think> grows when k<n and n>8, in R&D use."
    site.serve("/rss/cs.DC", rss(announced("2503.00001v1", abstract=abstract)))
    fetch(**CATEGORY)
    assert written()[0]["abstract"] == abstract


def test_a_holiday_a_broken_feed_and_an_unknown_category_look_different(site, fetch, written):
    site.serve("/rss/cs.DC", rss())
    site.serve("/rss/cs.OS", (503, ""))
    site.serve("/rss/cs.ZZ", rss(title="Feed error for query: cs.ZZ"))
    holiday, broken, unknown = fetch(arxiv_categories=["cs.DC", "cs.OS", "cs.ZZ"])
    assert (holiday.status, holiday.is_done) == ("empty", True)
    assert "nothing announced" in holiday.reason
    assert (broken.status, broken.reason) == ("failed", "HTTP 503 Service Unavailable")
    assert unknown.status == "failed"
    assert "check the category" in unknown.reason
    assert written() == []


def test_an_old_style_id_keeps_its_archive_and_no_slash_reaches_a_file_name(site, fetch, written):
    site.serve("/api", atom(result("solv-int/9901001v2"), result("math.CO/0401001v1")))
    (report,) = fetch(arxiv_queries=["id:solv-int/9901001"])
    assert [entry["arxiv_id"] for entry in written()] == ["solv-int/9901001v2", "math/0401001v1"]
    assert report.note.endswith("-arxiv-id-solv-int-9901001.jsonl")


def test_a_query_pages_newest_first_until_it_passes_the_look_back(site, fetch):
    site.serve(
        "/api",
        atom(*results(range(1, 26)), total=900),
        atom(*results([26], days_ago(7)), *results([27, 28], days_ago(8)), total=900),
    )
    (report,) = fetch(**QUERY)
    assert (report.status, report.fetched, report.new, report.older) == ("ok", 28, 26, 2)
    assert [request.query["start"] for request in site.requests] == ["0", "25"]
    assert site.requests[0].query.items() >= {"sortBy": "lastUpdatedDate", "sortOrder": "descending"}.items()
    assert site.requests[0].query["search_query"] == 'abs:"draft tokens"'


def test_a_paper_that_appears_days_after_its_date_is_caught_by_the_overlap(site, fetch, written):
    site.serve("/api", atom(*results(range(1, 26))), atom(*results(range(1, 26)), *results([99], days_ago(4))))
    fetch(**QUERY)
    (report,) = fetch(**QUERY)
    assert (report.new, report.duplicate) == (1, 25)
    assert written()[-1]["arxiv_id"] == "2503.00099v1"


def test_after_missed_days_a_query_reaches_back_to_its_last_note(site, fetch, tmp_path):
    site.serve("/api", atom(*results([1])), atom(*results(range(2, 32), days_ago(25))))
    note = tmp_path / fetch(**QUERY)[0].note
    note.rename(note.with_name(f"{days_ago(30)}{note.name[10:]}"))
    assert fetch(**QUERY)[0].new == 30


def test_a_gap_in_a_category_is_pointed_out_and_filled_by_date(site, fetch, tmp_path):
    site.serve("/rss/cs.DC", rss(announced("2503.00001v1")))
    note = tmp_path / fetch(**CATEGORY)[0].note
    assert fetch(**CATEGORY)[0].reason is None
    note.rename(note.with_name(f"{days_ago(12)}{note.name[10:]}"))
    assert f"--since {days_ago(12)}" in fetch(**CATEGORY)[0].reason

    site.serve("/api", atom(*results(range(1, 31), days_ago(12)), *results([31], days_ago(13))))
    (report,) = fetch(since=days_ago(12), **CATEGORY)
    assert (report.new, report.duplicate, report.older) == (29, 1, 1)
    assert site.requests[-1].query["search_query"] == "cat:cs.DC"


def test_the_page_cap_is_stated(site, fetch):
    site.serve("/api", *(atom(*results([number + 1]), total=900) for number in range(MAX_PAGES + 1)))
    (report,) = fetch(**QUERY)
    assert (report.status, report.new) == ("incomplete", MAX_PAGES)
    assert f"cap of {MAX_PAGES} pages" in report.reason


@pytest.mark.parametrize("claimed_total", [0, 2])
def test_an_empty_page_short_of_the_total_is_asked_for_again(site, fetch, claimed_total):
    site.serve(
        "/api", atom(total=2), atom(*results([1]), total=2), atom(total=claimed_total), atom(*results([2]), total=2)
    )
    (report,) = fetch(**QUERY)
    assert (report.status, report.new) == ("ok", 2)


def test_a_page_that_stays_empty_makes_the_fetch_incomplete_and_keeps_the_rest(site, fetch, written):
    site.serve("/api", atom(*results([1]), total=5), atom(total=5))
    (report,) = fetch(**QUERY)
    assert (report.status, report.is_done, len(written())) == ("incomplete", False, 1)
    assert "empty page after 1 of 5" in report.reason


def test_a_query_that_matches_nothing_is_no_failure(site, fetch):
    site.serve("/api", atom())
    (report,) = fetch(**QUERY)
    assert (report.status, report.reason) == ("empty", "no paper matches")


@pytest.mark.parametrize("status", [200, 400, 500])
def test_an_error_entry_is_an_error_whatever_the_status(site, fetch, written, status):
    site.serve("/api", (status, api_error("unbalanced quotes")))
    (report,) = fetch(**QUERY)
    assert (report.status, report.reason, written()) == ("failed", "arXiv says: unbalanced quotes", [])


def test_a_lasting_429_ends_the_queries_and_spares_the_other_sources(site, fetch):
    site.serve("/api", (429, "Slow down."))
    site.serve("/daily", "[]")
    first, second, daily = fetch(arxiv_queries=["ti:plover", "ti:curlew"], huggingface_daily=True)
    assert [first.status, second.status, daily.status] == ["failed", "failed", "empty"]
    assert "429" in first.reason
    assert "429" in second.reason
    assert [request.query.get("search_query") for request in site.requests] == [*["ti:plover"] * 3, None]


def test_the_pause_holds_across_rss_and_api_and_from_one_fetch_to_the_next(site, fetch):
    site.serve("/rss/cs.DC", rss())
    site.serve("/api", atom())
    fetch(pause_seconds=0.2, **CATEGORY, **QUERY)
    fetch(pause_seconds=0.2, **CATEGORY)
    first, second, third = (request.at for request in site.requests)
    assert min(second - first, third - second) > 0.18
