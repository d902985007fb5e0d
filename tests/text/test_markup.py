import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from predigest.text.markdown.inline import blank_struck, plain, printable, struck_spans
from predigest.text.markdown.links import mask_links
from predigest.text.quantities.scanning import find_quantities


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
        "squares n ** 2 and m ** 3",
        "x**2 + y**2 and (a+b)*(c+d)*(e+f)",
        "calls f(*args, **kwargs) and g(**model_kwargs)",
        "raises a ** b and c ** d",
        "costs 5$. Or 9$",
        "calls __call__ and __enter__",
        "if p<i>q, or a<b and c>d",
        "ends on </s> or <s>",
        "adds the <s> and </s> tokens",
        "the <b> tag",
        "$4 in and $12 out, or $4-$12",
        "输入$4，输出$12",
        "in $HOME/$USER",
        "saves 5~8% and 15~18%",
        "提升 5~~8% 和 15~~18%",
        "真快~~ 延迟降了 7%~~",
        "A* beats Q* on *.py files",
        r"C:\temp\models and \ourmodel",
        "31%% faster and 20%% smaller",
    ],
)
def test_text_that_only_looks_like_markup_is_kept(text):
    assert plain(text) == text


def test_printable_text_has_a_blank_for_each_control_character():
    assert printable("潮汐\x1b[2J\x9b★") == "潮汐 [2J ★"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("`a * b * c`, `_x_` and `[i](j) $5$ <b>k</b>`", "a * b * c, _x_ and [i](j) $5$ <b>k</b>"),
        ("**结论：**更快，*“很稳”*的", "结论：更快，“很稳”的"),
        ("**T**iered ***K**V* and __bold words__", "Tiered KV and bold words"),
        ("**The first half of a bold pair.", "The first half of a bold pair."),
        ("** Wren ** and **Result: ** 2× with **x ** 2** and **kwargs**", "Wren and Result: 2× with x ** 2 and kwargs"),
        ("The second half.</b>", "The second half."),
        ("<section><span>It runs.</span></section>", "It runs."),
        (r"two cards \(L40S\) take \(4.5\) s for \(n\) rows", "two cards (L40S) take 4.5 s for n rows"),
        ("a window of 16{,}384 tokens", "a window of 16,384 tokens"),
        ('[[Cache notes|the notes]], [a file](my notes.md "Mine") ![[plot.png]]', "the notes, a file"),
        (r"<https://example.org/a_b_> 5\% \*new\*", "https://example.org/a_b_ 5% *new*"),
    ],
)
def test_marks_are_read_as_their_author_meant_them(text, read):
    assert plain(text) == read


@pytest.mark.parametrize(
    "text",
    [
        "It saves ~~70%~~ 7%.",
        "It saves ~~70% ~~7%.",
        'It saves <span style="text-decoration: line-through"><span>70</span>%</span> 7%.',
        "It saves <del>70%</del> 7%.",
        'It saves <S class="old">**70%** or <s>60%</s></S> 7%.',
        "~~It saves 70%. It is\nfree.~~ It saves 7%.",
        r"It saves \sout{70\%} 7%.",
        "It saves [~~70%~~ 7%](https://example.org).",
        "<del>\n\nIt saves 70%.\n\nIt is free.\n\n</del>\n\nIt saves 7%.",
    ],
)
def test_struck_out_text_is_not_read(text):
    assert plain(text) == "It saves 7%."


def test_struck_out_text_is_found_by_its_offsets():
    assert struck_spans("a\n\n~~b~~ `~~c~~`") == [(3, 8)]
    assert blank_struck("快~~九成~~一成") == "快      一成"


def test_tildes_in_two_paragraphs_strike_nothing_out():
    assert "12%" in plain("Nice~~\n\nIt saves 12%.\n\nBye~~")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("2<sup>10</sup> at 10<sup>-3</sup>", "2¹⁰ at 10⁻³"),
        ("2<sup>n+1</sup> and 10<sup>2.5</sup>", "2^(n+1) and 10^2.5"),
        ("the 2<sup>nd</sup> run <sup>in small print</sup>", "the 2nd run in small print"),
        ("CO<sub>2</sub> at 81.5<sub>0.4</sub>", "CO2 at 81.5 (0.4)"),
        (r"$3 \times 10^{5}$ and $2^{n+1}$", "3 × 10^5 and 2^(n+1)"),
        (r"4$\times$, $\leq$2\%, $\mathbf{50%}$, 5\,ms, $30^\circ$", "4×, ≤2%, 50%, 5 ms, 30°"),
        (r"$\frac{a+b}{2}$ in $\mathcal{O}(n \log n)$", "(a+b)/2 in O(n log n)"),
        (r"\texttt{Wren} \href{https://example.org}{here}, ``fast''", 'Wren here, "fast"'),
        (r"\SI{3}{dB} by \textbf{\ours}, G{\"o}del", r"3 dB by \ours, Gödel"),
        (r"{\our{}}, or \our{}, on {\tau}-Bench {\small here}", r"\our, or \our, on τ-Bench here"),
        (r"$\frac{1}$ \href", r"\frac{1} \href"),
    ],
)
def test_powers_and_formulas_keep_their_meaning(text, read):
    assert plain(text) == read


@pytest.mark.parametrize("power", ["10<sup>5</sup>", "$10^{5}$"])
def test_a_power_is_read_as_its_value(power):
    assert [quantity.values for quantity in find_quantities(plain(f"It holds {power} pages."))] == [(100_000,)]


@pytest.mark.parametrize(
    "code",
    ["\x1b[38:5:2m", "\x1b[?25l\x1b[2K", "\x1b]0;title\x07", "\x1b]8;;https://a.b\x1b\\", "\x1b(B", "\x9b1m", "_\x08"],
)
def test_terminal_codes_are_removed(code):
    assert plain(f"by {code}7%{code} less") == "by 7% less"


@pytest.mark.parametrize(
    "unit",
    [
        "[",
        "[a](",
        "![[",
        "*a ",
        "**a_",
        "~~a ",
        "<s>",
        "<a b=",
        "$a ",
        "\\bf{",
        "`` ` ",
        "\x1b]",
        "#a ",
        "2<sup>1</sup>",
    ],
)
def test_thousands_of_unclosed_marks_hide_nothing_after_them(unit):
    assert plain(unit * 3000 + "](*\n\nIt ends.").endswith("It ends.")


MARKUP = [
    "a", "7", " ", "\n", "\n\n", "快", "*", "**", "_", "~~", "==", "`", "``", "''", "[", "]", "](", ")", "![", "[[",
    "<s>", "</s>", "<sup>", "</sup>", "<sub>", "</sub>", "<b>", "</b>", "$", "{", "}", "^", "\\", "\\frac", "\\sqrt",
    "\\textbf", "\\begin", "\\end", "\\href", "\\verb", "&#27;", "\x1b", "]]",
]  # fmt: skip


@settings(deadline=None)
@given(st.lists(st.sampled_from(MARKUP), max_size=30).map("".join))
def test_whatever_the_markup_the_text_is_one_printable_line_and_blanks_keep_offsets(text):
    assert plain(text).isprintable()
    assert len(blank_struck(text)) == len(mask_links(text)) == len(text)
