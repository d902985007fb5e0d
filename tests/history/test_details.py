"""Authors, venue and code in a run: where they come from, how they are shown, and when they are news."""

import datetime as dt
import json

import pytest
from typer.testing import CliRunner

import predigest
from predigest.cli.app import app
from tests.team import DOCUMENT, id_of, paper

CODE = "https://github.com/fen-lab/cache-pool"
PEOPLE = ("Edda Norcott", "Pavo Ilves", "Wen Tarrow", "Ru Sandvik")
AUTHORS = f"\nAuthors: {', '.join(PEOPLE)}\n"
QUILLBACK = "## Quillback: A 4-bit KV Cache\n\narXiv:2605.90417\n\n{}\n"
ACCEPTED, RELEASED = "Comment: accepted at ICLR 2027", f"Code: {CODE}"


def with_entry(team, more):
    team.write("organized/knowledge/inference.md", DOCUMENT.replace("FP16 cache.", f"FP16 cache. {more}"))


def fetch(team, **fields):
    entry = {"title": "Pooling", "arxiv_id": f"{id_of(1)}v1", "abstract": "We pool tokens.", "fetched_from": "arxiv"}
    team.write("inbox/fetched/2026-11-10T0100-arxiv.jsonl", json.dumps(entry | fields) + "\n")


def test_the_brief_the_report_and_explain_show_them(team):
    team.note(10, paper(1, more=f"Our code is at {CODE}.") + f"Venue: ICLR'27\n{AUTHORS}")
    (increment,) = team.run(10).increments
    assert (increment.authors, increment.venue, increment.code_url) == (PEOPLE, "ICLR 2027", CODE)
    names = "Edda Norcott, Pavo Ilves, Wen Tarrow et al."
    (brief,) = team.root.glob("inbox/predigest/*.md")
    assert f"{names} · ICLR 2027 · [Code: fen-lab/cache-pool]({CODE})" in brief.read_text("utf-8")
    predigest.report(team.root, out=team.root / "out")
    pages = "".join(page.read_text("utf-8") for page in team.root.glob("out/**/*.html"))
    assert f"<span>{names}</span>" in pages and f'<a href="{CODE}"' in pages
    explained = CliRunner().invoke(app, ["explain", "1", "-w", str(team.root)]).stdout
    assert f"{names} · ICLR 2027 · {CODE}" in " ".join(explained.split())


def test_a_chinese_brief_shows_them_in_its_words_and_escaped(team):
    team.append("predigest.toml", 'language = "zh"\n')
    fetch(team, authors=["<b>Edda</b>", "*Pavo*", *PEOPLE], project_url="https://fen-lab.example/pool")
    team.note(10, paper(1))
    team.run(10)
    (brief,) = team.root.glob("inbox/predigest/*.md")
    shown = r"&lt;b>Edda&lt;/b>、\*Pavo\*、Edda Norcott 等 · [项目主页](https://fen-lab.example/pool)"
    assert shown in brief.read_text("utf-8")


def test_arxivs_metadata_wins_over_a_note(team):
    fetch(team, authors=PEOPLE[:2], comment=f"ICML 2027. Code: {CODE}", published="2026-11-03")
    team.note(10, paper(1) + f"Venue: ICLR 2027\nCode: https://github.com/moor-lab/copy\n{AUTHORS}")
    (i,) = team.run(10).increments
    assert (i.authors, i.venue, i.code_url, i.published) == (PEOPLE[:2], "ICML 2027", CODE, dt.date(2026, 11, 3))


def test_a_whole_list_of_authors_goes_before_one_that_is_cut(team):
    team.note(10, paper(1, more="It needs no training at all.") + "Authors: Edda Norcott et al.\n")
    team.note(10, paper(1) + AUTHORS, author="lin")
    (increment,) = team.run(10).increments
    assert (increment.authors, increment.more_authors) == (PEOPLE, False)


@pytest.mark.parametrize(
    ("news", "change", "fields"),
    [
        (ACCEPTED, ("venue", "ICLR"), ("ICLR 2027", None)),
        ("Venue: ICLR'27", ("venue", "ICLR"), ("ICLR 2027", None)),
        ("Quillback has now been accepted at ICLR 2027.", ("venue", "ICLR"), ("ICLR 2027", None)),
        (RELEASED, ("release", CODE), (None, CODE)),
        (f"The code is now available at {CODE}.", ("release", CODE), (None, CODE)),
    ],
)
def test_what_the_entry_lacks_is_an_update_once(team, news, change, fields):
    team.note(10, QUILLBACK.format(news))
    (update,) = team.run(10).increments
    assert (update.novelty, [(c.kind, c.now) for c in update.changes]) == ("update", [change])
    assert (update.venue, update.code_url) == fields
    team.note(11, QUILLBACK.format(f"A colleague saw it too.\n\n{news}"))
    assert team.run(11).increments == ()


@pytest.mark.parametrize(
    ("news", "entry"),
    [
        (ACCEPTED, "![](https://img.shields.io/badge/ICLR2027-blue)"),
        (ACCEPTED, "(ICLR'27)"),
        (RELEASED, "[[Code]](https://github.com/Fen-Lab/Cache-Pool/tree/main)"),
        (RELEASED, "[[Code]](https://gitlab.com/fen-lab/moved)"),
        (RELEASED, f"[Code][q]\n\n[q]: {CODE}"),
        (f"The code is now available at {CODE}.", f"[Code]({CODE})"),
        ("It beats Merlin, which was accepted at ICLR 2027.", ""),
    ],
)
def test_what_the_entry_has_or_is_anothers_is_no_update(team, news, entry):
    with_entry(team, entry)
    team.note(10, QUILLBACK.format(news))
    assert team.run(10).increments == ()


def test_an_update_keeps_what_the_first_report_knew(team):
    team.note(10, paper(1) + AUTHORS)
    team.run(10)
    team.note(11, paper(1) + ACCEPTED)
    (update,) = team.run(11).increments
    assert (update.authors, update.venue) == (PEOPLE, "ICLR 2027")


def test_a_record_without_these_facts_does_not_make_a_repeat_news(team):
    told = f"Venue: ICLR 2027\n{RELEASED}\n"
    team.note(10, paper(1) + told)
    team.run(10)
    (path,) = team.root.glob(".predigest/runs/*/2026-11-10.json")
    record = json.loads(path.read_text("utf-8"))
    (increment,) = record["brief"]["increments"]
    increment["facts"] = [fact for fact in increment["facts"] if fact.startswith("figure")]
    del increment["venue"], increment["code_url"]
    path.write_text(json.dumps(record), encoding="utf-8")
    team.note(11, paper(1, more="Seen again.") + told)
    assert team.run(11).increments == ()
