import json
import subprocess
import sys

from tests.endpoint import reply_name
from tests.team import competent, id_of, name_of, paper, submission, submit

DOCUMENT_PATH = "organized/knowledge/inference.md"
RESULT = f"{name_of(1)} reaches 1.5× the decode throughput of Quillback."


def claim_citation(case):
    return next(citation for citation in case.citations if citation.quote == RESULT)


def ran(case):
    return {check.name for check in case.checks if check.ran}


def test_the_case_shows_each_quote_in_its_context_and_every_reason(team, predigest):
    path = team.note(2, paper(1, more="It needs no training."))
    team.run(2)
    shown = predigest("explain", "1")
    assert shown.returncode == 0
    assert f"{path}:7\n" in shown.stdout
    assert f"by pooling its tokens. «{RESULT}» It needs no training." in shown.stdout
    for part in (
        "not run: a quoted sentence gets none",
        f"nor an earlier brief had {id_of(1)}",
        "1. §1 KV cache compression (L3; shares",
        "on topic, measured against a comparator",
        "2026-11-02  reported as inc-",
    ):
        assert part in shown.stdout


def test_the_case_is_in_the_briefs_language(team, predigest):
    team.append("predigest.toml", 'language = "zh"\n')
    team.note(2, paper(1))
    team.run(2)
    assert "为何是新内容" in predigest("explain", "1").stdout
    assert "没有任何笔记" in predigest("explain", "Zebra").stdout


def test_only_a_models_wording_had_a_model_pass(team, explain, endpoint):
    team.note(2, paper(1))
    team.run(2)
    assert ran(explain("1")).isdisjoint({"wording", "model-pass", "sources", "paper"})
    endpoint.respond = competent
    team.note(3, paper(2))
    team.run(3, endpoint)
    assert {"wording", "model-pass"} <= ran(explain("1"))


def test_a_finding_stands_under_the_check_that_made_it(team, explain):
    team.note(2, paper(1))
    team.note(2, paper(1, "5.1×"), author="digest")
    team.run(2)
    found = {
        check.name: [finding.kind for finding in check.findings] for check in explain("1").checks if check.findings
    }
    assert found == {"sources": ["source-conflict"]}


def test_withheld_wording_is_shown_with_the_finding_against_it(team, endpoint, predigest):
    wrong = RESULT.replace("1.5×", "9.5×")
    endpoint.respond = lambda body: (
        submit(submission(1, wrong, [2])) if reply_name(body) == "ReadingStep" else competent(body)
    )
    team.note(2, paper(1))
    team.run(2, endpoint)
    assert f"✗ “{wrong}”\n      number-unsupported: " in predigest("explain", "1").stdout


def test_a_source_that_moved_changed_or_went_still_gives_the_recorded_quote(team, explain, predigest):
    path = team.note(2, paper(1))
    team.run(2)
    assert claim_citation(explain("1")).state == "in-place"

    team.write(path, "Intro.\n\n" + team.read(path))
    assert claim_citation(explain("1")).moved_to == f"{path}:9"
    moved = path.replace("radar", "archive")
    team.write(moved, team.read(path))
    (team.root / path).unlink()
    assert claim_citation(explain("1")).moved_to == f"{moved}:9"

    (team.root / moved).unlink()
    assert claim_citation(explain("1")).state == "gone"
    team.note(2, paper(1, "1.9×"))
    shown = predigest("explain", "1").stdout
    assert f"{path}:7 ⚠ the file has changed since the run" in shown
    assert RESULT in shown


def test_a_quote_from_json_is_found_in_its_decoded_string(team, explain):
    record = {"title": f"{name_of(1)}: KV Cache Compression", "abstract": f'It "pools" the KV cache.\n{RESULT}'}
    team.write("inbox/feed/2026-11-02.jsonl", "\n" + json.dumps(record))
    team.run(2)
    citation = claim_citation(explain("1"))
    assert (citation.state, citation.line, citation.before) == ("in-place", 2, 'It "pools" the KV cache.\n')


def test_the_history_runs_over_the_days(team, explain):
    team.note(2, paper(1))
    team.run(2)
    team.note(3, paper(1, more="Worth a look."))
    team.run(3)
    team.write("paper_cards/0001-2611-90001.md", f"# {name_of(1)}: KV Cache Compression by Pooling\n")
    team.run(4)
    team.note(5, paper(1, version="v2"))
    team.run(5)
    team.append(DOCUMENT_PATH, f"\n## 5. Pooling\n\n- {RESULT} (arXiv:{id_of(1)}v2)\n")
    assert explain(id_of(1)).history[-1].model_dump(include={"date", "kind"}) == {"date": None, "kind": "anchored"}
    team.run(6)
    team.note(7, paper(1, more="Seen again."))
    team.run(7)
    assert [(event.date.day, event.kind) for event in explain(id_of(1)).history] == [
        (2, "reported"),
        (3, "mentioned"),
        (4, "card"),
        (5, "updated"),
        (6, "anchored"),
        (7, "mentioned"),
    ]


def test_another_notes_title_for_the_paper_finds_its_increment(team, explain):
    team.note(2, paper(1, more="It needs no training at all."))
    team.note(2, f"## Smaller caches for free\n\narXiv:{id_of(1)}\n\nIt pools tokens.\n", author="digest")
    team.run(2)
    assert explain("smaller caches").increment.name == name_of(1)


def test_control_characters_never_reach_the_terminal(team, predigest):
    hostile = "\x1b]0;x\x07\x9b2J\u202e"
    team.write(f"inbox/a{hostile}/2026-11-02.md", paper(1).replace("reaches", f"{hostile} reaches") + paper(2))
    assert len(team.run(2).increments) == 2
    for arguments in [name_of(1)], [name_of(1), "--json"], ["pooling"], [f"x{hostile}"]:
        done = predigest("explain", *arguments)
        assert (done.stdout + done.stderr).replace("\n", "").isprintable()


def test_without_a_model_nothing_heavy_is_loaded(team):
    team.note(2, paper(1))
    team.run(2)
    command = [sys.executable, "-X", "importtime", "-m", "predigest", "explain", "1"]
    loaded = subprocess.run(command, cwd=team.root, capture_output=True, text=True, check=True).stderr
    assert [name for name in ("openai", "jinja2", "predigest.verifier", "predigest.llm") if name in loaded] == []
