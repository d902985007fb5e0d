"""`explain`'s own words, in both languages. The brief's words serve where it has them."""

from predigest.brief.words import WORDS as _BRIEF_WORDS
from predigest.text.language import Phrase

WORDS: dict[str, Phrase] = _BRIEF_WORDS | {
    # An increment
    "in-brief": Phrase("{topic}, brief of {date}", "{topic}，{date} 简报"),
    "its-tier-main": Phrase("main", "主线"),
    "its-tier-adjacent": Phrase("adjacent", "邻接"),
    "its-tier-more": Phrase("more", "其他"),
    "statements": Phrase("What it says", "内容与依据"),
    "own-words": Phrase("the note's own words", "笔记原文"),
    "state-moved": Phrase("moved since the run; now at {place}", "运行后位置有变，现位于 {place}"),
    "state-changed": Phrase(
        "the file has changed since the run and no longer says this; this is the recorded quote",
        "文件在运行后已改动，不再有这句话；以下为当时记录的引文",
    ),
    "state-gone": Phrase(
        "the file is gone or unreadable; this is the recorded quote", "文件已不存在或无法读取；以下为当时记录的引文"
    ),
    "repeats": Phrase("repeats {path}", "转述 {path}"),
    "withheld-wording": Phrase(
        "Withheld: wording of the model's that failed verification", "已扣下：未通过校验的模型表述"
    ),
    "why-picked": Phrase("Why it was picked", "为何入选"),
    "relevance": Phrase(
        "Relevance {score:.2f}. With no model, an item is kept from {kept}, and to be filed from {to_file}.",
        "相关度 {score:.2f}。不用模型时，达到 {kept} 即保留，达到 {to_file} 则建议归档。",
    ),
    "words-counted": Phrase(" The words that counted: {words}.", "起作用的词：{words}。"),
    "picked-included": Phrase("It holds one of the topic's `include` terms.", "命中了该主题的 `include` 词。"),
    "picked-author": Phrase("{name}, whom the topic follows, is an author.", "作者中有该主题关注的 {name}。"),
    "picked-by": Phrase("{reader} read it and judged its fit.", "由 {reader} 阅读并判断是否切题。"),
    "why-new": Phrase("Why it is new", "为何是新内容"),
    "new-paper": Phrase(
        "At its first reading, neither {document} nor an earlier brief had {id}, its title or its name.",
        "首次读到时，{document} 和此前的简报中都没有 {id}，也没有它的标题或名称。",
    ),
    "new-news": Phrase(
        "At its first reading, neither {document} nor an earlier brief had this title. "
        "A project's name alone does not make its news known.",
        "首次读到时，{document} 和此前的简报中都没有这个标题；只出现过项目名称，不算已知。",
    ),
    "why-sections": Phrase("Why these sections", "为何归入这些小节"),
    "by-likeness": Phrase("Learned from where the document files similar entries.", "依据活文档中相似条目的归类学得。"),
    "by-reader": Phrase("Read and placed by {reader}.", "由 {reader} 阅读并归类。"),
    "shared-terms": Phrase("shares {terms}", "共有 {terms}"),
    "its-home": Phrase("the document has it here already", "活文档已将其列在此处"),
    "why-rating": Phrase("Why these stars and this risk", "星级与风险的依据"),
    "because-low": Phrase("no check found anything", "各项检查均无发现"),
    "because-medium": Phrase("cautions, but no error or dispute ({kinds})", "有提醒，但没有错误或争议（{kinds}）"),
    "because-high": Phrase("an error or a dispute ({kinds})", "有错误或争议（{kinds}）"),
    "why-file": Phrase("it ranks high and its risk is low", "排名靠前且风险低"),
    "why-file-title": Phrase(
        "it ranks high, and its cautions are about a claim, which this list of titles does not state",
        "排名靠前；提醒只涉及论断，而该列表只收标题",
    ),
    "why-check": Phrase("it ranks high, but a finding is open", "排名靠前，但有发现尚未核实"),
    "why-watch": Phrase("it does not rank high enough to ask for the editor", "排名不够靠前，暂不需要编辑处理"),
    # Checks
    "checks": Phrase("Checks", "检查"),
    "nothing-found": Phrase("nothing found", "无发现"),
    "not-run": Phrase("not run: {why}", "未运行：{why}"),
    "check:wording": Phrase(
        "The model's figures, quotations, ids and links, by code", "模型表述中的数字、引文、编号与链接（代码核对）"
    ),
    "check:model-pass": Phrase("Model pass over all that the model wrote", "模型对其表述的逐句复核"),
    "check:comparators": Phrase("Gains with no comparator", "缺少对照的增益"),
    "check:conditions": Phrase("Missing conditions, unproven firsts", "缺少测试条件、未经证实的“首个”"),
    "check:ids": Phrase("Invalid or clashing arXiv ids", "无效或冲突的 arXiv 号"),
    "check:consistency": Phrase("A note that contradicts itself", "笔记自相矛盾"),
    "check:sources": Phrase("Sources that disagree", "来源之间的出入"),
    "check:document": Phrase("Clashes with the document", "与活文档的出入"),
    "check:versions": Phrase("Outdated versions", "过时的版本"),
    "check:doubts": Phrase("A note's own doubts", "笔记自述的疑点"),
    "check:paper": Phrase("The notes against the paper's abstract", "笔记对照论文摘要"),
    "paper-compared": Phrase("compared; any finding is listed above", "已对照；如有发现已列于上方"),
    "skipped:wording": Phrase("no statement is a model's wording", "没有出自模型的表述"),
    "skipped:model-pass": Phrase("a quoted sentence gets none", "原文引用不经模型复核"),
    "skipped:comparators": Phrase("there is only a title", "仅有标题"),
    "skipped:conditions": Phrase("it is part of the model pass", "此项属于模型复核"),
    "skipped:ids": Phrase("it has no arXiv id", "没有 arXiv 号"),
    "skipped:sources": Phrase("there is one source", "只有一个来源"),
    "skipped:paper": Phrase("no abstract was at hand", "没有可用的论文摘要"),
    "skipped:paper-unreachable": Phrase("arXiv was out of reach", "arXiv 无法访问"),
    # History
    "history": Phrase("History", "历程"),
    "now": Phrase("now       ", "当前      "),
    "event-reported": Phrase("reported as {place}", "首次报告，编号 {place}"),
    "event-updated": Phrase("reported as an update, {place}", "作为更新报告，编号 {place}"),
    "event-rewritten": Phrase("written up again by the model", "由模型重新撰写"),
    "event-mentioned": Phrase("mentioned at {place}, with no increment", "在 {place} 被提及，未形成增量"),
    "event-card": Phrase("has a card, {place}", "已有卡片 {place}"),
    "event-anchored": Phrase("anchored in the document at {place}", "已锚入活文档 {place}"),
    "event-dismissed": Phrase("dismissed by the editor", "被编辑否决"),
    "events-unshown": Phrase(
        "and {count} earlier mentions, which --json lists", "另有 {count} 次更早的提及，见 --json"
    ),
    # An item that is in no brief
    "absent": Phrase("{ref} is not an increment.", "{ref} 不是增量。"),
    "unmentioned": Phrase(
        "No note, card, brief or living document mentions {ref}.", "没有任何笔记、卡片、简报或活文档提到 {ref}。"
    ),
    "near": Phrase("Did you mean {names}?", "是否想找 {names}？"),
    "the-built-in": Phrase("the built-in reader, from what the document holds", "内置阅读器（依据活文档已有的内容）"),
    "absence-filed": Phrase("The document has it already{detail}.", "活文档已有该条目{detail}。"),
    "absence-known": Phrase(
        "Read on {date}: the document had it already, and this note added nothing.",
        "{date} 已读：活文档已有该条目，这条笔记没有新内容。",
    ),
    "absence-reported": Phrase("Another brief reported it{detail}.", "另一份简报已报告过{detail}。"),
    "absence-dismissed": Phrase(
        "Read on {date}: it was dismissed, and this note has no new evidence.", "{date} 已读：已被否决，且没有新证据。"
    ),
    "absence-off-topic": Phrase(
        "Judged off topic on {date} by {reader}. To take it in, add an `include` term and run --date {date}.",
        "{date} 被{reader}判为与主题无关。如需收入，请添加 `include` 词并运行 run --date {date}。",
    ),
    "absence-not-judged": Phrase(
        "Not judged on {date}: it shares too few words with the document, and no model read it. "
        "Name a model or add an `include` term, and run --date {date}.",
        "{date} 未作判断：它与活文档共有的词太少，也没有模型读过。"
        "可指定模型或添加 `include` 词，再运行 run --date {date}。",
    ),
    "absence-excluded": Phrase(
        "Excluded on {date} by one of the topic's `exclude` terms.", "{date} 因命中该主题的 `exclude` 词而被排除。"
    ),
    "absence-no-news": Phrase(
        "Read on {date} by {reader}, which found nothing to report.", "{date} 由{reader}阅读，没有可报告的内容。"
    ),
    "absence-aside": Phrase(
        "Read on {date} as the note's own bookkeeping, not as news.", "{date} 已读：这是笔记的说明性内容，不是新消息。"
    ),
    "absence-superseded": Phrase(
        "Used on {date}, in an increment that a rerun wrote up from other notes.",
        "{date} 曾被采用，该增量后来依据其他笔记重写。",
    ),
    "absence-cited": Phrase(
        "Read on {date}: this note names it, but gave no new item about it.",
        "{date} 已读：这条笔记提到了它，但没有关于它的新条目。",
    ),
    "absence-left": Phrase(
        "The first run, on {date}, left this older note unread. `predigest run --date` or `--since` reads it.",
        "{date} 的首次运行没有读这条较早的笔记，可用 `predigest run --date` 或 `--since` 补读。",
    ),
    "absence-outside-window": Phrase(
        "Not read: the note lies outside the window of the brief of {date}{detail}. `predigest run` reads it.",
        "未读：这条笔记不在 {date} 简报的窗口内{detail}，运行 `predigest run` 即可读取。",
    ),
    "absence-unread": Phrase(
        "Not read yet in its present form. The next `predigest run` reads it.",
        "当前内容尚未读取，下次 `predigest run` 会读到。",
    ),
    "absence-due": Phrase(
        "On {date}, {reader} was out of reach{detail}, and the built-in reader made no increment of it. It stays due.",
        "{date} 无法访问{reader}{detail}，内置阅读器代读后未形成增量；下次运行会补读。",
    ),
    "absence-failed": Phrase(
        "On {date}, {reader} gave no usable reply{detail}, and the built-in reader made no increment of it.",
        "{date} {reader}没有给出可用的回复{detail}，内置阅读器代读后未形成增量。",
    ),
    "the-model": Phrase("the model {name}", "模型 {name} "),
    # An answer
    "not-said": Phrase("The sources do not say.", "来源中没有说明。"),
    "partly-said": Phrase("The sources do not answer the rest of the question.", "问题的其余部分，来源中没有说明。"),
    "none-verified": Phrase("There is no answer that passed verification.", "没有通过校验的回答。"),
    "chat": Phrase(
        "Ask a question, in English or Chinese. “exit” or Ctrl-D ends the chat.",
        "请提问（中英文均可）。输入 exit 或按 Ctrl-D 结束。",
    ),
}
