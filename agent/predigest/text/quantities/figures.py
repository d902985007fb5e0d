"""A quantity in its sentence: whose it is, what it measures, against what, and with which reservations."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from predigest.text.clauses import CLAUSE_BREAK
from predigest.text.lang import cue, pattern
from predigest.text.language import is_spaced, writing_of
from predigest.text.matching import captured, cue_after, cue_before
from predigest.text.mentions import is_abbreviation, mentions_in
from predigest.text.quantities.bounds import MARKS, Bound, bound_of
from predigest.text.quantities.changes import FORMERLY
from predigest.text.quantities.comparators import Comparator, comparator_beside, comparators_in, rival_after
from predigest.text.quantities.quantity import Quantity
from predigest.text.terms import STOP_WORDS, terms

_MARKER = re.compile(f"{pattern('bounds.ceiling')}|{MARKS['about']}|{pattern('comparison.than')}", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Figure:
    quantity: Quantity
    quote: str
    """Its sentence or table row, as written."""
    sentence: str
    """The same, folded."""
    offset: int
    """Where the sentence starts in the text."""
    subject: str | None = None
    column: str | None = None

    @property
    def before(self) -> str:
        return self.sentence[: self.quantity.start - self.offset]

    @property
    def after(self) -> str:
        return self.sentence[self.quantity.end - self.offset :]

    @cached_property
    def lead(self) -> str:
        """Its clause, up to the number."""
        return str(CLAUSE_BREAK.split(self.before)[-1])

    @cached_property
    def tail(self) -> str:
        """Its clause, after the number."""
        return str(CLAUSE_BREAK.split(self.after, maxsplit=1)[0])

    @cached_property
    def terms(self) -> frozenset[str]:
        """The words that may say what it measures."""
        if self.column is not None:
            return frozenset(terms(self.column))
        return frozenset(terms(topic_words(f"{self.lead} {self.tail}", self.subject, self.baseline)))

    @cached_property
    def metric(self) -> str | None:
        """What it measures, where the wording leaves no doubt."""
        if self.column is not None:
            return self.column or None
        match = cue_after("claims.metric_after_number", self.after) or _metric_beside_verb(self.lead)
        metric = captured(match) if match else ""
        return metric if metric and STOP_WORDS.isdisjoint(metric.split()) and metric != self.baseline else None

    @cached_property
    def baseline(self) -> str | None:
        """What it is measured against, if its own sentence says."""
        quantity = self.quantity
        if self.column is not None:
            return None
        start, end = len(self.before), len(self.sentence) - len(self.after)
        beside = comparator_beside(self.sentence, start, end) if quantity.is_ratio else None
        if quantity.relative:
            return self._nearest_comparator(start, end) or beside
        rival = rival_after(self.after, quantity.unit)
        if rival or quantity.dimension not in ("factor", "percent"):
            return rival
        compares = quantity.dimension == "factor" or quantity.spelled
        return beside or (self._nearest_comparator(start, end) if compares else None)

    @cached_property
    def bound(self) -> Bound | None:
        """How the number is marked as inexact."""
        return bound_of(self.lead, self.quantity.text, self.after)

    @cached_property
    def is_listed(self) -> bool:
        """Whether only its place in a list tells what it is said of: "9 ms and 4 ms respectively"."""
        return bool(cue("grammar.respectively").search(self.before.split(";")[-1] + self.after.split(";")[0]))

    @cached_property
    def is_condition(self) -> bool:
        """Whether it says how a result was obtained ("at batch size 32", "on 8 GPUs"), and is not the result."""
        if self.quantity.is_gain or self.column is not None:
            return False
        is_count = self.quantity.dimension == "count" and self.quantity.step >= 1
        if is_count and cue("grammar.setting").search(f"{self.lead[-20:]} {self.tail[:12]}"):
            return True
        is_opened = self.lead.rstrip().endswith("=") or cue_before("claims.opens_condition", self.lead)
        return bool(is_opened or cue_after("claims.ends_condition", self.after))

    def _nearest_comparator(self, start: int, end: int) -> str | None:
        # One comparator may serve several gains. Whether it stands before or after them depends on the language.
        looks_back = writing_of(self.sentence).modifiers_first

        def distance(found: Comparator) -> tuple[bool, bool, bool, int]:
            is_apart = ";" in self.sentence[min(found.start, start) : max(found.start, start)]
            in_clause = start - len(self.lead) <= found.start <= end + len(self.tail)
            return not in_clause, is_apart, (found.start < start) != (looks_back or in_clause), abs(found.start - start)

        nearest = min(comparators_in(self.sentence), key=distance, default=None)
        return nearest.phrase if nearest else None


def _metric_beside_verb(lead: str) -> re.Match[str] | None:
    """The metric next to the last word that names a change, as in "cuts the latency by"."""
    verbs = list(cue("direction.any").finditer(lead))
    if not verbs:
        return None
    if is_spaced(verbs[-1][0]):
        return cue_after("claims.metric_after_verb", lead, verbs[-1].end())
    return cue("claims.metric_before_verb").search(lead, 0, verbs[-1].start())


def changes_in(figures: Sequence[Figure]) -> Iterator[tuple[Figure, Figure]]:
    """The two ends of each "from 24 ms to 27 ms" and "27 ms, up from 24 ms", the older first."""
    for first, second in itertools.pairwise(figures):
        if not _are_two_levels(first, second):
            continue
        if FORMERLY.match(first.after):
            yield second, first
        elif _goes_from_to(first, second):
            yield first, second


def _are_two_levels(first: Figure, second: Figure) -> bool:
    a, b = first.quantity, second.quantity
    is_near = first.offset == second.offset and b.start - a.end < 70
    are_levels = all(quantity.shape == "single" and not quantity.relative for quantity in (a, b))
    return is_near and are_levels and a.dimension == b.dimension and a.base != b.base


def _goes_from_to(old: Figure, new: Figure) -> bool:
    """Not so in "ranges from 24 ms to 27 ms" or "from 24 ms compared to 27 ms"."""
    if new.quantity.start - old.quantity.end >= 40:
        return False
    if cue("direction.ranges").search(new.sentence) or cue("comparison.than").search(new.lead[-14:]):
        return False
    lead = new.lead.rstrip(" ~")
    return lead.endswith((">", "→")) or bool(cue_before("direction.to", lead) and cue("grammar.from").search(old.lead))


def without_comparing(text: str) -> str:
    """The text without the words that only compare or bound, and so say nothing of what a number measures."""
    return _MARKER.sub(" ", cue("direction.any").sub(" ", text))


def topic_words(clause: str, *parties: str | None) -> str:
    """A clause without its coined names, its comparing words and the parties that it compares."""
    clause = without_comparing(clause)
    names = (found.name for found in mentions_in(f", {clause}"))
    coined = [name for name in names if not is_abbreviation(name) and not name.split("-")[0].istitle()]
    for name in filter(None, [*parties, *coined]):
        clause = clause.replace(name, " ")
    return clause
