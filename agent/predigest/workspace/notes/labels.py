"""The words that notes use for their own structure, in English and Chinese: field labels and kinds of heading."""

import enum
import functools
import re

from predigest.text.dates import DATE
from predigest.text.markdown.inline import narrow


class Field(enum.Enum):
    """What a labelled line, a column, a key or a sub-heading holds."""

    TITLE = enum.auto()
    ID = enum.auto()
    LINK = enum.auto()
    DATE = enum.auto()
    FILED = enum.auto()
    CATEGORY = enum.auto()
    FORM = enum.auto()
    CONTENT = enum.auto()
    SOURCE = enum.auto()
    REMARK = enum.auto()
    METADATA = enum.auto()


PROVENANCE = (Field.ID, Field.LINK, Field.SOURCE)
"""The fields that say where an item is from."""

_FIELDS = {
    Field.TITLE: """
        title, paper title, headline, title en, title zh, title cn, en title, zh title, english title, chinese title,
        original title, translated title, 标题, 题目, 论文标题, 论文题目, 中文标题, 英文标题, 原标题
    """,
    Field.ID: """
        arxiv, arxiv id, arxivid, arxiv no, arxiv number, id, paper id, entry id, eprint, identifier, doi,
        openreview, arxiv 号, arxiv 编号, 编号, 论文编号
    """,
    Field.LINK: """
        link, links, url, href, pdf, abs, paper, paper link, paper url, pdf url, abs url, html url, arxiv url,
        arxiv link, source link, source url, permalink, 链接, 原文, 原文链接, 论文, 论文链接, 论文地址, 来源链接,
        地址, 网址
    """,
    Field.DATE: """
        date, published, published at, published date, publish date, publication date, pub date, submitted, updated,
        updated at, last updated, time, 日期, 时间, 发布时间, 发布日期, 发表时间, 发表日期, 提交时间, 更新时间
    """,
    Field.FILED: """
        filed, filed on, filing date, added, date added, created, created at, 入库日期, 入库时间, 入库, 建卡日期,
        建卡时间, 创建时间, 创建日期, 收录日期, 归档日期
    """,
    Field.CATEGORY: "category, main category, primary category, 主分类, 分类, 类别",
    Field.FORM: "form, type, kind, 形态, 类型",
    Field.CONTENT: """
        abstract, summary, ai summary, tl;dr, tldr, description, text, content, body, details, detail, key points,
        key point, points, highlights, takeaway, takeaways, key takeaways, key idea, idea, key data, key numbers,
        key results, key findings, numbers, findings, finding, claim, problem, motivation, background, introduction,
        overview, method, methods, approach, solution, how it works, design, result, results, evaluation,
        experiments, setup, performance, benchmark, benchmarks, contribution, contributions, conclusion, conclusions,
        question, discussion, limitations, limits, future work, notes, note,
        摘要, 中文摘要, 英文摘要, 简介, 概述, 概要, 总结,
        一句话, 一句话总结, 内容, 正文, 描述, 详细, 详情, 要点, 核心要点, 亮点, 问题, 核心问题, 核心研究问题,
        研究问题, 动机, 背景, 引言, 方法, 核心方法, 核心研究方法, 方案, 机制, 核心特性, 核心论断, 核心思想, 核心发现,
        发现, 数据, 关键数据, 关键, 关键结论, 关键工程结论, 结果, 理论结果, 实验, 实验结果, 效果, 性能, 贡献,
        主要贡献, 结论, 意义, 局限, 局限性, 限制, 备注, 观点, 特性, 创新, 创新点
    """,
    Field.SOURCE: """
        source, sources, via, from, seen in, found via, discovery path, 来源, 出处, 信源, 转自, 发现路径,
        首次发现路径
    """,
    Field.REMARK: """
        credibility, confidence, relation, relevance, related, related work, see also, references, suggested section,
        suggested sections, section, file under, status, action, risk, open question, why it matters, implications,
        comment, comments, doubts, my take, my view, my thoughts, 我的看法, 个人看法, 我的想法, 感想,
        opinion, verdict, todo, next steps, acknowledgments, acknowledgements, code,
        github, repo, project page, venue, journal ref, 代码, 项目地址, 可信度, 置信度, 关系, 邻接, 邻接关系, 定位,
        关键意涵, 相关, 相关工作, 参考, 参考文献, 参考资料, 建议, 建议归入, 建议归入节, 归入, 状态, 行动, 风险,
        风险等级, 开放问题, 点评, 评论, 评价, 待办, 致谢
    """,
    Field.METADATA: """
        author, authors, by, affiliation, affiliations, institution, organization, tags, tag, keywords, categories,
        subjects, topics, image, thumbnail, stars, rating, recom, upvotes, layout, slug, license, citation, bibtex,
        no, #, ref, index, rank, announce type, submitted by, 作者, 机构, 单位, 标签, 关键词, 副分类, 主题, 评分,
        星级, 价值, 推荐, 序号
    """,
}
_FIELD_OF = {"".join(label.split()): field for field, labels in _FIELDS.items() for label in labels.split(",")}
_RELATION = re.compile(r"与.{1,16}关系|relation(?:ship)?(?:to|with).{1,40}")
_STRESS = re.compile("key|main|core|核心|关键|主要|后续")
_LABEL = re.compile(
    r"[^\w\[(（`#]{0,6}_{0,2}(?P<label>[^\W_][^:：*_\n,，。()（）\[\]]{0,40}(?:_[a-z]{1,12}){0,2}?)[*_]{0,2} ?"
    r"[:：](?!//)(?:[*_]{2})?[ \t\u3000]*",
    re.IGNORECASE,
)
_TAG = re.compile(r"【(?P<label>[^【】]{1,12})】 ?")

