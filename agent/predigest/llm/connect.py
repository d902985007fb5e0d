"""The models of a run, which share one budget and one cache."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from predigest.cache import Cache
from predigest.llm.budget import Amount, Budget, Share
from predigest.llm.endpoint import choose_endpoints
from predigest.llm.errors import ModelError
from predigest.llm.model import Model
from predigest.models.errors import PredigestError
from predigest.models.settings import Settings
from predigest.models.usage import Usage

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Models:
    reader: Model
    verifier: Model
    _budget: Budget
    _workers: int

    def usage(self) -> Usage:
        """What was spent since the last call. The limits hold for the whole run."""
        return self._budget.take_usage()

    def holding_back(self, part: float) -> AbstractContextManager[None]:
        """Keeps this part of what is left of each limit for later work."""
        return self._budget.holding_back(part)

    def map(
        self, work: Callable[[Job], Result], jobs: Iterable[Job], estimate: Callable[[Job], int]
    ) -> list[Result | ModelError]:
        """Each job's result or ModelError, in job order. `estimate` gives the tokens that a job usually sends.

        The budget goes to the first jobs first, and the results are the same for any number of workers.
        """
        waiting = list(jobs)
        expected = [self._expected(estimate(job)) for job in waiting]
        results: list[Result | ModelError] = []
        while (done := len(results)) < len(waiting):
            shares = self._budget.allot(expected[done:])
            results += self._side_by_side(work, list(zip(waiting[done:], shares, strict=False)))
        return results

    def _expected(self, prompt_tokens: int) -> Amount:
        endpoints = (self.reader.endpoint, self.verifier.endpoint)
        reply_tokens = 1000
        cost = max(endpoint.cost(prompt_tokens, reply_tokens) or 0 for endpoint in endpoints)
        return Amount(prompt_tokens + reply_tokens, cost)

    def _side_by_side(self, work: Callable[[Job], Result], jobs: list[tuple[Job, Share]]) -> list[Result | ModelError]:
        """On daemon threads: an executor's would hold up Ctrl-C until every open request had its reply."""
        queue = deque(enumerate(jobs))
        results: dict[int, Result | ModelError] = {}
        crashes: list[BaseException] = []

        def serve() -> None:
            while not crashes:
                try:
                    index, (job, share) = queue.popleft()
                except IndexError:
                    return
                try:
                    with self._budget.spending(share):
                        results[index] = work(job)
                except ModelError as error:
                    results[index] = error
                except BaseException as error:
                    crashes.append(error)

        threads = [threading.Thread(target=serve, daemon=True) for _ in jobs[: self._workers]]
        try:
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
        except KeyboardInterrupt:
            queue.clear()
            self._budget.close("the run was interrupted")
            raise
        if crashes:
            raise crashes[0]
        return [results[index] for index in range(len(jobs))]


def connect(
    settings: Settings,
    *,
    model: str | None = None,
    base_url: str | None = None,
    no_model: bool = False,
    cache_dir: Path | None,
    write_cache: bool = True,
) -> Models | None:
    """None when no model is named. Sends nothing; a fault of the settings is a PredigestError."""
    endpoints = None if no_model else choose_endpoints(settings, model, base_url)
    if endpoints is None:
        return None
    if settings.limits.cost and any(endpoint.cost(0, 0) is None for endpoint in endpoints):
        raise PredigestError("limits.cost needs prices: set model.input_price and model.output_price in predigest.toml")
    budget = Budget(settings.limits)
    cache = Cache(cache_dir, writable=write_cache)
    reader = Model(endpoints[0], budget, cache)
    verifier = reader if endpoints[1] == endpoints[0] else Model(endpoints[1], budget, cache)
    return Models(reader, verifier, budget, settings.limits.workers)
