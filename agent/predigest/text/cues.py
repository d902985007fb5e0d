"""The words that compare, bound and negate, in English and Chinese. Patterns expect text from `numerals.fold`."""

import re
from typing import Literal

Direction = Literal["up", "down", "better", "worse"]
"""Up and down are said of the value; better and worse leave open which way the value went."""

OPPOSITE: dict[Direction, Direction] = {"up": "down", "down": "up", "better": "worse", "worse": "better"}


def either(english: str, other: str = "") -> str:
    """A pattern from two lists. Entries stand apart by white space; "_" is a blank, and "…" any ending."""
    words = "|".join(english.split()).replace("_", "[ -]").replace("…", "[a-z]{0,8}")
    # Each list is tried only where one of its entries can start, which spares most of the work.
    others = f"|(?![a-z ])(?:{'|'.join(other.split())})" if other else ""
    return f"(?:(?<![a-z])(?=[a-z])(?:{words})(?![a-z]){others})"


def cue(english: str, other: str = "") -> re.Pattern[str]:
    return re.compile(either(english, other), re.IGNORECASE)


# One character is a comparative only before an amount or at the end of a clause: 高 3%, but not 高性能.
_ALONE = (
    r"(?<![最至很较])(?:{0})(?=[了出约近]|\s{{0,3}}(?:[0-9一二两三四五六七八九十~,，。;]|$))"
    r"|(?<=越)(?:{0})|更(?:{0})|(?:{0})于"
)
_BY_SO_MUCH = r"(?<![最至很较许大多减]){0}(?![达于至])[^!-~\s，。、]了?(?=\s?约?\s?[0-9])"
"""多 or 少 before a verb and its amount: 多花 5 秒."""
_EXCEEDS = r"(?<!不)超过了?+(?!\s?[$~0-9约一二两三四五六七八九十百千半])"
AMOUNT = r"(?:[$~0-9]|half|halv|twice|doubl|tripl|quadrupl|(?:an?|one|two|three|four|five|six|ten)\b)"
"""How an amount starts, which makes "more than" a bound and no comparison."""
_DIRECTIONS: dict[Direction, str] = {
    "up": either(
        f"""increas… adding(?=_[a-z]+s_) extend(?:s|ed) lengthen… rais(?:e|es|ed|ing) ris(?:e|es|ing) rose
        exceed(?:s|ed)?(?!_{AMOUNT}) further(?=_(?:[a-z]+_){{0,3}}than)
        grow(?:s|th)? grew higher larger greater longer bigger heavier lift(?:s|ed) climb(?:s|ed) jump(?:s|ed)
        more(?!_than_{AMOUNT}|_[a-z]+(?:ent|ive|ate|ble)\\b) (?:goes|went|is|are|was|were)_up(?!_to)
        doubl(?:es|ed|ing) tripl(?:es|ed|ing)""",
        "增加 增长 增大 上升 上涨 升高 涨幅 增幅 提高 提升 扩大 延长 调高 推高 拉高 抬高 上调 加长 不降反升 翻倍 翻番 "
        f"增产 涨 更[占耗费] {_EXCEEDS} {_ALONE.format('高|多|大|长|贵')} {_BY_SO_MUCH.format('多')}",
    ),
    "down": either(
        f"""reduc… decreas… lower(?:s|ed|ing)? cut(?:s|ting)? drop(?:s|ped)?(?!_rate) fall(?:s|ing)? fell
        shrink(?:s|ing)? fewer smaller shorte(?:r|ns|ned) cheaper less(?!_than_{AMOUNT}) sav(?:e|es|ed|ings?)
        trim(?:s|med)? slash… declin… sooner (?:goes|went|is|are|was|were)_down halv(?:e|es|ed|ing)
        los(?:e|es|t|ing|s)(?!_rate) weaker lighter""",
        "降低 下降 减少 减小 缩短 缩小 缩减 削减 节省 节约 下跌 回落 减半 降幅 调低 拉低 压低 下调 不升反降 少用 "
        "损失(?![高低]于|[为是从由比]) 便宜 衰减 下滑 减轻 减产 跌 掉(?=[了到]) 节[水电能油] "
        f"(?<!节)省 降(?![解雨水]) {_BY_SO_MUCH.format('少')} " + _ALONE.format("低|少|小|短|轻"),
    ),
    "better": either(
        """improv… faster quicker speed(?:s|ing)?_?ups? sped_up accelerat(?:e|es|ed|ing|ion) outperform… surpass…
        outpac… overt(?:akes?|ook) ahead_of beats? better boost… gains? enhanc…
        more_(?:[a-z]+_)?(?:efficient|effective|accurate)""",
        "加速 提速 加快 增益 改善 改进 优于 领先 超越 胜过 " + _ALONE.format("快|好|强"),
    ),
    "worse": either(
        "slower slow(?:s|ed)? slowdowns? worse… degrad… underperform… trails? (?:lags?|falls?|is)_behind",
        "变慢 恶化 退化 落后 不及 不如 劣于 [略稍]逊 逊色 逊于 " + _ALONE.format("慢|差|弱"),
    ),
}
DIRECTION = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _DIRECTIONS.items()), re.IGNORECASE)
"""The group that matches is the direction."""