ENTRY_LABEL = re.compile(
    r"(?:主?增量|邻接增量|邻接|(?:保留)?条目|主线|旁证|increment|adjacent|item|entry|paper|论文) ?#?"
    r"(?:[0-9]{1,3}|(?-i:[A-Z])|[一二三四五六七八九十]{1,2})(?=[ 【\[:.、·)—–*-]|$)(?!\.[0-9]| [条件篇个])",
    re.IGNORECASE,
)
"""How a brief numbers its blocks: "增量 2", "Adjacent A"."""

_ASIDE_TITLES = """
    status, contents, toc, navigation, references, sources, citations, license, faq, acknowledgments,
    acknowledgements, follow-up, follow-ups, open questions, new cards, carried, summary, 状态, 目录, 导航, 快速导航,
    来源, 参考文献, 参考资料, 致谢, 常见问题, 开放问题, 总结, 小结, 今日摘要, 往年回顾
"""
_ASIDES = frozenset("".join(title.split()) for title in _ASIDE_TITLES.split(","))
_CHORE_TITLES = """
    to do, to-dos, next, next steps, tomorrow, actions, action items, suggested actions, admin, errors, later,
    housekeeping, notes to self, closing,
    closing remarks, closing thoughts, conclusion, tl;dr, 待办, 待办事项, 行动项, 下一步, 后续, 明日计划, 下周计划,
    结语, 编后, 编者按, 写在最后, 结论
"""
_CHORES = frozenset(re.sub(r"[\s-]", "", title) for title in _CHORE_TITLES.split(","))
_ASIDE_PHRASE = re.compile(
    r"tableofcontents|sources?(?:checked|consulted|reviewed)|checkedsources|contradictions(?:and|or|$)|claimstoverify"
    r"|citable|arxivids?(?:list|$)|carried(?:over|ids)|previousbrief|nothingnew|nonewincrement|papercards?|workqueue"
    r"|检查过的|已检查|来源(?:清单|汇总|列表)|矛盾(?:或|与|和|$)|待核实(?:说法|项|$)|可引用|arxiv号|沿用件|无显著新增|无新增"
    r"|入库状态|新卡|^discarded|^丢弃|本[棒轮期]小结|上一?[棒轮期]对[照比]"
)
_ROUND_UP = re.compile(
    r"\b(?:daily|weekly|digest|radar|round-?up|newsletter|briefing|brief|reading list|tracker|increments|this week"
    r"|news|papers|links|picks|clippings|(?<!in )(?<![0-9] )minutes|stand-?up)\b|^\w{1,20} (?:sync|watch)\b"
    r"|日报|周报|周刊|月报|早报|晚报|简报|速递|速览|[快资简杂短]讯|新闻|雷达|汇总|清单|合集|增量|精选|动态|纪要|摘录",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"\b(?:notes?|papers?|news|links?|items?|reading|reads?|list|misc|others?|updates?|updated|releases?|blogs?|posts?"
    r"|tools?|today|new|latest|recent|top|main|adjacent|more|also|seen|worth|interesting|inbox|candidates?"
    r"|highlights?|issue|summary|details?|arxiv|my|our|some|the|a|of|on|for|from|and|to|s|week"
    r"|engineering|industry|research|community|products|events|talks|stories|elsewhere"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|jan(?:uary)?|feb(?:ruary)?|march|apr(?:il)?|june?|july?|aug(?:ust)?|(?:sept|octo|novem|decem)e?m?ber)\b"
    r"|工程|产业|行业|业界|学术|社区|分享|重点|(?:周|星期)[一二三四五六日]|[年月日]"
    r"|笔记|论文|新闻|链接|阅读|其他|其它|更新|发布|博客|文章|工具|今日|今天|本周|最新|候选|列表|摘要|详细|随记|杂记|记录|条目"
    r"|[的与和条篇件第期]",
    re.IGNORECASE | re.ASCII,
)


