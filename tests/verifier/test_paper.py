"""The papers here are invented."""

import json

import pytest

from predigest.models.notes import Candidate, Paper
from predigest.verifier.findings import in_language
from predigest.verifier.sources.paper import check_against_paper
from predigest.workspace.notes.sources import items_in

ID = "2503.00001"
TITLE = "Plover: Drafting Tokens on Idle Devices for Cheaper Decoding"
PAPER = Paper(
    arxiv_id=ID,
    version=2,
    title=TITLE,
    abstract=(
        "Accelerators sit idle between batches. Plover drafts tokens on them and verifies the drafts in bulk. "
        "Plover raises throughput by 2.4$\\times$ over Heron. It cuts tail latency by up to 38\\% compared to Egret. "
        "Its acceptance rate is 81.6%."
    ),
    origin="arXiv",
)


def note(text="", title=TITLE, version="", **fields):
    record = {"title": title, "arxiv_id": ID + version, "summary": text, **fields}
    return items_in("inbox/ann/list.jsonl", "\n" + json.dumps(record, ensure_ascii=False)).items[0]


def check(*items):
    return check_against_paper(Candidate(key=ID, title=items[0].title, arxiv_id=ID, items=items), PAPER)


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Grading Soil Moisture from Satellite Radar Images", "A radar survey of farmland."),
        ("Sandpiper: Evicting Cold Pages from Tiered Memory", "It raises throughput by 9× over Heron."),
        ("Sandpiper：分层内存的冷页淘汰", "按访问频率淘汰冷页。"),
    ],
)
def test_an_id_of_another_paper_is_the_only_finding(title, text):
    (found,) = check(note(text, title, "v1"))
    assert (found.kind, found.severity, found.path, found.line) == ("id-conflict", "error", "inbox/ann/list.jsonl", 2)
    assert title in found.message
    assert TITLE in found.message


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("PLOVER", ""),
        ("利用空闲设备起草以降低解码成本", "在批次间隙生成草稿。"),
        ("Cheaper decoding", ""),
        ("Dunlin: Token Drafting with Idle Accelerators", ""),
        ("Dunlin：空闲算力起草", "吞吐提升 2.4 倍，接受率为 81.6%。"),
        ("A neat trick seen at the reading group on Friday", "Plover looks worth a try."),
    ],
)
def test_a_short_translated_or_renamed_title_is_no_conflict(title, text):
    assert check(note(text, title)) == []


@pytest.mark.parametrize(
    ("text", "said", "true"),
    [
        ("Plover raises throughput by 4.2× over Heron.", "4.2×", "2.4×"),
        ("It reports 4.2× higher throughput than Heron.", "4.2×", "2.4×"),
        ("Plover cuts tail latency by up to 28% compared to Egret.", "28%", "38%"),
        ("Plover cuts tail latency by 83% compared to Egret.", "83%", "38%"),
        ("The acceptance rate is 86.1%.", "86.1%", "81.6%"),
        ("相比 Heron，吞吐提升 4.2 倍。", "4.2 倍", "2.4×"),
    ],
)
def test_a_figure_that_the_abstract_contradicts_is_quoted_from_both(text, said, true):
    (found,) = check(note(text), note(text))
    assert (found.kind, found.severity, found.line) == ("source-conflict", "caution", 2)
    assert [quote.quote for quote in found.quotes] == [text]
    assert all(figure in words for figure in (said, true) for words in (found.message, found.settle))


@pytest.mark.parametrize(
    "text",
    [
        "Plover raises throughput by 2.4× over Heron.",
        "Plover raises throughput by 140% over Heron.",
        "The acceptance rate is 82%.",
        "Plover raises throughput by 1.3× over Egret.",
        "Plover raises energy efficiency by 1.3× over Heron.",
        "相比 Heron，能效提升 1.3 倍。",
        "Plover cuts tail latency by 21% compared to Egret.",
        "Plover raises throughput by up to 3.9× over Heron.",
        "Plover raises throughput by 1.8–3.9× over Heron.",
        "On Wader-70B, Plover raises throughput by 3.1× over Heron.",
        "At batch size 4, Plover raises throughput by 3.1× over Heron.",
        "Sandpiper raises throughput by 1.5× over Heron.",
        "Plover needs 12 GB of memory.",
    ],
)
def test_a_figure_that_the_abstract_gives_allows_or_lacks_is_nothing(text):
    assert check(note(text)) == []


def test_an_older_abstract_does_not_contradict_a_note_on_a_later_version():
    assert check(note("Plover raises throughput by 4.2× over Heron.", version="v3")) == []


def test_a_newer_version_is_flagged_unless_a_note_has_it_or_none_names_one():
    (found,) = check(note(version="v1"), note())
    assert (found.kind, found.line) == ("stale-version", 2)
    assert "v1" in found.message
    assert "v2" in found.message
    assert check(note(version="v1"), note(version="v2")) == check(note()) == []


def test_findings_are_worded_in_the_briefs_language():
    conflict, stale = in_language(check(note("The acceptance rate is 86.1%.", version="v1")), "zh")
    assert "摘要" in conflict.message
    assert "打开" in stale.settle
