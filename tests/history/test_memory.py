"""Nothing is reported twice, and nothing is missed."""

import json
import os
import shutil

import pytest

import predigest
from predigest.history.store import exclusively
from predigest.workspace.files.layout import open_workspace
from tests.team import id_of, name_of, paper, stray


def test_the_first_run_reads_three_days_and_says_what_it_left(team):
    team.note(1, paper(1))
    team.note(9, paper(2))
    first = team.run(10)
    assert (first.net_new_ids, first.older_files_left) == ((id_of(2),), 1)
    assert team.run(11).net_new_ids == ()
    assert team.run(11, date="2026-11-01").net_new_ids == (id_of(1),)


def test_only_the_new_part_of_a_file_that_was_left_is_read(team):
    old = team.note(1, paper(1), paper(2))
    team.run(10)
    team.append(old, paper(3))
    assert team.run(11).net_new_ids == (id_of(3),)


def test_a_late_file_is_read_whatever_its_stamp(team):
    team.run(10)
    team.note(2, paper(1))
    assert team.run(11).net_new_ids == (id_of(1),)


def test_a_file_stamped_ahead_of_the_clock_is_read_and_the_window_covers_it(team):
    team.write("inbox/east/2026-11-11T0500-notes.md", paper(1))
    brief = team.run(10)
    assert brief.net_new_ids == (id_of(1),)
    assert f"{brief.window.until:%d %H:%M}" == "11 05:01"


def test_a_cumulative_file_gives_only_its_new_items(team):
    team.note(10, paper(1), stray(2))
    team.run(10)
    team.note(11, paper(3), paper(1), stray(2))
    brief = team.run(11)
    assert brief.net_new_ids == (id_of(3),)
    assert brief.sources[0].outcomes == {"increment": 1, "read-before": 2}


def test_a_missed_week_is_caught_up_and_the_caps_stretch(team):
    team.run(1)
    for day in range(2, 9):
        team.note(day, paper(day), paper(day + 20))
    brief = team.run(9)
    assert (brief.days_missed, len(brief.net_new_ids)) == (7, 14)
    assert {increment.tier for increment in brief.increments} == {"main"}


