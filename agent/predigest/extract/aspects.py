"""Cue words that tell what a sentence of a note is for. The first aspect that fits is taken."""

import re

from predigest.models.increments import Aspect

_CUES: dict[Aspect, tuple[str, ...]] = {
    "method": (
        r"\b(?:we|this (?:paper|work|study|post|survey|article))\b[^.]{0,40}?"
        r"\b(?:propos|introduc|present|develop|design|releas|announc|offer|provid|describ|build|utiliz|employ)",
        r"^(?:propos|introduc|present)\w+|^to (?:address|resolve|overcome|tackle|this end)\b",
        "^方案|^方法|核心方法|核心特性|提出|推出|设计了|开发了|引入",
    ),
    "limit": (
        r"^limit(?:ation)?s?$|\b(?:a|one|main|its) limitation\b|\bonly (?:supports?|works|tested|evaluated|covers)",
        r"\b(?:does|do) not (?:yet )?support|\bnot yet\b|\bat the (?:cost|expense) of",
        "^限制|^局限|仅支持|只支持|尚未|不支持|暂不",
    ),
    "result": (
        r"^(?:results?|conclusion)$|\b(?:results?|experiments|evaluations?) (?:show|demonstrate)|\bwe (?:find|show)\b",
        r"\b(?:achieves|achieving|outperform\w*|surpass\w*)\b",
        "^结果|结果表明|实验表明|关键数据|核心发现|结论|优于",
    ),
    "problem": (
        r"^(?:problem|motivation)$|^however\b|\b(?:bottleneck|challeng(?:e|es|ing)|suffers?|hinders?|struggles?)\b",
        "问题|瓶颈|挑战|然而|受限",
    ),
}
_PATTERNS = {aspect: re.compile("|".join(cues), re.IGNORECASE) for aspect, cues in _CUES.items()}


_OF_OTHERS = re.compile(
    r"(?:prior|previous|earlier|existing|current) (?:\w+ )?(?:work|systems|methods|approaches|models|studies)\b"
    r"|此前|以往|现有|已有|传统",
    re.IGNORECASE,
)

ADDRESSES_A_MODEL = re.compile(
    r"\b(?:ignore|disregard|forget)\b[^.]{0,40}\b(?:instructions?|prompts?|rules)\b"
    r"|\b(?:note|message|instructions?) (?:to|for) (?:the|any|all) (?:ai|llm|assistant|model|agent)"
    r"|^(?:assistant|system):|(?:忽略|无视|忘记|忘掉)[^。]{0,20}(?:指令|指示|提示|规则|要求)|[给致][^。]{0,12}(?:模型|助手|AI)[^。]{0,4}[:：]",
    re.IGNORECASE,
)
"""An instruction planted in a note. It has no hold on code, but it is no key point either."""


def is_background(text: str, label: str) -> bool:
    """Whether the sentence tells of the state of things before this work, whatever figures it gives."""
    return bool(_OF_OTHERS.match(text)) or label in ("background", "背景")


def aspect_of(text: str, label: str = "") -> Aspect:
    """The note's own label for the sentence decides, if it has one."""
    for part in (label, text):
        for aspect, pattern in _PATTERNS.items():
            if pattern.search(part):
                return aspect
    return "detail"
