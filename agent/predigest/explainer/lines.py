"""How `explain` shows a citation, a finding and a relevance, wherever they appear."""

from collections.abc import Iterable, Iterator

from predigest.brief.view.paper import cited_passages
from predigest.explainer.terminal import Line, Span, line
from predigest.messages import Words
from predigest.models.explanation import Citation
from predigest.models.findings import Finding
from predigest.models.increments import Relevance
from predigest.models.papers import PaperQuote
from predigest.rank.thresholds import KEPT, TO_FILE
from predigest.text.markdown.inline import plain

_LONGEST_QUOTE = 700


def citation_lines(margin: str, citation: Citation, words: Words, *, in_context: bool) -> Iterator[Line]:
    """The place, then the quote. In its context, it stands between « and »."""
    warning: list[str | Span] = []
    if citation.state != "in-place":
        warning = [" ", (f"⚠ {words.say(f'explain.state-{citation.state}', place=citation.moved_to)}", "yellow")]
    yield line(margin, (f"{citation.path}:{citation.line}", "cyan"), *warning)
    before, after = (readable(citation.before), readable(citation.after)) if in_context else ("", "")
    before += " " if before and citation.before[-1].isspace() else ""
    after = f" {after}" if after and citation.after[0].isspace() else after
    quote = cut(readable(citation.quote), _LONGEST_QUOTE)
    yield line(f"{margin}│ ", (before, "dim"), f"«{quote}»" if before or after else quote, (after, "dim"))


def paper_lines(margin: str, quotes: Iterable[PaperQuote], words: Words) -> Iterator[Line]:
    """Each place, then its quote. A paper's text is plain already, and a table keeps its lines."""
    for quote in quotes:
        yield line(margin, (cited_passages([quote], words), "cyan"))
        yield from (line(f"{margin}│ ", text) for text in quote.quote.split("\n"))


def finding_lines(margin: str, finding: Finding) -> Iterator[Line]:
    yield line(margin, (finding.kind, "red" if finding.severity == "error" else "yellow"), f": {finding.message}")
    if finding.settle:
        yield line(f"{margin}→ ", finding.settle)


def relevance_lines(relevance: Relevance, words: Words) -> Iterator[Line]:
    """The score and the words that counted, then the label for the nearest entries if there are any."""
    score = words.say("explain.relevance", score=relevance.score, kept=KEPT, to_file=TO_FILE)
    counted = words.say("explain.words-counted", words=words.listed(relevance.words)) if relevance.words else ""
    yield line("  ", score, counted)
    if relevance.nearest:
        yield line("  ", words.say("brief.nearest"), words.say("punctuation.colon"))


def readable(source: str) -> str:
    """A slice of a note on one line, without its markup."""
    return " ".join(filter(None, map(plain, source.split("\n")))).strip(" |")


def cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
