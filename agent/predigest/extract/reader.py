"""Reading and verifying: tool loops read what the skim kept, and what they wrote is verified."""

import functools
import logging
from collections.abc import Mapping, Sequence
from itertools import groupby

from predigest.extract.batching import in_batches
from predigest.extract.excerpts import Excerpt, excerpts_of
from predigest.extract.knowledge import TopicKnowledge
from predigest.extract.loop import READING, Loop
from predigest.extract.submissions import UnverifiedDraft
from predigest.extract.tools import Tools
from predigest.extract.verification import verify_texts
from predigest.history.novelty import ComparedCandidate
from predigest.llm.connect import Models
from predigest.llm.errors import BadReply, ModelError, TooLong
from predigest.models.drafts import Draft
from predigest.models.replies import LOOP_BATCH, MOST_POINTS, Submit
from predigest.text.tokens import estimate_tokens

log = logging.getLogger(__name__)

Reading = UnverifiedDraft | ModelError | None
"""The outcome for one portion of an item. None says that the model read it and found no increment."""
Result = Draft | ModelError | None
"""The outcome for a whole candidate, after verification."""

_LARGEST_BATCH_TOKENS = 12_000
_SMALLEST_BATCH_TOKENS = 600
_SHARE_FOR_VERIFYING = 0.4
_TOKENS_BESIDE_AN_ITEM = 200
"""Its heading and nearest lines."""


def read(
    comparisons: Sequence[ComparedCandidate], knowledge: TopicKnowledge, models: Models | None
) -> dict[str, list[Reading]]:
    """What the model makes of each portion of each candidate, by key. Some of the budget is kept for verifying it."""
    if not (models and comparisons):
        return {}
    with models.holding_back(_SHARE_FOR_VERIFYING):
        return _Reader(knowledge, models).read(comparisons)


def verify(readings: Mapping[str, list[Reading]], models: Models | None) -> dict[str, Result]:
    """For each candidate's key, a draft that holds only verified text."""
    if not models:
        return {}
    drafts = [reading for own in readings.values() for reading in own if isinstance(reading, UnverifiedDraft)]
    checked = verify_texts([text for draft in drafts for text in draft.texts], models)

    def result_of(reading: Reading) -> Result:
        return reading.verified(checked, models.reader.name) if isinstance(reading, UnverifiedDraft) else reading

    return {key: functools.reduce(_join, map(result_of, own)) for key, own in readings.items()}


class _Reader:
    def __init__(self, knowledge: TopicKnowledge, models: Models) -> None:
        self._knowledge, self._models = knowledge, models
        self._most_steps = knowledge.inbox.workspace.settings.limits.steps
        self._system = knowledge.instructions("read", most_points=MOST_POINTS)
        self._system_with_paper = knowledge.instructions("read", most_points=MOST_POINTS, has_paper=True)
        # The rest of the context is for tool results and the submission.
        half = (models.reader.room - estimate_tokens(self._system)) // 2
        self._room = max(_SMALLEST_BATCH_TOKENS, min(_LARGEST_BATCH_TOKENS, half))

    def read(self, comparisons: Sequence[ComparedCandidate]) -> dict[str, list[Reading]]:
        """Neighbours in source order share a loop while they fit, so the portions of a long item are read apart."""
        paper_of = self._knowledge.paper_of
        excerpts = [excerpt for c in comparisons for excerpt in excerpts_of(c, self._room, paper_of(c.candidate))]
        batches = in_batches(excerpts, _size, self._room, LOOP_BATCH)
        if batches:
            log.info("%s: reading %d items in %d loops", self._knowledge.topic.name, len(comparisons), len(batches))
        readings: dict[str, list[Reading]] = {}
        outcomes = self._models.map(self._read_isolating, batches, self._estimate)
        for batch, outcome in zip(batches, outcomes, strict=True):
            for excerpt, reading in [(e, outcome) for e in batch] if isinstance(outcome, ModelError) else outcome:
                readings.setdefault(excerpt.compared.candidate.key, []).append(reading)
        return readings

    def _estimate(self, batch: list[Excerpt]) -> int:
        """The tokens that a loop usually takes: the items go out, and about as much comes back."""
        return estimate_tokens(self._system) + 2 * sum(map(_size, batch))

    def _read_isolating(self, batch: list[Excerpt]) -> list[tuple[Excerpt, Reading]]:
        """A failed loop is split, so that one note's fault costs no other note its reading."""
        try:
            return self._read_batch(batch)
        except ModelError as error:
            parts = _split(batch, error)
            return [pair for part in parts for pair in self._read_isolating(part)] or [(e, error) for e in batch]

    def _read_batch(self, batch: list[Excerpt]) -> list[tuple[Excerpt, Reading]]:
        tools = Tools(self._knowledge, batch)
        system = self._system_with_paper if tools.passages else self._system
        loop = Loop(self._models.reader, tools, READING, self._most_steps, system)
        action = loop.until_concluded(tools.opening())
        submitted = action.increments if isinstance(action, Submit) else []
        drafts = {s.item: UnverifiedDraft(s, tools) for s in reversed(submitted) if s.item in tools.items}
        # An item that is left out may be the one that an unknown number was meant for.
        is_muddled = any(submission.item not in tools.items for submission in submitted)
        left_out = BadReply("the model submitted an item that it was not given") if is_muddled else None
        return [(excerpt, drafts.get(number, left_out)) for number, excerpt in tools.items.items()]


def _size(excerpt: Excerpt) -> int:
    return excerpt.tokens + _TOKENS_BESIDE_AN_ITEM


def _split(batch: list[Excerpt], error: ModelError) -> list[list[Excerpt]]:
    """The smaller batches to try after this error; none if trying again would not help."""
    if isinstance(error, TooLong):
        middle = len(batch) // 2
        return [batch[:middle], batch[middle:]] if middle else [[half] for half in batch[0].halves()]
    if isinstance(error, BadReply) and len(batch) > 1:
        by_source = [list(group) for _, group in groupby(batch, lambda excerpt: excerpt.source)]
        return by_source if len(by_source) > 1 else [[excerpt] for excerpt in batch]
    return []


def _join(first: Result, second: Result) -> Result:
    """One result for two portions of an item. If either failed, the item was not read."""
    if first is None or second is None:
        return first or second
    if isinstance(first, ModelError) or isinstance(second, ModelError):
        return first if isinstance(first, ModelError) else second
    more = [s.model_copy(update={"aspect": "detail"}) if s.aspect == "claim" else s for s in second.statements]
    statements = (*first.statements, *more)[: 2 * (1 + MOST_POINTS)]
    numbers = [n for n in (*first.numbers, *second.numbers) if any(n.text in s.text for s in statements)]
    joined = {"findings": first.findings + second.findings, "rejected": first.rejected + second.rejected}
    return first.model_copy(update={"statements": statements, "numbers": tuple(numbers), **joined})