CEILING = cue(
    """up_?to at_most as_(?:much|high|many|large|low|little|few|fast)_as max(?:imum|imal|imally)? peak… best
    highest largest upper_bound tops?_out cap(?:s|ped)? limit(?:s|ed)?""",
    "最高 最多 最大 至多 最远 最快 最长 最低 最好 最佳 高达 多达 长达 可达 峰值 上限 (?<!已)达(?=\\s?[0-9])",
)
UP_TO = cue(
    "(?<!goes.)(?<!went.)up_?to at_most as_(?:much|high|many|large|low|little)_as peak(?:s|ed|ing)_at",
    "最高 最多 至多 最远 最大可 最快 峰值可?达",
)
"""The ceilings that leave no doubt: 高达 is often mere emphasis."""
ABOUT = cue(
    "about around roughly approx… nearly almost close(?:r)?_to some circa or_so",
    "(?<!节)约 近 大概 大致 左右 上下 差不多 几乎 ~ ≈",
)
ABOVE = cue(
    "over above (?:more|greater|higher)_than at_least exceed… upwards_of beyond", "超过? 逾 至少 以上 高于 大于 > ≥"
)
BELOW = cue("under below (?:less|fewer|lower)_than within sub", "不到 不足 不超过 以内 以下 低于 小于 少于 < ≤")

GOAL = cue(
    """aim(?:s|ing)?_(?:for|at) (?:goal|target|aim)s?_(?:for(?:_[a-z0-9]+){1,4}_)?(?:is|are|of) targeting
    hop(?:e|es|ing)_to plan(?:s|ned|ning)?_to""",
    "目标(?:是|为|:) 计划(?:在|将|把|于) 力争 希望 争取",
)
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
_UNPROVEN = either("simulat… modell?ing under_(?:[a-z]+_)?review", "仿真 模拟 (?:审[稿核批查]|评审)中")
RESERVATION = re.compile(f"{TENTATIVE.pattern}|{_UNPROVEN}", re.IGNORECASE)
"""What a claim must keep of its source: also that a result is simulated or under review."""
HEDGE = cue(
    """aim… goals? target… hop(?:e|es|ed|ing) plan… roadmap intend… want… seek… guess… rumou?r… speculat… estimat…
    project(?:ed|s|ion) expect… predict… forecast… may might could would should possibl… probabl… likely
    reported… future upcoming yet next unconfirmed unverified believ… think… suggest… alleged… suspect… conjectur…
    hypothe… perhaps potential… seem… appear… soon coming later attribut… anticipat… can fear… wait… await… pending
    preliminary theor… promis… scheduled tentative… hints? unclear slated (?:is|are)_(?:due|set|to) if eventual…
    ambition… proposed hunch… thought assum… presum… apparent… envis… underway working_on announc…""",
    "目标 计划 规划 路线图 力争 希望 争取 打算 (?<![模虚])拟 (?<![只需主重摘])要 想 猜 传[闻言] 预(?![训热处填取警算]) "
    "(?<![评高低])估 推测 推断 有望 可能 或许 (?<![数占])据 未 尚 (?<!等)待 认为 疑 也许 未来 后续 开发中 理论 测算",
)
"""Any sign that a claim does not state a plain fact."""
NEGATION = cue(
    "not(?!_only|_just) no(?!_more|_less|-) never cannot neither [a-z]+n['’]t",
    "不(?![仅但同到足过少断及如超止错]|.反) 没有? 尚无 无(?=[需须]) 无法 [并尚]?未(?![来知见])能?",
)

