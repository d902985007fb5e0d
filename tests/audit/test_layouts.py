"""Other ways in which people lay a brief out, and word its sums."""

import pytest

SOURCE = "Source: inbox/radar/2025-03-12T0830-radar.md"
OPEN_ENDED = f"""\
# Storage brief 2025-03-12

## Increments (2 in all)

### 1. TideLog (arXiv:2503.05120) ★★★ · log compaction

TideLog cuts write latency by 38% compared with Basalt.
{SOURCE}

### 2. Oxbow (arXiv:2503.06233)

Oxbow merges sorted runs in the background.
{SOURCE}
"""
CAPITALS = f"""\
Storage brief 2025-03-12

SUMMARY
Main increments: 2
Carried ids: 1
Files read: 1

INCREMENTS

Increment 1: TideLog — compaction that follows the load
{SOURCE}
arXiv: 2503.05120

Increment 2: Oxbow — merging without stalls
{SOURCE}
arXiv: 2503.06233

NEW IDS (2)
2503.05120 TideLog
2503.06233 Oxbow

CARRIED IDS (1)
2411.04410 Marlinspike

FILES READ
inbox/radar/2025-03-12T0830-radar.md
"""
FRAMED = """\
存储简报 2025-03-12

【概览】
主增量 2 条
净增 ID 2 个。昨天没有简报。

主增量：

增量 1：TideLog：随负载压实日志
arXiv：2503.05120

增量 2：Oxbow：不停顿的归并
arXiv：2503.06233

== 可引用编号 ==
净增（2 个）：2503.05120、2503.06233
"""


def found(result):
    return {(finding.kind, finding.line) for finding in result.findings}


@pytest.mark.parametrize(
    "text",
    [
        OPEN_ENDED,
        CAPITALS,
        FRAMED,
        f"{OPEN_ENDED}\nNew ids: 2 (2503.05120, 2503.06233)\n",
        f"{OPEN_ENDED}\nNet-new ids:\n\n- 2503.05120 TideLog\n- 2503.06233 Oxbow\n",
        f"{OPEN_ENDED}\n净增编号 2 个：2503.05120、2503.06233\n",
    ],
)
def test_a_sound_brief_has_no_finding(audit, text):
    assert found(audit(text)) == set()


def test_a_closing_line_is_checked_as_bookkeeping_and_not_against_the_last_increments_note(audit):
    result = audit(f"{OPEN_ENDED}\nNew ids: 3 (2503.05120, 2411.04410)\n")
    assert found(result) == {("count-mismatch", 15), ("not-new", 15)}


@pytest.mark.parametrize(
    ("text", "sound", "faulty", "finding"),
    [
        (OPEN_ENDED, "(2 in all)", "(3 in all)", ("count-mismatch", 3)),
        (CAPITALS, "Carried ids: 1", "Carried ids: 2", ("count-mismatch", 5)),
        (CAPITALS, "Files read: 1", "Files read: 4", ("count-mismatch", 6)),
        (CAPITALS, "NEW IDS (2)", "NEW IDS (3)", ("count-mismatch", 18)),
        (CAPITALS, "2503.06233 Oxbow", "2503.06323 Oxbow", ("id-conflict", 16)),
        (FRAMED, "主增量 2 条", "主增量 3 条", ("count-mismatch", 4)),
        (FRAMED, "ID 2 个", "ID 4 个", ("count-mismatch", 5)),
        (FRAMED, "、2503.06233", "、2412.07731", ("not-new", 16)),
    ],
)
def test_a_fault_is_found_on_its_line(audit, text, sound, faulty, finding):
    assert found(audit(text.replace(sound, faulty))) == {finding}


def test_a_known_paper_is_no_increment_unless_the_brief_admits_that_it_is_known(audit):
    brief = f"{OPEN_ENDED}\n### 3. Fernwood (arXiv:2412.07731)\n\nIt tunes itself.\n".replace("2 in all", "3 in all")
    assert found(audit(brief)) == {("not-new", 15)}
    assert found(audit(f"{brief}We have it already; the code is now out.\n")) == set()
    assert found(audit(f"{brief}\n## Carried\n\n- 2412.07731\n")) == set()


def contradicts_itself(audit, sentence):
    findings = audit(f"# Brief 2025-03-12\n\n## Pumice\n\n{sentence}\n").findings
    return any(finding.kind == "self-contradiction" for finding in findings)


@pytest.mark.parametrize(
    ("sentence", "right", "wrong"),
    [
        ("A scan takes 30 ms against 40 ms for Basalt, a {}% drop.", 25, 45),
        ("It writes 900 MB/s where Basalt writes 300 MB/s, a {}x speedup.", 3, 5),
        ("Its hit rate is 81% vs. 74% for Basalt ({} points higher).", 7, 12),
        ("恢复耗时 20 秒，Basalt 为 50 秒，降低 {}%。", 60, 80),
        ("It survives 45 of 60 crashes ({}%).", 75, 90),
        ("We saw 200 stalls, of which 30 ({}%) were long.", 15, 35),
        ("80 次故障中恢复 60 次，成功率 {}%。", 75, 85),
    ],
)
def test_a_gain_or_share_must_follow_from_the_numbers_beside_it(audit, sentence, right, wrong):
    assert not contradicts_itself(audit, sentence.format(right))
    assert contradicts_itself(audit, sentence.format(wrong))


