"""Two notes with different figures for the same thing, or a figure that changed as a note was passed on."""

import itertools
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.verifier.findings import finding
from predigest.verifier.sources.clashes import clashes, stated_in
from predigest.verifier.sources.notes import Notes

_MOST_NOTES = 6
"""Items come fullest first, so those are the ones compared."""


def source_conflicts(notes: Notes) -> Iterator[Finding]:
    by_path: dict[str, list[Sentence]] = {}
    for item, sentences in notes.by_item:
        by_path.setdefault(item.path, []).extend(sentences)
    if len(by_path) < 2:
        return
    figures = {path: stated_in(by_path[path]) for path in itertools.islice(by_path, _MOST_NOTES)}
    echoes, reported = notes.candidate.echoes, set()
    for first, second in itertools.combinations(figures, 2):
        if echoes.get(second) == first:
            first, second = second, first
        for one, other in clashes(figures[first], figures[second], notes.candidate.name):
            if (values := frozenset({one.figure.quantity.base, other.figure.quantity.base})) not in reported:
                reported.add(values)
                reason = "changed-in-passing" if echoes.get(first) == second else "notes-differ"
                quotes = one.sentence.evidence(), other.sentence.evidence()
                yield finding("source-conflict", reason, *quotes, **one.against(other))
