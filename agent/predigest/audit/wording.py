"""The words by which a brief labels its parts, in English and Chinese. Patterns expect narrowed text."""

import re


def _cue(english: str, other: str = "") -> re.Pattern[str]:
    """Entries stand apart by white space, and "_" is a blank. English ones are whole words; "…" is any ending."""
    words = "|".join(english.split()).replace("…", "[a-z]*")
    pattern = "|".join([rf"\b(?:{words})\b", *other.split()]).replace("_", "[ -]")
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


# Parts

DISPUTED = _cue(
    "contradict… to_(?:verify|check|confirm) discrepanc… conflicts open_questions? caveats doubts errata corrections"
    " not_judged",
    "矛盾 待核 存疑 待确认 待验证 待解问题 开放问题 勘误 未作判断",
)
"""A part that reports the faults of others, or only lists their titles."""
QUESTION = _cue("^O[0-9]{1,6} ^open_question", "^待解问题 ^开放问题")
STATUS = _cue("status summary overview at_a_glance tl;dr in_short totals?", "状态 概[览况要] 总览 摘要 小结 统计")
MAIN = _cue("main major top key primary core", "主线 主增量 主要 最?重要 重点 核心")
ADJACENT = _cue("adjacent secondary peripheral", "邻接 次要 周边")
INCREMENTS = _cue("increments?", "增量")
OTHER = _cue("adjacent more other no", "邻接 其[他它] 次要 无")
ID_LIST = _cue("arxiv_(?:identifiers?|numbers?) ids citable", "arxiv_?编?号 可引用")
CARRIED = _cue("carried(?:_over)?", "沿用")
CHECKED = _cue(
    "(?:sources?|notes?|files?)_(?:checked|read|reviewed|consulted) checked_(?:sources|notes|files)",
    "(?:已检?查阅?|已读|检查过?[的了]?|查阅的?)(?:来源|笔记|文件) 来源(?:清单|列表)",
)
PAPERS = _cue("ids identifiers papers arxiv net_?new", "编号 论文 净新?增 (?<![a-z])id(?![a-z])")
NOT_COUNTED = _cue(
    "other_(?:identifiers|ids) not_counted non-arxiv (?:not|no)_(?:an_|on_)?arxiv", "其他标识 不计 [非无]_?arxiv"
)
BOOKKEEPING = _cue(
    "status summary tl;dr at_a_glance cards ids identifiers follow_ups? queue sources_checked previous_brief carried",
    "^.{0,4}(?:状态|概[览况]|总览|小结|统计|跟进)$ 卡片 新卡 编号 arxiv_?号 (?<![a-z])id$ 队列 来源 沿用",
)
DISCOVERY = _cue("discovery_path found_via", "(?:首次)?发现路径")
"""A chain of notes that the cited note itself cites."""
OWN_REMARK = _cue(
    """what_changed withheld nearest relation… file_under suggest… risk action why credibility sources? discovery
    novelty title_only""",
    "变化 已扣下 活文档 与.{1,12}关系 建议 风险 意义 价值 可信度 来源 发现路径 仅有标题",
)
"""The label of a line that is its author's judgement or bookkeeping, and not a note's statement."""

# Novelty

NEW = _cue(
    """net_?new new_(?:arxiv_|paper_)?(?:ids?|identifiers|papers?|today|this_[a-z]+|to_us|to_the_[a-z]+|additions)
    newly_(?:added|seen|found) first_seen what's_new (?:ids|papers)_(?:are_)?new""",
    r"净新?增 新增的?_?(?:[0-9]+_?[件篇个条]_?)?(?:arxiv|论文|编号|文献) 新论文 首次(?:出现|收录|发现) 🆕"
    r" ^[^\w\u4e00-\u9fff]*(?:new|新增)(?=_?(?:[(:0-9]|$))",
)
NOT_NEW = _cue(
    "not no nothing none carried known already previous… yesterday… earlier last existing seen_before",
    "[非无] 沿用 已[在有由知立报收锚] 此前 昨 上一?[棒轮期份] 前一",
)
UPDATE = _cue("updates? updated revisit… follow_up known already carried", "更新 跟进 沿用 已[在立] 二次确认 补充")
FAMILIAR = _cue(
    "again earlier previous… existing revis… new_(?:version|results?|evidence) v[2-9] in_the_doc(?:ument)? not_new",
    "已[有收录见] 再次 此前 新版 修订 复现 新证据 非新 文档[中里已]",
)
"""Besides UPDATE, how a brief admits that a paper is not new."""
EARLIER = _cue(
    "previous… yesterday… earlier last_(?:brief|week|run|time) compared vs", "昨 上一?[棒轮期份周] 前一 此前 对[照比]"
)
ID_CONFLICT = _cue(
    "two_(?:papers|ids|names|titles) same_id wrong_id both", "两篇 两个 同一个?编?号 编号(?:冲突|有误|错)"
)

PARTS = (DISPUTED, STATUS, INCREMENTS, ADJACENT, ID_LIST, NEW, CHECKED)

# Counts

PARTIAL = _cue(
    "including includes? such_as e\\.g etc among of_which of_them for_example notably selected others the_rest mostly",
    r"[等如…] \.\.\. 其中 包括 部分 节选 其余 为主",
)
"""What follows is not the whole list."""
AND_MORE = _cue("and_[0-9]+_(?:more|others?) the_rest ^others? on_other", r"^… ^\.\.\. 另有 其余 ^其[他它]")
TOTAL_ROW = _cue("total sum", "合计 总计")
INEXACT = _cue("about around over nearly last past first at_least than", "~ 约 近 超过 至少 第 前")
TALLY = _cue(
    """increments? items? entries papers? arxiv ids? identifiers? threads? today total count in_all there we have has
    are is and plus with this brief status summary were found brings contains""",
    """增量 条目 论文 编号 今[日天] 本[棒轮期次] 涉及 (?:整理|筛选)出? 发现 收录 (?<![a-z])ids?(?![a-z]) 数量?
    [件条篇个份项号共计另有为]""",
)
"""The words that a bare tally is made of."""

# Citations

WINDOW = _cue("window period cover(?:s|ed|ing|age) span range between notes_from", "窗口 时间范围 时段 区间 覆盖 周期")
LEFT_OUT = _cue(
    "(?:after|outside|past|beyond)_(?:the_|this_|our_)?(?:window|cut-?off) next_(?:brief|run) tomorrow too_late",
    "窗口[之以]?[外后] 超出窗口 晚于窗口 留[待给到] 下一?[棒轮期]",
)
DOCUMENT = _cue("document doc", "§ 文档")
NEW_SECTION = _cue("new_(?:sub)?section create propos…", "新[建增开设] 新的?小?节")
