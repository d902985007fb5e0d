"""Two figures that are given for the same thing, and differ."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from predigest.models.findings import Side
from predigest.models.notes import Sentence
from predigest.text import lang
from predigest.text.glossary import MEASURES, gist
from predigest.text.lang import cue
from predigest.text.language import is_spaced
from predigest.text.matching import cue_before
from predigest.text.names import name_key
from predigest.text.prose import Prose
from predigest.text.quantities.figures import Figure, topic_words
from predigest.text.quantities.quantity import Quantity
from predigest.text.terms import COMMONPLACE, terms
from predigest.verifier.case import are_translated
from predigest.verifier.exact.agreement import same_amount
from predigest.verifier.findings import side

_FILLER = frozenset(gist(" ".join([*COMMONPLACE, *lang.words("glossary.filler")]))) - MEASURES
_MOST_FIGURES = 60


@dataclass(frozen=True, eq=False)
class Stated:
    """A result, with what tells it from the other results of its paper."""

    figure: Figure
    sentence: Sentence
    prose: Prose

    def side(self) -> Side:
        return side(self.sentence.text, self.sentence, self.figure.quantity.start, self.figure.quantity.end)

    def against(self, other: "Stated") -> dict[str, object]:
        """The facts of a finding that sets the two against each other."""
        figures = {"words": self.figure.quantity.text, "expected": other.figure.quantity.text}
        return {"said": self.side(), "given": other.side(), **figures}

    @functools.cached_property
    def measures(self) -> frozenset[str]:
        return MEASURES.intersection(gist(self._clause))

    @functools.cached_property
    def words(self) -> frozenset[str]:
        """What else its clause says that it measures."""
        return _plain(topic_words(self._clause, self.figure.subject, self.figure.baseline))

    @functools.cached_property
    def amounts(self) -> frozenset[str]:
        """The numbers of the conditions in its sentence."""
        return frozenset(f"{figure.quantity.base}" for figure in self.prose.figures if _is_condition(figure))

    @functools.cached_property
    def setting(self) -> frozenset[str]:
        """The names, the numbers and the words of the conditions in its sentence."""
        conditions = cue("claims.condition").findall(self.prose.folded)
        phrases = [phrase for phrase in conditions if self.figure.quantity.text not in phrase]
        units = {part for figure in self.prose.figures for part in re.findall("[A-Za-z]+", figure.quantity.text)}
        names = {name_key(mention.name) for mention in self.prose.mentions if mention.name not in units}
        return (self.amounts | names | _plain(" ".join(phrases))) - _FILLER

    @property
    def _clause(self) -> str:
        """Its clause without its conditions. "With a density of 4 g/L" is none, since it holds the figure."""
        lead = self.figure.lead

        def unless_condition(phrase: re.Match[str]) -> str:
            holds_figure = phrase.start() < len(lead) < phrase.end() and cue_before("claims.holds_result", lead)
            return phrase[0] if holds_figure or MEASURES.intersection(gist(phrase[0])) else " "

        return cue("claims.condition").sub(unless_condition, f"{lead} {self.figure.tail}")


def _plain(text: str) -> frozenset[str]:
    return frozenset(gist(text)) - MEASURES - _FILLER


def stated_in(sentences: Iterable[Sentence]) -> list[Stated]:
    """The figures that the sentences state. The second of "4 ms, not 9 ms" is none."""
    readings = ((sentence, Prose(sentence.text)) for sentence in sentences)
    stated = (Stated(figure, sentence, prose) for sentence, prose in readings for figure in prose.figures)
    return [one for one in stated if not cue_before("claims.denies", one.figure.lead)]


def clashes(ours: Sequence[Stated], theirs: Sequence[Stated], name: str | None) -> Iterator[tuple[Stated, Stated]]:
    """The pairs that give one thing two values. A figure is in one at most, and only if the other side lacks it."""
    ours, theirs = ours[:_MOST_FIGURES], theirs[:_MOST_FIGURES]
    rivals = _unmatched(theirs, ours)
    for one in _unmatched(ours, theirs) if rivals else ():
        if other := next((other for other in rivals if _is_same_thing(one, other, name or "")), None):
            rivals.remove(other)
            yield one, other


def _unmatched(figures: Sequence[Stated], others: Sequence[Stated]) -> list[Stated]:
    results = (s for s in figures if not _is_condition(s.figure) and _is_result(s.figure))
    return [one for one in results if not any(_agree(one.figure, other.figure) for other in others)]


def _is_condition(figure: Figure) -> bool:
    """In "the accuracy on X is 81%", the condition ends at the verb."""
    return figure.is_condition and not cue_before("claims.states", figure.lead)


def _is_result(figure: Figure) -> bool:
    quantity = figure.quantity
    return quantity.dimension != "bits" and (quantity.is_measured or bool(quantity.noun and not quantity.spelled))


def _agree(one: Figure, other: Figure) -> bool:
    """Whether two figures are the same once converted or rounded, or one lies within the other's range."""
    if same_amount(one, other):
        return True
    a, b = one.quantity, other.quantity
    if a.dimension != b.dimension:
        return False
    slack = _rounding(a, b)
    inner, outer = sorted((sorted(map(abs, q.base)) for q in (a, b)), key=len)
    if len(inner) < len(outer):
        return outer[0] - slack <= inner[0] <= outer[1] + slack
    pairs = list(zip(inner, outer, strict=True))
    return any(all(abs(x + shift - y) <= slack + 1e-9 * y for x, y in pairs) for shift in _shifts(a, b))


