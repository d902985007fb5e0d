"""Two figures that are given for the same thing, and differ."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from predigest.models.notes import Sentence
from predigest.text import cues
from predigest.text.figures import Figure
from predigest.text.language import language_of
from predigest.text.mentions import mentions_in
from predigest.text.names import name_key
from predigest.text.prose import Prose
from predigest.text.terms import COMMONPLACE, terms
from predigest.verifier.agreement import same_amount
from predigest.verifier.sides import side

_MEASURE_WORDS = {
    "throughput": "throughput|吞吐[量率]?",
    "latency": "latenc(?:y|ies)|延迟|时延|延时",
    "speed": "speed(?:s|[ -]?ups?)?|faster|accelerat[a-z]*|加速比?|提速|速度|快",
    "memory": "memory|[内显]存(?:占用)?",
    "accuracy": "accuracy|准确[率度]|精度",
    "cost": "costs?|cheaper|成本|费用",
    "energy": "energy|[能功]耗",
    "compression": "compress[a-z]*|压缩[比率]?",
    "error": "errors?|错误率|误差",
}
"""What any field measures. They let a Chinese note be compared with an English one."""
_MEASURE = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _MEASURE_WORDS.items()), re.IGNORECASE)
_CONDITION = re.compile(
    r"\b(?:on|at|in|for|with|without|under|when|using|across)[ ][^,;()]{1,60}?"
    r"(?=[,;()]|\.(?![0-9])|[ ](?:than|over|by)\b|$)"
    r"|(?:在|^|(?<=[,，;]))[^,，;。在]{1,30}?(?:(?<![以之])[上下](?![降升文])|(?<![耗用小延])时(?![间延])|场景|任务中)",
    re.IGNORECASE,
)
_REPORTING = """deliver reach give get yield offer report claim bring obtain say measure see find usage uses needs
    footprint gain overall average author 达到 带来 获得 取得 报告 声称 作者 实测 平均 关键"""
_FILLER = COMMONPLACE | frozenset(terms(_REPORTING))
_MOST_FIGURES = 60


@dataclass(frozen=True, eq=False)
class Stated:
    """A result, with what tells it from the other results of its paper."""

    figure: Figure
    sentence: Sentence
    prose: Prose

    def side(self) -> str:
        return side(self.sentence.text, self.sentence, self.figure.quantity.start, self.figure.quantity.end)

    @functools.cached_property
    def measures(self) -> frozenset[str | None]:
        return frozenset(match.lastgroup for match in _MEASURE.finditer(self._clause))

    @functools.cached_property
    def words(self) -> frozenset[str]:
        """What else its clause says that it measures."""
        return (self.figure.terms & frozenset(terms(_MEASURE.sub(" ", self._clause)))) - _FILLER

    @functools.cached_property
    def setting(self) -> frozenset[str]:
        """The names, the settings and the words of the conditions in its sentence."""
        folded = self.prose.folded
        phrases = [match[0] for match in _CONDITION.finditer(folded) if self.figure.quantity.text not in match[0]]
        names = {name_key(mention.name) for mention in mentions_in(folded)}
        amounts = {f"{f.quantity.base}" for f in self.prose.figures if _is_condition(f)}
        return frozenset({*names, *amounts, *terms(_MEASURE.sub(" ", " ".join(phrases)))}) - _FILLER

    @property
    def _clause(self) -> str:
        return _CONDITION.sub(
            lambda match: match[0] if _MEASURE.search(match[0]) else " ", f"{self.figure.lead} {self.figure.tail}"
        )


def stated_in(sentences: Iterable[Sentence]) -> list[Stated]:
    readings = ((sentence, Prose(sentence.text)) for sentence in sentences)
    return [Stated(figure, sentence, prose) for sentence, prose in readings for figure in prose.figures]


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
    return quantity.dimension != "bits" and bool(quantity.unit or (quantity.noun and not quantity.spelled))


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
    return any(all(abs(x + shift - y) <= slack + 1e-9 for x, y in zip(inner, outer, strict=True)) for shift in shifts)


def _is_same_thing(one: Stated, other: Stated, name: str | None) -> bool:
    a, b = one.figure, other.figure
    is_alike = a.quantity.relative == b.quantity.relative or a.quantity.dimension == "factor"
    if a.quantity.dimension != b.quantity.dimension or not is_alike or _leaves_room(a, b) or _leaves_room(b, a):
        return False
    translated = language_of(a.sentence) != language_of(b.sentence)
    own = {name_key(name or ""), *terms(name or "")}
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
    if a.dimension == "count":
        return a.noun == b.noun and (a.noun.isascii() or bool(words[0] & words[1]))
    return bool(one.measures or words[0] & words[1] or (a.dimension == "rate" and a.unit == b.unit))


def _nested(one: set[str], other: set[str], translated: bool) -> bool:
    """One may say less than the other, but nothing else. Across languages only Latin words can be compared."""
    if translated:
        one, other = ({word for word in words if word.isascii()} for words in (one, other))
    return one <= other or other <= one
