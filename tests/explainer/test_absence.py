import datetime as dt
import json

import pytest

from predigest.models.errors import PredigestError
from tests.endpoint import error
from tests.team import competent, id_of, name_of, paper, stray


def reasons(case):
    assert case.status == "absent"
    return [absence.reason for absence in case.absences]


@pytest.mark.parametrize("ref", ["quillback", "2605.90417"])
def test_a_known_paper_is_shown_at_its_line_even_before_any_run(explain, ref):
    (absence,) = explain(ref).absences
    assert (absence.reason, absence.line, absence.detail) == ("known", 5, "§1")


def test_an_off_topic_item_names_the_reader_that_judged_it(team, explain, endpoint, predigest):
    team.note(2, stray(1))
    team.run(2)
    endpoint.respond = competent
    path = team.note(3, stray(2))
    team.run(3, endpoint)
    assert explain(id_of(1)).absences[0].reader == "built-in"
    shown = predigest("explain", "island 2")
    assert shown.returncode == 0
    assert "Judged off topic on 2026-11-03 by the model scripted." in shown.stdout
    assert f"run --date 2026-11-03.\n  {path}:3" in shown.stdout


def test_an_excluded_item_and_a_notes_bookkeeping_say_so(team, explain):
    team.append("predigest.toml", '[topics.inference]\nexclude = ["pooling"]\n')
    team.note(2, paper(1), "## Sources checked\n\nAll the usual feeds.\n")
    team.run(2)
    assert reasons(explain(name_of(1))) == ["excluded"]
    assert reasons(explain("sources checked")) == ["aside"]


def test_unread_notes_are_told_apart(team, explain):
    team.note(1, paper(1))
    team.note(10, paper(2))
    team.run(10)
    team.note(12, paper(3))
    team.note(13, paper(4))
    team.run(13, date="2026-11-13")
    team.note(14, paper(5))
    assert [reasons(explain(name_of(n))) for n in (1, 3, 5)] == [["left"], ["outside-window"], ["unread"]]


@pytest.mark.parametrize(("reply", "reason"), [(error(401), "due"), ("Just prose.", "failed")])
def test_an_item_that_the_model_did_not_read_says_why(team, explain, endpoint, reply, reason):
    endpoint.respond = reply
    team.note(2, stray(1))
    team.run(2, endpoint)
    (absence,) = explain(id_of(1)).absences
    assert absence.reason == reason
    assert absence.detail


def test_a_name_inside_another_item_is_a_mention(team, explain):
    team.note(2, paper(1, more="It builds on Moorhen (arXiv:2609.90777)."))
    team.run(2)
    assert reasons(explain("moorhen")) == reasons(explain("2609.90777")) == ["cited"]
    assert explain("moorhen").absences[0].line == 7


def test_with_a_date_another_days_increment_is_pointed_to(team, explain):
    team.run(2)
    team.note(3, paper(1))
    team.run(3)
    (absence,) = explain(name_of(1), date=dt.date(2026, 11, 2)).absences
    assert (absence.reason, absence.detail) == ("reported", "2026-11-03")


def test_a_brief_from_before_predigest_counts(team, explain):
    team.write("inbox/predigest/2026-10-30-inference-e1prep.md", "# Brief\n\n" + paper(1) + paper(2))
    assert reasons(explain(id_of(1))) == ["reported"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
@pytest.mark.parametrize("ref", ["海鹦普查", "Moorhen", id_of(9)])
def test_notes_are_searched_in_any_encoding(explain, write, encoding, ref):
    write("inbox/a.md", f"# Moorhen：海鹦普查的方法\n\narXiv:{id_of(9)}\n\n我们每年六月清点洞穴。\n".encode(encoding))
    assert reasons(explain(ref)) == ["unread"]


def test_escaped_json_is_searched(explain, write):
    write("inbox/a.jsonl", json.dumps({"title": "海鹦普查的方法", "abstract": "我们每年六月清点洞穴。"}))
    assert reasons(explain("海鹦普查")) == ["unread"]


def test_what_nothing_mentions_gets_near_names(team, predigest):
    team.note(2, paper(1))
    team.run(2)
    for ref, near in ("Corbarbor", name_of(1)), ("Sedgewran", "Sedgewren"):
        shown = predigest("explain", ref)
        assert shown.returncode == 0
        assert f"mentions “{ref}”.\nDid you mean {near}?" in shown.stdout


def test_an_ambiguous_ref_or_an_unknown_number_cannot_be_explained(team, explain, predigest):
    team.note(2, stray(1), stray(2))
    team.run(2)
    with pytest.raises(PredigestError, match=f"2 matches.*{id_of(1)}.*{id_of(2)}"):
        explain("puffins")
    assert [predigest("explain", ref).returncode for ref in ("puffins", "4", "inc-00000000")] == [2, 2, 2]
