"""A paper's authors, venue, links and date, as notes give them. All papers and people are invented."""

import datetime as dt
import json

import pytest

from predigest.history.details import details_of
from predigest.history.merging import merge
from predigest.models.notes import Details
from predigest.workspace.notes.sources import items_in

ID, TITLE = "2611.90731", "Pipit: Pooling a Cache Using Token Age"
URL, CODE, PAGE = f"https://arxiv.org/abs/{ID}", "https://github.com/fen-lab/age-pool", "https://fen-lab.github.io/p"
OTHER = "https://github.com/moor-lab/merlin"
PEOPLE = ("Edda Norcott", "Pavo Ilves")
ABSTRACT = "We pool the tokens of a cache by their age, and keep its accuracy."
WHOLE = Details(authors=PEOPLE, venue="ICLR 2027", code_url=CODE)


def details(text, path="note.md"):
    (candidate,) = merge(items_in(path, text).items, "en", dt.date(2026, 12, 1))
    return details_of(candidate)


def of_record(**fields):
    return details(json.dumps({"id": ID, "title": TITLE, "abstract": ABSTRACT} | fields, indent=1), "note.json")


def of_sentence(sentence):
    return of_record(abstract=f"{ABSTRACT} {sentence}")


@pytest.mark.parametrize(
    "note",
    [
        f"# {TITLE}\n\narXiv: {ID}\nAuthors: Edda Norcott, Pavo Ilves\nVenue: ICLR'27\nCode: {CODE}\n\n{ABSTRACT}\n",
        f"# {TITLE}\n\n- **arXiv**: {ID}\n- **Authors**:\n  - Edda Norcott\n  - Pavo Ilves\n"
        f"- **Conference**: ICLR 2027\n- **GitHub**: fen-lab/age-pool\n\n{ABSTRACT}\n",
        f"# {TITLE}\n\n论文：{URL}\n作者：Edda Norcott、Pavo Ilves\n"
        f"状态：已被 ICLR 2027 接收\n代码：{CODE}\n\n{ABSTRACT}\n",
        f"---\ntitle: '{TITLE}'\narxiv: {ID}\nauthors:\n  - Edda Norcott\n  - Pavo Ilves\nbooktitle: ICLR 2027\n"
        f"code_url: {CODE}\n---\n\n{ABSTRACT}\n",
        f'---\ntitle: "{TITLE}"\nurl: {URL}\nauthors: ["Norcott, Edda", "Ilves, Pavo"]\nvenue: ICLR2027\n'
        f"github: {CODE}\n---\n\n{ABSTRACT}\n",
        "| Title | Authors | Venue | Code |\n| --- | --- | --- | --- |\n"
        f"| [{TITLE}]({URL}) | Edda Norcott, Pavo Ilves | ICLR 2027 | [link]({CODE}) |\n",
    ],
    ids=["lines", "bullets", "chinese", "front matter", "front matter in brackets", "table"],
)
def test_a_notes_fields_give_the_details(note):
    assert details(note) == WHOLE


@pytest.mark.parametrize(
    "entry",
    [
        f"- **{TITLE}**, ICLR 2027. [[Paper]({URL})] [[Code]({CODE})]",
        f"- [{TITLE}]({URL}) (ICLR'27) [[Code]]({CODE})",
        f'- [ICLR 2027] [{TITLE}]({URL}) <a href="{CODE}">code</a>',
        f"- [{TITLE}]({URL}) `ICLR2027` [![GitHub](https://img.shields.io/github/stars/fen-lab/age-pool)]({CODE})",
    ],
)
def test_a_lists_entry_gives_its_venue_and_code(entry):
    assert details(f"{entry}\n") == Details(venue="ICLR 2027", code_url=CODE)


@pytest.mark.parametrize(
    "authors",
    [
        "Edda Norcott and Pavo Ilves",
        list(PEOPLE),
        [{"name": name, "affiliation": "Fen Lab", "user": {"name": "fen"}} for name in PEOPLE],
        [{"given": "Edda", "family": "Norcott"}, {"given": "Pavo", "family": "Ilves"}],
        [{"author": {"display_name": name}} for name in PEOPLE],
    ],
)
def test_a_record_may_give_its_authors_in_any_shape(authors):
    assert of_record(authors=authors, comment="9 pages, ICLR 2027", links={"code": CODE}) == WHOLE


