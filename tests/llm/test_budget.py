import random
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import vcr

from predigest.llm.errors import Unreachable
from predigest.llm.messages import Message
from tests.endpoint import HANG, completion
from tests.llm.asking import FINISH, FINISHED, Step, ask, search


def echo(body):
    time.sleep(random.random() / 200)
    return completion(search(body["messages"][-1]["content"]), usage=(900, 100))


def test_usage_is_kept_by_stage_and_priced_by_model(models, endpoint):
    endpoint.respond = completion(FINISH, usage=(1000, 100))
    both = models(input_price=1, output_price=10, verifier={"name": "judge", "input_price": 4})
    ask(both, "one", stage="skim")
    ask(both, "two", stage="skim")
    both.verifier.ask([Message("user", "?")], Step, stage="verify")
    usage = both.usage()
    assert (usage.requests, usage.input_tokens, usage.output_tokens, usage.estimated) == (3, 3000, 300, False)
    assert (usage.stages["skim"].cost, usage.stages["verify"].cost, usage.cost) == (0.004, 0.005, 0.009)
    assert both.usage().requests == 0


@pytest.mark.parametrize(("limits", "name"), [({"tokens": 2000}, "limits.tokens"), ({"cost": 0.002}, "limits.cost")])
def test_reader_and_verifier_stop_at_one_limit(models, endpoint, limits, name):
    endpoint.respond = echo
    both = models(limits=limits, input_price=1, output_price=1, verifier={"name": "judge"})
    ask(both, "one")
    both.usage()
    ask(both, "two")
    with pytest.raises(Unreachable, match=name):
        both.verifier.ask([Message("user", "?")], Step, stage="verify")
    assert len(endpoint.requests) == 2


def test_the_time_limit_ends_an_open_request(models, endpoint):
    endpoint.respond = HANG
    with pytest.raises(Unreachable, match=r"limits\.seconds"):
        ask(models(limits={"seconds": 0.2}))


@pytest.mark.parametrize("estimate", [10, 3000])
def test_the_budget_goes_to_the_first_jobs_however_many_workers_run(models, endpoint, estimate):
    endpoint.respond = echo

    def run(workers):
        both = models(limits={"tokens": 70_000, "workers": workers})

        def loop(job):
            return [ask(both, f"{job}.{step}").action.query for step in range(1 + job % 3)][0]  # noqa: RUF015

        results = both.map(loop, range(40), lambda _: estimate)
        return [None if isinstance(result, Unreachable) else result for result in results], both.usage()

    results, usage = run(8)
    assert (results, usage) == run(1)
    assert results == [f"{job}.0" for job in range(35)] + [None] * 5
    assert usage.input_tokens + usage.output_tokens == 70_000


def test_a_runaway_job_cannot_spend_its_neighbours_share(models, endpoint):
    endpoint.respond = echo
    both = models(limits={"tokens": 30_000})
    runaway, modest = both.map(lambda steps: [ask(both, str(step)) for step in range(steps)], [1000, 2], lambda _: 10)
    assert (type(runaway), len(modest)) == (Unreachable, 2)


def test_as_many_requests_are_open_at_once_as_there_are_workers(models, endpoint):
    all_eight = threading.Barrier(8, timeout=30)
    endpoint.respond = lambda body: (all_eight.wait(), FINISH)[1]
    both = models(limits={"workers": 8})
    assert both.map(lambda text: ask(both, text), map(str, range(16)), len) == [FINISHED] * 16


def test_a_bug_in_a_job_is_raised_and_not_taken_for_a_model_failure(models):
    with pytest.raises(ZeroDivisionError):
        models().map(lambda number: 1 / number, [1, 0, 2], abs)


def test_ctrl_c_does_not_wait_for_open_requests(endpoint):
    arrived = threading.Event()
    endpoint.respond = lambda body: (arrived.set(), HANG)[1]
    program = """
import signal, sys
from predigest.llm.connect import connect
from predigest.models.settings import Settings
from tests.llm.asking import ask
signal.signal(signal.SIGINT, signal.default_int_handler)
both = connect(Settings(), model="m", base_url=sys.argv[1], cache_dir=None)
try:
    both.map(lambda text: ask(both, text), "abcdefgh", len)
except KeyboardInterrupt:
    sys.exit(130)
"""
    with subprocess.Popen([sys.executable, "-c", program, endpoint.url], cwd=Path(__file__).parents[2]) as process:
        try:
            assert arrived.wait(60)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()


def test_requests_are_replayed_by_their_body_under_threads(models, endpoint, tmp_path):
    def run(record_mode, workers):
        with vcr.use_cassette(tmp_path / "run.yaml", record_mode=record_mode, match_on=["method", "path", "body"]):
            both = models(limits={"workers": workers})
            return both.map(lambda text: ask(both, text).action.query, "abcdefgh", len)

    endpoint.respond = echo
    assert run("once", 1) == list("abcdefgh")
    endpoint.close()
    assert run("none", 8) == list("abcdefgh")
