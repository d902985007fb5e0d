"""The words that plan, guess, deny or contradict, in English and Chinese. They are written as those of `cues` are."""

import re

from predigest.text.cues import GOAL, cue, either

_PLAN = either(
    """(?:goal|target|plan|planned|next|todo): (?:is|are)_(?:planned|promised|scheduled_for) (?<!you.)wants?_to
    aims?_to_(?:reach|hit|cut|bring|get) intends?_to (?:in|under)_development future_(?:release|version)
    on_(?:the|our)_roadmap coming_soon will_(?:be_)?(?:add|support|ship|release|arrive|follow)…
    targets(?=_[$0-9]) (?<=[0-9%].)(?:target|goal)(?!_[a-z])""",
    r"(?<![\u4e00-\u9fff])(?:目标|拟) (?<![行询习验])计划 打算 规划中 开发中 研发中 即将 "
    "将[在于](?![^，,。]{0,6}[的上中]) 下一?个?版本",
)
_GUESS = either(
    """guess… rumou?r… tentative… speculates? conjectures? might probably possibly perhaps in_theory hints?_at
    should_(?:land|reach|come|cut|give) believes? (?<!the.)suspects?
    (?:we|they|authors?|team|makers?|vendor|company|[a-z]+ers)_(?:think|expect|estimate|project)s?
    (?:is|are|an|the)_(?:estimated|projected) expects (?:is|are)_expected_to
    (?:(?-i:may)|could)(?!_not|_now|_[0-9]|.{0,30}up_to)""",
    r"理论上 测算 我猜 猜测 传闻 据传 据说 预计 预估 据估计 据推测 有望 未经证实 "
    r"怀疑 疑似 或许 也许 可能(?:是|与|源|来自|因|由) "
    r"(?:(?<![\u4e00-\u9fff])|(?<=[者们队商司组]))(?:估计|猜想|推测(?![性式解]))",
)
TENTATIVE = re.compile(f"{GOAL.pattern}|{_PLAN}|{_GUESS}", re.IGNORECASE)
"""What makes a statement a plan or a guess, with little doubt."""
HEDGE = cue(
    """aim… goals? target… hop(?:e|es|ed|ing) plan… roadmap intend… want… seek… guess… rumou?r… speculat… estimat…
    project(?:ed|s|ion) expect… predict… forecast… may might could would will should possibl… probabl… likely
    reported… future upcoming yet next unconfirmed unverified believ… think… suggest… alleged… suspect… conjectur…
    hypothe… perhaps potential… seem… appear… soon coming later attribut… anticipat… can fear… wait… await… pending
    preliminary theor… promis… scheduled tentative… hints? unclear slated (?:is|are)_(?:due|set|to) if eventual…
    ambition… proposed hunch… thought assum… presum… apparent… envis… underway working_on announc…""",
    "目标 计划 规划 路线图 力争 希望 争取 打算 (?<![模虚])拟 (?<![只需主重摘])要 想 猜 传[闻言] 预(?![训热处填取警算]) "
    "(?<![评高低])估 推测 推断 有望 可能 或许 (?<![数占])据 未 尚 (?<!等)待 认为 疑 也许 未来 后续 开发中 理论 测算 "
    # 将 also brings in an object: 将延迟降至 9 毫秒.
    "将(?:[于在会]|(?![^，,。]{2,20}?(?:[从由]|[降提升缩减增压延扩][^，,。]?[了至到])))",
)
"""Any sign that a claim does not state a plain fact."""
DONE = cue("already now ha(?:s|ve)_[a-z]+(?:ed|en) supports ships provides offers works", "已 了 同样")
"""A sign that a claim tells of something finished."""
SIMULATED = cue("simulat… emulat…", "模拟 仿真")
IN_SIMULATION = cue(
    "in_(?:an?_|our_)?(?:[a-z]+_)?simulat(?:ions?|or) simulations?_(?:results_)?(?:show|suggest|indicate|predict)s?",
    "仿真(?:中|器|环境|结果|显示|表明) 模拟(?:器|环境|结果|显示|表明)",
)
MEASURED = cue(
    "measure(?:d|ments?) (?:real|physical)_(?:hardware|chip|machine|silicon|robot|arm)s? in_production on_silicon",
    "实测 真机 (?<!真)实机",
)
SUBMITTED = cue(
    """(?:under|in)_(?:[a-z]+_)?(?:review|submission|progress) submitted_(?:to|for) a?wait… pending
    still_outstanding""",
    "(?:审[稿核批查]|评审|进行)中 在审 待审 在投 已投 投稿 送审 等待 有待 尚待",
)
ACCEPTED = cue(
    "accepted approved certified confirmed published peer_reviewed appears?_(?:at|in) passed_(?:[a-z]+_)?review",
    "接收 录用 发表 中稿 批准 获批 (?:通过|获得)了?.{0,4}(?:评审|审[核批查稿定]|认证)",
)
CAUSE = cue(
    """caus(?:e|es|ed|ing) trigger(?:s|ed) (?:is|was|were)_behind led_to because due_to explain(?:s|ed)? blame
    (?:comes?|stems?|results?)_from attribut… responsible reason""",
    "导致 造成 因为 由于 原因 源于 源自 所致 引起 归因 来自 有关",
)

