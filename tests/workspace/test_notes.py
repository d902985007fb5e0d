"""Items out of Markdown and plain text. Every paper and system here is invented."""

from textwrap import dedent

import pytest

from predigest.workspace.files.decoding import BRIEF_MARK
from predigest.workspace.notes.quotes import sentences_of
from predigest.workspace.notes.sources import items_in


def items(text, role="entry"):
    return [item for item in items_in("inbox/note.md", dedent(text).lstrip("\n")).items if item.role == role]


def found(text, role="entry"):
    return [(item.title, item.arxiv_id) for item in items(text, role)]


def said(item):
    return [sentence.text for sentence in sentences_of(item)]


KESTREL = ("Kestrel: Paged Drafts for Long Outputs", "2603.01234")
HERON = ("Heron: Sharing Caches Between Tenants", "2603.05678")

ONE_PAPER = {
    "paragraph": "# {title}\n\narXiv:{id}\n\n{text}\n",
    "id in the heading": "## {title} (arXiv:{id}v2)\n{text}\n",
    "linked heading": "# [{title}](https://arxiv.org/abs/{id})\n\n{text}\n",
    "form": "# {title}\n\n- **Authors**: A. Lark, B. Finch\n- **arXiv**: {id}\n- **Tags**: drafts\n\n{text}\n",
    "form on a line": "# {title}\n\nAuthors: A. Lark | arXiv: {id} | Date: 2026-03-04\n\n{text}\n",
    "form in a table": "# {title}\n\n| Field | Value |\n|---|---|\n| arXiv | {id} |\n| Date | 2026-03-04 |\n\n{text}\n",
    "bullets": "# {title}\n\n- {text}\n- [paper](https://arxiv.org/pdf/{id}.pdf)\n",
    "parts": "# {title}\n\nhttps://huggingface.co/papers/{id}\n\n## 1. Results\n\n{text}\n\n"
    "## Related\n\n- Wren (arXiv:2501.00011)\n",
    "parts at the title's level": "# {title}\n\n# Abstract\n\n> {text}\n\n[arXiv](https://arxiv.org/abs/{id})\n",
    "front matter": '---\nTitle: "{title}"\narxiv: {id}\ntags:\n  - drafts\n---\n{text}\n',
    "setext": "{title}\n=====\n\narXiv: {id}\n\n{text}\n",
    "plain text": "{title}\nhttps://arxiv.org/abs/{id}\n{text}\n",
    "plain text with authors": "{title}\n\nAda Lark, Bo Finch and Cy Tern\n\narXiv:{id}\n\nAbstract\n\n{text}\n",
    "fields alone": "Title: {title}\narXiv: {id}\nAbstract: {text}\n",
    "under a date": "# 2026-03-04\n\n## {title}\n\narXiv:{id}\n\n{text}\n",
    "title field under a generic heading": "# Notes\n\nPaper: {title}\nLink: https://arxiv.org/abs/{id}\n\n{text}\n",
    "wrapped in a fence": "```markdown\n# {title}\n\narXiv:{id}\n\n{text}\n```\n",
}


@pytest.mark.parametrize("shape", ONE_PAPER.values(), ids=ONE_PAPER)
def test_a_note_about_one_paper_is_one_item(shape):
    (item,) = items(shape.format(title=KESTREL[0], id=KESTREL[1], text="It cuts latency by 31% on long outputs."))
    assert (item.title, item.arxiv_id) == KESTREL
    assert said(item) == ["It cuts latency by 31% on long outputs."]


