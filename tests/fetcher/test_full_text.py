from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from predigest.fetcher.full_text import FullTexts
from predigest.fetcher.web import Web
from predigest.models.errors import SourceError
from predigest.models.settings import FetchSettings
from predigest.workspace.files.layout import open_workspace
from tests.paper_pages import NO_HTML, page, section
from tests.pdfs import Heading, filler, paper_pdf
from tests.web_site import Site

ID, OTHER = "2611.90001", "2611.90002"
RESULTS = section("2 Results", "Heron is 3× faster than Egret.")
PAGE = page(RESULTS)


@pytest.fixture
def run(configure, site):
    """The full texts of a new run."""

    def run(write_cache=True, **table):
        return FullTexts(configure(**{"full_text": True, "arxiv_url": site.url} | table), write_cache=write_cache)

    return run


def failure(texts, id=ID, version=None):
    with pytest.raises(SourceError) as raised:
        texts.get(id, version)
    return str(raised.value)


def test_nothing_is_asked_unless_the_setting_allows_it(configure, site):
    assert FullTexts(configure(), write_cache=True).get(ID) is None
    assert site.paths == []


@pytest.mark.parametrize("id", [None, "", "2613.90001", "../admin", f"{ID}?q=secret", f"{ID}\n"])
def test_only_an_id_that_arxiv_can_have_given_out_is_sent(run, site, id):
    assert run().get(id) is None
    assert site.paths == []


def test_a_paper_is_fetched_once_into_a_cache_that_git_ignores(run, site, tmp_path):
    url = site.serve(f"/html/{ID}", PAGE)
    paper = run().get(ID)
    assert (paper.origin, paper.version, paper.passages[-1].section) == (url, 1, "2 Results")
    assert run().get(ID) == run().get(ID, 1) == run(full_text=False).get(ID) == paper
    assert site.paths == [f"/html/{ID}"]
    holders = [path for path in tmp_path.rglob("*") if path.is_file() and b"Egret" in path.read_bytes()]
    assert {path.parent.parent for path in holders} == {tmp_path / ".predigest/cache"}
    assert (tmp_path / ".predigest/cache/.gitignore").read_text() == "*\n"


def test_a_dry_run_keeps_the_paper_in_memory(run, site, tmp_path):
    site.serve(f"/html/{ID}", PAGE)
    texts = run(write_cache=False)
    assert texts.get(ID) == texts.get(ID)
    assert (len(site.paths), (tmp_path / ".predigest").exists()) == (1, False)


def test_another_version_is_fetched_when_it_is_asked_for(run, site):
    site.serve(f"/html/{ID}", PAGE)
    site.serve(f"/html/{ID}v2", page(RESULTS, version=2))
    assert [run().get(ID, version).version for version in (None, 2, 1, 2)] == [1, 2, 1, 2]
    assert len(site.paths) == 2


def test_a_paper_in_the_workspace_is_not_fetched_but_a_damaged_one_is(run, site, write):
    write(f"papers/{ID}.html", PAGE)
    write(f"papers/{OTHER}.html", "")
    assert (run().get(ID).origin, site.paths) == (f"papers/{ID}.html", [])
    url = site.serve(f"/html/{OTHER}", page(RESULTS, arxiv_id=OTHER))
    assert run().get(OTHER).origin == url


@pytest.mark.parametrize("reply", [(404, NO_HTML), NO_HTML, "<h1>Heron</h1><h2>Access</h2><p>View PDF</p>", page()])
def test_the_pdf_is_asked_for_where_the_html_holds_no_paper(run, site, reply):
    site.serve(f"/html/{ID}", reply)
    url = site.serve(f"/pdf/{ID}", paper_pdf("Heron", Heading("1 Method"), filler(1), stamp=f"{ID}v2"))
    paper = run().get(ID)
    assert (paper.origin, paper.version, paper.passages[-1].page) == (url, 2, 1)
    assert site.paths == [f"/html/{ID}", f"/pdf/{ID}"]


def test_a_paper_that_arxiv_lacks_is_said_to_be_lacking(run):
    assert failure(run()) == "arXiv has no full text of it"


@pytest.mark.parametrize("pdf", [(404, ""), b"%PDF-1.7 cut short"])
def test_what_is_lacking_or_unreadable_is_asked_for_again_only_on_another_day(run, site, write, tmp_path, pdf):
    site.serve(f"/pdf/{ID}", pdf)
    run()
    settings = (tmp_path / "predigest.toml").read_text()

    def failure_in(zone):
        write("predigest.toml", settings.replace("UTC", zone))
        return failure(FullTexts(open_workspace(tmp_path), write_cache=True))

    # These two zones are 26 hours apart, so they never share a date.
    assert failure_in("Etc/GMT+12") == failure_in("Etc/GMT+12")
    assert len(site.paths) == 2
    failure_in("Etc/GMT-14")
    assert len(site.paths) == 4


def test_a_paper_of_more_than_50_mb_is_refused(run, site):
    site.serve(f"/pdf/{ID}", (200, [b" " * 2**20] * 51))
    assert failure(run()) == "arXiv's copy is larger than 50 MB"


def test_the_cap_counts_only_the_papers_that_this_run_asks_for(run, site):
    site.serve(f"/html/{ID}", PAGE)
    site.serve(f"/html/{OTHER}", page(RESULTS, arxiv_id=OTHER))
    first, second = run(full_text_limit=1), run(full_text_limit=1)
    assert first.get(ID)
    assert "fetch.full_text_limit" in failure(first, OTHER)
    assert [second.get(id).arxiv_id for id in (ID, OTHER)] == [ID, OTHER]


@pytest.mark.parametrize("status", [403, 429])
def test_a_refusal_ends_the_asking_for_this_run_only(run, site, status):
    site.serve(f"/html/{ID}", (status, ""), PAGE)
    texts = run()
    assert f"HTTP {status}" in failure(texts)
    assert f"not asked again in this run, after: HTTP {status}" in failure(texts, OTHER)
    assert len(site.paths) == 1
    assert run().get(ID)


def test_a_host_that_cannot_be_reached_is_tried_once(run):
    with Site() as gone:
        texts = run(arxiv_url=gone.url)
    assert "cannot reach" in failure(texts)
    assert "not asked again" in failure(texts, OTHER)


def test_a_server_fault_costs_one_paper_for_one_run(run, site):
    site.serve(f"/html/{ID}", (503, ""), PAGE)
    site.serve(f"/html/{OTHER}", page(RESULTS, arxiv_id=OTHER))
    texts = run()
    assert failure(texts) == failure(texts) == "arXiv answered HTTP 503 Service Unavailable"
    assert texts.get(OTHER)
    assert run().get(ID)


def test_threads_that_want_one_paper_share_one_request(run, site):
    site.serve(f"/html/{ID}", PAGE)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(run().get, [ID] * 8))) == 1
    assert len(site.paths) == 1


def test_a_mirrors_login_is_no_part_of_the_origin(run, site):
    url = site.serve(f"/html/{ID}", PAGE)
    assert run(arxiv_url=site.url.replace("//", "//ada:secret@") + "/").get(ID).origin == url


def test_arxiv_itself_gets_the_longer_pause_and_a_mirror_the_setting(tmp_path):
    settings = FetchSettings(arxiv_url="https://mirror.example", pause_seconds=1)
    web = Web(settings, tmp_path, write_cache=False, arxiv_pause=15)
    pauses = [web.pause_before(httpx2.URL(f"https://{host}/html/{ID}")) for host in ("arxiv.org", "mirror.example")]
    assert pauses == [15, 1]
