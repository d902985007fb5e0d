"""Step 2 of a run: the model sorts titles into on topic, adjacent and off."""

import logging
from collections.abc import Sequence
from typing import Literal

from predigest.extract.library import Library
from predigest.llm.connect import Models
from predigest.llm.errors import BadReply, ModelError, Refused, TooLong
from predigest.llm.messages import Message
from predigest.models.notes import Candidate
from predigest.models.replies import skim_of
from predigest.text.language import language_of
from predigest.text.names import name_key
from predigest.text.terms import terms
from predigest.text.tokens import estimate_tokens
from predigest.workspace.notes.sources import sentences_of

log = logging.getLogger(__name__)

Mark = Literal["on-topic", "adjacent", "off"]
Line = tuple[str, str]
"""A key, and the text that stands for the candidates that have it."""

_MOST_TITLES = 120
_TELLING_TITLE = 5
"""A title with fewer terms says little."""
_LINE_CHARACTERS = 300


class Skimmer:
    def __init__(self, library: Library, models: Models) -> None:
        self._topic, self._models, self._library = library.topic.name, models, library
        self._system = library.instructions("skim", examples=library.examples())

    def skim(self, candidates: Sequence[Candidate]) -> dict[str, Mark | ModelError]:
        """A title is asked once: not again for another note, nor after this model has found it off topic."""
        reader = self._models.reader.name
        rejected = self._library.history.rejected_titles(reader, self._library.criteria) if candidates else set()
        keys = {candidate.key: name_key(_line(candidate)) for candidate in candidates}
        marks: dict[str, Mark | ModelError] = {}
        lines: dict[str, str] = {}
        for candidate in candidates:
            if name_key(candidate.title) in rejected and len(terms(candidate.title)) >= _TELLING_TITLE:
                marks[keys[candidate.key]] = "off"
            else:
                lines.setdefault(keys[candidate.key], _line(candidate))
        if batches := self._batches(list(lines.items())):
            log.info("%s: skimming %d titles", self._topic, len(lines))
        for batch, result in zip(batches, self._models.map(self._isolating, batches, self._estimate), strict=True):
            marks |= dict.fromkeys(dict(batch), result) if isinstance(result, ModelError) else result
        return {key: marks[line] for key, line in keys.items()}

    def _batches(self, lines: list[Line]) -> list[list[Line]]:
        room = self._models.reader.room - estimate_tokens(self._system)
        batches: list[list[Line]] = []
        used = 0
        for line in lines:
            size = estimate_tokens(f"{_MOST_TITLES} {line[1]}\n")
            if not batches or len(batches[-1]) == _MOST_TITLES or used + size > room:
                batches.append([])
                used = 0
            batches[-1].append(line)
            used += size
        return batches

    def _estimate(self, batch: list[Line]) -> int:
        return estimate_tokens(self._system + _numbered(batch))

    def _isolating(self, batch: list[Line]) -> dict[str, Mark | ModelError]:
        """Halves a batch that was too long or was refused, down to the title at fault."""
        try:
            return dict(self._ask(batch))
        except ModelError as error:
            if (middle := len(batch) // 2) and isinstance(error, TooLong | Refused):
                return self._isolating(batch[:middle]) | self._isolating(batch[middle:])
            return dict.fromkeys(dict(batch), error)

    def _ask(self, batch: list[Line]) -> dict[str, Mark]:
        messages = [Message("system", self._system), Message("user", _numbered(batch))]
        reply = self._models.reader.ask(messages, skim_of(len(batch)), stage="skim")
        picked = {*reply.on_topic, *reply.adjacent}
        if picked and picked.isdisjoint(range(1, len(batch) + 1)):
            raise BadReply("the model marked only titles that it was not given")
        return {
            key: "on-topic" if number in reply.on_topic else "adjacent" if number in reply.adjacent else "off"
            for number, (key, _) in enumerate(batch, 1)
        }


def _line(candidate: Candidate) -> str:
    """Of a title in two languages the English is usually the original, and always the shorter in tokens."""
    lead = candidate.items[0]
    title = next((title for title in (lead.title, *lead.other_titles) if language_of(title) == "en"), lead.title)
    if len(terms(title)) < _TELLING_TITLE and (sentences := sentences_of(lead)):
        title += f" | {sentences[0].text}"
    return title[:_LINE_CHARACTERS]


def _numbered(batch: list[Line]) -> str:
    return "\n".join(f"{number} {text}" for number, (_, text) in enumerate(batch, 1))
