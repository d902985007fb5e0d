"""Words that say that a paper itself is withdrawn."""

import pytest

from predigest.text.withdrawal import marks_withdrawal, says_withdrawn, without_withdrawal_tag


@pytest.mark.parametrize(
    "text",
    [
        "This paper has been withdrawn by the authors",
        "8 pages. Withdrawn: the timings were wrong",
        "8 pages, 2 figures, withdrawn",
        "We have decided to withdraw this manuscript",
        "The lemma does not hold, so we withdraw the paper",
        "It has been withdrawn from arXiv.",
        "Heads-up: Marlpit was retracted last week.",
        "该论文已被作者撤回。",
        "因数据有误，作者撤回了这篇论文。",
        "Marlpit 已撤稿。",
    ],
)
def test_the_papers_own_withdrawal_counts(text):
    assert says_withdrawn(text, "Marlpit")


@pytest.mark.parametrize(
    "text",
    [
        "Withdrawn from ICLR 2026",
        "We withdrew this paper from a workshop",
        "Replaces a lemma that was withdrawn",
        "Retracted papers are still cited.",
        "Its baseline, Fennel, was retracted.",
        "The code of Marlpit was withdrawn.",
        "The authors have not withdrawn the paper.",
        "Is it true that the paper was withdrawn?",
        "If so, the paper is withdrawn.",
        "This paper was withdrawn in May, and is now reinstated.",
        "撤回机制会取消草稿。",
        "该论文并未撤稿。",
    ],
)
def test_the_mere_word_does_not(text):
    assert not says_withdrawn(text, "Marlpit")


@pytest.mark.parametrize(
    ("title", "bare"),
    [
        ("RETRACTED ARTICLE: Mites in Hives", "Mites in Hives"),
        ("[Withdrawn] Mites in Hives", "Mites in Hives"),
        ("Mites in Hives（已撤稿）", "Mites in Hives"),
        ("Retracted Science: A Census", "Retracted Science: A Census"),
    ],
)
def test_a_tag_is_no_part_of_a_title(title, bare):
    assert without_withdrawal_tag(title) == bare


@pytest.mark.parametrize(
    ("rest", "is_marked"), [("(withdrawn)", True), ("已撤稿。", True), ("Frames are withdrawn from the hive.", False)]
)
def test_an_entry_is_marked_by_its_keeper_and_not_by_its_subject(rest, is_marked):
    assert marks_withdrawal(f"- Why Papers Are Retracted. {rest}", "Why Papers Are Retracted") is is_marked
