import datetime as dt

from predigest.brief.showing.chart import chart_of
from predigest.models.increments import Placement
from predigest.workspace.document import parse_document
from tests.team import DOCUMENT

SECTIONS = parse_document("inference.md", DOCUMENT).sections
CACHE = Placement(ref="§9", heading="KV cache compression", line=1)
ENGINES = Placement(ref="§3", heading="Engines", line=1)
MONDAY = dt.date(2026, 11, 2)


def chart(filings, dismissed=()):
    return chart_of({MONDAY + dt.timedelta(days=n): day for n, day in filings.items()}, SECTIONS, dismissed, 14)


def counts(drawn):
    return {row.label: [cell.increments for cell in row.cells] for row in drawn.rows}


def test_every_section_has_a_row_and_every_increment_counts_once():
    drawn = chart({0: {"a": CACHE, "b": CACHE, "no": ENGINES}, 2: {"a": CACHE, "c": ENGINES, "d": None}}, ["no"])
    assert counts(drawn) == {
        "§1 KV cache compression": [2, 0, 0],
        "§2 Speculative decoding": [0, 0, 0],
        "§3 Engines": [0, 0, 1],
        "§4 Open questions": [0, 0, 0],
        None: [0, 0, 1],
    }
    assert [cell.has_brief for cell in drawn.rows[0].cells] == [True, False, True]
    assert not any(row.is_stale for row in drawn.rows)


def test_many_days_become_weeks_and_silent_sections_go_stale():
    drawn = chart({1: {"a": CACHE}, 6: {"b": CACHE}, 49: {"c": ENGINES}})
    assert drawn.by_week
    assert drawn.columns[0] == MONDAY
    assert counts(drawn)["§1 KV cache compression"] == [2, 0, 0, 0, 0, 0, 0, 0]
    assert [row.is_stale for row in drawn.rows] == [True, True, False, True]


def test_it_shows_a_year_at_most_but_remembers_the_last_news():
    drawn = chart({0: {"a": CACHE}, 800: {}})
    assert len(drawn.columns) == 53
    assert (drawn.rows[0].total, drawn.rows[0].last) == (0, MONDAY)
