"""Token counts for budgets, for usage that an endpoint omits, and for noticing a cut prompt."""

import re
import threading
from typing import TYPE_CHECKING

from predigest.text.language import UNSPACED
from predigest.text.tokens import estimate_tokens

if TYPE_CHECKING:
    from tiktoken import Encoding

_AT_LEAST_A_TOKEN = re.compile(f"[A-Za-z]+|[0-9]+|[{UNSPACED}]{{1,2}}")
_SMALLEST_CONTEXT = 256


class TokenCounter:
    """Counts with tiktoken where it knows the model and has its tables in time, and else by the estimate."""

    def __init__(self, model: str, *, patience_seconds: float = 3) -> None:
        self._model = model
        self._patience_seconds = patience_seconds
        self._lock = threading.Lock()
        self._tried = False
        self._encoding: Encoding | None = None

    def count(self, text: str) -> int:
        with self._lock:
            if not self._tried:
                self._tried = True
                self._encoding = self._load()
        return len(self._encoding.encode_ordinary(text)) if self._encoding else estimate_tokens(text)

    def _load(self) -> "Encoding | None":
        """tiktoken downloads with no time-out. Tables that come late are not used, so a run counts in one way."""
        loaded: list[Encoding] = []

        def load() -> None:
            try:
                import tiktoken

                loaded.append(tiktoken.encoding_for_model(self._model))
            except Exception:  # An unknown model, no network or a damaged table: the estimate serves for all.
                return

        loader = threading.Thread(target=load, daemon=True)
        loader.start()
        loader.join(self._patience_seconds)
        return loaded[0] if loaded else None


def was_cut(prompt: str, tokens_read: int) -> bool:
    """Whether the endpoint read fewer tokens than any tokenizer could make of the prompt.

    The estimate is no guide here, being up to five times too high. A count below any real context is a placeholder.
    """
    return _SMALLEST_CONTEXT <= tokens_read < 0.8 * len(_AT_LEAST_A_TOKEN.findall(prompt))
