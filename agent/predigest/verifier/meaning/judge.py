"""The model pass. Meaning is its call, once it has got the control claims right; it cannot overrule a failed number."""

from collections.abc import Sequence
from typing import NamedTuple

from predigest.llm.connect import Models
from predigest.llm.errors import BadReply, ModelError, Refused, TooLong
from predigest.models.findings import Claim, Ruling
from predigest.models.rulings import Rulings
from predigest.text.language import language_of
from predigest.verifier.claims import check_claim
from predigest.verifier.exact.numbers import NEEDS_WORKING
from predigest.verifier.meaning.answers import approves, ruling_on
from predigest.verifier.meaning.controls import Control, controls_for
from predigest.verifier.meaning.request import Pending, Source, batches, by_source, messages_for, sources_of, tokens_of

_CONTROL_TOKENS = 500


class WeakVerifier(BadReply):
    """It failed the control claims, so none of its rulings counts."""


class Outcome(NamedTuple):
    ruling: Ruling
    failure: ModelError | None = None
    """Why the ruling is code's alone, though the model was asked."""


class Verifier:
    """Code first, then the model if there is one. The control claims go with its first request."""

    def __init__(self, models: Models | None) -> None:
        self._models = models
        self._has_passed = False
        self.weakness: WeakVerifier | None = None

    def rule(self, claims: Sequence[Claim]) -> list[Outcome]:
        """Each claim's outcome, in order. A failed request is no exception."""
        pending = [Pending(place, claim, check_claim(claim)) for place, claim in enumerate(claims)]
        judged = self._judge_all(list(filter(_is_open, pending)))
        return [judged.get(one.place, Outcome(one.ruling)) for one in pending]

    def test(self) -> None:
        """Raises ModelError unless the model has passed the control claims, or passes them now."""
        if not self._has_passed:
            self._ask([])

    def _judge_all(self, pending: list[Pending]) -> dict[int, Outcome]:
        if not (models := self._models) or not pending:
            return {}
        waiting = list(batches(pending, models.verifier.room - _CONTROL_TOKENS))
        judged: dict[int, Outcome] = {}
        while waiting:
            # Until the controls are answered, one request at a time: which one holds them must not depend on threads.
            count = len(waiting) if self._has_passed else 1
            now, waiting = waiting[:count], waiting[count:]
            for batch, result in zip(now, models.map(self._judge, now, tokens_of), strict=True):
                judged |= _failed(batch, result) if isinstance(result, ModelError) else result
        return judged

    def _judge(self, batch: list[Pending]) -> dict[int, Outcome]:
        """The outcomes by place. A request that is too long or refused is split, so that one source fails alone."""
        try:
            return self._ask(batch)
        except ModelError as error:
            judged = {place: outcome for part in _split(batch, error) for place, outcome in self._judge(part).items()}
            return judged or _failed(batch, error)

    def _ask(self, batch: list[Pending]) -> dict[int, Outcome]:
        if self.weakness:
            raise self.weakness
        assert self._models, "only a verifier with a model asks"
        seed = "\n".join(one.claim.text for one in batch)
        controls = [] if self._has_passed else controls_for(seed, language_of(seed))
        sources = sources_of(_among(batch, controls, len(seed)))
        reply = self._models.verifier.ask(messages_for(sources), Rulings, stage="verify")
        if controls:
            self._mark(controls, sources, reply, self._models.verifier.name)
        entries = ((entry, source) for source in sources for entry in source.entries if entry.place >= 0)
        return {entry.place: Outcome(ruling_on(entry, source, reply)) for entry, source in entries}

    def _mark(self, controls: list[Control], sources: list[Source], reply: Rulings, name: str) -> None:
        entries = (entry for source in sources for entry in source.entries if entry.place < 0)
        if wrong := sum(approves(reply, entry) is not controls[~entry.place].is_true for entry in entries):
            self.weakness = WeakVerifier(
                f"{name} cannot be trusted as the verifier: it got {wrong} of {len(controls)} control claims wrong; "
                "name a stronger model under [verifier] in predigest.toml"
            )
            raise self.weakness
        self._has_passed = True


def _failed(batch: list[Pending], error: ModelError) -> dict[int, Outcome]:
    return {one.place: Outcome(one.ruling, error) for one in batch}


def _among(batch: list[Pending], controls: list[Control], chance: int) -> list[Pending]:
    """The claims with the controls between two of their sources. A control's place is the complement of its index."""
    groups = by_source(batch)
    hidden = [Pending(~index, control.claim, Ruling()) for index, control in enumerate(controls)]
    groups.insert(chance % (len(groups) + 1), hidden)
    return [one for group in groups for one in group]


def _is_open(pending: Pending) -> bool:
    """Whether the model has anything to say. Of our own texts even a quotation is sent, since it may need a caution.

    Another's claim comes with no working, so the model is asked for it.
    """
    claim, ruling = pending.claim, pending.ruling
    if claim.is_ours:
        return not ruling.errors
    return not ruling.confirmed and all(error.reason in NEEDS_WORKING for error in ruling.errors)


def _split(batch: list[Pending], error: ModelError) -> list[list[Pending]]:
    groups = by_source(batch)
    if isinstance(error, Refused | TooLong) and (half := len(groups) // 2):
        return [[one for group in part for one in group] for part in (groups[:half], groups[half:])]
    if isinstance(error, TooLong) and (half := len(batch) // 2):
        return [batch[:half], batch[half:]]
    return []
