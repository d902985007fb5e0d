"""A claim beside its source, read once for all the checks."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from predigest.models.base import Language
from predigest.models.findings import Claim, Finding, Kind
from predigest.text.clauses import Clause
from predigest.text.figures import Figure
from predigest.text.labels import parts_of
from predigest.text.language import Phrase, language_of
from predigest.text.prose import Prose, read_prose
from predigest.verifier.agreement import agrees
from predigest.verifier.findings import excerpt, finding

_MOST_SOURCES = 12
_MOST_RIVALS = 200


@dataclass(frozen=True, eq=False)
class Case:
    claim: Claim
    language: Language

    @cached_property
    def evidence(self) -> Prose:
        return read_prose(self.claim.evidence)

    @cached_property
    def context(self) -> Prose:
        return read_prose(self.claim.context)

    @cached_property
    def said(self) -> Prose:
        return Prose(self.claim.text, self.evidence.names)

    @cached_property
    def source(self) -> str:
        """Evidence and context together, folded."""
        return f"{self.evidence.folded}\n{self.context.folded}"

    @cached_property
    def sources(self) -> dict[Figure, list[Figure]]:
        """For each figure of the claim, those of the evidence that state it."""
        return {said: stating(said, self.evidence.figures) for said in self.said.figures}

    def stated(self) -> Iterator[tuple[Figure, list[Figure]]]:
        """The figures that the evidence states outright, each with its sources. Small counts agree by chance."""
        for said, sources in self.sources.items():
            if sources and not (
                said.quantity.dimension == "count" and said.quantity.spelled and said.quantity.base[0] < 100
            ):
                yield said, sources

    def rivals(self, source: Figure) -> list[Figure]:
        """The evidence's other amounts of the same dimension."""
        quantity = source.quantity
        others = (
            f
            for f in self.evidence.figures
            if f.quantity.dimension == quantity.dimension and f.quantity.base != quantity.base
        )
        return list(itertools.islice(others, _MOST_RIVALS))

    def fault(self, kind: Kind, phrase: Phrase, said: Figure, given: Figure, **fields: object) -> Finding:
        """A finding whose phrase quotes a figure's words as `{said}`, and its source's as `{given}`."""
        return finding(
            kind, phrase.say(self.language, number=said.quantity.text, said=quote(said), given=quote(given), **fields)
        )


Check = Callable[[Case], Iterator[Finding]]


def stating(said: Figure, figures: list[Figure]) -> list[Figure]:
    """The figures that agree with a value of `said`; if some are written alike, only those."""
    found = [f for f in figures if any(agrees(said, value, f) for value in said.quantity.values)]
    alike = [
        f
        for f in found
        if f.quantity.dimension == said.quantity.dimension and set(f.quantity.base) & set(said.quantity.base)
    ]
    gains = [f for f in found if f.quantity.relative and said.quantity.relative]
    return (alike or gains or found)[:_MOST_SOURCES]


def are_translated(a: Figure | Clause, b: Figure | Clause) -> bool:
    return language_of(a.sentence) != language_of(b.sentence)


def quote(figure: Figure) -> str:
    return excerpt(figure.quote, len(figure.before))


def names_it(text: str | None, name: str | None) -> bool:
    """Whether a text holds a name, whatever its case, hyphens and blanks."""
    wanted = parts_of(name or "")
    if not text or not name or not wanted or not name.isascii():
        return bool(text and name and name in text)
    apart, together = _spellings(text)
    return f" {' '.join(wanted)} " in apart or (len(name) > 5 and "".join(wanted) in together)


@lru_cache(maxsize=32)
def _spellings(text: str) -> tuple[str, str]:
    parts = parts_of(text)
    return f" {' '.join(parts)} ", "".join(parts)
