"""How each reason for a finding is worded, and what would settle it.

A template may use the fields of `Facts`. `{id}` and `{other_id}` are the first two of its ids.
"""

from typing import NamedTuple


class Message(NamedTuple):
    en: str
    zh: str
    settle_en: str | None = None
    settle_zh: str | None = None


_FIND_ID = ("Search arXiv for the title, and replace {id}.", "按标题在 arXiv 检索，改正 {id}。")
_WHICH_FIGURE = ("Is it {words} or {expected} in the original?", "原文是 {words} 还是 {expected}？")
_WHICH_PAPER = (
    "Open arxiv.org/abs/{id}: is it {name} or {expected}? Correct the other.",
    "打开 arxiv.org/abs/{id}，确认是 {name} 还是 {expected}，并改正另一处。",
)

MESSAGES: dict[str, Message] = {
    # A claim against its evidence, where code is exact
    "figure-differs": Message(
        "“{words}” is not in the evidence, which says {given}", "证据中没有“{words}”，原文是{given}"
    ),
    "figure-absent": Message(
        "“{words}” is not in the evidence, which gives no such figure", "证据中没有“{words}”，也没有同类数字"
    ),
    "figure-uncited": Message(
        "“{words}” is not in the cited sentences, but in {given}", "所引句子中没有“{words}”，它出自{given}"
    ),
    "working-differs": Message(
        "“{words}” is not in the evidence, and its working gives {expected}", "证据中没有“{words}”，其算式得 {expected}"
    ),
    "working-unfounded": Message(
        "The working for “{words}” uses {expected}, which is not in the evidence",
        "“{words}”的算式用到 {expected}，而证据中没有这个数",
    ),
    "label-absent": Message("“{words}” is not in the evidence", "证据中没有“{words}”"),
    "label-differs": Message(
        "“{words}” is not in the evidence, which has “{expected}”", "证据中没有“{words}”，只有“{expected}”"
    ),
    "quotation-absent": Message("The quotation “{words}” is not the source's wording", "引文“{words}”不是来源的原话"),
    "link-absent": Message("The source does not hold the link “{words}”", "来源中没有链接“{words}”"),
    "id-absent": Message("The source does not hold the arXiv id “{words}”", "来源中没有 arXiv 编号“{words}”"),
    "id-malformed": Message(
        "“{id}” is given as an arXiv id, and is not one", "“{id}”被当作 arXiv 号，但它不是", *_FIND_ID
    ),
    "id-impossible": Message(
        "“{id}” cannot be an arXiv id: no such month or number exists",
        "“{id}”不可能是 arXiv 号：没有这样的月份或序号",
        *_FIND_ID,
    ),
    "id-future": Message("“{id}” is an id of a month after {expected}", "“{id}”的月份晚于 {expected}", *_FIND_ID),
    "arithmetic": Message(
        "Its own numbers give {expected}, not “{words}”: {said}",
        "按文中数字应为 {expected}，而不是“{words}”：{said}",
        "Is “{words}” wrong, or the numbers beside it?",
        "是“{words}”有误，还是它旁边的数字有误？",
    ),
    "too-long": Message(
        "The claim is not the source's wording, and holds too much to check; split it into sentences",
        "该陈述不是原文，且内容过多，无法核对；请拆成几句",
    ),
    "no-evidence": Message("It cites no sentence that exists.", "它没有引用任何存在的句子。"),
    "no-ruling": Message("The verifier did not confirm it.", "校验器未能确认这句话。"),
    # What code only suspects
    "suspected-wrong-subject": Message(
        "“{words}” may be another subject's figure, and “{expected}” this one's: {given}",
        "“{words}”可能属于另一个对象，所说的对象或为“{expected}”：{given}",
    ),
    "suspected-reversed": Message("“{words}” may be the opposite of {given}", "“{words}”可能与{given}相反"),
    "suspected-qualifier-dropped": Message(
        "“{words}” may have lost the evidence's “{expected}”: {given}",
        "“{words}”可能丢掉了证据中的“{expected}”：{given}",
    ),
    "suspected-baseline-mismatch": Message(
        "“{words}” may have another comparator or other conditions in the evidence: {given}",
        "“{words}”在证据中可能是另一种比较对象或条件：{given}",
    ),
    "baseline-missing": Message(
        "“{words}” has no comparator: {said}",
        "“{words}”没有给出比较对象：{said}",
        "What is “{name}” measured against?",
        "“{name}”是相对于什么测得的？",
    ),
    # What a model judged
    "judged-number-unsupported": Message(
        "“{words}” is not the source's figure or unit: {given}", "“{words}”不是来源的数字或单位：{given}"
    ),
    "judged-wrong-subject": Message(
        "“{words}” belongs to another subject or measure in the source: {given}",
        "“{words}”在来源中属于另一个对象或指标：{given}",
    ),
    "judged-reversed": Message(
        "“{words}” is the opposite of the source: {given}", "“{words}”与来源的说法相反：{given}"
    ),
    "judged-qualifier-dropped": Message(
        "“{words}” leaves out the source's reservation: {given}", "“{words}”丢掉了来源的限定：{given}"
    ),
    "judged-baseline-mismatch": Message(
        "“{words}” is not the source's comparator or conditions: {given}",
        "“{words}”与来源的比较对象或条件不符：{given}",
    ),
    "judged-not-entailed": Message("“{words}” does not follow from {given}", "“{words}”不能由{given}得出"),
    "judged-conditions-missing": Message(
        "The figure comes without its conditions: {given}",
        "该数字没有给出测量条件：{given}",
        "On what, and under which conditions, was “{words}” measured?",
        "“{words}”是在什么对象、什么条件下测得的？",
    ),
    "judged-to-confirm": Message(
        "This needs confirming: {given}",
        "此说法有待确认：{given}",
        "Does the original bear out “{words}”?",
        "原始出处能否证实“{words}”？",
    ),
    "judged-availability": Message(
        "It is unclear whether the code or data is available: {given}",
        "代码或数据是否公开并不明确：{given}",
        "Is its code or data available, and where?",
        "代码或数据是否已公开？在哪里？",
    ),
    "judged-self-contradiction": Message(
        "These cannot both hold: {said} and {given}",
        "两处说法不能同时成立：{said}与{given}",
        "Which of the two does the original bear out?",
        "原始出处支持哪一种说法？",
    ),
    "judged-own-contradiction": Message(
        "This contradicts itself: {said}",
        "这句话自相矛盾：{said}",
        "Which reading does the original bear out?",
        "原始出处支持哪一种说法？",
    ),
    # Across sources
    "notes-differ": Message(
        "The notes disagree: {said} against {given}", "来源不一致：{said}，而另一处是{given}", *_WHICH_FIGURE
    ),
    "changed-in-passing": Message(
        "A figure changed as it was passed on: {given} became {said}",
        "数字在转述中变了：{given}被转述为{said}",
        *_WHICH_FIGURE,
    ),
    "document-differs": Message(
        "{said} disagrees with the document's {given}",
        "{said}与活文档的{given}不一致",
        "Does the paper's latest version give {words} or {expected}? Keep that one in the document.",
        "论文最新版本给的是 {words} 还是 {expected}？活文档以它为准。",
    ),
    "abstract-differs": Message(
        "The note says {said}, but the abstract of arXiv:{id} says {given}",
        "笔记称 {said}，但 arXiv:{id} 的摘要是 {given}",
        "Open arxiv.org/abs/{id}: does the paper give “{words}” anywhere? If not, use “{expected}”.",
        "打开 arxiv.org/abs/{id}，确认论文中是否有“{words}”；若没有，应以“{expected}”为准。",
    ),
    "marked-unverified": Message(
        "The note itself marks this as unverified: {said}",
        "来源自己标注为未经核实：{said}",
        "Find “{words}” in the paper or the original announcement.",
        "对照论文或原始公告核实“{words}”。",
    ),
    "goal": Message(
        "{words} is a goal, not a result: {said}",
        "{words} 是目标，不是实测结果：{said}",
        "Has {words} been measured yet, and on what?",
        "{words} 是否已有实测？在什么条件下？",
    ),
    "old-system-version": Message(
        "Measured on {name} {words}: {said}; the document is at {name} {expected}: {given}",
        "基于 {name} {words} 测得：{said}；活文档已是 {name} {expected}：{given}",
        "Does the result still hold on {name} {expected}?",
        "该结论在 {name} {expected} 上是否仍然成立？",
    ),
    "old-paper-version": Message(
        "{said} is about {words}, but arXiv has {given} at {expected}",
        "{said} 依据的是 {words}，而 arXiv 上的 {given} 已是 {expected}",
        "Open arxiv.org/abs/{id}: did the results change since {words}?",
        "打开 arxiv.org/abs/{id}，确认结果自 {words} 以来是否有变。",
    ),
    "no-such-paper": Message("arXiv has no paper {id}.", "arXiv 上没有编号为 {id} 的论文。"),
    "another-paper": Message(
        "arXiv:{id} is {given}, not {said}",
        "arXiv:{id} 是 {given}，而不是 {said}",
        "Search arXiv for “{name}”, and correct the id.",
        "在 arXiv 上检索“{name}”，并改正编号。",
    ),
    "two-papers": Message(
        "arXiv:{id} is given to two papers: {said} and {given}",
        "arXiv:{id} 被用于两篇论文：{said} 与 {given}",
        *_WHICH_PAPER,
    ),
    "two-papers-one-known": Message(
        "arXiv:{id} is given to two papers: {said} and {given}; elsewhere {name} is arXiv:{other_id}",
        "arXiv:{id} 被用于两篇论文：{said} 与 {given}；别处 {name} 是 arXiv:{other_id}",
        *_WHICH_PAPER,
    ),
    "two-ids": Message(
        "One paper has two ids: arXiv:{id} in {said} and arXiv:{other_id} in {given}",
        "同一篇论文有两个 arXiv 号：{said} 为 arXiv:{id}，{given} 为 arXiv:{other_id}",
        "Open arxiv.org/abs/{id} and arxiv.org/abs/{other_id}, and keep the one that is {name}.",
        "打开 arxiv.org/abs/{id} 和 arxiv.org/abs/{other_id}，保留确为 {name} 的那个。",
    ),
    # In a brief under audit
    "count-of-list": Message(
        "{said} counts {words}, and the list at line {name} has {expected}",
        "{said}写的是 {words}，而第 {name} 行起列出的是 {expected}",
    ),
    "count-of-members": Message(
        "{said} counts {words}, and lists {expected}", "{said}写的是 {words}，列出的是 {expected}"
    ),
    "count-of-range": Message(
        "{said} counts {words}, and its range holds {expected}", "{said}写的是 {words}，而编号范围内是 {expected}"
    ),
    "count-of-parts": Message(
        "{said} counts {words}, and its parts add up to {expected}", "{said}写的是 {words}，而各项之和是 {expected}"
    ),
    "count-of-hours": Message(
        "The window is called {words} hours long, and {name} is {expected}",
        "窗口写的是 {words} 小时，而 {name} 是 {expected} 小时",
    ),
    "late-note": Message(
        "{name} is stamped {words}, and the window ends at {expected}",
        "{name} 的时间戳是 {words}，而窗口止于 {expected}",
    ),
    "in-earlier-brief": Message(
        "{name} is called new, and the brief of {expected} has it", "{name} 被称为新增，但 {expected} 的简报已报过"
    ),
    "in-document": Message(
        "{name} is called new, and the document has it: {given}", "{name} 被称为新增，但活文档已有：{given}"
    ),
    "in-document-by-name": Message(
        "{name} is called new, and the document names it without its id: {given}",
        "{name} 被称为新增，但活文档已提到它（未给编号）：{given}",
    ),
    "id-not-in-notes": Message("arXiv:{id} is not in the cited {name}", "所引的 {name} 中没有 arXiv:{id}"),
    "figure-of-another-entry": Message(
        "“{words}” is from another entry of the note: {given}", "“{words}”出自笔记中的另一条目：{given}"
    ),
    "two-figures": Message(
        "The brief gives two figures for {name}: {said} and {given}", "简报对 {name} 给出两个数字：{said}与{given}"
    ),
    "no-such-file": Message("{words} is cited, and is not in the workspace", "引用的 {words} 不在工作区中"),
    "no-such-section": Message("{words} is cited, and {name} has no such section", "引用的 {words} 在 {name} 中不存在"),
}
