"""A seeded month of cron: late files, edits, missed days, outages, and `kill -9` at random points."""

import datetime as dt
import json
import multiprocessing
import os
import random
import signal
import sys
from collections import Counter

import pytest
import time_machine

import predigest
from predigest.models.records import RunRecord
from tests.endpoint import error
from tests.team import Team, competent, id_of, paper, stray

FATAL_EVENTS = {"open", "os.rename", "os.remove", "os.mkdir", "socket.connect"}


def cron_job(root, day, url, events_to_live):
    """A run in a process of its own, which dies at its nth operation on the workspace or the network."""

    def count_down(event, args):
        nonlocal events_to_live
        if event in FATAL_EVENTS and (event == "socket.connect" or str(args[0]).startswith(root)):
            events_to_live -= 1
            if events_to_live == 0:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count_down)
    with time_machine.travel(dt.datetime(2026, 11, day, 22, tzinfo=dt.UTC)):
        (brief,) = predigest.run(root, model="scripted", base_url=url)
    sys.exit(brief.status == "failed")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL and a fork server")
def test_every_relevant_paper_is_net_new_exactly_once_and_no_file_is_damaged(tmp_path, endpoint):
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["predigest.pipeline", "openai", "instructor", __name__])
    chance, team = random.Random(1), Team(tmp_path, None)
    numbers, relevant, notes, endings = iter(range(1000)), [], [], Counter()

    def entries():
        fresh = [next(numbers) for _ in range(chance.randint(0, 3))]
        echoes = chance.sample(relevant, min(len(relevant), 1))
        relevant.extend(fresh)
        return [
            *map(paper, fresh),
            stray(next(numbers)),
            *(paper(n, more=f"Seen in note {len(notes)}.") for n in echoes),
        ]

    def run(day, events_to_live=-1):
        job = processes.Process(target=cron_job, args=(str(tmp_path), day, endpoint.url, events_to_live))
        job.start()
        job.join()
        endings[job.exitcode] += 1
        return job.exitcode

    for day in range(1, 31):
        notes.append(team.note(day, *entries()))
        if day > 1 and chance.random() < 0.3:
            notes.append(team.note(chance.randint(1, day - 1), *entries(), author=f"late{day}"))
        if chance.random() < 0.3:
            team.append(chance.choice(notes), "".join(entries()))
        if 1 < day < 30 and chance.random() < 0.2:
            continue
        outage = day < 30 and chance.random() < 0.2
        endpoint.respond = error(chance.choice([401, 503])) if outage else competent
        endings["outage"] += outage
        killed = chance.random() < 0.6 and run(day, chance.randint(1, 70))
        if not killed or day in (1, 30) or chance.random() < 0.5:
            assert run(day) == 0

    assert endings[-signal.SIGKILL] >= 5 and endings["outage"] >= 2 and not endings[1]
    runs = tmp_path / ".predigest/runs/inference"
    briefs = [RunRecord.model_validate_json(path.read_bytes()).brief for path in sorted(runs.iterdir())]
    assert Counter(id_ for brief in briefs for id_ in brief.net_new_ids) == Counter(map(id_of, relevant))
    assert {i.id: i.reader for brief in briefs for i in brief.increments} == {
        i.id: "scripted" for brief in briefs for i in brief.increments if i.novelty == "new"
    }
    assert sorted((tmp_path / "inbox/predigest").iterdir()) == [tmp_path / brief.path for brief in briefs]
    for brief in briefs:
        text = team.read(brief.path)
        assert text.endswith("-->\n") and all(id_ in text for id_ in brief.net_new_ids)
    for cached in (tmp_path / ".predigest/cache").rglob("*.json"):
        json.loads(cached.read_bytes())
