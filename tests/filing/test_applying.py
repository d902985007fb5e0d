"""`patch --apply` writes all of a diff or nothing, and no diff is offered that would damage the document."""

import codecs
import json

import pytest

import predigest as library
from predigest.filing.diff import NoPlace
from predigest.models.errors import PredigestError
from tests.bees import DANCE, ENTRIES, LIST, MITES, PATH, feed
from tests.filing.hives import listed
from tests.filing.test_patch import apply


@pytest.fixture
def day(bees):
    bees.ids = feed(bees, 10, [MITES, DANCE])
    bees.run(10)
    return bees


def test_it_writes_what_git_would_and_prints_the_diff(day, predigest):
    file = day.root / PATH
    before = codecs.BOM_UTF8 + LIST.replace("\n", "\r\n", 9).rstrip().encode()
    file.write_bytes(before)
    made = library.patch(day.ids, workspace=day.root)
    apply(day.root, made.data)
    by_git = file.read_bytes()
    file.write_bytes(before)
    done = predigest("patch", *day.ids, "--apply", "--json")
    assert (file.read_bytes(), json.loads(done.stdout)["applied"]) == (by_git, True)
    assert json.loads(done.stdout)["diff"] == made.diff
    assert f"filed 2 in {PATH}" in done.stderr
    assert predigest("patch", *day.ids, "--apply").stdout == ""
    assert file.read_bytes() == by_git != before


def test_a_document_that_changed_in_the_meantime_is_left_as_it_is(day):
    made = library.patch(day.ids, workspace=day.root)
    day.append(PATH, "An afterthought.\n")
    with pytest.raises(PredigestError, match="has changed since the diff was made"):
        library.apply(made, workspace=day.root)
    assert day.read(PATH) == f"{LIST}An afterthought.\n"
    assert list((day.root / PATH).parent.iterdir()) == [day.root / PATH]


def test_of_several_files_none_is_written_if_one_has_changed(bees):
    (bees.root / PATH).unlink()
    for name, entries in ENTRIES.items():
        bees.write(f"survey/{name}.md", f"# {name}\n\n{''.join(entries)}")
    bees.append("predigest.toml", '[topics.bees]\ndocument = "survey/*.md"\n')
    ids = feed(bees, 10, [MITES, DANCE])
    bees.run(10)
    made = library.patch(ids, workspace=bees.root)
    first, last = made.paths
    before = bees.read(first)
    bees.append(last, "\n")
    with pytest.raises(PredigestError, match=last):
        library.apply(made, workspace=bees.root)
    assert bees.read(first) == before


def test_a_link_stays_a_link_and_the_file_keeps_its_permissions(day):
    real = day.root / "README.md"
    (day.root / PATH).rename(real)
    (day.root / PATH).symlink_to(real)
    real.chmod(0o640)
    library.apply(library.patch(day.ids, workspace=day.root), workspace=day.root)
    assert (day.root / PATH).is_symlink()
    assert (day.ids[0] in day.read("README.md"), real.stat().st_mode & 0o777) == (True, 0o640)


def test_a_read_only_document_is_not_replaced(day, predigest):
    (day.root / PATH).chmod(0o444)
    done = predigest("patch", *day.ids, "--apply")
    assert (done.returncode, day.read(PATH)) == (2, LIST)
    assert "is read-only" in done.stderr


def test_a_patch_that_went_through_json_is_refused_and_not_taken_for_empty(day):
    made = library.Patch.model_validate_json(library.patch(day.ids, workspace=day.root).model_dump_json())
    with pytest.raises(PredigestError, match="git apply"):
        library.apply(made, workspace=day.root)


def test_a_new_section_is_made_once_for_several_papers(day, predigest):
    assert predigest("patch", *day.ids, "--new-section", "## Field Trials", "--apply").returncode == 0
    assert [id_ in day.read(PATH).split("\n## Field Trials\n")[1] for id_ in day.ids] == [True, True]
    assert day.read(PATH).count("Field Trials") == 1


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [("- [Spore", "<!-- [Spore", "lose its section|read differently"), ("2403.90001", "2403.90009", None)],
)
def test_an_edit_is_kept_only_if_the_rest_reads_as_before(keeper, old, new, reason):
    edited = keeper.open(listed())
    if reason:
        with pytest.raises(NoPlace, match=reason):
            edited.replace(5, old, new)
    else:
        edited.replace(5, old, new)
    assert bool(edited.patch().diff) == (reason is None)
