"""From the model's ruling on a claim beside a paper to findings. It points and copies; code checks what it copied."""

import re
from collections.abc import Iterator, Mapping, Sequence

from predigest.models.findings import Ruling, Side
from predigest.models.rulings import PassageRuling
from predigest.papers.pieces import Piece
from predigest.papers.search import widened
from predigest.text.prose import Prose
from predigest.verifier.claims import numbers_in
from predigest.verifier.exact.quotes import holds
from predigest.verifier.exact.working import read_working
from predigest.verifier.findings import finding
from predigest.verifier.meaning.answers import words_in
from predigest.verifier.paper.by_code import MOST_QUOTES, PaperRuling, evidence_text, quotes_of, with_comparators
from predigest.verifier.paper.figures import is_result, on_a_line
from predigest.verifier.paper.phrases import says_which
from predigest.verifier.paper.request import Asked

_LONGEST_PHRASE = 160
_GAP = re.compile(r"…|\.\.\.")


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
    if asked.is_question:
        words = _copied(answer.words, cited)
        quotes = quotes_of(_giving(cited, [words]) if words else cited[:1])
        return PaperRuling(Ruling(confirmed=True), pieces, quotes, is_borne_out=True, is_judged=True)
    if _lacks_a_figure(answer, asked, cited):
        return asked.by_code._replace(is_judged=bool(asked.by_code.ruling.errors))
    comparators, conditions = dict(_comparators(answer, asked, cited)), _copied(answer.conditions, cited)
    if not comparators and any(holds(evidence_text(cited), name) for name in asked.by_code.comparators.values()):
        comparators = dict(asked.by_code.comparators)
    ruling = Ruling(numbers=with_comparators(numbers_in(search.text), comparators), confirmed=True)
    quotes = quotes_of(_giving(cited, [*comparators.values(), conditions or ""], _with_figures(cited, asked)))
    return PaperRuling(ruling, pieces, quotes, comparators, conditions, is_borne_out=True, is_judged=True)


def _rejected(answer: PassageRuling, asked: Asked, cited: Sequence[Piece]) -> PaperRuling:
    words, numbers = words_in(answer.words, asked.search.text), numbers_in(asked.search.text)
    likest = _likest(cited[0], asked) if cited else None
    quotes = quotes_of([likest]) if likest else asked.by_code.quotes
    if not likest or answer.verdict in ("supported", "not-entailed"):
        absent = tuple(error for error in asked.by_code.ruling.errors if error.reason == "not-in-paper")
        errors = absent or (finding("not-entailed", "paper-silent", words=words),)
        return PaperRuling(Ruling(findings=errors, numbers=numbers), quotes=quotes)
    given = Side(text=on_a_line(likest, next((f for f in asked.search.figures if f.quantity.text in words), None)))
    error = finding(answer.verdict, f"judged-{answer.verdict}", words=words, given=given)
    return PaperRuling(Ruling(findings=(error,), numbers=numbers), quotes=quotes, instead=given.text)


def _lacks_a_figure(answer: PassageRuling, asked: Asked, cited: Sequence[Piece]) -> bool:
    """Whether a result is in no cited passage and follows by no sum, or a mere count is in error by code."""
    evidence, search = Prose(evidence_text(cited)), asked.search
    workings = list(filter(None, (read_working(expression, evidence) for expression in answer.working)))
    in_error = {error.facts.words for error in asked.by_code.ruling.errors}
    for said in search.figures:
        is_printed = is_result(said) and bool(search.holders[said])
        is_worked_out = all(any(w.gives(said, value, evidence) for w in workings) for value in said.quantity.values)
        if (is_printed or said.quantity.text in in_error) and not (is_worked_out or search.is_given(said, cited)):
            return True
    return False


def _comparators(answer: PassageRuling, asked: Asked, cited: Sequence[Piece]) -> Iterator[tuple[str, str]]:
    for named in answer.comparators:
        values = {value for figure in Prose(named.figure).figures for value in figure.quantity.values}
        if (phrase := _copied(named.against, cited)) and says_which(phrase, asked.search.text):
            meant = (said.quantity for said in asked.search.figures if values.intersection(said.quantity.values))
            yield from ((quantity.text, phrase) for quantity in meant)


def _copied(words: str, cited: Sequence[Piece]) -> str | None:
    """The cited passages' own spelling of the model's words, if each stretch between two "…" is whole words of one."""
    text = evidence_text(cited)
    stretches = [stretch.split() for stretch in _GAP.split(words[: _LONGEST_PHRASE + 1]) if stretch.strip()]
    patterns = (r"(?<![A-Za-z0-9])" + r"\s*".join(map(re.escape, one)) + r"(?![A-Za-z0-9])" for one in stretches)
    found = [re.search(pattern, text, re.IGNORECASE) for pattern in patterns]
    if not all(found) or len(words) > _LONGEST_PHRASE or not any(map(str.isalnum, words)):
        return None
    return " … ".join(" ".join(match[0].split()) for match in found if match)


def _with_figures(cited: Sequence[Piece], asked: Asked) -> list[Piece]:
    """The first cited sentence that gives each figure, or else the deciding passage."""
    sentences, kept = [sentence for piece in cited for sentence in piece.apart()], list[Piece]()
    for said in asked.search.figures:
        kept += [one for one in (*kept, *sentences) if asked.search.is_given(said, [one])][:1]
    return kept or [cited[0]]


def _giving(cited: Sequence[Piece], phrases: Sequence[str], chosen: Sequence[Piece] = ()) -> list[Piece]:
    """The chosen pieces, and a cited sentence for each phrase that they lack."""
    sentences, kept = [sentence for piece in cited for sentence in piece.apart()], list(chosen)
    for phrase in (stretch for whole in phrases for stretch in whole.split("…") if stretch):
        kept += [one for one in (*kept, *sentences, *cited) if holds(one.quote().quote, phrase)][:1]
    return kept


def _likest(passage: Piece, asked: Asked) -> Piece:
    """Of a passage that says otherwise, the sentence with a figure that is most like the claim's words."""
    scores = {(piece.passage, piece.first): score for piece, score in asked.search.ranked.items()}
    sentences = passage.apart()
    with_figures = [one for one in sentences if asked.search.figures and one.figures]
    return max(with_figures or sentences, key=lambda one: scores.get((one.passage, one.first), 0))
