"""What the paper's answers do to an increment: which findings they close or raise, and what is then left to ask."""

from collections.abc import Iterator, Mapping

from predigest.brief.composing.rank import rated_again
from predigest.messages import Words
from predigest.models.base import Language
from predigest.models.findings import Finding, Number, Side
from predigest.models.increments import Checked, Increment, PaperReading, Question, Settled, Statement
from predigest.models.papers import PaperQuote
from predigest.verifier.claims import numbers_in
from predigest.verifier.findings import excerpt, finding, in_language, side
from predigest.verifier.paper.by_code import PaperRuling
from predigest.verifier.risk import gravest_first

_BETWEEN_FIGURES = ("notes-differ", "changed-in-passing", "abstract-differs")
_OF_A_STATEMENT = (*_BETWEEN_FIGURES, "judged-to-confirm", "marked-unverified")
"""The reasons of the findings that ask whether the paper bears a statement out."""
_LEFT_OUT = ("baseline-missing", "conditions-missing")
_OPEN_TO_AN_ANSWER = "judged-availability"
_FROM_THE_PAPER = ("paper-differs", "paper-lacks")


def statements_to_check(increment: Increment) -> list[int]:
    """The places of the statements that have a figure, or are in doubt."""
    doubts = [found for found in increment.findings if _can_close(found)]
    return [
        place
        for place, statement in enumerate(increment.statements)
        if _has_a_result(statement) or any(_is_about(found, statement) for found in doubts)
    ]


def has_own_question(increment: Increment) -> bool:
    """Whether its question has to be put to the paper, since no statement's check answers it."""
    if not (question := increment.question):
        return False
    asking = [found for found in increment.findings if found.settle == question.text]
    return all(found.reason == _OPEN_TO_AN_ANSWER for found in asking)


def settled(
    increment: Increment,
    rulings: Mapping[int, PaperRuling],
    answer: PaperRuling | None,
    reading: PaperReading,
    language: Language,
) -> Increment:
    """The increment after its paper was read. `rulings` are by the statement's place; `answer` is to its question."""
    words = Words(language)
    ruled = [(increment.statements[place], ruling) for place, ruling in rulings.items()]
    standing = [found for found in increment.findings if found.reason not in _FROM_THE_PAPER]
    closed = {found: row for found in standing if (row := _closed(found, ruled, words))}
    rows = list(closed.values())
    if increment.question and answer and answer.is_borne_out:
        rows.append(Settled(question=increment.question.text, quotes=answer.quotes))
        closed |= {found: rows[-1] for found in standing if found.settle == increment.question.text}
    raised = in_language((found for pair in ruled for found in _objections(*pair)), language)
    findings = tuple(gravest_first([*(found for found in standing if found not in closed), *raised]))

    check_first = next((found.settle for found in findings if found.settle), None)
    stays = answer is not None and not answer.is_borne_out
    asked = increment.question or Question(number=0, text="")
    question = asked if stays else Question(number=asked.number, text=check_first) if check_first else None
    if not question:
        rows = [row.model_copy(update={"number": asked.number}) if row.question == asked.text else row for row in rows]
    earlier = increment.full_text.settled if increment.full_text else ()
    outcome = {
        "settled": tuple({row.question: row for row in (*rows, *earlier)}.values()),
        "beside": _beside(question, findings, ruled, answer if stays else None),
    }
    statements = (
        statement.model_copy(update={"checked": _checked(rulings[place])}) if place in rulings else statement
        for place, statement in enumerate(increment.statements)
    )
    changes = {
        "statements": tuple(statements),
        "numbers": tuple(_with_comparator(number, ruled) for number in increment.numbers),
        "findings": findings,
        "check_first": check_first,
        "question": question,
        "paper_check": "full-text",
        "full_text": reading.model_copy(update=outcome),
    }
    return rated_again(increment.model_copy(update=changes))


def _has_a_result(statement: Statement) -> bool:
    """A bare count may be the note's own, of pages or of stars."""
    return any(n.unit or not n.values[0].is_integer() for n in numbers_in(statement.text))


