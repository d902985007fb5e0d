"""Two papers with their own ids never share an item. Every paper here is invented."""

import pytest

from tests.workspace.test_notes import items, said

A, B = "2604.00321", "2604.00654"
TITLE = "Sedge: Counting Moths from Radar Echoes"
FIRST = f"# Yarrow: Tracking Bats by Sound\n\narXiv: {A}\n\nYarrow finds 83% of roosts.\n\n"
RESULT = "It counts 7% more moths."

TITLES = [
    "**{}**",
    "__{}__",
    "2. {}",
    "2、{}",
    "(2) {}",
    "- {}",
    "{}",
    "Title: {}",
    "## {}",
    "#### {}",
    "\u2060## {}",
    "\x1b[1;34m## {}\x1b[0m",
    "\x1b[32m2. {}\x1b[m",
    "＃＃{}",
    "<h3>{}</h3>",
    "> {}",
    "*{}*",
    "【{}】",
]
IDS = [f"arXiv: {B}", f"https://arxiv.org/abs/{B}", f"Authors: A. Lark, B. Finch\narXiv: {B}"]


def told(note):
    return {item.arxiv_id: " ".join(said(item)) for item in items(note)}


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("id_line", IDS)
@pytest.mark.parametrize("title", TITLES)
def test_a_title_above_an_id_opens_a_paper_however_it_is_marked(title, id_line, gap):
    note = FIRST + gap.join([title.format(TITLE), id_line, RESULT])
    assert told(note) == {A: "Yarrow finds 83% of roosts.", B: RESULT}
    assert items(note)[1].title == TITLE


@pytest.mark.parametrize("title", ["**{}** (arXiv:{})", "### {} (arXiv:{})", "2. {} (arXiv:{})", "{} [arXiv:{}]"])
def test_so_does_a_title_with_the_id_in_its_line(title):
    assert told(f"{FIRST}{title.format(TITLE, B)}\n\n{RESULT}\n") == {A: "Yarrow finds 83% of roosts.", B: RESULT}


@pytest.mark.parametrize(
    "first",
    [
        f"---\ntitle: Yarrow\narxiv: {A}\n---\nYarrow finds 83% of roosts.\n\n",
        f"# 西洋蓍草：听声找蝙蝠\n\n编号：{A}\n\nYarrow finds 83% of roosts.\n\n",
        f"# Dusk\n\n## Sensors\n\nYarrow: Tracking Bats by Sound\n\narXiv: {A}\n\nYarrow finds 83% of roosts.\n\n",
        f"# Digest\n\n## Papers\n\nYarrow: Tracking Bats by Sound\n\narXiv: {A}\n\nYarrow finds 83% of roosts.\n\n",
    ],
)
def test_the_first_paper_may_be_written_in_any_way_too(first):
    assert told(f"{first}雷达数蛾的新办法\n\narXiv: {B}\n\n{RESULT}\n") == {A: "Yarrow finds 83% of roosts.", B: RESULT}


def test_a_section_that_comes_a_second_time_is_the_second_papers():
    note = f"{FIRST}## Results\n\nIt needs one night.\n\n**{TITLE}**\n\narXiv: {B}\n\nIt uses radar.\n\n"
    assert told(f"{note}## Results\n\n{RESULT}\n")[B] == f"It uses radar. {RESULT}"


@pytest.mark.parametrize("title", ["**{}**", "### {}"])
def test_the_first_papers_next_section_is_still_its_own(title):
    note = f"{FIRST}## Background\n\n{title.format(TITLE)}\n\narXiv: {B}\n\n{RESULT}\n\n## Results\n\nIt needs a night."
    assert told(note) == {A: "Yarrow finds 83% of roosts. It needs a night.", B: RESULT}


def test_a_list_entry_with_an_id_of_its_own_takes_only_what_is_indented_below_it():
    note = f"{FIRST}- {TITLE}\n  - arXiv: {B}\n  - {RESULT}\n- It needs a night.\n"
    assert told(note) == {A: "Yarrow finds 83% of roosts. It needs a night.", B: RESULT}


@pytest.mark.parametrize(
    "citing",
    [
        f"**Approach**\n\nIt listens as Sedge (arXiv:{B}) looks.",
        f"**Compared with Sedge (arXiv:{B})**",
        f"- **Sedge** (arXiv:{B}): radar only.",
        f"It draws on:\n\n1. {TITLE} (arXiv:{B})",
        f"The radar data are from an earlier study.\n\nhttps://arxiv.org/abs/{B}",
        f"## Where to look\n\nhttps://arxiv.org/abs/{B}",
        f"## Related work\n\n**{TITLE}**\n\narXiv: {B}\n\n## Results",
    ],
)
def test_a_paper_that_is_only_cited_does_not_split_the_write_up(citing):
    (item,) = items(f"{FIRST}{citing}\n\nIt needs a night.\n")
    assert (item.arxiv_id, item.cited_ids, said(item)[-1]) == (A, (B,), "It needs a night.")


@pytest.mark.parametrize("title", ["Radar versus Sonar", "Counting Moths Using Radar", "Yarrow-2: Beats the Baseline"])
def test_a_title_that_compares_is_still_a_papers(title):
    note = f"{FIRST}**{title}**\n\narXiv: {B}\n\n{RESULT}\n"
    assert told(note) == {A: "Yarrow finds 83% of roosts.", B: RESULT}


@pytest.mark.parametrize(
    ("line", "is_said"), [("Yarrow needs 40% fewer microphones", True), ("Why 40% of roosts are missed", False)]
)
def test_a_bold_statement_may_be_the_claim_and_a_bold_sub_heading_may_not(line, is_said):
    (item,) = items(f"{FIRST}**{line}**\n\nThe data are not out yet.\n")
    assert (line in said(item)) == is_said


@pytest.mark.parametrize(
    "citing",
    [
        f"## Compared with Sedge (arXiv:{B})",
        f"### A comparison with Sedge (arXiv:{B})",
        f"## Yarrow versus Sedge (arXiv:{B})",
        f"## 与 Sedge 的对比（arXiv:{B}）",
        f"**Based on**\n\narXiv:{B}",
        f"### What it adds to arXiv:{B}",
    ],
)
def test_nor_does_a_heading_that_only_brings_one_in(citing):
    assert told(f"{FIRST}{citing}\n\nIt needs a night.\n") == {A: "Yarrow finds 83% of roosts. It needs a night."}


def test_above_an_id_field_a_title_may_read_as_a_sentence():
    note = f"{FIRST}2. Counting moths is easier than it seems\n\narXiv: {B}\n\n{RESULT}\n"
    assert told(note) == {A: "Yarrow finds 83% of roosts.", B: RESULT}


def test_a_paper_named_under_a_heading_that_cites_is_only_cited():
    (item,) = items(f"{FIRST}## Baselines\n\nSedge, arXiv:{B}\n\nIt needs a night.\n")
    assert (item.arxiv_id, item.cited_ids, said(item)[-1]) == (A, (B,), "It needs a night.")
