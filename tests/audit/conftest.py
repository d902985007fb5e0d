"""A workspace and sound briefs in three styles. Every paper, system and figure is invented."""

import pytest

from predigest.audit.audit import audit_brief
from predigest.workspace.files.layout import open_workspace

DOCUMENT = """\
# Storage engines

Version 12 · updated 2025-03-10

## 1. Engines

Basalt is now at v0.31.2. Marlinspike (arXiv:2411.04410) raises write throughput by 2.6× over Basalt.

## 2. Indexes

### 2.1 Learned indexes

Fernwood (arXiv:2412.07731) and QuillTree tune themselves.
"""

NOTE = """\
# Morning radar

## TideLog: Log Compaction That Follows the Load

arXiv: 2503.05120

TideLog cuts write latency by 38% compared with Basalt on a 16-core server. It needs 12 GB of memory.

## Oxbow: Merging Runs Without Stalls

arXiv: 2503.06233

Oxbow merges sorted runs in the background and is up to 3.1× faster than Fernwood on range scans.
"""

MARKDOWN = """\
# Storage brief, 12 March 2025

Window: 2025-03-11 18:00 to 2025-03-12 18:00 (24 hours)

## Summary

- Increments: 2 main, 1 adjacent
- Net-new arXiv ids: 2
- We read 9 notes (radar 4, blogs 3, cards 2).

## Main increments (2)

### 1. TideLog: Log Compaction That Follows the Load

- Source: inbox/radar/2025-03-12T0830-radar.md
- arXiv: 2503.05120
- Result: TideLog cuts write latency by 38% compared with Basalt.
- File under: §1

### 2. Oxbow: Merging Runs Without Stalls

- Source: inbox/radar/2025-03-12T0830-radar.md
- arXiv: 2503.06233
- Result: Oxbow is up to 3.1× faster than Fernwood on range scans.
- Relation: a second route beside Marlinspike (arXiv:2411.04410), see §2.1.

## Adjacent

### A. Pumice 2.0 is out

It adds encrypted snapshots, and was tested on Basalt v0.30.

## Claims to verify

| # | What | Risk |
| --- | --- | --- |
| 1 | The blog has “from 80 ms to 40 ms, a 70% reduction” and gives arXiv:2513.00001 | high |

## Citable arXiv ids

Net-new (2):

| id | paper |
| --- | --- |
| 2503.05120 | TideLog |
| 2503.06233 | Oxbow |

Carried, not new:

- 2411.04410 Marlinspike

Other identifiers, not counted:

- OpenReview: Qk3vT9xLp2

## Cards

Cards 410-412 (3 cards): indexes×2 / engines×1

Three cards bear on this topic:

- 410-2503-05120 TideLog
- 411-2503-06233 Oxbow
- 412-2412-07731 Fernwood
"""

FLAT_ENGLISH = """\
Storage notes for 2025-03-12
Period covered: 2025-03-11 18:00 – 2025-03-12 18:00

Status
There are two main increments and one adjacent item. New ids: 2 (2503.05120, 2503.06233).

Main increments

Increment 1 TideLog — compaction that follows the load
Source: inbox/radar/2025-03-12T0830-radar.md
arXiv: 2503.05120
Key points: - TideLog cuts write latency by 38% compared with Basalt - It needs 12 GB of memory

Increment 2 Oxbow — merging without stalls
Source: inbox/radar/2025-03-12T0830-radar.md
arXiv: 2503.06233
Key points: - Oxbow is up to 3.1× faster than Fernwood on range scans

Adjacent items

Adjacent A Pumice 2.0 is out
Key points: - It adds encrypted snapshots

Net-new arXiv ids (2)
id paper stars
2503.05120 TideLog ★★★
2503.06233 Oxbow ★★

Already in the document
2411.04410 Marlinspike
2412.07731 Fernwood
"""

CHINESE = """\
# storage 每日简报（2025-03-12）

> 时间范围：2025-03-11 18:00 至 03-12 18:00（约 24 小时）

## 概览

- 今日主线 2 条，邻接 1 条
- 新增论文 2 篇：2503.05120、2503.06233
- 卡片共 5 张（索引 3 张、引擎 2 张），编号 410–414

## 一、主线增量

### 增量 1：TideLog — 随负载调整的日志压实

- **来源**：`inbox/radar/2025-03-12T0830-radar.md`
- **arXiv**：2503.05120
- **要点**：TideLog 的写延迟比 Basalt 降低 38%。

### 增量 2：Oxbow — 不停顿的归并

- **来源**：`inbox/radar/2025-03-12T0830-radar.md`
- **arXiv**：2503.06233
- **要点**：范围扫描上，Oxbow 比 Fernwood 最高快 3.1 倍。

## 二、邻接增量

### 邻接 A：Pumice 2.0 发布

- **要点**：新增加密快照。

## 三、可引用编号

### 本期净增（2 件）

1. arXiv:2503.05120（TideLog）
2. arXiv:2503.06233（Oxbow）

### 沿用（2 件）

1. arXiv:2411.04410（Marlinspike）
2. arXiv:2412.07731（Fernwood）
"""


@pytest.fixture
def briefs():
    return {"markdown": MARKDOWN, "flat": FLAT_ENGLISH, "chinese": CHINESE}


@pytest.fixture
def workspace(write, tmp_path):
    write("organized/knowledge/storage.md", DOCUMENT)
    write("inbox/radar/2025-03-12T0830-radar.md", NOTE)
    return tmp_path


@pytest.fixture
def audit(workspace, write):
    def audit(text, name="inbox/desk/2025-03-12-storage-brief.md", **options):
        return audit_brief(write(name, text), open_workspace(workspace), **options)

    return audit
