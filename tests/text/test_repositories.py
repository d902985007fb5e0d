"""Addresses on code hosts."""

import pytest

from predigest.text.repositories import repository_of


@pytest.mark.parametrize(
    "url",
    [
        "https://github.com/fen-lab/Pipit.js",
        "http://www.GitHub.com/fen-lab/Pipit.js.git",
        "https://gitlab.com/fen-lab/Pipit.js/-/tree/main?tab=readme",
        "github.com/fen-lab/Pipit.js.",
    ],
)
def test_any_page_of_a_repository_gives_its_owner_and_name(url):
    assert repository_of(url) == "fen-lab/Pipit.js"


@pytest.mark.parametrize(
    "url",
    [
        "https://github.com/fen-lab",
        "https://github.com/orgs/fen-lab",
        "https://fen-lab.github.io/pipit/",
        "https://github.com.example.org/fen-lab/pipit",
        "https://example.org/github.com/fen-lab/pipit",
        "https://github.com/fen-lab/..",
    ],
)
def test_other_addresses_give_none(url):
    assert repository_of(url) is None
