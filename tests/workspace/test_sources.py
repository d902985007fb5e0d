"""Files as people save them. Every paper here is invented."""

import datetime as dt

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from predigest.workspace.document import parse_document
from predigest.workspace.files.decoding import LARGEST_FILE
from predigest.workspace.files.layout import open_workspace
from predigest.workspace.notes.cards import read_card
from predigest.workspace.notes.queue import read_queue
from predigest.workspace.notes.quotes import sentences_of, title_sentence
from predigest.workspace.notes.readers import SUFFIXES
from predigest.workspace.notes.sources import items_in, quotable_texts, read_source

NOTE = (
    "# 今日论文\n\n## 1. Kestrel：分页草稿\n\narXiv: 2603.01234\n\n延迟降低 31%。\n\n## 2. Heron\n\n命中率 2× 提升。\n"
)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
def test_every_encoding_and_line_end_gives_the_same_items(tmp_path, write, encoding, newline):
    write("inbox/a.md", NOTE.replace("\n", newline).encode(encoding))
    assert read_source(open_workspace(tmp_path), "inbox/a.md") == items_in("inbox/a.md", NOTE)


def test_full_width_digits_and_punctuation_give_the_same_items():
    wide = NOTE.translate({ord(character): ord(character) + 0xFEE0 for character in "0123456789:.%"})
    read = [[(i.title, i.arxiv_id, i.digest) for i in items_in("a.md", text).items] for text in (NOTE, wide)]
    assert read[0] == read[1]


def test_binary_content_is_a_problem(tmp_path, write):
    write("inbox/a.md", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    assert read_source(open_workspace(tmp_path), "inbox/a.md").problems[0].startswith("binary content")


def test_a_file_with_no_reader_is_told_which_types_are_read(tmp_path, write):
    write("inbox/a.xyz", "text")
    (problem,) = read_source(open_workspace(tmp_path), "inbox/a.xyz").problems
    assert problem.startswith("not a type that is read (.md, ")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_note_of_any_format_may_be_named_as_a_source(suffix):
    (item,) = items_in("a.md", f"# Kestrel\n\nSource: inbox/lin/b{suffix}\nIt is 31% faster.\n").items
    assert (item.cites, len(item.passages)) == ((f"inbox/lin/b{suffix}",), 1)


def test_quotes_are_slices_of_a_markdown_file_and_of_the_decoded_strings_of_json(tmp_path, write):
    write("inbox/a.md", NOTE)
    write("inbox/a.json", '{"title": "Kestrel",\n"abstract": "It is \\"paged\\"."}')
    workspace = open_workspace(tmp_path)
    assert [passage.text for passage in quotable_texts(workspace, "inbox/a.md")] == [NOTE]
    assert [(p.line, p.text) for p in quotable_texts(workspace, "inbox/a.json")] == [
        (1, "Kestrel"),
        (2, 'It is "paged".'),
    ]


def test_a_file_beyond_the_size_limit_is_refused(tmp_path, write):
    with write("inbox/a.md", "").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    assert "limit of 20 MB" in read_source(open_workspace(tmp_path), "inbox/a.md").problems[0]


def test_a_card_is_one_item_with_its_fields(tmp_path, write):
    path = "paper_cards/17-2603-01234.md"
    write(
        path,
        "# Kestrel\n\n- Category: decoding\n- Form: method\n- Filed: 2026-03-04\n\n## 1. KV\nPaged.\n## 2. MoE\nToo.\n",
    )
    workspace = open_workspace(tmp_path)
    card = read_card(workspace, path)
    assert (card.title, card.arxiv_id) == ("Kestrel", "2603.01234")
    assert (card.category, card.form, card.filed) == ("decoding", "method", dt.date(2026, 3, 4))
    assert len(read_source(workspace, path).items) == 1


def test_the_queue_gives_its_entries_under_their_headings(tmp_path, write):
    assert read_queue(open_workspace(tmp_path)) == []
    write(
        "work-queue.md",
        "# Queue\n\n## To card (0)\n\n- none\n\n## To read (2)\n\n1. arXiv:2603.01234 Kestrel\n2. A talk\n",
    )
    assert [(e.line, e.heading, e.title, e.arxiv_id) for e in read_queue(open_workspace(tmp_path))] == [
        (9, "To read", "Kestrel", "2603.01234"),
        (10, "To read", "A talk", None),
    ]


PIECES = [
    *("\n", "\n\n", "\n# ", "\n## ", "\n- ", "\n  - ", "\n1. ", "\n2、", "\n(a) ", "\n(b) "),
    *("\n> ", "\n[^1]: ", "\n---\n", "\n```\n"),
    *("\n| a | b |\n|---|---|", "\n| ", " | ", "**", " - ", ": ", "(", ")", " ", "。", ". "),
    *("\n增量 1 ", "\n一、", "\u3000", "\u2028"),
    *("Kestrel", "It is 2× faster", "延迟降低", "arXiv:2603.01234", "2603.05678", "[Heron](https://arxiv.org/abs/2603.05678)"),
    *("Title: ", "要点: ", "来源: ", "Abstract", "Status", "<details><summary>a</summary>"),
]  # fmt: skip


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
@example("```\n\nKestrel\n```\n")
@example("2、\n(a) 2603.05678\n(b) ")
@example("要点: \nKestrel")
def test_whatever_the_text_every_quote_is_a_slice_that_starts_on_its_line(text):
    items = items_in("a.md", text).items
    quotes = [s for item in items for s in (title_sentence(item), *sentences_of(item, remarks=True))]
    lines = text.split("\n")
    for quoted in (*quotes, *parse_document("a.md", text).entries):
        assert quoted.quote
        assert 0 <= "\n".join(lines[quoted.line - 1 :]).find(quoted.quote) < len(lines[quoted.line - 1])