def test_a_list_that_is_cut_short_is_marked():
    assert of_record(authors=[*PEOPLE, "et al."]) == Details(authors=PEOPLE, more_authors=True)


@pytest.mark.parametrize(
    "sentence",
    [
        f"Code is available at {CODE}.",
        rf"We release our code at \url{{{CODE}}}.",
        rf"The implementation can be found \href{{{CODE}}}{{here}}.",
        "Code: github.com/fen-lab/age-pool",
        f"We build on Merlin ({OTHER}), and our code is at {CODE}.",
        f"Using Age-Pool halves the memory. Our code is at {CODE}.",
        f"代码已开源：{CODE}。",
    ],
)
def test_the_papers_own_sentence_gives_its_code(sentence):
    assert of_sentence(sentence) == Details(code_url=CODE)


def test_a_project_page_is_told_from_the_code():
    assert of_sentence(f"Project page: {PAGE}, code: {CODE}") == Details(code_url=CODE, project_url=PAGE)
    assert of_sentence(f"Code and videos are available at {PAGE}.") == Details(project_url=PAGE)


@pytest.mark.parametrize(
    "sentence",
    [
        f"It runs inside Merlin ({OTHER}).",
        f"We use the open-source engine at {OTHER}.",
        f"The code of the baseline is available at {OTHER}.",
        f"Merlin's code is available at {OTHER}.",
        f"It is faster than Merlin on every task. That code is at {OTHER}.",
        f"An unofficial implementation is available at {CODE}.",
        f"Unlike Merlin ([code]({OTHER})), it needs no training.",
        f"~~Code is available at {CODE}.~~",
        "Code is available at this https URL.",
        "Code is available at https://github. com/fen-lab/age-pool",
        "Code is available at [this page](javascript:alert(1)).",
        "It beats Merlin, which was accepted at ICML 2026.",
        "Merlin was published at ICML 2026.",
        "We test on MATH, AIME 2026, and GPQA.",
        "A token is drafted. It is accepted by the LLM if it matches.",
    ],
)
def test_what_is_anothers_or_no_web_address_is_left_out(sentence):
    assert of_sentence(sentence) == Details()


def test_the_details_of_what_a_record_refers_to_are_not_its_own():
    other = {"name": "Merlin", "authors": ["Wen Tarrow"], "venue": "ICML 2026", "code": OTHER}
    assert of_record(baseline=other, related=[other], code="ftp://example.org/pipit", venue="arXiv") == Details()


def test_a_data_set_in_a_title_is_no_venue():
    assert details(f"- [Pooling Small Images (CIFAR-10)]({URL})\n") == Details()


@pytest.mark.parametrize(
    "post",
    [
        f"---\ntitle: Why Pipit works\nauthors: [Wen Tarrow, Edda Norcott]\n---\n\nPaper: {URL}\n\n{ABSTRACT}\n",
        f"# {TITLE}\n\nAuthor: Wen Tarrow\nPaper: {URL}\n\n{ABSTRACT}\n",
        f"# Our engine now pools its cache\n\nAuthors: Wen Tarrow, Edda Norcott\n\n{ABSTRACT}\n",
    ],
)
def test_a_byline_is_not_a_papers_authors(post):
    assert details(post).authors == ()


@pytest.mark.parametrize(
    ("fields", "day"),
    [
        ({"published": "2026-11-05T10:00:00Z"}, dt.date(2026, 11, 5)),
        ({"published": "2026-12-01"}, None),
        ({"published": "2026-11-20", "id": f"{ID}v2"}, None),
        ({"date": "2026-11-05"}, None),
    ],
)
def test_only_a_publication_in_the_ids_month_is_the_first_versions_day(fields, day):
    assert of_record(**fields).published == day


def test_the_details_do_not_make_a_note_unread():
    record = {"id": ID, "title": TITLE, "abstract": ABSTRACT}
    fuller = record | {"authors": PEOPLE, "conference": "ICLR 2027", "code_url": CODE, "journal_ref": "TMLR"}
    assert len({items_in("note.json", json.dumps(one)).items[0].digest for one in (record, fuller)}) == 1
