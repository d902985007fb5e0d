"""The one parse: blocks as slices of the file, however loosely it is marked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from predigest.text.markdown import parse
from predigest.text.markdown.headings import CHAPTER, MINOR, SECTION, heading_level, with_unmarked_headings
from predigest.text.markdown.tables import cell_spans, cells_of


def blocks(text):
    return [(block.kind, block.text) for block in parse(text).blocks]


def test_each_block_has_its_kind_line_marker_and_depth():
    parsed = parse(
        "---\ntitle: Moths\n---\n## Wings ##\nThey fold\nflat.\n\n2. Scales\n   - [x] count\n```\nrun\n```\n"
    )
    assert [(field.label, field.text, field.line) for field in parsed.front] == [("title", "Moths", 2)]
    assert [(b.kind, b.line, b.text, b.marker, b.depth, b.lists, b.is_task) for b in parsed.blocks] == [
        ("heading", 4, "Wings", "", 2, 0, False),
        ("text", 5, "They fold\nflat.", "", 0, 0, False),
        ("bullet", 8, "Scales", "2.", 0, 1, False),
        ("bullet", 9, "count", "-", 3, 2, True),
        ("code", 11, "run", "", 0, 0, False),
    ]


@pytest.mark.parametrize(
    "line",
    ["##Wings", "＃＃ Wings", "\u200b## Wings", "\ufeff## Wings", "     ## Wings", "<h2 id=w>Wings</h2>", "Wings\n--"],
)
def test_a_heading_may_be_marked_carelessly(line):
    assert [(b.kind, b.text, b.depth) for b in parse(f"Above.\n\n{line}\nBelow.").blocks][1] == ("heading", "Wings", 2)


@pytest.mark.parametrize("marker", ["• ", "3、", "３．\u3000", "(b) ", "② ", "[4] ", "7) ", "          - ", "5、\n"])
def test_any_bullet_or_number_opens_a_list_entry_even_within_a_paragraph(marker):
    assert blocks(f"Seen today\n{marker}moths") == [("text", "Seen today"), ("bullet", "moths")]


@pytest.mark.parametrize(
    "text", [">50% flew", "2024. A warm year", "#moths at dusk", "[Result]: more", "# Name Count\n1 Atlas 9"]
)
def test_text_that_only_looks_like_a_mark_is_kept_whole(text):
    assert blocks(text) == [("text", text)]


def test_dashes_under_a_sentence_are_a_rule():
    assert blocks("It flew.\n---\nIt landed.") == [("text", "It flew."), ("text", "It landed.")]


@pytest.mark.parametrize("text", ["```\n# Moths\n", "Here it is:\n```markdown\n# Moths\n```\n"])
def test_a_fence_that_is_never_closed_or_wraps_the_markdown_hides_nothing(text):
    assert blocks(text)[-1] == ("heading", "Moths")


def test_markdown_that_a_section_shows_as_an_example_is_code():
    assert blocks("## Format\n```markdown\n- Title\n```")[-1] == ("code", "- Title")


def test_code_in_a_list_entry_needs_no_indent():
    assert blocks("- Run\n  ```\n# all\n  ```\nDone.") == [("bullet", "Run"), ("code", "# all"), ("text", "Done.")]


def test_a_chat_gives_its_messages_without_senders_and_times():
    chat = "[09:12] Ida: one\n[09:13] Joe: two\nida  9:40 AM\nthree"
    assert blocks(chat) == [("text", "one"), ("text", "two"), ("text", "three")]


def test_a_list_of_any_depth_loses_nothing():
    assert len(parse("".join(f"{'  ' * n}- level\n" for n in range(300))).blocks) == 300


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("Moth | Span\n--|--\nAtlas | 24 | cm", ["Moth", "Span"]),
        ("｜Atlas｜24｜cm｜", []),
        ("> | Atlas | 24 | cm |", []),
    ],
)
def test_a_table_needs_no_header_and_no_even_rows(text, header):
    table = parse(f"Measured:\n{text}\nThat is all.").blocks[1].table
    assert (table.header, [row.cells for row in table.rows]) == (header, [["Atlas", "24", "cm"]])


def test_an_escaped_or_folded_bar_ends_no_cell():
    assert cells_of(r"| a \| b | <details>|x|</details> || d") == [r"a \| b", "<details>|x|</details>", "", "d"]


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("三、翅膀", CHAPTER),
        ("2.3 Wings", SECTION),
        ("Increment 2: Wings", SECTION),
        ("**Wings** (arXiv:2604.00321)", MINOR),
        ("2.3 times as wide", 0),
        ("INCREMENTS", 0),
        ("**They fold flat.**", 0),
        ("**Wings** and **legs**", 0),
    ],
)
def test_a_numbered_or_bold_line_is_a_heading(line, level):
    assert heading_level(line) == level


def test_such_a_heading_is_cut_out_of_its_paragraph():
    parsed = parse("- Above\n**Wings**\nBelow\n\n**Legs**").blocks
    found = with_unmarked_headings(parsed)
    assert [(b.kind, b.line) for b in found] == [("bullet", 1), ("heading", 2), ("text", 3), ("heading", 5)]
    assert [block.kind for block in parsed] == ["bullet", "text"]


PIECES = [
    "\n",
    "\n",
    "\r\n",
    " ",
    "\t",
    "\u3000",
    "#",
    "- ",
    "1、",
    "> ",
    "|",
    "---",
    "```",
    "**",
    "a",
    "蛾",
    "<p>",
    "\\",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_every_block_row_and_cell_is_a_slice_of_the_text_on_its_line(text):
    parsed = parse(text)
    for block in with_unmarked_headings(parsed.blocks):
        assert parsed.text.startswith(block.text, block.start)
        assert parsed.text.count("\n", 0, block.start) + 1 == block.line
        for row in block.table.rows if block.kind == "table" else ():
            assert row.text in parsed.text.split("\n")[row.line - 1]
            assert [row.text[start:end] for start, end in cell_spans(row.text)] == row.cells
