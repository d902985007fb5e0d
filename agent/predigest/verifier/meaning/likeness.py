"""How much of one text's wording another has: all that the hints know of what a sentence is about."""

import functools
import re

from predigest.text.clauses import CLAUSE_BREAK
from predigest.text.glossary import MEASURES, gist
from predigest.text.lang import cue
from predigest.text.language import is_spaced
from predigest.text.prose import Prose
from predigest.text.quantities.figures import Figure, changes_in, without_comparing
from predigest.text.quantities.scanning import find_quantities

_NAME_AMONG_WORDS = re.compile(r"(?<=.)\b[A-Z]\S*|\S*[0-9]\S*")
_NAME_AMONG_CHARACTERS = re.compile(r"[!-~]+|[“「][^”」]{2,6}")
_MOST_SENTENCES = 200
_MOST_FIGURES = 300


@functools.lru_cache(maxsize=4096)
def key_terms(text: str) -> frozenset[str]:
    """Its terms and numbers, without the words that only compare or bound."""
    numbers = (f"#{quantity.base[0]:g}" for quantity in find_quantities(text))
    return frozenset((*gist(without_comparing(text)), *numbers))


def translatable(terms: frozenset[str], sentence: str) -> frozenset[str]:
    """Those terms of a sentence that a translation keeps: names, and the commonest measures."""
    name = _NAME_AMONG_WORDS if is_spaced(sentence) else _NAME_AMONG_CHARACTERS
    names = key_terms(" ".join(name.findall(sentence)))
    return frozenset(term for term in terms if term in names or term in MEASURES or term[0] == "#")


def share(terms: frozenset[str], other: frozenset[str]) -> float:
    """How many of the terms the other set has, from 0 to 1."""
    return len(terms & other) / len(terms) if terms else 0


def nearest_sentence(said: Prose, evidence: Prose) -> str | None:
    """The sentence of the evidence that has clearly more of the claim's terms than any other. It is folded."""
    claimed = key_terms(said.folded)
    sentences = [evidence.folded[start:end] for start, end in evidence.sentences[:_MOST_SENTENCES]]
    ranked = sorted(((len(claimed & key_terms(sentence)), sentence) for sentence in sentences), reverse=True)
    (best, sentence), (second, _) = [*ranked, (0, ""), (0, "")][:2]
    return sentence if best >= 2 and best > second else None


def are_alike(a: Figure, b: Figure) -> bool:
    """Whether two figures are of one kind and differ in value."""
    mine, theirs = a.quantity, b.quantity
    return mine.dimension == theirs.dimension and mine.relative == theirs.relative and mine.base != theirs.base


@functools.lru_cache(maxsize=64)
def words_of(prose: Prose) -> dict[Figure, frozenset[str]]:
    """For each figure, the terms of its own stretch of the sentence, or of its row and column."""
    figures = prose.figures[:_MOST_FIGURES]
    words = {}
    for figure in figures:
        if figure.column is not None:
            words[figure] = key_terms(f"{figure.subject} {figure.column}")
            continue
        peers = [f.quantity for f in figures if f.offset == figure.offset and are_alike(f, figure)]
        start = max((q.end for q in peers if q.end <= figure.quantity.start), default=None)
        lead = figure.before if start is None else _after_break(figure.before[start - figure.offset :])
        tail = cue("comparison.compares").split(figure.tail)[0] if peers else figure.tail
        words[figure] = key_terms(f"{lead} {tail}")
    for old, new in changes_in(figures):
        words[old] = words[new] = words[old] | words[new]
    return words


def _after_break(between: str) -> str:
    """Of the words between two figures, those that belong to the second."""
    found = CLAUSE_BREAK.search(between) or cue("comparison.compares").search(between)
    return between[found.end() :] if found else between


def stand_together(a: Figure, b: Figure) -> bool:
    """Whether they are like figures of one sentence or column, each with words of its own."""
    is_beside = a.offset == b.offset if a.column is None else a.column == b.column
    return is_beside and are_alike(a, b) and not (a.is_listed or b.is_listed)
