"""number-unsupported: the digits in a claim's names, versions and dates come from its evidence."""

import itertools
import re
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.text import cues
from predigest.text.ids import id_like
from predigest.text.quantities.labels import MONTH, MONTHS, Label, parts_of
from predigest.verifier.case import Case
from predigest.verifier.findings import excerpt, finding


def check_labels(case: Case) -> Iterator[Finding]:
    ids = id_like(case.claim.text)
    labels = [
        label
        for label in case.said.labels
        if label.kind not in ("link", "marker") and not any(found.start <= label.start < found.end for found in ids)
    ]
    if not labels:
        return
    source = case.evidence
    parts = parts_of(source.folded)
    amounts = (f"{value:g}" for figure in source.figures for value in figure.quantity.values)
    numbers = {*parts, *amounts, *_months_and_ordinals(source.folded)}
    for label in labels:
        words = excerpt(label.text)
        if label.kind != "name":
            if not numbers.issuperset(part for part in parts_of(label.text) if part[0].isdigit()):
                yield finding("number-unsupported", "label-absent", words=words)
        elif not _has_same_digits(label, parts) and (other := _namesake(label, source.labels)):
            yield finding("number-unsupported", "label-differs", words=words, expected=other.text)


def _months_and_ordinals(source: str) -> Iterator[str]:
    abbreviations = [month[:3] for month in MONTHS]
    yield from (str(abbreviations.index(month[:3]) + 1) for month in re.findall(MONTH, source))
    yield from (str(place) for place, cue in enumerate(cues.ORDINALS, 1) if cue.search(source))


def _has_same_digits(name: Label, source: list[str]) -> bool:
    """Each number stands beside the same letters as in the source, so that "H200" does not pass on "200 ms"."""
    parts, pairs = parts_of(name.text), set(itertools.pairwise(source))
    return all(
        (before, part) in pairs or (after.isalpha() and after != "s" and (part, after) in pairs)
        for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False)
        if part[0].isdigit()
    )


def _namesake(name: Label, others: list[Label]) -> Label | None:
    """One with the same letters, as H100 has for H200. Any other name may be an abbreviation or a translation."""

    def letters(label: Label) -> list[str]:
        return [part for part in parts_of(label.text) if part.isalpha()]

    return next((other for other in others if other.kind == "name" and letters(other) == letters(name)), None)
