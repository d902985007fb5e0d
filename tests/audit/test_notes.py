"""An increment's statements against the right entry of the note that it cites."""

import pytest

NOTE = "inbox/radar/2025-03-12-notes.md"
OURS = "TideLog cuts write latency by 38% compared with Basalt."
THEIRS = "Oxbow cuts write latency by 52% compared with Basalt."


@pytest.fixture
def found(audit, write):
    def found(note, statement, title="TideLog: Log Compaction", entry=""):
        write(NOTE, note)
        brief = f"# Brief 2025-03-12\n\n## Increments\n\n### 1. {title}\n\n- Source: {NOTE} {entry}\n- {statement}\n"
        return list(audit(brief).findings)

    return found


@pytest.fixture
def errors(found):
    return lambda *brief: [finding.kind for finding in found(*brief) if finding.severity == "error"]


@pytest.mark.parametrize(
    "note",
    [
        f"# Radar\n\n## TideLog: Logs\n\n{OURS}\n\n## Oxbow: Runs\n\n{THEIRS}\n",
        f"# Radar\n\n- {OURS}\n- {THEIRS}\n",
    ],
)
def test_a_figure_of_the_neighbouring_entry_is_another_subjects(errors, note):
    title = "TideLog: Log Compaction"
    assert errors(note, "Write latency is 38% lower than Basalt.", title) == []
    assert errors(note, "Write latency is 52% lower than Basalt.", title) == ["wrong-subject"]


@pytest.mark.parametrize(
    ("title", "cited", "doubts"),
    [
        ("日志压实的新办法", "条目 1", 1),
        ("Cheaper compaction with TideLog", "", 1),
        ("日志压实的新办法", "条目 1-2", 0),
    ],
)
def test_an_entry_that_is_only_guessed_gives_a_caution(found, title, cited, doubts):
    note = f"# Radar\n\n## 1. TideLog: Load\n\n{OURS}\n\n## 2. Oxbow: Runs\n\n{THEIRS}\n"
    findings = found(note, "写延迟比 Basalt 降低 52%。", title, cited)
    assert [(f.kind, f.severity) for f in findings] == [("wrong-subject", "caution")] * doubts


def test_a_heading_or_a_pointer_of_the_briefs_own_is_no_claim(found):
    note = f"# Radar\n\n## TideLog: Logs\n\n{OURS}\n"
    assert found(note, "It belongs in Section 4, beside two others.\n\n#### The 15 things to know") == []


def test_a_suspicion_about_meaning_is_a_caution(found):
    note = "# Radar\n\n## TideLog: Logs\n\nTideLog cuts write latency by up to 38% against Basalt.\n"
    (doubt,) = found(note, "TideLog cuts write latency by 38% against Basalt.")
    assert (doubt.kind, doubt.severity) == ("qualifier-dropped", "caution")


def test_a_neighbours_figure_may_be_given_as_the_neighbours(errors):
    note = f"# Radar\n\n## TideLog: Logs\n\n{OURS}\n\n## Oxbow: Runs\n\n{THEIRS}\n"
    assert errors(note, THEIRS) == []


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("Code: https://github.com/tide/log", "Code is available on GitHub."),
        ("Code: https://github.com/tide/log", "It is hosted at https://github.com/tide/log today."),
        ("Code is not yet available.", "Code is not available."),
        ("Code will be released soon.", "Code is not yet available."),
        ("Code is available; the data is not yet available.", "Code is available."),
        ("Code is not yet available.", "Try it once code is available."),
        ("代码尚未开源。", "建议：代码开源后再复现。"),
    ],
)
def test_a_true_word_on_availability_is_no_error(errors, given, said):
    note = f"# Radar\n\n## TideLog: Logs\n\n- {OURS}\n- {given}\n\n## Oxbow: Runs\n\n{THEIRS} Code is available.\n"
    assert errors(note, said) == []
