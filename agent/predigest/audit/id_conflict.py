"""id-conflict: the brief pairs an id and a paper otherwise than it does elsewhere, or than the workspace does."""

import dataclasses
import re
from collections.abc import Iterator

from predigest.audit import wording
from predigest.audit.cited_notes import cited_notes
from predigest.audit.entries import Entry
from predigest.audit.subject import Subject
from predigest.models.findings import Finding
from predigest.text.cues import COMPARATOR_AFTER
from predigest.text.ids import find_ids
from predigest.verifier.findings import as_caution
from predigest.verifier.sources.identity import conflicts_among
from predigest.verifier.sources.namings import Naming, document_namings, filed_namings, namings_of
from predigest.workspace.notes.identity import name_for

_NAME_AND_COMMA = re.compile(r"^([A-Z][A-Za-z0-9-]{2,30})(?:, (?=[a-z])|，)")


def conflicting_ids(brief: Subject) -> Iterator[Finding]:
    own = [naming for entry in brief.entries for naming in _namings(brief, entry)]
    own += map(_without_standing, namings_of(item for item in brief.items if item.role == "aside"))
    own += _passing_mentions(brief, own)
    for conflict in conflicts_of(brief, own):
        # One name under two ids is a match. That two titles are of two papers is a guess.
        yield as_caution(conflict) if conflict.reason == "two-papers" else conflict


def conflicts_of(brief: Subject, own: list[Naming]) -> Iterator[Finding]:
    """But for those that the brief itself reports."""
    ids = {naming.id for naming in own}
    disclosed = [line.text for line in brief.lines if line.is_attributed and find_ids(line.text)]
    for conflict in conflicts_among(own, list(_known(brief, ids)), ids):
        if not any(_discloses(text, conflict) for text in disclosed):
            yield conflict


def _namings(brief: Subject, entry: Entry) -> Iterator[Naming]:
    """At the line that gives the id, which is the one to correct. In a heading, a comma may set the name off."""
    for naming in namings_of([entry.item]):
        line = next((line for line in entry.lines if naming.id in line.raw), entry.lines[0])
        place = brief.place(line)
        yield dataclasses.replace(naming, title=_NAME_AND_COMMA.sub(r"\1 — ", naming.title), place=place)


def _without_standing(naming: Naming) -> Naming:
    """In a table that lost its bars, "Kestrel carried" is a name and the cell after it."""
    name, _, last = naming.title.rpartition(" ")
    is_cell = name and any(cue.match(last) for cue in (wording.NEW, wording.NOT_NEW, wording.FAMILIAR))
    return dataclasses.replace(naming, title=name) if is_cell else naming


def _passing_mentions(brief: Subject, own: list[Naming]) -> list[Naming]:
    """ "Beside Kestrel (ID)". In "faster than Kestrel (ID)" the id may be that of the paper that says so."""
    listed = {(naming.place.line, naming.id) for naming in own}
    mentions = []
    for line in brief.lines:
        text = line.own_words
        for mention in find_ids(text):
            name = name_for(text, mention, before_only=True)
            is_compared = COMPARATOR_AFTER.search(text, max(mention.start - len(name) - 20, 0), mention.start)
            if name and not is_compared and (line.number, mention.id) not in listed:
                place = brief.place(line)
                mentions.append(Naming(mention.id, name, place, firm=False))
    return mentions


def _known(brief: Subject, ids: set[str]) -> Iterator[Naming]:
    """Where the cited notes disagree and one bears the brief out, the conflict is theirs."""
    document, inbox = brief.around.document, brief.around.inbox
    if document:
        yield from document_namings(document)
    if inbox:
        cards = (inbox.card(inbox.card_paths[arxiv_id]) for arxiv_id in sorted(ids & inbox.card_paths.keys()))
        yield from filed_namings(filter(None, cards), ())
    for entry in brief.entries:
        ours = next(namings_of([entry.item]), None)
        theirs = list(namings_of(item for note in cited_notes(brief, entry) for item in note.items))
        if ours and not any(naming.id == ours.id and naming.resembles(ours) for naming in theirs):
            yield from theirs


def _discloses(text: str, conflict: Finding) -> bool:
    """Whether a row of the brief's own contradictions holds the id, and another id or the words for a conflict."""
    ids, told = set(conflict.facts.ids), {mention.id for mention in find_ids(text)}
    return bool(ids & told) and (len(ids & told) > 1 or bool(wording.ID_CONFLICT.search(text)))
