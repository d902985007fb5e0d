import pytest

from predigest.llm.errors import BadReply, Refused, TooLong, Unreachable
from tests.endpoint import DROP, HANG, Endpoint, Response, completion, error, prompt_of
from tests.llm.asking import FINISH, FINISHED, ask


def failure(models, text="What next?"):
    with pytest.raises(Unreachable) as raised:
        ask(models, text)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize(
    ("provider", "reply", "advice"),
    [
        (None, error(401), "set PREDIGEST_API_KEY"),
        (None, error(404, code="model_not_found"), "check the model's name"),
        (None, Response(404, "<h1>Not here</h1>"), "/v1"),
        ("deepseek", error(400, "Model Not Exist"), "check the model's name"),
        ("openai", error(429, type="insufficient_quota", code="something_new"), "no quota left"),
        ("openai", error(429, code="project_spend_limit_exceeded"), "no quota left"),
        ("deepseek", error(402), "no quota left"),
        ("glm", error(429, code="1113"), "no quota left"),
        ("minimax", Response(200, {"base_resp": {"status_code": 1008, "status_msg": "empty"}}), "no quota left"),
        (None, Response(200, {"error": "", "message": "Insufficient balance"}), "no quota left"),
        (None, Response(200, "Insufficient balance", {"content-type": "application/json"}), "no quota left"),
        (None, error(429, headers={"retry-after": "7200"}), "limiting requests"),
        (None, error(429, headers={"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT"}), "limiting requests"),
    ],
)
def test_a_fault_of_the_whole_endpoint_is_met_once(models, endpoint, provider, reply, advice):
    endpoint.respond = reply
    both = models(provider=provider)
    [reason] = {failure(both, text) for text in ("one", "two", "three")}
    assert advice in reason
    assert len(endpoint.requests) == 1


def test_a_dead_endpoint_fails_every_job_with_one_reason(models, endpoint):
    endpoint.close()
    both = models()
    results = both.map(lambda text: ask(both, text), map(str, range(200)), len)
    [(kind, reason)] = {(type(result), str(result)) for result in results}
    assert kind is Unreachable
    assert "start the server" in reason
    assert both.usage().requests == 0


@pytest.mark.parametrize(
    "body",
    [
        "<html>Welcome</html>",
        "Your visit was <b>flagged</b>",
        {"choices": []},
        {"choices": [{"message": "hi"}]},
        {"choices": 3},
        {"status": "fine"},
        [],
    ],
)
def test_a_200_that_is_no_completion_is_no_endpoint(models, endpoint, body):
    endpoint.respond = Response(200, body, {"retry-after": "0"})
    both = models()
    assert "not a chat completion" in failure(both)
    failure(both, "again")
    assert len(endpoint.requests) == 2


def test_a_200_with_broken_json_is_no_reply_to_mend(models, endpoint):
    endpoint.respond = Response(200, '{"choices": [', {"content-type": "application/json", "retry-after": "0"})
    assert "not a chat completion" in failure(models())
    assert [len(request["messages"]) for request in endpoint.requests] == [2, 2]


def test_notes_do_not_follow_a_redirect(models, endpoint):
    with Endpoint(FINISH) as elsewhere:
        endpoint.respond = Response(307, "", {"location": f"{elsewhere.url}/chat/completions", "retry-after": "0"})
        assert "check the base URL" in failure(models())
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("provider", "reply"),
    [
        (None, error(503)),
        (None, DROP),
        (None, Response(200, "\n\n\n", {"content-type": "application/json", "retry-after": "0"})),
        (None, Response(200, [{"error": {"message": "upstream hiccup"}}], {"retry-after": "0"})),
        (None, Response(200, {"error": {"message": "upstream hiccup"}}, {"retry-after": "0"})),
        (None, error(429, headers={"retry-after-ms": "1", "retry-after": "7200"})),
        (None, error(429, headers={"retry-after": "Mon, 01 Jan 2001 00:00:00 GMT"})),
        ("qwen", error(429, code="insufficient_quota")),
        ("glm", error(429, code="1302")),
        ("deepseek", completion("", finish_reason="insufficient_system_resource")),
    ],
)
def test_a_passing_fault_is_tried_again(models, endpoint, provider, reply):
    endpoint.script(reply, FINISH)
    both = models(provider=provider)
    assert ask(both) == FINISHED
    assert both.usage().requests == 2


