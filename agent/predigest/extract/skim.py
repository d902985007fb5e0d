"""The skim: the model sorts titles into on topic, adjacent and off."""

import logging
from collections.abc import Sequence
from typing import Literal

from predigest.extract.batching import in_batches
from predigest.extract.knowledge import TopicKnowledge
from predigest.llm.connect import Models
from predigest.llm.errors import BadReply, ModelError, Refused, TooLong
from predigest.llm.messages import Message
from predigest.llm.model import Model
from predigest.messages import DEFAULT_LANGUAGE
from predigest.models.document import LivingDocument
from predigest.models.notes import Candidate
from predigest.models.replies import skim_of
from predigest.text.language import language_of
from predigest.text.names import name_key
from predigest.text.terms import terms
from predigest.text.tokens import estimate_tokens
from predigest.workspace.notes.quotes import sentences_of

log = logging.getLogger(__name__)

Mark = Literal["on-topic", "adjacent", "off"]

_MOST_TITLES = 120
_TELLING_TITLE = 5
"""A title with fewer terms says little."""
_LINE_CHARACTERS = 300
_EXAMPLES_PER_SECTION = 3


def skim(candidates: Sequence[Candidate], knowledge: TopicKnowledge, models: Models) -> dict[str, Mark | ModelError]:
    """Each candidate's mark, by key. A title is not asked again for another note, nor after this model rejected it."""
    if not candidates:
        return {}
    rejected = knowledge.history.rejected_titles(models.reader.name, knowledge.criteria)
    keys = {candidate.key: name_key(_line(candidate)) for candidate in candidates}
    lines: dict[str, str] = {}
    for candidate in candidates:
        if name_key(candidate.title) not in rejected or len(terms(candidate.title)) < _TELLING_TITLE:
            lines.setdefault(keys[candidate.key], _line(candidate))
    marks = dict(zip(lines, _marks(list(lines.values()), knowledge, models), strict=True))
    return {candidate: marks.get(key, "off") for candidate, key in keys.items()}


def _marks(lines: list[str], knowledge: TopicKnowledge, models: Models) -> list[Mark | ModelError]:
    system = knowledge.instructions("skim", examples=_examples(knowledge.document))
    room = models.reader.room - estimate_tokens(system)
    batches = in_batches(lines, lambda line: estimate_tokens(f"{_MOST_TITLES} {line}\n"), room, _MOST_TITLES)
    if batches:
        log.info("%s: skimming %d titles", knowledge.topic.name, len(lines))
    results = models.map(
        lambda batch: _ask_isolating(models.reader, system, batch),
        batches,
        lambda batch: estimate_tokens(system + _numbered(batch)),
    )
    marks: list[Mark | ModelError] = []
    for batch, result in zip(batches, results, strict=True):
        marks += [result] * len(batch) if isinstance(result, ModelError) else result
    return marks


def _ask_isolating(model: Model, system: str, batch: list[str]) -> list[Mark | ModelError]:
    """A mark or an error for each line. A batch that is too long or is refused is halved, down to the line at fault."""
    try:
        return list(_ask(model, system, batch))
    except ModelError as error:
        if (middle := len(batch) // 2) and isinstance(error, TooLong | Refused):
            return _ask_isolating(model, system, batch[:middle]) + _ask_isolating(model, system, batch[middle:])
        return [error] * len(batch)


def _ask(model: Model, system: str, batch: list[str]) -> list[Mark]:
    reply = model.ask([Message("system", system), Message("user", _numbered(batch))], skim_of(len(batch)), stage="skim")
    numbers, picked = range(1, len(batch) + 1), {*reply.on_topic, *reply.adjacent}
    if picked and picked.isdisjoint(numbers):
        raise BadReply("the model marked only titles that it was not given")
    return ["on-topic" if number in reply.on_topic else "adjacent" if number in picked else "off" for number in numbers]


def _line(candidate: Candidate) -> str:
    """What the model sees of a candidate: its original title, with its first sentence if the title says little."""
    lead = candidate.items[0]
    originals = (title for title in (lead.title, *lead.other_titles) if language_of(title) == DEFAULT_LANGUAGE)
    title = next(originals, lead.title)
    if len(terms(title)) < _TELLING_TITLE and (sentences := sentences_of(lead)):
        title += f" | {sentences[0].text}"
    return title[:_LINE_CHARACTERS]


def _numbered(batch: list[str]) -> str:
    return "\n".join(f"{number} {line}" for number, line in enumerate(batch, 1))


def _examples(document: LivingDocument) -> dict[int | None, list[str]]:
    """By each section's line, the names of a few of its entries."""
    examples: dict[int | None, list[str]] = {}
    for entry in document.entries:
        names = examples.setdefault(entry.section_line, [])
        if entry.names and entry.names[0] not in names and len(names) < _EXAMPLES_PER_SECTION:
            names.append(entry.names[0])
    return examples
