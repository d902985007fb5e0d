"""What code alone can say of a claim: an error where it is exact, and a caution where it only suspects."""

import itertools
from collections.abc import Iterable

from predigest.models.findings import Claim, Finding, Number, Ruling
from predigest.text.prose import read_prose
from predigest.text.quantities.figures import Figure
from predigest.verifier.case import Case, Check
from predigest.verifier.exact.arithmetic import self_contradictions
from predigest.verifier.exact.identifiers import check_ids, check_links
from predigest.verifier.exact.labels import check_labels
from predigest.verifier.exact.numbers import check_numbers, working_for
from predigest.verifier.exact.quotes import check_quotations, is_verbatim
from predigest.verifier.findings import as_caution, finding
from predigest.verifier.meaning.baselines import check_missing_baselines, other_comparators
from predigest.verifier.meaning.directions import dropped_negations, other_directions
from predigest.verifier.meaning.qualifiers import dropped_qualifiers, dropped_reservations
from predigest.verifier.meaning.subjects import other_operands, other_subjects

EXACT: tuple[Check, ...] = (check_ids, check_links, check_quotations, check_numbers, check_labels)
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

_LONGEST_CLAIM = 4000
_MOST_FIGURES = 40
_MOST_FINDINGS = 6
"""From one check."""


def check_claim(claim: Claim) -> Ruling:
    """Only the source's own sentences are confirmed. Any other wording needs a model."""
    case = Case(claim)
    is_statement = claim.role == "statement"
    quoted = is_statement and is_verbatim(case.said, read_prose(claim.evidence))
    if len(claim.text) > _LONGEST_CLAIM or len(case.said.figures) > _MOST_FIGURES:
        if quoted:
            return Ruling(findings=tuple(check_ids(case)), numbers=numbers_in(claim.text), confirmed=True)
        return Ruling(findings=(finding("not-entailed", "too-long"),))
    findings = _found(case, (check_ids,) if quoted else EXACT)
    inherited = self_contradictions(claim.evidence) if is_statement else []
    if is_statement and not (quoted or inherited):
        findings += self_contradictions(claim.text)
    hints = _found(case, HINTS) if is_statement and not (quoted or findings) else []
    return Ruling(
        findings=(*findings, *(check_missing_baselines(case) if is_statement else ())),
        hints=tuple(map(as_caution, hints)),
        source_findings=tuple(inherited),
        numbers=tuple(_number(case, said) for said in case.said.figures),
        confirmed=quoted and not findings,
    )


def numbers_in(text: str) -> tuple[Number, ...]:
    return tuple(map(_plain_number, read_prose(text).figures))


def _found(case: Case, checks: Iterable[Check]) -> list[Finding]:
    return list(dict.fromkeys(found for check in checks for found in itertools.islice(check(case), _MOST_FINDINGS)))


def _number(case: Case, said: Figure) -> Number:
    """A claim that leaves out its comparator has its source's."""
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
