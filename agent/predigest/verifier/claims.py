"""What code alone can say of a claim: an error where it is exact, and a caution where it only suspects.

A check is a function from a `Case` to its findings. To add one, write it in a module of `exact/` or `meaning/`, and
name it in one of the three lists here. It makes its findings with `findings.finding`.
"""

import itertools
from collections.abc import Iterable

from predigest.models.findings import Claim, Finding, Number, Ruling
from predigest.text.prose import read_prose
from predigest.text.quantities.figures import Figure
from predigest.verifier.case import Case, Check
from predigest.verifier.exact.arithmetic import check_arithmetic, self_contradictions
from predigest.verifier.exact.identifiers import check_ids, check_links
from predigest.verifier.exact.labels import check_labels
from predigest.verifier.exact.numbers import check_numbers, working_for
from predigest.verifier.exact.quotes import check_quotations, is_verbatim
from predigest.verifier.findings import as_caution, finding
from predigest.verifier.meaning.baselines import check_missing_baselines, other_comparators
from predigest.verifier.meaning.directions import dropped_negations, other_directions
from predigest.verifier.meaning.qualifiers import dropped_qualifiers, dropped_reservations
from predigest.verifier.meaning.subjects import other_operands, other_subjects

EXACT: tuple[Check, ...] = (check_ids, check_links, check_quotations, check_numbers, check_labels, check_arithmetic)
"""What these find is an error, and no model overrules it."""
HINTS: tuple[Check, ...] = (
    other_subjects,
    other_operands,
    other_comparators,
    other_directions,
    dropped_negations,
    dropped_qualifiers,
    dropped_reservations,
)
"""Guesses about meaning. Each is kept only while it pays on fresh claims: see `python -m evals.claims`."""
CAUTIONS: tuple[Check, ...] = (check_missing_baselines,)
"""What a statement leaves out, though it may be true. These also run on the source's own words."""

LONGEST_CLAIM = 4000
_MOST_FIGURES = 40
_MOST_FINDINGS = 6
"""From one check."""


def check_claim(claim: Claim) -> Ruling:
    """Code's ruling on a claim. Only the source's own sentences are confirmed: any other wording needs a model."""
    case = Case(claim)
    is_quoted = case.is_statement and is_verbatim(case.said, read_prose(claim.evidence))
    if len(claim.text) > LONGEST_CLAIM or len(case.said.figures) > _MOST_FIGURES:
        if is_quoted:
            return Ruling(findings=tuple(check_ids(case)), numbers=numbers_in(claim.text), confirmed=True)
        return Ruling(findings=(finding("not-entailed", "too-long"),))
    errors = found_by(case, (check_ids,) if is_quoted else EXACT)
    numbers = tuple(_number(case, said) for said in case.said.figures)
    if not case.is_statement:
        return Ruling(findings=errors, numbers=numbers)
    return Ruling(
        findings=errors + found_by(case, CAUTIONS),
        hints=() if is_quoted or errors else tuple(map(as_caution, found_by(case, HINTS))),
        source_findings=tuple(self_contradictions(claim.evidence)),
        numbers=numbers,
        confirmed=is_quoted and not errors,
    )


def numbers_in(text: str) -> tuple[Number, ...]:
    return tuple(map(_plain_number, read_prose(text).figures))


def found_by(case: Case, checks: Iterable[Check]) -> tuple[Finding, ...]:
    return tuple(dict.fromkeys(found for check in checks for found in itertools.islice(check(case), _MOST_FINDINGS)))


def _number(case: Case, said: Figure) -> Number:
    """The record of a figure, with its source's comparator if it names none, or the working that gives it."""
    number, sources = _plain_number(said), case.sources[said]
    if sources:
        inherited = sources[0].baseline if said.quantity.relative else None
        return number.model_copy(update={"baseline": number.baseline or inherited})
    workings = filter(None, (working_for(case, said, value) for value in said.quantity.values))
    return number.model_copy(update={"working": "; ".join(working.text for working in workings) or None})


def _plain_number(figure: Figure) -> Number:
    quantity = figure.quantity
    return Number(
        text=quantity.text, values=quantity.values, unit=quantity.unit, metric=figure.metric, baseline=figure.baseline
    )