def _can_close(found: Finding) -> bool:
    return found.kind in _LEFT_OUT or found.reason in _OF_A_STATEMENT


def _is_about(found: Finding, statement: Statement) -> bool:
    if found.reason in _BETWEEN_FIGURES:
        return any(number.text in (found.facts.words, found.facts.expected) for number in numbers_in(statement.text))
    if found.reason == "baseline-missing":
        return found.facts.name in statement.text
    return not set(found.quotes).isdisjoint(statement.evidence) or bool(
        found.facts.words and found.facts.words in statement.text
    )


def _closed(found: Finding, ruled: list[tuple[Statement, PaperRuling]], words: Words) -> Settled | None:
    """How the paper answers the finding's question, if it bears out every statement that the finding is about."""
    about = [(statement, ruling) for statement, ruling in ruled if _can_close(found) and _is_about(found, statement)]
    if not about or not all(ruling.is_borne_out for _, ruling in about):
        return None
    ruling = about[0][1]
    answer: str | None
    if found.kind == "baseline-missing":
        answer = (
            ruling.comparators.get(found.facts.words) if found.reason else words.listed(ruling.comparators.values())
        )
    elif found.kind == "conditions-missing":
        answer = ruling.conditions
    elif found.reason in _BETWEEN_FIGURES:
        answer = _side_borne_out(found, [statement for statement, _ in about], ruling)
    else:
        answer = words.say("brief.paper-agrees") if ruling.ruling.confirmed else None
    return Settled(question=found.settle or found.message, answer=answer, quotes=ruling.quotes) if answer else None


def _side_borne_out(found: Finding, statements: list[Statement], ruling: PaperRuling) -> str | None:
    """The one of two figures that the brief states. Code cannot choose where the paper's passages have both."""
    sides = {found.facts.words, found.facts.expected}
    stated = sides.intersection(number.text for statement in statements for number in numbers_in(statement.text))
    others = {number.values for text in sides - stated for number in numbers_in(text)}
    nearby = {number.values for piece in ruling.pieces for number in numbers_in(piece.text)}
    return stated.pop() if len(stated) == 1 and (ruling.is_judged or others.isdisjoint(nearby)) else None


def _objections(statement: Statement, ruling: PaperRuling) -> Iterator[Finding]:
    """The note is at odds with the paper where that says something else; where it says nothing, there is a doubt."""
    for error in ruling.ruling.errors[:1]:
        words, start = error.facts.words, max(statement.text.find(error.facts.words), 0)
        said = side(statement.text, next(iter(statement.evidence), None), start, start + len(words))
        if ruling.says_otherwise:
            given = Side(text=excerpt(ruling.quotes[0].on_one_line))
            yield finding("source-conflict", "paper-differs", *statement.evidence, words=words, said=said, given=given)
        else:
            yield finding("to-confirm", "paper-lacks", *statement.evidence, words=words, said=said)


def _checked(ruling: PaperRuling) -> Checked:
    if not ruling.is_borne_out:
        return Checked(outcome="differs" if ruling.says_otherwise else "open", quotes=ruling.quotes)
    return Checked(
        outcome="confirmed" if ruling.ruling.confirmed else "found",
        quotes=ruling.quotes,
        comparators=dict(ruling.comparators),
        conditions=ruling.conditions,
    )


def _with_comparator(number: Number, ruled: list[tuple[Statement, PaperRuling]]) -> Number:
    named = (ruling.comparators.get(number.text) for _, ruling in ruled if ruling.is_borne_out)
    return number.model_copy(update={"baseline": next(filter(None, named), number.baseline)})


def _beside(
    question: Question | None,
    findings: tuple[Finding, ...],
    ruled: list[tuple[Statement, PaperRuling]],
    answer: PaperRuling | None,
) -> tuple[PaperQuote, ...]:
    """The passage that bears most on a question that stays open."""
    if answer:
        return answer.quotes
    asking = [found for found in findings if question and found.settle == question.text]
    is_asked = (ruling for found in asking for statement, ruling in ruled if _is_about(found, statement))
    return next((ruling.quotes for ruling in is_asked), ())
