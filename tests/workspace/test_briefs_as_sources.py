"""Other people's briefs, in Markdown and flattened. Every paper here is invented."""

import pytest

from predigest.workspace.notes.quotes import sentences_of
from predigest.workspace.notes.sources import items_in

FLATTENED = """\
解码 · 每日简报(2026-03-04)
状态
- 增量条数: 2 条
- 显著新增: 是(Kestrel 首次出现)
一、今日增量
增量 1【解码 · §2.1】🟡 Kestrel — 分页草稿 ★★★
来源: inbox/a/2026-03-04-radar.md 条目 3;inbox/b/2026-03-04.md arXiv: 2603.01234v2(已录用)
要点: - 核心问题: 草稿占用显存 - 关键数据: 延迟比 Wren 低 31% - 7B 模型: 显存 10 - 12 GB
与活文档的关系: - §2.1 已有 Wren(arXiv:2501.00011)
建议归入节: §2.1 状态: 待读
增量 2【缓存 · §3】Heron + TernCache 两则 ★★
来源: inbox/a/2026-03-04-radar.md
arXiv: 2603.05678;无
要点:
(a) Heron 共享缓存: - 方案: 租户之间共享前缀 - 结果: 命中率 74%
(b) TernCache(OpenReview aB3dE6gH9j): - 方案: 按会话淘汰
建议归入节: §3
邻接 A【综述】一篇解码综述 ★
arXiv: 2602.00044
要点:
(a) 草稿方法: - 共有三类
(b) 验证方法: - 共有两类
二、矛盾或待核实说法
1. 31% 的基线不明
三、可引用 arXiv 号
| arXiv 号 | 论文 |
|---|---|
| 2603.01234 | Kestrel(分页草稿) |
- 2501.00011(Wren) — 沿用
四、检查过的来源
- paper_cards/17-2603-05678.md(Plover · 缓存)
"""

MARKDOWN = """\
# decoding · brief (2026-03-04)

## Status

- 1 main increment

## Main increments

### Increment 1 [decoding · §2.1] Kestrel — paged drafts ★★★

- **Source**: `inbox/a/2026-03-04-radar.md` item 3
- **arXiv**: 2603.01234v2
- **Credibility**: high

**Key points**:

- Problem: drafts take memory.
- Latency is 31% below Wren's.

**Relation to the document**:

- §2.1 has Wren (arXiv:2501.00011).

**Suggested sections**: §2.1

### Increment 2 [caches] Two on caches

**Source**: inbox/a/2026-03-04-radar.md

**(a) Heron (arXiv:2603.05678)**

- Hit rates reach 74%.

**(b) TernCache**

- It evicts by session.

**Suggested sections**: §3

## Citable arXiv ids

1. arXiv:2603.01234 — Kestrel

## Sources checked

- inbox/a/2026-03-04-radar.md: gave Kestrel
"""


def items(text, role):
    return [item for item in items_in("inbox/b/brief.md", text).items if item.role == role]


def test_each_block_is_an_entry_and_parts_about_different_papers_are_split():
    assert [(item.label, item.title, item.arxiv_id) for item in items(FLATTENED, "entry")] == [
        ("增量 1", "Kestrel — 分页草稿", "2603.01234"),
        ("增量 2(a)", "Heron 共享缓存", "2603.05678"),
        ("增量 2(b)", "TernCache(OpenReview aB3dE6gH9j)", None),
        ("邻接 A", "一篇解码综述", "2602.00044"),
    ]
    assert items(FLATTENED, "entry")[2].other_ids == ("OpenReview:aB3dE6gH9j",)


def test_a_markdown_brief_reads_the_same_way():
    assert [(item.label, item.title, item.arxiv_id) for item in items(MARKDOWN, "entry")] == [
        ("Increment 1", "Kestrel — paged drafts", "2603.01234"),
        ("Increment 2(a)", "Heron", "2603.05678"),
        ("Increment 2(b)", "TernCache", None),
    ]


@pytest.mark.parametrize(
    ("brief", "points"),
    [
        (
            FLATTENED,
            [("核心问题", "草稿占用显存"), ("关键数据", "延迟比 Wren 低 31%"), ("要点", "7B 模型: 显存 10 - 12 GB")],
        ),
        (MARKDOWN, [("problem", "drafts take memory."), ("key points", "Latency is 31% below Wren's.")]),
    ],
)
def test_key_points_are_passages_and_the_authors_own_lines_are_remarks(brief, points):
    kestrel = items(brief, "entry")[0]
    assert [(sentence.label, sentence.text) for sentence in sentences_of(kestrel)] == points
    assert any("Wren" in remark.text for remark in kestrel.remarks)
    assert (kestrel.arxiv_version, kestrel.cited_ids) == (2, ("2501.00011",))
    assert kestrel.cites[0] == "inbox/a/2026-03-04-radar.md"


@pytest.mark.parametrize("brief", [FLATTENED, MARKDOWN])
def test_parts_share_the_blocks_source_and_filing(brief):
    for part in items(brief, "entry")[1:3]:
        assert part.cites == ("inbox/a/2026-03-04-radar.md",)
        assert "§3" in [remark.text for remark in part.remarks]


def test_bookkeeping_is_aside_with_an_item_for_each_name_that_has_an_id():
    asides = items(FLATTENED, "aside")
    assert [(item.title, item.arxiv_id) for item in asides if item.arxiv_id] == [
        ("Kestrel", "2603.01234"),
        ("Wren", "2501.00011"),
        ("Plover", "2603.05678"),
    ]
    assert {"状态", "矛盾或待核实说法"} <= {item.title for item in asides}
