import json
import subprocess
import sys

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.tidying.papers import DANCE, FORMS, MITES, OTHER, PATH, SPORES, TITLES, entry, listed, url

TWICE = listed(entry(MITES))


def test_findings_are_printed_with_file_and_line_and_the_diff_is_offered(predigest, write):
    path = write(PATH, TWICE)
    done = predigest("tidy", "--no-model")
    assert (done.returncode, path.read_text()) == (1, TWICE)
    assert done.stdout == f"{PATH}:7: duplicate: “{TITLES[MITES]}” is already listed in this section, at bees.md:5\n"
    assert "bees: 1 error, no cautions; a diff mends 1 finding" in done.stderr


def test_cautions_alone_exit_0_and_speak_the_documents_language(predigest, write):
    write("predigest.toml", 'language = "zh"\n')
    write(PATH, listed(foraging=entry(MITES)))
    done = predigest("tidy")
    assert done.returncode == 0 and "duplicate: (caution)" in done.stdout and "也列在" in done.stdout


def test_git_applies_the_diff_of_several_topics_and_line_ends_stay(predigest, write, tmp_path):
    paths = write(PATH, TWICE), write("organized/knowledge/wasps.md", TWICE.replace("\n", "\r\n"))
    diff = subprocess.run([sys.executable, "-m", "predigest", "tidy", "--diff"], cwd=tmp_path, capture_output=True)
    subprocess.run(["git", "apply"], input=diff.stdout, cwd=tmp_path, check=True)
    assert [path.read_bytes().decode() for path in paths] == [listed(), listed().replace("\n", "\r\n")]
    assert predigest("tidy").returncode == 0


def test_apply_reports_what_is_left_at_its_new_line(predigest, write):
    write(PATH, listed(entry(MITES), entry(DANCE, TITLES[OTHER])))
    done = predigest("tidy", "--apply", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["topic"], result["applied"]) == (1, "bees", True)
    assert [[found["line"] for found in result[name]] for name in ("mended", "findings")] == [[7], [12]]
    assert f"-{entry(MITES)}" in result["diff"]


def test_a_topic_that_cannot_be_read_leaves_the_others(predigest, write):
    write(PATH, TWICE)
    write("organized/knowledge/broken.md", bytes(range(256)) * 4)
    done = predigest("tidy", "--json")
    assert (done.returncode, [json.loads(line)["partial"] for line in done.stdout.splitlines()]) == (3, [False, True])
    assert predigest("tidy", "--topic", "broken").returncode == predigest("tidy", "--topic", "none").returncode == 2


def test_a_document_that_cannot_be_patched_still_gets_its_findings(tidy):
    result = tidy(TWICE.encode("utf-16"), apply=True)
    assert (len(result.findings), result.applied, result.partial) == (1, False, True)
    assert "UTF-8" in result.notices[-1]


def test_a_finding_in_a_second_file_has_that_files_line(tidy, write):
    write("predigest.toml", f'[topics.bees]\ndocument = ["{PATH}", "more.md"]\n')
    write("more.md", f"## Swarms\n\n{entry(OTHER)}{entry(SPORES, 'Wax Moths in Stored Frames')}{entry(OTHER)}")
    result = tidy(listed())
    assert [(found.path, found.line) for found in result.findings] == [("more.md", 4), ("more.md", 5)]
    assert result.diff.startswith("--- a/more.md")


PIECES = [
    *(entry(id, TITLES[title], form) for form in FORMS for id, title in ((MITES, MITES), (MITES, OTHER))),
    *("\n", "## Hives\n", "<table>", "| a | b |\n", "[x]: http://[\n", "<a href='http://[x'>", "~~", "<!--", "[]()"),
    f"[{OTHER}]({url(MITES)})",
    url("2513.1"),
]


@settings(max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join))
def test_findings_stand_on_lines_of_any_document(tidy, text):
    assert all(1 <= found.line <= text.count("\n") + 1 for found in tidy(text).findings)
