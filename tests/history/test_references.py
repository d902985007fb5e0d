import datetime as dt
import json

import pytest

from predigest.history.references import find_increment
from predigest.models.errors import PredigestError
from predigest.workspace.files.layout import open_workspace
from tests.team import DOCUMENT, id_of, name_of, paper


@pytest.fixture
def find(team):
    team.note(2, paper(1), paper(2))
    team.run(2)
    team.note(3, paper(3))
    team.run(3)
    return lambda ref, **options: find_increment(open_workspace(team.root), ref, **options)


@pytest.mark.parametrize("ref", ["1", "#1", " ＃１ "])
def test_a_number_is_one_in_the_latest_brief(find, ref):
    assert find(ref).increment.arxiv_id == id_of(3)


def test_a_date_chooses_the_brief(find):
    assert find("1", date=dt.date(2026, 11, 2)).date == dt.date(2026, 11, 2)
    with pytest.raises(PredigestError, match="no brief for 2026-11-09; the latest is of 2026-11-03"):
        find("1", date=dt.date(2026, 11, 9))


@pytest.mark.parametrize(
    "ref",
    [
        id_of(1),
        f"arXiv:{id_of(1)}v3",
        f"https://arxiv.org/pdf/{id_of(1)}.pdf",
        name_of(1).upper(),
        "cor-barbar",
        f"{name_of(1)} kv cache",
    ],
)
def test_a_paper_of_an_earlier_day_is_found_in_any_spelling(find, ref):
    found = find(ref)
    assert (found.topic.name, found.date.day, found.increment.arxiv_id) == ("inference", 2, id_of(1))
    assert find(found.increment.id) == found


def test_the_latest_write_up_is_found_and_an_id_names_its_own(find, team):
    first = find(name_of(1))
    team.note(4, paper(1, version="v2"))
    team.run(4)
    assert find(name_of(1)).increment.novelty == find(id_of(1)).increment.novelty == "update"
    assert find(first.increment.id) == first


def test_an_ambiguous_ref_lists_its_matches(find):
    with pytest.raises(PredigestError, match="3 matches") as raised:
        find("by pooling")
    assert all(find(id_of(n)).increment.id in str(raised.value) for n in (1, 2, 3))


def test_a_whole_name_goes_before_part_of_a_title(find, team):
    team.note(4, paper(4).replace("by Pooling", f"beyond {name_of(1)}"))
    assert team.run(4).increments
    assert find(name_of(1)).increment.arxiv_id == id_of(1)


@pytest.mark.parametrize(
    ("ref", "message"),
    [
        ("Corbarbor", f"did you mean {name_of(1)}"),
        ("Corbar", f"did you mean {name_of(1)}"),
        ("7", "brief of 2026-11-03 has numbers up to 1"),
        ("inc-00000000", "matches no increment"),
        ("?!", "names nothing"),
    ],
)
def test_an_unknown_ref_gets_a_way_out(find, ref, message):
    with pytest.raises(PredigestError, match=message):
        find(ref)


def test_all_topics_are_searched_unless_one_is_named(team):
    team.write("organized/knowledge/serving.md", DOCUMENT)
    team.note(2, paper(1))
    team.run(2)
    with pytest.raises(PredigestError, match="--topic"):
        find_increment(open_workspace(team.root), "1")
    assert find_increment(open_workspace(team.root), "1", topic="serving").topic.name == "serving"


def test_a_reformatted_record_is_read_and_a_damaged_one_is_named(find, team):
    path = ".predigest/runs/inference/2026-11-02.json"
    team.write(path, json.dumps(json.loads(team.read(path)), indent=2))
    assert find(name_of(1)).date.day == 2
    team.write(path, team.read(path)[:-200])
    with pytest.raises(PredigestError, match=r"2026-11-02\.json is damaged"):
        find(name_of(1))
