"""The counts and sums that a model pointed out, counted and computed by code."""

import re
from collections.abc import Iterator

from predigest.audit.outline.pieces import Piece, Pieces
from predigest.audit.parsing import ParsedBrief
from predigest.models.findings import Finding, Side
from predigest.models.outline import CountSpot, Outline
from predigest.text.prose import read_prose
from predigest.text.quantities.folding import fold
from predigest.text.quantities.numerals import NUMERAL, read_numeral
from predigest.verifier.exact.arithmetic import correction
from predigest.verifier.exact.working import read_working
from predigest.verifier.findings import side

_NUMERAL = re.compile(NUMERAL)
_REASONS = {"members": "count-of-members", "parts": "count-of-parts", "ranges": "count-of-range"}


def wrong_counts(outline: Outline, pieces: Pieces, brief: ParsedBrief) -> Iterator[Finding]:
    """The counts that differ from what they count. One with a part that cannot be found or read is passed over."""
    for count in outline.counts:
        place = pieces.find(count) if count.words else None
        stated, found = _numbers(place), _size(count, pieces)
        if place and len(stated) == 1 and found and found != stated[0]:
            facts = {"said": _around(place.text, place.line.text), "words": f"{stated[0]:g}", "expected": f"{found:g}"}
            yield brief.finding("count-mismatch", _REASONS[count.how], place.line, **facts)


def _size(count: CountSpot, pieces: Pieces) -> float | None:
    members = [pieces.find(member) for member in count.members]
    if not all(members):
        return None
    if count.how == "members":
        return len({(tuple(member.at), member.words) for member in count.members})
    numbers = list(map(_numbers, members))
    lengths = set(map(len, numbers))
    if count.how == "parts":
        return sum(part[0] for part in numbers) if lengths == {1} else None
    return sum(abs(ends[-1] - ends[0]) + 1 for ends in numbers) if lengths <= {1, 2} else None


def _numbers(piece: Piece | None) -> list[float]:
    return [read_numeral(numeral[0]).value for numeral in _NUMERAL.finditer(fold(piece.text))] if piece else []


def wrong_sums(outline: Outline, pieces: Pieces, brief: ParsedBrief) -> Iterator[Finding]:
    """A figure that the brief's own numbers do not give, by the sum that its wording describes."""
    for spot in outline.sums:
        place, passage = pieces.find(spot), read_prose(pieces.text_at(spot.at))
        figures = read_prose(place.text).figures if place and spot.words else []
        working = read_working(spot.working, passage)
        if not (place and len(figures) == 1 and working and len(working.operands) > 1) or working.unfounded:
            continue
        stated = figures[0].quantity
        ways = [(result,) for result in working.results_as(stated)]
        if not figures[0].bound and (true := correction(stated, ways)):
            facts = {"said": _around(place.text, passage.text), "words": stated.text, "expected": true}
            yield brief.finding("self-contradiction", "arithmetic", place.line, **facts)


def _around(words: str, text: str) -> Side:
    start = max(text.find(words), 0)
    return side(text, None, start, start + len(words))


def clashes(outline: Outline, pieces: Pieces, brief: ParsedBrief) -> Iterator[Finding]:
    """Whether two statements can both hold is the model's call. The finding stands at the later one."""
    for clash in outline.clashes:
        pair = pieces.at([clash.one, clash.other])
        if len(pair) == 2:
            sides = {"said": side(pair[1].text), "given": side(pair[0].text)}
            yield brief.finding("self-contradiction", "judged-self-contradiction", pair[1].line, **sides)
        elif pair and clash.one == clash.other:
            yield brief.finding("self-contradiction", "judged-own-contradiction", pair[0].line, said=side(pair[0].text))
