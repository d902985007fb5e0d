import json
import re
import shutil

import pytest
from filelock import FileLock

from predigest.models.errors import PredigestError
from predigest.workspace.notes.sources import read_source
from tests.fetcher.replies import ABSTRACT, TODAY, announced, atom, daily_papers, days_ago, post, result, rss

CATEGORY = {"arxiv_categories": ["cs.DC"]}


def test_a_fetched_note_is_stamped_and_reads_as_items(site, fetch, configure):
    site.serve("/rss/cs.DC", rss(announced("2503.00001v2")))
    url = site.serve("/feed", rss(post("Tides", "<p>It builds on arXiv:2503.00007.</p>", guid="tag:blog.example,1")))
    papers, posts = fetch(feeds=[url], **CATEGORY)
    assert re.fullmatch(r"inbox/fetched/\d{4}-\d\d-\d\dT\d{4}-arxiv-cs\.DC\.jsonl", papers.note)

    (paper,) = read_source(configure(), papers.note).items
    assert (paper.title, paper.dated) == ("Plover: Drafting on Idle Devices", TODAY)
    assert (paper.arxiv_id, paper.arxiv_version) == ("2503.00001", 2)
    assert [passage.text for passage in paper.passages] == [ABSTRACT]
    (item,) = read_source(configure(), posts.note).items
    assert (item.title, item.url, item.arxiv_id) == ("Tides", "https://blog.example/Tides", None)
    assert [passage.text for passage in item.passages] == ["It builds on arXiv:2503.00007."]


@pytest.mark.parametrize("cache", ["kept", "deleted", "damaged"])
def test_nothing_is_written_twice_whatever_becomes_of_the_cache(site, fetch, written, tmp_path, cache):
    site.serve("/rss/cs.DC", rss(announced("2503.00001v1")))
    sources = {"feeds": [site.serve("/feed", rss(post("Tides")))], **CATEGORY}
    fetch(**sources)
    if cache == "deleted":
        shutil.rmtree(tmp_path / ".predigest")
    for path in (tmp_path / ".predigest/cache").iterdir() if cache == "damaged" else ():
        path.write_text("noise" * 100)
    assert [(report.new, report.duplicate) for report in fetch(**sources)] == [(0, 1), (0, 1)]
    assert len(written()) == 2


def test_a_paper_that_returns_months_later_is_written_only_in_a_new_version(site, fetch, written, tmp_path):
    site.serve("/rss/cs.DC", *(rss(announced(f"2503.00001v{version}")) for version in (2, 2, 1, 10)))
    note = tmp_path / fetch(**CATEGORY)[0].note
    (note.parent / "archive").mkdir()
    note.rename(note.parent / "archive" / f"{days_ago(90)}{note.name[10:]}")
    assert [fetch(**CATEGORY)[0].new for _ in range(3)] == [0, 0, 1]
    assert [entry["arxiv_id"] for entry in written()] == ["2503.00001v10"]


def test_a_paper_in_several_sources_is_written_once_with_its_version(site, fetch, written):
    site.serve("/rss/cs.DC", rss(announced("2503.00001v1"), announced("2503.00001v1", kind="cross")))
    site.serve("/api", atom(result("2503.00001v1")))
    site.serve("/daily", daily_papers("2503.00001", "2503.00002"))
    reports = fetch(arxiv_queries=["ti:plover"], huggingface_daily=True, **CATEGORY)
    assert [(report.new, report.duplicate) for report in reports] == [(1, 1), (0, 1), (1, 1)]
    assert [entry["arxiv_id"] for entry in written()] == ["2503.00001v1", "2503.00002"]


def test_a_post_is_known_by_its_guid_in_its_own_feed_and_by_its_address_in_others(site, fetch, written):
    own = site.serve("/own", rss(post("Tides", guid="1")), rss(post("Tides, corrected", guid="1")))
    planet = site.serve("/planet", rss(post("Tides", guid="9"), post("Dunes", guid="1")))
    fetch(feeds=[own, planet])
    fetch(feeds=[own])
    assert [entry["title"] for entry in written()] == ["Tides", "Dunes"]


def test_two_fetches_in_one_minute_keep_both_notes(site, fetch, written):
    url = site.serve("/feed", rss(post("Tides")), rss(post("Dunes")))
    assert fetch(feeds=[url])[0].note != fetch(feeds=[url])[0].note
    assert len(written()) == 2


def test_an_unchanged_feed_is_not_downloaded_again(site, fetch):
    headers = {"ETag": '"a"', "Last-Modified": "Tue, 04 Mar 2025 00:00:00 GMT"}
    url = site.serve("/feed", (200, rss(post("Tides")), headers))
    assert [fetch(feeds=[url])[0].status for _ in range(2)] == ["ok", "unchanged"]
    assert site.requests[-1].headers["If-Modified-Since"] == headers["Last-Modified"]


def test_entries_whose_note_could_not_be_written_come_again(site, fetch, write):
    url = site.serve("/feed", (200, rss(post("Tides")), {"ETag": '"a"'}))
    obstacle = write("inbox/fetched", "a file where the folder should be")
    assert "cannot write" in fetch(feeds=[url])[0].reason
    obstacle.unlink()
    assert fetch(feeds=[url])[0].new == 1


def test_a_token_in_an_address_reaches_neither_note_nor_report(site, fetch, written):
    url = site.serve("/feed", rss(post("Tides"))).replace("//", "//ann:secret@") + "?token=secret"
    (report,) = fetch(feeds=[url])
    assert (report.new, site.requests[0].query) == (1, {"token": "secret"})
    assert "secret" not in f"{report}{written()}"


def test_a_dry_run_counts_and_writes_nothing(site, fetch, tmp_path):
    site.serve("/rss/cs.DC", rss(announced("2503.00001v1")))
    (report,) = fetch(dry_run=True, **CATEGORY)
    assert (report.new, report.note) == (1, None)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["organized", "predigest.toml"]


def test_a_second_fetch_is_turned_away_while_one_runs(site, fetch, tmp_path):
    with FileLock(tmp_path / ".predigest/cache/fetch.lock"), pytest.raises(PredigestError, match="another fetch"):
        fetch(**CATEGORY)
    assert site.requests == []


def test_notes_are_never_written_outside_the_inbox(fetch):
    with pytest.raises(PredigestError, match="leads out of the inbox"):
        fetch(folder="../organized", **CATEGORY)


def test_the_command_goes_on_after_a_failed_feed_and_its_counts_add_up(site, configure, predigest):
    posts = [post(f"Post {age}", day=days_ago(age)) for age in [1, *range(1, 22)]]
    configure(feeds=[site.url + "/gone", site.serve("/feed", rss(*posts, "<item></item>"))])
    done = predigest("fetch")
    assert done.returncode == 3
    assert "/gone: failed\n  HTTP 404 Not Found\n" in done.stdout
    assert done.stdout.endswith(
        "1 of 2 sources read in full, 23 fetched = 19 new + 1 duplicate + 2 older + 1 unreadable\n"
    )


def test_the_command_prints_one_object_a_source_and_a_quiet_day_is_success(site, configure, predigest):
    site.serve("/rss/cs.DC", rss())
    configure(**CATEGORY)
    done = predigest("fetch", "--json")
    assert (done.returncode, json.loads(done.stdout)["status"]) == (0, "empty")


@pytest.mark.parametrize(("arguments", "advice"), [([], "arxiv_categories = "), (["--since", "May"], "not a date")])
def test_the_command_says_what_it_lacks(configure, predigest, arguments, advice):
    configure()
    done = predigest("fetch", *arguments)
    assert done.returncode == 2
    assert advice in done.stderr
