import pytest

from predigest.text.markdown.inline import plain, printable


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("- **Bold**, *slanted* and `code`", "Bold, slanted and code"),
        ("[a link](https://example.org/a_(b)) ![badge](b.svg)[^1]", "a link"),
        ("<p>One<br>two &amp; <b>three</b></p>", "One two & three"),
        (r"\textbf{Kestrel} is $2.5\times$ faster, by $\sim$30\%~\cite{a}", "Kestrel is 2.5× faster, by ~30%"),
        ("延迟\n降低３１％，好。", "延迟降低31%，好。"),
        ("> wrapped\n> lines", "wrapped lines"),
        ("> [!note]+ ==Twice== as fast %%I doubt it%% #speed #待读/缓存 ^k3x9", "Twice as fast"),
    ],
)
def test_markup_is_removed(text, read):
    assert plain(text) == read


@pytest.mark.parametrize(
    "text",
    [
        "from $5 to $10",
        "<100 ms and >2 GB",
        "max_new_tokens",
        "2*3*4 and 2**10",
        "the <think> tag",
        "-5% R&D",
        ">90% hits",
        "a == b and c==d or e==f",
        "the #ops channel ranks C# as #1",
        "31%% faster and 20%% smaller",
    ],
)
def test_text_that_only_looks_like_markup_is_kept(text):
    assert plain(text) == text


def test_printable_text_has_a_blank_for_each_control_character():
    assert printable("潮汐\x1b[2J\x9b★") == "潮汐 [2J ★"
