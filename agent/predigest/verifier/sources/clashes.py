"""Two figures that are given for the same thing, and differ."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from predigest.models.findings import Side
from predigest.models.notes import Sentence
from predigest.text import cues
from predigest.text.glossary import MEASURES, gist
from predigest.text.mentions import mentions_in
from predigest.text.names import name_key
from predigest.text.prose import Prose
from predigest.text.quantities.figures import Figure, topic_words
from predigest.text.terms import COMMONPLACE, terms
from predigest.verifier.case import are_translated
from predigest.verifier.exact.agreement import same_amount
from predigest.verifier.findings import side

_CONDITION = re.compile(
    r"\b(?:on|at|in|for|with|without|under|when|using|after|across)[ ][^,;()]{1,60}?"
    r"(?=[,;()]|\.(?![0-9])|[ ](?:than|over|by)\b|$)"
    r"|(?:在|^|(?<=[,，;]))[^,，;。在]{1,30}?(?:(?<![以之])[上下](?![降升文])|(?<![耗用小延])时(?![间延])|场景|任务中)",
    re.IGNORECASE,
)
_DISOWNED = re.compile(r"(?:\bnot|rather[ ]than|instead[ ]of|而非|不是)[ ]?$")
_FILLER = frozenset(gist(" ".join([*COMMONPLACE, "usage needs footprint gain 关键 占用"]))) - MEASURES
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
        folded = self.prose.folded
        phrases = [match[0] for match in _CONDITION.finditer(folded) if self.figure.quantity.text not in match[0]]
        units = {part for figure in self.prose.figures for part in re.findall("[A-Za-z]+", figure.quantity.text)}
        names = {name_key(mention.name) for mention in mentions_in(folded) if mention.name not in units}
        return (self.amounts | names | _plain(" ".join(phrases))) - _FILLER

    @property
    def _clause(self) -> str:
        """Without its conditions. "With a density of 4 g/L" is none, since it holds the figure."""

        def unless_condition(phrase: re.Match[str]) -> str:
            holds_figure = phrase.start() < len(self.figure.lead) < phrase.end() and self.figure.lead.endswith(" of ")
            return phrase[0] if holds_figure or MEASURES.intersection(gist(phrase[0])) else " "

        return _CONDITION.sub(unless_condition, f"{self.figure.lead} {self.figure.tail}")


def _plain(text: str) -> frozenset[str]:
    return frozenset(gist(text)) - MEASURES - _FILLER


def stated_in(sentences: Iterable[Sentence]) -> list[Stated]:
    """The second figure of "4 ms, not 9 ms" is not stated."""
    readings = ((sentence, Prose(sentence.text)) for sentence in sentences)
    stated = (Stated(figure, sentence, prose) for sentence, prose in readings for figure in prose.figures)
    return [one for one in stated if not _DISOWNED.search(one.figure.lead[-16:])]


def clashes(ours: Sequence[Stated], theirs: Sequence[Stated], name: str | None) -> Iterator[tuple[Stated, Stated]]:
    """Each figure clashes at most once, and only if the other side gives it nowhere."""
    ours, theirs = ours[:_MOST_FIGURES], theirs[:_MOST_FIGURES]
    rivals = _unmatched(theirs, ours)
    for one in _unmatched(ours, theirs) if rivals else ():
        if other := next((other for other in rivals if _is_same_thing(one, other, name)), None):
            rivals.remove(other)
            yield one, other


def _unmatched(figures: Sequence[Stated], others: Sequence[Stated]) -> list[Stated]:
    results = (s for s in figures if not _is_condition(s.figure) and _is_result(s.figure))
    return [one for one in results if not any(_agree(one.figure, other.figure) for other in others)]


def _is_condition(figure: Figure) -> bool:
    """In "the accuracy on X is 81%", the condition ends at the verb."""
    return figure.is_condition and not figure.lead.endswith((" is ", " was ", " are ", " reaches "))


def _is_result(figure: Figure) -> bool:
    quantity = figure.quantity
    return quantity.dimension != "bits" and (quantity.is_measured or bool(quantity.noun and not quantity.spelled))


def _agree(one: Figure, other: Figure) -> bool:
    """Converted, rounded, within the other's range, or the "提升 2 倍" that may translate both 2× and 3×."""
    if same_amount(one, other):
        return True
    a, b = one.quantity, other.quantity
    if a.dimension != b.dimension:
        return False
    slack = (
        max(min(q.step * q.size, 0.1 * abs(q.base[-1])) for q in (a, b)) if a.step != b.step or a.size != b.size else 0
    )
    shifts = (0, -1, 1) if ("倍" in a.text) != ("倍" in b.text) and a.dimension == "factor" else (0,)
    inner, outer = sorted((sorted(map(abs, q.base)) for q in (a, b)), key=len)
    if len(inner) < len(outer):
        return outer[0] - slack <= inner[0] <= outer[1] + slack
    return any(
        all(abs(x + shift - y) <= slack + 1e-9 * y for x, y in zip(inner, outer, strict=True)) for shift in shifts
    )


def _is_same_thing(one: Stated, other: Stated, name: str | None) -> bool:
    a, b = one.figure, other.figure
    is_alike = a.quantity.relative == b.quantity.relative or a.quantity.dimension == "factor"
    if a.quantity.dimension != b.quantity.dimension or not is_alike or _leaves_room(a, b) or _leaves_room(b, a):
        return False
    if a.quantity.relative and one.amounts != other.amounts:
        return False  # A gain holds under its own conditions only.
    translated = are_translated(a, b)
    own = {name_key(name or ""), *terms(name or ""), *gist(name or "")}
    subjects = [name_key(figure.subject or name or "") for figure in (a, b)]
    return (
        (subjects[0] in subjects[1] or subjects[1] in subjects[0])
        and _measure_alike(one, other, own, translated)
        and _nested(set(terms(a.baseline or "")) - _FILLER, set(terms(b.baseline or "")) - _FILLER, translated)
        and _nested(set(one.setting) - own, set(other.setting) - own, translated)
    )


def _leaves_room(bound: Figure, other: Figure) -> bool:
    """ "Up to 3×" allows 2× on average, and "over 3×" allows 5×."""
    is_lower = other.quantity.base[-1] < bound.quantity.base[-1]
    if cues.CEILING.search(bound.lead) and not cues.CEILING.search(other.lead):
        return is_lower
    return bound.bound != other.bound and bound.bound == ("below" if is_lower else "above")


def _measure_alike(one: Stated, other: Stated, own: set[str], translated: bool) -> bool:
    a, b = one.figure.quantity, other.figure.quantity
    words = set(one.words) - own, set(other.words) - own
    if one.measures != other.measures or not _nested(*words, translated):
        return False
    if a.is_score or b.is_score:  # With no unit to go by, both must name the metric or the test.
        named = (words[0] | one.setting) & (words[1] | other.setting)
        return a.is_score == b.is_score and bool(one.measures or named - own)
    if a.dimension == "count":
        return a.noun == b.noun and (a.noun.isascii() or bool(words[0] & words[1]))
    return bool(one.measures or words[0] & words[1] or (a.dimension == "rate" and a.unit == b.unit))


def _nested(one: set[str], other: set[str], translated: bool) -> bool:
    """One may say less than the other, but nothing else. Across languages only Latin words can be compared."""
    if translated:
        one, other = ({word for word in words if word.isascii()} for words in (one, other))
    return one <= other or other <= one
