"""One fault is edited into a sound brief, and is the only thing found."""

import pytest

LATE = "inbox/radar/2025-03-12T2110-radar.md"

FAULTS = [
    ("markdown", "2 main, 1 adjacent", "3 main, 1 adjacent", "count-mismatch"),
    ("markdown", "2 main, 1 adjacent", "2 main, 4 adjacent", "count-mismatch"),
    ("markdown", "arXiv ids: 2", "arXiv ids: 3", "count-mismatch"),
    ("markdown", "Main increments (2)", "Main increments (3)", "count-mismatch"),
    ("markdown", "Net-new (2):", "Net-new (5):", "count-mismatch"),
    ("markdown", "radar 4", "radar 5", "count-mismatch"),
    ("markdown", "410-412", "410-413", "count-mismatch"),
    ("markdown", "indexes×2", "indexes×3", "count-mismatch"),
    ("markdown", "Three cards", "Four cards", "count-mismatch"),
    ("markdown", "(24 hours)", "(36 hours)", "count-mismatch"),
    ("markdown", "| 2503.06233 | Oxbow |", "| 2412.07731 | Fernwood |", "not-new"),
    ("markdown", "| 2503.06233 | Oxbow |", "| 2503.09999 | QuillTree |", "not-new"),
    ("markdown", "It adds encrypted snapshots,", "Fernwood (arXiv:2412.07731) is net-new, and", "not-new"),
    ("markdown", "| 2503.06233 | Oxbow |", "| Qk3vT9xLp2 | Sluice |", "id-invalid"),
    ("markdown", "| 2503.06233 | Oxbow |", "| 2513.06233 | Sluice |", "id-invalid"),
    ("markdown", "| 2503.06233 | Oxbow |", "| 2503.623 | Sluice |", "id-invalid"),
    ("markdown", "- 2411.04410 Marlinspike", "- arXiv:3911.04410 Sluice", "id-invalid"),
    ("markdown", "- 2411.04410 Marlinspike", "- 2411.04410 Sluice", "id-conflict"),
    ("markdown", "- 2411.04410 Marlinspike", "- 2411.04419 Marlinspike", "id-conflict"),
    ("markdown", "Marlinspike (arXiv:2411.04410)", "Marlinspike (arXiv:2412.07731)", "id-conflict"),
    ("markdown", "latency by 38%", "latency by 48%", "number-unsupported"),
    ("markdown", "is up to 3.1×", "is 3.1×", "qualifier-dropped"),
    ("markdown", "It adds encrypted snapshots,", "It is 4× faster,", "baseline-missing"),
    ("markdown", "It adds encrypted snapshots,", "Reads fall from 90 ms to 60 ms, a 50% drop,", "self-contradiction"),
    ("markdown", "- We read", "- TideLog cuts write latency by 83%.\n- We read", "self-contradiction"),
    ("markdown", "Basalt v0.30", "Basalt v0.12", "stale-version"),
    ("markdown", "see §2.1", "see §2.4", "source-missing"),
    ("markdown", "Three cards", "See inbox/radar/2025-03-12T0930-radar.md.\n\nThree cards", "source-missing"),
    ("flat", "two main increments", "three main increments", "count-mismatch"),
    ("flat", "New ids: 2", "New ids: 3", "count-mismatch"),
    ("flat", "arXiv ids (2)", "arXiv ids (3)", "count-mismatch"),
    ("flat", "2503.06233 Oxbow ★★", "2411.04410 Marlinspike ★★", "not-new"),
    ("flat", "2503.05120, 2503.06233)", "2503.05120, 2412.07731)", "not-new"),
    ("flat", "12 GB", "21 GB", "number-unsupported"),
    ("chinese", "主线 2 条", "主线 3 条", "count-mismatch"),
    ("chinese", "论文 2 篇", "论文 3 篇", "count-mismatch"),
    ("chinese", "引擎 2 张", "引擎 3 张", "count-mismatch"),
    ("chinese", "沿用（2 件）", "沿用（三件）", "count-mismatch"),
    ("chinese", "arXiv:2503.06233（Oxbow）", "arXiv:2412.07731（Fernwood）", "not-new"),
    ("chinese", "2412.07731（Fernwood）", "2412.07731（Marlinspike）", "id-conflict"),
    ("chinese", "降低 38%", "降低 58%", "number-unsupported"),
]


