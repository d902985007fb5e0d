"""Escaped text, once rendered, is exactly that text."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from predigest.brief.showing.escaping import code, escape, escape_opening, link, with_lone_tilde_bare

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
HARD = "x ** 2, __init__, a<b>c, </s>, 10~20% to 30~40%, $5 to $10, [a](b), ![](c), <1@d.org>, &amp; `e` a\\|b \\"
PIECES = [*"\\`*_~$[]()|<>&#;!@/+-=.:“（ ", *"a1语", " ", "**", "~~", "amp", "1. ", "---", "http://a"]

texts = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map(lambda p: " ".join("".join(p).split())).filter(bool)
)


def rendered(markdown):
    """The kinds of the blocks, and the last one's text with any markup named."""
    tokens = RENDERER.parse(markdown)
    inline = [token for token in tokens if token.type == "inline"][-1]
    text = "".join(child.content if child.type == "text" else f"<{child.type}>" for child in inline.children)
    return [token.tag for token in tokens if token.nesting == 1], text


def unescaped(sign, line):
    """Where the sign stands with no backslash of its own."""
    at = 0
    while at < len(line):
        if line[at] == sign:
            yield at
        at += 2 if line[at] == "\\" else 1


@settings(max_examples=300, deadline=None)
@given(texts, texts)
@example(HARD, HARD)
@example("#", "a #")
def test_text_shows_as_itself_wherever_it_stands(text, beside):
    both, shown = f"{escape(beside)} ({escape(text)})", f"{beside} ({text})"
    assert rendered(escape_opening(text)) == (["p"], text)
    assert rendered(f"- {escape_opening(text)}") == (["ul", "li", "p"], text)
    assert rendered(f"### 1. {escape(text)}") == (["h3"], f"1. {text}")
    assert rendered(f"| h |\n| - |\n| {escape(text)} |")[1] == text
    assert rendered(with_lone_tilde_bare(f"Both: {both}")) == (["p"], f"Both: {shown}")
    assert rendered(link(text, "https://example.org/a_(b)"))[1] == f"<link_open>{text}<link_close>"


@settings(max_examples=300, deadline=None)
@given(texts, texts)
@example(HARD, HARD)
def test_nothing_can_end_a_strike_of_one_tilde_or_a_formula(text, beside):
    """markdown-it has neither, so GitHub's rules for their closing signs are checked here."""
    line = f"Both: {escape(beside)} ({escape(text)})"
    state = StateInline(line, RENDERER, {}, [])
    assert not any(state.scanDelims(at, True).can_close for at in unescaped("~", line))
    assert all(line[at + 1].isdigit() for at in unescaped("$", line))
    assert len(list(unescaped("$", escape(text)))) <= 1


@pytest.mark.parametrize(
    "prose",
    [
        "It takes ~40 ms (~2× less), and costs $5.",
        "Set top_k = 4, so that x ** 2 < 3 * y > 0.",
        "R&D on C# in C:\\data, <2 ms, #1 of 3!",
        "延迟降低 19%，显存（~3 GB）不变。",
    ],
)
def test_ordinary_prose_is_left_alone(prose):
    assert escape_opening(prose) == prose


def test_a_range_keeps_its_backslash_only_beside_another_tilde():
    assert with_lone_tilde_bare(escape("by 10~20%")) == "by 10~20%"
    assert with_lone_tilde_bare(f"{escape('~5 GB')}: {escape('by 10~20%')}") == "~5 GB: by 10\\~20%"


def test_only_an_address_of_the_web_becomes_a_link():
    assert link("Heron", "javascript:alert(1)") == "Heron"


def test_a_file_name_cannot_end_its_code_span():
    assert (code("a_b.md"), code("a`b|c.md")) == ("`a_b.md`", "a\\`b\\|c.md")
