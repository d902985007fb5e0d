"""self-contradiction: a ratio, total or share that the numbers beside it do not give.

The verifier reads a change ("from 80 ms to 40 ms"). Briefs also set two things side by side, or a part by its whole.
"""

import re
from collections.abc import Iterator

from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief
from predigest.audit.parsing.counts import counts_in
from predigest.audit.parsing.increments import is_own
from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text import lang
from predigest.text.markdown.inline import narrow
from predigest.text.prose import read_prose
from predigest.text.quantities.bounds import MARKS
from predigest.text.quantities.figures import Figure, changes_in
from predigest.verifier.exact.arithmetic import Way, correction, sizes
from predigest.verifier.findings import side
from predigest.verifier.sources.source_arithmetic import slips_in
from predigest.workspace.notes.quotes import sentences_of

_DIRECTION, _ABOUT = lang.pattern("direction.any"), MARKS["about"]
_RESTATES = re.compile(
    rf"[^,，;(:—–]{{0,48}}(?:[,，(:—–] ?|- )(?:{lang.pattern('audit.proportion.that_is')}[ .,]*)?"
    rf"(?:{_DIRECTION}|{_ABOUT}|{lang.pattern('audit.proportion.filler')}| ){{0,8}}",
    re.IGNORECASE,
)
_ENDS_THERE = re.compile(rf"(?:{_DIRECTION}|{lang.pattern('audit.proportion.gain')}| )*+[).。;]*$", re.IGNORECASE)
_PART_THEN_WHOLE = re.compile(rf"(?: \w+){{0,2}} {lang.pattern('audit.proportion.out_of')} | ?/ ?")
_WHOLE_THEN_PART = re.compile(rf"[^,，;]{{0,32}}[,，]? ?{lang.pattern('audit.proportion.of_which')}[^,，;]{{0,8}}")
_AS_A_SHARE = re.compile(
    rf"[^,，;(]{{0,24}}(?:\(|[,，(] ?{lang.pattern('audit.proportion.share')}[.,]{{0,2}}) ?{_ABOUT}? ?"
)
_SHARE_ENDS = re.compile(rf"[).。;,，]|$| {lang.pattern('audit.proportion.rate')}")
_MOST_FIGURES = 30


def wrong_arithmetic(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    sentences = [increment.sentences[0] for increment in brief.increments]
    for sentence in (sentence for item in brief.items for sentence in sentences_of(item, remarks=True)):
        # The brief's own tallies have their own checks.
        is_tally = sentence.line not in brief.increment_at and any(counts_in(narrow(sentence.text)))
        if is_own(sentence, brief.line_at.get(sentence.line)) and not is_tally:
            sentences.append(sentence)
    yield from slips_in(sentences)
    for sentence in sentences:
        yield from _wrong_proportions(sentence, brief)


def _wrong_proportions(sentence: Sentence, brief: ParsedBrief) -> Iterator[Finding]:
    figures = read_prose(sentence.text).figures[:_MOST_FIGURES]
    for one, other, stated in zip(figures, figures[1:], figures[2:], strict=False):
        is_exact = all(f.quantity.shape == "single" and f.bound in (None, "about") for f in (one, other, stated))
        if not is_exact or one.offset != stated.offset or min(one.quantity.base[0], other.quantity.base[0]) <= 0:
            continue
        if true := correction(stated.quantity, _as_share(one, other, stated) or _as_gain(one, other, stated)):
            said = side(sentence.text, None, stated.quantity.start, stated.quantity.end)
            facts = {"words": stated.quantity.text, "expected": true, "said": said}
            yield brief.finding("self-contradiction", "arithmetic", brief.line_at[sentence.line], **facts)


def _as_share(one: Figure, other: Figure, stated: Figure) -> list[Way]:
    """The values that the share may have in "30 of 120 runs (25%)", or none if the figures are not so joined."""
    are_counts = one.quantity.dimension == other.quantity.dimension == "count"
    is_share = stated.quantity.dimension == "percent" and not stated.quantity.relative
    if not (are_counts and is_share and _SHARE_ENDS.match(stated.after)):
        return []
    first, second = one.quantity.base[0], other.quantity.base[0]
    joining = _PART_THEN_WHOLE if first < second else _WHOLE_THEN_PART
    if not (joining.fullmatch(_between(one, other)) and _AS_A_SHARE.fullmatch(_between(other, stated))):
        return []
    share = 100 * min(first, second) / max(first, second)
    # Where the part is the failures, the rate may be that of the rest.
    return [(share,), (100 - share,)]


def _as_gain(one: Figure, other: Figure, stated: Figure) -> list[Way]:
    """The values that the gain may have in "3 s against 4 s for Basalt, 25% less", or none likewise."""
    a, b, gain = one.quantity, other.quantity, stated.quantity
    is_gain = gain.relative or gain.dimension == "factor"
    are_alike = a.dimension == b.dimension and not any(f.quantity.relative or f.is_condition for f in (one, other))
    if not (is_gain and are_alike and _RESTATES.fullmatch(_between(other, stated)) and _ENDS_THERE.match(stated.after)):
        return []
    is_compared = lang.cue("comparison.than", "audit.proportion.contrast").search(_between(one, other))
    return sizes(a, b, gain) if is_compared and not any(changes_in([one, other])) else []


def _between(first: Figure, second: Figure) -> str:
    return first.after[: second.quantity.start - first.quantity.end]
