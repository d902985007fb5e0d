"""A paper lands in its section, however that is marked and in whichever file it stands."""

import json

import pytest

from predigest import patch
from predigest.models.errors import PredigestError
from predigest.text.markdown import parse
from predigest.text.markdown.elements import elements_of
from predigest.workspace.document import parse_document
from predigest.workspace.document.tables import rows_of
from tests.bees import DANCE, ENTRIES, MITES, PATH, feed, wintering
from tests.filing.test_patch import apply
from tests.workspace.test_lists import LINK, PAPERS, SECTIONS, TABLES, listed, seen

SHAPES = {
    **{name: listed(section=section) for name, section in SECTIONS.items()},
    **TABLES,
    "bullets": listed("  " + LINK, "- {name}\n{body}", "## Papers\n\n"),
}


def filed(bees, text):
    bees.write(PATH, text)
    bees.append("predigest.toml", '[topics.inference]\ninclude = ["varroa"]\n')
    (id_,) = feed(bees, 10, [MITES])
    bees.run(10)
    apply(bees.root, patch(id_, workspace=bees.root, section="Parasites").data)
    return id_, bees.read(PATH)


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_the_paper_joins_its_section_and_every_other_stays_in_its_own(bees, text):
    id_, after = filed(bees, text)
    wanted = {"Parasites": {*PAPERS["Parasites"], id_}, "Foraging": set(PAPERS["Foraging"])}
    assert {name: set(ids) for name, ids in seen(after).items()} == wanted


def test_several_papers_join_a_table_of_two_rows_a_paper_and_every_row_stays_as_wide(bees):
    bees.write(PATH, TABLES["rowspan, two rows a paper"])
    bees.append("predigest.toml", '[topics.inference]\ninclude = ["honey bee"]\n')
    papers = [MITES, DANCE, wintering(0)]
    ids = feed(bees, 10, papers)
    bees.run(10)
    apply(bees.root, patch(ids, workspace=bees.root, section="Parasites").data)
    after = bees.read(PATH)
    added = {id_: title for id_, (title, _) in zip(ids, papers, strict=True)}
    assert seen(after) == PAPERS | {"Parasites": PAPERS["Parasites"] | added}
    rows = rows_of([element for element in elements_of(parse(after)) if element.kind == "row"])
    assert {max(row.cells) for row in rows} == {2}


@pytest.mark.parametrize(("years", "wanted"), [([2025, 2024], [2026, 2025, 2024]), ([2024, 2025], [2024, 2025, 2026])])
def test_a_new_year_gets_its_heading_in_the_lists_order(bees, years, wanted):
    parts = (f"### {year}\n\n{ENTRIES['Parasites'][n]}\n" for n, year in enumerate(years))
    id_, after = filed(bees, f"# Bees\n\n## Parasites\n\n{''.join(parts)}## Foraging\n\n{ENTRIES['Foraging'][0]}")
    assert [year for year, _ in parse_document(PATH, after).sections[0].years] == wanted
    assert id_ in after.partition("### 2026")[2].partition("\n#")[0]


@pytest.fixture
def chapters(bees):
    (bees.root / PATH).unlink()
    for name, entries in ENTRIES.items():
        bees.write(f"survey/{name.lower()}.md", f"# {name}\n\n{''.join(entries)}")
    return bees


@pytest.mark.parametrize("setting", ['"survey/*.md"', '["survey/wintering.md", "**/[fp]*.md"]'])
def test_a_document_in_several_files_is_placed_cited_and_patched_file_by_file(chapters, predigest, setting):
    chapters.append("predigest.toml", f"[topics.bees]\ndocument = {setting}\n")
    mites, dance = feed(chapters, 10, [MITES, DANCE])
    brief = chapters.run(10)
    placed = {i.arxiv_id: (i.sections[0].path, i.sections[0].line, i.relation.lines[0].path) for i in brief.increments}
    assert placed == {
        mites: ("survey/parasites.md", 1, "survey/parasites.md"),
        dance: ("survey/foraging.md", 1, "survey/foraging.md"),
    }
    assert "(survey/parasites.md:3)" in chapters.read(brief.path)
    made = json.loads(predigest("patch", mites, dance, "--json").stdout)
    apply(chapters.root, made["diff"].encode())
    assert made["paths"] == ["survey/foraging.md", "survey/parasites.md"]
    assert mites in chapters.read("survey/parasites.md") and dance in chapters.read("survey/foraging.md")
    rows = {row.arxiv_id: (row.path, row.line) for row in chapters.run(11).follow_up}
    assert rows == {mites: ("survey/parasites.md", 15), dance: ("survey/foraging.md", 15)}


def test_a_glob_that_matches_nothing_is_named(chapters):
    chapters.append("predigest.toml", '[topics.bees]\ndocument = ["survey/*.md", "appendix/*.md"]\n')
    with pytest.raises(PredigestError, match=r"no living document at appendix/\*\.md"):
        chapters.run(10)
