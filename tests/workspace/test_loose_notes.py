"""Notes with little structure: prose, chats, listings and flattened text. Every paper and system here is invented."""

import pytest

from tests.workspace.test_notes import found, items, said

A, B = "2603.01234", "2603.05678"

TWO_PAPERS = {
    "under a heading that is also a label": f"# 早报\n\n## 论文\n\n1. **Kestrel**（arXiv:{A}）快 31%。\n"
    f"2. **Heron**（arXiv:{B}）省 12%。\n",
    "under everyday headings": f"# Field report\n\n## Birds\n**Kestrel** ({A}) is 31% faster.\n\n"
    f"## Waders\n**Heron** ({B}) saves 12%.\n",
    "bold lines with their ids": f"# Radar\n\n**Kestrel drafts** ({A})\n- It is 31% faster.\n\n"
    f"**Heron shares** ({B})\n- It saves 12%.\n",
    "tagged lines": f"早报\n\n【论文】Kestrel 快 31%，arXiv:{A}。\n【论文】Heron 省 12%，arXiv:{B}。\n",
    "labels in brackets": f"【1】Kestrel：分页草稿\n【编号】{A}\n【摘要】快 31%。\n\n"
    f"【2】Heron：共享缓存\n【编号】{B}\n【摘要】省 12%。\n",
    "one paragraph": f"# 周会纪要\n\n甲：我看了 Kestrel（arXiv:{A}），快 31%。另外 Heron（arXiv:{B}）省 12%。\n",
    "paragraphs under front matter": f"---\ntitle: Cache scan\ntags: [cache]\n---\n\n"
    f"Kestrel (arXiv:{A}) is 31% faster.\n\nHeron (arXiv:{B}) saves 12%.\n",
    "prose": f"Some reading\n\nI meant to go out, but it rained all day.\n\nThe best one was Kestrel (arXiv:{A}), "
    f"at 31% faster.\n\nLess convincing was Heron (arXiv:{B}), which saves 12%.\n",
    "no empty lines": f"Papers\nKestrel: Paged Drafts\narXiv:{A} It is 31% faster.\nHeron: Shared Caches\n"
    f"arXiv:{B} It saves 12%.\n",
    "ids above the titles": f"Your daily listing\n\narXiv:{A}\nTitle: Kestrel\nAbstract: It is 31% faster.\n\n"
    f"arXiv:{B}\nTitle: Heron\nAbstract: It saves 12%.\n",
    "yaml": f"findings:\n  - title: Kestrel\n    arxiv: {A}\n    summary: It is 31% faster.\n"
    f"  - title: Heron\n    arxiv: {B}\n    summary: It saves 12%.\n",
    "chat with the time in front": f"[09:12] 甲：看了 Kestrel（arXiv:{A}），快 31%。\n[09:13] 乙：好\n"
    f"[10:02] 甲：还有 Heron（arXiv:{B}），省 12%。\n",
    "chat with the time above": f"ann  9:02 AM\nKestrel (arXiv:{A}) is 31% faster.\nbo  9:40 AM\n"
    f"Heron (arXiv:{B}) saves 12%.\n",
    "minutes": f"# Standup\n\nAnn: ok.\nBo: read Kestrel ({A}). It is 31% faster.\n"
    f"Cy: read Heron ({B}). It saves 12%.\n",
    "after a flattened status": "日间简报\n状态\n增量条数：2 条\n"
    f"增量 1：Kestrel 分页草稿\n来源：arXiv {A}\n要点：快 31%。\n"
    f"增量 2：Heron 共享缓存\n来源：arXiv {B}\n要点：省 12%。\n",
    "after a long opening": "# What the cluster taught us\n\n" + "The disks were slow all month. " * 9 + "\n\n"
    f"Kestrel (arXiv:{A}) is 31% faster.\n\nHeron (arXiv:{B}) saves 12%.\n",
    "rules below the ids": f"Kestrel\n\nIt is 31% faster.\n\narXiv: {A}\n---\n"
    f"Heron\n\nIt saves 12%.\n\narXiv: {B}\n---\n",
    "between a form and chores": "# 雷达\n\n- 检索范围：cs.AI\n- 候选：54\n\n"
    f"## Kestrel: 分页草稿\narXiv:{A}\n\n快 31%。\n\n"
    f"## Heron: 共享缓存\narXiv:{B}\n\n省 12%。\n\n## 待办\n- 周三前还机器\n",
}


@pytest.mark.parametrize("note", TWO_PAPERS.values(), ids=TWO_PAPERS)
def test_each_paper_keeps_its_own_id_and_result(note):
    kestrel, heron = items(note)
    assert (kestrel.arxiv_id, heron.arxiv_id) == (A, B)
    assert "Kestrel" in kestrel.title and "Heron" in heron.title
    assert "31%" in " ".join(said(kestrel)) and "12%" in " ".join(said(heron))
    assert "12%" not in " ".join(said(kestrel))


TWO_NEWS = {
    "bullets with addresses": "# 周四所见所闻\n\n- 有人复现了混合检索，召回提升 3 个点 https://example.org/a\n"
    "- 一篇讲重排的博客，延迟降了 20% https://example.org/b\n",
    "paragraphs that each end in a link": "A post on why the disks were slow. https://example.org/a\n\n"
    "Someone timed the cold starts. https://example.org/b\n",
    "bold leads": "# Digest\n\n**Speech engine gets dialects** — it now knows 22 of them.\n\n"
    "**Voice kit changes its licence** — commercial use needs a contract.\n",
    "a category over headings": "# Digest\n\n## Ecosystem\n\n### Kestrel 5.2 is out\nIt adds FP4 kernels.\n\n"
    "### The cold start tax\nHalf of a load is image pulls.\n",
    "an announcement in passing": "Kestrel 的新调度器把延迟降了三成，值得一试。\n\n"
    "另外 HeronDB 今天宣布开源，支持私有部署。\n",
}