@pytest.mark.parametrize(
    "sentence",
    [
        "A scan takes 30 ms against 40 ms for Basalt, with 60% less memory.",
        "A scan takes 30 ms against 40 ms for Basalt, a 60% drop in cost.",
        "Reads take 30 ms and writes 40 ms, a 60% drop.",
        "It uses 8 of 64 shards, and its hit rate is 91%.",
        "With 8 of 64 shards (91% hit rate) it keeps up.",
        "激活 64 个分片中的 8 个，命中率 91%。",
    ],
)
def test_a_figure_of_something_else_is_no_contradiction(audit, sentence):
    assert not contradicts_itself(audit, sentence)


def written_out(heading):
    names = ("TideLog", "Oxbow", "Pumice", "Sluice")
    return "".join(f"{heading.format(n)}{name} — 日志压实\n\n要点：写入更稳。\n\n" for n, name in enumerate(names, 1))


@pytest.mark.parametrize("heading", ["## 增量 {}：", "### 增量 {}：", "## {}. "])
@pytest.mark.parametrize(
    "status", ["## 状态\n\n- 增量条数：{}", "本轮整理出 {} 条主增量。", "## 今日结论\n\n{} 条主增量。"]
)
def test_a_tally_counts_increments_that_have_no_heading_over_them(audit, status, heading):
    def kinds(stated):
        return {
            kind for kind, _ in found(audit(f"# 简报 2025-03-12\n\n{status.format(stated)}\n\n{written_out(heading)}"))
        }

    assert (kinds(4), kinds(5)) == (set(), {"count-mismatch"})


def test_increments_that_are_not_set_apart_may_be_main_or_adjacent(audit):
    assert found(audit(f"# 简报 2025-03-12\n\n3 条主增量，1 条邻接。\n\n{written_out('## 增量 {}：')}")) == set()


BARE = f"""\
Storage brief 2025-03-12
Window: 3-11 18:00 → 3-12 18:00

Status
Net-new ids: 1

Increment 1 TideLog — compaction that follows the load
{SOURCE} arXiv: 2503.05120
Key points: - It needs 12 GB of memory
Sources checked: 1 file
  • inbox/radar/2025-03-12T0830-radar.md

Citable ids
2503.05120 TideLog new
2411.04410 Marlinspike carried
"""


@pytest.mark.parametrize(
    ("sound", "faulty", "findings"),
    [
        ("", "", set()),
        ("12 GB", "21 GB", {("number-unsupported", 9)}),
        ("3-12 18:00", "3-12 08:00", {("outside-window", 8)}),
        ("1 file", "2 files", {("count-mismatch", 10)}),
        ("ids: 1", "ids: 3", {("count-mismatch", 5)}),
        ("Marlinspike carried", "Marlinspike not new", set()),
        ("Marlinspike carried", "Marlinspike new", {("count-mismatch", 5), ("not-new", 15)}),
    ],
)
def test_a_brief_with_no_markup_no_year_and_no_bars_is_read_alike(audit, sound, faulty, findings):
    assert found(audit(BARE.replace(sound, faulty))) == findings


BOLD = f"""\
# Storage brief 2025-03-12

**Top picks**

**1. TideLog** (arXiv:2503.05120) ★★★

It needs 12 GB of memory. {SOURCE}

**Net-new (1):**

- 2503.05120 TideLog

**Sources checked (1)**

- inbox/radar/2025-03-12T0830-radar.md
"""


@pytest.mark.parametrize(
    ("sound", "faulty", "findings"),
    [
        ("", "", set()),
        ("Net-new (1)", "Net-new (2)", {("count-mismatch", 9)}),
        ("- 2503.05120 TideLog", "- 2411.04410 Marlinspike", {("not-new", 11)}),
        ("checked (1)", "checked (3)", {("count-mismatch", 13)}),
    ],
)
def test_bold_lines_stand_for_headings(audit, sound, faulty, findings):
    assert found(audit(BOLD.replace(sound, faulty))) == findings


UNLABELLED = f"""\
Storage brief 2025-03-12

TL;DR

Net-new ids: 1
{{}}
TideLog: Log Compaction That Follows the Load

{SOURCE}
It needs 12 GB of memory.

Oxbow: Merging Runs Without Stalls
arXiv:2503.06233 · inbox/radar/2025-03-12T0830-radar.md

Net-new (1)
1. 2503.05120 TideLog
Carried (1)
1. 2411.04410 Marlinspike
"""


@pytest.mark.parametrize("chapter", ["", "\nIncrements (2)\n"])
@pytest.mark.parametrize(
    ("sound", "faulty", "kinds"),
    [
        ("", "", []),
        ("ids: 1", "ids: 2", ["count-mismatch"]),
        ("12 GB", "21 GB", ["number-unsupported"]),
        ("Carried (1)", "Carried (3)", ["count-mismatch"]),
    ],
)
def test_a_flattened_brief_keeps_its_tldr_and_the_titles_above_its_sources(audit, chapter, sound, faulty, kinds):
    findings = audit(UNLABELLED.format(chapter).replace(sound, faulty)).findings
    assert [finding.kind for finding in findings] == kinds


def test_numbered_increments_are_counted_though_their_text_is_not_indented(audit):
    assert found(audit(OPEN_ENDED.replace("### ", ""))) == set()
