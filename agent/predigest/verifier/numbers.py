"""number-unsupported: every quantity of a claim is the evidence's, or follows from it."""

import math
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.figures import Figure
from predigest.text.language import Phrase
from predigest.text.prose import Prose
from predigest.text.units import unit_at
from predigest.verifier.agreement import agrees
from predigest.verifier.case import Case, stating
from predigest.verifier.derivations import is_derived, may_be_derived
from predigest.verifier.findings import finding

_DIFFERS = Phrase("“{number}” is not in the evidence, which says “{given}”", "证据中没有“{number}”，原文是“{given}”")
_ABSENT = Phrase(
    "“{number}” is not in the evidence, which gives no such figure", "证据中没有“{number}”，也没有同类数字"
)
_UNCITED = Phrase(
    "“{number}” is not in the cited sentences, but in “{given}”", "所引句子中没有“{number}”，它出自“{given}”"
)
_AMOUNT_IN_NAME = re.compile(r"[0-9]++(?:\.[0-9]++)?(?P<unit>(?i:[kmbt]|[gmt]b|bits?)\b)?")
_NAMES_A_COUNT = re.compile(r"(?i:top)-|[a-z]+-[0-9]+$|\w+[@ ]")
_MOST_COUNTED = 10


def check_numbers(case: Case) -> Iterator[Finding]:
    for said in case.said.figures:
        if all(_is_given(case, said, value) for value in said.quantity.values) or _can_be_counted(case, said):
            continue
        if elsewhere := stating(said, case.context.figures):
            is_whole = all(any(agrees(said, value, given) for given in elsewhere) for value in said.quantity.values)
            if is_whole and _is_condition(said, elsewhere):
                continue
            yield case.fault("number-unsupported", _UNCITED if is_whole else _DIFFERS, said, elsewhere[0])
        elif nearest := _nearest(said, case.evidence.figures):
            yield case.fault("number-unsupported", _DIFFERS, said, nearest)
        else:
            yield finding("number-unsupported", _ABSENT.say(case.language, number=said.quantity.text))


def _is_given(case: Case, said: Figure, value: float) -> bool:
    return (
        any(agrees(said, value, given) for given in case.evidence.figures)
        or _is_in_a_label(case, said, value)
        or (said.quantity.dimension == "time" and value * said.quantity.size in _periods_named(case.evidence.folded))
        or is_derived(said, value, case.evidence.figures)
        or may_be_derived(said, value, case.evidence.figures)
    )


def _is_in_a_label(case: Case, said: Figure, value: float) -> bool:
    """Names state amounts too: 8B in "Foo-8B", 4 bits in "INT4", 50 in "top-50". The 100 of "H100" is none."""
    quantity = said.quantity
    if quantity.dimension not in ("count", "bits", "size"):
        return False
    is_bits = quantity.dimension == "bits" or quantity.noun == "位"
    names = {label.text for prose in (case.evidence, case.context) for label in prose.labels if label.kind == "name"}
    amounts = {
        amount[0]
        for name in names
        for amount in _AMOUNT_IN_NAME.finditer(name)
        if amount["unit"] or is_bits or (quantity.dimension == "count" and _NAMES_A_COUNT.match(name))
    }
    return any(agrees(said, value, given) for given in Prose(" and ".join(sorted(amounts))).figures)


def _is_condition(said: Figure, sources: list[Figure]) -> bool:
    if said.quantity.is_ratio:
        return said.is_condition and any(source.is_condition for source in sources)
    return said.is_condition or said.quantity.dimension == "bits" or any(source.is_condition for source in sources)


def _can_be_counted(case: Case, said: Figure) -> bool:
    """A writer may count what the source lists: "the three methods", 两个数据集. The model pass checks the count."""
    quantity = said.quantity
    count = quantity.values[-1]
    if quantity.dimension != "count" or count > _MOST_COUNTED:
        return False
    if not quantity.spelled:
        return count == 1 and bool(cues.ONE.search(case.source))
    if case.claim.judgement and count <= 3:
        return True
    if (
        quantity.noun.isascii()
        and quantity.noun
        and any(f.quantity.noun == quantity.noun for f in case.evidence.figures)
    ):
        return False
    evidence = case.evidence
    series = (
        len(re.findall(r"[,、，;]|\band\b|[和与及]", evidence.folded[start:end])) + 1
        for start, end in evidence.sentences
    )
    return count <= max(2, len({mention.name for mention in evidence.mentions}), evidence.text.count("\n"), *series)


def _periods_named(text: str) -> Iterator[float]:
    """The seconds in each "an hour", "a day" "week-long" and 去年."""
    for period in re.finditer(r"\ban?[ ](?!second)|\b(?=[a-z]{3,6}-long)|[去上每](?=[年周天])", text):
        if (found := unit_at(text, period.end())) and found[0].dimension == "time":
            yield found[0].size


def _nearest(said: Figure, figures: list[Figure]) -> Figure | None:
    """The figure that the writer most likely meant: the same digits, or else the same kind of amount."""

    def distance(given: Figure) -> tuple[bool, bool, float]:
        mine, theirs = said.quantity, given.quantity
        ratio = math.log10((abs(theirs.values[0]) or 1) / (abs(mine.values[0]) or 1))
        same_digits = math.isclose(ratio, round(ratio), abs_tol=1e-9)
        return not same_digits, mine.dimension != theirs.dimension, abs(ratio)

    ranked = sorted(figures[:200], key=distance)
    closest = [figure for figure in ranked if distance(figure)[:2] == distance(ranked[0])[:2]]
    closest = [figure for figure in closest if figure.quantity.relative == said.quantity.relative] or closest
    return max(closest, key=lambda given: len(said.terms & given.terms)) if closest[1:] else next(iter(closest), None)
