"""A withdrawn paper in a run: never to be filed, and news once."""

import json

import pytest

import predigest
from predigest.filing.patch import make_patch
from predigest.history.withdrawals import is_withdrawal
from predigest.models.increments import Change
from predigest.workspace.files.layout import open_workspace
from tests.team import competent, id_of, name_of, paper

GONE = "This paper has been withdrawn by its authors."
FILED = "2605.90417"
QUILLBACK = f"## Quillback: A 4-bit KV Cache\n\narXiv:{FILED}\n\n{{}}\n"


@pytest.fixture
def model(endpoint):
    endpoint.respond = competent
    return endpoint


def verdicts(brief):
    return [(i.action, [found.kind for found in i.findings if found.kind == "withdrawn"]) for i in brief.increments]


def patch(team, *refs, **options):
    return make_patch(open_workspace(team.root), refs, **options)


def fetched(team, day, version, **fields):
    entry = {"title": "Quillback: A 4-bit KV Cache", "arxiv_id": f"{FILED}v{version}", "fetched_from": "arXiv"}
    entry |= {"abstract": "We quantize the KV cache."} | fields
    team.write(f"inbox/fetched/2026-11-{day}T0800-arxiv.jsonl", json.dumps(entry) + "\n")


def test_a_new_paper_that_is_withdrawn_is_only_watched_and_the_finding_quotes_the_note(team):
    path = team.note(10, paper(1, more=GONE))
    brief = team.run(10)
    (increment,) = brief.increments
    assert (verdicts(brief), increment.risk, increment.claim) == ([("watch", ["withdrawn"])], "high", GONE)
    assert (increment.findings[0].severity, increment.findings[0].path) == ("caution", path)
    assert GONE in increment.findings[0].message


def test_a_models_write_up_gets_the_finding_too(team, model):
    team.note(10, paper(1, more=GONE))
    brief = team.run(10, model)
    assert (verdicts(brief), brief.increments[0].reader) == ([("watch", ["withdrawn"])], "scripted")


@pytest.mark.parametrize("entry", ["[RETRACTED: {title}]({url})", "[{title}]({url}) (withdrawn)"])
def test_a_tag_on_a_bare_title_counts_and_is_no_part_of_the_title(team, entry):
    title = f"{name_of(1)}: KV Cache Compression by Pooling"
    line = entry.format(title=title, url=f"https://arxiv.org/abs/{id_of(1)}")
    team.note(10, f"- {line}\n- [Counting Puffins by Drone](https://arxiv.org/abs/{id_of(2)})\n")
    brief = team.run(10)
    assert (verdicts(brief), brief.increments[0].title) == ([("watch", ["withdrawn"])], title)


@pytest.mark.parametrize("said", ["Stale pages are withdrawn from the pool.", "Its first kernel is deprecated."])
def test_the_mere_word_or_a_deprecation_is_no_withdrawal(team, said):
    team.note(10, paper(1))
    team.run(10)
    team.note(11, paper(1, more=said))
    assert not any(map(is_withdrawal, team.run(11).increments))
    assert patch(team, pending=True).increments


def test_a_withdrawn_release_of_software_is_no_withdrawn_paper(team):
    team.note(10, "## Ospreyline: KV cache quantization arrives\n\nIt quantizes its KV cache. It was withdrawn.\n")
    (increment,) = team.run(10).increments
    assert not is_withdrawal(increment)


@pytest.mark.parametrize("has_model", [False, True])
def test_the_documents_entry_is_pointed_out_once(team, model, has_model):
    endpoint = model if has_model else None
    team.note(10, QUILLBACK.format(GONE))
    brief = team.run(10, endpoint)
    (update,), (row,) = brief.increments, brief.contradictions
    assert (update.tier, update.action, row.risk) == ("main", "check", "high")
    assert f"{update.known_at.path}:{update.known_at.line}" in row.finding.message
    assert "check the withdrawn paper's entry first" in team.read(brief.path)
    assert not patch(team).increments

    team.note(10, QUILLBACK.format("Quillback was retracted."), author="late")
    rerun = team.run(10, endpoint)
    assert ([i.id for i in rerun.increments], len(rerun.contradictions)) == ([update.id], 1)
    team.note(11, QUILLBACK.format("该论文已被作者撤回。"))
    later = team.run(11, endpoint)
    assert (later.increments, later.contradictions, later.carried_ids) == ((), (), (FILED,))


def test_an_entry_that_says_so_already_is_left_in_peace(team):
    path = open_workspace(team.root).topic(None).paths[0]
    team.write(path, team.read(path).replace(FILED, f"{FILED}, withdrawn", 1))
    team.note(10, QUILLBACK.format(GONE))
    assert team.run(10).increments == ()


def test_arxivs_record_counts_though_todays_note_has_no_news(team):
    fetched(team, "01", 2, comment="We withdraw this paper, as its timings are wrong")
    team.note(10, QUILLBACK.format("Worth reading again."))
    brief = team.run(10)
    assert verdicts(brief) == [("check", ["withdrawn"])]
    assert "According to arXiv: “We withdraw this paper" in team.read(brief.path)


def test_a_later_version_reinstates_the_paper(team):
    fetched(team, 10, 2, comment=GONE)
    assert verdicts(team.run(10)) == [("check", ["withdrawn"])]
    fetched(team, 11, 3, comment="9 pages")
    assert not any(map(is_withdrawal, team.run(11).increments))


def test_other_news_does_not_undo_a_withdrawal(team):
    team.note(10, paper(1, more=GONE))
    team.run(10)
    team.note(11, paper(1, more="The code is now available."))
    assert verdicts(team.run(11)) == [("watch", ["withdrawn"])]


@pytest.mark.parametrize("note", [paper(1, more=GONE), f"## {name_of(1)}: bad news\n\nThe authors retracted it.\n"])
def test_what_was_to_be_filed_is_no_longer_pending_and_naming_it_warns(team, note):
    team.note(10, paper(1))
    (first,) = team.run(10).increments
    team.note(11, note)
    assert (first.action, {row.action for row in team.run(11).follow_up}) == ("file", {"watch"})
    pending, named = patch(team, pending=True), patch(team, first.id)
    assert not pending.increments and "it was withdrawn" in pending.notices[0]
    assert named.increments == (first.id,) and "is withdrawn or retracted" in named.notices[0]


def test_a_dismissed_paper_does_not_return_to_be_withdrawn(team):
    team.note(10, paper(1))
    team.run(10)
    predigest.dismiss(["1"], workspace=team.root)
    team.note(11, paper(1, more=GONE))
    assert team.run(11).increments == ()


@pytest.mark.parametrize(("words", "meant"), [("withdrawn", True), ("撤稿", True), ("deprecated", False)])
def test_a_deprecation_in_an_earlier_releases_record_keeps_its_meaning(team, words, meant):
    team.note(10, paper(1))
    (increment,) = team.run(10).increments
    assert is_withdrawal(increment.model_copy(update={"changes": (Change(kind="deprecation", now=words),)})) is meant


def test_the_paper_does_not_settle_an_earlier_question_once_it_is_withdrawn(team):
    team.note(10, paper(1).replace(" the decode throughput of Quillback", " higher decode throughput"))
    assert team.run(10).increments[0].action == "check"
    team.write(f"papers/{id_of(1)}.html", f"<h1>{name_of(1)}: KV Cache Compression by Pooling</h1><p>{paper(1)}</p>")
    team.note(11, paper(1, more=GONE))
    brief = team.run(11)
    assert (brief.revisited, {row.action for row in brief.follow_up}) == ((), {"watch"})
