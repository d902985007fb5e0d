"""`backtest`: replays the inbox against the document without the papers that it took from that inbox."""

import datetime as dt
import logging
from collections.abc import Iterator
from itertools import groupby

from predigest.brief.rank import lists_titles, rank
from predigest.brief.write_up import Writer
from predigest.extract import builtin
from predigest.history.anchors import Anchors
from predigest.history.inbox import Inbox
from predigest.history.merging import merge
from predigest.history.novelty import ComparedCandidate
from predigest.history.store import Store
from predigest.models.backtest import FEWEST, Backtest, Missed
from predigest.models.document import Entry, LivingDocument
from predigest.models.increments import Increment
from predigest.models.notes import Candidate, PaperLookUp
from predigest.rank.cache import Cache
from predigest.rank.features import title_of
from predigest.rank.lessons import Seen, lessons_of
from predigest.rank.ranker import Ranker
from predigest.rank.wishes import mentions
from predigest.text.ids import id_month
from predigest.workspace.document import read_document
from predigest.workspace.files.layout import Topic

log = logging.getLogger(__name__)

Days = dict[dt.date, list[Candidate]]


def backtest(topic: Topic, inbox: Inbox) -> Backtest:
    """With the built-in reader. Nothing is written."""
    document = read_document(inbox.workspace, topic)
    days, anchors = _days(topic, inbox, document), Anchors(document)
    added = {c.key: (c, entries) for day in days.values() for c in day if (entries := _entries_of(c, anchors))}
    if len(added) < FEWEST:
        return Backtest(topic=topic.name, added=len(added))

    log.info("%s: replaying %d days without %d papers", topic.name, len(days), len(added))
    before = _without(document, [entry for _, entries in added.values() for entry in entries], max(days))
    reported = {increment.key: increment for increment in _replay(topic, inbox, before, days)}
    kept = [reported[key] for key in added if key in reported]
    homes = {key: {s.ref for e in entries if (s := document.section_at(e.line))} for key, (_, entries) in added.items()}
    to_file = [increment for increment in reported.values() if increment.action == "file"]
    return Backtest(
        topic=topic.name,
        added=len(added),
        kept=len(kept) / len(added),
        written=sum(i.tier != "more" for i in kept) / len(added),
        main=sum(i.tier == "main" for i in kept) / len(added),
        section=sum(bool(i.sections) and i.sections[0].ref in homes[i.key] for i in kept) / len(added),
        days=len(days),
        increments=len(reported),
        to_file=len(to_file),
        filed=sum(increment.key in added for increment in to_file),
        missed=tuple(Missed(title=c.title, arxiv_id=c.arxiv_id) for c, _ in added.values() if c.key not in reported),
    )


def _days(topic: Topic, inbox: Inbox, document: LivingDocument) -> Days:
    """Each paper or piece of news on the first day that it came."""
    briefs, today = set(inbox.briefs_of(topic.name)), inbox.workspace.now().date()
    readable = (file for file in inbox.files if file not in briefs and file.kind != "unsupported" and not file.problem)
    dated = sorted((inbox.time(file).since.date(), file.path) for file in readable)
    days: Days = {}
    seen: set[str] = set()
    for day, files in groupby(dated, lambda file: file[0]):
        sources = [inbox.source(path) for _, path in files]
        for source in (source for source in sources if source.problems):
            log.warning("%s was not read in full: %s", source.path, source.problems[0])
        items = [item for source in sources if not source.is_our_brief for item in source.items]
        days[day] = [candidate for candidate in merge(items, document.language, today) if candidate.key not in seen]
        seen.update(candidate.key for candidate in days[day])
    return {day: candidates for day, candidates in days.items() if candidates}


def _entries_of(candidate: Candidate, anchors: Anchors) -> list[Entry]:
    """Those in a section, by the paper's id or whole title."""
    anchor = anchors.find(candidate.arxiv_id, (candidate.title,), None)
    return [entry for entry in anchor.entries if entry.section_line] if anchor else []


def _without(document: LivingDocument, hidden: list[Entry], last_day: dt.date) -> LivingDocument:
    """Papers that came out after the last day go too, since the ranker could not have learned from them."""

    def is_later(arxiv_id: str) -> bool:
        return (id_month(arxiv_id) or last_day) > last_day

    quotes = {(entry.line, entry.quote) for entry in hidden}
    gone = [e for e in document.entries if (e.line, e.quote) in quotes or (e.ids and all(map(is_later, e.ids)))]
    quotes, ids = {(e.line, e.quote) for e in gone}, {arxiv_id for entry in gone for arxiv_id in entry.ids}
    blank = {line for entry in gone for line in range(entry.line, entry.end_line + 1)}
    left = {
        "entries": tuple(entry for entry in document.entries if (entry.line, entry.quote) not in quotes),
        "ids": {arxiv_id: line for arxiv_id, line in document.ids.items() if arxiv_id not in ids},
        "lines": tuple("" if number in blank else line for number, line in enumerate(document.lines, 1)),
    }
    return document.model_copy(update=left)


def _replay(topic: Topic, inbox: Inbox, document: LivingDocument, days: Days) -> Iterator[Increment]:
    settings, anchors, cache = topic.settings, Anchors(document), Cache()
    writer = Writer(topic.name, anchors, inbox, PaperLookUp({}), ())
    dismissals = Store(inbox.workspace, topic.name).dismissals().dismissals
    seen: list[Seen] = []
    previous = None
    for day, candidates in days.items():
        lessons = lessons_of(document, settings, ((d.key, d.title) for d in dismissals if d.date < day), seen)
        ranker = Ranker(document, lessons, candidates, cache)
        increments = []
        for candidate in candidates:
            if mentions(candidate, settings.exclude) or anchors.find(candidate.arxiv_id, (candidate.title,), None):
                continue
            compared = ComparedCandidate(candidate)
            appraisal = builtin.appraise(compared, ranker, builtin.relevance_of(candidate, ranker, settings))
            increments += [writer.write_up(compared, appraisal.draft, appraisal, day)] if appraisal.draft else []
        missed = (day - previous).days - 1 if previous else 0
        yield from rank(increments, inbox.workspace.settings.brief, missed, 0, for_titles=lists_titles(document))
        read = (Seen(c.key, title_of(c), c.items[0].path, ranker.relevance(c).score) for c in candidates)
        seen, previous = [*read, *seen], day