@pytest.mark.parametrize("beside", [None, "", True, "Bad Request"])
def test_a_message_beside_the_error_field_is_read(models, endpoint, beside):
    endpoint.script(Response(400, {"error": beside, "message": "The prompt is too long"}))
    with pytest.raises(TooLong):
        ask(models())


def test_a_change_of_mode_grants_no_third_attempt_at_a_valid_reply(models, endpoint):
    endpoint.script("oops", error(400, "response_format is unavailable"), "oops", FINISH)
    with pytest.raises(BadReply):
        ask(models(provider="deepseek"))
    assert len(endpoint.requests) == 3


def test_retries_do_not_multiply(models, endpoint):
    endpoint.respond = error(500)
    failure(models())
    assert len(endpoint.requests) == 3


def test_a_passing_fault_does_not_use_up_the_second_attempt_at_a_valid_reply(models, endpoint):
    endpoint.script(error(500), "oops", error(500), FINISH)
    assert ask(models(mode="json")) == FINISHED


def test_an_endpoint_that_fails_every_request_is_given_up(models, endpoint):
    endpoint.respond = error(502)
    both = models()
    for number in range(20):
        failure(both, str(number))
    assert len(endpoint.requests) == 9


@pytest.mark.parametrize(("reply", "advice"), [(error(500), "is failing"), (error(400), "rejected")])
def test_requests_that_keep_failing_do_not_condemn_an_endpoint_that_answers_others(models, endpoint, reply, advice):
    endpoint.respond = lambda body: reply if "cursed" in prompt_of(body) else FINISH
    both = models()
    for number in range(4):
        assert advice in failure(both, "cursed")
        assert ask(both, str(number)) == FINISHED


def test_a_time_out_is_not_waited_for_twice(models, endpoint, monkeypatch):
    monkeypatch.setenv("PREDIGEST_TIMEOUT", "0.5")
    endpoint.script(HANG, FINISH)
    both = models()
    assert "PREDIGEST_TIMEOUT" in failure(both)
    assert ask(both) == FINISHED


@pytest.mark.parametrize(
    ("provider", "reply"),
    [
        ("deepseek", error(400, "Content Exists Risk", code="invalid_request_error")),
        ("qwen", error(400, code="data_inspection_failed")),
        ("glm", error(400, code="1301")),
        (None, error(403, "Your input was flagged")),
    ],
)
def test_moderation_costs_one_request_and_only_that_note(models, endpoint, provider, reply):
    endpoint.respond = lambda body: reply if "touchy" in prompt_of(body) else FINISH
    both = models(provider=provider, limits={"workers": 1})
    *refused, last = both.map(lambda text: ask(both, text), [*(f"touchy {n}" for n in range(5)), "plain"], len)
    assert ({type(result) for result in refused}, last) == ({Refused}, FINISHED)
    assert len(endpoint.requests) == 6


@pytest.mark.parametrize(
    "reply",
    [
        error(400, code="context_length_exceeded"),
        error(400, type="exceed_context_size_error", code=400),
        Response(400, {"object": "error", "message": "The maximum context length is 2048 tokens."}),
        Response(413, "<html>Too large</html>"),
    ],
)
def test_an_overflow_is_too_long_and_is_not_sent_again(models, endpoint, reply):
    endpoint.respond = reply
    with pytest.raises(TooLong, match="context_tokens"):
        ask(models())
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize("settings", [{"context_tokens": 2000}, {"provider": "ollama"}])
def test_a_prompt_beyond_a_known_context_is_not_sent(models, endpoint, settings):
    with pytest.raises(TooLong, match="context_tokens"):
        ask(models(**settings), "word " * 2000)
    assert endpoint.requests == []


@pytest.mark.parametrize("text", ["cache pages " * 1500, "缓存分页" * 1500])
def test_a_prompt_that_the_endpoint_cut_silently_is_too_long(models, endpoint, text):
    endpoint.script(completion(FINISH, usage=(2048, 9)))
    with pytest.raises(TooLong, match="only 2048 tokens"):
        ask(models(), text)


@pytest.mark.parametrize("tokens", [2900, 0, 1])
def test_a_thrifty_tokenizer_or_a_placeholder_count_is_no_cut(models, endpoint, tokens):
    endpoint.script(completion(FINISH, usage=(tokens, 9)))
    assert ask(models(), "缓存分页" * 1500) == FINISHED
