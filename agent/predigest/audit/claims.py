"""A statement of a brief as a claim for the verifier, with the cited notes as its evidence."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from predigest.audit.cited_notes import CitedNote, name_in
from predigest.audit.context import Context
from predigest.audit.parsing import Line, ParsedBrief
from predigest.audit.parsing.from_paper import PAPER_ASIDE
from predigest.audit.parsing.lines import QUOTATION
from predigest.brief.view.paper import cited_passages
from predigest.messages import Words
from predigest.models.findings import Claim, Finding, Ruling
from predigest.models.increments import Statement
from predigest.models.notes import Item
from predigest.text.markdown.inline import narrow, plain
from predigest.text.names import names_it
from predigest.text.prose import read_prose
from predigest.verifier.case import quote
from predigest.verifier.claims import check_claim
from predigest.verifier.findings import finding, located
from predigest.workspace.notes.quotes import sentences_of, title_sentence

_POINTER = r" ?[(（](?:[^()（）]{0,16}L[0-9]{1,7}(?:, [0-9]{1,7}){0,40}[;； ]{0,2}){1,12}[)）]"
"""Where our own brief says that a statement is from: "(source 1, L12)"."""
_LABEL = r"^[^:：“0-9]{1,24}[:：] ?(?=“)"
_FRAME = re.compile(f"{_POINTER}|{_LABEL}")
_LONGEST_EVIDENCE = 30_000
_CHECKED_APART = ("baseline-missing", "self-contradiction")
"""The brief's own comparators and arithmetic have checks of their own."""


@dataclass(frozen=True)
class CitedClaim:
    claim: Claim
    line: Line
    notes: Sequence[CitedNote]


def cited_claim(line: Line, text: str, notes: Sequence[CitedNote], context: Context, name: str = "") -> CitedClaim:
    """The claim with its evidence, which takes in another entry of a note if the statement names that.

    `name` says whose statement it is, where the text leaves that to a row or a heading.
    """
    text = statement_in(text)
    named = [item for note in notes for item in note.neighbours if names_it(text, name_in(item.title))]
    evidence = evidence_of(notes, named)
    if QUOTATION.fullmatch(text) and check_claim(Claim(text=text[1:-1], evidence=evidence)).confirmed:
        text, name = text[1:-1], ""
    title = "\n\n".join(_references(text, notes, context))
    return CitedClaim(Claim(text=f"{name}: {text}" if name else text, evidence=evidence, title=title), line, notes)


def statement_in(text: str) -> str:
    """The text without pointers to lines, what a paper added, and the label before a quotation."""
    return _FRAME.sub("", PAPER_ASIDE.sub("", text)).strip()


def _references(text: str, notes: Sequence[CitedNote], context: Context) -> list[str]:
    """The links and ids of the text that the notes hold, which their sentences may not."""
    links = [link for note in notes if "://" in text for link in context.links_in(note.source.path) if link in text]
    held = (item.arxiv_id for note in notes for item in note.source.items)
    return links + [f"arXiv:{arxiv_id}" for arxiv_id in filter(None, held) if arxiv_id in text]


def evidence_of(notes: Sequence[CitedNote], others: Sequence[Item] = ()) -> str:
    """The notes' sentences about the increment, or "" where they are too long to tell what a statement rests on."""
    items = [*(item for note in notes for item in note.items), *others]
    sentences = (s.text for item in items for s in (title_sentence(item), *sentences_of(item, remarks=True)))
    text = "\n\n".join(dict.fromkeys(sentences))
    return text if len(text) <= _LONGEST_EVIDENCE else ""


def is_verified(text: str, context: Context) -> bool:
    """Whether the run that wrote the brief verified this wording of its model, with any working or place after it."""
    if context.record is None:
        return False
    worded = [s for increment in context.record.increments for s in increment.statements if not s.quoted]
    text = narrow(text)
    for aside in map(narrow, _asides(worded, Words(context.record.language))):
        text = text.replace(f"; {aside}", "").replace(f";{aside}", "").replace(f"({aside})", "")
    text = statement_in(text)
    verified = (narrow(plain(statement.text)) for statement in worded)
    return any(text.endswith(words) or text in words for words in verified)


def _asides(statements: Sequence[Statement], words: Words) -> list[str]:
    """The workings, then the places in the paper. One place may begin like another, so the longer comes first."""
    places = [cited_passages(statement.paper, words) for statement in statements if statement.paper]
    return [*(working for one in statements for working in one.working), *sorted(places, key=len, reverse=True)]


def findings_on(brief: ParsedBrief, cited: CitedClaim, ruling: Ruling) -> Iterator[Finding]:
    """The verifier's findings and hints, at the claim's line of the brief."""
    for found in (*ruling.findings, *ruling.hints):
        if found.kind not in _CHECKED_APART:
            yield located(_of_another_entry(found, cited.notes) or found, [brief.place(cited.line)])


def _of_another_entry(found: Finding, notes: Sequence[CitedNote]) -> Finding | None:
    """`wrong-subject`, if another entry of a note states the unsupported figure. Bare counts agree by chance."""
    if found.kind != "number-unsupported":
        return None
    sentences = [sentence for note in notes for item in note.neighbours for sentence in sentences_of(item)]
    for said in (figure.quantity for figure in read_prose(found.facts.words).figures if figure.quantity.is_measured):
        for sentence in sentences:
            for given in read_prose(sentence.text).figures:
                if (given.quantity.dimension, given.quantity.base) == (said.dimension, said.base):
                    side = quote(given).model_copy(update={"path": sentence.path, "line": sentence.line})
                    return finding("wrong-subject", "figure-of-another-entry", words=said.text, given=side)
    return None
