"""The jobs as a front end calls them."""

import json

import pytest

from predigest import PredigestError, service
from tests.team import DOCUMENT, id_of, name_of, paper

ROW = {"id": "a", "source": "It takes 2 s.", "claim": "It takes 3 s."}


@pytest.fixture
def root(team):
    team.note(10, paper(1), paper(2))
    team.run(10)
    return team.root


@pytest.mark.parametrize("refs", [name_of(1), [id_of(1)], (name_of(1), id_of(1))])
def test_a_ref_may_stand_alone_or_in_a_list(root, refs):
    (decision,) = service.dismiss(refs, workspace=root, date="2026-11-10", undo=True)
    assert service.patch(refs, workspace=root).increments == (decision.increment,)


def test_a_patch_says_what_it_left_out_and_writes_nothing(root, team):
    service.dismiss(name_of(1), workspace=root)
    patch = service.patch([name_of(1), name_of(2)], workspace=root)
    (notice,) = patch.notices
    assert name_of(1) in notice and "it was dismissed" in notice
    assert id_of(2) in patch.diff and patch.data == patch.diff.encode()
    assert "data" not in json.loads(patch.model_dump_json())
    assert team.read(patch.path) == DOCUMENT


def test_a_reason_cannot_go_with_undoing(root):
    with pytest.raises(PredigestError, match="give one of them"):
        service.dismiss(1, workspace=root, why="No code", undo=True)


def test_a_report_goes_where_it_is_told(root):
    report = service.report(root, out=str(root / "site"))
    assert (report.index, report.briefs, report.problems) == (root / "site/index.html", 1, ())
    assert report.index.is_file()


def test_a_recorded_brief_can_be_read_again(root, team):
    team.note(11, paper(3))
    latest = team.run(11)
    assert service.read_brief(root).increments == latest.increments
    assert len(service.read_brief(root, date="2026-11-10").increments) == 2


def test_with_no_model_a_conversation_is_the_case_alone_and_takes_no_question(root):
    questions = iter(["How?"])
    (case,) = service.converse(name_of(1), questions, workspace=root)
    assert case.increment.arxiv_id == id_of(1)
    assert "needs a model" in case.unanswered
    assert list(questions) == ["How?"]


def test_rows_may_be_a_file_or_its_bytes(write, tmp_path):
    path = write("rows.jsonl", json.dumps(ROW) + "\n")
    listed, *others = (service.verify(rows, workspace=tmp_path) for rows in ([ROW], path, path.read_bytes()))
    assert others == [listed, listed]


def test_a_file_that_cannot_be_read_or_made_raises_the_one_error(write, tmp_path):
    with pytest.raises(PredigestError, match=r"gone\.jsonl"):
        service.verify(tmp_path / "gone.jsonl", workspace=tmp_path)
    with pytest.raises(PredigestError, match="binary"):
        service.init(tmp_path, document=write("paper.md", bytes(range(256))))
    write("inbox", "a file where the folder should be")
    with pytest.raises(PredigestError, match="inbox"):
        service.init(tmp_path)


def test_a_new_workspace_tells_whether_it_can_fetch(tmp_path):
    english, chinese = service.init(tmp_path / "en", topic="KV cache"), service.init(tmp_path / "zh", topic="缓存")
    assert (english.can_fetch, chinese.can_fetch) == (True, False)
    assert chinese.created == ("organized/knowledge/缓存.md", "predigest.toml")
    assert "## 1. 方法" in (chinese.workspace / chinese.created[0]).read_text(encoding="utf-8")
