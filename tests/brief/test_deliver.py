import datetime as dt
import json
import logging
import sys

import pytest

from predigest.brief.deliver import deliver, deliver_failure
from predigest.models.brief import Brief
from predigest.models.increments import Increment, Statement
from predigest.models.settings import Settings
from tests.endpoint import Response

NOW = dt.datetime(2026, 3, 2, 18, tzinfo=dt.UTC)
PATH = "inbox/predigest/2026-03-02-serving-e1prep.md"


def increment(number=1, title="Heron", claim="Heron halves queueing time on long prompts.", tier="main"):
    """About an invented paper."""
    fields = {"number": number, "title": title, "claim": claim, "tier": tier, "stars": 3, "action": "file"}
    fields["statements"] = [Statement(aspect="claim", text=claim, evidence=(), quoted=False)]
    return Increment(id=f"i{number}", key=title, novelty="new", evidence=(), sightings=(), **fields)


def brief(**fields):
    usual = {"topic": "serving", "date": NOW.date(), "status": "ok", "path": PATH, "increments": (increment(),)}
    rest = {"instance": "predigest", "reader": "built-in", "written_at": NOW, "document": {"path": "serving.md"}}
    return Brief(window={"since": NOW, "until": NOW}, **rest, **usual | fields)


@pytest.fixture
def hook(endpoint, monkeypatch):
    endpoint.respond = Response(200, {})
    endpoint.notify_url = endpoint.url.replace("http:", "json:") + "/lantern-token"
    monkeypatch.setenv("PREDIGEST_NOTIFY", endpoint.notify_url)
    return endpoint


def test_the_summary_has_the_status_the_path_and_the_main_increments(hook):
    assert deliver([brief(increments=(increment(), increment(2, "Egret", tier="more")))], Settings()) == []
    [sent] = hook.requests
    assert (sent["title"], sent["type"]) == ("serving 2026-03-02: brief ready", "success")
    assert sent["message"].splitlines() == [
        PATH,
        "Increments: 1 main, 0 adjacent, 1 more · Net-new arXiv ids: 0",
        "",
        "1. ★★★ [file now] Heron",
        "Heron halves queueing time on long prompts.",
    ]


@pytest.mark.parametrize(
    ("status", "language", "words", "kind"),
    [("partial", "en", "PARTIAL", "warning"), ("failed", "zh", "运行失败", "failure")],
)
def test_trouble_is_named_in_the_title_and_explained_first(hook, status, language, words, kind):
    deliver([brief(status=status, language=language, notices=("the key was refused",))], Settings())
    [sent] = hook.requests
    assert words in sent["title"]
    assert (sent["message"].splitlines()[0], sent["type"]) == ("the key was refused", kind)


def test_a_run_that_wrote_nothing_is_announced(hook):
    assert deliver_failure("another run is working here", Settings()) == []
    assert [(sent["title"], sent["message"]) for sent in hook.requests] == [
        ("predigest: RUN FAILED", "another run is working here")
    ]


def test_quiet_days_can_be_left_out(hook):
    briefs = [brief(status="quiet", topic="calm"), brief()]
    deliver(briefs, Settings(notify={"quiet_days": False}))
    deliver(briefs, Settings())
    assert [sent["title"].split()[0] for sent in hook.requests] == ["serving", "calm", "serving"]


def test_a_long_summary_loses_whole_increments_and_counts_them(hook):
    claim = "苍鹭缩短了排队时间" * 40 + "，但仅限长提示。"
    deliver([brief(language="zh", increments=[increment(number, claim=claim) for number in range(30)])], Settings())
    [sent] = hook.requests
    shown = sent["message"].count(claim)
    assert len(json.dumps(sent)) < 20_000
    assert shown == sent["message"].count("Heron") > 0
    assert sent["message"].endswith(f"另有 {30 - shown} 条")


def test_a_services_own_limit_is_kept(hook, monkeypatch):
    monkeypatch.setattr("apprise.plugins.custom_json.NotifyJSON.body_maxlen", 80)
    deliver([brief(status="partial", notices=("the key was refused " * 9,))], Settings())
    [sent] = hook.requests
    assert len(sent["title"] + sent["message"]) <= 80
    assert sent["message"].startswith("the key was refused")


def test_a_note_cannot_ring_a_channel(hook):
    deliver([brief(increments=(increment(title="<!channel> @everyone", claim="pass@1 rises at <2 ms"),))], Settings())
    assert hook.requests[0]["message"].endswith("< !channel> @ everyone\npass@1 rises at <2 ms")


def test_a_failing_service_stops_no_other_and_no_url_is_shown(hook, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setenv("PREDIGEST_NOTIFY", f"nosuch://lantern-token {hook.notify_url} {hook.notify_url}-2")
    hook.script(Response(500, "lantern-token is wrong"))
    problems = deliver([brief()], Settings())
    assert (len(problems), len(hook.requests)) == (2, 2)
    assert all("PREDIGEST_NOTIFY" in problem for problem in problems)
    assert "lantern" not in f"{problems} {caplog.text}"


def test_apprise_is_needed_only_when_a_url_is_set(hook, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    [problem] = deliver([brief()], Settings())
    assert "predigest[notify]" in problem
    monkeypatch.delenv("PREDIGEST_NOTIFY")
    assert deliver([brief()], Settings()) == []
