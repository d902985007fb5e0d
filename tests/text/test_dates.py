import datetime as dt

import pytest

from predigest.text.dates import parse_date, retry_after


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04",
        "20260304",
        "2026_03_04",
        "2026.3.4",
        "2026/3/4",
        "2026年3月4日",
        "２０２６－０３－０４",
        "Mar 4, 2026",
        "4th March 2026",
    ],
)
def test_every_spelling_gives_the_date(text):
    assert parse_date(f"on {text}.") == dt.date(2026, 3, 4)


@pytest.mark.parametrize("text", ["25/03/2026", "03/25/2026", "25.3.2026"])
def test_the_year_may_come_last_when_the_day_cannot_be_a_month(text):
    assert parse_date(text) == dt.date(2026, 3, 25)


@pytest.mark.parametrize("text", ["03/04/2026", "2026-02-30", "2603.01234", "120260304"])
def test_what_is_ambiguous_or_no_date_gives_none(text):
    assert parse_date(text) is None


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after": "7", "retry-after-ms": "250"}, 0.25),
        ({"retry-after": "Mon, 01 Jan 2001 00:00:00 GMT"}, 0),
        ({"retry-after": "soon"}, None),
        ({}, None),
    ],
)
def test_retry_after_is_read_as_seconds(headers, seconds):
    assert retry_after(headers) == seconds
