"""A run's limits on tokens, cost and time, and the account of what it spent."""

import math
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from predigest.llm.errors import Unreachable
from predigest.models.settings import Limits
from predigest.models.usage import StageUsage, Usage

_HEADROOM = 8
"""A job that runs beside others may spend at least this many times what was expected of it."""


class Amount(NamedTuple):
    tokens: float
    cost: float


@dataclass
class Share:
    """What one job may still spend."""

    tokens: float
    cost: float


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._deadline = time.monotonic() + (limits.seconds or math.inf)
        self._left = Share(limits.tokens or math.inf, limits.cost or math.inf)
        self._entries: list[tuple[str, StageUsage]] = []
        self._closed: str | None = None
        self._spent: str | None = None
        self._lock = threading.Lock()
        self._job = threading.local()
        StageUsage.model_rebuild()  # Here, before threads race to build its validator.

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def covers(self, amount: Amount) -> bool:
        return amount.tokens <= self._share.tokens and amount.cost <= self._share.cost

    def require(self, amount: Amount) -> None:
        """Raises unless a request with a prompt of this size may be sent."""
        if self.seconds_left <= 0:
            self._spent = self._spent or self._reached("seconds")
        if reason := self._closed or self._spent:
            raise Unreachable(reason)
        if not self.covers(amount):
            reason = self._reached("tokens" if amount.tokens > self._share.tokens else "cost")
            if self._share is self._left:
                self._spent = reason
            raise Unreachable(reason)

    def close(self, reason: str) -> None:
        self._closed = self._closed or reason

    def record(self, stage: str, usage: StageUsage) -> None:
        with self._lock:
            self._entries.append((stage, usage))
            for share in [self._left] if self._share is self._left else [self._left, self._share]:
                share.tokens -= usage.input_tokens + usage.output_tokens
                share.cost -= usage.cost or 0

    def take_usage(self) -> Usage:
        with self._lock:
            entries, self._entries = self._entries, []
        names = sorted({stage for stage, _ in entries})
        stages = {name: _total([usage for stage, usage in entries if stage == name]) for name in names}
        return Usage(**dict(_total(list(stages.values()))), stages=stages)

    def allot(self, expected: Sequence[Amount]) -> list[Share]:
        """Shares for as many of the first jobs as can safely run side by side; near the limit, that is one.

        A job is held to its own share, so where the budget ends never depends on which thread is quicker.
        """
        tokens = cost = 0.0
        admitted = 0
        for amount in expected:
            if not self.covers(Amount((tokens + amount.tokens) * _HEADROOM, (cost + amount.cost) * _HEADROOM)):
                break
            tokens, cost, admitted = tokens + amount.tokens, cost + amount.cost, admitted + 1
        if admitted <= 1:
            return [self._share]
        parts = [amount.tokens / tokens for amount in expected[:admitted]]
        return [Share(self._share.tokens * part, self._share.cost * part) for part in parts]

    @contextmanager
    def spending(self, share: Share) -> Iterator[None]:
        """Holds the requests of this thread to a share."""
        self._job.share = share
        try:
            yield
        finally:
            del self._job.share

    @contextmanager
    def holding_back(self, part: float) -> Iterator[None]:
        """A limit that is reached meanwhile ends only the work within."""
        left = (self._left.tokens, self._left.cost, self.seconds_left)
        tokens, cost, seconds = (part * amount if 0 < amount < math.inf else 0 for amount in left)
        self._grant(-tokens, -cost, -seconds)
        try:
            yield
        finally:
            self._grant(tokens, cost, seconds)
            self._spent = None

    def _grant(self, tokens: float, cost: float, seconds: float) -> None:
        self._left.tokens += tokens
        self._left.cost += cost
        self._deadline += seconds

    @property
    def _share(self) -> Share:
        return getattr(self._job, "share", self._left)

    def _reached(self, limit: str) -> str:
        return (
            f"the run's budget is spent (limits.{limit} = {getattr(self._limits, limit):.12g}): raise it, or run again"
        )


def _total(parts: list[StageUsage]) -> StageUsage:
    costs = [part.cost for part in parts if part.cost is not None]
    return StageUsage(
        requests=sum(part.requests for part in parts),
        cached=sum(part.cached for part in parts),
        input_tokens=sum(part.input_tokens for part in parts),
        output_tokens=sum(part.output_tokens for part in parts),
        cost=round(math.fsum(costs), 9) if costs else None,
        estimated=any(part.estimated for part in parts),
    )
