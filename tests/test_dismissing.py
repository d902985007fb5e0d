import json

import pytest

from predigest import dismiss
from predigest.history.store import exclusively
from predigest.models.errors import PredigestError
from predigest.workspace.files.layout import open_workspace
from tests.team import id_of, name_of, paper

DISMISSED = ".predigest/runs/inference/dismissed.json"


@pytest.fixture
def workspace(team):
    team.note(2, paper(1), paper(2))
    team.run(2)
    return open_workspace(team.root)


def followed(brief):
    return sorted(row.arxiv_id for row in brief.follow_up)


def test_a_dismissed_item_leaves_the_follow_up_until_it_is_restored(team, workspace):
    dismiss([name_of(1)], workspace=workspace.root)
    assert followed(team.run(3)) == [id_of(2)]
    dismiss([name_of(1)], workspace=workspace.root, undo=True)
    assert followed(team.run(4)) == [id_of(1), id_of(2)]


def test_a_repeat_does_not_bring_it_back(team, workspace):
    dismiss([name_of(1)], workspace=workspace.root)
    team.note(3, paper(1, more="Worth a look."), author="digest")
    brief = team.run(3)
    assert (brief.increments, followed(brief)) == ((), [id_of(2)])
    assert [carried.novelty for carried in brief.carried if carried.arxiv_id == id_of(1)] == ["dismissed"]


@pytest.mark.parametrize("news", [paper(1, version="v2"), paper(1, "2.4×")])
def test_new_evidence_brings_it_back(team, workspace, news):
    dismiss([name_of(1)], workspace=workspace.root)
    team.note(3, news)
    assert [(i.arxiv_id, i.novelty) for i in team.run(3).increments] == [(id_of(1), "update")]
    assert followed(team.run(4)) == [id_of(1), id_of(2)]


def test_a_no_to_an_update_covers_the_first_report(team, workspace):
    team.note(3, paper(1, version="v2"))
    team.run(3)
    dismiss(["1"], workspace=workspace.root)
    assert followed(team.run(4)) == [id_of(2)]


def test_nothing_is_written_unless_every_ref_resolves(team, workspace):
    with pytest.raises(PredigestError, match="no increment 9"):
        dismiss(["1", "9"], workspace=workspace.root)
    assert not (team.root / DISMISSED).exists()


def test_dismissing_again_changes_nothing_but_a_new_reason(team, workspace):
    assert [d.changed for d in dismiss([name_of(1), id_of(1)], workspace=workspace.root, why="Too early")] == [True]
    written = team.read(DISMISSED)
    team.run(3)
    assert [(d.changed, d.why) for d in dismiss([name_of(1)], workspace=workspace.root)] == [(False, "Too early")]
    assert [d.changed for d in dismiss([name_of(2)], workspace=workspace.root, undo=True)] == [False]
    assert team.read(DISMISSED) == written
    assert [(d.changed, d.why) for d in dismiss([name_of(1)], workspace=workspace.root, why="No code")] == [
        (True, "No code")
    ]


def test_it_does_not_write_beside_a_run(workspace, predigest):
    with exclusively(workspace):
        done = predigest("dismiss", "1")
    assert (done.returncode, "another run" in done.stderr) == (2, True)


def test_explain_gives_the_reason(workspace, predigest):
    assert json.loads(predigest("dismiss", name_of(1), "--why", "No code", "--json").stdout)["dismissed"]
    assert "dismissed by the editor: No code" in predigest("explain", name_of(1)).stdout
    assert predigest("dismiss", name_of(1), "--undo").stdout.startswith("restored: inc-")
    assert "dismissed" not in predigest("explain", name_of(1)).stdout
