"""A model to ask. Until a request misses the cache, nothing heavy is imported and nothing is sent."""

import hashlib
import json
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from predigest.cache import Cache
from predigest.llm.budget import Budget
from predigest.llm.endpoint import Endpoint
from predigest.llm.errors import BadReply, Refused, TooLong, Unreachable
from predigest.llm.messages import Chat, Message, chat_of, tokens_in
from predigest.llm.parsing import InvalidReply, Reply, parse
from predigest.llm.providers import Mode
from predigest.llm.schema import schema_text
from predigest.models.usage import StageUsage

if TYPE_CHECKING:
    from predigest.llm.structured import StructuredClient

_RECURRING = {failure.__name__: failure for failure in (BadReply, Refused, TooLong)}
"""The failures that the same request would meet again, so that they are cached like replies."""

_opening = threading.Lock()


class Model:
    def __init__(self, endpoint: Endpoint, budget: Budget, cache: Cache) -> None:
        self.endpoint = endpoint
        self.name = endpoint.name
        self.room = endpoint.context_tokens - endpoint.output_tokens
        """The prompt tokens, by the estimate, that fit."""
        self._budget = budget
        self._cache = cache
        self._client: StructuredClient | None = None

    @property
    def mode(self) -> Mode:
        """How the next request will ask for JSON."""
        return self._client.mode if self._client else self.endpoint.modes[0]

    def ask(self, messages: Sequence[Message], reply: type[Reply], *, stage: str) -> Reply:
        """A validated reply, or a ModelError. Safe to call from several threads."""
        chat = chat_of(messages)
        name = self._cache_name(chat, reply)
        if (outcome := self._recall(name, reply)) is not None:
            self._budget.record(stage, StageUsage(cached=1, cost=self.endpoint.cost(0, 0)))
            if isinstance(outcome, Exception):
                raise outcome
            return outcome
        self._check_size(tokens_in(messages))
        try:
            valid = self._open().ask(chat, reply, stage)
        except (BadReply, TooLong) as error:
            self._cache.put(name, f"{type(error).__name__}: {error}")
            raise
        self._cache.put(name, valid.model_dump_json())
        return valid

    def _cache_name(self, chat: Chat, reply: type[Reply]) -> str:
        endpoint = self.endpoint
        asked = (endpoint.url, endpoint.name, endpoint.parameters, endpoint.modes, endpoint.context_tokens)
        request = (*asked, chat, schema_text(reply))
        return "replies/" + hashlib.sha256(json.dumps(request, sort_keys=True, default=str).encode()).hexdigest()

    def _recall(self, name: str, reply: type[Reply]) -> Reply | Exception | None:
        """The cached reply or failure. None also for a reply that today's checks no longer accept."""
        if (text := self._cache.get(name)) is None:
            return None
        kind, _, reason = text.partition(": ")
        try:
            return _RECURRING[kind](reason) if kind in _RECURRING else parse(text, reply)
        except InvalidReply:
            return None

    def _check_size(self, tokens: int) -> None:
        """Where the context is only our guess and the endpoint reports an overflow, the endpoint decides."""
        if tokens > self.room and (self.endpoint.settings.context_tokens or self.endpoint.provider.cuts_silently):
            advice = "give the model a larger context, and set model.context_tokens to it"
            raise TooLong(f"a prompt of about {tokens} tokens exceeds the {self.room} that fit {self.name}: {advice}")

    def _open(self) -> "StructuredClient":
        if self.endpoint.lacks_key:
            raise Unreachable(f"there is no key for {self.endpoint.place}: set {self.endpoint.credentials.variable}")
        with _opening:
            if self._client is None:
                from predigest.llm.structured import StructuredClient

                self._client = StructuredClient(self.endpoint, self._budget)
            return self._client
