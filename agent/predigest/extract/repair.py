"""The one retry. It sends only the texts that failed, with their items, and nothing of the loop that wrote them."""

import logging
from collections.abc import Mapping

from predigest.extract.cited_text import CitedText, cited_text
from predigest.extract.tools import Tools
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError, Unreachable
from predigest.llm.messages import Message, tokens_in
from predigest.llm.prompts import render
from predigest.models.findings import Finding
from predigest.models.replies import Repairs
from predigest.text.markdown.inline import plain

log = logging.getLogger(__name__)

Failed = Mapping[CitedText, tuple[Finding, ...]]

_LATEST_PASSAGES = 10


def repair(failed: Failed, models: Models) -> dict[CitedText, CitedText | ModelError]:
    """For each text that the model mended, the new one; or else the outage that kept the model from trying."""
    by_loop: dict[Tools, list[CitedText]] = {}
    for text in failed:
        by_loop.setdefault(text.tools, []).append(text)
    requests = [_messages(texts, failed) for texts in by_loop.values()]
    replies = models.map(lambda messages: models.reader.ask(messages, Repairs, stage="repair"), requests, tokens_in)
    repaired: dict[CitedText, CitedText | ModelError] = {}
    for texts, reply in zip(by_loop.values(), replies, strict=True):
        if isinstance(reply, Unreachable):
            repaired |= dict.fromkeys(texts, reply)
        elif isinstance(reply, ModelError):
            log.info("a repair failed, so its texts are withheld: %s", reply)
        else:
            repaired |= _mended(texts, reply)
    return repaired


def _messages(texts: list[CitedText], failed: Failed) -> list[Message]:
    by_item: dict[int | None, dict[int, CitedText]] = {}
    for number, text in enumerate(texts, 1):
        by_item.setdefault(text.item, {})[number] = text
    items = [{"texts": own, **_sources(list(own.values()))} for own in by_item.values()]
    return [Message("system", render("repair")), Message("user", render("repair_texts", items=items, errors=failed))]


def _sources(texts: list[CitedText]) -> dict[str, list[str]]:
    """What the model needs to mend the texts about one item: its sentences, its passages and the cited lines."""
    tools, item, cited = texts[0].tools, texts[0].item or 0, {number for text in texts for number in text.cited}
    sentences = []
    if excerpt := tools.items.get(item):
        sentences = excerpt.lines(sorted({0, *excerpt.shown, *cited.intersection(range(len(excerpt.sentences)))}))
    if passages := tools.passages.get(item):
        sentences += passages.lines([*list(passages.shown)[-_LATEST_PASSAGES:], *cited])
    lines = {number: line for text in texts for number, line in zip(text.line_numbers, text.lines, strict=True)}
    return {"sentences": sentences, "lines": [f"L{number} {plain(line.quote)}" for number, line in lines.items()]}


def _mended(texts: list[CitedText], reply: Repairs) -> dict[CitedText, CitedText]:
    mended = {}
    for new in reply.texts:
        if 1 <= new.number <= len(texts) and new.text.strip():
            old = texts[new.number - 1]
            # A key point is shown with the item's sentences alone, so it may not come to rest on the document.
            lines = new.lines if old.line_numbers or old.claim.role != "statement" else ()
            mended[old] = cited_text(old.tools, old.item, old.claim.role, new.text, new.evidence, lines, new.working)
    return mended