@pytest.mark.parametrize("note", TWO_NEWS.values(), ids=TWO_NEWS)
def test_news_with_no_id_is_split_too(note):
    assert len(items(note)) == 2


@pytest.mark.parametrize(
    "title", ["基于熵的缓存淘汰", "Kestrel：对比学习的新目标", "两比特量化与剪枝", "Cache eviction using entropy"]
)
def test_a_title_that_names_no_other_work_owns_its_id(title):
    assert found(f"## {title} (arXiv:{A})\n\n吞吐提升 30%。\n") == [(title, A)]


@pytest.mark.parametrize("title", ["Kestrel 2.1 supports Heron", "Kestrel 2.1 优于此前的工作"])
def test_a_title_that_brings_in_another_work_does_not(title):
    assert found(f"## {title} (arXiv:{A})\n\n吞吐提升 30%。\n") == [(title, None)]


@pytest.mark.parametrize(
    "note",
    [
        f"Why small models get it\nKestrel (arXiv:{A}) offers an answer.\nThe setup\nTrain on sums.\n"
        f"The catch\nUnlike Heron (arXiv:{B}), it was never tried on text.\n",
        f"---\ntitle: 验证器为什么越训越宽松\ntags: [RL]\n---\n\n周末读了 Kestrel（arXiv:{A}），它解释了这件事。\n\n"
        f"最早靠的是 Heron（arXiv:{B}）。\n\n策略变强以后负样本越来越少，验证器学会了一律放行。办法是人为注入错误。\n",
    ],
    ids=["flattened", "front matter"],
)
def test_a_post_about_one_paper_stays_whole(note):
    assert [item.arxiv_id for item in items(note)] == [A]


@pytest.mark.parametrize("title", ["Trying to reproduce Kestrel", "Correction", "更正"])
def test_a_note_that_follows_a_paper_up_has_its_id(title):
    assert found(f"# {title}\n\nI ran Kestrel (arXiv:{A}) again, and it gains 21%.\n") == [(title, A)]


@pytest.mark.parametrize("occasion", ["精读：", "论文笔记：", "Paper of the week: ", "Deep read: "])
def test_a_title_loses_the_occasion_in_front_of_it(occasion):
    assert found(f"# {occasion}Kestrel: Paged Drafts\n\narXiv:{A}\n\nIt is fast.\n") == [("Kestrel: Paged Drafts", A)]


def test_a_sentence_below_a_source_line_is_no_part_of_the_source():
    (item,) = items("## Kestrel: Paged Drafts\nSource: inbox/lin/digest.md\nKestrel is 31% faster.\n")
    assert said(item) == ["Kestrel is 31% faster."]


@pytest.mark.parametrize(
    "note",
    [
        f"# Kestrel 0.14 release notes\n\nTree drafting (arXiv:{A}) makes it 2× faster.\n",
        f"# 红隼引擎 v2.4 发布说明\n\n## 新特性\n- 新增 HeronQuant（arXiv:{A}）\n\n## 修复\n- 显存泄漏\n",
        f"# Kestrel adds a Rust track\n\nIt has 400 tasks, built with the pipeline from {A}.\n",
    ],
)
def test_news_does_not_take_the_id_of_a_paper_that_it_draws_on(note):
    assert [(item.arxiv_id, item.cited_ids) for item in items(note)] == [(None, (A,))]


@pytest.mark.parametrize("line", [f"arXiv: {A}｜作者：甲等", f"论文 https://arxiv.org/abs/{A}", f"arXiv {A}, read"])
def test_the_id_that_opens_the_line_below_a_title_is_its_own(line):
    note = f"# 奖励模型为何偏爱列表\n\n{line}\n\n## 已有工作\n- **Heron**（{B}）：只去除长度因素。\n"
    assert found(note) == [("奖励模型为何偏爱列表", A)]


@pytest.mark.parametrize("told", [f"paged drafts, arXiv:{A}", "now 2× faster"])
def test_short_entries_above_the_first_section_are_no_form(told):
    note = f"# Digest\n\n- Kestrel: {told}\n- Heron: shared caches\n\n## Tools\n\n- Wren 2.0 is out, and is fast.\n"
    assert [item.title.split()[0].rstrip(":") for item in items(note)] == ["Kestrel", "Heron", "Wren"]


@pytest.mark.parametrize(("line", "is_said"), [("### 4 bits", False), ("**4 bits**", False), ("Cuts 4 bits", True)])
def test_a_sub_heading_is_no_sentence_but_a_bare_line_may_be(line, is_said):
    (item,) = items(f"# Kestrel: Paged Drafts\n\narXiv: {A}\n\n{line}\n\nDrafts come in pages.\n")
    assert ("4 bits" in " ".join(said(item))) == is_said


def test_a_struck_field_says_nothing():
    (item,) = items("# Kestrel: Paged Drafts\n\n- ~~**Result**: saves 64%~~\n- **Result**: saves 12%\n")
    assert said(item) == ["saves 12%"]
