"""What a note itself marks as inferred, unverified or a goal."""

import itertools
from collections.abc import Iterator

from predigest.models.findings import Finding
from predigest.models.notes import Sentence
from predigest.text.clauses import CLAUSE_BREAK
from predigest.text.lang import cue, words
from predigest.text.quantities.folding import fold
from predigest.text.quantities.scanning import find_quantities
from predigest.verifier.findings import finding, side
from predigest.verifier.sources.notes import Notes
from predigest.workspace.notes.quotes import sentences_of

_MOST = 2


def source_doubts(notes: Notes) -> Iterator[Finding]:
    """The first two doubts, since a third adds nothing. Those of an abstract are about earlier work."""
    sentences: dict[str, Sentence] = {}
    for item, told in notes.by_item:
        for sentence in (*told, *(sentences_of(item, remarks=True) if item.remarks else ())):
            sentences.setdefault(sentence.text, sentence)
    own = (sentence for sentence in sentences.values() if sentence.label not in words("doubt.abstract"))
    return itertools.islice(filter(None, map(_doubt, own)), _MOST)


def _doubt(sentence: Sentence) -> Finding | None:
    text, place = sentence.text, sentence.evidence()
    folded = fold(text)
    if mark := cue("doubt.unverified").search(folded):
        said = side(text, place, *mark.span())
        return finding("source-doubt", "marked-unverified", place, said=said, words=said.text)
    if goal := _goal(folded):
        return finding("source-doubt", "goal", place, said=side(text, place, *goal), words=text[slice(*goal)])
    return None


def _goal(folded: str) -> tuple[int, int] | None:
    """The span of a figure that is only aimed at. An aim with no figure is every paper's opening."""
    aim = cue("doubt.goal", "doubt.target").search(folded)
    if aim is None:
        return None
    for quantity in find_quantities(folded):
        start, end = min(quantity.end, aim.end()), max(quantity.start, aim.start())
        is_result = quantity.dimension not in ("count", "bits")
        if is_result and end - start <= 40 and not CLAUSE_BREAK.search(folded, start, end):
            return quantity.start, quantity.end
    return None
