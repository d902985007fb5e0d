"""The checks of a brief's own figures, which are those that `run` makes of a note's."""

import re
from collections.abc import Iterator

from predigest.audit.counts import counts_in
from predigest.audit.entries import is_own
from predigest.audit.proportions import wrong_proportions
from predigest.audit.subject import Subject
from predigest.models.findings import Claim, Finding
from predigest.models.notes import Sentence
from predigest.text.markdown.inline import narrow
from predigest.text.names import short_name
from predigest.verifier.case import Case
from predigest.verifier.findings import as_caution, located
from predigest.verifier.meaning.baselines import check_missing_baselines
from predigest.verifier.sources.clashes import clashes, stated_in
from predigest.verifier.sources.document_conflict import conflicts_with_document
from predigest.verifier.sources.source_arithmetic import slips_in
from predigest.verifier.sources.stale_version import stale_among
from predigest.workspace.notes.sources import sentences_of


def self_contradictions(brief: Subject) -> Iterator[Finding]:
    """Arithmetic that fails, and a summary line with another figure than the increment that it sums up."""
    sentences = (sentence for item in brief.items for sentence in sentences_of(item, remarks=True))
    own = [entry.sentences[0] for entry in brief.entries]
    for sentence in sentences:
        is_tally = sentence.line not in brief.entry_lines and any(counts_in(narrow(sentence.text)))
        if is_own(sentence, brief.line_at.get(sentence.line)) and not is_tally:
            own.append(sentence)
    yield from slips_in(own)
    yield from (slip for sentence in own for slip in wrong_proportions(brief, sentence))
    yield from _summaries(brief)


def _summaries(brief: Subject) -> Iterator[Finding]:
    named = {name: entry for entry in brief.entries if (name := short_name(entry.item.title))}
    any_name = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, named))})(?![\w-])", re.ASCII)
    for line in brief.lines if named else ():
        names = set(any_name.findall(line.text))
        if len(names) == 1 and line.number not in brief.entry_lines and not line.is_attributed:
            name = names.pop()
            cell = max((cell for cell in line.text.split("|") if any(map(str.isdigit, cell))), key=len, default="")
            summary = Sentence(path=brief.path, line=line.number, quote=line.raw.strip(), text=cell.strip())
            written = stated_in([named[name].sentences[0], *sentences_of(named[name].item)])
            for one, other in clashes(stated_in([summary]), written, name):
                facts = one.against(other) | {"name": name}
                yield as_caution(
                    brief.fault("self-contradiction", "two-figures", line, other.sentence.evidence(), **facts)
                )


def missing_baselines(brief: Subject) -> Iterator[Finding]:
    for entry in brief.entries:
        context = "\n\n".join(sentence.text for sentence in entry.sentences)
        # A title may leave the comparator to the text below it.
        for sentence in entry.sentences[1:] or entry.sentences:
            case = Case(Claim(text=sentence.text, evidence=sentence.text, context=context))
            yield from (located(found, [sentence.evidence()]) for found in check_missing_baselines(case))


def stale_versions(brief: Subject) -> Iterator[Finding]:
    if index := brief.around.index:
        yield from stale_among([entry.sentences for entry in brief.entries], index)


def document_conflicts(brief: Subject) -> Iterator[Finding]:
    if index := brief.around.index:
        for entry in brief.entries:
            yield from conflicts_with_document(entry.item.arxiv_id, entry.item.title, entry.sentences, index)
