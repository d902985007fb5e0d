import pytest

from predigest import service
from predigest.cache import Cache
from predigest.models.errors import PredigestError, SourceError
from predigest.workspace.files.discovery import list_files
from predigest.workspace.files.layout import open_workspace
from predigest.workspace.shelf import Shelf, read_paper
from tests.paper_pages import page
from tests.pdfs import Heading, filler, paper_pdf

ID = "2611.90001"
PAGE = "<h1>Heron</h1><p>Heron wades.</p>"


@pytest.fixture
def find(tmp_path):
    return lambda *arguments: Shelf(open_workspace(tmp_path), Cache()).find(*arguments)


@pytest.mark.parametrize(("name", "text"), [("a.HTM", PAGE), ("a.Md", "Heron *wades*."), ("a.txt", "Heron wades.")])
def test_the_suffix_picks_the_reader(write, name, text):
    assert read_paper(write(name, text.encode("utf-16")), Cache()).passages[0].text == "Heron wades."


def test_a_file_is_parsed_once_whatever_its_name_and_again_when_it_changes(write, tmp_path):
    def read(name, text):
        return read_paper(write(name, text), Cache(tmp_path / "cache", writable=True))

    first = read("a.html", PAGE)
    (stored,) = (tmp_path / "cache/papers").iterdir()
    written = stored.stat().st_ino
    assert (read("b.html", PAGE), stored.stat().st_ino) == (first, written)
    assert read("a.html", page()) != first


def test_a_file_that_is_no_paper_is_refused_with_the_cause(write, tmp_path):
    with write("large.pdf", "").open("wb") as file:
        file.truncate(51 << 20)
    for name, cause in [("large.pdf", "50 MB"), ("a.docx", "not a PDF, HTML"), ("gone.pdf", "cannot be read")]:
        with pytest.raises(SourceError, match=cause):
            read_paper(tmp_path / name, Cache())


@pytest.mark.parametrize(
    ("name", "id"),
    [
        (f"{ID}.html", ID),
        (f"birds/2026/Quill_{ID}v2_Heron (1).HTML", ID),
        (f"[{ID}] Heron.htm", ID),
        (f"arXiv-{ID}.html", ID),
        (f"{ID}.Heron.html", ID),
        (f"Quill.{ID}.html", ID),
        ("heron-1211.9001.html", "1211.9001"),
        ("hep-th_9901999.html", "hep-th/9901999"),
        ("hep-th%2F9901999v2.html", "hep-th/9901999"),
        ("math.GT-0309999.html", "math/0309999"),
    ],
)
def test_a_paper_is_found_by_the_id_in_its_name(find, write, name, id):
    write(f"papers/{name}", PAGE)
    assert find(id).origin == f"papers/{name}"
    assert find("2611.90002") is find(None) is None


def test_the_wanted_version_comes_first_and_else_the_latest(find, write):
    for version in (1, 2, 10):
        write(f"papers/{ID}v{version}.html", PAGE)
    assert [find(ID, version).version for version in (2, None, 5)] == [2, 10, 10]


def test_html_comes_before_a_pdf_of_the_same_version(find, write):
    write(f"papers/{ID}.PDF", paper_pdf("Heron", filler(1)))
    assert find(ID).passages[-1].page == 1
    write(f"papers/web/{ID}.html", PAGE)
    assert find(ID).origin == f"papers/web/{ID}.html"


def test_a_pdf_among_the_notes_serves_only_if_it_is_that_paper(find, write):
    body = (Heading("1 Method"), filler(1))
    write("inbox/own.pdf", paper_pdf("Heron", *body, abstract=filler(2), stamp=f"{ID}v1"))
    write("inbox/other.pdf", paper_pdf("Egret", *body, abstract=filler(2), stamp="2611.90002v1"))
    write("inbox/proceedings.pdf", paper_pdf("Stork", *body, abstract=filler(2)))
    write("inbox/digest.pdf", paper_pdf("This Week", f"Read Heron (arXiv:{ID}) soon.", filler(1)))
    others = ["inbox/note.md", "inbox/gone.pdf", "inbox/digest.pdf", "inbox/other.pdf"]
    assert find(ID, None, others) is find(None, None, others) is None
    assert find(ID, None, [*others, "inbox/own.pdf"]).origin == "inbox/own.pdf"
    assert find(None, None, [*others, "inbox/proceedings.pdf"]).title == "Stork"


def test_a_bad_file_is_named_unless_another_serves(find, write):
    write(f"papers/{ID}.html", "")
    with pytest.raises(SourceError, match=rf"^papers/{ID}\.html: "):
        find(ID)
    write(f"papers/{ID}v1.html", PAGE)
    assert find(ID).version == 1


def test_a_link_out_of_the_workspace_is_not_followed(write, tmp_path):
    outside = write(f"outside/{ID}.html", PAGE)
    for root in ("a", "b/papers"):
        (tmp_path / root).mkdir(parents=True)
    (tmp_path / "a/papers").symlink_to(outside.parent)
    (tmp_path / f"b/papers/{ID}.html").symlink_to(outside)
    assert [Shelf(open_workspace(tmp_path / root), Cache()).find(ID) for root in "ab"] == [None, None]


def test_the_folder_is_a_setting_and_its_full_texts_are_no_notes(find, write, tmp_path):
    write("predigest.toml", '[paths]\ninbox = "."\npapers = "library"')
    with pytest.raises(PredigestError, match=r"paths\.papers"):
        find(ID)
    write(f"library/{ID}.html", PAGE)
    assert find(ID)
    write(f"library/{ID}.md", "A note on it.")
    assert [file.path for file in list_files(open_workspace(tmp_path))] == [f"library/{ID}.md"]


def test_doctor_names_the_files_that_are_passed_over(find, write, tmp_path):
    for name in ("2611.90002.html", "heron.pdf", f"{ID}.md", "2611.90002_files/style.css"):
        write(f"papers/{name}", PAGE)
    found, unused = [check.message for check in service.doctor(tmp_path) if check.check == "papers"]
    assert "full texts: 1" in found
    assert unused.startswith(f"not read: papers/{ID}.md, papers/heron.pdf;")
    assert find(ID) is None
