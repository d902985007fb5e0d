import pytest

from predigest.audit.parsing.citations import citations_in
from predigest.audit.parsing.structure import lines_of


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("来源：inbox/morning/2026-10-13T0830-早报.txt 条目 2", ["inbox/morning/2026-10-13T0830-早报.txt"]),
        ("见inbox/a/x.md和inbox/存储组/笔记.md:3", ["inbox/a/x.md", "inbox/存储组/笔记.md"]),
        ("增量 3见notes.md", ["notes.md"]),
    ],
)
def test_a_cited_name_may_hold_chinese_and_does_not_swallow_the_prose_around_it(text, names):
    assert [citation.name for line in lines_of(text) for citation in citations_in(line)] == names


def test_a_bare_line_that_opens_with_a_file_is_no_heading():
    lines = lines_of(
        "存储简报\n\n一、已查来源\ninbox/a/2026-10-13-x.md 带来增量 1\ninbox/b/2026-10-13-y.md 带来增量 2\n"
    )
    assert [line.kind for line in lines[1:]] == ["heading", "text", "text"]
