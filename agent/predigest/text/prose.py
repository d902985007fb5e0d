"""A text, read once for everything that the checks ask of it."""

import bisect
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from predigest.text import cues
from predigest.text.markdown.tables import ROW, Cell, cells_in
from predigest.text.mentions import Mention, is_abbreviation, mentions_in, subjects_in
from predigest.text.quantities.figures import Figure
from predigest.text.quantities.labels import Label
from predigest.text.quantities.numerals import fold, read_numeral
from predigest.text.quantities.scanning import Quantity, scan
from predigest.text.quantities.units import unit_at
from predigest.text.sentences import split_sentences

Span = tuple[int, int]

_LONGEST_SENTENCE = 1500
_ENDS_CLAUSE = re.compile(r"[,，;。]|\.(?![0-9])|$|[ ](?:for|with|under|on|in|and|of|that|[a-z]+ed[ ](?:by|in|for))\b")
_SCALE_IN_HEADING = re.compile(r"\((?P<scale>百万|[万亿]|(?:thousand|[mb]illion)s?)(?![元美吨])")
_POSSESSOR = re.compile(r"[ ]?(?:的|['’]s|\()[ ]?")
_ITS_OWNER = re.compile(r"\b(?:for|under|with|of|by|in)[ ](?:the[ ])?$")
_FOR_WHOM = re.compile(r"[ ](?:for|under|with)[ ]")
_ANOTHER_PARTY = re.compile(r"\b(?:while|whereas|where)[ ](?:the|an?)[ ][a-z -]+$")
_CONTRAST = re.compile(r"\b(?:versus|vs|against|compared|from|than)\b", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Prose:
    text: str

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def _scanned(self) -> tuple[list[Quantity], list[Label]]:
        return scan(self.text)

    @property
    def labels(self) -> list[Label]:
        return self._scanned[1]

    @cached_property
    def cells(self) -> list[Cell]:
        return list(cells_in(self.folded))

    @cached_property
    def sentences(self) -> list[Span]:
        """A table's row is one sentence."""
        spans: list[Span] = []
        done = 0
        for start, end in [*(row.span() for row in ROW.finditer(self.text)), (len(self.text), len(self.text))]:
            spans += [(done + left, done + right) for left, right in split_sentences(self.text[done:start])]
            spans += [(start, end)] if any(map(str.isalnum, self.text[start:end])) else []
            done = end
        return spans

    @cached_property
    def mentions(self) -> list[Mention]:
        return mentions_in(self.folded)

    @cached_property
    def subjects(self) -> list[Mention]:
        """Each holds until the next. "We" is a subject with no name."""
        speakers = (Mention(*match.span(), "") for match in cues.SPEAKER.finditer(self.folded))
        named = list(subjects_in(self.folded, self.mentions))
        # The subject of one entry of a list, as in "- Foo: 9 ms", does not hold for the next.
        entries = {subject.start for subject in named if self.folded.startswith(":", subject.end)}
        pairs = itertools.pairwise(self.sentences)
        ends = (
            Mention(start, start, "") for (last, _), (start, _) in pairs if last in entries and self._is_entry(start)
        )
        return sorted([*named, *speakers, *ends])

    def _is_entry(self, start: int) -> bool:
        return ":" in self.folded[start : start + 24]

    @cached_property
    def figures(self) -> list[Figure]:
        return list(self._figures())

    def _figures(self) -> Iterator[Figure]:
        span, quote, sentence = (0, 0), "", ""
        previous: Quantity | None = None
        for quantity in self._scanned[0]:
            if quantity.end > span[1]:
                previous = None
                span = self.sentence_at(quantity.start, quantity.end)
                quote, sentence = self.text[slice(*span)], self.folded[slice(*span)]
            place = bisect.bisect_right(self.cells, quantity.start, key=lambda cell: cell.start) - 1
            if place >= 0 and quantity.start < (cell := self.cells[place]).end:
                yield Figure(_with_unit_of(cell.column, quantity), quote, sentence, span[0], cell.row, cell.column)
            else:
                previous = _with_unit_before(previous, quantity, self.folded)
                yield Figure(previous, quote, sentence, span[0], self._subject_of(quantity, span))

    def sentence_at(self, start: int, end: int) -> Span:
        """The sentence around a span, or as much of an endless one as is worth reading."""
        place = bisect.bisect_right(self.sentences, start, key=lambda span: span[0]) - 1
        left, right = self.sentences[place] if place >= 0 else (start, end)
        if right - left > _LONGEST_SENTENCE:
            return max(left, start - 200), max(min(right, end + 200), end)
        return (left, max(right, end)) if start < right else (start, end)

    def subject_at(self, position: int) -> str | None:
        place = bisect.bisect_right(self.subjects, position, key=lambda subject: subject.start) - 1
        return (self.subjects[place].name or None) if place >= 0 else None

    def _subject_of(self, quantity: Quantity, sentence: Span) -> str | None:
        """The running subject, unless the number is a rival's: "Foo's 24 ms", "against 24 ms for Foo"."""
        if quantity.dimension == "factor" or quantity.relative:
            return self.subject_at(quantity.start)
        place = bisect.bisect_left(self.mentions, quantity.start, key=lambda mention: mention.start)
        last = self.mentions[place - 1] if place else None
        if last and _POSSESSOR.fullmatch(self.folded, last.end, quantity.start):
            is_shared = self.folded[quantity.start - 1] == "(" and not self.folded.startswith(")", quantity.end)
            return None if is_shared or is_abbreviation(last.name) else last.name
        lead = self.folded[max(sentence[0], quantity.start - 40) : quantity.start]
        if cues.FROM.search(lead[-6:]) and not _FOR_WHOM.match(self.folded, quantity.end):
            return None
        if lead.rfind("(") > lead.rfind(")") or _ANOTHER_PARTY.search(lead):
            return None
        if not _CONTRAST.search(lead) or (lead.endswith(" to ") and "compared to" not in lead):
            return self.subject_at(quantity.start)
        following = (mention for mention in self.mentions[place : place + 3] if mention.end <= sentence[1])
        return next((m.name for m in following if _ITS_OWNER.search(self.folded[max(m.start - 12, 0) : m.start])), None)


def _with_unit_of(heading: str, quantity: Quantity) -> Quantity:
    """A bare cell takes the unit or the scale of a heading such as "Latency (ms)"."""
    if not quantity.unit and (scale := _SCALE_IN_HEADING.search(heading)):
        times = read_numeral(scale["scale"].removesuffix("s")).value
        return replace(quantity, values=tuple(value * times for value in quantity.values), step=quantity.step * times)
    found = None if quantity.unit or "(" not in heading else unit_at(heading, heading.rindex("(") + 1)
    return (
        replace(quantity, unit=found[0].symbol, dimension=found[0].dimension, size=found[0].size) if found else quantity
    )


def _with_unit_before(previous: Quantity | None, quantity: Quantity, folded: str) -> Quantity:
    """The second of "Foo takes 90 ms and Bar 70." is in the unit of the first."""
    if (
        not previous
        or previous.dimension in ("count", "percent", "factor", "bits")
        or quantity.unit
        or not _ENDS_CLAUSE.match(folded, quantity.end)
    ):
        return quantity
    is_setting = (
        cues.SETTING.search(folded, previous.end, quantity.start) or "(" in folded[previous.end : quantity.start]
    )
    if is_setting or quantity.spelled or not previous.values[0] / 20 < quantity.values[0] < previous.values[0] * 20:
        return quantity
    return replace(quantity, unit=previous.unit, dimension=previous.dimension, size=previous.size)


@lru_cache(maxsize=64)
def read_prose(text: str) -> Prose:
    """The claims about one item share its text, so it is read only once."""
    return Prose(text)
