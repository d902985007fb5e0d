import json
import subprocess
import sys
import time

import pytest
import time_machine

from predigest.fetcher.papers import find_papers
from predigest.models.notes import PaperLookUp
from tests.fetcher.replies import ABSTRACT, TODAY, announced, api_error, atom, result, rss

ONE, TWO, THREE = "2503.00001", "2503.00002", "2503.00003"


def test_a_fetched_note_gives_the_latest_version_with_no_request(site, fetch, configure):
    site.serve("/rss/cs.DC", rss(announced(f"{ONE}v9", abstract="Older.")), rss(announced(f"{ONE}v10")))
    _, note = (fetch(arxiv_categories=["cs.DC"])[0].note for _ in range(2))
    paper = find_papers(configure(), [ONE]).papers[ONE]
    assert (paper.version, paper.abstract, paper.updated, paper.origin) == (10, ABSTRACT, TODAY, note)
    assert len(site.requests) == 2


def test_only_an_announced_later_version_is_looked_up_again_for_its_comment(site, fetch, configure):
    site.serve("/rss/cs.DC", rss(announced(f"{ONE}v1"), announced(f"{TWO}v2")))
    fetch(arxiv_categories=["cs.DC"])
    site.serve("/api", atom(result(f"{TWO}v2").replace("To appear at a workshop", "Withdrawn")))
    papers = find_papers(configure(look_up=True), [ONE, TWO]).papers
    assert (papers[TWO].withdrawal, site.requests[-1].query["id_list"]) == ("Withdrawn", TWO)


def test_a_look_up_gives_the_authors_venue_links_and_first_day(site, configure):
    more = (
        "<author><name>Edda Norcott</name></author><author><name>Pavo Ilves</name></author>"
        "<arxiv:journal_ref>Journal of Marsh Computing 12 (2026) 1-9</arxiv:journal_ref></entry>"
    )
    abstract = f"{ABSTRACT} Code is available at https://github.com/fen-lab/drafts."
    withdrawn = result(f"{TWO}v2").replace("To appear at a workshop", "This paper has been withdrawn")
    site.serve("/api", atom(result(f"{ONE}v2", abstract=abstract).replace("</entry>", more), withdrawn))
    one, two = find_papers(configure(look_up=True), [ONE, TWO]).papers.values()
    assert (one.authors, one.venue) == (("Edda Norcott", "Pavo Ilves"), "Journal of Marsh Computing 2026")
    assert (one.code_url, str(one.published)) == ("https://github.com/fen-lab/drafts", "2001-01-01")
    assert (one.is_withdrawn, two.is_withdrawn, two.venue) == (False, True, None)


def test_an_announcement_gives_the_authors_but_not_the_first_day(site, fetch, configure):
    people = '<dc:creator xmlns:dc="http://purl.org/dc/elements/1.1/">Edda Norcott, Pavo Ilves</dc:creator></item>'
    site.serve("/rss/cs.DC", rss(announced(f"{ONE}v1").replace("</item>", people)))
    fetch(arxiv_categories=["cs.DC"])
    paper = find_papers(configure(), [ONE]).papers[ONE]
    assert (paper.authors, paper.published) == (("Edda Norcott", "Pavo Ilves"), None)


def test_the_index_follows_the_notes(site, fetch, configure, tmp_path):
    site.serve("/rss/cs.DC", rss(announced(f"{ONE}v1"), announced(f"{TWO}v1")))
    note = tmp_path / fetch(arxiv_categories=["cs.DC"])[0].note
    assert find_papers(configure(), [ONE, TWO]).papers.keys() == {ONE, TWO}
    note.write_text("not JSON\n" + note.read_text().splitlines()[1])
    assert find_papers(configure(), [ONE, TWO]).papers.keys() == {TWO}
    note.unlink()
    assert find_papers(configure(), [ONE, TWO]).papers == {}


def test_someone_elses_note_is_not_the_primary_source(configure, write):
    write("inbox/fetched/mine.jsonl", json.dumps({"arxiv_id": ONE, "title": "Plover", "abstract": "From memory."}))
    assert find_papers(configure(), [ONE]).papers == {}


def test_with_look_ups_off_nothing_is_sent_and_no_network_library_is_loaded(site, configure, tmp_path):
    assert find_papers(configure(), [ONE]) == PaperLookUp({})
    script = (
        "import pathlib, sys; from predigest.fetcher.papers import find_papers; "
        "from predigest.workspace.files.layout import open_workspace; "
        f"find_papers(open_workspace(pathlib.Path()), ['{ONE}']); "
        "print({'httpx2', 'feedparser'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).strip() == "set()"
    assert site.requests == []


def test_one_request_asks_for_the_well_formed_ids_and_results_are_matched_by_id(site, configure):
    site.serve("/api", atom(result(f"{THREE}v2", "Curlew"), result(f"{ONE}v1", "Plover")))
    found = find_papers(configure(look_up=True), [ONE, "2513.00001", TWO, "a,b", THREE, ONE])
    assert {id: paper.title for id, paper in found.papers.items()} == {ONE: "Plover", THREE: "Curlew"}
    assert (found.missing, found.unreachable, found.problem) == ({TWO}, set(), None)
    assert [request.query for request in site.requests] == [{"id_list": f"{ONE},{TWO},{THREE}", "max_results": "3"}]


def test_an_answer_is_cached_for_a_day(site, configure):
    site.serve("/api", atom(result(f"{ONE}v1")), atom(result(f"{ONE}v2")))
    workspace = configure(look_up=True)
    assert [find_papers(workspace, [ONE]).papers[ONE].version for _ in range(2)] == [1, 1]
    with time_machine.travel(time.time() + 25 * 3600):
        assert find_papers(workspace, [ONE]).papers[ONE].version == 2


def test_an_empty_reply_is_believed_only_the_second_time(site, configure):
    site.serve("/api", atom(), atom(result(f"{ONE}v1")), atom())
    assert find_papers(configure(look_up=True), [ONE]).papers.keys() == {ONE}
    assert find_papers(configure(look_up=True), [TWO]).missing == {TWO}


@pytest.mark.parametrize(
    "reply",
    [(429, ""), (200, api_error("busy")), "<html>", atom(total=1), atom(result(f"{TWO}v1"))],
    ids=["throttled", "error", "no feed", "short", "another paper"],
)
def test_a_failed_look_up_calls_no_paper_missing_and_is_not_cached(site, configure, reply):
    site.serve("/api", reply)
    found = find_papers(configure(look_up=True), [ONE])
    assert (found.papers, found.unreachable, found.missing) == ({}, {ONE}, set())
    assert found.problem
    site.serve("/api", atom(result(f"{ONE}v1")))
    assert find_papers(configure(look_up=True), [ONE]).papers.keys() == {ONE}


def test_offline_the_fetched_papers_are_still_found(site, fetch, configure):
    site.serve("/rss/cs.DC", rss(announced(f"{ONE}v1")))
    fetch(arxiv_categories=["cs.DC"])
    site.shutdown()
    site.server_close()
    found = find_papers(configure(look_up=True), [ONE, TWO])
    assert (found.papers.keys(), found.unreachable) == ({ONE}, {TWO})
    assert "cannot reach" in found.problem


def test_without_write_cache_no_file_changes(site, fetch, configure, tmp_path):
    site.serve("/rss/cs.DC", rss(announced(f"{ONE}v1")))
    site.serve("/api", atom(result(f"{TWO}v1")))
    fetch(arxiv_categories=["cs.DC"])
    workspace = configure(look_up=True)
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert find_papers(workspace, [ONE, TWO], write_cache=False).papers.keys() == {ONE, TWO}
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before
