"""What a model first wrote, read from its recorded replies: with no verifier, this would be the brief."""

from collections.abc import Iterator, Sequence

from evals.cassette import Exchange
from predigest.llm.parsing import InvalidReply, answer_in, parse
from predigest.models.replies import MOST_POINTS, ReadingStep, Submit


def first_drafts(exchanges: Sequence[Exchange]) -> Iterator[str]:
    """The texts of each loop's submission, before any repair."""
    for exchange in exchanges:
        submit = _submit(_answer(exchange))
        for draft in submit.increments if submit else ():
            facts = [draft.claim.text, *(point.text for point in draft.points[:MOST_POINTS])]
            texts = (*facts, draft.relation.text, draft.question and draft.question.text, draft.new_section)
            yield from (" ".join(text.split()) for text in texts if text and text.strip())


def _answer(exchange: Exchange) -> str:
    """The JSON of a recorded reply, or "" for an error or a reply that was cut off."""
    match exchange.response:
        case {"choices": [{"finish_reason": "length"}]}:
            return ""
        case {"choices": [{"message": {"tool_calls": [{"function": {"arguments": str(arguments)}}]}}]}:
            return arguments
        case {"choices": [{"message": {"content": str(content)}}]}:
            return answer_in(content)
    return ""


def _submit(answer: str) -> Submit | None:
    try:
        action = parse(answer, ReadingStep).action
    except InvalidReply:
        return None
    return action if isinstance(action, Submit) else None
