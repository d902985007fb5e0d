"""number-unsupported: the digits in a claim's names, versions and dates come from its evidence."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text.dates import MONTH, MONTHS
from predigest.text.ids import id_like
from predigest.text.language import is_spaced
from predigest.text.matching import spellings
from predigest.text.prose import Prose
from predigest.text.quantities.labels import Label, parts_of
from predigest.verifier.case import Case
from predigest.verifier.findings import excerpt, finding


def check_labels(case: Case) -> Iterator[Finding]:
    """Each date or pointer with a number that the evidence lacks, and each name that it has with other digits."""
    if not (labels := _labels_to_check(case)):
        return
    parts = parts_of(case.evidence.folded)
    numbers = {*parts, *_spelled_numbers(case.evidence, parts)}
    for label in labels:
        words = excerpt(label.text)
        if label.kind != "name":
            if not numbers.issuperset(part for part in parts_of(label.text) if part[0].isdigit()):
                yield finding("number-unsupported", "label-absent", words=words)
        elif not _has_same_digits(label, parts) and (other := _namesake(label, case.evidence.labels)):
            yield finding("number-unsupported", "label-differs", words=words, expected=other.text)


def _labels_to_check(case: Case) -> list[Label]:
    """Ids and links have checks of their own."""
    ids = id_like(case.claim.text)
    labels = (label for label in case.said.labels if label.kind not in ("link", "marker"))
    return [label for label in labels if not any(found.start <= label.start < found.end for found in ids)]


def _spelled_numbers(source: Prose, parts: list[str]) -> Iterator[str]:
    """The digits of the source's amounts, months and ordinals, which it may give in words."""
    yield from (f"{value:g}" for figure in source.figures for value in figure.quantity.values)
    yield from (str(MONTHS[month]) for month in re.findall(MONTH, source.folded))
    for word, place in spellings("numerals.ordinals"):
        if word in (parts if is_spaced(word) else source.folded):
            yield place


def _has_same_digits(name: Label, source: list[str]) -> bool:
    """Whether each number stands beside the same letters in the source, so that "H200" does not pass on "200 ms"."""
    parts, pairs = parts_of(name.text), set(itertools.pairwise(source))
    return all(
        (before, part) in pairs or (after.isalpha() and after != "s" and (part, after) in pairs)
        for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False)
        if part[0].isdigit()
    )


def _namesake(name: Label, others: list[Label]) -> Label | None:
    """A name with the same letters, as H100 has for H200. Another may be an abbreviation or a translation."""

    def letters(label: Label) -> list[str]:
        return [part for part in parts_of(label.text) if part.isalpha()]

    return next((other for other in others if other.kind == "name" and letters(other) == letters(name)), None)
