"""Titles, labels and an item's own id. Every paper here is invented."""

import pytest

from predigest.models.notes import Passage
from predigest.workspace.notes.identity import card_id, implied_id
from predigest.workspace.notes.labels import Field, field_of
from predigest.workspace.notes.titles import label_and_title, lead_of

TITLE = "Kestrel: Paged Drafts"


@pytest.mark.parametrize(
    ("label", "field"),
    [
        ("ArXiv_ID", Field.ID),
        ("Key findings", Field.CONTENT),
        ("核心要点", Field.CONTENT),
        ("Keywords", Field.METADATA),
        ("Relation to the survey", Field.REMARK),
        ("与活文档的关系", Field.REMARK),
        ("H100", None),
    ],
)
def test_a_label_is_known_in_any_spelling_and_language(label, field):
    assert field_of(label) is field


@pytest.mark.parametrize(
    ("heading", "label"),
    [
        (f"3. **{TITLE}** ⭐⭐ (arXiv:2603.01234)", "3"),
        (f"二、{TITLE}", "二"),
        (f"Increment 2 · {TITLE} [PDF](https://example.org/k.pdf)", "Increment 2"),
        (f'{TITLE} <a href="#top">back to top</a>', ""),
    ],
)
def test_a_title_loses_its_number_stars_id_and_pointers(heading, label):
    assert label_and_title(heading) == (label, TITLE)


@pytest.mark.parametrize(
    "opening",
    [f"**{TITLE}**: ", f"[{TITLE}](https://example.org/k) — ", f"{TITLE} - ", f"{TITLE}\xa0-\xa0", f"《{TITLE}》"],
)
def test_a_list_entrys_title_ends_at_its_mark(opening):
    assert lead_of(f"{opening}It cuts latency by 31%.").title == TITLE


@pytest.mark.parametrize("value", ["none", "—", "暂无"])
def test_an_item_that_says_it_has_no_id_takes_none_from_its_text(value):
    text = Passage(line=2, text="It is all in arXiv:2603.01234.")
    assert implied_id("Paging the drafts", [text]).id == "2603.01234"
    assert implied_id("Paging the drafts", [Passage(line=1, text=value, label="arxiv"), text]) is None


def test_a_cards_name_gives_its_id_if_that_is_possible():
    assert [card_id(f"cards/{name}.md") for name in ("17-2603-01234", "17-2613-01234", "index")] == [
        "2603.01234",
        None,
        None,
    ]
