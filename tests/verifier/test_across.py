"""Checks across sources and against the document. Every paper, system and figure is invented."""

import datetime as dt

import pytest

from predigest.history.merging import merge
from predigest.verifier.sources.across import check_candidate
from predigest.workspace.document import parse_document
from predigest.workspace.notes.sources import items_in

TODAY = dt.date(2025, 3, 12)
ENGLISH = "# Storage\n\n## Engines\n\nBasalt is now at v0.31.2, and Pumice 4.5 is a model.\n"
CHINESE = "# 存储引擎\n\n## 引擎\n\nBasalt 当前版本为 v0.31.2，是最常用的存储引擎。\n"


def check(*notes, document=ENGLISH, title="TideLog: Compaction That Follows the Load", arxiv_id="2503.05120"):
    texts = {f"inbox/{n}.md": f"# {title}\n\narXiv: {arxiv_id}\n\n{note}\n" for n, note in enumerate(notes)}
    items = [item for path, text in texts.items() for item in items_in(path, text).items]
    [candidate] = merge(items, "en", TODAY)
    findings = check_candidate(candidate, parse_document("storage.md", document), TODAY)
    for finding in findings:
        assert finding.settle and finding.line and finding.quotes
        assert all(quote.quote in (texts | {"storage.md": document})[quote.path] for quote in finding.quotes)
    return findings


def kinds(findings):
    return [finding.kind for finding in findings]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("TideLog gives 2.4× higher throughput than Basalt.", "Throughput is 4.2× higher than Basalt's."),
        ("It cuts latency by 38% on an A100.", "On an A100, TideLog reduces latency by 83%."),
        ("Its conductivity is 3.4 nS/cm.", "Its conductivity is 3.9 nS/cm."),
        ("Its conductivity is 3.4 mS/cm.", "Its conductivity is 6.2 mS/cm, not 3.4 mS/cm."),
        ("TideLog is a soft gel with a density of 4 g/L.", "The gel has a density of 7,000 mg/L."),
        ("TideLog needs 12 GB of memory.", "TideLog uses 21 GB of memory."),
        ("TideLog cuts latency by 38% compared with Basalt.", "TideLog 的延迟比 Basalt 降低 58%。"),
        ("TideLog 的吞吐量提升 2.4 倍。", "据作者报告，吞吐提升 4.2 倍。"),
        ("It reaches up to 3× speedup over Basalt.", "It reaches up to 7× speedup over Basalt."),
        ("TideLog reaches 91.2% accuracy on LogBench.", "Its accuracy on LogBench is 81.2%."),
        ("TideLog reaches an F1 of 71.3 on LogBench.", "Its F1 on LogBench is 68.9."),
    ],
)
def test_two_figures_for_the_same_thing_conflict(one, other):
    [finding] = check(one, other)
    assert finding.kind == "source-conflict" and len({quote.path for quote in finding.quotes}) == 2


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("It cuts latency by 38% on an A100.", "It cuts latency by 52% on an H100."),
        ("It cuts latency by 38% on long keys.", "It cuts latency by 12% on short keys."),
        ("It cuts latency by 38% at batch size 8.", "It cuts latency by 12% at batch size 64."),
        ("在顺序写场景下，延迟降低 38%。", "在随机写场景下，延迟降低 12%。"),
        ("It is 2.4× faster than Basalt.", "It is 4.2× faster than Fernwood."),
        ("TideLog scores 71.3 on LogBench.", "TideLog scores 68.9 on WriteBench."),
        ("It cuts read latency by 38%.", "It cuts write latency by 12%."),
        ("It keeps 88% capacity after 600 cycles.", "It keeps 79% capacity after 300 cycles."),
        ("循环 600 次后，容量保持 88%。", "循环 300 次后，容量保持 79%。"),
        ("It is 2.7× faster.", "It is 1.3× faster than Basalt at batch size 2."),
        ("It cuts latency by 38%.", "It cuts memory by 12%."),
        ("TideLog needs 12 GB of memory.", "Basalt needs 21 GB of memory."),
        ("It is 2.38× faster than Basalt.", "It is 2.4× faster than Basalt."),
        ("The latency is 1,200 ms.", "The latency is 1.2 s."),
        ("Throughput is 3× higher than Basalt's.", "吞吐比 Basalt 提升 2 倍。"),
        ("It is up to 5× faster than Basalt.", "It is 2× faster than Basalt on average."),
        ("It is 2-5× faster than Basalt.", "It is 3× faster than Basalt."),
        ("It cuts latency by 38%. With tuning it cuts latency by 52%.", "It cuts latency by 52%."),
    ],
)
def test_other_conditions_comparators_subjects_or_spellings_do_not(one, other):
    assert check(one, other) == []


