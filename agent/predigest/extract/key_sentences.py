"""The sentences of a candidate's notes that say the most, found without a model."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass

from predigest.history.novelty import ComparedCandidate
from predigest.models.base import Language
from predigest.models.document import LivingDocument
from predigest.models.increments import Aspect
from predigest.models.notes import Candidate, Item, Sentence
from predigest.text import lang
from predigest.text.language import language_of
from predigest.text.names import name_key
from predigest.text.quantities.quantity import Quantity
from predigest.text.quantities.scanning import find_quantities
from predigest.text.terms import terms
from predigest.workspace.notes.quotes import sentences_of
from predigest.workspace.notes.titles import is_statement

_MOST_SENTENCES = 300
_FEWEST_POINTS, _MOST_POINTS = 2, 3
_READABLE_BYTES = range(30, 600)
_SHORTEST_CLAIM_BYTES, _LONGEST_CLAIM_CHARACTERS = 20, 2400
_LEAST_WORTH_OF_A_POINT = -2.5
_ASPECT_WORTH: dict[Aspect, float] = {"method": 2, "limit": 1, "result": 1.5, "problem": 0.5}
"""In the order in which their cue words are tried."""


@dataclass(frozen=True)
class KeySentence:
    sentence: Sentence
    position: int
    context: str
    """The sentence with the one before it and the one after."""
    aspect: Aspect
    worth: float


def key_sentences(compared: ComparedCandidate, document: LivingDocument) -> list[KeySentence]:
    """The best sentence, to be the claim, and then a few key points in the notes' order. Empty for a bare title."""
    sentences = _in_language(_quotable(compared.candidate), document.language)[:_MOST_SENTENCES]
    ranked = sorted(_weighed(sentences, compared, document), key=lambda one: -one.worth)
    if not ranked or len(ranked[0].sentence.text) > _LONGEST_CLAIM_CHARACTERS:
        return []
    claim, *others = ranked
    points = _points([one for one in others if _adds_to(claim, one, compared.candidate.title)])
    return [claim, *sorted(points, key=lambda one: one.position)]


def _quotable(candidate: Candidate) -> list[Sentence]:
    """The sentences of all its notes, without titles, repeats and planted instructions."""
    seen = _title_keys(candidate.items)
    sentences = []
    for item in candidate.items:
        for sentence in sentences_of(item):
            key = name_key(sentence.text)
            if key not in seen and not lang.cue("reader.planted_instruction").search(sentence.text):
                seen.add(key)
                sentences.append(sentence)
    return sentences if any(map(_says_something, sentences)) else _one_line_claim(candidate.items[0])


def _title_keys(items: Sequence[Item]) -> set[str]:
    """The titles not to quote. A headline of news that gives a figure may be the best that its note has."""
    titles = {name_key(title) for item in items for title in (item.title, *item.other_titles)}
    return titles - {name_key(item.title) for item in items if not item.arxiv_id and _has_figure(item.title)}


def _one_line_claim(item: Item) -> list[Sentence]:
    """A one-line note is its own title, and still a claim if it gives a figure or a source."""
    first = sentences_of(item)[:1]
    return [one for one in first if _has_figure(one.text) or (item.url and is_statement(one.text))]


def _in_language(sentences: list[Sentence], language: Language) -> list[Sentence]:
    """Those in the brief's language if there are enough of them, and else all."""
    native = [sentence for sentence in sentences if language_of(sentence.text) == language]
    return native if len(native) >= max(2, len(sentences) // 4) else sentences


def _says_something(sentence: Sentence) -> bool:
    """False for a remark such as "Nice.", and for a question."""
    text = sentence.text
    return _has_figure(text) or (len(text.encode()) >= _SHORTEST_CLAIM_BYTES and not text.endswith(("?", "？")))


def _has_figure(text: str) -> bool:
    return any(quantity.is_measured for quantity in find_quantities(text[: _READABLE_BYTES.stop]))


def _weighed(sentences: list[Sentence], compared: ComparedCandidate, document: LivingDocument) -> list[KeySentence]:
    name, title_terms = compared.candidate.name, set(terms(compared.candidate.title))
    weighed = []
    for position, sentence in enumerate(sentences):
        text = sentence.text
        aspect, figures = _aspect_and_figures(sentence)
        worth = _ASPECT_WORTH.get(aspect, 0) + _worth_of_figures(figures, text)
        worth += bool(name and name in text) + min(3, len(title_terms.intersection(terms(text)))) / 3
        worth += 20 * any(change.now in text for change in compared.changes)  # News outweighs all else.
        worth -= min(position, 40) / 20 + _flaws(text, posixpath.basename(document.path))
        context = " ".join(near.text for near in sentences[max(0, position - 1) : position + 2])
        weighed.append(KeySentence(sentence, position, context, aspect, worth))
    return weighed


def _aspect_and_figures(sentence: Sentence) -> tuple[Aspect, Sequence[Quantity]]:
    """What the sentence is for, and the figures that it gives of this work. Its label counts before its words."""
    text, label = sentence.text, sentence.label
    if lang.cue("aspects.earlier_work").match(text) or lang.cue("aspects.background").fullmatch(label):
        return "problem", ()
    figures = find_quantities(text[: _READABLE_BYTES.stop])
    if any(map(_is_gain, figures)):
        return "result", figures
    for part in (label, text):
        for aspect in _ASPECT_WORTH:
            if lang.cue(f"aspects.{aspect}").search(part):
                return aspect, figures
    return "result" if any(figure.dimension == "percent" for figure in figures) else "detail", figures


def _is_gain(figure: Quantity) -> bool:
    return bool(figure.relative) or figure.dimension == "factor"


def _worth_of_figures(figures: Sequence[Quantity], text: str) -> float:
    has_comparator = any(figure.is_measured for figure in figures) and lang.cue("comparison.than").search(text)
    return 3 * any(map(_is_gain, figures)) + 1.5 * bool(has_comparator) + 0.5 * any(figure.unit for figure in figures)


def _flaws(text: str, document_name: str) -> float:
    """The worth that a sentence loses as a plan or a guess, as its author's filing advice, and as a poor quote."""
    is_tentative = bool(lang.cue("doubt.tentative").search(text))
    is_filing_advice = "§" in text or document_name in text
    reads_badly = len(text.encode()) not in _READABLE_BYTES or text.endswith((":", "：", "?", "？")) or "://" in text
    return 4 * is_tentative + 3 * is_filing_advice + 6 * reads_badly


def _adds_to(claim: KeySentence, point: KeySentence, title: str) -> bool:
    """Whether the point is worth quoting, and says more than the claim and the title do."""
    if point.worth <= _LEAST_WORTH_OF_A_POINT:
        return False
    text = point.sentence.text
    own = set(terms(text))
    repeats_claim = len(own.intersection(terms(claim.sentence.text))) > 0.7 * len(own)
    repeats_title = text.startswith(title.removesuffix("…")) and 2 * len(title) > len(text)
    return not (repeats_claim or repeats_title)


def _points(ranked: list[KeySentence]) -> list[KeySentence]:
    """The best sentence of each aspect, filled up with the next best if those are too few."""
    best = {one.aspect: one for one in reversed(ranked) if one.aspect != "detail"}
    points = sorted(best.values(), key=lambda one: -one.worth)
    points += [one for one in ranked if one not in points][: max(0, _FEWEST_POINTS - len(points))]
    return points[:_MOST_POINTS]
