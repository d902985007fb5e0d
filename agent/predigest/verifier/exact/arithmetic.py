"""self-contradiction: a ratio or a total that a sentence's own numbers do not give."""

import itertools
import re
from collections.abc import Iterator, Sequence

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.prose import read_prose
from predigest.text.quantities.figures import Figure, changes_in
from predigest.text.quantities.scanning import Quantity
from predigest.verifier.case import quote
from predigest.verifier.exact.agreement import as_written
from predigest.verifier.findings import finding

Way = tuple[float, ...]
"""A value worked out exactly, and then at the limits of its operands' rounding."""

_RESTATES = re.compile(
    r"[ ,，(:—–-]*(?:(?:i\.e\.|that is|which is|or|an?|即|也就是|相当于)[ ,]*)?"
    rf"(?:{cues.DIRECTION.pattern}|{cues.ABOUT.pattern}|[了 ]|by|of){{0,6}}",
    re.IGNORECASE,
)
_INTRODUCES = re.compile(rf"[ ]*(?:{cues.DIRECTION.pattern})?[ ,，(:]*(?:from|从|由)?[ ]*", re.IGNORECASE)
_LISTING = re.compile(r"[^(:,，。]{0,30}(?:\([^()]*\)|:.*)")
_WORTH_READING = re.compile(f"[→>]|{cues.FROM.pattern}|{cues.TOTAL.pattern}", re.IGNORECASE)
_SLACK = 0.05
_MOST_IN_SENTENCE = 30


def self_contradictions(text: str) -> list[Finding]:
    """Works on any text: a claim, or a source's own sentence."""
    findings: list[Finding] = []
    if not _WORTH_READING.search(text):
        return findings
    for _, group in itertools.groupby(read_prose(text).figures, key=lambda figure: figure.offset):
        if 3 <= len(figures := list(group)) <= _MOST_IN_SENTENCE:
            for stated, true in (*_wrong_ratios(figures), *_wrong_totals(figures)):
                facts = {"words": stated.quantity.text, "expected": true, "said": quote(stated)}
                findings.append(finding("self-contradiction", "arithmetic", **facts))
    return findings


def _wrong_ratios(figures: list[Figure]) -> Iterator[tuple[Figure, str]]:
    """A change, with its size restated right beside it."""
    for old, new in changes_in(figures):
        for stated in figures:
            quantity = stated.quantity
            is_size = (quantity.relative or quantity.dimension == "factor") and quantity.shape == "single"
            is_beside = _only(_RESTATES, new, stated) or _only(_INTRODUCES, stated, old)
            if not is_size or not is_beside or stated.bound in ("above", "below") or cues.CEILING.search(stated.lead):
                continue
            if true := correction(quantity, sizes(old.quantity, new.quantity, quantity)):
                yield stated, true


def correction(stated: Quantity, ways: Sequence[Way]) -> str | None:
    """What should stand there, if none of the ways gives the stated value."""
    value = abs(stated.values[0])
    slack = max(stated.step, _SLACK * value)
    if not ways or any(min(way) - slack <= value <= max(way) + slack for way in ways):
        return None
    return f"{ways[0][0]:.3g}{' pp' if stated.dimension == 'points' else stated.unit}"


def sizes(one: Quantity, other: Quantity, stated: Quantity) -> list[Way]:
    """Each way to give the gap between two amounts in the unit of `stated`."""
    (low, low_slack), (high, high_slack) = sorted((q.base[0], _rounding(q)) for q in (one, other))
    if low <= low_slack or high <= high_slack:
        return []
    ends = [(low, high), (low + low_slack, high - high_slack), (low - low_slack, high + high_slack)]
    gaps = [tuple(b - a for a, b in ends)] if one.dimension in ("percent", "count") else []
    if stated.dimension == "points":
        return gaps + [tuple(100 * gap for gap in way) for way in gaps if high <= 1]
    ratios = list(zip(*(as_written(b / a, stated) for a, b in ends), strict=True))
    # Writers say "8% higher" of points, and "提升 2 倍" of a threefold value; neither is a slip of arithmetic.
    if "倍" in stated.text:
        return [*ratios, tuple(ratio - 1 for ratio in ratios[0])]
    return ratios + gaps if stated.dimension == "percent" else ratios


def _rounding(quantity: Quantity) -> float:
    """How far the true value may lie from the written one, in base units."""
    return quantity.step * quantity.size / 2


def _wrong_totals(figures: list[Figure]) -> Iterator[tuple[Figure, str]]:
    """A total, then all its parts in brackets or after a colon."""
    for place, figure in enumerate(figures):
        total, listing = figure.quantity, _LISTING.match(figure.after)
        is_total = cues.TOTAL.search(f"{figure.lead[-16:]} {figure.tail}") and not figure.bound
        if not listing or not is_total or cues.SOME_OF.search(listing[0]):
            continue
        parts = [f.quantity for f in figures[place + 1 :] if f.quantity.start < total.end + listing.end()]
        if len(parts) < 2 or not all(_is_part_of(total, part) for part in parts):
            continue
        true = sum(part.base[0] for part in parts)
        slack = sum(_rounding(quantity) for quantity in (*parts, total) if quantity.step != 1 or quantity.unit)
        if abs(true - total.base[0]) > slack + 1e-9:
            yield figure, f"{true / total.size:,.10g}"


def _is_part_of(total: Quantity, part: Quantity) -> bool:
    """English parts go by their own nouns, but Chinese ones share the total's measure word."""
    same_kind = part.dimension == total.dimension and (part.noun == total.noun or total.noun.isascii())
    return same_kind and part.shape == total.shape == "single" and part.base < total.base


def _only(words: re.Pattern[str], first: Figure, second: Figure) -> bool:
    """Whether nothing but these words stands between two figures of a sentence."""
    start, end = first.quantity.end - first.offset, second.quantity.start - first.offset
    return start <= end and bool(words.fullmatch(first.sentence, start, end))
