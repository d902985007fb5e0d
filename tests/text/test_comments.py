import pytest

from predigest.text.markdown.comments import without_comments


@pytest.mark.parametrize(
    "text", ["`%%time` and `%%bash`", "```python\n%%time\n<!-- a -->\n```", "a <!-- b", "%%%%%%\na\n%%%%%%"]
)
def test_marks_that_open_no_comment_are_kept(text):
    assert without_comments(text) == text


@pytest.mark.parametrize(
    "text", ["in 2026%%secret%%", "```md\n%% secret %%\n```\n%% secret %%\n```\n```", "```\n<!-- secret -->"]
)
def test_comments_are_found_beside_numbers_and_fences(text):
    assert "secret" not in without_comments(text)


def test_paragraphs_that_are_struck_out_together_are_hidden_and_lines_keep_their_numbers():
    assert without_comments("<del>Old.\n\n- Older.</del>\nNew.") == " \n\n\nNew."
    assert without_comments("New. <del>Old.\n\nOlder.</del> Newer.") == "New.  \n\n Newer."
    assert without_comments("From <s> on.\n\nUp to </s>") == "From <s> on.\n\nUp to </s>"
    assert without_comments("<del>Old.</del> New.") == "<del>Old.</del> New."
