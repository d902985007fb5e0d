"""`backtest`: replays the inbox against the document without the papers that it took from that inbox."""

import datetime as dt
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from predigest.brief.composing.rank import lists_titles, rank
from predigest.brief.composing.write_up import Writer
from predigest.extract import builtin
from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.history.merging import merge
from predigest.history.novelty import ComparedCandidate
from predigest.history.store import Store
from predigest.models.backtest import FEWEST, Backtest, Missed
from predigest.models.document import Entry, LivingDocument
from predigest.models.increments import Increment
from predigest.models.notes import Candidate, Item, PaperLookUp
from predigest.rank.ranker import Ranker
from predigest.rank.terms import mentions
from predigest.rank.texts import title_of
from predigest.rank.training import PastItem, training_set
from predigest.text.ids import id_month
from predigest.workspace.document import read_document
from predigest.workspace.files.layout import Topic

log = logging.getLogger(__name__)

Days = dict[dt.date, list[Candidate]]


class _Added(NamedTuple):
    """A paper of the inbox that the document has taken in."""

    candidate: Candidate
    entries: list[Entry]


def backtest(topic: Topic, inbox: Inbox) -> Backtest:
    """Returns how the built-in reader would have done on the papers that were filed. Nothing is written."""
    document = read_document(inbox.workspace, topic)
    days, anchors = _days(topic, inbox, document), Anchors(document)
    added = [_Added(c, entries) for day in days.values() for c in day if (entries := _entries_of(c, anchors))]
    if len(added) < FEWEST:
        return Backtest(topic=topic.name, added=len(added))
    log.info("%s: replaying %d days without %d papers", topic.name, len(days), len(added))
    hidden = [*(entry for paper in added for entry in paper.entries), *_later_entries(document, max(days))]
    reported = {increment.key: increment for increment in _replay(topic, inbox, _without(document, hidden), days)}
    return _score(topic, document, added, reported, len(days))


def _score(
    topic: Topic, document: LivingDocument, added: list[_Added], reported: dict[str, Increment], days: int
) -> Backtest:
    kept = [(paper, reported[paper.candidate.key]) for paper in added if paper.candidate.key in reported]
    missed = [paper.candidate for paper in added if paper.candidate.key not in reported]
    tiers = Counter(increment.tier for _, increment in kept)
    return Backtest(
        topic=topic.name,
        added=len(added),
        kept=len(kept) / len(added),
        written=(tiers["main"] + tiers["adjacent"]) / len(added),
        main=tiers["main"] / len(added),
        section=sum(_is_well_placed(increment, paper.entries, document) for paper, increment in kept) / len(added),
        days=days,
        increments=len(reported),
        to_file=sum(increment.action == "file" for increment in reported.values()),
        filed=sum(increment.action == "file" for _, increment in kept),
        missed=tuple(Missed(title=candidate.title, arxiv_id=candidate.arxiv_id) for candidate in missed),
    )


def _is_well_placed(increment: Increment, entries: list[Entry], document: LivingDocument) -> bool:
    """Whether the first suggested section is one that the paper stands in."""
    refs = {section.ref for entry in entries if (section := document.section_at(entry.line))}
    return any(placement.ref in refs for placement in increment.sections[:1])


def _days(topic: Topic, inbox: Inbox, document: LivingDocument) -> Days:
    """Returns each paper or piece of news under the first day that it came."""
    briefs, today = set(inbox.briefs_of(topic.name)), inbox.workspace.now().date()
    readable = (file for file in inbox.files if file not in briefs and file.kind != "unsupported" and not file.problem)
    dated = sorted((inbox.time(file).since.date(), file.path) for file in readable)
    days: Days = {}
    seen: set[str] = set()
    for day, files in groupby(dated, lambda file: file[0]):
        items = [item for _, path in files for item in _items_of(inbox, path)]
        if new := {c.key: c for c in merge(items, document.language, today) if c.key not in seen}:
            days[day] = list(new.values())
            seen.update(new)
    return days


def _items_of(inbox: Inbox, path: str) -> Sequence[Item]:
    source = inbox.source(path)
    if source.problems:
        log.warning("%s was not read in full: %s", source.path, source.problems[0])
    return () if source.is_our_brief else source.items


def _entries_of(candidate: Candidate, anchors: Anchors) -> list[Entry]:
    """Returns the paper's entries that stand in a section, found by its id or whole title."""
    anchor = anchors.find(candidate.arxiv_id, (candidate.title,), None)
    return [entry for entry in anchor.entries if entry.section_line] if anchor else []


def _later_entries(document: LivingDocument, last_day: dt.date) -> list[Entry]:
    """Returns those of papers that came out after the last day, since the ranker could not have learned from them."""
    later = {arxiv_id for e in document.entries for arxiv_id in e.ids if (id_month(arxiv_id) or last_day) > last_day}
    return [entry for entry in document.entries if entry.ids and later.issuperset(entry.ids)]


def _without(document: LivingDocument, hidden: list[Entry]) -> LivingDocument:
    """Returns the document without these entries and their ids. Their lines are left blank, so no other moves."""
    quotes = {(entry.line, entry.quote) for entry in hidden}
    kept, ids, lines = [], dict(document.ids), list(document.lines)
    for entry in document.entries:
        if (entry.line, entry.quote) not in quotes:
            kept.append(entry)
            continue
        for arxiv_id in entry.ids:
            ids.pop(arxiv_id, None)
        lines[entry.line - 1 : entry.end_line] = [""] * (entry.end_line - entry.line + 1)
    return document.model_copy(update={"entries": tuple(kept), "ids": ids, "lines": tuple(lines)})


def _replay(topic: Topic, inbox: Inbox, document: LivingDocument, days: Days) -> Iterator[Increment]:
    """Yields the increments of each day's brief. As in real runs, the ranker learns from the days before."""
    settings, anchors = topic.settings, Anchors(document)
    writer = Writer(topic.name, anchors, inbox, PaperLookUp({}), ())
    dismissals = Store(inbox.workspace, topic.name).dismissals().dismissals
    seen: list[PastItem] = []
    previous = None
    for day, candidates in days.items():
        examples = training_set(document, settings, ((d.key, d.title) for d in dismissals if d.date < day), seen)
        ranker = Ranker(document, examples, candidates)
        increments = []
        for candidate in candidates:
            if mentions(candidate, settings.exclude) or anchors.find(candidate.arxiv_id, (candidate.title,), None):
                continue
            compared = ComparedCandidate(candidate)
            decision = builtin.decide(compared, ranker, builtin.relevance_of(candidate, ranker, settings))
            increments += [writer.write_up(compared, decision.draft, decision, day)] if decision.draft else []
        missed = (day - previous).days - 1 if previous else 0
        yield from rank(increments, inbox.workspace.settings.brief, missed, 0, for_titles=lists_titles(document))
        read = (PastItem(c.key, title_of(c), c.items[0].path, ranker.relevance(c).score) for c in candidates)
        seen, previous = [*read, *seen], day
