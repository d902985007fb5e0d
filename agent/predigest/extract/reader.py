"""Step 3 of a run: tool loops read what the skim kept."""

import logging
from collections.abc import Sequence
from itertools import groupby

from predigest.extract.desk import Desk
from predigest.extract.excerpts import Excerpt, excerpts_of
from predigest.extract.library import Library
from predigest.extract.loop import Loop
from predigest.extract.submissions import Proposal
from predigest.extract.wording import Referee
from predigest.history.novelty import Standing
from predigest.llm.connect import Models
from predigest.llm.errors import BadReply, ModelError, TooLong
from predigest.llm.prompts import render
from predigest.models.drafts import Draft
from predigest.models.replies import LOOP_BATCH, MOST_POINTS, Answer, Finish, ReadingStep, Submit
from predigest.text.tokens import estimate_tokens

log = logging.getLogger(__name__)

Result = Draft | ModelError | None
"""None says that the model read the item and found no increment in it."""

_LARGEST_BATCH_TOKENS = 12_000
_SMALLEST_BATCH_TOKENS = 600
_TOKENS_BESIDE_AN_ITEM = 200
"""Its heading and nearest lines."""


class Reader:
    def __init__(self, library: Library, models: Models, most_steps: int) -> None:
        self._library, self._models, self._most_steps = library, models, most_steps
        self._system = library.instructions("read")
        # The rest of the context is for tool results, the submission and its repair.
        half = (models.reader.room - estimate_tokens(self._system)) // 2
        self._room = max(_SMALLEST_BATCH_TOKENS, min(_LARGEST_BATCH_TOKENS, half))

    def read(self, standings: Sequence[Standing]) -> dict[str, Result]:
        """By candidate key. The portions of a long item are read apart and their drafts joined."""
        batches = self._batches([excerpt for standing in standings for excerpt in excerpts_of(standing, self._room)])
        if batches:
            log.info("%s: reading %d items in %d loops", self._library.topic.name, len(standings), len(batches))
        results: dict[str, Result] = {}
        for batch, outcome in zip(batches, self._models.map(self._isolating, batches, self._estimate), strict=True):
            for excerpt, result in [(e, outcome) for e in batch] if isinstance(outcome, ModelError) else outcome:
                key = excerpt.standing.candidate.key
                results[key] = _join(results.get(key), result)
        return results

    def _batches(self, excerpts: list[Excerpt]) -> list[list[Excerpt]]:
        """Neighbours in source order share a loop while they fit."""
        batches: list[list[Excerpt]] = []
        used = 0
        for excerpt in excerpts:
            size = excerpt.tokens + _TOKENS_BESIDE_AN_ITEM
            shares = bool(batches) and len(batches[-1]) < LOOP_BATCH and used + size <= self._room
            if not shares or batches[-1][-1].standing is excerpt.standing:
                batches.append([])
                used = 0
            batches[-1].append(excerpt)
            used += size
        return batches

    def _estimate(self, batch: list[Excerpt]) -> int:
        """The items go out once to be read and once to be verified, and about as much comes back."""
        return estimate_tokens(self._system) + 3 * sum(excerpt.tokens + _TOKENS_BESIDE_AN_ITEM for excerpt in batch)

    def _isolating(self, batch: list[Excerpt]) -> list[tuple[Excerpt, Result]]:
        """A failed loop is split, so that one note's fault costs no other note its reading."""
        try:
            return self._loop(batch)
        except ModelError as error:
            parts = _split(batch, error)
            return [pair for part in parts for pair in self._isolating(part)] or [(e, error) for e in batch]

    def _loop(self, batch: list[Excerpt]) -> list[tuple[Excerpt, Result]]:
        desk = Desk(self._library, batch)
        loop = Loop(self._models.reader, desk, ReadingStep, "read", self._most_steps, self._system)
        referee = Referee(self._models.verifier, self._library.document.language)
        action = loop.until_concluded(desk.opening())
        proposals = _propose(action, desk, referee)
        # An item that is left out may be the one that an unknown number was meant for.
        is_muddled = isinstance(action, Submit) and any(s.item not in desk.items for s in action.increments)
        left_out = BadReply("the model submitted an item that it was not given") if is_muddled else None
        faults = {
            item: [f"item {item}, “{w.claim.text}”: {error.message}" for w in p.wordings for error in referee.errors(w)]
            for item, p in proposals.items()
        }
        if any(faults.values()):
            complaint = render(
                "repair", faults=[fault for found in faults.values() for fault in found], answering=False
            )
            try:
                repaired = _propose(loop.until_concluded(complaint), desk, referee)
                proposals |= {item: proposal for item, proposal in repaired.items() if faults.get(item)}
            except (BadReply, TooLong) as error:
                log.info("a repair failed, so its texts are withheld: %s", error)
        reader = self._models.reader.name
        return [(e, proposals[n].draft(referee, reader) if n in proposals else left_out) for n, e in desk.items.items()]


def _propose(action: Submit | Finish | Answer, desk: Desk, referee: Referee) -> dict[int, Proposal]:
    submitted = action.increments if isinstance(action, Submit) else []
    proposals = {s.item: Proposal(s, desk) for s in reversed(submitted) if s.item in desk.items}
    proposals = dict(sorted(proposals.items()))
    referee.hear([wording for proposal in proposals.values() for wording in proposal.wordings])
    return proposals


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
    statements = (*first.statements, *more)[: 2 * MOST_POINTS]
    numbers = [n for n in (*first.numbers, *second.numbers) if any(n.text in s.text for s in statements)]
    joined = {"findings": first.findings + second.findings, "rejected": first.rejected + second.rejected}
    return first.model_copy(update={"statements": statements, "numbers": tuple(numbers), **joined})
