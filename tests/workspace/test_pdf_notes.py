import pytest

import predigest
from predigest.models.notes import Passage
from predigest.workspace.notes.note import Note
from predigest.workspace.notes.sources import source_of
from tests.pdfs import NEXT_PAGE, Heading, filler, paper_pdf, scanned_pdf
from tests.team import id_of

TITLE = "Fenrow: KV Cache Compression by Pooling"
ABSTRACT = (
    "We propose Fenrow, which compresses the KV cache by pooling its tokens. It builds on arXiv:2605.90417. "
    "Fenrow reaches 1.5× the decode throughput of Quillback."
)


def fenrow(**options):
    return paper_pdf(TITLE, Heading("1 Introduction"), filler(1), abstract=ABSTRACT, **options)


def digest(*numbers):
    entries = (
        (
            Heading(f"Wren{'abc'[n]}: KV Cache Compression by Pooling"),
            f"https://arxiv.org/abs/{id_of(n)}",
            f"Abstract: Wren{'abc'[n]} compresses the KV cache, for 1.{n + 2}× the decode throughput of Quillback.",
            NEXT_PAGE,
        )
        for n in numbers
    )
    return paper_pdf("This Week in Serving", *(part for entry in entries for part in entry))


def items(data, name="paper.pdf"):
    return source_of(Note(f"inbox/ann/{name}", data)).items


def drop(team, name, data):
    path = team.root / "inbox/ann" / f"2026-11-10-{name}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def test_a_paper_is_one_item_that_says_its_abstract():
    (item,) = items(fenrow(stamp="2611.90001v2", columns=2))
    assert (item.title, item.arxiv_id, item.arxiv_version, item.cited_ids) == (TITLE, id_of(1), 2, ("2605.90417",))
    assert item.passages == (Passage(line=1, text=ABSTRACT, label="abstract", is_unescaped=True),)


@pytest.mark.parametrize(
    ("stamp", "name", "id"),
    [("2611.90001v1", "2611.90002.pdf", id_of(1)), ("", "2611.90002v3.PDF", id_of(2)), ("", "fenrow.pdf", None)],
)
def test_its_id_is_the_stamps_or_else_the_names_and_never_one_that_it_cites(stamp, name, id):
    assert [item.arxiv_id for item in items(fenrow(stamp=stamp), name)] == [id]


def test_a_printed_digest_is_split_into_its_entries_each_on_its_page():
    found = items(digest(0, 1, 2))
    assert [(item.arxiv_id, item.line) for item in found] == [(id_of(n), n + 1) for n in range(3)]
    assert [passage.line for passage in found[2].passages] == [3]


def test_a_run_reports_it_and_explain_and_report_find_its_quotes_again(team):
    drop(team, "digest.pdf", digest(0, 2))
    drop(team, "fenrow.pdf", fenrow(stamp="2611.90001v1"))
    brief = team.run(10)
    pages = {increment.arxiv_id: {piece.line for piece in increment.evidence} for increment in brief.increments}
    assert pages == {id_of(0): {1}, id_of(1): {1}, id_of(2): {2}}
    for id in pages:
        explained = predigest.explain(id, workspace=team.root, no_model=True).model_dump_json()
        assert '"in-place"' in explained
        assert '"changed"' not in explained
    predigest.report(team.root, out=team.root / "site")
    assert "It builds on" in "".join(page.read_text() for page in (team.root / "site").rglob("*.html"))


def test_it_is_parsed_once_and_reported_once(team):
    drop(team, "fenrow.pdf", fenrow(stamp="2611.90001v1"))
    team.run(10)
    (stored,) = (team.root / ".predigest/cache/papers").iterdir()
    written = stored.stat().st_mtime_ns
    drop(team, "copy.pdf", fenrow(stamp="2611.90001v1"))
    assert team.run(11).net_new_ids == ()
    assert [path.stat().st_mtime_ns for path in stored.parent.iterdir()] == [written]


def test_a_bad_pdf_is_a_failed_source_with_its_cause_and_the_run_goes_on(team):
    drop(team, "fenrow.pdf", fenrow(stamp="2611.90001v1"))
    drop(team, "scan.pdf", scanned_pdf())
    with drop(team, "vast.pdf", b"").open("wb") as file:
        file.truncate((50 << 20) + 1)
    brief = team.run(10)
    assert [source.status for source in brief.sources] == ["used", "failed", "failed"]
    assert "run OCR" in team.read(brief.path)
    assert "limit of 50 MB" in team.read(brief.path)


def test_a_pdf_may_be_larger_than_other_notes(team):
    head, line_end, rest = fenrow(stamp="2611.90001v1").rpartition(b"startxref")
    drop(team, "fenrow.pdf", head + b" " * (21 << 20) + line_end + rest)
    assert team.run(10).net_new_ids == (id_of(1),)
