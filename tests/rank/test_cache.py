import subprocess
import sys

from tests.bees import LIST, MITES, PATH, feed


def test_a_damaged_cache_changes_nothing(bees):
    feed(bees, 10, [MITES])
    bees.run(10)
    feed(bees, 11, [(f"{MITES[0]} Again", MITES[1])])
    whole = bees.run(11, dry_run=True)
    files = [file for file in (bees.root / ".predigest/cache").rglob("inference") if file.is_file()]
    for file in files:
        file.write_bytes(file.read_bytes()[:-9] + b"\xff")
    assert files and bees.run(11, dry_run=True).increments == whole.increments


def test_an_edited_document_is_learned_again(bees):
    feed(bees, 10, [MITES])
    bees.run(10)
    bees.write(PATH, LIST.replace("## Parasites", "## Pests"))
    feed(bees, 11, [(f"{MITES[0]} Again", MITES[1])])
    assert bees.run(11).increments[0].sections[0].heading == "Pests"


def test_a_run_with_nothing_to_read_does_not_load_scikit_learn(bees):
    code = "import sys, predigest; print(predigest.run()[0].status, 'sklearn' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=bees.root, text=True).split() == ["quiet", "False"]


def test_large_documents_of_several_topics_each_get_their_own_sections(bees, predigest):
    padding = "```\n" + "A long listing that says nothing.\n" * 5000 + "```\n"
    for topic in "abc":
        bees.write(f"organized/knowledge/{topic}.md", LIST.replace("## Parasites", f"## Parasites {topic}") + padding)
    feed(bees, 10, [MITES])
    done = predigest("run", "--date", "2026-11-10", "--dry-run", *(f"--topic={topic}" for topic in "abc"))
    assert [line.rpartition(" · ")[2] for line in done.stdout.split("\n") if line.startswith("### 1.")] == [
        f"Parasites {topic}" for topic in "abc"
    ]
