import codecs
import json
import subprocess

import pytest
from markdown_it import MarkdownIt

import predigest
from predigest.history.store import Store
from predigest.models.errors import PredigestError
from predigest.models.records import Dismissal, Dismissals
from predigest.workspace.files.layout import open_workspace
from tests.team import DOCUMENT, id_of, name_of, paper

PATH = "organized/knowledge/inference.md"
NAME, ID = name_of(1), id_of(1)
TITLE = f"{NAME}: KV Cache Compression by Pooling"
SUMMARY = f"{NAME} reaches 1.5× the decode throughput of Quillback."
CLAIM = f"“{SUMMARY}”"
UNCOMPARED = (
    "## Moorhen: KV Cache Compression by Hashing\n\narXiv:2611.90700\n\n"
    "We propose Moorhen, which compresses the KV cache by hashing its tokens. Moorhen decodes 3× faster.\n\n"
)
UPDATE = (
    "## Quillback: 4-Bit KV Cache Quantization\n\narXiv:2605.90417v2\n\n"
    "Quillback now reaches 2.8× the decode throughput of an FP16 cache.\n\n"
)
PARAGRAPHS = DOCUMENT.replace("\n- ", "\n")
TABLE = """\
| Date | Title | Paper | Code | Summary |
| --- | --- | --- | --- | --- |
| 2026.05 | Quillback: 4-Bit KV Cache | [pdf](https://arxiv.org/pdf/2605.90417) | yes | Quantizes the KV cache. |
| 2026.07 | Sedgewren: Evicting KV Cache Tokens | [pdf](https://arxiv.org/pdf/2607.90058) | no | Evicts cold tokens. |
"""


def news(title):
    return f"## {title}\n\nThe new KV cache compression reaches 1.7× the decode throughput of Quillback.\n\n"


def with_first_section(body):
    before, _, rest = DOCUMENT.partition("## 1. KV cache compression\n\n")
    return f"{before}## 1. KV cache compression\n\n{body}\n{rest[rest.index('## 2.') :]}"


def patch(team, *refs, **options):
    return predigest.patch(refs, workspace=team.root, **options)


def apply(root, diff):
    done = subprocess.run(["git", "apply"], cwd=root, input=diff, capture_output=True)
    assert done.returncode == 0, done.stderr


def filed(team, *refs, **options):
    """Applies the patch, and returns the lines that it added."""
    made = patch(team, *refs, **options)
    apply(team.root, made.data)
    lines = made.diff.split("\n")[2:]
    assert not [line for line in lines if line.startswith("-")]
    return [line[1:] for line in lines if line.startswith("+")]


@pytest.fixture
def day(team):
    team.note(10, paper(1))
    team.run(10)
    return team


def test_an_increment_joins_the_list_of_its_best_section(day):
    patch(day)
    assert day.read(PATH) == DOCUMENT
    filed(day)
    assert day.read(PATH) == DOCUMENT.replace("attention.\n", f"attention.\n- {NAME} (arXiv:{ID}): {CLAIM}\n")


@pytest.mark.parametrize(
    ("body", "added"),
    [
        ("* Sedgewren evicts tokens.\n  - It needs no training.\n", [f"* {NAME} (arXiv:{ID}): {CLAIM}"]),
        ("9. Sedgewren evicts tokens.\n", [f"10. {NAME} (arXiv:{ID}): {CLAIM}"]),
        ("1. Sedgewren evicts tokens.\n1. Dunlin moves them.\n", [f"1. {NAME} (arXiv:{ID}): {CLAIM}"]),
        ("1、Sedgewren evicts tokens.\n", [f"2、{NAME} (arXiv:{ID}): {CLAIM}"]),
        ("- Sedgewren evicts tokens.\n\n- Dunlin moves them.\n", ["", f"- {NAME} (arXiv:{ID}): {CLAIM}"]),
        ("- **Sedgewren** evicts tokens.\n", [f"- **{NAME}** (arXiv:{ID}): {CLAIM}"]),
        ("Sedgewren evicts tokens,\nand Dunlin moves them.\n", ["", f"{NAME} (arXiv:{ID}): {CLAIM}"]),
        ("", ["", f"- {NAME} (arXiv:{ID}): {CLAIM}"]),
        (TABLE, [f"| 2026.11 | {TITLE} | [pdf](https://arxiv.org/pdf/{ID}) |  | {SUMMARY} |"]),
        ("|System|arXiv|Owner|\n|-|-|-|\n|Sedgewren|2607.90058|storage|\n", [f"|{NAME}|{ID}||"]),
        ("| 名称 | 要点 |\n| - | - |\n", [f"| {TITLE} (arXiv:{ID}) | {SUMMARY} |"]),
    ],
)  # fmt: skip
def test_an_entry_takes_the_form_of_its_neighbours_and_follows_them(day, body, added):
    day.write(PATH, with_first_section(body))
    filed(day)
    before = body or "## 1. KV cache compression\n"
    assert day.read(PATH) == with_first_section(body).replace(before, before + "\n".join(added) + "\n")


