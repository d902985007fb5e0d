"""The figures of a brief's increments, put to the checks that `run` makes of a note's."""

from collections.abc import Iterator

from predigest.audit.context import Context
from predigest.audit.parsing import Line, ParsedBrief, ParsedIncrement
from predigest.models.findings import Claim, Finding
from predigest.models.notes import Sentence
from predigest.text.markdown.tables import cells_of
from predigest.text.names import names_it, short_name
from predigest.verifier.case import Case
from predigest.verifier.findings import as_caution, located
from predigest.verifier.meaning.baselines import check_missing_baselines
from predigest.verifier.sources.clashes import clashes, stated_in
from predigest.verifier.sources.document_conflict import conflicts_with_document
from predigest.verifier.sources.stale_version import stale_among
from predigest.workspace.notes.quotes import sentences_of


def differing_summaries(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """A line outside the increments that names one of them, and gives another figure than that does."""
    by_name = {name: increment for increment in brief.increments if (name := short_name(increment.item.title))}
    for line in brief.lines:
        if line.number not in brief.increment_at and not line.is_attributed:
            names = [name for name in by_name if name in line.text and names_it(line.text, name)]
            if len(names) == 1:
                yield from _against_increment(line, names[0], by_name[names[0]], brief)


def _against_increment(line: Line, name: str, increment: ParsedIncrement, brief: ParsedBrief) -> Iterator[Finding]:
    """Of a row, the longest cell with a digit is the summary."""
    cells = cells_of(line.text) if line.kind == "row" else [line.text]
    cell = max((cell for cell in cells if any(map(str.isdigit, cell))), key=len, default="")
    summary = Sentence(path=brief.path, line=line.number, quote=line.raw.strip(), text=cell)
    written = stated_in([increment.sentences[0], *sentences_of(increment.item)])
    for one, other in clashes(stated_in([summary]), written, name):
        facts = one.against(other) | {"name": name}
        yield as_caution(brief.finding("self-contradiction", "two-figures", line, other.sentence.evidence(), **facts))


def missing_baselines(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    for increment in brief.increments:
        whole = "\n\n".join(sentence.text for sentence in increment.sentences)
        # A title may leave the comparator to the text below it.
        for sentence in increment.sentences[1:] or increment.sentences:
            case = Case(Claim(text=sentence.text, evidence=sentence.text, context=whole))
            yield from (located(found, [sentence.evidence()]) for found in check_missing_baselines(case))


def stale_versions(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    if index := context.index:
        yield from stale_among([increment.sentences for increment in brief.increments], index)


def document_conflicts(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    if index := context.index:
        for increment in brief.increments:
            item = increment.item
            yield from conflicts_with_document(item.arxiv_id, item.title, increment.sentences, index)