def test_a_fresh_clone_without_caches_or_old_times_causes_no_flood(team):
    team.write("inbox/radar/unstamped.md", paper(1))
    team.note(1, paper(2))
    team.note(10, paper(3), paper(4))
    team.run(10)
    shutil.rmtree(team.root / ".predigest/cache")
    for path in team.root.rglob("*.md"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        os.utime(path)
    brief = team.run(11)
    assert (brief.status, brief.increments) == ("quiet", ())


def test_a_rerun_changes_no_file(team):
    team.note(10, paper(1), paper(2))
    first = team.run(10)
    stored = team.read(first.path), team.read(".predigest/runs/inference/2026-11-10.json")
    assert team.run(10).increments == first.increments
    assert (team.read(first.path), team.read(".predigest/runs/inference/2026-11-10.json")) == stored


def test_a_rerun_keeps_numbers_and_questions_and_adds_what_is_unread(team):
    team.note(10, paper(1, more="It cuts latency by 30%.").replace("the decode throughput of Quillback", "speedup"))
    (first,) = team.run(10).increments
    team.note(10, paper(2), paper(3), author="late")
    again = {increment.id: increment for increment in team.run(10).increments}
    assert (again[first.id].number, again[first.id].question) == (1, first.question)
    assert first.question.number == 18
    assert sorted(increment.number for increment in again.values()) == [1, 2, 3]


def test_a_second_note_of_the_day_joins_its_increment(team):
    team.note(10, paper(1))
    (first,) = team.run(10).increments
    team.note(10, f"## {name_of(1)}\n\narXiv:{id_of(1)}\n\nOur own trial found it easy to deploy.\n", author="lab")
    (joined,) = team.run(10).increments
    assert (joined.id, joined.novelty, len(joined.sightings)) == (first.id, "new", 2)


def test_the_order_of_runs_and_not_their_dates_decides_what_is_net_new(team):
    team.note(5, paper(1, more="First seen here."))
    team.note(8, paper(1))
    assert team.run(10, date="2026-11-08").net_new_ids == (id_of(1),)
    backfilled = team.run(10, date="2026-11-05")
    assert (backfilled.net_new_ids, backfilled.carried_ids) == ((), (id_of(1),))


def test_a_brief_from_before_predigest_is_history_and_is_not_overwritten(team):
    old = f"# Brief\n\n{paper(1)}Also seen: arXiv:{id_of(2)}. O40 stays open.\n"
    team.write("inbox/predigest/2026-11-10-inference-e1prep.md", old)
    team.note(10, paper(1), paper(2), paper(3).replace("the decode throughput of Quillback", "speedup"))
    brief = team.run(10)
    assert brief.net_new_ids == (id_of(3),)
    assert brief.increments[0].question.number == 41
    assert brief.path.endswith("e1prep.2.md")
    assert team.read("inbox/predigest/2026-11-10-inference-e1prep.md") == old


def test_our_briefs_are_history_even_when_their_records_are_lost(team):
    news = "## Ospreyline now quantizes its paged KV cache\n\nThe engine stores the KV cache in 8 bits.\n"
    team.note(10, paper(1), news)
    assert len(team.run(10).increments) == 2
    shutil.rmtree(team.root / ".predigest")
    assert team.run(11).increments == ()


def test_our_brief_is_never_a_source_even_in_another_folder(team):
    team.note(10, paper(1))
    team.write("inbox/friend/2026-11-11-copy.md", team.read(team.run(10).path))
    assert team.run(11).sources == ()


def test_an_edited_brief_is_kept_and_the_new_one_goes_beside_it(team):
    team.note(10, paper(1))
    path = team.run(10).path
    team.write(path, team.read(path).replace("## Status", "## Status\n\nMy remark."))
    assert team.run(10).path == team.run(10).path == path.replace(".md", ".2.md")
    assert "My remark." in team.read(path)


def test_a_dry_run_writes_nothing(team):
    team.note(10, paper(1))
    before = sorted(team.root.rglob("*"))
    assert team.run(10, dry_run=True).net_new_ids == (id_of(1),)
    assert sorted(team.root.rglob("*")) == before


def test_a_second_run_on_a_busy_workspace_says_so(team):
    with exclusively(open_workspace(team.root)), pytest.raises(predigest.PredigestError, match="another run"):
        team.run(10)


def test_a_damaged_cache_is_rebuilt(team):
    team.note(10, paper(1))
    team.run(10)
    team.run(11)
    for path in (team.root / ".predigest/cache").rglob("*.json"):
        path.write_text("[1, 2")
    assert team.run(12).status == "quiet"


@pytest.mark.parametrize(("text", "cause"), [("{", "is damaged"), (json.dumps({"format": 2}), "upgrade predigest")])
def test_a_record_that_cannot_be_read_fails_its_topic_alone(team, text, cause):
    team.write("organized/knowledge/seabirds.md", "# Seabirds\n\n## Puffins\n\n- Counting puffin burrows by drone.\n")
    team.write(".predigest/runs/inference/2026-11-09.json", text)
    team.note(10, paper(1), stray(2))
    assert team.run(10, topics=["inference"]).status == "failed"
    failed, other = predigest.run(team.root)
    assert "2026-11-09.json" in failed.notices[0] and cause in failed.notices[0]
    assert other.net_new_ids == (id_of(2),)


@pytest.mark.parametrize(
    ("window", "numbers"),
    [
        ({"since": "2026-11-08T12:00", "until": "2026-11-09T08:00"}, {2, 3}),
        ({"since": "2026-11-09"}, {3, 4}),
        ({"since": "2026-11-08", "until": "2026-11-08"}, {1, 2}),
    ],
)
def test_a_window_takes_the_files_whose_time_overlaps_it(team, window, numbers):
    for number, stamp in enumerate(["08T0900", "08T1500", "09", "09T0800"], 1):
        team.write(f"inbox/radar/2026-11-{stamp}-note.md", paper(number))
    assert set(team.run(10, **window).net_new_ids) == set(map(id_of, numbers))


def test_the_time_zone_decides_the_day(team):
    team.write("predigest.toml", 'timezone = "Asia/Shanghai"\n')
    assert str(team.run(10).date) == "2026-11-11"


def test_a_mistyped_year_is_refused_and_leaves_no_record(team):
    team.note(10, paper(1))
    assert "has not come yet" in team.run(10, date="2027-11-10").notices[0]
    assert team.run(10).net_new_ids == (id_of(1),)


def test_a_new_include_term_has_its_day_read_again(team):
    team.note(10, stray(1))
    assert team.run(10).status == "quiet"
    team.append("predigest.toml", '[topics.inference]\ninclude = ["puffin"]\n')
    assert team.run(10, date="2026-11-10").net_new_ids == (id_of(1),)
