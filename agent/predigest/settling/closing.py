"""What the paper's answers do to an increment: which findings they close or raise, and what is then left to ask.

It is all worked out again from the notes' findings and the statements' `checked`, so reading twice changes nothing.
"""

from collections.abc import Iterator, Sequence

from predigest.brief.composing.rank import rated_again
from predigest.messages import Words
from predigest.models.base import Language
from predigest.models.findings import Finding, Kind, Number, Side
from predigest.models.increments import PAPER_REASONS, Checked, Increment, PaperReading, Question, Settled, Statement
from predigest.models.papers import PaperQuote
from predigest.settling.doubts import can_close, findings_of_notes, is_about, is_between_figures, place_of, sides_of
from predigest.verifier.claims import numbers_in
from predigest.verifier.findings import excerpt, finding, in_language, side
from predigest.verifier.risk import gravest_first


def settled(
    increment: Increment, statements: Sequence[Statement], reading: PaperReading, language: Language
) -> Increment:
    """The increment with these checked statements. `reading` has the paper's origin, and its answer to `asked`."""
    standing = findings_of_notes(increment)
    closed = {found: row for found in standing if (row := _answer_to(found, statements, reading, Words(language)))}
    ended = [found for found in standing if found in closed or _is_overtaken(found, statements)]
    raised = in_language(filter(None, map(_objection, statements)), language)
    findings = tuple(gravest_first([*raised, *(found for found in standing if found not in ended)]))
    changes = {
        "statements": tuple(statements),
        "numbers": tuple(_with_comparator(number, increment.statements, statements) for number in increment.numbers),
        "findings": findings,
        "check_first": next((found.settle for found in findings if found.settle), None),
        "paper_check": "full-text",
    }
    reading = reading.model_copy(update={"closed": tuple(ended)})
    return rated_again(_with_its_question(increment.model_copy(update=changes), reading, list(closed.values())))


def _with_its_question(increment: Increment, reading: PaperReading, rows: list[Settled]) -> Increment:
    """With what is left to ask, under the number that it had, and with the rows for what is not."""
    answered = _answered(reading)
    rows += filter(None, [answered])
    text = increment.check_first if answered else reading.asked or increment.check_first
    if increment.question and not (text or rows):
        # The paper's own objection is gone, as when its file was replaced.
        rows.append(Settled(question=increment.question.text, quotes=next(_quotes(increment.statements), ())))
    outcome = {
        "settled": tuple({row.question: row for row in rows}.values()),
        "beside": _beside(text, increment.findings, increment.statements, reading),
    }
    number = increment.question_number
    question = {"question": Question(number=number, text=text), "closed_number": 0} if text else {}
    changes = {"question": None, "closed_number": number, "full_text": reading.model_copy(update=outcome)}
    return increment.model_copy(update=changes | question)


def _answered(reading: PaperReading) -> Settled | None:
    """The reader's own question, if the paper answers it."""
    if reading.asked and reading.answer and reading.answer.is_borne_out:
        return Settled(question=reading.asked, quotes=reading.answer.quotes)
    return None


def _checks_on(found: Finding, statements: Sequence[Statement]) -> list[tuple[Statement, Checked]]:
    return [(one, one.checked) for one in statements if one.checked and is_about(found, one)]


def _quotes(statements: Sequence[Statement]) -> Iterator[tuple[PaperQuote, ...]]:
    return (statement.checked.quotes for statement in statements if statement.checked)


def _answer_to(found: Finding, statements: Sequence[Statement], reading: PaperReading, words: Words) -> Settled | None:
    """How the paper answers the finding's question, if it bears out every statement that the finding is about."""
    question = found.settle or found.message
    if question == reading.asked:
        return _answered(reading)
    about = _checks_on(found, statements) if can_close(found) else []
    if not about or not all(checked.is_borne_out for _, checked in about):
        return None
    checked = about[0][1]
    answer = _side_borne_out(found, about) if is_between_figures(found) else _what_was_missing(found, checked, words)
    return Settled(question=question, answer=answer, quotes=checked.quotes) if answer else None


def _what_was_missing(found: Finding, checked: Checked, words: Words) -> str:
    if found.kind == "baseline-missing":
        # A record of the first release does not say which figure it means.
        return words.listed(name for text, name in checked.comparators.items() if found.facts.words in ("", text))
    if found.kind == "conditions-missing":
        return checked.conditions or ""
    return words.say("brief.paper-agrees") if checked.outcome == "confirmed" else ""


def _side_borne_out(found: Finding, about: Sequence[tuple[Statement, Checked]]) -> str:
    """The one of two figures that the brief states. Code cannot choose where the paper's words have both."""
    sides = sides_of(found)
    stated = sides.intersection(number.text for statement, _ in about for number in numbers_in(statement.text))
    others = {number.values for text in sides - stated for number in numbers_in(text)}
    guessed = (quote for _, checked in about if not checked.is_judged for quote in checked.quotes)
    quoted = {number.values for quote in guessed for number in numbers_in(quote.quote)}
    return stated.pop() if len(stated) == 1 and others.isdisjoint(quoted) else ""


def _is_overtaken(found: Finding, statements: Sequence[Statement]) -> bool:
    """Whether it asks about a figure that the paper has just shown to be wrong."""
    asks_of_a_figure = is_between_figures(found) or found.kind == "baseline-missing"
    wrong = (checked.words for _, checked in _checks_on(found, statements) if checked.outcome == "differs")
    return asks_of_a_figure and any(place_of(figure, words) >= 0 for words in wrong for figure in sides_of(found))


def _objection(statement: Statement) -> Finding | None:
    """The note is at odds with the paper where that says something else. Otherwise there is only a doubt."""
    if not (checked := statement.checked) or checked.outcome not in PAPER_REASONS:
        return None
    start = max(place_of(checked.words, statement.text), 0)
    said = side(statement.text, next(iter(statement.evidence), None), start, start + len(checked.words))
    facts = {"words": excerpt(checked.words), "said": said, "given": Side(text=checked.instead)}
    kind: Kind = "source-conflict" if checked.outcome == "differs" else "to-confirm"
    return finding(kind, PAPER_REASONS[checked.outcome], *statement.evidence, **facts)


def _with_comparator(number: Number, before: Sequence[Statement], now: Sequence[Statement]) -> Number:
    """With the comparator that the paper gives now, in place of one that an earlier reading gave."""

    def named(statements: Sequence[Statement]) -> str | None:
        return next(filter(None, (s.checked.comparators.get(number.text) for s in statements if s.checked)), None)

    own = None if number.baseline == named(before) else number.baseline
    return number.model_copy(update={"baseline": named(now) or own})


def _beside(
    question: str | None, findings: Sequence[Finding], statements: Sequence[Statement], reading: PaperReading
) -> tuple[PaperQuote, ...]:
    """The passage that bears most on a question that stays open. The statement's own sentence tells nothing."""
    if question == reading.asked and reading.answer:
        return reading.answer.quotes
    asking = (found for found in findings if question and found.settle == question)
    about = (pair for found in asking for pair in _checks_on(found, statements))
    return next((tuple(q for q in checked.quotes if q.quote != statement.text) for statement, checked in about), ())