COMPARATOR_AFTER = cue(
    f"""(?<!more.)(?<!less.)than than(?!_{AMOUNT}) ahead_of overt(?:akes?|ook) exceed(?:s|ed)?(?!_{AMOUNT}) outpac…
    compared?_(?:to|with|against) comparison_(?:to|with) relative_to versus vs\\.? against over outperform(?:s|ed|ing)?
    surpass(?:es|ed|ing)? beat(?:s|ing)? trails? (?:that|those)_of as_(?:[a-z]+_){{1,4}}as""",
    "相比于? 相较于? 相对于? 对比 (?<![占百速缩同环配之对])(?<!百分)比(?![例率特如较重值赛分]) "
    "(?<!比)较(?![高低大小多少好差长短快慢为]) [优高低快慢劣多少好差强弱]于 超越 胜过 领先于? 落后于? 不及 不如 "
    + _EXCEEDS,
)
"""What follows it is the comparator."""
MARKER = re.compile("|".join(cue.pattern for cue in (CEILING, ABOUT, COMPARATOR_AFTER)), re.IGNORECASE)
"""The words beside a number that say nothing of what it measures."""
BASELINE = cue("baselines? state_of_the_art sota counterparts?", "基线 基准线 对照 原来 原先 同比 环比")
COMPARISON = cue("compar(?:e|ed|es|ing|ison|isons) baselines? against versus vs", "对比 相比 相较 基线 对照")
"""A sentence with one of these says what its neighbours' gains are measured against."""
PREPOSITION = cue(
    "on with in at for than over of to from using under by against versus vs like as across via",
    "在 比 对 于 从 由 与 和 用 跑 以 较 是 为 达 到",
)
"""A name after one of these is a condition or a comparator, not what the sentence is about."""
SPEAKER = cue("we our ours", "我们 本文")
RESPECTIVELY = cue("respectively", "分别 依次")
GAP = cue("gap differ… margin ahead behind leads? adds? extra remain… rest other", "差距 相差 之差 其余 剩")
ORDINALS = tuple(map(cue, ("first", "second", "third", "fourth", "fifth"), ("第一 首", "第二", "第三", "第四", "第五")))
FROM = cue("from", "从 由")
SOME_OF = cue("including such_as e\\.g etc each per of_which", "包括 其中 例如 等 每 各")
TOTAL = cue("total(?:s|ling|ing)? in_all altogether combined together", "共 合计 总计")
SETTING = cue("batch(?:es|_size)? bs context length concurrency", "批大小 批量 上下文 长度 并发 规模")
"""A number next to one of these may be a condition of the result."""

CLAUSE_BREAK = cue(
    "and but while whereas although though which (?<!not.)yet",
    r"(?<![0-9]), ,(?![0-9]) [，;:。、()|!?\n] 而 但 (?<![合吞归])并(?![发行列入不未没非]) 同时",
)
