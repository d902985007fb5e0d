"""The gist of a text, in terms that a paraphrase or a translation keeps."""

import functools
import re

from predigest.text.language import HAN
from predigest.text.terms import terms

# Each line is one measure, and its first word stands for the others.
_MEASURES = """
    speed speedup faster slower quicker accelerate 速度 加速 提速 快 慢
    throughput qps 吞吐量 吞吐率 吞吐
    accuracy accurate 准确率 准确度 正确率 精度 准确
    precision 精确率 精准率 查准率
    recall 召回率 召回 查全率
    score 得分 分数 评分 成绩 平均分 均分
    success succeed 成功率 成功
    quality 质量
    efficiency 效率 能效
    bandwidth 带宽
    capacity 容量
    utilisation utilization 利用率
    coverage 覆盖率
    revenue 营收 收入
    sensitivity 灵敏度 敏感度 敏感性
    specificity 特异度 特异性
    strength 强度
    satisfaction 满意度
    lifetime lifespan 寿命
    time runtime latency delay duration 延迟 时延 延时 耗时 用时 时间 时长
    memory 内存 显存
    cost price spend cheaper expensive 成本 费用 价格 售价 花费 定价 便宜 贵
    energy power electricity 能耗 功耗 功率 耗电 电耗 用电
    error failure fail false defect 错误率 误差 错误 失败率 失败 故障 误报 缺陷
    risk 风险
    overhead 开销
    loss perplexity ppl 困惑度 损失
"""
_IDLE = """
    achieve reach attain deliver give gave get gets yield offer provide bring obtain take make run serve hold keep stay
    remain
    report claim say measure see find come go work perform now currently today still already respectively approach
    method system model result performance average overall author team taking those ones people
    达到 带来 获得 取得 报告 声称 作者 团队 实测 平均 目前 当前 现在 已经 现已 可以 能够 进行 实现 使用 采用 方法 系统
    模型 表现 性能 两者 二者 需求
"""
_NOTION = {
    (terms(word)[0] if word.isascii() else word): terms(line)[0]
    for line in _MEASURES.strip().splitlines()
    for word in line.split()
}
_SKIPPED = {term for word in _IDLE.split() for term in (terms(word) if word.isascii() else [word])}
_HAN_WORD = "|".join(sorted((word for word in (*_NOTION, *_SKIPPED) if not word.isascii()), key=len, reverse=True))
_NUMBERED = r"(?:[A-Za-z]++[-@]?|[A-Z][a-z]++[ ](?=[0-9](?![0-9,])))[0-9][A-Za-z0-9]*+(?:[.-][0-9]\w*+)*+"
_VARIANT = rf"(?a:(?<![A-Za-z0-9])(?:{_NUMBERED}|[A-Za-z]++-[A-Z]{{1,2}}\b))"
_FAMILY = re.compile("[A-Za-z]{4,}+(?!-[A-Z])")
_IN_A_COMPOUND = rf"[快慢贵](?![了于出约近得一二两三四五])[{HAN}]"
_PIECE = re.compile(
    rf"((?![ -~]|{_IN_A_COMPOUND})(?:{_HAN_WORD})|{_VARIANT})|\btimes\b|\bof[ ]the[ ]time\b|\bfine-(?=tun)"
)

MEASURES = frozenset(_NOTION.values())


@functools.lru_cache(maxsize=4096)
def gist(text: str) -> tuple[str, ...]:
    """The telling terms of a text, in order. A glossed word gives its notion, and "Foo-2b" is not "Foo-2c"."""
    found: list[str] = []
    for place, piece in enumerate(_PIECE.split(text)):
        if place % 2 == 0:
            found += terms(piece)
        elif piece and piece.isascii():
            found += [*terms(" ".join(_FAMILY.findall(piece))), re.sub("[- ]|s$", "", piece).lower()]
        elif piece:
            found.append(piece)
    return tuple(_NOTION.get(term, term) for term in found if term not in _SKIPPED)
