"""self-contradiction: a gain or a share that the two numbers beside it do not give.

The verifier reads a change ("from 80 ms to 40 ms"). Briefs also set two things side by side, or a part by its whole.
"""

import re
from collections.abc import Iterator

from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text import cues
from predigest.text.prose import read_prose
from predigest.text.quantities.figures import Figure, changes_in
from predigest.verifier.exact.arithmetic import Way, correction, sizes
from predigest.verifier.findings import side

_SIDE_BY_SIDE = re.compile(
    rf"{cues.COMPARATOR_AFTER.pattern}|\b(?:where(?:as)?|while|instead of)\b|基线|而|[,，][^,，]{{1,24}}[为是] ?$", re.I
)
_RESTATES = re.compile(
    r"[^,，;(:—–]{0,48}(?:[,，(:—–] ?|- )(?:(?:i\.e\.|that is|which is|so|or|即|也就是|相当于)[ ,]*)?(?:an? )?"
    rf"(?:{cues.DIRECTION.pattern}|{cues.ABOUT.pattern}|[了 ]|by|of|相差){{0,6}}",
    re.IGNORECASE,
)
_ENDS_THERE = re.compile(
    rf"(?:{cues.DIRECTION.pattern}|speed-?up|improvement|gain|saving|relative|[ 的])*+[).。;]*$", re.I
)
_PART_THEN_WHOLE = re.compile(r"(?: [a-z]+){0,2} (?:out )?of (?:the |its |all )?| ?/ ?")
_WHOLE_THEN_PART = re.compile(r"[^,，;]{0,12}(?:[,，] ?其)?中[^,，;]{0,8}|(?: [a-z]+){0,3}, of which ")
_AS_A_SHARE = re.compile(
    r"[^,，;(]{0,24}(?:\(|[,，(] ?(?:or|i\.e\.,?|that is|即|占比?|(?:成功|通过|完成|解决|正确)率[为是]?"
    r"|(?:for )?an?(?: [a-z]+ rate of)?)) ?(?:约|about)? ?"
)
_SHARE_ENDS = re.compile(r"\)|(?: [a-z]+)? rate|[.。;,，]|$")
_MOST_FIGURES = 30


def wrong_proportions(brief: Subject, sentence: Sentence) -> Iterator[Finding]:
    figures = read_prose(sentence.text).figures[:_MOST_FIGURES]
    for place in range(len(figures) - 2):
        one, other, stated = trio = figures[place : place + 3]
        is_exact = all(f.quantity.shape == "single" and f.bound in (None, "about") for f in trio)
        if not is_exact or one.offset != stated.offset or min(one.quantity.base[0], other.quantity.base[0]) <= 0:
            continue
        ways = _as_share(one, other, stated) or _as_gain(one, other, stated)
        if true := correction(stated.quantity, ways):
            said = side(sentence.text, None, stated.quantity.start, stated.quantity.end)
            facts = {"words": stated.quantity.text, "expected": true, "said": said}
            yield brief.fault("self-contradiction", "arithmetic", brief.line_at[sentence.line], **facts)


def _as_share(one: Figure, other: Figure, stated: Figure) -> list[Way]:
    """ "30 of 120 runs (25%)"."""
    are_counts = one.quantity.dimension == other.quantity.dimension == "count"
    is_share = stated.quantity.dimension == "percent" and not stated.quantity.relative
    if not (are_counts and is_share and _joined(other, _AS_A_SHARE, stated) and _SHARE_ENDS.match(stated.after)):
        return []
    first, second = one.quantity.base[0], other.quantity.base[0]
    if not _joined(one, _PART_THEN_WHOLE if first < second else _WHOLE_THEN_PART, other):
        return []
    share = 100 * min(first, second) / max(first, second)
    # Where the part is the failures, the rate may be that of the rest.
    return [(share,), (100 - share,)]


def _as_gain(one: Figure, other: Figure, stated: Figure) -> list[Way]:
    """ "3 s against 4 s for Basalt, 25% less"."""
    a, b, gain = one.quantity, other.quantity, stated.quantity
    is_gain = gain.relative or gain.dimension == "factor"
    are_alike = a.dimension == b.dimension and not (a.relative or b.relative or one.is_condition or other.is_condition)
    if not (is_gain and are_alike and _joined(other, _RESTATES, stated) and _ENDS_THERE.match(stated.after)):
        return []
    if not _SIDE_BY_SIDE.search(_between(one, other)) or any(changes_in([one, other])):
        return []
    return sizes(a, b, gain)


def _joined(first: Figure, words: re.Pattern[str], second: Figure) -> bool:
    return bool(words.fullmatch(_between(first, second)))


def _between(first: Figure, second: Figure) -> str:
    return first.after[: second.quantity.start - first.quantity.end]
