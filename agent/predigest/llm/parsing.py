"""From what a model wrote to a validated reply. No endpoint is trusted to have enforced the schema."""

import json
import re
from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from predigest.llm.messages import BLANK

Reply = TypeVar("Reply", bound=BaseModel)

_THINKING_STARTS = re.compile(r"\s*<(?:think|thinking|reasoning)>")
_THINKING_ENDS = re.compile(r"</(?:think|thinking|reasoning)>")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)

# Unescaped, \beta, \frac, \times, \rho and \nabla are valid JSON: a control character and the rest of the word.
_CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f]"
_AFTER_TAB_OR_RETURN = r"[\t\r][a-z]"
_AFTER_NEWLINE = r"\n(?:abla|eq|eg|u|ot|otin|mid|leq|geq|orm)(?![A-Za-z])"
_EATEN_BACKSLASH = re.compile(f"{_CONTROL}|{_AFTER_TAB_OR_RETURN}|{_AFTER_NEWLINE}")
_BACKSLASH_ADVICE = "write each backslash twice, or use no LaTeX"

_BEYOND_THE_SCHEMA = ("value_error", "assertion_error", "string_too", "string_pattern", "greater_than", "less_than")
_PROBLEMS_SHOWN = 5


class InvalidReply(ValueError):
    """The message tells the model what to mend."""

    def __init__(self, problem: str, *, breaks_schema: bool) -> None:
        super().__init__(problem)
        self.breaks_schema = breaks_schema
        """An endpoint that enforced the schema could not have sent it."""


def answer_in(content: str) -> str:
    """The content without reasoning, code fences or words around its JSON. Valid JSON is never touched.

    instructor's extractor is not used, as it also takes JSON from the reasoning, or from inside a broken object.
    """
    if _is_json(content):
        return content.strip()
    # Some chat templates open the tag themselves, so only its end is seen.
    if end := _THINKING_ENDS.search(content):
        content = content[end.end() :]
    elif _THINKING_STARTS.match(content):
        return ""
    blocks = [block for block in _FENCE.split(content)[1::2] if _is_json(block)]
    braced = content[content.find("{") : content.rfind("}") + 1] if "{" in content else ""
    return (blocks[0] if len(blocks) == 1 else braced or content).strip()


def parse(answer: str, reply: type[Reply]) -> Reply:
    """The record that the answer gives. Raises InvalidReply also for faults that its schema cannot express."""
    if answer == BLANK:
        raise InvalidReply("it is blank", breaks_schema=True)
    try:
        parsed = reply.model_validate_json(answer)
    except ValidationError as error:
        raise _invalid(error) from None
    if reply.model_fields and not parsed.model_fields_set & reply.model_fields.keys():
        # Defaults must not turn just any object into "nothing found".
        raise InvalidReply(f"the object has none of the fields {', '.join(reply.model_fields)}", breaks_schema=True)
    if any(_EATEN_BACKSLASH.search(text) for text in _strings(json.loads(answer))):
        raise InvalidReply(f"a backslash became a control character: {_BACKSLASH_ADVICE}", breaks_schema=False)
    return parsed


def _invalid(error: ValidationError) -> InvalidReply:
    """Short, and free of the library's version and links, as it becomes part of the next request."""
    problems = error.errors(include_url=False)
    if problems[0]["type"] == "json_invalid":
        advice = _BACKSLASH_ADVICE if "escape" in problems[0]["msg"] else "give exactly one JSON object"
        return InvalidReply(f"it is not valid JSON: {advice}", breaks_schema=True)
    # In a union, the member whose tag is right has the telling problems.
    wrong_tags = {problem["loc"][:-1] for problem in problems if problem["type"] == "literal_error"}
    problems.sort(key=lambda problem: any(problem["loc"][: len(member)] == member for member in wrong_tags))
    lines = [f"{'.'.join(map(str, problem['loc'])) or 'the reply'}: {problem['msg']}" for problem in problems]
    enforceable = not any(problem["type"].startswith(_BEYOND_THE_SCHEMA) for problem in problems)
    return InvalidReply("; ".join(lines[:_PROBLEMS_SHOWN]), breaks_schema=enforceable)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
