import pytest

from predigest.models.errors import SourceError
from predigest.papers.markdown import read_markdown

MARKDOWN = """\
# Heron: Wading Faster

arXiv:2611.90001v2

## Abstract

We present **Heron**.

## 2 Results

Heron is $2.4\\times$ faster
than Egret.

$$ L = 9 x $$

Table 1: Speed on Fen.

| System | ms |
| --- | --- |
| Heron | **4** |

## References

1. Reed. Egret. arXiv:2601.90009

## A Proofs

- None is needed.
"""
TEXT = """\
Heron: Wading Faster

Abstract
We present Heron, which follows arXiv:2601.90009 and
wades.

1 Introduction
Birds are slow, and Heron is
2.3 times faster than Egret on
8 marshes.

2. Results

2.1 Speed
It takes 4 ms, as do all the
references

References
[1] Reed. Egret.
"""


def test_markdown_gives_passages_with_their_section_and_line():
    paper = read_markdown(MARKDOWN)
    assert (paper.title, paper.arxiv_id, paper.version) == ("Heron: Wading Faster", "2611.90001", 2)
    assert paper.abstract == "We present Heron."
    assert [(passage.line, passage.section, passage.text) for passage in paper.passages[2:]] == [
        (11, "2 Results", "Heron is 2.4× faster than Egret."),
        (16, "2 Results", "Table 1: Speed on Fen."),
        (20, "2 Results", "Heron | 4"),
        (28, "A Proofs", "None is needed."),
    ]
    assert (paper.passages[4].header, paper.passages[4].caption) == ("System | ms", "Table 1: Speed on Fen.")


def test_a_caption_may_stand_below_its_table_but_a_sentence_about_it_is_none():
    paper = read_markdown("Table 12 shows speed.\n\n| System | ms |\n|-|-|\n| Heron | 4 |\n\n*Table 12: Speed.*\n")
    assert paper.passages[1].caption == "Table 12: Speed."


def test_a_table_in_html_is_read_as_one():
    table = "<table><tr><td>System</td><td>ms</td></tr><tr><td>Heron</td><td>4</td></tr></table>"
    row = read_markdown(f"Table 1: Speed.\n\n{table}\n").passages[1]
    assert (row.text, row.header, row.caption, row.line) == ("Heron | 4", "System | ms", "Table 1: Speed.", 3)


def test_hard_wrapped_text_is_joined_and_its_bare_headings_are_found():
    paper = read_markdown(TEXT)
    assert (paper.title, paper.arxiv_id) == ("Heron: Wading Faster", None)
    assert [(passage.section, passage.text) for passage in paper.passages[1:]] == [
        ("Abstract", "We present Heron, which follows arXiv:2601.90009 and wades."),
        ("1 Introduction", "Birds are slow, and Heron is 2.3 times faster than Egret on 8 marshes."),
        ("2.1 Speed", "It takes 4 ms, as do all the references"),
    ]


def test_a_short_list_is_no_run_of_headings():
    paper = read_markdown("We find that:\n\n1. Heron is fast\n2. Egret is slow\n")
    assert [passage.text for passage in paper.passages] == ["We find that:", "Heron is fast", "Egret is slow"]


def test_one_line_with_no_full_stop_is_still_a_passage():
    assert [passage.text for passage in read_markdown("Heron is 3× faster").passages] == ["Heron is 3× faster"]


def test_a_chinese_paper_has_its_abstract_and_no_references():
    paper = read_markdown("# 苍鹭\n\n摘要：苍鹭快三倍。\n\n## 参考文献\n\n[1] 白鹭。\n")
    assert (paper.abstract, len(paper.passages)) == ("苍鹭快三倍。", 1)


def test_an_empty_file_is_refused():
    with pytest.raises(SourceError, match="no text"):
        read_markdown("\n")
