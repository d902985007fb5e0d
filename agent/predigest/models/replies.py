"""What the reader model may answer. It points at numbered items, sentences, lines and sections; code does the rest."""

import functools
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from predigest.models.base import Record

Fit = Literal["central", "on-topic", "adjacent"]

LOOP_BATCH = 6
MOST_POINTS = 4


def _at_most(count: int) -> Any:
    """Stops an endpoint that enforces the schema from rambling. A longer list is trimmed by code, not refused."""
    return Field(json_schema_extra={"maxItems": count})


Pointers = Annotated[list[int], _at_most(6)]
Sums = Annotated[list[str], _at_most(3)]


class Skim(Record):
    on_topic: list[int]
    adjacent: list[int]


@functools.cache
def skim_of(titles: int) -> type[Skim]:
    """The reply to a batch of this size."""
    number = Annotated[int, Field(json_schema_extra={"minimum": 1, "maximum": titles})]
    numbers: Any = Annotated[list[number], _at_most(titles)]
    return create_model("Skim", __base__=Skim, on_topic=numbers, adjacent=numbers)


class Cited(Record):
    evidence: Pointers
    working: Sums = []
    text: str


class Point(Record):
    aspect: Literal["problem", "method", "result", "limit"]
    evidence: Pointers
    working: Sums = []
    text: str


class Judgement(Record):
    evidence: Pointers = []
    lines: Pointers
    text: str


class Submission(Record):
    item: int
    fit: Fit
    claim: Cited
    points: Annotated[list[Point], _at_most(MOST_POINTS)]
    relation: Judgement
    sections: Annotated[list[int], _at_most(3)]
    new_section: str | None
    question: Judgement | None
    change: Literal["figure", "version", "venue", "release", "adoption", "deprecation", "bug"] | None


class ReadItems(Record):
    tool: Literal["read_items"]
    items: Pointers


class SearchDocument(Record):
    tool: Literal["search_document"]
    query: str


class ReadSection(Record):
    tool: Literal["read_section"]
    section: int


class LookUp(Record):
    tool: Literal["look_up"]
    name: str


class SearchPaper(Record):
    tool: Literal["search_paper"]
    item: int
    query: str


class Submit(Record):
    tool: Literal["submit"]
    increments: Annotated[list[Submission], _at_most(LOOP_BATCH)]


class Finish(Record):
    tool: Literal["finish"]


Query = ReadItems | SearchDocument | ReadSection | LookUp


class ReadingStep(Record):
    action: Submit | Query | Finish


class ReadingStepWithPaper(Record):
    action: Submit | Query | SearchPaper | Finish


class ReadingEnd(Record):
    action: Submit | Finish


class AnswerSentence(Record):
    item: int | None
    evidence: Pointers
    lines: Pointers
    working: Sums = []
    text: str


class Answer(Record):
    tool: Literal["answer"]
    sentences: Annotated[list[AnswerSentence], _at_most(6)]
    complete: bool


class AnsweringStep(Record):
    action: Answer | Query


class AnsweringStepWithPaper(Record):
    action: Answer | Query | SearchPaper


class AnsweringEnd(Record):
    action: Answer


class Repair(Record):
    number: int
    evidence: Pointers
    lines: Pointers = []
    working: Sums = []
    text: str


class Repairs(Record):
    texts: list[Repair]