def _rounding(a: Quantity, b: Quantity) -> float:
    """How far apart two quantities may be because one has fewer digits."""
    if a.step == b.step and a.size == b.size:
        return 0
    return max(min(q.step * q.size, 0.1 * abs(q.base[-1])) for q in (a, b))


def _shifts(a: Quantity, b: Quantity) -> tuple[int, ...]:
    """A factor that may count only what was added is one off from its translation."""
    is_loose = [bool(cue("units.loose_factor").search(quantity.text)) for quantity in (a, b)]
    return (0, -1, 1) if is_loose[0] != is_loose[1] and a.dimension == "factor" else (0,)


def _is_same_thing(one: Stated, other: Stated, name: str) -> bool:
    """Whether two results have one subject, measure, comparator and setting. The paper's name tells nothing."""
    a, b = one.figure, other.figure
    if not _are_comparable(one, other) or not _have_one_subject(a, b, name):
        return False
    translated = are_translated(a, b)
    own = {name_key(name), *terms(name), *gist(name)}
    comparators = (set(terms(figure.baseline or "")) - _FILLER for figure in (a, b))
    return (
        _measure_alike(one, other, own, translated)
        and _nested(*comparators, translated=translated)
        and _nested(set(one.setting) - own, set(other.setting) - own, translated=translated)
    )


def _are_comparable(one: Stated, other: Stated) -> bool:
    a, b = one.figure.quantity, other.figure.quantity
    if a.dimension != b.dimension or a.is_gain != b.is_gain:
        return False
    if a.relative and one.amounts != other.amounts:
        return False  # A gain holds under its own conditions only.
    return not (_leaves_room(one.figure, other.figure) or _leaves_room(other.figure, one.figure))


def _have_one_subject(a: Figure, b: Figure, name: str) -> bool:
    """A figure with no subject is the paper's."""
    mine, theirs = name_key(a.subject or name), name_key(b.subject or name)
    return mine in theirs or theirs in mine


def _leaves_room(bound: Figure, other: Figure) -> bool:
    """Whether a bound allows the other figure, as "up to 3×" does 2× on average, and "over 3×" does 5×."""
    is_lower = other.quantity.base[-1] < bound.quantity.base[-1]
    if cue("bounds.ceiling").search(bound.lead) and not cue("bounds.ceiling").search(other.lead):
        return is_lower
    return bound.bound != other.bound and bound.bound == ("below" if is_lower else "above")


def _measure_alike(one: Stated, other: Stated, own: set[str], translated: bool) -> bool:
    a, b = one.figure.quantity, other.figure.quantity
    mine, theirs = set(one.words) - own, set(other.words) - own
    if one.measures != other.measures or a.is_score != b.is_score or not _nested(mine, theirs, translated=translated):
        return False
    if a.is_score:  # With no unit to go by, both must name the metric or the test.
        return bool(one.measures or ((mine | one.setting) & (theirs | other.setting)) - own)
    if a.dimension == "count":
        return a.noun == b.noun and (is_spaced(a.noun) or bool(mine & theirs))
    return bool(one.measures or mine & theirs) or (a.dimension == "rate" and a.unit == b.unit)


def _nested(one: set[str], other: set[str], *, translated: bool) -> bool:
    """Whether one only says less than the other. Across languages only Latin words can be compared."""
    if translated:
        one, other = ({word for word in words if word.isascii()} for words in (one, other))
    return one <= other or other <= one