def label_key(label: str) -> str:
    return re.sub(r"[\s_-]+", "", narrow(label).lower())


@functools.lru_cache(maxsize=8192)
def field_of(label: str) -> Field | None:
    key = label_key(label)
    if _RELATION.fullmatch(key):
        return Field.REMARK
    if stress := _STRESS.match(key):
        stressed = _FIELD_OF.get(key[stress.end() :])
        return _FIELD_OF.get(key) or (stressed if stressed in (Field.CONTENT, Field.REMARK) else None)
    return _FIELD_OF.get(key)


def split_label(text: str, start: int = 0) -> tuple[str, int]:
    """The known label at `start`, lower-cased, and where its value begins. In "H100: 2×" the lead-in is a fact."""
    match = _TAG.match(text, start)
    if not match or field_of(match["label"]) in (None, Field.LINK):  # "【论文】" tags an entry, not an address.
        match = _LABEL.match(text, start)
    if match and field_of(match["label"]):
        return narrow(match["label"]).strip().lower(), match.end()
    return "", start


def is_aside_title(title: str) -> bool:
    """Whether a heading opens a note's own bookkeeping."""
    key = label_key(re.split("[(（]", title)[0])
    return key in _ASIDES or (len(key) <= 48 and bool(_ASIDE_PHRASE.search(key)))


def is_chore_title(title: str) -> bool:
    """Whether a heading opens the author's plans or closing words, which may still name a paper to read."""
    return label_key(title) in _CHORES


def is_contents_title(title: str) -> bool:
    return bool(re.search("contents|^toc$|navigation|目录|导航", label_key(title)))


def is_generic_title(title: str) -> bool:
    """Whether a heading names an occasion or a kind of note ("Weekly digest", "2026-08-09") rather than a subject."""
    opening = re.split(r"[(:|—]| - ", narrow(title), maxsplit=1)[0]
    cues = list(_ROUND_UP.finditer(opening))
    # The word must close the name: "Daily Activity Recognition" and "动态剪枝" are subjects.
    return is_blank_title(opening[cues[-1].end() :] if cues and len(opening.split()) <= 8 else title)


def is_blank_title(title: str) -> bool:
    """Whether it has nothing but a date, numbers and words such as "notes" and "today"."""
    return not any(map(str.isalpha, _FILLER.sub("", DATE.sub("", narrow(title)))))
