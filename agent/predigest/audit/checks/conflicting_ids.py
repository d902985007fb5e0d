"""id-conflict: the brief pairs an id and a paper otherwise than it does elsewhere, or than the workspace does."""

import dataclasses
from collections.abc import Iterator

from predigest.audit.cited_notes import cited_notes
from predigest.audit.context import Context
from predigest.audit.parsing import ParsedBrief
from predigest.models.findings import Finding
from predigest.text import lang
from predigest.text.ids import find_ids
from predigest.verifier.findings import as_caution
from predigest.verifier.sources.identity import conflicts_among
from predigest.verifier.sources.titles import Title, document_titles, filed_titles, item_titles
from predigest.workspace.notes.identity import name_before


def conflicting_ids(brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    # An increment's title stands at the line that gives its id, which is the one to correct.
    own = [
        dataclasses.replace(named, place=brief.place(increment.line_with(named.id)))
        for increment in brief.increments
        for named in item_titles([increment.item])
    ]
    own += item_titles(item for item in brief.items if item.role == "aside")
    taken = {(named.place.line, named.id) for named in own}
    own += [named for named in _in_passing(brief) if (named.place.line, named.id) not in taken]
    for conflict in conflicts_of(own, brief, context):
        # One name under two ids is a match. That two titles are of two papers is a guess.
        yield as_caution(conflict) if conflict.reason == "two-papers" else conflict


def conflicts_of(own: list[Title], brief: ParsedBrief, context: Context) -> Iterator[Finding]:
    """The conflicts among these and with the workspace, but for those that the brief itself reports."""
    ids = {named.id for named in own}
    reports = [line.text for line in brief.lines if line.is_attributed and find_ids(line.text)]
    for conflict in conflicts_among(own, [*_filed(ids, context), *_in_cited_notes(brief, context)], ids):
        if not any(_reports(text, conflict) for text in reports):
            yield conflict


def _in_passing(brief: ParsedBrief) -> Iterator[Title]:
    """As in "beside Kestrel (ID)". In "faster than Kestrel (ID)" the id may be that of the paper that says so."""
    for line in brief.lines:
        text = line.own_words
        for mention in find_ids(text):
            name = name_before(text, mention)
            start = max(mention.start - len(name) - 20, 0)
            if name and not lang.cue("comparison.than").search(text, start, mention.start):
                yield Title(mention.id, name, brief.place(line), firm=False)


def _filed(ids: set[str], context: Context) -> Iterator[Title]:
    if context.document:
        yield from document_titles(context.document)
    if inbox := context.inbox:
        cards = (inbox.card(inbox.card_paths[arxiv_id]) for arxiv_id in sorted(ids & inbox.card_paths.keys()))
        yield from filed_titles(filter(None, cards), ())


def _in_cited_notes(brief: ParsedBrief, context: Context) -> Iterator[Title]:
    """Where an increment's notes disagree and one bears the brief out, the conflict is theirs and is left out."""
    for increment in brief.increments:
        for ours in item_titles([increment.item]):
            theirs = list(item_titles(item for note in cited_notes(increment, context) for item in note.items))
            if not any(named.id == ours.id and named.resembles(ours) for named in theirs):
                yield from theirs


def _reports(text: str, conflict: Finding) -> bool:
    """Whether a row of the brief's own contradictions holds the id, and the other id or the words for a conflict."""
    shared = set(conflict.facts.ids) & {mention.id for mention in find_ids(text)}
    return len(shared) > 1 or bool(shared and lang.cue("audit.ids.conflict").search(text))
