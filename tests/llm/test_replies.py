import json

import pytest

from predigest.llm.errors import BadReply, Refused, TooLong
from predigest.models.base import Record
from tests.endpoint import Response, completion, prompt_of
from tests.llm.asking import FINISH, FINISH_TEXT, FINISHED, ask, search


class Found(Record):
    items: tuple[int, ...] = ()


def call(arguments):
    return {"id": "c", "type": "function", "function": {"name": "Step", "arguments": json.dumps(arguments)}}


@pytest.mark.parametrize(
    "content",
    [
        FINISH_TEXT,
        f'<think>Perhaps {{"action": 1}}? No.</think>\n{FINISH_TEXT}',
        f"the template opened the tag {{ </think>{FINISH_TEXT}",
        f"```json\n{FINISH_TEXT}\n```",
        f"For the set {{a, b}}:\n```\n{FINISH_TEXT}\n```\nThat is all }}.",
        f"Here you are: {FINISH_TEXT} Anything else?",
        [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": FINISH_TEXT}],
    ],
)
def test_reasoning_fences_and_chatter_around_the_json_cost_no_second_request(models, endpoint, content):
    endpoint.script(completion(content))
    assert ask(models()) == FINISHED
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"usage": "none"},
        {"usage": {"prompt_tokens": "many", "completion_tokens": None, "prompt_tokens_details": 3}},
        {"choices": [{"message": {"content": FINISH, "tool_calls": False, "refusal": ""}}]},
        {"choices": [{"message": {"tool_calls": [{"function": {"arguments": FINISH}}]}}]},
    ],
)
@pytest.mark.parametrize("mode", ["auto", "tools"])
def test_a_completion_that_bends_the_protocol_is_still_read(models, endpoint, change, mode):
    endpoint.script(Response(200, completion(FINISH).body | change))
    assert ask(models(mode=mode)) == FINISHED


def test_an_empty_message_is_not_sent_empty(models, endpoint):
    endpoint.script(FINISH)
    ask(models(), "")
    assert endpoint.requests[0]["messages"][1]["content"] == "(blank)"


def test_a_think_tag_inside_valid_json_is_kept(models, endpoint):
    endpoint.script(search("what </think> does to ```parsers```"))
    assert ask(models()).action.query == "what </think> does to ```parsers```"


def test_an_invalid_reply_is_asked_for_again_with_what_was_wrong(models, endpoint):
    endpoint.script({"action": {"tool": "search"}}, FINISH)
    assert ask(models()) == FINISHED
    complaint = endpoint.requests[1]["messages"][-1]["content"]
    assert "action.Search.query: Field required" in complaint
    assert "http" not in complaint


def test_nothing_found_is_a_valid_answer(models, endpoint):
    endpoint.script({"items": []})
    assert ask(models(), reply=Found) == Found()


@pytest.mark.parametrize(
    "content",
    ["I see nothing new here.", "", " \n ", None, "{}", '{"error": "busy"}', '<think>so {"items": []}', "[]"],
)
def test_what_cannot_be_parsed_is_a_failure_and_never_nothing_found(models, endpoint, content):
    endpoint.respond = completion(content)
    with pytest.raises(BadReply, match="no valid reply"):
        ask(models(), reply=Found)
    assert len(endpoint.requests) == 2
    assert all(message["content"].strip() for message in endpoint.requests[1]["messages"])


def test_one_bad_reply_does_not_sink_the_other_jobs(models, endpoint):
    endpoint.respond = lambda body: "Nothing to say." if "dull" in prompt_of(body) else FINISH
    both = models()
    first, dull, last = both.map(lambda text: ask(both, text), ["one", "dull", "three"], len)
    assert (first, type(dull), last) == (FINISHED, BadReply, FINISHED)


@pytest.mark.parametrize("content", [FINISH_TEXT[:14], FINISH_TEXT])
def test_a_cut_off_reply_is_too_long_even_if_it_parses(models, endpoint, content):
    endpoint.script(completion(content, finish_reason="length", usage=(70, 900)))
    both = models()
    with pytest.raises(TooLong, match="max_output_tokens"):
        ask(both)
    usage = both.usage()
    assert (usage.requests, usage.output_tokens) == (1, 900)


