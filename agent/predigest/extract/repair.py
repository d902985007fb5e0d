"""The one retry. It sends only the texts that failed, with their items, and nothing of the loop that wrote them."""

import logging
from collections.abc import Mapping

from predigest.extract.loop import tokens_in
from predigest.extract.tools import Tools
from predigest.extract.wording import Wording, wording_of
from predigest.llm.connect import Models
from predigest.llm.errors import ModelError, Unreachable
from predigest.llm.messages import Message
from predigest.llm.prompts import render
from predigest.models.findings import Finding
from predigest.models.replies import Repairs
from predigest.text.markdown.inline import plain

log = logging.getLogger(__name__)

Failed = Mapping[Wording, tuple[Finding, ...]]


def repair(failed: Failed, models: Models) -> dict[Wording, Wording | ModelError]:
    """The new wording of each text that the model mended, or the outage that kept it from trying."""
    by_loop: dict[Tools, list[Wording]] = {}
    for wording in failed:
        by_loop.setdefault(wording.tools, []).append(wording)
    requests = [_messages(wordings, failed) for wordings in by_loop.values()]
    replies = models.map(lambda messages: models.reader.ask(messages, Repairs, stage="repair"), requests, tokens_in)
    repaired: dict[Wording, Wording | ModelError] = {}
    for wordings, reply in zip(by_loop.values(), replies, strict=True):
        if isinstance(reply, Unreachable):
            repaired |= dict.fromkeys(wordings, reply)
        elif isinstance(reply, ModelError):
            log.info("a repair failed, so its texts are withheld: %s", reply)
        else:
            repaired |= _mended(wordings, reply)
    return repaired


def _messages(wordings: list[Wording], failed: Failed) -> list[Message]:
    items = []
    for item in dict.fromkeys(wording.item for wording in wordings):
        texts = [(number, w, failed[w]) for number, w in enumerate(wordings, 1) if w.item == item]
        own = [wording for _, wording, _ in texts]
        lines = {n: plain(line.quote) for w in own for n, line in zip(w.line_numbers, w.lines, strict=True)}
        sentences = []
        if excerpt := own[0].tools.items.get(item or 0):
            cited = (number for wording in own for number in wording.cited if 0 <= number < len(excerpt.sentences))
            sentences = excerpt.lines(sorted({0, *excerpt.shown, *cited}))
        items.append({"sentences": sentences, "lines": [f"L{n} {text}" for n, text in lines.items()], "texts": texts})
    return [Message("system", render("repair")), Message("user", render("repair_texts", items=items))]


def _mended(wordings: list[Wording], reply: Repairs) -> dict[Wording, Wording]:
    mended = {}
    for new in reply.texts:
        if 1 <= new.number <= len(wordings) and new.text.strip():
            old = wordings[new.number - 1]
            # A key point is shown with the item's sentences alone, so it may not come to rest on the document.
            lines = new.lines if old.line_numbers or old.claim.role != "statement" else ()
            mended[old] = wording_of(old.tools, old.item, old.claim.role, new.text, new.evidence, lines, new.working)
    return mended