ENTRIES = {
    "numbered sections": "## {n}. {title}\n\narXiv:{id}\n\n{text}\n\n",
    "top-level sections": "# {title}\n\n**Link**: [PDF](https://arxiv.org/pdf/{id})\n\n**Abstract**: {text}\n\n---\n",
    "bold lines": "**{n}. {title}**\n{text}\n[link](https://arxiv.org/abs/{id})\n\n",
    "linked bullets": "- [{title}](https://arxiv.org/abs/{id}) — {text}\n",
    "bold bullets": "* **{title}** (arXiv:{id}): {text}\n",
    "plain bullets": "- {title} (arXiv:{id}) - {text}\n",
    "id first": "{n}. arXiv:{id} — {title} — {text}\n",
    "tagged bullets": "* `serving` `cache` [{title}](http://arxiv.org/abs/{id}v1)\n  > **TL;DR**: {text}\n",
    "nested bullets": "- {title}\n  - arXiv: {id}\n  - {text}\n",
    "numbers with loose text": "{n}. {title}\n\nhttps://arxiv.org/abs/{id}\n\n{text}\n\n",
    "Chinese numbers": "{n}、[{title}](https://arxiv.org/abs/{id})\n\n{text}\n\n![](a.png)\n\n",
    "footnotes": "[^{n}]: {title}\n\n    https://arxiv.org/abs/{id}\n\n"
    "    arXiv:{id}v1 Announce Type: new  Abstract: {text}\n",
    "plain blocks": "{title}\narXiv:{id}\n{text}\n\n",
    "plain fields": "Title: {title}\nURL: https://arxiv.org/abs/{id}\nSummary: {text}\n\n",
    "rows": "| 2026-03-04 | **{title}** | A. Lark et.al. | [{id}](https://arxiv.org/abs/{id}) | {text} |\n",
}


@pytest.mark.parametrize("above", ["", "# Weekly digest\n\nThree days of reading.\n\n", "# Decoding and caches\n\n"])
@pytest.mark.parametrize("shape", ENTRIES.values(), ids=ENTRIES)
def test_a_round_up_is_split_into_its_entries(shape, above):
    texts = ["It cuts latency by 31%.", "Hit rates rise to 74%."]
    papers = enumerate(zip((KESTREL, HERON), texts, strict=True), 1)
    note = above + "".join(shape.format(n=n, title=title, id=id, text=text) for n, ((title, id), text) in papers)
    entries = [item for item in items(note) if item.arxiv_id or item.passages]
    assert [(item.title, item.arxiv_id) for item in entries] == [KESTREL, HERON]
    assert [said(item) for item in entries] == [[text] for text in texts]


def test_sentences_that_open_with_a_name_are_entries_under_that_name():
    note = """
        - Kestrel (arXiv:2603.01234) cuts latency by 31% against Wren (arXiv:2501.00011).
        - Heron（arXiv:2603.05678）把命中率提高到 74%。
    """
    kestrel, heron = items(note)
    assert (kestrel.title, kestrel.arxiv_id, kestrel.cited_ids) == ("Kestrel", "2603.01234", ("2501.00011",))
    assert (heron.title, heron.arxiv_id) == ("Heron", "2603.05678")
    assert said(kestrel)[0].startswith("Kestrel (arXiv:2603.01234) cuts")


def test_a_note_with_no_heading_takes_its_title_from_its_first_sentence():
    (item,) = items("Kestrel (arXiv:2603.01234) pages its draft tokens.\n\nIt cuts latency by 31% on long outputs.\n")
    assert (item.title, item.arxiv_id, len(said(item))) == ("Kestrel", "2603.01234", 2)


def test_paragraphs_about_different_things_are_different_items():
    note = """
        PlumeServe 2.1 was released today with paged drafts.

        The release also drops support for old drivers.

        TernDB 0.9 now stores vectors in 4 bits, which halves its index.
    """
    assert [len(said(item)) for item in items(note)] == [2, 1]


def test_lines_that_each_hold_an_id_are_a_list():
    assert found(
        "2603.01234 Kestrel: Paged Drafts for Long Outputs\n2603.05678 Heron: Sharing Caches Between Tenants\n"
    ) == [
        KESTREL,
        HERON,
    ]


@pytest.mark.parametrize("marker", ["", "- "])
def test_bare_links_are_entries(marker):
    note = f"{marker}https://arxiv.org/abs/2603.01234\n{marker}https://arxiv.org/abs/2603.05678\n"
    assert found(note) == [("arXiv:2603.01234", "2603.01234"), ("arXiv:2603.05678", "2603.05678")]


