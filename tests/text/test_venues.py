"""Venues in fields, comments and sentences."""

import pytest

from predigest.text.venues import Venue, accepted_venue, names_venue, read_venue, venue_in_comment


def test_a_venue_is_shown_with_its_year_if_it_has_one():
    assert [str(Venue("ICLR", 2026)), str(Venue("TMLR", None))] == ["ICLR 2026", "TMLR"]


@pytest.mark.parametrize(
    ("field", "venue"),
    [
        ("ICLR'26", "ICLR 2026"),
        ("**ICLR ’26**", "ICLR 2026"),
        ("NeurIPS2025 (Oral)", "NeurIPS 2025"),
        ("AAAI-26 ORAL", "AAAI 2026"),
        ("TMLR", "TMLR"),
        ("ACM MM 2026", "ACM MM 2026"),
        ("3DV 2026", "3DV 2026"),
        ("Interspeech 2026", "Interspeech 2026"),
        ("Findings of ACL 2026", "ACL Findings 2026"),
        ("ACL Findings 2026", "ACL Findings 2026"),
        ("ICLR Workshop 2026", "ICLR Workshop 2026"),
        ("Journal of Marsh Computing 12 (2026) 101-119", "Journal of Marsh Computing 2026"),
        ("2026 IEEE 9th Marsh Computing Conference", "IEEE 9th Marsh Computing Conference 2026"),
        ("Physical Review Letters 136, 010101 (2026)", "Physical Review Letters 2026"),
        ("Proc. 2026 IEEE Conference on Caches, Queues and Pools (CCQP), pp. 6-9", "CCQP 2026"),
    ],
)
def test_a_field_gives_the_short_name_and_the_year(field, venue):
    assert str(read_venue(field)) == venue


@pytest.mark.parametrize(
    "field",
    [
        "",
        "-",
        "2026",
        "arXiv",
        "ArXiv 2026",
        "arXiv preprint arXiv:2611.90001",
        "Preprint",
        "Under review",
        "N/A",
        "在投",
    ],
)
def test_a_preprint_has_no_venue(field):
    assert read_venue(field) is None


@pytest.mark.parametrize(
    ("text", "venue"),
    [
        ("Accepted at ICLR 2026", "ICLR 2026"),
        ("To appear in TMLR. Code will follow.", "TMLR"),
        ("12 pages, ICML 2026 camera-ready", "ICML 2026"),
        ("9 pages, 2 figures, accepted as an oral at CVPR2026", "CVPR 2026"),
        ("This paper has been accepted for publication in IEEE Transactions on Ponds", "IEEE Transactions on Ponds"),
        ("Accepted to the 9th Conference on Caches and Queues (CCQ 2026)", "CCQ 2026"),
        ("Accepted to the main conference of EMNLP 2026", "EMNLP 2026"),
        ("被 ACL 2026 接收", "ACL 2026"),
        ("该论文已被 OSDI 接收。", "OSDI"),
        ("发表于 SOSP 2026。", "SOSP 2026"),
        ("Accepted at the ICLR 2026 Workshop on Small Caches", "ICLR Workshop 2026"),
        ("Accepted at the Workshop on Small Caches (SC) at ICLR 2026", "ICLR Workshop 2026"),
        ("Accepted at SmallCache@ICLR 2026", "ICLR Workshop 2026"),
        ("Accepted to ACL 2026 (Findings)", "ACL Findings 2026"),
        ("Accepted to Findings of EMNLP 2026", "EMNLP Findings 2026"),
        ("Accepted to ACL 2026, System Demonstrations", "ACL Demo 2026"),
    ],
)
def test_an_acceptance_names_its_venue(text, venue):
    assert str(accepted_venue(text)) == str(venue_in_comment(text)) == venue


@pytest.mark.parametrize(
    "text",
    [
        "Submitted to ICLR 2026",
        "Under review at ICML 2026",
        "It was not accepted at ICML 2026.",
        "未被 ACL 2026 接收",
        "Extends our paper that was accepted at ICML 2025",
        "An earlier version appeared at NeurIPS 2025",
        "Draft tokens are accepted by the LLM in one pass.",
        "Published on arXiv",
        "Extends our earlier paper, published at ICML 2025",
        "20 pages, ICML 2026 template",
        "Accepted for publication",
    ],
)
def test_a_submission_or_the_venue_of_another_paper_is_none(text):
    assert accepted_venue(text) is venue_in_comment(text) is None


def test_a_sentence_may_call_the_paper_by_its_name():
    sentence = "Pipit was accepted at MLSys 2027."
    assert (accepted_venue(sentence, "Pipit"), accepted_venue(sentence, "Merlin")) == (Venue("MLSys", 2027), None)


@pytest.mark.parametrize(
    ("comment", "venue"),
    [
        ("14 pages, ICML 2026", "ICML 2026"),
        ("NeurIPS 2026 (Spotlight). Fixed typos", "NeurIPS 2026"),
        ("2026 Conference on Caches, Queues and Pools (CCQP), 8 pages", "CCQP 2026"),
        ("ICML 2026, Workshop on Small Caches", "ICML Workshop 2026"),
    ],
)
def test_a_name_and_a_year_are_enough_in_a_comment_but_not_in_a_sentence(comment, venue):
    assert (str(venue_in_comment(comment)), accepted_venue(comment)) == (venue, None)


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("![](https://img.shields.io/badge/ICLR2026-blue)", True),
        ("![](https://img.shields.io/badge/Conf-ICLR%202026-blue)", True),
        ("[iclr'26]", True),
        ("ICLRW, ICML 2026", False),
    ],
)
def test_a_venue_is_found_in_any_spelling(text, is_named):
    assert names_venue(text, "ICLR 2026") is is_named
