"""A run, top to bottom: collect, merge, compare, rank, read, verify, compose, publish."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext

from predigest.brief.compose import Composer
from predigest.brief.failure import failed_brief
from predigest.brief.publish import finish_interrupted, publish
from predigest.cache import Cache
from predigest.extract.appraise import appraise, select
from predigest.extract.library import Library
from predigest.extract.reader import read, verify
from predigest.fetcher.papers import find_papers
from predigest.history.inbox import Inbox
from predigest.history.intake import collect
from predigest.history.merging import merge
from predigest.history.novelty import compare
from predigest.history.period import Period
from predigest.history.store import exclusively
from predigest.llm.connect import Models
from predigest.llm.prompts import prompts_digest
from predigest.models.brief import Brief
from predigest.models.errors import PredigestError, SourceError
from predigest.models.increments import BUILT_IN
from predigest.models.records import ReaderKey
from predigest.models.usage import Usage
from predigest.rank.documents import Documents
from predigest.workspace.files.layout import Topic, Workspace

log = logging.getLogger(__name__)


def run_topics(
    workspace: Workspace, topics: Sequence[Topic], period: Period, models: Models | None, *, dry_run: bool
) -> list[Brief]:
    """One brief per topic. A topic that fails gets a brief that says why, and the others go on."""
    briefs, documents = [], Documents(workspace)
    with documents.parsing_ahead(topics), nullcontext() if dry_run else exclusively(workspace):
        inbox = Inbox(workspace, Cache(workspace.cache_dir, writable=not dry_run))
        for topic in topics:
            try:
                library = Library.open(topic, inbox, period.date, documents)
                briefs.append(run_topic(library, period, models, dry_run=dry_run))
            except (PredigestError, SourceError) as error:
                briefs.append(failed_brief(workspace, topic, period, str(error)))
    return briefs


def run_topic(library: Library, period: Period, models: Models | None, *, dry_run: bool) -> Brief:
    topic, inbox, workspace = library.topic, library.inbox, library.inbox.workspace
    reader = _reader_key(library, models)
    history, anchors = library.history, library.anchors

    intake = collect(inbox, history, period, reader)
    log.info("%s: %d unread items in %d files", topic.name, len(intake.items), len(intake.sources))
    candidates = merge(intake.items, library.document.language, period.now.date(), intake.siblings)
    comparisons = [compare(candidate, anchors, history) for candidate in candidates]
    library = library.ranking(candidates)
    selection = select(comparisons, library, models)
    unverified = read(selection.to_read, library, models)
    drafts = verify(unverified, models)
    appraisals = appraise(selection, drafts, library.ranker)

    drafted = [c.arxiv_id for c in candidates if c.arxiv_id and appraisals[c.key].draft]
    papers = find_papers(workspace, drafted, write_cache=not dry_run)
    composer = Composer(topic.name, period, inbox, history, anchors, reader)
    record = composer.compose(intake, comparisons, appraisals, papers)

    usage = models.usage() if models else Usage()
    if dry_run:
        return record.brief.model_copy(update={"usage": usage})
    finish_interrupted(history.store, workspace)
    brief = publish(record, usage, history.store, workspace)
    inbox.save_digests()
    library.cache.save()
    return brief


def _reader_key(library: Library, models: Models | None) -> ReaderKey:
    """What failed under one verifier is tried again under another, as it is under other prompts."""
    verifier = f" {models.verifier.name}" if models and models.verifier is not models.reader else ""
    return ReaderKey(models.reader.name if models else BUILT_IN, prompts_digest() + verifier, library.criteria)
