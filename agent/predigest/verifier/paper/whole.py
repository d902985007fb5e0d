"""The checks of a claim that need no passage: its ids, links, quotations, names and dates against all of the paper."""

from predigest.models.findings import Claim, Finding
from predigest.papers.search import PaperIndex
from predigest.verifier.case import Case
from predigest.verifier.claims import CAUTIONS, EXACT, found_by
from predigest.verifier.exact.numbers import check_numbers
from predigest.verifier.paper.by_code import PaperRuling


def other_findings(text: str, index: PaperIndex, ruled: PaperRuling) -> tuple[Finding, ...]:
    """With the caution for a gain whose comparator the paper did not give either."""
    exact = (check for check in EXACT if check is not check_numbers)
    errors = found_by(Case(Claim(text=text, evidence=index.text)), exact)
    cautions = () if ruled.ruling.errors else found_by(Case(Claim(text=text, evidence=text)), CAUTIONS)
    return (*errors, *(caution for caution in cautions if caution.facts.words not in ruled.comparators))
