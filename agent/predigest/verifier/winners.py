"""reversed: "A is higher than B", where the evidence's numbers for A and B say otherwise."""

import itertools
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.comparators import comparators_in
from predigest.text.figures import Figure, topic_terms
from predigest.text.language import Phrase
from predigest.verifier.case import Case, names_it
from predigest.verifier.findings import excerpt, finding

_OUTDONE = Phrase(
    "The claim says “{said}”, but the evidence gives {a} {a_value} and {b} {b_value}",
    "“{said}”与证据相反：{a} 为 {a_value}，{b} 为 {b_value}",
)
_MOST_FIGURES = 300


def check_winners(case: Case) -> Iterator[Finding]:
    for start, end in case.said.sentences:
        sentence = case.said.folded[start:end]
        comparators = list(comparators_in(sentence))
        directions = {cue.lastgroup for cue in cues.DIRECTION.finditer(sentence)}
        if len(comparators) != 1 or len(directions) != 1 or cues.NEGATION.search(sentence):
            continue
        subject, direction = case.said.subject_at(start + comparators[0].start), directions.pop()
        verdicts = [
            ((a.quantity.base > b.quantity.base) == is_higher, a, b)
            for a, b in _pairs(case, subject, comparators[0].phrase)
            if (is_higher := _is_said_higher(sentence, direction, a, b)) is not None
        ]
        if verdicts and not any(holds for holds, _, _ in verdicts):
            _, a, b = verdicts[0]
            values = {"a": a.subject, "a_value": a.quantity.text, "b": b.subject, "b_value": b.quantity.text}
            yield finding("reversed", _OUTDONE.say(case.language, said=excerpt(case.said.text[start:end]), **values))


def _pairs(case: Case, subject: str | None, other: str) -> Iterator[tuple[Figure, Figure]]:
    """The two parties' figures for one metric."""
    levels = [
        figure
        for figure in case.evidence.figures[:_MOST_FIGURES]
        if figure.subject and not figure.quantity.relative and figure.quantity.dimension != "factor"
    ]
    mine = [figure for figure in levels if figure.subject == subject]
    theirs = [figure for figure in levels if figure.subject != subject and names_it(other, figure.subject)]
    for a, b in itertools.product(mine, theirs):
        if a.is_like(b) and a.quantity.base != b.quantity.base and not (a.is_condition or b.is_condition):
            yield a, b


def _is_said_higher(sentence: str, direction: str | None, a: Figure, b: Figure) -> bool | None:
    """None if the sentence is not about these figures. Of "better", code knows only what faster means."""
    if direction in ("up", "down"):
        return direction == "up" if topic_terms(sentence, a.subject, b.subject) & (a.terms | b.terms) else None
    if a.quantity.dimension in ("time", "rate") and cues.SPEED.search(sentence):
        is_general = not topic_terms(sentence, a.subject, b.subject) - a.terms - b.terms
        return (direction == "better") == (a.quantity.dimension == "rate") if is_general else None
    return None
