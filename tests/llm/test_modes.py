import json
from typing import Annotated

import pytest
from pydantic import Field, field_validator

from predigest.llm.errors import BadReply, Unreachable
from predigest.models.base import Record
from tests.endpoint import error, prompt_of, reply_name
from tests.llm.asking import FINISH, FINISHED, Finish, Search, ask


def formats(endpoint):
    return [request.get("response_format", {}).get("type") for request in endpoint.requests]


def test_an_enforced_schema_is_not_repeated_in_the_messages(models, endpoint):
    endpoint.script(FINISH)
    ask(models())
    [request] = endpoint.requests
    assert prompt_of(request) == "You read notes.\nWhat next?"
    assert request["response_format"]["json_schema"]["strict"] is True
    assert request.keys() == {"model", "messages", "max_tokens", "response_format"}


@pytest.mark.parametrize("mode", ["json", "text", "tools"])
def test_any_other_mode_sends_the_schema_once_and_without_indents(models, endpoint, mode):
    endpoint.script("oops", FINISH)
    ask(models(mode=mode))
    for request in endpoint.requests:
        assert json.dumps(request).count("#/$defs/Search") == 1
        assert '"$defs": {' not in prompt_of(request)
        assert "tool_choice" not in request


def test_the_schema_keeps_to_what_strict_mode_accepts(models, endpoint):
    class Awkward(Record):
        action: Annotated[Search | Finish, Field(discriminator="tool")]
        title: str | None = Field(None, max_length=2000, pattern=r"\d+")
        default: int = Field(1, ge=1)

    endpoint.script(FINISH)
    ask(models(), reply=Awkward)
    schema = endpoint.requests[0]["response_format"]["json_schema"]["schema"]
    assert schema["required"] == ["action", "title", "default"]
    assert schema["properties"] == {
        "action": {"anyOf": [{"$ref": "#/$defs/Search"}, {"$ref": "#/$defs/Finish"}]},
        "title": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        "default": {"type": "integer", "minimum": 1},
    }
    assert all(part["additionalProperties"] is False for part in [schema, *schema["$defs"].values()])


@pytest.mark.parametrize(
    "rejection", [error(400, "response_format is unavailable"), error(422, "no"), error(500, "cannot parse grammar")]
)
def test_a_rejected_mode_is_tried_once_in_a_run(models, endpoint, rejection):
    endpoint.respond = lambda body: rejection if "response_format" in body else FINISH
    both = models()
    assert [ask(both, "one"), ask(both, "two")] == [FINISHED, FINISHED]
    assert formats(endpoint) == ["json_schema", "json_object", None, None]


def test_an_ignored_schema_is_shown_to_the_model_from_then_on(models, endpoint):
    endpoint.respond = lambda body: FINISH if '"enum":["finish"]' in prompt_of(body) else {"done": True}
    both = models()
    assert [ask(both, "one"), ask(both, "two")] == [FINISHED, FINISHED]
    assert formats(endpoint) == ["json_schema", "json_object", "json_object"]
    assert {reply_name(request) for request in endpoint.requests} == {"Step"}


def test_a_mode_that_has_worked_is_kept_after_a_slip(models, endpoint):
    endpoint.script(FINISH, "oops", FINISH)
    both = models()
    ask(both, "one")
    ask(both, "two")
    assert formats(endpoint) == ["json_schema"] * 3


def test_a_fallback_that_fails_too_is_not_kept(models, endpoint):
    endpoint.script("oops", "oops", FINISH)
    both = models()
    with pytest.raises(BadReply):
        ask(both, "one")
    ask(both, "two")
    assert formats(endpoint) == ["json_schema", "json_object", "json_schema"]


def test_breaking_a_rule_that_no_schema_holds_changes_no_mode(models, endpoint):
    class Even(Record):
        number: int

        @field_validator("number")
        @classmethod
        def is_even(cls, number):
            if number % 2:
                raise ValueError("it must be even")
            return number

    endpoint.script({"number": 3}, {"number": 4})
    assert ask(models(), reply=Even).number == 4
    assert formats(endpoint) == ["json_schema"] * 2


def test_a_mode_that_the_user_set_is_never_left(models, endpoint):
    endpoint.respond = error(400, "response_format is unavailable")
    with pytest.raises(Unreachable, match=r"model\.mode"):
        ask(models(mode="json"))
    assert formats(endpoint) == ["json_object"]


def test_the_output_cap_is_renamed_where_the_endpoint_asks_for_it(models, endpoint):
    rejection = error(400, "'max_tokens' is not for this model. Use 'max_completion_tokens' instead.")
    endpoint.respond = lambda body: rejection if "max_tokens" in body else FINISH
    both = models()
    ask(both, "one")
    ask(both, "two")
    assert [request.get("max_completion_tokens") for request in endpoint.requests] == [None, 4096, 4096]


@pytest.mark.parametrize(
    ("provider", "format", "parameters"),
    [
        ("openai", "json_schema", {"max_completion_tokens": 16384, "store": False}),
        ("deepseek", "json_object", {"max_tokens": 8192, "thinking": {"type": "disabled"}}),
        ("qwen", "json_schema", {"max_tokens": 8192, "enable_thinking": False}),
        ("glm", "json_object", {"max_tokens": 16384}),
        ("kimi", "json_object", {"max_tokens": 16384}),
        ("minimax", None, {"max_tokens": 16384}),
        ("ollama", "json_schema", {"max_tokens": 1024, "temperature": 0.2}),
        ("vllm", "json_schema", {"max_tokens": 4096, "chat_template_kwargs": {"enable_thinking": False}}),
        ("llama.cpp", "json_schema", {"max_tokens": 4096, "chat_template_kwargs": {"enable_thinking": False}}),
    ],
)
def test_each_provider_gets_what_it_accepts_at_the_first_try(models, endpoint, provider, format, parameters):
    endpoint.script(FINISH)
    assert ask(models(provider=provider)) == FINISHED
    [request] = endpoint.requests
    assert formats(endpoint) == [format]
    assert {name: request[name] for name in request.keys() - {"model", "messages", "response_format"}} == parameters
    assert ("JSON" in json.dumps(request["messages"])) == (format != "json_schema")


def test_the_users_parameters_win_over_the_providers(models, endpoint):
    endpoint.script(FINISH)
    ask(models(provider="deepseek", temperature=0, extra_body={"thinking": {"type": "enabled"}}))
    assert (endpoint.requests[0]["temperature"], endpoint.requests[0]["thinking"]) == (0, {"type": "enabled"})
