"""What a model first wrote, read from its recorded replies: with no verifier, this would be the brief."""

import json
from collections.abc import Iterator, Sequence

from evals.cassette import Exchange
from predigest.llm.completion import completion_in
from predigest.llm.parsing import InvalidReply, answer_in, parse
from predigest.models.replies import MOST_POINTS, ReadingStep, Submit


def first_drafts(exchanges: Sequence[Exchange]) -> Iterator[str]:
    """The texts of each loop's submission, before any repair."""
    for exchange in exchanges:
        completion = completion_in(json.dumps(exchange.response))
        if not completion or completion.finish_reason == "length":
            continue
        submit = _submit("\n".join(completion.calls) or answer_in(completion.content))
        for draft in submit.increments if submit else ():
            facts = [draft.claim.text, *(point.text for point in draft.points[:MOST_POINTS])]
            texts = (*facts, draft.relation.text, draft.question and draft.question.text, draft.new_section)
            yield from (" ".join(text.split()) for text in texts if text and text.strip())


def _submit(answer: str) -> Submit | None:
    try:
        action = parse(answer, ReadingStep).action
    except InvalidReply:
        return None
    return action if isinstance(action, Submit) else None
