"""A known paper's venue or code goes into its entry, and all else in that stays."""

import pytest

from predigest import patch
from predigest.filing.diff import NoPlace
from predigest.models.increments import Change
from tests.bees import PATH, feed
from tests.filing.hives import PARASITES, link, listed
from tests.filing.test_form import FORMS, TABLES
from tests.filing.test_patch import apply

KNOWN = PARASITES[-1]
NEWS = KNOWN._replace(venue="HIVE", code="https://github.com/rask/acidmap")
CHANGES = [Change(kind="venue", now="HIVE"), Change(kind="release", now=NEWS.code)]
SHAPES = {name: (form, "## {name}\n\n{body}\n") for name, form in FORMS.items()} | TABLES
WITH_A_PLACE = {name: shape for name, shape in SHAPES.items() if shape[0](NEWS) != shape[0](KNOWN)}


@pytest.mark.parametrize(("form", "section"), WITH_A_PLACE.values(), ids=WITH_A_PLACE)
def test_an_entry_becomes_what_it_would_be_if_it_were_written_now(keeper, form, section):
    before = listed(form, section=section)
    assert keeper.update(before, NEWS, changes=CHANGES) == before.replace(form(KNOWN), form(NEWS))


def test_the_keepers_own_words_in_it_stay(keeper):
    form = FORMS["a name and a quoted title"]

    def with_remark(paper):
        return form(paper).replace("\n", " 🔥 read twice <!-- ask Teo -->\n")

    before = listed(form).replace(form(KNOWN), with_remark(KNOWN))
    assert keeper.update(before, NEWS, changes=CHANGES) == before.replace(with_remark(KNOWN), with_remark(NEWS))


def test_a_venue_never_goes_inside_the_link_of_an_entry_that_is_marked_otherwise(keeper):
    form = FORMS["a linked name"]
    after = keeper.update(listed(form).replace(form(KNOWN), link(KNOWN)), NEWS, changes=CHANGES)
    assert f"{link(KNOWN).rstrip()} | HIVE'25\n" in after


def test_a_list_of_titles_has_no_place_for_news(keeper):
    with pytest.raises(NoPlace, match="no place for what changed"):
        keeper.update(listed(link), NEWS, changes=CHANGES)


def test_other_news_is_told_below_an_entry_that_has_a_summary(keeper):
    after = keeper.update(listed(FORMS["a summary"]), KNOWN, changes=[Change(kind="version", now="v2")])
    assert f"{FORMS['a summary'](KNOWN)}  - Update 2026-11-10, Acidmap" in after


def tell(bees, text):
    bees.write(PATH, text)
    abstract = f"We map where mites resist treatment. Code is available at {NEWS.code}."
    feed(bees, 10, [(KNOWN.title, abstract)], id=KNOWN.id, comment="Accepted at HIVE 2025")
    (increment,) = bees.run(10).increments
    return increment


@pytest.mark.parametrize("name", ["badges", "fields below", "a linked name"])
def test_an_amended_entry_is_offered_no_more(bees, name):
    increment = tell(bees, listed(FORMS[name]))
    apply(bees.root, patch(increment.id, workspace=bees.root).data)
    assert FORMS[name](NEWS) in bees.read(PATH)
    again = patch(increment.id, workspace=bees.root)
    assert (again.diff, again.unplaced) == ("", ())


def test_news_with_no_place_fails_only_a_patch_that_names_it(bees):
    increment = tell(bees, listed(link))
    assert patch(increment.id, workspace=bees.root).unplaced == (increment.id,)
    assert patch(workspace=bees.root).unplaced == ()
