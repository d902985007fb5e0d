"""An explanation as a person reads it: what its three kinds share, an absence and an answer."""

from collections.abc import Iterator

from predigest.explainer.terminal import Line, Span, line
from predigest.explainer.words import WORDS
from predigest.models.base import Language
from predigest.models.explanation import Absence, Citation, Explanation, Reply
from predigest.models.findings import Finding
from predigest.models.increments import BUILT_IN, Relevance
from predigest.rank.thresholds import KEPT, TO_FILE
from predigest.text.markdown.inline import plain

_LONGEST_QUOTE = 700
_LONGEST_TITLE = 200


def absence_lines(case: Explanation) -> Iterator[Line]:
    language, ref = case.language, WORDS["quoted"].say(case.language, text=case.ref)
    yield line("", (WORDS[case.status].say(language, ref=ref), "bold"))
    if case.near:
        yield line("", WORDS["near"].say(language, names=WORDS["comma"].say(language).join(case.near)))
    several_topics = len({absence.topic for absence in case.absences}) > 1
    for absence in case.absences:
        yield line()
        yield line("", f"{absence.topic}: " if several_topics else "", _reason(absence, language))
        yield line("  ", (f"{absence.path}:{absence.line}", "cyan"))
        yield line("  │ ", _cut(absence.title, _LONGEST_TITLE))
        if absence.relevance:
            yield line("  ", relevance_told(absence.relevance, language))
            yield from [line("  ", WORDS["nearest"].say(language), WORDS["colon"].say(language))] * bool(
                absence.relevance.nearest
            )
            for entry in absence.relevance.nearest:
                yield line(
                    "    ", (f"{entry.path}:{entry.line}", "cyan"), " ", _cut(_readable(entry.quote), _LONGEST_TITLE)
                )


def relevance_told(relevance: Relevance, language: Language) -> str:
    score = WORDS["relevance"].say(language, score=relevance.score, kept=KEPT, to_file=TO_FILE)
    words = WORDS["comma"].say(language).join(relevance.words)
    return score + (WORDS["words-counted"].say(language, words=words) if words else "")


def _reason(absence: Absence, language: Language) -> str:
    """Without a date, "known" is the document's own entry rather than a run's verdict on a note."""
    key = "filed" if absence.reason == "known" and absence.date is None else absence.reason
    reader = WORDS["the-built-in" if absence.reader == BUILT_IN else "the-model"].say(language, name=absence.reader)
    detail = WORDS["aside"].say(language, text=absence.detail) if absence.detail else ""
    return WORDS[f"absence-{key}"].say(language, date=absence.date, reader=reader, detail=detail)


def answer_lines(reply: Reply) -> Iterator[Line]:
    language = reply.language
    for sentence in reply.sentences:
        yield line("", (sentence.text, "bold"))
        yield from (line("  ", working) for working in sentence.working)
        for citation in sentence.citations:
            yield from citation_lines("  ", citation.model_copy(update={"before": "", "after": ""}), language)
        for caution in sentence.cautions:
            yield from finding_lines("  ", caution)
        yield line()
    if not reply.sentences:
        yield line("", (WORDS["none-verified" if reply.withheld else "not-said"].say(language), "yellow"))
    elif not reply.complete:
        yield line("", (WORDS["partly-said"].say(language), "yellow"))
    if reply.withheld:
        yield line("", (WORDS["withheld-count"].say(language, count=reply.withheld), "yellow"))


def citation_lines(margin: str, citation: Citation, language: Language) -> Iterator[Line]:
    """The place, then the quote between « and » in its context."""
    warning: list[str | Span] = []
    if citation.state != "in-place":
        warning = [" ", (f"⚠ {WORDS[f'state-{citation.state}'].say(language, place=citation.moved_to)}", "yellow")]
    yield line(margin, (f"{citation.path}:{citation.line}", "cyan"), *warning)
    before, after = _readable(citation.before), _readable(citation.after)
    before += " " if before and citation.before[-1].isspace() else ""
    after = f" {after}" if after and citation.after[0].isspace() else after
    quote = _cut(_readable(citation.quote), _LONGEST_QUOTE)
    yield line(f"{margin}│ ", (before, "dim"), f"«{quote}»" if before or after else quote, (after, "dim"))


def finding_lines(margin: str, finding: Finding) -> Iterator[Line]:
    yield line(margin, (finding.kind, "red" if finding.severity == "error" else "yellow"), f": {finding.message}")
    if finding.settle:
        yield line(f"{margin}→ ", finding.settle)


def _readable(text: str) -> str:
    return " ".join(filter(None, map(plain, text.split("\n")))).strip(" |")


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
