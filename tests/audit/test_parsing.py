"""What the one record of a brief holds."""

import datetime as dt

import pytest

from predigest.audit.parsing import Part, parse_brief
from predigest.audit.parsing.parts import parts_named


@pytest.mark.parametrize("style", ["markdown", "flat", "chinese"])
def test_every_style_of_one_brief_gives_the_same_record(briefs, style):
    brief = parse_brief("brief.md", briefs[style])
    assert brief.header.date == dt.date(2025, 3, 12)
    assert brief.header.window.until - brief.header.window.since == dt.timedelta(days=1)
    assert [increment.item.arxiv_id for increment in brief.increments] == ["2503.05120", "2503.06233", None]
    assert {paper.arxiv_id for paper in brief.new_papers} == {"2503.05120", "2503.06233"}
    assert {citation.file_name for citation in brief.citations} == {"2025-03-12T0830-radar.md"}


def test_a_brief_is_read_as_markdown_whatever_its_file_is_called(briefs):
    assert len(parse_brief("draft", briefs["markdown"]).increments) == 3


@pytest.mark.parametrize(
    ("label", "parts"),
    [
        ("Main increments (2)", Part.MAIN | Part.INCREMENTS),
        ("Net-new ids (not in the document)", Part.NEW | Part.IDS | Part.BOOKKEEPING),
        ("Yesterday's net-new", Part.EARLIER),
        ("三、矛盾或待核实说法", Part.DISPUTED),
        ("Increment 2: Summary of Merging", Part.NONE),
        ("A summary of what eleven storage engines do", Part.NONE),
    ],
)
def test_a_heading_names_its_parts(label, parts):
    assert parts_named(label) == parts


def test_the_bare_names_of_parts_are_headings_beside_numbered_ones():
    text = "Storage brief\n\n状态\n\n- 主线 1 条\n\n一、主线\n\n增量 1 TideLog\n\n更稳。\n\n沿用编号\n\n2411.04410\n"
    lines = parse_brief("brief.txt", text).lines
    assert [line.number for line in lines if line.kind == "heading"] == [1, 3, 7, 9, 13]
    assert lines[0].is_title and lines[2].is_status and Part.CARRIED in lines[-1].within


def test_a_bare_line_that_opens_with_a_file_is_no_heading():
    text = "存储简报\n\n一、已查来源\ninbox/a/2026-10-13-x.md 带来增量 1\ninbox/b/2026-10-13-y.md 带来增量 2\n"
    assert [line.kind for line in parse_brief("brief.md", text).lines[1:]] == ["heading", "text", "text"]


def test_a_label_right_below_a_list_opens_another():
    brief = parse_brief("brief.md", "# Brief\n\nNet-new (1):\n- 2503.05120 TideLog\nCarried (1):\n- 2411.04410\n")
    sizes = {listing.lead.text: listing.sizes for listing in brief.lists if not listing.lead.is_title}
    assert sizes == {"Net-new (1):": {1}, "Carried (1):": {1}}


def test_a_sub_heading_that_names_a_field_stays_in_its_increment():
    text = "# Brief\n\n## TideLog: Logs\n\n### Summary\n\nIt compacts logs.\n\n### 来源\n\ninbox/a/x.md\n"
    [increment] = parse_brief("brief.md", text).increments
    assert [citation.name for citation in increment.citations] == ["inbox/a/x.md"]


@pytest.mark.parametrize(
    "window",
    [
        "Window: December 31, 2025, 18:00 to January 1, 2026 at 06:00",
        "Window: 2025-12-31 18:00 → 01-01 06:00",
        "窗口：12月31日 18:00 至 1月1日 06:00",
    ],
)
def test_a_window_may_cross_the_new_year_and_leave_the_year_out(window):
    found = parse_brief("2026-01-01-brief.md", f"# Brief\n\n{window}\n").header.window
    assert (found.since.isoformat(), found.until.isoformat()) == ("2025-12-31T18:00:00", "2026-01-01T06:00:00")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("来源：inbox/morning/2026-10-13T0830-早报.txt 条目 2", ["inbox/morning/2026-10-13T0830-早报.txt"]),
        ("见inbox/a/x.md和inbox/存储组/笔记.md:3", ["inbox/a/x.md", "inbox/存储组/笔记.md"]),
        ("增量 3见notes.md", ["notes.md"]),
    ],
)
def test_a_cited_name_may_hold_chinese_and_does_not_swallow_the_prose_around_it(text, names):
    assert [citation.name for citation in parse_brief("brief.md", text).citations] == names
