"""What code alone can say of a claim. It is cautious: what it cannot tell, it leaves unconfirmed."""

import itertools

from predigest.models.base import Language
from predigest.models.findings import Claim, Finding, Number, Ruling
from predigest.text.figures import Figure
from predigest.text.language import Phrase
from predigest.text.prose import read_prose
from predigest.verifier.arithmetic import self_contradictions
from predigest.verifier.baselines import check_comparators, check_missing_baselines
from predigest.verifier.case import Case, Check
from predigest.verifier.conditions import check_conditions, check_settings
from predigest.verifier.directions import check_directions
from predigest.verifier.findings import finding
from predigest.verifier.identifiers import check_ids, check_links
from predigest.verifier.names import check_labels, check_names
from predigest.verifier.numbers import check_numbers
from predigest.verifier.opposites import check_opposites
from predigest.verifier.qualifiers import check_qualifiers, check_stages
from predigest.verifier.stances import check_negations, check_reservations
from predigest.verifier.subjects import check_operands, check_subjects
from predigest.verifier.verbatim import is_verbatim
from predigest.verifier.winners import check_winners

FOR_QUOTATIONS: tuple[Check, ...] = (check_ids, check_missing_baselines)
FOR_JUDGEMENTS: tuple[Check, ...] = (check_ids, check_links, check_numbers, check_labels, check_names)
FOR_STATEMENTS: tuple[Check, ...] = (
    *FOR_JUDGEMENTS,
    check_subjects,
    check_operands,
    check_directions,
    check_winners,
    check_opposites,
    check_negations,
    check_reservations,
    check_qualifiers,
    check_stages,
    check_comparators,
    check_conditions,
    check_settings,
    check_missing_baselines,
)

_LONGEST_CLAIM = 4000
_MOST_FIGURES = 40
_MOST_FINDINGS = 6
"""From one check."""
_TOO_LONG = Phrase(
    "The claim is not the source's wording, and holds too much to check; split it into sentences",
    "该陈述不是原文，且内容过多，无法核对；请拆成几句",
)


def check_claim(claim: Claim, language: Language) -> Ruling:
    case = Case(claim, language)
    quoted = is_verbatim(read_prose(claim.text), case.evidence)
    if len(claim.text) > _LONGEST_CLAIM or len(case.said.figures) > _MOST_FIGURES:
        if quoted:
            return Ruling(findings=tuple(check_ids(case)), numbers=numbers_in(claim.text), confirmed=True)
        return Ruling(findings=(finding("not-entailed", _TOO_LONG.say(language)),))
    checks = FOR_JUDGEMENTS if claim.judgement else FOR_QUOTATIONS if quoted else FOR_STATEMENTS
    findings = list(dict.fromkeys(found for check in checks for found in itertools.islice(check(case), _MOST_FINDINGS)))
    inherited: list[Finding] = []
    if not claim.judgement:
        inherited = self_contradictions(claim.evidence, language)
        findings += [] if inherited else self_contradictions(claim.text, language)
    failed = any(found.severity == "error" for found in findings)
    return Ruling(
        findings=tuple(findings),
        source_findings=tuple(inherited),
        numbers=tuple(_number(said, *sources[:1]) for said, sources in case.sources.items()),
        confirmed=(quoted or claim.judgement) and not failed,
    )


def numbers_in(text: str) -> tuple[Number, ...]:
    return tuple(map(_number, read_prose(text).figures))


def _number(figure: Figure, source: Figure | None = None) -> Number:
    """A claim that leaves out its comparator has its source's."""
    quantity = figure.quantity
    baseline = figure.baseline or (source.baseline if source and quantity.relative else None)
    return Number(
        text=quantity.text, values=quantity.values, unit=quantity.unit, metric=figure.metric, baseline=baseline
    )