AFFIRMATION = cue(
    "can able lets? allows? must now already offers? provides? includes? accepts? works? runs? uses? needs?",
    "能 可 已 会 提供 具备 包含 适用 使用 要",
)
"""Other ways to say that a thing is supported, released or needed."""
NEGATIVE_STATUSES = (
    (cue("disabled (?:is|are|turned|switched)_off", "关闭 禁用 停用"), "enabled"),
    (cue("unsupported incompatible"), "supported"),
    (cue("unreleased unpublished unavailable closed_source", "闭源"), "released"),
)
"""Words that deny a status, each with that status."""
ANTONYMS = (
    (cue("overestimat… overpredict…", "高估"), cue("underestimat… underpredict…", "低估")),
    (
        cue("outperform… beats? surpass… ahead_of better_than", "领先 优于 胜过 超越"),
        cue("underperform… trails? worse_than", "落后 不如 不及 逊于"),
    ),
    (cue("changes alters modifies"), cue("unchanged unaltered unmodified")),
    (cue("converg…", "收敛"), cue("diverg…", "发散")),
    (cue("synchronous…", "同步"), cue("async…", "异步")),
    (cue("lossless…", "无损"), cue("lossy", "有损")),
    (cue("accepted approved", "录用 批准"), cue("rejected", "拒稿 被拒 驳回")),
    (cue("positively", "正相关"), cue("negatively inversely", "负相关")),
    (cue("mandatory compulsory", "必选 强制"), cue("optional", "可选")),
)
IN_STEP = re.compile(r"越[^越]{1,30}越|随[^而]{1,30}而|\b[Tt]he[ ](?:more|less|[a-z]+er)\b[^,]{1,60},[ ]the[ ]")
"""Two things that rise or fall together."""
LACK = cue(
    """not no non never cannot neither nor none [a-z]+n['’]t without free lack… avoid… eliminat… remov… fail… unable
    un[a-z]+(?:ed|ary|ble) instead rather only yet zero little few hardly rarely negligible prevent… skip… vanish…
    disappear… stop… absen… [a-z]+less missing disabl… off drop(?:s|ped)? deprecat… exclu… except private closed
    proprietary withh… incompatible ignor… omit… bypass… same intact beyond""",
    "不 没 无 未 非 免(?!费) 缺 仅 只 零 难 省去 关闭 禁 停 闭源 弃 除[了外] [移去排消]除 取消 忽 跳过 绕过 保持 砍 删",
)
"""Any word that may stand for a negation."""