def test_a_list_of_links_gets_a_link(day):
    day.write(PATH, with_first_section("- [Evicting Cold Tokens](https://example.org/cold) - a short note\n"))
    assert filed(day)[0].startswith(f"- [{TITLE}](https://arxiv.org/abs/{ID})")


def test_a_paper_follows_the_badges_of_the_last_and_is_linked_like_it(day):
    last = "[12 Aug] [Evicting Cold Tokens](https://example.org/cold)\n[![Code](code.svg)](https://example.org/c)\n"
    day.write(PATH, with_first_section(last))
    filed(day)
    assert f"{last}\n[Nov] [{TITLE}](https://arxiv.org/abs/{ID})" in day.read(PATH)


def test_a_table_with_its_newest_row_first_gets_a_first_row(day):
    day.write(PATH, with_first_section(TABLE.replace("2026.07", "2026.01")))
    filed(day)
    assert "| --- |\n| 2026.11 |" in day.read(PATH)


def test_a_paragraph_stays_above_the_footer(day):
    day.write(PATH, "# Inference\n\n## KV cache compression\n\nSedgewren evicts tokens.\n\n---\n\nKept by the team.\n")
    filed(day)
    assert day.read(PATH).endswith(f"{CLAIM}\n\n---\n\nKept by the team.\n")


def test_an_entry_follows_a_comment_that_its_neighbour_opens(day):
    day.write(PATH, DOCUMENT.replace("attention.\n", "attention. <!-- to check:\n\nits figures -->\n"))
    filed(day)
    assert f"its figures -->\n- {NAME}" in day.read(PATH)


def test_the_section_is_found_again_after_it_moved_and_was_renumbered(day):
    day.write(PATH, DOCUMENT.replace("## 1. KV", "## 1. Hardware\n\n- Racks are full.\n\n## 7. KV"))
    filed(day)
    assert f"attention.\n- {NAME}" in day.read(PATH)


@pytest.mark.parametrize("name", ["§3", "3", "Engines", "engin", "§3 Engines"])
def test_a_section_can_be_named(day, name):
    filed(day, section=name)
    assert f"paged KV cache.\n- {NAME}" in day.read(PATH)


def test_an_unknown_or_ambiguous_section_is_an_error_that_names_others(day):
    with pytest.raises(PredigestError, match="no section 'Enjines'; the nearest are: §3 Engines"):
        patch(day, section="Enjines")
    with pytest.raises(PredigestError, match=r"fits several .*§1 KV cache compression; §4 Open questions"):
        patch(day, section="ion")


def test_an_increment_with_no_section_left_asks_for_one(day, predigest):
    day.write(PATH, "# Inference\n\n## Hardware\n\n- Racks are full.\n")
    done = predigest("patch")
    assert (done.returncode, done.stdout) == (2, "")
    assert "name one with --section" in done.stderr


@pytest.mark.parametrize(
    ("document", "caveat", "question"),
    [
        (DOCUMENT, "Caveat: ", "Open question O18: "),
        (DOCUMENT + "\n- 这份文档记录推理系统的进展，每天晚上由值班的同事整理。" * 3, "注意：", "待解问题 O18："),
    ],
)
def test_caveat_and_open_question_come_along_in_the_documents_language(team, document, caveat, question):
    team.note(10, UNCOMPARED)
    (increment,) = team.run(10).increments
    team.write(PATH, document)
    (line,) = filed(team, "Moorhen")
    assert caveat + increment.findings[0].message in line
    assert question + increment.question.text in line


@pytest.mark.parametrize("document", [DOCUMENT, PARAGRAPHS, with_first_section(TABLE)], ids=["list", "prose", "table"])
@pytest.mark.parametrize(
    "entry",
    [
        paper(1),
        UPDATE,
        news("Ospreyline Ships KV Cache Compression; Paging Follows"),
        news("2.5 times more KV cache | a *field* report (part 2)"),
    ],
    ids=["paper", "update", "news", "markup"],
)
def test_what_was_applied_is_anchored_and_offered_no_more(team, document, entry):
    team.write(PATH, document)
    team.note(10, entry)
    (increment,) = team.run(10).increments
    filed(team, "1", section="1")
    for date in "2026-11-11", "2026-11-10":
        assert [(row.increment, row.anchored) for row in team.run(11, date=date).follow_up] == [(increment.id, True)]
        assert not patch(team, increment.id, pending=True).data


@pytest.mark.parametrize(
    ("document", "start"),
    [(DOCUMENT, "  - Update"), (with_first_section(TABLE), "| 2026.11 | Update")],
    ids=["list", "table"],
)
def test_an_update_goes_directly_below_its_entry(team, document, start):
    team.write(PATH, document)
    team.note(10, UPDATE)
    team.run(10)
    filed(team, "Quillback", section="Engines")
    entry, update = [(n, line) for n, line in enumerate(team.read(PATH).split("\n")) if "2605.90417" in line]
    assert update[0] == entry[0] + 1
    assert update[1].startswith(f"{start} 2026-11-10, Quillback")
    assert "2.8×" in update[1]
    assert "v2" in update[1]