def test_a_figure_that_changed_as_it_was_passed_on_is_laid_at_the_later_note():
    [finding] = check("It cuts latency by 38%.", "Source: inbox/0.md\n\nIt cuts latency by 83%.")
    assert finding.path == "inbox/1.md" and "passed on" in finding.message
    assert finding.message.index("38%") < finding.message.index("83%")


def test_a_result_is_compared_with_what_the_document_says_of_that_paper_alone():
    filed = "TideLog (arXiv:2503.05120) cuts latency by 38%, and Oxbow (arXiv:2503.06233) cuts latency by 12%."
    document = f"{ENGLISH}\n{filed}\n"
    assert check("TideLog cuts latency by 38%.", document=document) == []
    [finding] = check("TideLog cuts latency by 12%.", document=document)
    assert finding.kind == "document-conflict" and finding.quotes[1].path == "storage.md"


@pytest.mark.parametrize(
    "note", ["All runs use Basalt 0.12.1.", "It is 2× faster than Basalt v0.9.", "实验基于 Basalt 0.12 版本。"]
)
def test_a_measurement_on_an_old_version_is_stale(note):
    [finding] = check(note)
    assert finding.kind == "stale-version" and "v0.31.2" in finding.message


@pytest.mark.parametrize(
    "note",
    [
        "All runs use Basalt 0.29.",
        "The feature was introduced in Basalt 0.12 and cuts 40 ms.",
        "It has been tested since Basalt v0.12.",
        "It requires Basalt 0.12 or later.",
        "Basalt v0.31 is 2× faster than Basalt v0.12.",
        "It was evaluated on Pumice 2.1.",
    ],
)
def test_a_near_version_history_and_a_models_generation_are_not(note):
    assert check(note) == []


def test_a_release_note_may_measure_against_an_old_version():
    assert check("It is 2× faster than Basalt v0.12.", title="Basalt v0.32 is out") == []


@pytest.mark.parametrize(
    "note",
    [
        "It halves the stalls (unverified).",
        "Credibility: I have not checked the repository.",
        "The goal is 900 requests/s by summer.",
        "可信度：具体收益待核实。",
        "关键结论（推断）：压实不应一刀切。",
    ],
)
def test_a_notes_own_doubt_is_passed_on(note):
    assert kinds(check(note)) == ["source-doubt"]


@pytest.mark.parametrize(
    "note",
    [
        "We aim to make inference cheaper. Our goal is a simpler log.",
        "Models often repeat unverified claims, and labels are inferred from context.",
        "本文研究因果推断与推测解码，其效果仍有待验证的空间。",
        "Abstract: Whether compaction helps here remains unverified.",
    ],
)
def test_an_abstracts_aims_and_subject_matter_are_no_doubt(note):
    assert check(note) == []


def test_a_notes_own_arithmetic_is_checked():
    assert kinds(check("Latency falls from 80 ms to 40 ms, a 70% reduction.")) == ["self-contradiction"]


@pytest.mark.parametrize("arxiv_id", ["2513.05120", "2504.05120"])
def test_an_impossible_or_future_id_is_invalid(arxiv_id):
    [finding] = check("It compacts logs.", arxiv_id=arxiv_id)
    assert finding.kind == "id-invalid" and arxiv_id in finding.message
