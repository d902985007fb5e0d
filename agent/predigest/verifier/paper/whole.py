"""The checks of a claim that need no passage: its ids, links, quotations, names and dates against all of the paper."""

from functools import lru_cache

from predigest.models.findings import Claim, Finding
from predigest.papers.search import PaperIndex
from predigest.verifier.case import Case
from predigest.verifier.claims import CAUTIONS, EXACT, found_by
from predigest.verifier.exact.numbers import check_numbers
from predigest.verifier.paper.by_code import PaperRuling


def other_findings(text: str, index: PaperIndex, ruled: PaperRuling) -> tuple[Finding, ...]:
    """With the caution for a gain whose comparator the paper did not give either."""
    exact = (check for check in EXACT if check is not check_numbers)
    errors = found_by(Case(Claim(text=text, evidence=_text_of(index))), exact)
    cautions = () if ruled.ruling.errors else found_by(Case(Claim(text=text, evidence=text)), CAUTIONS)
    return (*errors, *(caution for caution in cautions if caution.facts.words not in ruled.comparators))


@lru_cache(maxsize=4)
def _text_of(index: PaperIndex) -> str:
    paper = index.paper
    parts = (part for p in paper.passages for part in (p.section, p.caption, p.header, p.text))
    return "\n\n".join(dict.fromkeys(filter(None, (paper.title, paper.arxiv_id and f"arXiv:{paper.arxiv_id}", *parts))))
