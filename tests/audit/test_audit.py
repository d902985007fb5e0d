"""The audit beside its workspace: earlier briefs, a newer document, topics, a model, and the command."""

import json

import pytest

from predigest.audit.audit import audit_brief
from tests.endpoint import error


def kinds(result):
    return [(finding.kind, finding.severity) for finding in result.findings]


def test_an_id_of_the_authors_earlier_brief_is_not_new(audit, briefs, write):
    write("inbox/desk/2025-03-11-storage-brief.md", "# Brief\n\n## Oxbow\n\narXiv: 2503.06233\n\nIt merges runs.\n")
    [finding] = audit(briefs["markdown"]).findings
    assert finding.kind == "not-new" and "2025-03-11" in finding.message


@pytest.mark.parametrize(
    "other",
    ["desk/2025-03-13-storage-brief.md", "desk/2025-03-11-network-brief.md", "night/2025-03-11-storage-brief.md"],
)
def test_a_later_brief_or_one_of_another_topic_or_author_takes_no_novelty(audit, briefs, write, other):
    write(f"inbox/{other}", "# Brief\n\n## Oxbow\n\narXiv: 2503.06233\n\nIt merges runs.\n")
    assert audit(briefs["markdown"]).findings == ()


def test_what_only_a_newer_document_holds_is_a_caution(audit, briefs, workspace):
    document = workspace / "organized/knowledge/storage.md"
    document.write_text(document.read_text().replace("2025-03-10", "2025-03-14") + "\nOxbow (arXiv:2503.06233).\n")
    result = audit(briefs["markdown"])
    assert kinds(result) == [("not-new", "caution")]
    assert "newer than the brief" in result.notices[0]


def test_the_topic_comes_from_the_name_the_header_or_the_option(audit, briefs, write):
    write("organized/knowledge/network.md", "# Network\n\n## Routing\n\nNothing yet.\n")
    stale = briefs["markdown"].replace("Basalt v0.30", "Basalt v0.12")
    untitled = stale.replace("Storage brief", "Brief")
    caught = [("stale-version", "caution")]
    assert (
        kinds(audit(untitled))
        == kinds(audit(stale, "a.md"))
        == kinds(audit(untitled, "a.md", topic="storage"))
        == caught
    )
    assert kinds(audit(untitled.replace("Window:", "**Topic**: storage · Window:"), "a.md")) == caught
    assert kinds(audit(untitled.replace("Window:", "Against `storage.md` · Window:"), "a.md")) == caught
    unclear = audit(untitled, "a.md")
    assert unclear.findings == () and "--topic" in unclear.notices[0]


def test_without_a_workspace_the_brief_is_checked_against_itself(briefs, write):
    result = audit_brief(write("a.md", briefs["markdown"].replace("Three cards", "Four cards")), None)
    assert kinds(result) == [("count-mismatch", "error")]
    assert "no living document" in result.notices[0]


@pytest.mark.parametrize(
    "text", ["", "\n\n", "# Shopping\n\n- 3 eggs\n- milk", '{"a": [1, 2]}', "|\n|-|\n(:", "一、\n净增:"]
)
def test_a_file_that_is_no_brief_has_no_finding(audit, text):
    assert audit(text, "other.md").findings == ()


def test_the_command_prints_path_line_kind_and_exits_1_on_an_error(workspace, briefs, write, predigest):
    write("a.md", briefs["markdown"].replace("Three cards", "Four cards"))
    done = predigest("check", "a.md")
    assert done.returncode == 1
    assert done.stdout.startswith("a.md:60: count-mismatch: ") and done.stdout.count("\n") == 1
    assert done.stderr == "a.md: 1 error, no cautions\n"


def test_cautions_alone_exit_0(workspace, briefs, write, predigest):
    write("a.md", briefs["markdown"].replace("§2.1", "§2.4"))
    done = predigest("check", "a.md", "--json")
    [finding] = json.loads(done.stdout)["findings"]
    assert (done.returncode, finding["kind"], finding["path"]) == (0, "source-missing", "a.md")


def test_a_missing_file_is_one_line_and_exit_2(predigest):
    done = predigest("check", "absent.md")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "absent.md" in done.stderr


def test_when_the_model_fails_the_code_checks_still_count(workspace, briefs, write, predigest, endpoint):
    write("a.md", briefs["markdown"].replace("by 38%", "by 48%"))
    endpoint.respond = lambda body: error(401)
    done = predigest("check", "a.md", *endpoint.options)
    assert done.returncode == 3
    assert "number-unsupported" in done.stdout and "only code checked" in done.stderr


@pytest.mark.parametrize("language", ["en", "zh"])
def test_our_own_brief_has_no_error_until_one_is_edited_in(workspace, write, predigest, audit, language):
    write("predigest.toml", f'language = "{language}"\n[topics.storage]\ninclude = ["TideLog", "Oxbow"]\n')
    predigest("run", "--date", "2025-03-12", "--no-model")
    name = "inbox/predigest/2025-03-12-storage-e1prep.md"
    ours = (workspace / name).read_text()

    def errors(text):
        return {finding.kind for finding in audit(text, name).findings if finding.severity == "error"}

    assert errors(ours) == set()
    assert "number-unsupported" in errors(ours.replace("38%", "83%"))
    assert "count-mismatch" in errors(ours.replace("(2)", "(3)").replace("（2）", "（3）"))
    assert "id-conflict" in errors(ours.replace("2503.05120", "2412.07731"))


def test_our_own_brief_stays_sound_once_the_document_takes_it_in(workspace, write, predigest, audit):
    write("predigest.toml", 'language = "zh"\n[topics.storage]\ninclude = ["TideLog", "Oxbow"]\n')
    predigest("run", "--date", "2025-03-12", "--no-model")
    document = workspace / "organized/knowledge/storage.md"
    document.write_text(document.read_text() + "\nTideLog (arXiv:2503.05120) and Oxbow (arXiv:2503.06233).\n")
    name = "inbox/predigest/2025-03-12-storage-e1prep.md"
    ours = (workspace / name).read_text()
    assert "not-new" not in dict(kinds(audit(ours, name)))
    assert ("not-new", "error") in kinds(audit(ours.replace("2503.05120", "2412.07731"), name))


@pytest.mark.parametrize("start", ["06:00 on 12 March 2025", "2025-03-12 06:00"])
def test_a_window_that_runs_over_two_lines_is_not_taken_to_end_on_its_first_day(audit, start):
    text = f"Hello,\n\nThis covers {start} and 06:00 on\nthe next day.\n\nSee inbox/radar/2025-03-12T0830-radar.md."
    assert [found.kind for found in audit(text).findings] == []


def test_an_impossible_id_among_others_is_found_in_plain_prose(audit):
    (found,) = audit("Hello,\n\nI came across 2503.05120, 2503.06233 and 2519.00417 today.").findings
    assert (found.kind, found.facts.ids) == ("id-invalid", ("2519.00417",))
