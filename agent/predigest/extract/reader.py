"""Steps 3 and 4 of a run: tool loops read what the skim kept, and what they wrote is verified."""

import functools
import logging
from collections.abc import Mapping, Sequence
from itertools import groupby

from predigest.extract.excerpts import Excerpt, excerpts_of
from predigest.extract.library import Library
from predigest.extract.loop import Loop
from predigest.extract.submissions import Proposal
from predigest.extract.tools import Tools
from predigest.extract.verification import verify_wordings
from predigest.history.novelty import ComparedCandidate
from predigest.llm.connect import Models
from predigest.llm.errors import BadReply, ModelError, TooLong
from predigest.models.drafts import Draft
from predigest.models.replies import LOOP_BATCH, MOST_POINTS, ReadingStep, Submit
from predigest.text.tokens import estimate_tokens

log = logging.getLogger(__name__)

Reading = Proposal | ModelError | None
"""Of one portion of an item. None says that the model read it and found no increment."""
Result = Draft | ModelError | None

_LARGEST_BATCH_TOKENS = 12_000
_SMALLEST_BATCH_TOKENS = 600
_SHARE_FOR_VERIFYING = 0.4
_TOKENS_BESIDE_AN_ITEM = 200
"""Its heading and nearest lines."""


class Reader:
    def __init__(self, library: Library, models: Models, most_steps: int) -> None:
        self._library, self._models, self._most_steps = library, models, most_steps
        self._system = library.instructions("read", most_points=MOST_POINTS)
        # The rest of the context is for tool results and the submission.
        half = (models.reader.room - estimate_tokens(self._system)) // 2
        self._room = max(_SMALLEST_BATCH_TOKENS, min(_LARGEST_BATCH_TOKENS, half))

    def read(self, comparisons: Sequence[ComparedCandidate]) -> dict[str, list[Reading]]:
        """By candidate key. The portions of a long item are read apart."""
        batches = self._batches([excerpt for compared in comparisons for excerpt in excerpts_of(compared, self._room)])
        if batches:
            log.info("%s: reading %d items in %d loops", self._library.topic.name, len(comparisons), len(batches))
        readings: dict[str, list[Reading]] = {}
        for batch, outcome in zip(batches, self._models.map(self._isolating, batches, self._estimate), strict=True):
            for excerpt, reading in [(e, outcome) for e in batch] if isinstance(outcome, ModelError) else outcome:
                readings.setdefault(excerpt.compared.candidate.key, []).append(reading)
        return readings

    def _batches(self, excerpts: list[Excerpt]) -> list[list[Excerpt]]:
        """Neighbours in source order share a loop while they fit."""
        batches: list[list[Excerpt]] = []
        used = 0
        for excerpt in excerpts:
            size = excerpt.tokens + _TOKENS_BESIDE_AN_ITEM
            shares = bool(batches) and len(batches[-1]) < LOOP_BATCH and used + size <= self._room
            if not shares or batches[-1][-1].compared is excerpt.compared:
                batches.append([])
                used = 0
            batches[-1].append(excerpt)
            used += size
        return batches

    def _estimate(self, batch: list[Excerpt]) -> int:
        """The items go out, and about as much comes back."""
        return estimate_tokens(self._system) + 2 * sum(excerpt.tokens + _TOKENS_BESIDE_AN_ITEM for excerpt in batch)

    def _isolating(self, batch: list[Excerpt]) -> list[tuple[Excerpt, Reading]]:
        """A failed loop is split, so that one note's fault costs no other note its reading."""
        try:
            return self._loop(batch)
        except ModelError as error:
            parts = _split(batch, error)
            return [pair for part in parts for pair in self._isolating(part)] or [(e, error) for e in batch]

    def _loop(self, batch: list[Excerpt]) -> list[tuple[Excerpt, Reading]]:
        tools = Tools(self._library, batch)
        loop = Loop(self._models.reader, tools, ReadingStep, "read", self._most_steps, self._system)
        action = loop.until_concluded(tools.opening())
        submitted = action.increments if isinstance(action, Submit) else []
        proposals = {s.item: Proposal(s, tools) for s in reversed(submitted) if s.item in tools.items}
        # An item that is left out may be the one that an unknown number was meant for.
        is_muddled = any(submission.item not in tools.items for submission in submitted)
        left_out = BadReply("the model submitted an item that it was not given") if is_muddled else None
        return [(excerpt, proposals.get(number, left_out)) for number, excerpt in tools.items.items()]


def read(comparisons: Sequence[ComparedCandidate], library: Library, models: Models | None) -> dict[str, list[Reading]]:
    """What the model makes of each candidate, by key. Some of the budget is kept for verifying it."""
    if not (models and comparisons):
        return {}
    with models.holding_back(_SHARE_FOR_VERIFYING):
        return Reader(library, models, library.inbox.workspace.settings.limits.steps).read(comparisons)


def verify(readings: Mapping[str, list[Reading]], models: Models | None) -> dict[str, Result]:
    """Drafts that hold only verified wording, by key."""
    if not models:
        return {}
    proposals = [reading for own in readings.values() for reading in own if isinstance(reading, Proposal)]
    verified = verify_wordings([wording for proposal in proposals for wording in proposal.wordings], models)

    def result_of(reading: Reading) -> Result:
        return reading.draft(verified, models.reader.name) if isinstance(reading, Proposal) else reading

    return {key: functools.reduce(_join, map(result_of, own)) for key, own in readings.items()}


def _split(batch: list[Excerpt], error: ModelError) -> list[list[Excerpt]]:
    if isinstance(error, TooLong):
        middle = len(batch) // 2
        return [batch[:middle], batch[middle:]] if middle else [[half] for half in batch[0].halves()]
    if isinstance(error, BadReply) and len(batch) > 1:
        by_source = [list(group) for _, group in groupby(batch, lambda excerpt: excerpt.source)]
        return by_source if len(by_source) > 1 else [[excerpt] for excerpt in batch]
    return []


def _join(first: Result, second: Result) -> Result:
    """Of two portions of one item. If either failed, the item was not read."""
    if first is None or second is None:
        return first or second
    if isinstance(first, ModelError) or isinstance(second, ModelError):
        return first if isinstance(first, ModelError) else second
    more = [s.model_copy(update={"aspect": "detail"}) if s.aspect == "claim" else s for s in second.statements]
    statements = (*first.statements, *more)[: 2 * (1 + MOST_POINTS)]
    numbers = [n for n in (*first.numbers, *second.numbers) if any(n.text in s.text for s in statements)]
    joined = {"findings": first.findings + second.findings, "rejected": first.rejected + second.rejected}
    return first.model_copy(update={"statements": statements, "numbers": tuple(numbers), **joined})
