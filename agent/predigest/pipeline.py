"""A run, top to bottom: collect, merge, compare, rank, read, verify, settle, compose, publish."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext

from predigest.brief.composing.compose import Composer, failed_brief
from predigest.brief.publish import finish_interrupted, publish
from predigest.cache import Cache
from predigest.extract.knowledge import TopicKnowledge
from predigest.extract.reader import read, verify
from predigest.extract.selection import decide, select
from predigest.extract.withdrawals import heed_withdrawals
from predigest.fetcher.full_text import FullTexts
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
from predigest.settling.settle import settle
from predigest.workspace.document.cached import Documents
from predigest.workspace.files.layout import Topic, Workspace

log = logging.getLogger(__name__)


def run_topics(
    workspace: Workspace, topics: Sequence[Topic], period: Period, models: Models | None, *, dry_run: bool
) -> list[Brief]:
    """One brief per topic. A topic that fails gets a brief that says why, and the others go on."""
    cache = Cache(workspace.cache_dir, writable=not dry_run)
    briefs, documents = [], Documents(workspace, cache)
    with documents.parsing_ahead(topics), nullcontext() if dry_run else exclusively(workspace):
        inbox, full_texts = Inbox(workspace, cache), FullTexts(workspace, write_cache=not dry_run)
        for topic in topics:
            try:
                knowledge = TopicKnowledge.open(topic, inbox, period.date, documents)
                briefs.append(run_topic(knowledge, period, models, full_texts, dry_run=dry_run))
            except (PredigestError, SourceError) as error:
                briefs.append(failed_brief(workspace, topic, period, str(error)))
        inbox.save_digests()
    return briefs


def run_topic(
    knowledge: TopicKnowledge, period: Period, models: Models | None, full_texts: FullTexts, *, dry_run: bool
) -> Brief:
    """The topic's brief for the period. It is stored and written unless this is a dry run."""
    topic, inbox, workspace = knowledge.topic, knowledge.inbox, knowledge.inbox.workspace
    reader = _reader_key(knowledge, models)
    history, anchors = knowledge.history, knowledge.anchors

    intake = collect(inbox, history, period, reader)
    log.info("%s: %d unread items in %d files", topic.name, len(intake.items), len(intake.sources))
    candidates = merge(intake.items, knowledge.document.language, period.now.date(), intake.siblings)
    comparisons = [compare(candidate, anchors, history) for candidate in candidates]
    knowledge = knowledge.ranking(candidates)
    selection = select(comparisons, knowledge, models)
    unverified = read(selection.to_read, knowledge, models)
    drafts = verify(unverified, models)
    decisions = decide(selection, drafts, knowledge.ranker)

    ours = [c.candidate for c in comparisons if c.novelty != "new" or decisions[c.candidate.key].draft]
    papers = find_papers(workspace, [c.arxiv_id for c in ours if c.arxiv_id], write_cache=not dry_run)
    comparisons, decisions = heed_withdrawals(comparisons, decisions, papers, knowledge)
    composer = Composer(topic.name, period, inbox, history, anchors, reader)
    write_ups = composer.write_up(intake, comparisons, decisions, papers)
    settled = settle(composer.to_settle(write_ups), full_texts, knowledge.document.language, models)
    record = composer.compose(intake, comparisons, decisions, write_ups, settled)

    usage = models.usage() if models else Usage()
    if dry_run:
        return record.brief.model_copy(update={"usage": usage})
    finish_interrupted(history.store, workspace)
    return publish(record, usage, history.store, workspace)


def _reader_key(knowledge: TopicKnowledge, models: Models | None) -> ReaderKey:
    """What failed under one verifier is tried again under another, as it is under other prompts."""
    verifier = f" {models.verifier.name}" if models and models.verifier is not models.reader else ""
    return ReaderKey(models.reader.name if models else BUILT_IN, prompts_digest() + verifier, knowledge.criteria)
