"""An increment's statements against the right entry of the note that it cites."""

import pytest

NOTE = "inbox/radar/2025-03-12-notes.md"
OURS = "TideLog cuts write latency by 38% compared with Basalt."
THEIRS = "Oxbow cuts write latency by 52% compared with Basalt."


@pytest.fixture
def errors(audit, write):
    def errors(note, statement, title="TideLog: Log Compaction", entry=""):
        write(NOTE, note)
        brief = f"# Brief 2025-03-12\n\n## Increments\n\n### 1. {title}\n\n- Source: {NOTE} {entry}\n- {statement}\n"
        return [finding.kind for finding in audit(brief).findings if finding.severity == "error"]

    return errors


@pytest.mark.parametrize("title", ["TideLog: Log Compaction", "TideLog 日志压实", "Cheaper compaction with TideLog"])
@pytest.mark.parametrize(
    "note",
    [
        f"# Radar\n\n## TideLog: Logs\n\n{OURS}\n\n## Oxbow: Runs\n\n{THEIRS}\n",
        f"# Radar\n\n## TideLog: Logs\n\n{OURS}\n\n## Oxbow: A Rival of TideLog\n\n{THEIRS}\n",
        f"# Radar\n\n- {OURS}\n- {THEIRS}\n",
        f"Today I read two things.\n\n{OURS}\n\n{THEIRS}\n",
    ],
)
def test_a_figure_of_the_neighbouring_entry_is_another_subjects(errors, note, title):
    assert errors(note, "Write latency is 38% lower than Basalt.", title) == []
    assert errors(note, "Write latency is 52% lower than Basalt.", title) == ["wrong-subject"]


def test_the_cited_number_tells_the_entry_where_no_name_does(errors):
    note = f"# Radar\n\n## 1. Compaction that follows load\n\n{OURS}\n\n## 2. Merging runs\n\n{THEIRS}\n"
    assert errors(note, "写延迟比 Basalt 降低 52%。", "日志压实的新办法", "条目 1") == ["wrong-subject"]
    assert errors(note, "写延迟比 Basalt 降低 52%。", "日志压实的新办法", "条目 1-2") == []


def test_a_neighbours_figure_may_be_given_as_the_neighbours(errors):
    note = f"# Radar\n\n## TideLog: Logs\n\n{OURS}\n\n## Oxbow: Runs\n\n{THEIRS}\n"
    assert errors(note, THEIRS) == []


@pytest.mark.parametrize(
    ("given", "said", "kinds"),
    [
        ("Code is not yet available.", "Code is available.", ["reversed"]),
        ("Code: not yet available", "代码：已开源", ["reversed"]),
        ("代码与权重均未公开。", "The weights are released.", ["reversed"]),
        ("Code: available", "代码尚未开源。", ["reversed"]),
        ("Code will be released soon.", "Code is available.", ["qualifier-dropped"]),
        ("Code: https://github.com/tide/log", "Code is available on GitHub.", []),
        ("Code: https://github.com/tide/log", "It is hosted at https://github.com/tide/log today.", []),
        ("Code is not yet available.", "Code is not available.", []),
        ("Code will be released soon.", "Code is not yet available.", []),
        ("Code is available; the data is not yet available.", "Code is available.", []),
        ("Code is not yet available.", "Try it once code is available.", []),
        ("代码尚未开源。", "建议：代码开源后再复现。", []),
    ],
)
def test_what_is_out_must_be_out_in_the_note(errors, given, said, kinds):
    note = f"# Radar\n\n## TideLog: Logs\n\n- {OURS}\n- {given}\n\n## Oxbow: Runs\n\n{THEIRS} Code is available.\n"
    assert errors(note, said) == kinds