def test_a_new_version_alone_is_not_taken_for_filed(team):
    team.note(10, UPDATE.replace("2.8×", "2.1×"))
    (increment,) = team.run(10).increments
    assert patch(team, "1").increments == (increment.id,)


def test_pending_adds_earlier_days_once_and_never_the_dismissed(team):
    team.note(10, paper(1), paper(2), UNCOMPARED)
    first = {increment.name: increment for increment in team.run(10).increments}
    team.note(11, paper(3), paper(1))
    (third,) = team.run(11).increments
    no = first[name_of(2)]
    dismissal = Dismissal(increment=no.id, key=no.key, title=no.title, date="2026-11-11")
    Store(open_workspace(team.root), "inference").save_dismissals(Dismissals(dismissals=[dismissal]))
    assert patch(team).increments == (third.id,)
    assert patch(team, pending=True).increments == (first[NAME].id, third.id)
    assert patch(team, NAME, ID, no.id).increments == (first[NAME].id,)


def test_a_pending_paper_is_filed_before_its_update(team):
    team.note(10, paper(1, version="v1"))
    team.run(10)
    team.note(11, paper(1, "1.9×", version="v2"))
    team.run(11)
    entry, update = filed(team, "1", pending=True)
    assert entry.startswith(f"- {NAME}")
    assert update.startswith("  - Update")


def test_an_update_is_still_offered_once_its_paper_is_filed(team):
    team.note(10, paper(1, version="v1"))
    first = team.run(10)
    team.note(11, paper(1, "1.9×", version="v2"))
    team.run(11)
    filed(team, date=first.date)
    assert filed(team, "1")[0].startswith("  - Update")


@pytest.mark.parametrize(
    "stored",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.rstrip("\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").rstrip().encode(),
        lambda text: text.encode("gb18030"),
    ],
    ids=["crlf", "cr", "no-final-newline", "bom", "gb18030"],
)
def test_the_file_keeps_its_bytes(day, stored):
    text = "# 推理文档\n\n## KV cache compression\n\n- Quillback quantizes the KV cache to four bits for decoding.\n"
    (day.root / PATH).write_bytes(stored(text))
    apply(day.root, patch(day).data)
    assert (day.root / PATH).read_bytes() == stored(f"{text}- {NAME} (arXiv:{ID}): {CLAIM}\n")


def test_utf_16_is_refused(day):
    (day.root / PATH).write_bytes(DOCUMENT.encode("utf-16"))
    with pytest.raises(PredigestError, match=r"inference\.md is in UTF-16.*save it as UTF-8"):
        patch(day)


def test_a_spaced_chinese_path_in_a_repositorys_subfolder(team):
    subprocess.run(["git", "init", "-q"], cwd=team.root, check=True)
    team.root /= "team notes"
    team.write("predigest.toml", 'timezone = "UTC"\n')
    team.write("organized/knowledge/推理 系统.md", DOCUMENT)
    team.note(10, paper(1))
    team.run(10)
    filed(team)
    assert ID in team.read("organized/knowledge/推理 系统.md")


def test_a_linked_document_is_patched_where_it_lies(day):
    (day.root / PATH).rename(day.root / "README.md")
    (day.root / PATH).symlink_to(day.root / "README.md")
    filed(day)
    assert ID in day.read("README.md")


def test_a_notes_markup_stays_text(team):
    team.write(PATH, with_first_section(TABLE))
    hostile = "a | b &lt;script&gt;x()&lt;/script&gt; !\\[i\\](https://example.org/i.png) \\[j\\](javascript:x())"
    team.note(10, paper(1).replace("by Pooling", f"by {hostile}"))
    team.run(10)
    filed(team, "1")
    html = MarkdownIt().enable("table").render(team.read(PATH))
    assert "&lt;script&gt;" in html
    assert html.count("<td>") == 15
    assert SUMMARY in html
    assert not [tag for tag in ("<script", "<img", 'href="javascript') if tag in html]


def test_the_command_prints_the_diff_or_json(day, predigest):
    diff = predigest("patch").stdout
    answer = json.loads(predigest("patch", "--json", "--date", "2026-11-10").stdout)
    assert answer["diff"] == diff
    assert answer["increments"] == list(patch(day).increments) != []
    apply(day.root, diff.encode())


def test_with_nothing_to_file_it_says_what_to_try(day, predigest):
    day.note(11, UNCOMPARED)
    day.run(11)
    done = predigest("patch")
    assert (done.returncode, done.stdout) == (0, "")
    assert "to check first: #1 Moorhen" in done.stderr
    assert "--pending" in done.stderr
