"""Two notes with different figures for the same thing, or a figure that changed as a note was passed on."""

import itertools
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text.language import Phrase
from predigest.verifier.clashes import Stated, clashes, stated_in
from predigest.verifier.dossier import Dossier
from predigest.verifier.findings import finding

_DIFFER = Phrase("The notes disagree: {one} against {other}", "来源不一致：{one}，而另一处是{other}")
_CHANGED = Phrase(
    "A figure changed as it was passed on: {other} became {one}", "数字在转述中变了：{other}被转述为{one}"
)
_SETTLE = Phrase("Is it {one} or {other} in the original?", "原文是 {one} 还是 {other}？")
_MOST_NOTES = 6
"""The fullest are compared."""


def source_conflicts(dossier: Dossier) -> Iterator[Finding]:
    notes: dict[str, list[Sentence]] = {}
    for item, sentences in dossier.accounts:
        notes.setdefault(item.path, []).extend(sentences)
    if len(notes) < 2:
        return
    figures = {path: stated_in(notes[path]) for path in itertools.islice(notes, _MOST_NOTES)}
    echoes, reported = dossier.candidate.echoes, set()
    for first, second in itertools.combinations(figures, 2):
        if echoes.get(second) == first:
            first, second = second, first
        for one, other in clashes(figures[first], figures[second], dossier.candidate.name):
            if (values := frozenset({one.figure.quantity.base, other.figure.quantity.base})) not in reported:
                reported.add(values)
                yield _conflict(_CHANGED if echoes.get(first) == second else _DIFFER, one, other, dossier)


def _conflict(phrase: Phrase, one: Stated, other: Stated, dossier: Dossier) -> Finding:
    return finding(
        "source-conflict",
        phrase.say(dossier.language, one=one.side(), other=other.side()),
        path=one.sentence.path,
        line=one.sentence.line,
        quotes=(one.sentence.evidence(), other.sentence.evidence()),
        settle=_SETTLE.say(dossier.language, one=one.figure.quantity.text, other=other.figure.quantity.text),
    )
