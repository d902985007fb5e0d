import logging

import pytest

from predigest.llm.connect import connect
from predigest.llm.errors import ModelError, Unreachable
from predigest.llm.messages import Message
from predigest.models.errors import PredigestError
from predigest.models.settings import Settings
from tests.endpoint import Endpoint, completion, error
from tests.llm.asking import FINISH, Step, ask, search

KEY = "heron-0123456789-invented"


def connected(settings=None, **flags):
    """Connecting sends nothing, so this may name any host."""
    return connect(Settings(**settings or {}), cache_dir=None, **flags)


def test_with_no_model_named_there_are_no_models(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:1/v1")
    assert connected() is None
    assert connected({"model": {"name": "m"}}, model="m", no_model=True) is None


def test_flags_win_over_the_environment_and_that_over_the_settings(monkeypatch):
    def chosen(**flags):
        reader = connected({"model": {"name": "file", "base_url": "http://file.test/v1"}}, **flags).reader
        return reader.name, reader.endpoint.url

    monkeypatch.setenv("OPENAI_BASE_URL", "http://general.test/v1")
    assert chosen() == ("file", "http://file.test/v1")
    monkeypatch.setenv("PREDIGEST_MODEL", "env")
    monkeypatch.setenv("PREDIGEST_BASE_URL", "http://env.test/v1/")
    assert chosen() == ("env", "http://env.test/v1")
    assert chosen(model="flag", base_url="http://flag.test/v1/chat/completions") == ("flag", "http://flag.test/v1")


@pytest.mark.parametrize(
    ("settings", "flags", "message"),
    [
        ({}, {"base_url": "http://127.0.0.1:1/v1"}, "--base-url needs a model"),
        ({}, {"model": "m", "base_url": "localhost:8080"}, "base URL is not valid"),
        ({}, {"model": "m", "base_url": "http://localhost:port"}, "base URL is not valid"),
        ({"model": {"provider": "acme"}}, {"model": "m"}, "choose from openai, deepseek"),
        ({"limits": {"cost": 1}}, {"model": "m"}, "limits.cost needs prices"),
        ({"model": {"context_tokens": 900, "max_output_tokens": 900}}, {"model": "m"}, "no room"),
    ],
)
def test_a_fault_of_the_settings_is_a_clear_error(settings, flags, message):
    with pytest.raises(PredigestError, match=message):
        connected(settings, **flags)


@pytest.mark.parametrize(("variable", "value"), [("PREDIGEST_TIMEOUT", "soon"), ("PREDIGEST_API_KEY", "密钥")])
def test_a_bad_variable_is_named(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(PredigestError, match=variable):
        connected(model="m")


@pytest.mark.parametrize(
    ("settings", "room"),
    [
        ({}, 12_288),
        ({"context_tokens": 8192}, 6144),
        ({"max_output_tokens": 30_000}, 12_288),
        ({"provider": "ollama"}, 3072),
    ],
)
def test_the_room_is_the_context_less_the_output_cap(models, settings, room):
    assert models(**settings).reader.room == room


@pytest.mark.parametrize(
    ("model", "variable"),
    [
        ({}, "OPENAI_API_KEY"),
        ({"provider": "deepseek"}, "DEEPSEEK_API_KEY"),
        ({"base_url": "https://api.deepseek.com"}, "DEEPSEEK_API_KEY"),
        ({"base_url": "https://api.deepseek.com.example.test/v1"}, None),
        ({"provider": "deepseek", "base_url": "https://gateway.test/v1"}, None),
        ({"provider": "openai", "base_url": "https://gateway.test/v1"}, None),
        ({"provider": "kimi"}, None),
    ],
)
def test_a_providers_key_is_for_its_own_host_alone(monkeypatch, model, variable):
    for name in ("OPENAI_API_KEY", "DEEPSEEK_API_KEY"):
        monkeypatch.setenv(name, name)
    assert connected({"model": model}, model="m").reader.endpoint.credentials.authorization == (
        variable and f"Bearer {variable}"
    )


def test_a_local_endpoint_gets_no_key_and_no_account_of_another_host(models, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-heron")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team-Token: heron")
    endpoint.script(FINISH)
    ask(models())
    assert "authorization" not in endpoint.headers[0]
    assert "heron" not in str(endpoint.headers)


def test_the_openai_variables_go_together(endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f" {KEY}\n")
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    endpoint.script(FINISH)
    ask(connected(model="m"))
    assert endpoint.headers[0]["authorization"] == f"Bearer {KEY}"
    assert connected(model="m", base_url="https://api.openai.com/v1").reader.endpoint.credentials.authorization is None


def test_the_key_of_the_settings_does_not_follow_a_flag_to_another_host(endpoint, monkeypatch):
    monkeypatch.setenv("TEAM_KEY", KEY)
    endpoint.respond = FINISH
    for model in ({"base_url": "https://gateway.test/v1"}, {"provider": "kimi"}):
        ask(connected({"model": model | {"name": "m", "api_key_env": "TEAM_KEY"}}, base_url=endpoint.url))
    assert KEY not in str(endpoint.headers)


def test_a_missing_key_is_named_before_any_request(models, endpoint):
    with pytest.raises(Unreachable, match="set TEAM_KEY"):
        ask(models(api_key_env="TEAM_KEY"))
    assert endpoint.requests == []


def test_the_verifier_takes_what_it_leaves_out_from_the_model(models, endpoint, monkeypatch):
    monkeypatch.setenv("PREDIGEST_API_KEY", KEY)
    endpoint.script(FINISH)
    models(temperature=0.5, verifier={"name": "judge"}).verifier.ask([Message("user", "?")], Step, stage="verify")
    assert (endpoint.requests[0]["model"], endpoint.requests[0]["temperature"]) == ("judge", 0.5)
    assert endpoint.headers[0]["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize("settings", [{}, {"api_key_env": "PREDIGEST_API_KEY"}])
def test_a_verifier_on_another_host_does_not_get_the_readers_key(models, monkeypatch, settings):
    monkeypatch.setenv("PREDIGEST_API_KEY", KEY)
    with Endpoint(FINISH) as other:
        models(verifier={"base_url": other.url}, **settings).verifier.ask([Message("user", "?")], Step, stage="verify")
    assert "authorization" not in other.headers[0]


@pytest.mark.parametrize(
    "reply",
    [
        error(401, f"{KEY[:12]}***{KEY[-4:]} is wrong"),
        error(500, f"cannot forward {KEY}"),
        error(400, f"Content Exists Risk for {KEY}"),
        completion(None, refusal=f"not for {KEY}"),
        search(f"my key is {KEY}"),
    ],
)
def test_an_echoed_key_reaches_no_result_log_or_cache(models, endpoint, monkeypatch, caplog, tmp_path, reply):
    monkeypatch.setenv("PREDIGEST_API_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    endpoint.respond = reply
    both = models(cache_dir=tmp_path)
    results = both.map(lambda text: ask(both, text), ["one"], len)
    stored = [path.read_text() for path in tmp_path.glob("replies/*")]
    assert endpoint.headers[0]["authorization"] == f"Bearer {KEY}"
    assert KEY[:12] not in f"{results} {both} {stored} {caplog.text}"


def test_credentials_in_the_base_url_are_sent_and_never_shown(models, endpoint, caplog):
    caplog.set_level(logging.INFO)
    endpoint.respond = error(500, "no entry for hunter2 with lantern")
    with pytest.raises(ModelError) as raised:
        ask(models(base_url=endpoint.url.replace("//", "//ada:hunter2@") + "?token=lantern"))
    assert endpoint.headers[0]["authorization"] == "Basic YWRhOmh1bnRlcjI="
    assert endpoint.paths[0] == "/v1/chat/completions?token=lantern"
    assert not any(secret in f"{raised.value} {caplog.text}" for secret in ("hunter2", "lantern"))


def test_a_verifier_elsewhere_does_not_get_the_key_of_the_default_host(monkeypatch):
    monkeypatch.setenv("TEAM_KEY", KEY)
    both = connected({"model": {"name": "m", "api_key_env": "TEAM_KEY"}, "verifier": {"provider": "vllm"}})
    assert (both.reader.endpoint.credentials.authorization, both.verifier.endpoint.credentials.authorization) == (
        f"Bearer {KEY}",
        None,
    )


def test_settings_with_no_base_url_describe_the_one_of_the_flag(endpoint):
    endpoint.script(FINISH)
    ask(connected({"model": {"name": "m", "provider": "deepseek"}}, base_url=endpoint.url))
    assert endpoint.requests[0]["thinking"] == {"type": "disabled"}