@pytest.mark.parametrize("title", ["# Notes for 2026-03-04", "# What caught my eye", ""])
def test_numbered_sections_without_ids_are_entries(title):
    note = f"{title}\n\n## 1. PlumeServe 2.1 released\n\nIt adds paged drafts.\n\n"
    note += "## 2. A talk on caches\n\nTenants share them.\n"
    assert found(note) == [("PlumeServe 2.1 released", None), ("A talk on caches", None)]


def test_bullets_about_one_release_stay_together():
    note = "# PlumeServe 2.1\n\n- **FP8 kernels**: 1.4× faster.\n- **MoE routing**: rewritten.\n"
    note += "- Old drivers are dropped.\n"
    (item,) = items(note)
    assert said(item) == ["FP8 kernels: 1.4× faster.", "MoE routing: rewritten.", "Old drivers are dropped."]


def test_bullets_that_compare_with_other_papers_stay_with_their_paper():
    note = """
        # Kestrel

        Kestrel (arXiv:2603.01234) pages its drafts.

        - 2.1× faster than Wren (arXiv:2501.00011) on long outputs.
        - Builds on Finch (arXiv:2502.00022).
    """
    (item,) = items(note)
    assert (item.arxiv_id, item.cited_ids) == ("2603.01234", ("2501.00011", "2502.00022"))


@pytest.mark.parametrize(
    "text",
    [
        "It now supports Wren (arXiv:2501.00011) drafts.",
        "The scheduler follows [Wren](https://arxiv.org/abs/2501.00011).",
        "PlumeServe (arXiv:2501.00011) has a new router.",
        "新版本采用了 Wren（arXiv:2501.00011）的调度器。",
    ],
)
def test_news_that_cites_a_paper_has_no_id_of_its_own(text):
    (item,) = items(f"# PlumeServe Router v0.3\n\n{text}\n")
    assert (item.arxiv_id, item.cited_ids) == (None, ("2501.00011",))


def test_an_id_given_in_passing_is_a_short_notes_own():
    assert found("# 更快的草稿解码\n\n这篇论文（arXiv:2603.01234）把延迟降低了 31%。\n") == [
        ("更快的草稿解码", "2603.01234")
    ]


def test_a_blog_post_is_one_item_and_the_papers_it_links_are_cited():
    prose = "The router keeps a session on one replica so that its cache stays warm. " * 25
    note = (
        f'---\ntitle: "Routing in PlumeServe"\ndate: 2026-03-04\n---\n\n{prose}\n\n## 1. Hashing\n\n{prose}\n\n'
        "```\npip install plume\n```\n\n## 2. Failures\n\nSee [the paper](https://arxiv.org/abs/2501.00011).\n\n"
        "## References\n\n- [Finch](https://arxiv.org/abs/2502.00022)\n- [Tern](https://arxiv.org/abs/2502.00033)\n"
    )
    (item,) = items(note)
    assert (item.title, item.arxiv_id, item.line, str(item.dated)) == ("Routing in PlumeServe", None, 2, "2026-03-04")
    assert len(item.cited_ids) == 3
    assert "pip install" not in " ".join(said(item))


@pytest.mark.parametrize("id", ["2613.01234", "9903.01234", "2603.123"])
def test_an_id_presented_as_the_items_own_is_kept_however_wrong(id):
    assert found(f"# Kestrel\n\narXiv: {id}\n\nIt pages drafts.\n") == [("Kestrel", id)]


def test_a_chinese_title_keeps_the_papers_own_beside_it():
    (item,) = items(f"# Kestrel：分页草稿\n\n`解码` `系统`\n\n> {KESTREL[0]}\n\n# 摘要\n\n> 延迟降低 31%。\n")
    assert (item.other_titles, said(item)) == ((KESTREL[0],), ["延迟降低 31%。"])