@pytest.mark.parametrize("style", ["markdown", "flat", "chinese"])
def test_a_sound_brief_has_no_finding(audit, briefs, style):
    result = audit(briefs[style])
    assert (result.findings, result.notices) == ((), ())


@pytest.mark.parametrize(("style", "sound", "faulty", "kind"), FAULTS)
def test_a_fault_is_found_on_its_line(audit, briefs, style, sound, faulty, kind):
    line = briefs[style][: briefs[style].index(sound)].count("\n") + 1
    findings = audit(briefs[style].replace(sound, faulty, 1)).findings
    assert {(finding.kind, finding.line) for finding in findings} == {(kind, line)}


@pytest.mark.parametrize("style", ["markdown", "flat", "chinese"])
def test_a_note_from_after_the_window_is_found_once(audit, briefs, write, workspace, style):
    write(LATE, (workspace / "inbox/radar/2025-03-12T0830-radar.md").read_text())
    [finding] = audit(briefs[style].replace("T0830", "T2110")).findings
    assert finding.kind == "outside-window"
    assert "21:10" in finding.message and "18:00" in finding.message


def test_a_late_note_that_is_said_to_be_left_out_is_no_fault(audit, briefs, write):
    write(LATE, "Later.")
    assert audit(f"{briefs['markdown']}\n{LATE} came after the window.\n").findings == ()


def test_an_id_that_the_cited_note_does_not_hold_is_found(audit, briefs):
    findings = audit(
        briefs["markdown"].replace("2503.05120", "2503.05121").replace("2503-05120", "2503-05121")
    ).findings
    assert {finding.kind for finding in findings} == {"id-invalid", "id-conflict"}


def test_a_figure_that_the_document_contradicts_is_a_caution(audit):
    brief = (
        "# Brief\n\n## Marlinspike\n\narXiv: 2411.04410\n\nMarlinspike raises write throughput by 4.2× over Basalt.\n"
    )
    [finding] = audit(brief).findings
    assert (finding.kind, finding.severity, finding.line) == ("document-conflict", "caution", 7)


@pytest.mark.parametrize(
    "text",
    [
        "12 papers came in, including these:\n\n- TideLog (2503.05120)\n- Oxbow (2503.06233)",
        "12 new cards, 2 on topic:\n\n- TideLog (2503.05120)\n- Oxbow (2503.06233)",
        "We read 12 notes today. Worth a look:\n\n- compaction\n- merging",
        "## Radar (5 notes)\n\n- Mostly about agents\n- Nothing on storage",
        "## Cards of the last 3 days\n\n- 410-2503-05120 TideLog\n- 411-2503-06233 Oxbow",
        "2 papers:\n\n- TideLog (2503.05120)\n- ~~Sluice (2503.07344)~~\n- Oxbow (2503.06233)",
        "Net-new (1):\n\n| id | paper |\n|---|---|\n| 2503.05120 | TideLog |\n| ~~2411.04410~~ | ~~Marlinspike~~ |",
        "20 papers (3 relevant, 2 adjacent)",
        "10 papers (8 with code, 6 with data)",
        "8 件候选（TideLog / Oxbow 等）",
        "03-10 至 03-12 共 17 张新卡",
        "Yesterday's net-new ids: 2411.04410, 2412.07731",
        "Net-new ids: none. Carried: 2411.04410",
        "非净增：2411.04410",
        "## Net-new ids\n\n- 2503.05120 TideLog, a rival of Marlinspike (2411.04410)",
        "The repository's README.md and config.json say little.",
        "File it under a new section, §2.5.",
        "See the paper's §4.2, radar.md §7 and 论文的 §5.",
        "```\nNet-new (3): 2411.04410\n```",
    ],
)
def test_what_only_looks_like_a_fault_is_left_alone(audit, text):
    assert audit(f"# Brief for 2025-03-12\n\n## Notes\n\n{text}\n").findings == ()
