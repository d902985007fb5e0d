"""The one view that every form of a brief is laid out from."""

import html

import pytest
from markdown_it import MarkdownIt

from predigest.brief.showing.markdown import render_markdown
from predigest.brief.showing.notification import notification_of
from predigest.brief.showing.report import write_report
from predigest.brief.showing.summary import summary_lines
from predigest.brief.view import view_of
from predigest.models.records import Dismissal
from predigest.workspace.files.layout import open_workspace
from tests.team import paper


@pytest.fixture
def brief(team):
    team.note(10, paper(1).replace("the decode throughput of Quillback", "speedup"))
    return team.run(10)


def test_every_form_gives_the_same_counts_and_action(team, brief):
    view = view_of(brief)
    said = view.status.increments, view.tiers["main"].shown[0].action.text
    assert said == ("Increments: 1 main, 0 adjacent, 0 more", "check the comparator first")
    write_report(open_workspace(team.root))
    forms = (
        render_markdown(brief),
        team.read(".predigest/report/inference/2026-11-10.html"),
        next(notification_of(view, brief.path).bodies()),
        "\n".join(summary_lines(brief)),
    )
    assert all(words in form for words in said for form in forms)


def test_it_holds_plain_text_which_the_markdown_shows_exactly(brief):
    text = "1. Its __init__ takes x ** 2 steps, a<b>c and </s>, for $5 or $10 at 10~~20% of [a](b)."
    (increment,) = brief.increments
    worded = increment.statements[0].model_copy(update={"text": text, "quoted": False})
    brief = brief.model_copy(update={"increments": (increment.model_copy(update={"statements": (worded,)}),)})
    assert view_of(brief).tiers["main"].shown[0].claim.text == text
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(render_markdown(brief))
    assert f"<p>{html.escape(text)} (L" in page
    assert f"{html.escape(text)}</td>" in page


def test_a_later_dismissal_takes_the_place_of_the_action(brief):
    (increment,) = brief.increments
    dismissal = Dismissal(increment=increment.id, key=increment.key, title="", date=brief.date, why="too narrow")
    (shown,) = view_of(brief, [dismissal]).tiers["main"].shown
    assert (shown.action.kind, shown.dismissal) == ("dismissed", "Dismissed 2026-11-10: too narrow")


def test_a_part_with_nothing_to_say_is_absent(team):
    view = view_of(team.run(10))
    assert not any((view.tiers, view.not_judged, view.contradictions, view.ids, view.follow_up, view.cards))