@pytest.mark.parametrize("title", ["Kestrel：动态剪枝与增量解码", "Daily Activity from Drafts", "A Faster Tracker"])
def test_a_papers_title_may_hold_a_round_ups_word(title):
    assert found(f"# {title}\n\n# Abstract\n\nIt is fast.\n\narXiv:2603.01234\n") == [(title, "2603.01234")]


def test_a_tracker_row_has_its_date_and_its_folded_abstract():
    folded = "<details><summary>Show</summary><p>Error is |x| at most.</p></details>"
    note = f"""
        ## Decoding
        | **Title** | **Date** | **Abstract** | **Comment** |
        | --- | --- | --- | --- |
        | [Kestrel](http://arxiv.org/abs/2603.01234v3) | 2026-03-04 | {folded} | 9 pages |
    """
    (item,) = items(note)
    assert (item.line, item.arxiv_version, str(item.dated)) == (4, 3, "2026-03-04")
    assert said(item) == ["Error is |x| at most."]


def test_entries_take_the_date_of_their_group():
    note = "### 2026-03-04\n* [Kestrel](https://arxiv.org/abs/2603.01234)\n"
    note += "### 2025-01-02\n* [Wren](https://arxiv.org/abs/2501.00011)\n"
    assert [str(item.dated) for item in items(note)] == ["2026-03-04", "2025-01-02"]


def test_a_results_table_gives_a_sentence_a_row():
    (item,) = items("# Kestrel\n\n| System | Latency (ms) |\n|---|---|\n| Wren | 120 |\n| **Kestrel** | 83 |\n")
    assert [(s.line, s.text) for s in sentences_of(item)] == [
        (5, "System: Wren; Latency (ms): 120"),
        (6, "System: Kestrel; Latency (ms): 83"),
    ]


def test_sections_after_a_table_of_contents_are_not_part_of_it():
    note = "# Daily\n\n## Contents\n\n- [Tools](#tools)\n\n"
    note += "### Tools\n\n- [TernDB](https://example.org/t) — stores vectors.\n"
    assert found(note) == [("TernDB", None)]


def test_text_that_belongs_to_no_entry_is_an_aside():
    (aside,) = items(
        "# Weekly digest\n\nThe cluster was down on Monday.\n\n- [Kestrel](https://arxiv.org/abs/2603.01234)\n", "aside"
    )
    assert said(aside) == ["The cluster was down on Monday."]


@pytest.mark.parametrize("text", ["", "\n\n", "# 2026-03-04\n", "---\ndate: 2026-03-04\n---\n"])
def test_an_empty_note_has_no_items_and_no_problem(text):
    source = items_in("note.md", text)
    assert (source.items, source.problems) == ((), ())


def test_moving_or_renumbering_an_item_keeps_its_digest():
    first = items("## 1. Kestrel\n\nIt pages drafts.\n\n## 2. Heron\n\nIt shares caches.\n")
    second = items("# Digest\n\n## 1. Heron\n\nIt shares caches.\n\n## 2. Kestrel\n\nIt pages all drafts.\n")
    assert first[1].digest == second[0].digest
    assert first[0].digest != second[1].digest


def test_our_own_brief_is_known_by_its_mark():
    assert items_in("a.md", f"# Brief\n\n{BRIEF_MARK} 1 -->\n").is_our_brief
    assert not items_in("a.md", f"Its briefs end in `{BRIEF_MARK}`.\n").is_our_brief


def test_a_title_that_only_holds_sections_is_a_round_up_unless_they_ask_about_it():
    note = "# Seen at the workshop\n\n## {}\nDrafts come in pages.\n\n## {}\nHit rates reach 74%.\n"
    assert len(items(note.format("Paged drafts", "Shared caches"))) == 2
    assert len(items(note.format("What it does", "Why we care"))) == 1


def test_a_round_ups_table_of_news_needs_no_links():
    (item,) = items(
        "# Engine news\n\n| System | What changed |\n|---|---|\n| TernDB 0.9 | It now stores four bits. |\n"
    )
    assert (item.title, said(item)) == ("TernDB 0.9", ["It now stores four bits."])
