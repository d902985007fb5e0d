import pytest

from predigest.text.sentences import split_sentences, without_struck_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["It takes 2.5 ms.", "vPlume is slower, e.g. On long inputs.", "See Lark et al. (2026) and Fig. 3."],
        ["延迟降低 31%。", "他说：“很好！”", "对吗？"],
        ["Call `a. B()` and `甲。乙`.", r"Take $x. Y$ and \(p. Q\).", "It costs $5.", "It was $9."],
        ["We call it `fast'.", "Others say `slow'."],
        ["See [A. B. Title](https://example.org/a.b).", "It is fast - and cheap."],
    ],
)
def test_prose_is_cut_at_its_stops(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


@pytest.mark.parametrize("text", ["- 显存 10 - 12 GB - 延迟更低", "1. 显存 10 - 12 GB\n2. 延迟更低"])
def test_a_list_is_cut_at_its_bullets_even_when_flattened(text):
    assert [text[start:end] for start, end in split_sentences(text)] == ["显存 10 - 12 GB", "延迟更低"]


def test_a_wrapped_line_is_no_end():
    assert split_sentences("It is faster than\nWren.") == [(0, 23)]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("It is new. ~~It is free. It saves 70%.~~ It saves 7%.", ["It is new.", "It saves 7%."]),
        ("<del>很快。省七成。</del>省一成。", ["省一成。"]),
        ("It saves ~~70%. No, only~~ 7%.", ["It saves ~~70%. No, only~~ 7%."]),
        ("It saves\n~~70%~~\n7%.", ["It saves\n~~70%~~\n7%."]),
        ("\x1b[1mIt is new.\x1b[0m It is free.", ["It is new.", "It is free."]),
    ],
)
def test_no_sentence_is_cut_from_what_a_reader_does_not_see(text, sentences):
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


@pytest.mark.parametrize(
    ("note", "left"),
    [
        ("- ~~**Result**: 70%~~\n- New.", "- \n- New."),
        ("New. ~~Old.\nResult: 70%.~~ Newer.", "New. \n Newer."),
        ("新。<del>结果：省七成。</del>", "新。"),
        ("It saves\n~~70%~~ 7%.", "It saves\n~~70%~~ 7%."),
        ("Gain: ~~70%~~ 7%.", "Gain: ~~70%~~ 7%."),
    ],
)
def test_struck_text_goes_from_a_note_only_where_it_opens_a_sentence(note, left):
    assert without_struck_sentences(note) == left
