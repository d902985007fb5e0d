"""An explanation as a person reads it, in lines for `terminal.show`."""

from collections.abc import Iterator

from predigest.explainer.increment_text import IncrementText
from predigest.explainer.lines import citation_lines, cut, finding_lines, paper_lines, readable, relevance_lines
from predigest.explainer.terminal import Line, line
from predigest.messages import Words
from predigest.models.brief import Brief
from predigest.models.explanation import Absence, Explanation, Reply
from predigest.models.increments import BUILT_IN

_LONGEST_TITLE = 200


def case_lines(explanation: Explanation, brief: Brief | None) -> Iterator[Line]:
    """The case for an increment of that brief, or against an item, and then any answer.

    Above an answer, an increment's case shrinks to its head.
    """
    if explanation.increment and brief:
        text = IncrementText(explanation, explanation.increment, brief)
        yield from text.head() if explanation.answer else text.lines()
    else:
        yield from _absences(explanation)
    yield from answer_lines(explanation)


def answer_lines(explanation: Explanation) -> Iterator[Line]:
    """What came of a question: the answer or else the paper's best passages, and why the paper was not read."""
    words = Words((explanation.answer or explanation).language)
    if explanation.answer:
        yield from _reply(explanation.answer, words)
    if explanation.passages_from is not None:
        heading = "explain.best-passages" if explanation.passages else "explain.no-passage"
        yield from (line(), line("", (words.say(heading, paper=explanation.passages_from), "bold")))
        yield from paper_lines("  ", explanation.passages, words)
    if explanation.paper_problem:
        yield line("", (words.say("explain.paper-unread", why=explanation.paper_problem), "yellow"))


def _reply(reply: Reply, words: Words) -> Iterator[Line]:
    """Each sentence with its citations, in the question's language."""
    yield line()
    for sentence in reply.sentences:
        yield line("", (sentence.text, "bold"))
        yield from (line("  ", working) for working in sentence.working)
        for citation in sentence.citations:
            yield from citation_lines("  ", citation, words, in_context=False)
        yield from paper_lines("  ", sentence.paper, words)
        for caution in sentence.cautions:
            yield from finding_lines("  ", caution)
        yield line()
    if not reply.sentences:
        yield line("", (words.say("explain.none-verified" if reply.withheld else "explain.not-said"), "yellow"))
    elif not reply.complete:
        yield line("", (words.say("explain.partly-said"), "yellow"))
    if reply.withheld:
        yield line("", (words.say("brief.withheld-count", count=reply.withheld), "yellow"))


def _absences(explanation: Explanation) -> Iterator[Line]:
    words = Words(explanation.language)
    verdict = "explain.absent" if explanation.absences else "explain.unmentioned"
    yield line("", (words.say(verdict, ref=words.quoted(explanation.ref)), "bold"))
    if explanation.near:
        yield line("", words.say("explain.near", names=words.listed(explanation.near)))
    several_topics = len({absence.topic for absence in explanation.absences}) > 1
    for absence in explanation.absences:
        yield line()
        yield line("", f"{absence.topic}: " if several_topics else "", _reason(absence, words))
        yield line("  ", (f"{absence.path}:{absence.line}", "cyan"))
        yield line("  │ ", cut(absence.title, _LONGEST_TITLE))
        if absence.relevance:
            yield from relevance_lines(absence.relevance, words)
            for entry in absence.relevance.nearest:
                place = f"{entry.path}:{entry.line}"
                yield line("    ", (place, "cyan"), " ", cut(readable(entry.quote), _LONGEST_TITLE))


def _reason(absence: Absence, words: Words) -> str:
    # Without a date, "known" is the document's own entry rather than a run's verdict on a note.
    reason = "filed" if absence.reason == "known" and absence.date is None else absence.reason
    reader = words.say(
        "explain.the-built-in" if absence.reader == BUILT_IN else "explain.the-model", name=absence.reader
    )
    return words.say(f"explain.absence-{reason}", date=absence.date, reader=reader, detail=words.aside(absence.detail))
