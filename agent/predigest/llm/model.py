"""A model to ask. Until a request misses the cache, nothing heavy is imported and nothing is sent."""

import contextlib
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from predigest.llm.budget import Budget
from predigest.llm.cache import Outcome, ReplyCache, request_key
from predigest.llm.endpoint import Endpoint
from predigest.llm.errors import BadReply, TooLong, Unreachable
from predigest.llm.messages import Message
from predigest.llm.parsing import InvalidReply, Reply, parse
from predigest.llm.providers import Mode
from predigest.llm.schema import schema_text
from predigest.models.usage import StageUsage
from predigest.text.tokens import estimate_tokens

if TYPE_CHECKING:
    from predigest.llm.exchange import Session

_opening = threading.Lock()


class Model:
    def __init__(self, endpoint: Endpoint, budget: Budget, cache: ReplyCache) -> None:
        self.endpoint = endpoint
        self.name = endpoint.name
        self.room = endpoint.context_tokens - endpoint.output_tokens
        """The prompt tokens, by the estimate, that fit."""
        self._budget = budget
        self._cache = cache
        self._session: Session | None = None
        self._identity = (endpoint.url, endpoint.parameters, endpoint.modes, endpoint.context_tokens)

    @property
    def mode(self) -> Mode:
        """How the next request will ask for JSON."""
        return self._session.modes.current if self._session else self.endpoint.modes[0]

    def ask(self, messages: Sequence[Message], reply: type[Reply], *, stage: str) -> Reply:
        """A validated reply, or a ModelError. Safe to call from several threads."""
        chat = [{"role": role, "content": content.encode(errors="replace").decode()} for role, content in messages]
        key = request_key(self._identity, chat, reply.__name__, schema_text(reply))
        if (outcome := self._recall(key, reply)) is not None:
            self._budget.record(stage, StageUsage(cached=1, cost=self.endpoint.cost(0, 0)))
        else:
            self._check_size(messages)
            try:
                outcome = self._open().ask(chat, reply, stage)
            except (BadReply, TooLong) as error:
                outcome = error
            self._cache.put(key, outcome)
        if not isinstance(outcome, str):
            raise outcome
        return parse(outcome, reply)

    def _recall(self, key: str, reply: type[Reply]) -> Outcome | None:
        outcome = self._cache.get(key)
        with contextlib.suppress(InvalidReply):
            if isinstance(outcome, str):
                parse(outcome, reply)
            return outcome
        return None

    def _check_size(self, messages: Sequence[Message]) -> None:
        """Where the context is only our guess and the endpoint reports an overflow, the endpoint decides."""
        if self.endpoint.settings.context_tokens or self.endpoint.provider.cuts_silently:
            size = sum(estimate_tokens(message.content) for message in messages)
            if size > self.room:
                advice = "give the model a larger context, and set model.context_tokens to it"
                raise TooLong(f"a prompt of about {size} tokens exceeds the {self.room} that fit {self.name}: {advice}")

    def _open(self) -> "Session":
        if self.endpoint.lacks_key:
            raise Unreachable(f"there is no key for {self.endpoint.place}: set {self.endpoint.key_variable}")
        with _opening:
            if self._session is None:
                from predigest.llm.exchange import Session

                self._session = Session(self.endpoint, self._budget)
            return self._session
