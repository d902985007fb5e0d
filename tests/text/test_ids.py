import datetime as dt

import pytest

from predigest.text.ids import find_ids, id_like, id_problem, other_ids


@pytest.mark.parametrize(
    ("text", "id", "version"),
    [
        ("见2603.01234。", "2603.01234", None),
        ("ARXIV：２６０３．０１２３４v2", "2603.01234", 2),
        ("https://arxiv.org/pdf/2603.01234v11.pdf", "2603.01234", 11),
        ("https://arxiv.org/html/2603.01234v1#S2", "2603.01234", 1),
        ("https://huggingface.co/papers/2603.01234", "2603.01234", None),
        ("https://www.alphaxiv.org/overview/2603.01234", "2603.01234", None),
        ("doi:10.48550/arXiv.2603.01234", "2603.01234", None),
        ("arXiv:1203.0123", "1203.0123", None),
        ("math.GT/0309999v3", "math/0309999", 3),
    ],
)
def test_every_usual_spelling_is_an_id(text, id, version):
    assert [(found.id, found.version) for found in find_ids(text)] == [(id, version)]


@pytest.mark.parametrize(
    "text",
    [
        "a loss of 1203.0123 here",
        "2603.01234 ms",
        "$2603.01234",
        "PR #26031",
        "12603.01234",
        "10.1145/2603.01234",
        "2613.01234",
    ],
)
def test_other_numbers_are_not(text):
    assert find_ids(text) == []


def test_neighbouring_ids_each_have_their_span():
    text = "(arXiv:2603.01234v2,2603.05678)"
    assert [text[found.start : found.end] for found in find_ids(text)] == ["arXiv:2603.01234v2", "2603.05678"]


def test_what_is_presented_as_an_id_is_found_and_its_problem_named():
    text = "arXiv:2613.01234, arXiv: aB3dE6gH9j, arXiv:2604.00001, 2603.01234, arXiv: none, arXiv:2603.0123"
    problems = [id_problem(found.id, dt.date(2026, 3, 4)) for found in id_like(text)]
    assert problems == ["impossible", "malformed", "future", None, "impossible"]


def test_other_identifiers_stand_apart():
    text = "openreview.net/forum?id=aB3dE6gH9j, https://doi.org/10.1234/abc.5."
    text += " OpenReview submission, 10.48550/arXiv.2603.01234"
    assert other_ids(text) == ["OpenReview:aB3dE6gH9j", "DOI:10.1234/abc.5"]
