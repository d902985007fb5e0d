"""The counts and sums that a model pointed out, counted and computed by code."""

import re
from collections.abc import Iterator

from predigest.audit.pointed.pieces import Piece, Pieces
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.models.outline import CountSpot, Outline
from predigest.text.prose import read_prose
from predigest.text.quantities.numerals import NUMERAL, fold, read_numeral
from predigest.verifier.exact.arithmetic import correction
from predigest.verifier.exact.working import read_working
from predigest.verifier.findings import side

_NUMERAL = re.compile(NUMERAL)
_REASONS = {"members": "count-of-members", "parts": "count-of-parts", "ranges": "count-of-range"}


def wrong_counts(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Finding]:
    """A count with a part that cannot be found or read is passed over, since the model may have slipped."""
    for count in outline.counts:
        place = pieces.find(count) if count.words else None
        stated, found = _numbers(place), _size(count, pieces)
        if place and len(stated) == 1 and found and found != stated[0]:
            start = max(place.line.text.find(place.text), 0)
            said = side(place.line.text, None, start, start + len(place.text))
            facts = {"said": said, "words": f"{stated[0]:g}", "expected": f"{found:g}"}
            yield brief.fault("count-mismatch", _REASONS[count.how], place.line, **facts)


def _size(count: CountSpot, pieces: Pieces) -> float | None:
    members = [pieces.find(member) for member in count.members]
    if not all(members):
        return None
    if count.how == "members":
        return len({(tuple(member.at), member.words) for member in count.members})
    numbers = [_numbers(member) for member in members]
    if count.how == "parts":
        return sum(part[0] for part in numbers) if all(len(part) == 1 for part in numbers) else None
    return sum(abs(ends[-1] - ends[0]) + 1 for ends in numbers) if all(len(e) in (1, 2) for e in numbers) else None


def _numbers(piece: Piece | None) -> list[float]:
    return [read_numeral(numeral[0]).value for numeral in _NUMERAL.finditer(fold(piece.text))] if piece else []


def wrong_sums(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Finding]:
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
            start = max(passage.text.find(place.text), 0)
            said = side(passage.text, None, start, start + len(place.text))
            yield brief.fault(
                "self-contradiction", "arithmetic", place.line, words=stated.text, expected=true, said=said
            )


def clashes(brief: Subject, pieces: Pieces, outline: Outline) -> Iterator[Finding]:
    """Whether two statements can both hold is the model's call. The finding stands at the later one."""
    for clash in outline.clashes:
        pair = pieces.at([clash.one, clash.other])
        if len(pair) == 2:
            sides = {"said": side(pair[1].text), "given": side(pair[0].text)}
            yield brief.fault("self-contradiction", "judged-self-contradiction", pair[1].line, **sides)
        elif pair and clash.one == clash.other:
            yield brief.fault("self-contradiction", "judged-own-contradiction", pair[0].line, said=side(pair[0].text))
