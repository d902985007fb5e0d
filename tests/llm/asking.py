"""A reply and a question that the tests of this package share."""

from typing import Literal

from predigest.llm.messages import Message
from predigest.models.base import Record


class Search(Record):
    tool: Literal["search"]
    query: str


class Finish(Record):
    tool: Literal["finish"]


class Step(Record):
    action: Search | Finish


FINISH = {"action": {"tool": "finish"}}
FINISH_TEXT = '{"action": {"tool": "finish"}}'
FINISHED = Step.model_validate(FINISH)


def search(query):
    return {"action": {"tool": "search", "query": query}}


def ask(models, text="What next?", reply=Step, stage="read"):
    return models.reader.ask([Message("system", "You read notes."), Message("user", text)], reply, stage=stage)
