"""self-contradiction: a ratio or a total that a sentence's own numbers do not give."""

import itertools
import re
from collections.abc import Iterator, Sequence

from predigest.models.findings import Finding
from predigest.text.lang import cue, pattern
from predigest.text.language import is_spaced
from predigest.text.prose import read_prose
from predigest.text.quantities.bounds import MARKS
from predigest.text.quantities.figures import Figure, changes_in
from predigest.text.quantities.quantity import Quantity
from predigest.verifier.case import Case, quote
from predigest.verifier.exact.agreement import as_written
from predigest.verifier.findings import finding

Way = tuple[float, ...]
"""A value worked out exactly, and then at the limits of its operands' rounding."""

_THAT_IS = rf"[ ,，(:—–-]*(?:{pattern('claims.that_is')}[ ,]*)?"
_RESTATES = re.compile(rf"{_THAT_IS}(?:{MARKS['about']}|{pattern('claims.before_a_size')}|[ ]){{0,6}}", re.I)
_INTRODUCES = re.compile(rf"[ ,，(:]*{pattern('grammar.from')}?[ ]*", re.I)
_LISTING = re.compile(r"[^(:,，。]{0,30}(?:\([^()]*\)|:.*)")
_SLACK = 0.05
_MOST_IN_SENTENCE = 30


def check_arithmetic(case: Case) -> Iterator[Finding]:
    """The slips of a statement, unless its evidence has one that it may only repeat."""
    slips = self_contradictions(case.claim.text) if case.is_statement else []
    if slips and not self_contradictions(case.claim.evidence):
        yield from slips


def self_contradictions(text: str) -> list[Finding]:
    """The slips of any text: a claim, or a source's own sentence."""
    findings: list[Finding] = []
    # Most sentences have no change and no total, and need not be read for figures.
    if "→" not in text and ">" not in text and not cue("grammar.from", "grammar.total").search(text):
        return findings
    for _, group in itertools.groupby(read_prose(text).figures, key=lambda figure: figure.offset):
        if 3 <= len(figures := list(group)) <= _MOST_IN_SENTENCE:
            for stated, true in (*_wrong_ratios(figures), *_wrong_totals(figures)):
                facts = {"words": stated.quantity.text, "expected": true, "said": quote(stated)}
                findings.append(finding("self-contradiction", "arithmetic", **facts))
    return findings


def _wrong_ratios(figures: list[Figure]) -> Iterator[tuple[Figure, str]]:
    """Each size that stands right beside the two ends of its change and is not theirs, with the true one."""
    for old, new in changes_in(figures):
        for stated in filter(_is_exact_size, figures):
            is_beside = _only(_RESTATES, new, stated) or _only(_INTRODUCES, stated, old)
            if is_beside and (true := correction(stated.quantity, sizes(old.quantity, new.quantity, stated.quantity))):
                yield stated, true


def _is_exact_size(figure: Figure) -> bool:
    if not figure.quantity.is_gain or figure.quantity.shape != "single":
        return False
    return figure.bound not in ("above", "below") and not cue("bounds.ceiling").search(figure.lead)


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
    # Writers say "8% higher" of points, which is no slip of arithmetic.
    return _ratios(ends, stated) + (gaps if stated.dimension == "percent" else [])


def _ratios(ends: list[tuple[float, float]], stated: Quantity) -> list[Way]:
    ratios = list(zip(*(as_written(high / low, stated) for low, high in ends), strict=True))
    if cue("units.loose_factor").search(stated.text):
        ratios.append(tuple(ratio - 1 for ratio in ratios[0]))
    return ratios


def _rounding(quantity: Quantity) -> float:
    """How far the true value may lie from the written one, in base units."""
    return quantity.step * quantity.size / 2


def _wrong_totals(figures: list[Figure]) -> Iterator[tuple[Figure, str]]:
    """Each total that is not the sum of its parts, with that sum."""
    for place, figure in enumerate(figures):
        total, parts = figure.quantity, _parts_listed(figure, figures[place + 1 :])
        if len(parts) < 2 or not all(_is_part_of(total, part) for part in parts):
            continue
        true = sum(part.base[0] for part in parts)
        slack = sum(_rounding(quantity) for quantity in (*parts, total) if quantity.step != 1 or quantity.unit)
        if abs(true - total.base[0]) > slack + 1e-9:
            yield figure, f"{true / total.size:,.10g}"


def _parts_listed(total: Figure, later: list[Figure]) -> list[Quantity]:
    """The amounts in brackets or after a colon, if the figure is called a total and they are all of its parts."""
    listing = _LISTING.match(total.after)
    if not listing or total.bound or cue("grammar.some_of").search(listing[0]):
        return []
    if not cue("grammar.total").search(f"{total.lead[-16:]} {total.tail}"):
        return []
    return [figure.quantity for figure in later if figure.quantity.start < total.quantity.end + listing.end()]


def _is_part_of(total: Quantity, part: Quantity) -> bool:
    """A part may have a noun of its own, but it shares the total's measure word."""
    same_kind = part.dimension == total.dimension and (part.noun == total.noun or is_spaced(total.noun))
    return same_kind and part.shape == total.shape == "single" and part.base < total.base


def _only(words: re.Pattern[str], first: Figure, second: Figure) -> bool:
    """Whether nothing but these words and those of change stands between two figures of a sentence."""
    start, end = first.quantity.end - first.offset, second.quantity.start - first.offset
    return start <= end and bool(words.fullmatch(cue("direction.any").sub(" ", first.sentence[start:end])))