@pytest.mark.parametrize("content", ["", "<think>Let me see"])
def test_reasoning_that_uses_up_the_cap_names_the_settings_that_help(models, endpoint, content):
    endpoint.script(completion(content, finish_reason="length", reasoning_content="Let me see"))
    with pytest.raises(BadReply, match=r"300 output tokens.*max_output_tokens.*extra_body"):
        ask(models(max_output_tokens=300))
    assert endpoint.requests[0]["max_tokens"] == 300


@pytest.mark.parametrize(
    "reply",
    [
        completion(None, refusal="I would rather not."),
        completion("", finish_reason="content_filter"),
        completion(FINISH, finish_reason="sensitive"),
    ],
)
def test_a_refusal_is_not_asked_again(models, endpoint, reply):
    endpoint.respond = reply
    with pytest.raises(Refused):
        ask(models())
    assert len(endpoint.requests) == 1


def test_an_unknown_finish_reason_is_a_failure(models, endpoint):
    endpoint.script(completion(FINISH, finish_reason="tired"))
    with pytest.raises(BadReply, match="tired"):
        ask(models())


@pytest.mark.parametrize("latex", [r"\alpha", r"\beta", r"3\times", r"\frac12", r"\rho", r"\nabla_x", r"\underline"])
@pytest.mark.parametrize("mode", ["auto", "text"])
def test_an_unescaped_backslash_is_asked_for_again_whether_or_not_it_parses(models, endpoint, latex, mode):
    endpoint.script('{"lines": [1], "action": {"tool": "search", "query": "' + latex + '"}}', search(latex))
    assert ask(models(mode=mode)).action.query == latex
    assert "backslash" in endpoint.requests[1]["messages"][-1]["content"]


def test_a_line_break_is_no_lost_backslash(models, endpoint):
    endpoint.script(search("one\nequal\nuser"))
    assert ask(models()).action.query == "one\nequal\nuser"


def test_note_text_reaches_the_model_as_it_is(models, endpoint):
    note = "title = {{Heron}} {% raw %} {# kept #} {0} <|endoftext|> 量化 https://example.org/a.png"
    endpoint.script("oops {{ x }}", FINISH)
    ask(models(), note)
    assert [request["messages"][1]["content"] for request in endpoint.requests] == [note, note]


def test_half_a_surrogate_pair_in_a_note_is_sent_as_a_question_mark(models, endpoint):
    endpoint.script(FINISH)
    ask(models(), "cut \ud83d here")
    assert endpoint.requests[0]["messages"][1]["content"] == "cut ? here"


@pytest.mark.parametrize(
    "reply",
    [
        completion(None, finish_reason="tool_calls", tool_calls=[call(FINISH)]),
        completion(None, finish_reason="tool_calls", tool_calls=[call(FINISH), call(FINISH)]),
        completion(FINISH),
    ],
    ids=["one call", "the same call twice", "tools ignored"],
)
def test_in_tools_mode_one_call_or_plain_json_is_the_answer(models, endpoint, reply):
    endpoint.script(reply)
    assert ask(models(mode="tools")) == FINISHED
    assert endpoint.requests[0]["tools"][0]["function"]["name"] == "Step"


@pytest.mark.parametrize(
    "reply", [completion("I shall finish."), completion(None, tool_calls=[call(search("first")), call(FINISH)])]
)
def test_no_call_or_several_are_asked_for_again_in_plain_messages(models, endpoint, reply):
    endpoint.script(reply, completion(None, tool_calls=[call(FINISH)]))
    assert ask(models(mode="tools")) == FINISHED
    messages = endpoint.requests[1]["messages"]
    assert "exactly one JSON object" in messages[-1]["content"]
    assert [message["role"] for message in messages] == ["system", "user", "assistant", "user"]
