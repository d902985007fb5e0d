"""A quantity in its sentence: whose it is, what it measures, against what, and with which reservations."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from predigest.text import cues
from predigest.text.language import HAN, language_of
from predigest.text.mentions import is_abbreviation, mentions_in
from predigest.text.quantities.changes import FORMERLY
from predigest.text.quantities.comparators import Comparator, comparator_beside, comparators_in, rival_after
from predigest.text.quantities.scanning import Quantity
from predigest.text.terms import STOP_WORDS, terms

Bound = Literal["about", "above", "below"]

_BOUNDS: dict[Bound, re.Pattern[str]] = {"below": cues.BELOW, "above": cues.ABOVE, "about": cues.ABOUT}
_JUST_BEFORE = re.compile(rf"[ {HAN}]{{0,7}}(?:(?:an?|every)[ ]|[!-~{HAN}]{{1,40}}[ ]?的[ ]?)?")
"""Chinese puts a verb or a comparator between the mark and its number: 约占 97%."""
_TRAILING: dict[Bound, tuple[str, ...]] = {
    "about": ("左右", "上下", "or so"),
    "above": ("以上", "多", "余", "+", "or more"),
    "below": ("以内", "以下", "or less"),
}
_SETS_CONDITION = re.compile(
    r"(?:\b(?:(?<!was[ ])(?<!is[ ])(?<!in[ ])at|on|under|using|across)[ ](?:an?[ ])?(?:(?!to\b)[a-z]+[ ]){0,3}"
    r"|\bafter[ ]|=[ ]?)$",
    re.IGNORECASE,
)
_ENDS_CONDITION = re.compile(
    r"[ ]?[次圈轮步]?(?:循环)?之?后|[^,，。;]{0,12}?(?:(?<![以之])[上下](?![降升涨跌文])|(?<![耗用小延])时(?![间延长]))"
)
_TO = re.compile(r"(?:\bto|[到至→>])[ ~约了]*$")
_NOUN_PHRASE = r"(?P<metric>[A-Za-z][\w@-]*(?:[ ][A-Za-z][\w@-]*){0,3}?)"
_PHRASE_ENDS = r"(?=[ ](?:than|over|compared|relative|versus|vs|on|in|at|for|with|and|of|by|while|across)\b|[,.;]|$)"
_METRIC_AFTER = re.compile(rf"[ ](?:higher|lower|less|more|fewer|[a-z]+[ ]in)[ ]{_NOUN_PHRASE}{_PHRASE_ENDS}")
_METRIC_BEFORE = re.compile(rf"[ ](?:the[ ])?{_NOUN_PHRASE}[ ](?:by|from)[ ](?:up[ ]to[ ]|about[ ]|over[ ])?$")
_HAN_METRIC = re.compile(
    rf"(?:^|[的将把使让 ])(?P<metric>(?:(?![的将把使让比较])[{HAN}]){{2,6}}?|[A-Z]{{3,6}}[ ])(?:最[高多])?[可能]?$"
)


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
        return str(cues.CLAUSE_BREAK.split(self.before)[-1])

    @cached_property
    def tail(self) -> str:
        """Its clause, after the number."""
        return str(cues.CLAUSE_BREAK.split(self.after, maxsplit=1)[0])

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
        match = _METRIC_AFTER.match(self.after)
        if not match and (verbs := list(cues.DIRECTION.finditer(self.lead))):
            verb = verbs[-1]
            english = verb[0].isascii()
            match = (
                _METRIC_BEFORE.match(self.lead, verb.end())
                if english
                else _HAN_METRIC.search(self.lead, 0, verb.start())
            )
        metric = match["metric"].strip() if match else ""
        return metric if metric and STOP_WORDS.isdisjoint(metric.split()) and metric != self.baseline else None

    @cached_property
    def baseline(self) -> str | None:
        """What it is measured against, if its own sentence says."""
        if self.column is not None:
            return None
        if not self.quantity.relative and (rival := rival_after(self.after, self.quantity.unit)):
            return rival
        if not (self.quantity.dimension in ("factor", "percent") or self.quantity.relative):
            return None
        start, end = len(self.before), len(self.sentence) - len(self.after)
        if not self.quantity.relative and (beside := comparator_beside(self.sentence, start, end)):
            return beside
        if self.quantity.dimension == "percent" and not (self.quantity.relative or self.quantity.spelled):
            return None
        # English names one comparator for several gains after them, and Chinese before them.
        looks_back = language_of(self.sentence) == "zh"

        def distance(found: Comparator) -> tuple[bool, bool, bool, int]:
            is_apart = ";" in self.sentence[min(found.start, start) : max(found.start, start)]
            in_clause = start - len(self.lead) <= found.start <= end + len(self.tail)
            return not in_clause, is_apart, (found.start < start) != (looks_back or in_clause), abs(found.start - start)

        nearest = min(comparators_in(self.sentence), key=distance, default=None)
        return nearest.phrase if nearest else comparator_beside(self.sentence, start, end)

    @cached_property
    def bound(self) -> Bound | None:
        """How the number is marked as inexact."""
        for bound, cue in _BOUNDS.items():
            if any(_JUST_BEFORE.fullmatch(self.lead, match.end()) for match in cue.finditer(self.lead)):
                return bound
        if re.search("[多余几]", self.quantity.text):
            return "above"
        return next((bound for bound, words in _TRAILING.items() if self.after.lstrip().startswith(words)), None)

    @cached_property
    def is_listed(self) -> bool:
        """Whether only its turn tells what it is said of: "9 ms and 4 ms respectively"."""
        return bool(cues.RESPECTIVELY.search(self.before.split(";")[-1] + self.after.split(";")[0]))

    @cached_property
    def is_condition(self) -> bool:
        """Whether it says how a result was obtained ("at batch size 32", "on 8 GPUs"), and is not the result."""
        if self.quantity.dimension == "factor" or self.quantity.relative or self.column is not None:
            return False
        beside = f"{self.lead[-20:]} {self.tail[:12]}"
        is_setting = self.quantity.dimension == "count" and self.quantity.step >= 1 and cues.SETTING.search(beside)
        return bool(is_setting or _SETS_CONDITION.search(self.lead[-60:]) or _ENDS_CONDITION.match(self.after))


def changes_in(figures: Sequence[Figure]) -> Iterator[tuple[Figure, Figure]]:
    """The two ends of each "from 24 ms to 27 ms" and "27 ms, up from 24 ms", the older first."""
    for old, new in itertools.pairwise(figures):
        a, b = old.quantity, new.quantity
        is_pair = old.offset == new.offset and a.dimension == b.dimension and a.base != b.base and b.start - a.end < 70
        if not is_pair or not a.shape == b.shape == "single" or a.relative or b.relative:
            continue
        if FORMERLY.match(old.after):
            yield new, old
        elif _TO.search(new.lead) and b.start - a.end < 40:
            is_span = re.search(r"rang|vary|varies|不等", new.sentence) or cues.COMPARATOR_AFTER.search(new.lead[-14:])
            if not is_span and (cues.FROM.search(old.lead) or new.lead.rstrip().endswith((">", "→"))):
                yield old, new


def topic_words(clause: str, *parties: str | None) -> str:
    """A clause without its names, its comparing words and the parties that it compares."""
    for cue in (cues.DIRECTION, cues.CEILING, cues.ABOUT, cues.COMPARATOR_AFTER):
        clause = cue.sub(" ", clause)
    names = [
        found.name
        for found in mentions_in(f", {clause}")
        if not is_abbreviation(found.name) and not found.name.split("-")[0].istitle()
    ]
    for name in filter(None, [*parties, *names]):
        clause = clause.replace(name, " ")
    return clause
