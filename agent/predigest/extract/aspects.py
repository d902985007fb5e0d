"""Cue words that tell what a sentence of a note is for."""

import re

from predigest.models.increments import Aspect

_CUES: dict[Aspect, str] = {
    "limit": r"limitations?\b|only (?:supports?|works|tested|evaluated|covers)|does not (?:yet )?support|not yet\b"
    r"|at the (?:cost|expense) of|限制|局限|仅支持|只支持|尚未|不支持|暂不",
    "method": r"\b(?:we|this (?:paper|work|study|post|survey|article))\b[^.]{0,40}?"
    r"\b(?:propos|introduc|present|develop|design|releas|announc|offer|provid|describ|build)\w*"
    r"|^(?:propos|introduc|present)\w+|\bis an? \b|方案|方法|核心特性|提出|推出|发布|设计了|开发了|引入",
    "result": r"\b(?:achiev|outperform|reduc|improv|reach|speed ?up|faster|results? (?:show|demonstrate)|we (?:find|show))"
    r"|结果|数据|发现|结论|达到|提升|降低|加速|减少|优于",
    "problem": r"^however\b|\b(?:bottleneck|challeng\w+|suffers?|hinder\w*|struggles?)\b|^(?:problem|motivation)\b"
    r"|问题|瓶颈|挑战|然而|受限",
}
_PATTERNS = {aspect: re.compile(cues, re.IGNORECASE) for aspect, cues in _CUES.items()}


def aspect_of(text: str, label: str = "") -> Aspect:
    """The note's own label for the sentence decides, if it has one."""
    for part in (label, text):
        for aspect, pattern in _PATTERNS.items():
            if pattern.search(part):
                return aspect
    return "detail"
