"""The report's own words, in both languages. What it shares with the Markdown is in words.py."""

from predigest.brief.words import WORDS
from predigest.models.base import Language
from predigest.text.language import Phrase

REPORT_WORDS: dict[str, Phrase] = {
    # Index
    "briefs": Phrase("Briefs", "简报"),
    "no-brief": Phrase("No brief yet.", "还没有简报。"),
    "span": Phrase("{first} to {last}", "{first} 至 {last}"),
    "increment-count": Phrase("Increments: {count}", "增量 {count} 条"),
    "chart": Phrase("Where the topic moves", "主题动向"),
    "chart-days": Phrase("Increments a day, by their best section.", "每日增量数，按首选小节统计。"),
    "chart-weeks": Phrase("Increments a week, by their best section.", "每周增量数，按首选小节统计。"),
    "chart-week": Phrase("Week of {date}", "{date} 起一周"),
    "chart-total": Phrase("Total", "合计"),
    "chart-last": Phrase("Last news", "最近增量"),
    "chart-never": Phrase("none", "无"),
    "chart-elsewhere": Phrase("No section", "未归入小节"),
    "chart-no-run": Phrase("no brief", "无简报"),
    "chart-stale": Phrase("stale: nothing in the last {days} days", "停滞：近 {days} 天没有增量"),
    # A brief
    "brief": Phrase("Brief for {date}", "{date} 预消化简报"),
    "all-briefs": Phrase("All briefs", "全部简报"),
    "contents": Phrase("On this page", "本页目录"),
    "run": Phrase("This run", "本次运行"),
    "hint": Phrase("Select a statement to see it in its source.", "点选任一陈述，即可查看原文出处。"),
    "tier": Phrase("Tier", "层级"),
    "any": Phrase("All", "全部"),
    "only-main": Phrase("Main", "主线"),
    "only-adjacent": Phrase("Adjacent", "邻接"),
    "only-more": Phrase("More", "其他"),
    "shown": Phrase("{{shown}} of {count} shown", "显示 {{shown}} / {count} 条"),
    "none-shown": Phrase("No increment fits these filters.", "没有符合筛选条件的增量。"),
    "star-count": Phrase("{count} of 4 stars", "{count} 星（共 4 星）"),
    "relates": Phrase("Relation", "与活文档"),
    "judgement": Phrase("judgement", "判断"),
    "nearest-entry": Phrase("Nearest entry", "相近条目"),
    "existing-entry": Phrase("Existing entry", "已有条目"),
    "to-verify": Phrase("To verify", "待核实"),
    "open-question": Phrase("Open question", "待解问题"),
    "dismissed": Phrase("Dismissed", "已否决"),
    # A source
    "close": Phrase("Close", "关闭"),
    "source-changed": Phrase(
        "The file no longer holds this text. This is the quote as the run recorded it.",
        "文件中已没有这段文字，以下是运行时记录的原文。",
    ),
    "source-gone": Phrase(
        "The file is gone or cannot be read. This is the quote as the run recorded it.",
        "文件已不存在或无法读取，以下是运行时记录的原文。",
    ),
}


def say(language: Language, key: str, **fields: object) -> str:
    return (REPORT_WORDS.get(key) or WORDS[key]).say(language, **fields)
