"""Each statement of an increment, against the notes that it cites."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from predigest.audit import wording
from predigest.audit.borrowed import traced, under_its_title
from predigest.audit.cited_notes import cited_notes, name_of
from predigest.audit.entries import Entry
from predigest.audit.lines import QUOTATION
from predigest.audit.subject import Subject
from predigest.llm.model import Model
from predigest.models.findings import Claim, Finding
from predigest.models.notes import Item, Sentence
from predigest.text.markup import plain
from predigest.text.names import name_key
from predigest.verifier.case import names_it
from predigest.verifier.judge import judge_claims
from predigest.workspace.sources import sentences_of, title_sentence

_POINTER = re.compile(r" ?[(（](?:[^()（）]{0,16}L[0-9]{1,7}(?:, [0-9]{1,7}){0,40}[;； ]{0,2}){1,12}[)）]")
_LABEL = re.compile(r"^[^:：“0-9]{1,24}[:：] ?(?=“)")
_QUOTED_SIDE = re.compile("“([^“”]{4,})”")
_SITE = re.compile(r"//(?:www\.)?([\w-]+)")
_LONGEST_EVIDENCE = 30_000


class Placed(NamedTuple):
    claim: Claim
    sentences: list[Sentence]
    """Where in the brief it stands."""
    is_whole_entry: bool = False
    name: str = ""
    """The increment's."""
    neighbours: Sequence[Item] = ()
    """The other entries of the cited notes."""


def unsupported_claims(brief: Subject, model: Model | None) -> Iterator[Finding]:
    """With a model, each increment is also read as a source, for the contradictions that take knowledge to see."""
    placed = [claim for entry in brief.entries for claim in _claims(brief, entry)]
    placed += [_as_source(entry) for entry in brief.entries if len(entry.sentences) > 1] if model else []
    for (claim, sentences, is_whole_entry, name, neighbours), ruling in zip(
        placed, judge_claims([p.claim for p in placed], model, brief.language), strict=True
    ):
        if is_whole_entry:
            findings = [found for found in ruling.source_findings if found.kind == "self-contradiction"]
        else:
            # The brief's own arithmetic and comparators have checks of their own.
            kept = (found for found in ruling.findings if found.kind not in ("baseline-missing", "self-contradiction"))
            findings = [traced(found, claim, neighbours, brief.language) for found in kept]
            if ruling.verdict != "unsupported":
                findings += under_its_title(claim, name, brief.language)
        for found in findings:
            sentence = _quoted_in(found, sentences)
            yield found.model_copy(update={"path": brief.path, "line": sentence.line, "quotes": (sentence.evidence(),)})


def _claims(brief: Subject, entry: Entry) -> Iterator[Placed]:
    notes = cited_notes(brief, entry)
    items = [item for note in notes for item in note.items]
    neighbours = [item for note in notes for item in note.neighbours]
    evidence = _text_of(items)
    if not notes or len(evidence) > _LONGEST_EVIDENCE:
        return
    context = " ".join([*(note.source.path for note in notes), entry.item.title, entry.item.arxiv_id or ""])
    links = [link for note in notes for link in brief.around.links_in(note.source.path)]
    # Our own run verified a model's wording against the very sentences that it cites, which the brief only points at.
    record = brief.record
    verified = [plain(s.text) for i in (record.increments if record else ()) for s in i.statements if not s.quoted]
    for passage in entry.item.passages:
        line = brief.line_at.get(passage.line)
        if line is None or line.is_attributed or line.is_remark:
            continue
        whole = _LABEL.sub("", _POINTER.sub("", plain(passage.text)))
        sentences = sentences_of(entry.item.model_copy(update={"passages": (passage,)}))
        if any(whole.endswith(text) for text in verified):
            continue
        if QUOTATION.fullmatch(whole) and sentences:
            yield Placed(Claim(text=whole[1:-1], evidence=evidence, context=context), sentences[:1])
            continue
        for sentence in sentences:
            text = _POINTER.sub("", f" {sentence.text}").strip()
            if text and not wording.DOCUMENT.search(text) and ".md" not in text:
                # A statement may set the increment beside another entry, if it says which.
                named = [item for item in neighbours if names_it(text, name_of(item))]
                told = _text_of(items + named) if named else evidence
                claim = Claim(text=text, evidence=told, context=" ".join([context, *_meant(links, text)]))
                yield Placed(claim, [sentence], name=name_of(entry.item), neighbours=neighbours)


def _meant(links: list[str], text: str) -> list[str]:
    """The links that a statement gives, and the sites that it names: "on GitHub"."""
    sites = {site[1] for link in links if (site := _SITE.search(link))}
    return [*(link for link in links if link in text), *sorted(site for site in sites if names_it(text, site))]


def _text_of(items: list[Item]) -> str:
    sentences = (s.text for item in items for s in (title_sentence(item), *sentences_of(item, remarks=True)))
    return "\n\n".join(dict.fromkeys(sentences))


def _as_source(entry: Entry) -> Placed:
    text = "\n\n".join(sentence.text for sentence in entry.sentences)
    return Placed(Claim(text=entry.sentences[1].text, evidence=text), entry.sentences, is_whole_entry=True)


def _quoted_in(found: Finding, sentences: list[Sentence]) -> Sentence:
    """The last of the sentences that a finding quotes; the first is often the title, which the text then glosses."""
    sides = [key for side in _QUOTED_SIDE.findall(found.message) if (key := name_key(side))]
    quoted = [sentence for sentence in sentences if any(side in name_key(sentence.text) for side in sides)]
    return quoted[-1] if quoted else sentences[0]
