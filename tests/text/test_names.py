"""Every system here is invented."""

import pytest

from predigest.text.names import name_key, names_in, same_title, short_name


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("K2Draft — 分页草稿", "K2Draft"),
        ("Kestrel: Paged Drafts", "Kestrel"),
        ("[Kestrel] Paged Drafts", "Kestrel"),
        ("Heron in the Loop: A Study", "Heron in the Loop"),
        ("vPlume Edge Router v0.3", "vPlume Edge Router v0.3"),
        ("vPlume Edge Router v0.3 Atlas 有状态路由", "vPlume Edge Router v0.3 Atlas"),
        ("vPlume 路线图", None),
        ("vPlume adds paged drafts", None),
        ("Position: Drafts Are Enough", None),
        ("Paged Drafts for Long Outputs", None),
    ],
)
def test_a_short_name_is_the_whole_name_or_none(title, name):
    assert short_name(title) == name


def test_names_are_told_by_their_shape():
    text = "Results show that Draft Paging beats vPlume v0.3 and tern.cpp. 另有 HERON/K2Draft。"
    assert names_in(text) == ["Draft Paging", "vPlume v0.3", "tern.cpp", "HERON", "K2Draft"]


def test_spellings_of_one_name_share_a_key():
    assert name_key("HERON-3") == name_key("Heron 3") != name_key("Heron-2")


@pytest.mark.parametrize(
    ("other", "is_same"),
    [
        ("KESTREL - paged drafts for long outputs in serving.", True),
        ("Paged Drafts for Long Outputs in Serving", True),
        ("Kestrel: Paged Drafts for Long Output in Serving", True),
        ("Kestrel 2: Paged Drafts for Long Outputs in Serving", False),
        ("Kestrel: Paged Caches for Long Inputs in Serving", False),
        ("Kestrel", False),
    ],
)
def test_titles_are_one_despite_case_a_slip_or_a_missing_name(other, is_same):
    assert same_title("Kestrel: Paged Drafts for Long Outputs in Serving", other) is is_same
