"""A claim beside its source, read once for all the checks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from predigest.models.findings import Claim, Finding, Side
from predigest.text.language import language_of
from predigest.text.prose import Prose, read_prose
from predigest.text.quantities.figures import Figure
from predigest.verifier.exact.agreement import agrees
from predigest.verifier.exact.working import Working, read_working
from predigest.verifier.findings import excerpt

_MOST_SOURCES = 12


@dataclass(frozen=True, eq=False)
class Case:
    """What every check of a claim is given."""

    claim: Claim

    @property
    def is_statement(self) -> bool:
        """Whether the claim states facts, and is no judgement or question."""
        return self.claim.role == "statement"

    @cached_property
    def evidence(self) -> Prose:
        """All that may support the claim, since its reader is shown the same."""
        claim = self.claim
        return read_prose("\n\n".join(filter(None, (claim.evidence, claim.document, claim.title))))

    @cached_property
    def context(self) -> Prose:
        """The whole text from which the evidence was cited."""
        return read_prose(self.claim.context)

    @cached_property
    def said(self) -> Prose:
        """The claim's own text."""
        return read_prose(self.claim.text)

    @cached_property
    def sources(self) -> dict[Figure, list[Figure]]:
        """For each figure of the claim, those of the evidence that state it."""
        return {said: stating(said, self.evidence.figures) for said in self.said.figures}

    @cached_property
    def workings(self) -> list[Working]:
        """Those of the claim's sums that are arithmetic."""
        return list(filter(None, (read_working(expression, self.evidence) for expression in self.claim.working)))

    def stated(self) -> Iterator[tuple[Figure, list[Figure]]]:
        """The figures that the evidence states outright, each with its sources. Counts in words agree by chance."""
        for said, sources in self.sources.items():
            if sources and (said.quantity.unit or not said.quantity.spelled):
                yield said, sources


Check = Callable[[Case], Iterator[Finding]]


def stating(said: Figure, figures: list[Figure]) -> list[Figure]:
    """The figures that agree with a value of `said`; if some are written alike, only those."""
    found = [f for f in figures if any(agrees(said, value, f) for value in said.quantity.values)]
    dimension, values = said.quantity.dimension, set(said.quantity.base)
    alike = [f for f in found if f.quantity.dimension == dimension and values.intersection(f.quantity.base)]
    return (alike or found)[:_MOST_SOURCES]


def are_translated(a: Figure, b: Figure) -> bool:
    return language_of(a.sentence) != language_of(b.sentence)


def quote(figure: Figure) -> Side:
    """The sentence of a figure, as one side of a finding."""
    return Side(text=excerpt(figure.quote, len(figure.before)))
