"""From the model's ruling on a claim beside a paper to findings. It points and copies; code checks what it copied."""

from collections.abc import Iterator, Mapping, Sequence

from predigest.models.findings import Ruling, Side
from predigest.models.rulings import PassageRuling
from predigest.papers.pieces import Piece
from predigest.papers.search import widened
from predigest.text.prose import Prose
from predigest.verifier.claims import numbers_in
from predigest.verifier.exact.quotes import holds
from predigest.verifier.exact.working import read_working
from predigest.verifier.findings import excerpt, finding
from predigest.verifier.meaning.answers import words_in
from predigest.verifier.paper.by_code import MOST_QUOTES, PaperRuling, evidence_text, quotes_of, with_comparators
from predigest.verifier.paper.figures import figures_in
from predigest.verifier.paper.request import Asked

_LONGEST_PHRASE = 160


def cited_by(answer: PassageRuling, passages: Mapping[int, Piece]) -> list[Piece]:
    return [passages[number] for number in dict.fromkeys(answer.passages) if number in passages]


def ruling_from(answer: PassageRuling, asked: Asked, cited: Sequence[Piece]) -> PaperRuling:
    """An approval that cites nothing is no ruling, and none makes up for a figure that its passages lack."""
    search, is_approved = asked.search, answer.verdict == "supported"
    if not cited if is_approved else asked.by_code.ruling.confirmed:
        return asked.by_code
    pieces = tuple(widened([*cited, *asked.by_code.pieces], MOST_QUOTES))
    if not is_approved:
        return _rejected(answer, asked, cited)._replace(pieces=pieces, is_judged=True)
    if _lacks_a_figure(answer, asked, cited):
        return asked.by_code
    comparators, conditions = dict(_comparators(answer, asked, cited)), _copied(answer.conditions, cited)
    ruling = Ruling(numbers=with_comparators(numbers_in(search.text), comparators), confirmed=True)
    quotes = quotes_of(_deciding(cited, asked, [*comparators.values(), *filter(None, [conditions])]))
    return PaperRuling(ruling, pieces, quotes, comparators, conditions, is_borne_out=True, is_judged=True)


def _rejected(answer: PassageRuling, asked: Asked, cited: Sequence[Piece]) -> PaperRuling:
    words, numbers = words_in(answer.words, asked.search.text), numbers_in(asked.search.text)
    quotes = quotes_of([_likest(cited[0], asked)]) if cited else asked.by_code.quotes
    if not cited or answer.verdict in ("supported", "not-entailed"):
        absent = tuple(error for error in asked.by_code.ruling.errors if error.reason == "not-in-paper")
        errors = absent or (finding("not-entailed", "paper-silent", words=words),)
        return PaperRuling(Ruling(findings=errors, numbers=numbers), quotes=quotes)
    given = Side(text=excerpt(quotes[0].on_one_line))
    error = finding(answer.verdict, f"judged-{answer.verdict}", words=words, given=given)
    return PaperRuling(Ruling(findings=(error,), numbers=numbers), quotes=quotes, says_otherwise=True)


def _lacks_a_figure(answer: PassageRuling, asked: Asked, cited: Sequence[Piece]) -> bool:
    """Whether a result is in no cited passage and follows by no sum, or a mere count is in error by code."""
    evidence, search = Prose(evidence_text(cited)), asked.search
    workings = list(filter(None, (read_working(expression, evidence) for expression in answer.working)))
    in_error = {error.facts.words for error in asked.by_code.ruling.errors}
    for said in () if asked.is_question else search.figures:
        is_result = said.quantity.is_measured and not said.is_condition and bool(search.holders[said])
        is_worked_out = all(any(w.gives(said, value, evidence) for w in workings) for value in said.quantity.values)
        if (is_result or said.quantity.text in in_error) and not (is_worked_out or search.is_given(said, cited)):
            return True
    return False


def _comparators(answer: PassageRuling, asked: Asked, cited: Sequence[Piece]) -> Iterator[tuple[str, str]]:
    for named in answer.comparators:
        values = {value for figure in Prose(named.figure).figures for value in figure.quantity.values}
        for said in asked.search.figures:
            if values.intersection(said.quantity.values) and (phrase := _copied(named.against, cited)):
                yield said.quantity.text, phrase


def _copied(words: str, cited: Sequence[Piece]) -> str | None:
    """The model's words, if they are a cited passage's."""
    words = " ".join(words.split())
    is_phrase = any(map(str.isalnum, words)) and len(words) <= _LONGEST_PHRASE
    return words if is_phrase and any(holds(piece.quote().quote, words) for piece in cited) else None


def _deciding(cited: Sequence[Piece], asked: Asked, phrases: Sequence[str]) -> list[Piece]:
    """Of the cited passages, the first sentence that gives each figure and each phrase. An answer stays whole."""
    sentences = [sentence for piece in cited for sentence in piece.apart()]
    search, kept = asked.search, list[Piece]()
    for said in search.figures:
        kept += [one for one in (*kept, *sentences) if search.is_given(said, [one])][:1]
    kept = kept or [cited[0]]
    for phrase in phrases:
        kept += [one for one in (*kept, *sentences, *cited) if holds(one.quote().quote, phrase)][:1]
    return kept


def _likest(passage: Piece, asked: Asked) -> Piece:
    """Of a passage that says otherwise, the sentence with a figure that is most like the claim's words."""
    scores = {(piece.passage, piece.first): score for piece, score in asked.search.ranked.items()}
    sentences = passage.apart()
    with_figures = [one for one in sentences if asked.search.figures and figures_in(one)]
    return max(with_figures or sentences, key=lambda one: scores.get((one.passage, one.first), 0))
